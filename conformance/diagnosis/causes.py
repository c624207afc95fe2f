"""Naming the cause of a finding.

A wrong cause is worse than none, so each kind is named only on its own proof, and they are tried in the order in which
one would mislead the search for the next:

1. History (history.py). If earlier calls matter, no follow-up call can be trusted.
2. What is plain without a search: a wrong shape, or an exception, with the change of options that cures it.
3. Output that varies from run to run, which would fit a formula by luck.
4. A formula (formulas/): a known mistake that reproduces the output, and then predicts further calls.
5. A symptom that a change cures (symptoms.py), such as NaN in a padded slot.

What is left is `unknown`, and gets a trigger and a place when the run ends (triggers/).
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from ...backends.frameworks.framework import Deviation
from ...backends.targets import Target
from ...spec.clauses import OPTIONAL
from ..oracle.tolerance import Oracle, by_position
from ..results.records import FAILING, UNKNOWN, Cause
from ..trials import Finding, Trial
from .casebook import Casebook
from .formulas.examination import Examination
from .formulas.fitting import Model, Observation, first_of_each, search
from .history import History
from .place import Place, place_of_formula, worst_part
from .probing import Prober, wrong_output_alone
from .symptoms import (
    DROPOUT,
    GARBAGE,
    HISTORY,
    MIXED_GARBAGE,
    RANDOM,
    SYMPTOMS,
    cured_by,
    empty_rows_trigger,
    overflows,
    rejection_causes,
    symptom_cause,
    triggered,
    varies,
    why_it_varies,
)
from .workarounds import Workarounds

PATIENCE = 8  # After this many vain searches on a user's target, each kind of case gets only one more.
GIVING_UP = 24  # After this many, none. A search costs as much as thirty cases, and a trigger is still found.
SMALL_OPERATIONS = 2e6  # A run of this size takes about as long as Python takes to go through its steps.
RERUNS = 4  # A fault that comes and goes may give the same twice.
MANY_PARAMETERS = 1e6  # From here a search takes seconds, so a known deviation that fits is taken without one.
LEAST_SECONDS = 30  # The search for triggers may take this long, or as long as the run before it took.


@dataclass
class Diagnosis:
    causes: dict[str, Cause] = field(default_factory=dict)
    model: Model | None = None  # The reference with the mistake, if the cause is a formula.
    place: Place | None = None
    candidates: list[str] = field(default_factory=list)
    optional: bool = False  # The target only refused something that it SHOULD accept.

    @property
    def id(self) -> str:
        return "+".join(self.causes) or UNKNOWN

    @property
    def trigger(self) -> str | None:
        return SYMPTOMS[self.id].trigger if self.id in SYMPTOMS else None


class Diagnoser:
    """Diagnoses one target. What it has confirmed is tried first on later findings."""

    def __init__(self, target: Target, casebook: Casebook, known: Collection[Deviation]) -> None:
        self.target, self.prober = target, Prober(target)
        self.known_faults, self.known_causes = {entry.clause for entry in known}, {entry.cause for entry in known}
        self.casebook, self.history = casebook, History(target)
        self.workarounds = Workarounds(target, self.history, self.known_faults)
        self.fruitless: dict[tuple, list[str]] = defaultdict(list)
        self.spent = 0.0  # On vain searches, counted in those of a small case.
        self.confirmed: list[Model] = []
        self.places: dict[tuple, Place | None] = {}
        self.symptoms: set[str] = set()  # Those that its wrong numbers have had.

    @property
    def confounder(self) -> str | None:
        """The cause, if the target has one, that makes a follow-up call no evidence of any other."""
        random = RANDOM in self.symptoms and not self.known_faults  # A framework's own is confined to known cases.
        return HISTORY if self.history.matters else RANDOM if random else None

    def diagnose(self, trial: Trial, finding: Finding) -> Diagnosis:
        # An exception is quick to name, and one that is allowed, like a known deviation, is worth no new worker.
        raised = self.name(trial, finding) if finding.outcome and finding.outcome.error else None
        serious = finding.verdict == "fail" and not (raised and raised.optional)
        if self.history.witness or (serious and self.known_faults.isdisjoint(trial.clauses)):
            if self.history.explains(trial, finding, self.casebook.recent):
                return Diagnosis(symptom_cause(HISTORY, finding))
            if raised and self.confounder and not finding.symptom:
                return Diagnosis(rejection_causes(finding, []))
        return raised or self.name(trial, finding)

    def name(self, trial: Trial, finding: Finding) -> Diagnosis:
        """The cause, if earlier calls do not matter."""
        if finding.symptom == "float64-as-float32" and (model := self._faint_mistake(trial, finding)):
            return self._formula(model, trial, finding)
        if not trial.violation and (alone := wrong_output_alone(finding)):
            assert alone.call
            named = self._wrong_values(Prober(self.target, drops_weights=True), trial, alone)
            if not finding.symptom or (named.model and _gives_shapes(named.model, finding)):
                return named
            return replace(named, causes=named.causes | symptom_cause(finding.symptom, finding))
        if finding.symptom:
            return Diagnosis(symptom_cause(finding.symptom, finding))
        assert finding.outcome
        if finding.outcome.error:
            changes = self.prober.smallest_change(finding)
            optional = bool(changes) and all(change.clause in OPTIONAL for change in changes)
            return Diagnosis(rejection_causes(finding, changes), optional=optional)
        return self._wrong_values(self.prober, trial, finding)

    def finish(self, seconds: float, thorough: bool) -> None:
        """Fills in triggers and places. `seconds` is how long the run took."""
        self.history.close()
        sightings = self.casebook.sightings
        for result, *_ in sightings if self.confounder else ():
            result.workaround = None  # It may have helped by luck.
            if result.verdict in FAILING and result.cause in (UNKNOWN, "wrong-gradient", "wrong-dropout"):
                result.candidates = [str(self.confounder)]
        wanted = [each for each in sightings if thorough or (each.result.verdict in FAILING and not each.result.known)]
        if wanted and not self.confounder:
            from .triggers.grouping import Grouping  # Imported late: most runs never need it.

            Grouping(self.prober, self.casebook, self.confirmed, max(seconds, LEAST_SECONDS)).describe(wanted, thorough)
        sightings.clear()

    def _formula(self, model: Model, trial: Trial, finding: Finding) -> Diagnosis:
        call = worst_part(finding, trial.case.large)
        kind = (model, call.component, call.config, *call.masks)  # The first wrong step hardly depends on more.
        if kind not in self.places:
            self.places[kind] = place_of_formula(call, model)
        causes = {part.id: Cause(kind="formula", title=part.title, clause=part.clause) for part in model.parts}
        return Diagnosis(causes, model, self.places[kind])

    def _faint_mistake(self, trial: Trial, finding: Finding) -> Model | None:
        """In float64, a mistake with little effect leaves an error of the same size as float32's rounding."""
        assert finding.comparison
        finding = replace(finding, rows=finding.comparison.judged.all(0))
        seen = _observation(trial, finding)
        if model := seen.first_fit(self.confirmed):
            return model
        examination = self._examine(self.prober, trial, finding, seen, thorough=False)
        return examination.fits[0] if examination.settled else None

    def _examine(
        self, prober: Prober, trial: Trial, finding: Finding, seen: Observation, thorough: bool
    ) -> Examination:
        fits = _search(trial, finding, seen, thorough)
        examination = Examination(prober, trial.case, seen, fits, finding.verdict == "differs")
        examination.run()
        if examination.settled:
            self.confirmed = sorted([*self.confirmed, examination.fits[0]], key=lambda model: len(model.parts))
        return examination

    def _wrong_values(self, prober: Prober, trial: Trial, finding: Finding) -> Diagnosis:
        if self.confirmed and (model := _observation(trial, finding).first_fit(self.confirmed)):
            return self._formula(model, trial, finding)
        kind = (trial.case.clauses[:1], *sorted(clause for clause in trial.clauses if clause.startswith("mask.")))
        earlier = self.fruitless[kind] if self.spent >= PATIENCE else None
        if self.confounder:
            random = (
                self.confounder == RANDOM
                and finding.call
                and varies(prober, finding, trial.oracle(finding.call), RERUNS)
            )
            return Diagnosis(symptom_cause(RANDOM, finding) if random else {})
        if (earlier and UNKNOWN in earlier) or (self.spent >= GIVING_UP and not earlier):
            return Diagnosis()
        seen = _observation(trial, finding)
        oracle = trial.oracle(seen.call)
        suspects = self.known_causes if trial.case.parameters > MANY_PARAMETERS else set()
        if model := seen.sole_fit(suspects):
            self.confirmed.append(model)
            return self._formula(model, trial, finding)
        # Arbitrary values fit a formula now and then, so once a target has given them, they are looked for first.
        symptom = GARBAGE if GARBAGE in self.symptoms | suspects and empty_rows_trigger(prober, finding) else None
        if not symptom and varies(prober, finding, oracle, 1 if self.known_faults else RERUNS):
            symptom = why_it_varies(prober, finding, DROPOUT in self.symptoms)
        if not symptom and earlier:
            symptom = triggered(prober, finding, oracle)
        if not symptom:
            examination = self._examine(prober, trial, finding, seen, thorough=earlier is None)
            if examination.settled:
                return self._formula(examination.fits[0], trial, finding)
            if examination.fits and not overflows(prober, finding):  # NaN everywhere fits many mistakes.
                return Diagnosis(candidates=sorted({model.id for model in examination.fits}))
            symptom = triggered(prober, finding, oracle)
            if self.target.spec.built_in is None:  # A framework's known deviations must all be recognised.
                self.fruitless[kind].append(symptom or UNKNOWN)
                self.spent += 1 + trial.case.operations / SMALL_OPERATIONS
        mixed = symptom in (None, RANDOM) and "mask.mixed" in self.known_faults
        if mixed and seen.misread_into_empty_rows and cured_by(prober, finding, "mixed-masks"):
            symptom = MIXED_GARBAGE
        self.symptoms.add(symptom or UNKNOWN)
        return Diagnosis(symptom_cause(symptom, finding) if symptom else {})


