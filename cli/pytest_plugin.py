"""One pytest test for each case. Until a test asks for its fixtures, this imports nothing else of tconform."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from ..backends.target_spec import TargetLike
    from ..conformance.cases.case import Case
    from .pytest_judges import Judges

VERDICT = "tconform_verdict"
_JUDGES: pytest.StashKey[Judges] = pytest.StashKey()


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("tconform").addoption
    add("--tconform-target", action="append", default=[], help="A target for `--pyargs tconform.conformance`.")
    add("--tconform-cases", action="append", default=[], help="Case files or folders, in place of the built-in suite.")
    add("--tconform-seed", type=int, default=0, help="Added to each case's own seed.")
    add("--tconform-device", default="cpu", help="Such as cpu or cuda.")
    add("--tconform-timeout", type=float, help="Seconds for one call.")
    add("--tconform-strict", action="store_true", help="Fail on the frameworks' known deviations too.")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    wanted = {"tconform_case", "tconform_target"}.intersection(metafunc.fixturenames)
    if not wanted:
        return
    from ..backends.target_spec import default_targets

    judges = _judges(metafunc.config)
    targets = metafunc.config.option.tconform_target or [spec.name for spec in default_targets()]
    marker = metafunc.definition.get_closest_marker("tconform")
    components = marker.args if marker else ()
    if "tconform_case" not in wanted:
        metafunc.parametrize("tconform_target", targets)
    elif "tconform_target" not in wanted:
        cases = judges.cases(None, components)
        metafunc.parametrize("tconform_case", cases, ids=[case.id for case in cases], indirect=True)
    else:
        pairs = [(target, case) for target in targets for case in judges.cases(target, components)]
        ids = [f"{target}-{case.id}" for target, case in pairs]
        metafunc.parametrize(("tconform_target", "tconform_case"), pairs, ids=ids, indirect=["tconform_case"])


def _judges(config: pytest.Config) -> Judges:
    from .pytest_judges import Judges

    if _JUDGES not in config.stash:
        config.stash[_JUDGES] = Judges(config.option)
        config.add_cleanup(config.stash[_JUDGES].close)
    return config.stash[_JUDGES]


@pytest.fixture
def tconform_case(request: pytest.FixtureRequest) -> Case:
    """The case of this run of the test."""
    return _judges(request.config).built(request.param)


@pytest.fixture
def assert_conforms(request: pytest.FixtureRequest, tconform_case: Case) -> Callable[[TargetLike], None]:
    """Makes the test run once for each case. Call it with a target's name, a function or a class."""

    def check(target: TargetLike) -> None:
        __tracebackhide__ = True
        result, report = _judges(request.config).judge(target, tconform_case, request.session)
        request.node.user_properties.append((VERDICT, result.verdict))
        if result.verdict == "unsupported":
            pytest.skip(f"not tested on {result.target}: {result.message}")
        if result.verdict == "differs" or result.expected:
            pytest.xfail(f"{result.verdict}: {result.cause}")
        if result.verdict != "pass":
            pytest.fail(report, pytrace=False)

    return check


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter, config: pytest.Config) -> None:
    for line in config.stash[_JUDGES].triggers() if _JUDGES in config.stash else ():
        terminalreporter.write_line(f"tconform: {line}")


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
    config.addinivalue_line("markers", "tconform(*components): run only the built-in cases of these components")
    config.pluginmanager.register(_NothingJudged())
