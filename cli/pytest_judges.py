"""The targets of a pytest session. Each starts with the first test that uses it."""

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack

import pytest

from ..backends.target_spec import TargetLike, parse_target
from ..backends.targets import Settings
from ..conformance.cases.case import Case
from ..conformance.cases.selection import Demand, select
from ..conformance.results.records import Result
from ..conformance.running.judge import Judge
from ..conformance.running.runner import demand_of
from ..conformance.running.session import session
from ..conformance.running.stream import trial_for
from ..conformance.suite import built_in
from ..conformance.suite.recipes import Recipe
from ..reports.text import counted, visible
from ..spec.components import COMPONENTS
from ..spec.errors import InputError


class Judges(ExitStack):
    def __init__(self, options: Namespace) -> None:
        super().__init__()
        self.options = options
        self.judges: dict[object, Judge] = {}
        self.shown: set[str] = set()
        self.failures: list[Result] = []

    def cases(self, target: str | None, components: Sequence[str]) -> Sequence[Case | Recipe]:
        """Those for a target. One that is not known until the test runs may need any."""
        try:
            if self.options.tconform_cases:
                return select(self.options.tconform_cases, None, 0)
            for name in set(components) - COMPONENTS.keys():
                raise InputError(f"there is no component {name!r}; choose from {', '.join(COMPONENTS)}")
            built_in_target = target is not None and parse_target(target).built_in is not None
            demand = Demand(in_full=not built_in_target)
            if target is not None and not built_in_target:
                demand = demand_of(self._judge_for(target))
        except InputError as error:
            raise pytest.fail.Exception(visible(str(error)), pytrace=False) from None
        recipes = filter(demand.takes, built_in((components or demand.components) if demand.in_full else ()))
        return [recipe for recipe in recipes if not components or recipe.component in components]

    def built(self, case: Case | Recipe) -> Case:
        return (case if isinstance(case, Case) else case.build()).reseeded(self.options.tconform_seed)

    def judge(self, target: TargetLike, case: Case, tests: pytest.Session) -> tuple[Result, str]:
        """The result, and what to print if it is a failure."""
        try:
            judge = self._judge_for(target)
            if case.component not in judge.record.components:  # Most cases, so they are not even drawn.
                name, gap = judge.target.name, "other components"
                return Result(case=case.id, target=name, verdict="unsupported", cause=None, message=gap), ""
            judgement = judge.judge(trial_for(judge.target, case))
        except InputError as error:
            tests.shouldfail = "tconform cannot go on"  # Every further test would say the same.
            raise pytest.fail.Exception(visible(str(error)), pytrace=False) from None
        result = judgement.result
        self.failures += [result] if result.unexpected else []
        lines = [f"{result.verdict} on {result.target}: {result.message}"]
        for name, cause in judgement.diagnosis.causes.items() if judgement.diagnosis else ():
            lines.append(f"Cause: {cause.title} [{name}]")
            if cause.traceback and cause.traceback.splitlines()[-2] not in self.shown and result.unexpected:
                self.shown.add(cause.traceback.splitlines()[-2])
                lines.append(cause.traceback)
        if result.workaround:
            lines.append(f"Workaround: {result.workaround}")
        return result, visible("\n".join(lines))

    def triggers(self) -> list[str]:
        """What sets off the failures, and where. That takes all results, so it comes after the last test."""
        for judge in set(self.judges.values()):
            judge.finish()
        counts = Counter((r.target, r.trigger, r.place) for r in self.failures if r.trigger)
        return [
            visible(f"{target} fails {counted(count, 'case')} {trigger}" + (f", in {place}" if place else ""))
            for (target, trigger, place), count in counts.most_common()
        ]

    def _judge_for(self, target: TargetLike) -> Judge:
        # A function that a test makes anew each time is the same target if it pickles to the same bytes.
        key = target if target in self.judges else parse_target(target)
        if key not in self.judges:
            settings = Settings(1, self.options.tconform_device, self.options.tconform_timeout)
            (started,) = self.enter_context(session([target], settings)).ready()
            self.judges[key] = self.judges[target] = Judge(started, self.options.tconform_strict)
        return self.judges[key]
