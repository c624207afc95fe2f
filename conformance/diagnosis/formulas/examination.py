"""Cross-examining the mistakes that fit a call. A wrong cause is worse than none."""

import numpy as np

from ....backends.call import Call
from ....spec.rules import violation
from ...cases.case import Case
from ...mistakes.scores import NanOnEmptyRow
from ...oracle.tolerance import Oracle
from ...trials.base import assess_output
from ..probing import EVIDENT, Prober
from ..remaking import with_fitting_weights
from .experiments import experiments, one_empty_row, sibling
from .fitting import Model, Observation, extend, first_of_each, search


class Examination:
    """Narrows `fits` to the models that also predict the target on further calls."""

    def __init__(self, prober: Prober, case: Case, seen: Observation, fits: list[Model], conventions_too: bool) -> None:
        self.prober, self.seen, self.fits, self.conventions_too = prober, seen, fits, conventions_too
        self.case = case
        self.informed = seen.informative  # Whether any evidence for them held numbers, and not just NaN.

    @property
    def settled(self) -> bool:
        return self.informed and len({model.id for model in self.fits}) == 1

    def run(self) -> None:
        call, case = self.seen.call, self.case
        if not case.weights.file:  # A port of one checkpoint may run no other model.
            for depth in (1, 3):
                self._narrow(sibling(case, self.seen.call, depth), strictly=self.fits)
            call = sibling(case, call, 2)
        if any(issubclass(model, NanOnEmptyRow) for model in self.fits) and not case.weights.file:
            # In one layer, NaN in an empty row stays there. Uninitialised memory often looks like NaN, but does not.
            probe = one_empty_row(sibling(case, call, 1))
            if self.prober.fails(probe):
                self._narrow(probe, strictly=self.fits)
        for area, varied in experiments(call) if self.fits else ():
            # In its own area a mistake must account for what the target does. Elsewhere a second fault may be at work.
            own = [model for model in self.fits if area and any(p.clause.startswith(area) for p in model.parts)]
            own = [model for model in own if not (case.large or model.parts[0].convention)]
            if own or not self.settled:
                self._narrow(varied, strictly=own)

    def _narrow(self, call: Call, strictly: list[Model]) -> None:
        observation = self._observe(call) if self.fits else None
        if observation is None:
            return
        held = list(filter(observation.fits, self.fits))
        if not held:
            excused = self._beside_another_mistake(observation, strictly)
            self.fits = [model for model in self.fits if model not in strictly or model.id in excused]
        elif observation.informative:
            self.fits = held
            self.informed = self.informed or not observation.right

    def _beside_another_mistake(self, observation: Observation, models: list[Model]) -> set[str]:
        """Those that still fit if the target makes a second known mistake, which shows only on this call."""
        if not models or observation.right:
            return set()
        others = None
        excused = set()
        for model in first_of_each(models):
            if observation.has_effect(model):
                explained = (
                    bool(extend(observation, model, observation.catalogue))
                    if observation.informative
                    else not model.convention
                )
            else:
                explained = others = bool(search(observation)) if others is None else others
            excused |= {model.id} if explained else set()
        return excused

    def _observe(self, call: Call) -> Observation | None:
        if violation(call.component, call.config, call.dtype, call.inputs):
            return None
        fitted = with_fitting_weights(self.prober.fitted(call), self.case)
        if fitted is None or (outcome := self.prober.run(fitted)).status != "returned":
            return None
        oracle = Oracle(fitted)
        comparison = assess_output(oracle, outcome).comparison
        if comparison is None:
            return None
        rows = comparison.judged.all(0) & (self.conventions_too | oracle.real)
        observation = Observation(oracle, outcome.arrays, rows)
        excess = comparison.ratio[:, rows].max(initial=0)
        observation.right = bool(excess <= 1)
        if excess < EVIDENT:  # Too faint to demand that a fit explain most of it.
            observation.error = np.inf
        return observation if rows.any() else None
