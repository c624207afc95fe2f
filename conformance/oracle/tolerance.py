"""The expected outputs of a call, and the budget of each position, from the reference alone."""

import itertools
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from ...backends.adapters.reference import run_at
from ...backends.call import Call
from ...spec.components import from_batch_major, to_batch_major
from ...spec.dtypes import HALVES, ROUNDOFF, Array, Arrays
from ...spec.reference import Reference
from ..cases.drawing import stream
from .regions import REAL, regions
from .summation import has_long_sums, in_order, longest_sum

FACTOR = 16  # Room for the roundings inside each step, which moving the inputs and weights does not show.
HALF_FACTOR = 4  # The rerun at a half type already rounds each step.
SUM_FACTOR = 6  # The error of long sums is measured, and at least one standard deviation; this leaves room for luck.
PERTURBED_RUNS = 7
EXP_ROUNDINGS = 4  # Returned attention weights show a vectorised exp's own error, with nothing to average it.
JUDGEABLE = 0.1  # A position whose budget is more than this share of its size is not judged.
WELL_CONDITIONED = 1e-3
# Times the first budget. Further runs raise a budget by a few times, and a sum of n terms by less than n times.
BEYOND_DOUBT = 1000
BEYOND_FLOAT32 = 2.0**-20  # The share of the float32 budget that a float64 model should stay within.

_NUDGES = 65521  # A prime, so that the pattern lines up with no matrix's rows.


@cache
def _factors(roundoff: float) -> Array:
    return 1 + roundoff * np.where(stream(0, "nudges").random(2 * _NUDGES) < 0.5, -1.0, 1.0)


@cache
def nudged(model: type[Reference]) -> type:
    class Nudged(model):
        """Every input and weight is moved up or down by one rounding as it is read."""

        def start(self, roundoff: float, run: int) -> Reference:
            self.factors, self.offsets = _factors(roundoff), itertools.count(9001 * run, 1009 + 210 * run)
            return self

        def read(self, array: Array) -> Array:
            if array.dtype.kind == "i":
                return array
            offset = next(self.offsets) % _NUDGES
            if array.size <= _NUDGES:
                return array * self.factors[offset : offset + array.size].reshape(array.shape)
            moved = np.resize(self.factors[offset : offset + _NUDGES], array.shape)
            moved *= array
            return moved

    return Nudged


@np.errstate(invalid="ignore")  # Uninitialised memory may hold signalling NaN.
def by_position(call: Call, outputs: Arrays) -> Array:
    """The outputs as float64 rows, (outputs, N, L, features); shorter ones are filled up with zeros."""
    output = to_batch_major(outputs["output"], call.config.batch_first).astype(np.float64, copy=False)
    if "weights" not in outputs:
        return output[None]
    weights = outputs["weights"] if call.batched else outputs["weights"][None]
    if weights.ndim == 4:
        batch, heads, queries, keys = weights.shape
        weights = weights.swapaxes(1, 2).reshape(batch, queries, heads * keys)
    rows = np.zeros((2, *output.shape[:2], max(output.shape[2], weights.shape[2])))
    rows[0, ..., : output.shape[2]], rows[1, ..., : weights.shape[2]] = output, weights
    return rows


def distance(first: Array, second: Array) -> Array:
    """The largest difference in each row. NaN equals nothing."""
    with np.errstate(invalid="ignore"):
        gap = np.abs(first - second).max(-1, initial=0)
    return np.where(gap == gap, gap, np.inf)


@dataclass
class Comparison:
    """Each array is (outputs, N, L)."""

    error: Array
    budget: Array
    judged: Array

    @cached_property
    def ratio(self) -> Array:
        with np.errstate(all="ignore"):
            return np.where(self.judged, self.error / self.budget, 0)

    @property
    def worst(self) -> float:
        return float(self.ratio.max(initial=0))


