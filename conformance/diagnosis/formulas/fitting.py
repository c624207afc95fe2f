"""Finding the known mistakes that reproduce a wrong output.

Each mistake is run on the failing call, and fits if it gives the target's output within its own budget. Trying every
mistake in every part of the model, and every combination, would take thousands of runs. So a compass guides the search:
the cosine between the change that a mistake makes and the target's error. A mistake that points the right way but does
not fit is a lead. It is tried in one part of the model at a time, and then with further mistakes beside it.
"""

from collections.abc import Collection, Iterable
from functools import cache, cached_property
from itertools import chain, combinations
from typing import Any

import numpy as np

from ....backends.adapters.reference import evaluate
from ....spec.dtypes import ROUNDOFF, Array, Arrays
from ...mistakes import MISTAKES, Mistake
from ...mistakes.base import combined, scoped, scopes_in, variants
from ...mistakes.masks import FloatPaddingCastToBool
from ...mistakes.scores import NanOnEmptyRow, UniformOnEmptyRow
from ...oracle.citations import cited_by
from ...oracle.tolerance import FACTOR, Oracle, by_position

Model = type[Mistake]

MOST_AT_ONCE = 3  # Each one more costs a run of the whole catalogue, and makes a fit by coincidence likelier.
EXPLAINED = 4  # A fit leaves at most this fraction of the error, so that one near the budget is not explained by luck.
_CLOSE = 50  # No unrelated formula leaves so little of the error.
# These only bound the work. Too strict a value leaves a cause unknown, and none can make a wrong one fit.
_LEADS, _SCOPED_LEADS = 3, 5  # How many leads are combined with others, and tried in parts of the model.
_NEARLY_BEST = 0.9  # A lead's other constants are tried in parts too, if they agree this nearly as well.
_LEAD_AGREEMENT = 0.3  # Of several mistakes at once, one makes at least about a tenth of the squared error.
_NEXT_AGREEMENT = 0.6  # With one found, the next must make over a third of what is left.
_BESIDE_NAN = 0.1  # Where the error is NaN, there is no share of it to explain, so the numbers must be this close.
_FAR = 1e6  # Stands for NaN in a cosine, so that agreeing on where NaN is outweighs all else.


@cache
def _watched(model: Model) -> Model:
    class Watched(model):
        emptied: list[int]

        def softmax(self, scores: Array) -> Array:
            if np.isneginf(scores[..., :1]).any():
                self.emptied.append(np.isneginf(scores).all(-1).sum())
            return super().softmax(scores)

    return Watched


