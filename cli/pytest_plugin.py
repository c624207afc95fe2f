"""One pytest test for each case. Until a test asks for its fixtures, this imports nothing else of tconform."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from ..backends.target_spec import TargetLike
    from ..conformance.cases.case import Case
    from .pytest_judges import Judges

VERDICT = "tconform_verdict"


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("tconform").addoption
    add("--tconform-target", action="append", default=[], help="A target for `--pyargs tconform.conformance`.")
    add("--tconform-cases", action="append", default=[], help="Case files or folders, in place of the built-in suite.")
    add("--tconform-seed", type=int, default=0, help="Added to each case's own seed.")
    add("--tconform-device", default="cpu", help="Such as cpu or cuda.")
    add("--tconform-timeout", type=float, help="Seconds for one call.")
    add("--tconform-strict", action="store_true", help="Fail on the frameworks' known deviations too.")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if {"tconform_case", "tconform_target"}.isdisjoint(metafunc.fixturenames):
        return
    from ..backends.target_spec import default_targets
    from ..conformance.cases.selection import select
    from ..spec.errors import InputError

    options = metafunc.config.option
    if "tconform_target" in metafunc.fixturenames:
        metafunc.parametrize("tconform_target", options.tconform_target or [spec.name for spec in default_targets()])
    if "tconform_case" in metafunc.fixturenames:
        try:
            cases = select(options.tconform_cases, None, options.tconform_seed)
        except InputError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        metafunc.parametrize("tconform_case", cases, ids=[case.id for case in cases])


@pytest.fixture(scope="session")
def _tconform_judges(request: pytest.FixtureRequest) -> Iterator[Judges]:
    from .pytest_judges import Judges

    with Judges(request.session) as judges:
        yield judges


@pytest.fixture
def assert_conforms(
    request: pytest.FixtureRequest, tconform_case: Case, _tconform_judges: Judges
) -> Callable[[TargetLike], None]:
    """Makes the test run once for each case. Call it with a target's name, a function or an Adapter subclass."""

    def check(target: TargetLike) -> None:
        __tracebackhide__ = True
        result, report = _tconform_judges.judge(target, tconform_case)
        request.node.user_properties.append((VERDICT, result.verdict))
        if result.verdict == "unsupported":
            pytest.skip(f"not tested on {result.target}: {result.message}")
        if result.verdict == "differs" or result.expected:
            pytest.xfail(f"{result.verdict}: {result.cause}")
        if result.verdict != "pass":
            pytest.fail(report, pytrace=False)

    return check


class _NothingJudged:
    """A run in which every case was skipped must not look like a pass."""

    def __init__(self) -> None:
        self.verdicts: set[object] = set()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.verdicts.update(value for name, value in report.user_properties if name == VERDICT)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.verdicts == {"unsupported"} and session.exitstatus == 0 and not hasattr(session.config, "workerinput"):
            print("\ntconform: every selected case was unsupported, so nothing was judged.")
            session.exitstatus = 2


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_NothingJudged())
