"""Naming the cause of a finding."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import chain

from ...backends.targets import Target
from ...spec.clauses import OPTIONAL
from ..cases.slicing import with_samples
from ..oracle.tolerance import Oracle, by_position
from ..results.records import UNKNOWN, Cause
from ..trials import Finding, Trial
from .examination import Examination
from .fitting import Model, Observation, first_of_each, search, together
from .probing import smallest_change, workaround
from .symptoms import (
    GARBAGE,
    MIXED_GARBAGE,
    cured_by,
    empty_rows_trigger,
    rejection_causes,
    symptom_cause,
    triggered,
    unsteady,
)

# After this many vain searches on one target, each kind of case gets only one more. Likewise for a workaround.
PATIENCE = 8


@dataclass
class Diagnosis:
    causes: dict[str, Cause] = field(default_factory=dict)
    model: Model | None = None  # The reference with the mistake, if the cause is a formula.
    candidates: list[str] = field(default_factory=list)
    optional: bool = False  # The target only refused something that it SHOULD accept.

    @property
    def id(self) -> str:
        return "+".join(self.causes) or UNKNOWN


def _formula(model: Model) -> Diagnosis:
    causes = {part.id: Cause(kind="formula", title=part.title, clause=part.clause) for part in model.parts}
    return Diagnosis(causes, model)


class Diagnoser:
    """Diagnoses one target. What it has confirmed is tried first on later findings.

    With `economise`, a fault that is not in the catalogue does not cost a full search on each of its many cases.
    """

    def __init__(self, target: Target, economise: bool) -> None:
        self.target, self.economise = target, economise
        self.fruitless: dict[tuple, list[str]] = defaultdict(list)
        self.confirmed: list[Model] = []
        self.gave_garbage = False
        self.futile: dict[str, Counter[str]] = defaultdict(Counter)

    def diagnose(self, trial: Trial, finding: Finding) -> Diagnosis:
        if finding.symptom == "float64-as-float32" and (model := self._faint_mistake(trial, finding)):
            return _formula(model)
        if finding.symptom:
            return Diagnosis(symptom_cause(finding.symptom, finding))
        assert finding.outcome
        if finding.outcome.error:
            triggers = smallest_change(self.target, finding)
            optional = bool(triggers) and all(change.clause in OPTIONAL for change in triggers)
            return Diagnosis(rejection_causes(finding, triggers), optional=optional)
        return self._wrong_values(trial, finding)

    def workaround(self, finding: Finding, cause: str) -> str | None:
        failures = self.futile[cause]
        found, tried = workaround(self.target, finding, cause, {name for name, n in failures.items() if n >= PATIENCE})
        failures.update(change.id for change in tried if failures[change.id] >= 0)
        if found:
            failures[found.id] = -1  # It has helped, so it is always tried.
        return found and found.advice

    def _faint_mistake(self, trial: Trial, finding: Finding) -> Model | None:
        """In float64, a mistake with little effect leaves an error of the same size as float32's rounding."""
        assert finding.call and finding.outcome and finding.comparison
        seen = Observation(trial.oracle(finding.call), finding.outcome.arrays, finding.comparison.judged.all(0))
        if model := self._seen_before(seen):
            return model
        examination = self._examine(trial, replace(finding, rows=seen.rows), seen, thorough=False)
        return examination.fits[0] if examination.settled else None

    def _seen_before(self, seen: Observation) -> Model | None:
        for model in chain(self.confirmed, together(self.confirmed)):
            if seen.applies(model) and seen.fits(model) and all(map(seen.has_effect, model.parts)):
                return model
        return None

    def _examine(self, trial: Trial, finding: Finding, seen: Observation, thorough: bool) -> Examination:
        fits = _search(trial, finding, seen, thorough)
        examination = Examination(self.target, seen, fits, finding.verdict == "differs")
        examination.run(trial.case)
        if examination.settled:
            self.confirmed = sorted([*self.confirmed, examination.fits[0]], key=lambda model: len(model.parts))
        return examination

    def _wrong_values(self, trial: Trial, finding: Finding) -> Diagnosis:
        assert finding.call and finding.outcome and finding.rows is not None
        oracle = trial.oracle(finding.call)
        seen = Observation(oracle, finding.outcome.arrays, finding.rows)
        if model := self._seen_before(seen):
            return _formula(model)
        kind = (trial.case.clauses[:1], *sorted(clause for clause in seen.clauses if clause.startswith("mask.")))
        earlier = self.fruitless[kind] if sum(map(len, self.fruitless.values())) >= PATIENCE else None
        if earlier and UNKNOWN in earlier:
            return Diagnosis()
        # Arbitrary values fit a formula now and then, so once a target has given them, they are looked for first.
        symptom = GARBAGE if self.gave_garbage and empty_rows_trigger(self.target, finding) else None
        symptom = symptom or unsteady(self.target, finding, oracle)
        if not symptom and earlier:
            symptom = triggered(self.target, finding, oracle)
        if not symptom:
            examination = self._examine(trial, finding, seen, thorough=earlier is None)
            if examination.settled:
                return _formula(examination.fits[0])
            if examination.fits:
                return Diagnosis(candidates=sorted({model.id for model in examination.fits}))
            symptom = triggered(self.target, finding, oracle)
            if self.economise:
                self.fruitless[kind].append(symptom or UNKNOWN)
        if (
            symptom in (None, "nondeterministic")
            and seen.misread_into_empty_rows
            and cured_by(self.target, finding, "mixed-masks")
        ):
            symptom = MIXED_GARBAGE
        self.gave_garbage |= symptom == GARBAGE
        return Diagnosis(symptom_cause(symptom, finding) if symptom else {})


def _search(trial: Trial, finding: Finding, seen: Observation, thorough: bool) -> list[Model]:
    call = seen.call
    conventions_only = finding.verdict == "differs" and finding.clause not in ("padding.output", "precision.float64")
    if not (trial.case.large and call.batched):
        return search(seen, conventions_only, thorough)
    # Too slow for the whole batch: search on the worst sample, then check those fits on all of them.
    part, sample = with_samples(call, [finding.worst_sample]), slice(finding.worst_sample, finding.worst_sample + 1)
    output = by_position(call, {"output": seen.outputs["output"]})[0, sample]
    outputs = {name: x[sample] for name, x in seen.outputs.items()} | {"output": call.laid_out(output)}
    fits = search(Observation(Oracle(part), outputs, seen.rows[sample]), conventions_only, thorough)
    return list(filter(seen.fits, first_of_each(fits)))