class Observation:
    """What a target returned for a call, at the (N, L) positions that matter."""

    def __init__(self, oracle: Oracle, outputs: Arrays, rows: Array) -> None:
        self.call, self.outputs, self.rows = oracle.call, outputs, rows
        self.expected = oracle.rows[:, rows]
        self.actual = by_position(self.call, outputs)[:, rows]
        self.error = self._gap(self.expected).max(initial=0)
        self.right = False  # Whether the reference itself fits.
        self._predictions: dict[Model, Array | None] = {}
        self._empty_rows: dict[Model, int] = {}
        self._agreements: dict[tuple[Model, Model | None], float] = {}

    def _gap(self, predicted: Array) -> Array:
        """Here, unlike in a verdict, a model that predicts NaN is right where the target gave NaN."""
        with np.errstate(invalid="ignore"):
            gap = np.where(np.isfinite(predicted) | np.isfinite(self.actual), np.abs(predicted - self.actual), 0)
        return np.nan_to_num(gap, nan=np.inf, posinf=np.inf).max(-1, initial=0)

    def predict(self, model: Model) -> Array | None:
        """None if the mistaken model cannot run this call."""
        if model not in self._predictions:
            call, instance = self.call, _watched(model)(self.call.config, self.call.weights)
            instance.emptied = emptied = []  # type: ignore[attr-defined]
            try:
                outputs = evaluate(instance, call)
                same_shapes = all(outputs[name].shape == output.shape for name, output in self.outputs.items())
                self._predictions[model] = by_position(call, outputs)[:, self.rows] if same_shapes else None
            except (ValueError, IndexError, KeyError):
                self._predictions[model] = None
            self._empty_rows[model] = sum(emptied)
        return self._predictions[model]

    def applies(self, model: Model) -> bool:
        return all(part.clause in self.clauses for part in model.parts)

    def has_effect(self, model: Model) -> bool:
        predicted = self.predict(model)
        if self._makes_empty_rows(model):
            return True
        # Mistake itself differs from the reference where there is NaN, which it lets spread.
        plain: Any = self.predict(Mistake) if "padding.nan" in self.clauses else self.expected
        return predicted is not None and not np.allclose(predicted, plain, rtol=1e-9, atol=0, equal_nan=True)

    def _makes_empty_rows(self, model: Model) -> bool:
        """Whether it leaves more queries without a visible key than the masks themselves do."""
        if self.predict(model) is None or not self._empty_rows[model]:
            return False
        return self.predict(Mistake) is not None and self._empty_rows[model] > self._empty_rows[Mistake]

    def _with_conventions(self, model: Model) -> Iterable[Model]:
        """A mistake may block whole rows; what those give is up to the target."""
        yield model
        if self._makes_empty_rows(model) and not issubclass(model, NanOnEmptyRow | UniformOnEmptyRow):
            for convention in (NanOnEmptyRow, scoped(NanOnEmptyRow, "the encoder"), UniformOnEmptyRow):
                yield combined(model, convention, True)

    def fits(self, model: Model) -> bool:
        """Whether the model reproduces the output within its own budget."""
        for attempt in self._with_conventions(model):
            predicted = self.predict(attempt)
            if predicted is None:
                return False
            gap = self._gap(predicted)
            limit = self.error / EXPLAINED if self.error < np.inf else _BESIDE_NAN
            if gap.max(initial=0) <= limit and self._within_budget(attempt, gap, predicted):
                return True
        return False

    def first_fit(self, models: list[Model]) -> Model | None:
        """Of these models, and of pairs of them, the first that fits and has no idle part."""
        for model in chain(models, _together(models)):
            if self.applies(model) and self.fits(model) and all(map(self.has_effect, model.parts)):
                return model
        return None

    def sole_fit(self, ids: Collection[str]) -> Model | None:
        """The one of these mistakes that fits, if just one does, and the output holds numbers to show it."""
        fits = first_of_each([m for m in self.catalogue if m.id in ids and self.has_effect(m) and self.fits(m)])
        return fits[0] if len(fits) == 1 and self.informative else None

    def _within_budget(self, model: Model, gap: Array, predicted: Array) -> bool:
        size = np.abs(np.nan_to_num(predicted, posinf=0, neginf=0)).max(-1, initial=0)
        if (gap <= FACTOR * ROUNDOFF["float32"] * size).all():  # No budget is lower, so this needs no further run.
            return True
        oracle = Oracle(self.call, model)
        error = np.zeros(oracle.size.shape)
        error[:, self.rows] = gap
        comparison = oracle.weigh(error)
        judged = comparison.judged[:, self.rows] | ~np.isfinite(predicted).all(-1)
        # An ill-conditioned model's budget would let anything fit, so it has to come close without that.
        return comparison.worst <= 1 and (judged.mean() > 0.5 or gap.max() <= self.error / _CLOSE < np.inf)

    @property
    def misread_into_empty_rows(self) -> bool:
        """Whether a known way of misreading mixed masks would leave a query with no visible key."""
        return "mask.mixed" in self.clauses and self._makes_empty_rows(FloatPaddingCastToBool)

    @property
    def informative(self) -> bool:
        """An output that is all NaN fits too many mistakes to name any."""
        return bool(np.isfinite(self.actual).all(-1).any())

    def agreement(self, model: Model, base: Model | None = None) -> float:
        """From -1 to 1: how far the model's change points the way of the target's error."""
        if (model, base) not in self._agreements:
            self._agreements[model, base] = self._agreement(model, base)
        return self._agreements[model, base]

    def departs(self, model: Model) -> bool:
        """Whether the model is off the output by a hundredth of its size, which is far past any float32 budget."""
        predicted = self.predict(model)
        return predicted is not None and bool((self._gap(predicted) > 0.01 * abs(self.actual).max(-1, initial=0)).any())

    def resembles(self, model: Model) -> bool:
        """Whether the model accounts for half the squared error or more, or for NaN."""
        return self.applies(model) and self.has_effect(model) and (self.error == np.inf or self.agreement(model) > 0.7)

    def _agreement(self, model: Model, base: Model | None) -> float:
        predicted, start = self.predict(model), self.expected if base is None else self.predict(base)
        if predicted is None or start is None:
            return -1.0
        with np.errstate(all="ignore"):
            change, error = (
                np.nan_to_num(x - start, nan=_FAR, posinf=_FAR, neginf=_FAR) for x in (predicted, self.actual)
            )
            return float(np.nan_to_num((change * error).sum() / np.linalg.norm(change) / np.linalg.norm(error)))

    @cached_property
    def clauses(self) -> set[str]:
        return {*cited_by(self.call), *["cache.steps"] * (self.call.action == "step")}

    @cached_property
    def catalogue(self) -> list[Model]:
        keys = max(self.call.sequence(site.keys).shape[1] for site in self.call.definition.sites)
        relevant = (m for m in MISTAKES.values() if m.clause in self.clauses and keys > m.keys and not m.symptom)
        possible = (m for m in relevant if not m.only_for or self.call.component in m.only_for)
        return [variant for mistake in possible for variant in variants(mistake)]