def _observation(trial: Trial, finding: Finding) -> Observation:
    assert finding.call and finding.outcome and finding.rows is not None
    return Observation(trial.oracle(finding.call), finding.outcome.arrays, finding.rows)


def _search(trial: Trial, finding: Finding, seen: Observation, thorough: bool) -> list[Model]:
    call, part = seen.call, worst_part(finding, trial.case.large)
    conventions_only = finding.verdict == "differs" and finding.clause not in ("padding.output", "precision.float64")
    if part is call:
        return search(seen, conventions_only, thorough)
    # Too slow for the whole batch: search on the worst sample, then check those fits on all of them.
    sample = slice(finding.worst_sample, finding.worst_sample + 1)
    output = by_position(call, {"output": seen.outputs["output"]})[0, sample]
    outputs = {name: x[sample] for name, x in seen.outputs.items()} | {"output": call.laid_out(output)}
    fits = search(Observation(Oracle(part), outputs, seen.rows[sample]), conventions_only, thorough)
    return list(filter(seen.fits, first_of_each(fits)))


def _gives_shapes(model: Model, finding: Finding) -> bool:
    """Whether the mistake also accounts for the shape of the returned weights."""
    assert finding.call and finding.outcome
    outputs = model(finding.call.config, finding.call.weights)(finding.call.component, finding.call.inputs)
    shapes = [{name: x.shape for name, x in arrays.items()} for arrays in (outputs, finding.outcome.arrays)]
    return finding.symptom == "wrong-shape" and shapes[0] == shapes[1]
