"""Measuring the suite: on each component, every known mistake must fail a case, and no correct rewrite may."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from threadpoolctl import threadpool_limits

from ...backends.adapters.reference import NumpyAdapter, evaluate
from ...backends.target_spec import TargetSpec
from ...backends.targets import LocalTarget
from ...spec.clauses import CLAUSES
from ...spec.components import COMPONENTS, Component
from ...spec.errors import InputError
from ...spec.reference import Reference
from ..cases.selection import Demand, select
from ..mistakes import MISTAKES, Mistake
from ..mistakes.rewrites import BUNDLES, REWRITES
from ..trials import Trial, prepare


@dataclass
class Measurement:
    name: str
    title: str
    correct: bool  # A rewrite, not a mistake.
    # For each component that it can exist in, the cases that fail it; for a rewrite, any that do not pass.
    cases: dict[str, list[str]] = field(default_factory=dict)
    worst: float = 0.0  # The largest share of a budget that a passing case used.

    @property
    def surprises(self) -> list[str]:
        """The components on which a mistake was missed, or a rewrite failed."""
        return [component for component, cases in self.cases.items() if self.correct == bool(cases)]

    @property
    def ok(self) -> bool:
        return not self.surprises


def model_target(name: str, model: type[Reference]) -> LocalTarget:
    return LocalTarget(TargetSpec(name, "object", name), NumpyAdapter(model))


def selftest(
    seed: int = 0,
    enough: int | None = 1,
    progress: Callable[[int, int], None] | None = None,
    components: Collection[str] = (),
    turns: int = 1,
    leads: Collection[Measurement] = (),
) -> list[Measurement]:
    """On each component, a mistake is run until `enough` cases have caught it, or on every case if that is None.

    Each rewrite runs alone on the default set, and two bundles of them on the whole suite. Two things make a run over
    many seeds cheaper: `turns` seeds in a row share the cases for the bundles between them, and the cases that caught
    a mistake in the `leads` are tried first.
    """
    for name in set(components) - COMPONENTS.keys():
        raise InputError(f"--component: {name!r} is not one of {', '.join(COMPONENTS)}")
    chosen = [component for component in COMPONENTS.values() if component.name in (components or COMPONENTS)]
    mistakes = {name: mistake for name, mistake in MISTAKES.items() if not mistake.harmless}
    models = mistakes | REWRITES | BUNDLES
    found = {
        name: Measurement(name, " ".join(str(m.__doc__).split()), name not in mistakes) for name, m in models.items()
    }
    caught_by = {lead.name: {case for cases in lead.cases.values() for case in cases} for lead in leads}
    with threadpool_limits(1, "blas"):
        for done, component in enumerate(chosen):
            trials = map(prepare, select([], None, seed, [Demand([component.name], in_full=True)]))
            valid = sorted((trial for trial in trials if not trial.violation), key=lambda trial: trial.case.operations)
            steps, default = _steps_run_by(valid), [trial for trial in valid if Demand().takes(trial.case)]
            for count, (name, model) in enumerate(models.items(), done * len(models) + 1):
                if name not in mistakes:
                    own = valid[seed % turns :: turns] if name in BUNDLES else default
                    _measure(found[name], component, model, own, None)
                elif _can_exist(mistakes[name], component, steps):
                    ordered = _likeliest_first(mistakes[name], valid, caught_by.get(name, ()))
                    _measure(found[name], component, model, ordered, enough)
                if progress:
                    progress(count, len(chosen) * len(models))
    return [measurement for measurement in found.values() if measurement.cases]


def _steps_run_by(trials: Iterable[Trial]) -> set[str]:
    """The reference's methods that a component uses. One call for each clause reaches them all."""
    steps, cited = set(), set()

    class Watched(Reference):
        def __getattribute__(self, name: str) -> Any:
            steps.add(name)
            return super().__getattribute__(name)

    for trial in trials:
        if not cited.issuperset(trial.clauses):
            cited.update(trial.clauses)
            for call in trial.calls[:2]:
                evaluate(Watched(call.config, call.weights), call)
    return steps | {"__call__"}


def _can_exist(mistake: type[Mistake], component: Component, steps: set[str]) -> bool:
    """Judged by its form, not by its effect on the suite: that would excuse every mistake that the suite misses."""
    overridden = {name for name, member in vars(mistake).items() if callable(member) and hasattr(Reference, name)}
    return component.name in (mistake.only_for or CLAUSES[mistake.clause].components) and overridden <= steps


def _likeliest_first(mistake: type[Mistake], trials: list[Trial], leads: Collection[str]) -> Iterator[Trial]:
    def unlikely(trial: Trial) -> tuple[bool, ...]:
        call = trial.call
        keys = mistake.keys and max(call.sequence(site.keys).shape[1] for site in call.definition.sites)
        return keys < mistake.keys, mistake.clause not in trial.case.clauses, mistake.clause not in trial.clauses

    yield from (trial for trial in trials if leads and trial.case.id in leads)
    # Every mistake lets NaN out of a padded slot, as real code does, so such a case would catch them all.
    yield from sorted((t for t in trials if t.case.id not in leads and "padding.nan" not in t.clauses), key=unlikely)


def _measure(
    measurement: Measurement, component: Component, model: type[Reference], trials: Iterable[Trial], enough: int | None
) -> None:
    target = model_target(measurement.name, model)
    cases = measurement.cases[component.name] = []
    # In a part on its own, a mistake about a convention may reach no real position.
    caught = ("fail", "differs") if getattr(model, "convention", False) and not component.whole else ("fail",)
    for trial in (trial for trial in trials if trial.needs <= target.features):
        finding = trial.assess(target.submit(trial.calls).result())
        # An exception would give a mistake away too easily: it has to be caught by its numbers.
        silent = not (finding.outcome and finding.outcome.error)
        if finding.verdict != "pass" if measurement.correct else finding.verdict in caught and silent:
            cases.append(trial.case.id)
        elif finding.comparison:
            measurement.worst = max(measurement.worst, finding.comparison.worst)
        if len(cases) == enough:
            break
