"""Naming the cause of a finding. A wrong cause is worse than none, so a fit must survive further calls."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from ...backends.call import Call
from ...backends.targets import Target
from ...spec.clauses import OPTIONAL
from ...spec.config import SIDES
from ...spec.dtypes import dtype_named
from ..case import Case
from ..changes import changes_for
from ..drawing import draw_weights, stream
from ..patterns import make_mask
from ..results import UNKNOWN, Cause
from ..slicing import with_samples, with_width
from ..tolerance import Expectation, by_position
from ..trials import Finding, Trial
from ..trials.base import assess_output
from .fitting import Model, Observation, extend, search
from .probing import smallest_change
from .symptoms import GARBAGE, empty_rows_trigger, rejection_causes, symptom_cause, triggered, unsteady

EVIDENT = 8  # Times the budget: a smaller error is too faint to demand that a fit explain most of it.


@dataclass
class Diagnosis:
    causes: dict[str, Cause] = field(default_factory=dict)  # The ID joins their keys with "+".
    model: Model | None = None  # The reference with the mistake, if the cause is a formula.
    candidates: list[str] = field(default_factory=list)
    optional: bool = False  # The target only refused something that it SHOULD accept.

    @property
    def id(self) -> str:
        return "+".join(self.causes) or UNKNOWN


def _formula(model: Model) -> Diagnosis:
    return Diagnosis(
        {part.id: Cause(kind="formula", title=part.title, clause=part.clause) for part in model.parts}, model
    )


class Diagnoser:
    """Diagnoses one target. Causes that it has confirmed are tried first on later findings."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.confirmed: list[Model] = []
        self.gave_garbage = False

    def diagnose(self, trial: Trial, finding: Finding) -> Diagnosis:
        if finding.symptom:
            return Diagnosis(symptom_cause(finding.symptom, finding))
        assert finding.call and finding.outcome
        if finding.outcome.error:
            triggers = smallest_change(self.target, finding)
            optional = bool(triggers) and all(change.clause in OPTIONAL for change in triggers)
            return Diagnosis(rejection_causes(finding, triggers), optional=optional)
        return self._wrong_values(trial, finding)

    def _wrong_values(self, trial: Trial, finding: Finding) -> Diagnosis:
        assert finding.call and finding.outcome and finding.rows is not None
        expectation = trial.expectation(finding.call)
        seen = Observation(expectation, finding.outcome.arrays, finding.rows)
        conventions_only = finding.verdict == "differs" and finding.clause != "padding.output"
        for model in self.confirmed:
            if all(seen.has_effect(part) for part in model.parts) and seen.fits(model):
                return _formula(model)
        # Arbitrary values fit a formula now and then, so once a target has given them, they are looked for first.
        symptom = GARBAGE if self.gave_garbage and empty_rows_trigger(self.target, finding) else None
        symptom = symptom or unsteady(self.target, finding, expectation)
        fits = [] if symptom else self._search(trial, finding, seen, conventions_only)
        fits, informed = self._cross_examined(trial.case, seen, fits, finding.verdict == "differs")
        if informed and len({model.id for model in fits}) == 1:
            self.confirmed = sorted([*self.confirmed, fits[0]], key=lambda model: len(model.parts))
            return _formula(fits[0])
        if not fits and (symptom := symptom or triggered(self.target, finding, expectation)):
            self.gave_garbage |= symptom == GARBAGE
            return Diagnosis(symptom_cause(symptom, finding))
        return Diagnosis(candidates=sorted({model.id for model in fits}))

    def _search(self, trial: Trial, finding: Finding, seen: Observation, conventions_only: bool) -> list[Model]:
        call = seen.call
        if not (trial.case.large and call.batched and finding.comparison):
            return search(seen, conventions_only)
        # Too slow for the whole batch: search on the worst sample, then check those fits on all of them.
        sample = finding.worst_sample
        part = with_samples(call, [sample])
        outputs = {"output": part.laid_out(by_position(call, seen.outputs)[0, sample : sample + 1])}
        if "weights" in seen.outputs:
            outputs["weights"] = seen.outputs["weights"][sample : sample + 1]
        fits = search(Observation(Expectation(part), outputs, seen.rows[sample : sample + 1]), conventions_only)
        return list(filter(seen.fits, _first_of_each(fits)))

    def _observe(self, call: Call, conventions_too: bool) -> Observation | None:
        expectation, outcome = Expectation(call), self.target.run(call)
        comparison = assess_output(expectation, outcome).comparison
        if comparison is None:
            return None
        rows = comparison.judged.all(0) & (conventions_too or expectation.real)
        observation = Observation(expectation, outcome.arrays, rows)
        if comparison.ratio[:, rows].max(initial=0) < EVIDENT:
            observation.error = np.inf
        return observation if observation.informative else None

    def _cross_examined(
        self, case: Case, seen: Observation, fits: list[Model], conventions_too: bool
    ) -> tuple[list[Model], bool]:
        """The fits that also predict the target on models of other sizes, and on calls that tell them apart.

        Also, whether any of that evidence held numbers and not just NaN.
        """
        informed = seen.informative
        for depth in () if case.weights.file else (1, 3):  # A port of one checkpoint may run no other model.
            if fits and (sibling := self._observe(_sibling(case, seen.call, depth), conventions_too)):
                held = list(filter(sibling.fits, fits))
                # A second mistake may show only in the sibling.
                fits = held or [model for model in _first_of_each(fits) if extend(sibling, model, sibling.catalogue)]
                informed = informed or any(map(sibling.has_effect, fits))
        for call in _experiments(seen.call):
            if not fits or (informed and len({model.id for model in fits}) == 1):
                break
            if (observation := self._observe(call, conventions_too)) and (held := list(filter(observation.fits, fits))):
                fits, informed = held, informed or all(map(observation.has_effect, held))
        return fits, informed