class Oracle:
    """Noise is the largest error, per position, of one rerun at the call's dtype and of several nudged runs.

    Where sums are long, the budget also covers adding them in order (see summation.py).

    More runs can only raise a budget, so an output within the budget of the first two needs no more of them.
    """

    def __init__(self, call: Call, model: type[Reference] = Reference) -> None:
        self.call, self.model = call, model
        self.outputs = model(call.config, call.weights)(call.component, call.inputs)
        self.rows = by_position(call, self.outputs)
        self.size = np.abs(self.rows).max(-1, initial=0)
        self._dtype = call.dtype if call.dtype in HALVES else "float32"
        self._factor = HALF_FACTOR if call.dtype in HALVES else FACTOR

    @cached_property
    def regions(self) -> Array:
        return regions(self.call)

    @cached_property
    def real(self) -> Array:
        return self.regions == REAL

    def _nudged_noise(self, run: int) -> Array:
        call = self.call
        model = nudged(self.model)(call.config, call.weights).start(ROUNDOFF[self._dtype], run)
        return self._departure(model)

    def _departure(self, model: Reference) -> Array:
        return distance(by_position(self.call, model(self.call.component, self.call.inputs)), self.rows)

    @cached_property
    def first_budget(self) -> Array:
        call = self.call
        rerun = run_at(self._dtype, self.model, call.component, call.config, call.weights, call.inputs)
        noise = np.maximum(distance(by_position(call, rerun), self.rows), self._nudged_noise(0))
        floor = np.maximum(ROUNDOFF[self._dtype] * self.size, np.finfo(np.float32).tiny)
        if self._dtype == "float32":
            floor[1:] *= EXP_ROUNDINGS
        return self._factor * np.maximum(noise, floor)

    @cached_property
    def budget(self) -> Array:
        noise = np.max([self._nudged_noise(run) for run in range(1, PERTURBED_RUNS)], axis=0)
        own = np.maximum(self.first_budget, self._factor * noise)
        for direction in (1, -1) if has_long_sums(self.call) else ():
            model = in_order(self.model)(self.call.config, self.call.weights).start(direction)
            own = np.maximum(own, SUM_FACTOR * self._departure(model))
        # A position's own estimate may be low by chance, so it gets at least the median of its sample's real ones.
        ranked = np.sort(np.where(self.real, own, np.inf))
        middle = np.maximum(self.real.sum(-1) - 1, 0) // 2
        median = np.take_along_axis(ranked, middle[None, :, None], -1) if ranked.size else ranked
        return np.where(self.real & self.within(median, WELL_CONDITIONED), np.maximum(own, median), own)

    def within(self, budget: Array, share: float) -> Array:
        """Whether each budget is at most this share of its position's size. An exact row of zeros is."""
        return np.isfinite(budget) & (budget <= np.maximum(share * self.size, 1e-30))

    @cached_property
    def _first_is_sound(self) -> Array:
        return self.within(self.first_budget, WELL_CONDITIONED)

    def spread(self, rows: Array, name: str) -> Array:
        """An (N, L) array, shaped to broadcast against one of the outputs."""
        call = self.call
        if name == "output":
            return from_batch_major(rows[..., None], call.config.batch_first, call.batched)
        rows = rows[..., None] if call.config.average_attn_weights else rows[:, None, :, None]
        return rows if call.batched else rows[0]

    def compare(self, outputs: Arrays) -> Comparison:
        """The outputs must have the expected names and shapes."""
        return self.weigh(distance(by_position(self.call, outputs), self.rows))

    def weigh(self, error: Array) -> Comparison:
        settled = error <= self.first_budget
        if not settled.all():
            settled |= error > max(BEYOND_DOUBT, longest_sum(self.call)) * self.first_budget
        if (self._first_is_sound & settled).all():
            return Comparison(error, self.first_budget, self._first_is_sound)
        return Comparison(error, self.budget, self.within(self.budget, JUDGEABLE))