def search(observation: Observation, conventions_only: bool = False, thorough: bool = True) -> list[Model]:
    """The single mistakes that fit, made everywhere or in one part; failing that, the combinations."""
    models = [model for model in observation.catalogue if model.convention or not conventions_only]
    # A mistake with no effect as a whole has none in a part, either.
    effective = [model for model in models if observation.has_effect(model)]
    leads = [model for model in _best_of_each(observation, effective, None) if observation.agreement(model) > 0]
    scopes = scopes_in(observation.call.definition)
    promising = {
        model.id: observation.agreement(model) for model in leads[: _SCOPED_LEADS if observation.informative else None]
    }
    # A misread float mask changes so much everywhere that it is no lead to a fault in one part.
    close = [
        model
        for model in effective
        if model.clause == "mask.float" or observation.agreement(model) >= _NEARLY_BEST * promising.get(model.id, 2)
    ]
    narrowed = list(filter(observation.has_effect, (scoped(model, scope) for model in close for scope in scopes)))
    fits = list(filter(observation.fits, effective + narrowed))
    if fits or not thorough:
        # Further calls may show that a fitting mistake is made in one part only.
        whole = [model for model in effective if any(model.id == fit.id for fit in fits)]
        parts = [scoped(model, scope) for model in whole for scope in scopes]
        return list(dict.fromkeys([*fits, *filter(observation.fits, filter(observation.has_effect, parts))]))
    for lead in _best_of_each(observation, leads + narrowed, None)[:_LEADS]:
        if (
            observation.informative
            and observation.agreement(lead) > _LEAD_AGREEMENT
            and (fits := extend(observation, lead, effective))
        ):
            return fits
    return []


def extend(observation: Observation, base: Model, models: list[Model]) -> list[Model]:
    """The combinations that fit, by adding to `base` one mistake at a time, the most promising first."""
    while len(base.parts) < MOST_AT_ONCE:
        grown = [combined(base, model) for model in models if _can_join(base, model)]
        if fits := list(filter(observation.fits, grown)):
            return fits
        best = _best_of_each(observation, grown, base)
        if not best or observation.agreement(best[0], base) < _NEXT_AGREEMENT:
            break
        base = best[0]
    return []


def _together(models: list[Model]) -> Iterable[Model]:
    """Each pair of these single mistakes at once."""
    singles = [model for model in models if len(model.parts) == 1]
    return (combined(first, second) for first, second in combinations(singles, 2) if _can_join(first, second))


def _best_of_each(observation: Observation, models: list[Model], base: Model | None) -> list[Model]:
    """Each mistake's most promising form, best first."""
    return first_of_each(sorted(models, key=lambda model: -round(observation.agreement(model, base), 6)))


def first_of_each(models: list[Model]) -> list[Model]:
    first: dict[str, Model] = {}
    for model in models:
        first.setdefault(model.id, model)
    return list(first.values())


def _can_join(base: Model, model: Model) -> bool:
    """Two wrong scales would make a third one, under the wrong names."""
    scales = model.clause.endswith(".scale") and any(part.clause.endswith(".scale") for part in base.parts)
    return not scales and not issubclass(base, model.parts[0])
