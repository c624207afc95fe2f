"""The targets of a pytest session. Each starts with the first test that uses it."""

from contextlib import ExitStack

import pytest

from ..backends.target_spec import TargetLike, TargetSpec, parse_target
from ..backends.targets import Settings, TargetDead
from ..conformance.cases.case import Case
from ..conformance.results.records import Result
from ..conformance.running.judge import Judge
from ..conformance.running.session import session
from ..conformance.trials import prepare
from ..reports.text import visible
from ..spec.errors import InputError


class Judges(ExitStack):
    def __init__(self, tests: pytest.Session) -> None:
        super().__init__()
        self.tests = tests
        self.judges: dict[TargetSpec, Judge] = {}
        self.shown: set[str] = set()

    def judge(self, target: TargetLike, case: Case) -> tuple[Result, str]:
        """The result, and what to print if it is a failure."""
        try:
            judgement = self._judge_for(target).judge(prepare(case))
        except (InputError, TargetDead) as error:
            self.tests.shouldfail = "tconform cannot go on"  # Every further test would say the same.
            raise pytest.fail.Exception(visible(str(error)), pytrace=False) from None
        result = judgement.result
        lines = [f"{result.verdict} on {result.target}: {result.message}"]
        for name, cause in judgement.diagnosis.causes.items() if judgement.diagnosis else ():
            lines.append(f"Cause: {cause.title} [{name}]")
            if cause.traceback and cause.traceback.splitlines()[-2] not in self.shown and result.unexpected:
                self.shown.add(cause.traceback.splitlines()[-2])
                lines.append(cause.traceback)
        if result.workaround:
            lines.append(f"Workaround: {result.workaround}")
        return result, visible("\n".join(lines))

    def _judge_for(self, target: TargetLike) -> Judge:
        spec, options = parse_target(target), self.tests.config.option
        if spec not in self.judges:
            settings = Settings(1, options.tconform_device, options.tconform_timeout)
            (started,) = self.enter_context(session([target], settings)).ready()
            self.judges[spec] = Judge(started, options.tconform_strict)
        return self.judges[spec]
