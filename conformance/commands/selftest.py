"""Measuring the suite: every known mistake must fail a case, and no correct rewrite may."""

from collections.abc import Callable
from dataclasses import dataclass, field

from threadpoolctl import threadpool_limits

from ...backends.reference_adapter import NumpyAdapter
from ...backends.target_spec import TargetSpec
from ...backends.targets import LocalTarget
from ...spec.reference import Reference
from ..cases.selection import select
from ..mistakes import MISTAKES
from ..mistakes.rewrites import REWRITES
from ..trials import Trial, prepare


@dataclass
class Measurement:
    name: str
    title: str
    correct: bool  # A rewrite, not a mistake.
    cases: list[str] = field(default_factory=list)  # Those that fail it; for a rewrite, any that do not pass.
    worst: float = 0.0  # The largest share of a budget that a passing case used.

    @property
    def ok(self) -> bool:
        return self.correct != bool(self.cases)


def model_target(name: str, model: type[Reference]) -> LocalTarget:
    return LocalTarget(TargetSpec(name, "object", name), NumpyAdapter(model))


def selftest(
    seed: int = 0, enough: int | None = 3, progress: Callable[[int, int], None] | None = None
) -> list[Measurement]:
    """A mistake is run until `enough` cases have caught it, or on every case if that is None."""
    mistakes = {name: mistake for name, mistake in MISTAKES.items() if not mistake.harmless}
    measurements = []
    with threadpool_limits(1, "blas"):
        trials = [prepare(case) for case in select([], None, seed)]
        for name, model in {**mistakes, **REWRITES}.items():
            measurement = Measurement(name, " ".join(str(model.__doc__).split()), name in REWRITES)
            if name in mistakes:
                clause = mistakes[name].clause
                valid = (trial for trial in trials if not trial.violation)
                likeliest_first = sorted(valid, key=lambda t: (clause not in t.case.clauses, clause not in t.clauses))
                _measure(measurement, model, likeliest_first, enough)
            else:
                _measure(measurement, model, trials, None)
            measurements.append(measurement)
            if progress:
                progress(len(measurements), len(mistakes) + len(REWRITES))
    return measurements


def _measure(measurement: Measurement, model: type[Reference], trials: list[Trial], enough: int | None) -> None:
    target = model_target(measurement.name, model)
    for trial in (trial for trial in trials if trial.needs <= target.features):
        finding = trial.assess(target.submit(trial.calls).result())
        # An exception would give a mistake away too easily: it has to be caught by its numbers.
        silent = not (finding.outcome and finding.outcome.error)
        if finding.verdict != "pass" if measurement.correct else finding.verdict == "fail" and silent:
            measurement.cases.append(trial.case.id)
        elif finding.comparison:
            measurement.worst = max(measurement.worst, finding.comparison.worst)
        if len(measurement.cases) == enough:
            break