def _first_of_each(models: list[Model]) -> list[Model]:
    return list({model.id: model for model in models[::-1]}.values())[::-1]


def _sibling(case: Case, call: Call, depth: int) -> Call:
    """The same options and masks on a model of another width and depth, where a coincidence of sizes would end."""
    config = call.config
    head = config.d_model // config.nhead
    width = config.d_model if "custom_stacks" in call.needs() else config.nhead * (7 if head != 7 else 5)
    deep = (side for side in SIDES if call.component in (side, "transformer", "translation"))
    depths = {f"num_{side}_layers": depth + (side == "decoder" and depth > 1) for side in deep}
    hidden = {} if call.component == "attention" else {"dim_feedforward": 17}
    call = with_width(call, width, config.nhead).configured(**hidden, **depths)
    return call.but(weights=draw_weights(case.but(config=call.config, seed=case.seed + 1)))


def _experiments(call: Call) -> Iterator[Call]:
    """Variations on which mistakes that agree on the call itself may disagree."""
    batch, rng = call.batch, stream(0, "experiments")

    def masks(attention: str | None, padding: str | None) -> Call:
        made = {}
        for site in call.signature.sites:
            queries, keys = call.sequence(site.queries).shape[1], call.sequence(site.keys).shape[1]
            for name, pattern, rows in ((site.mask, attention, queries), (site.padding, padding, batch)):
                mask = make_mask(pattern, rng, rows, keys, 0) if pattern else None
                if mask is not None:
                    mask = mask if mask.dtype == bool else mask.astype(dtype_named(call.dtype))
                    mask = mask[0] if name == site.padding and not call.batched else mask
                made[name] = mask
        return call.fed(**made)

    for change in changes_for(call):
        if changed := change.apply(call):
            yield changed
    for patterns in (("holes", "holes"), ("bias-holes", "bias-holes"), ("holes", None), (None, "holes")):
        yield masks(*patterns)
    yield from (masks("bias", "holes"), masks("holes", "bias"), masks("causal", "left"))
