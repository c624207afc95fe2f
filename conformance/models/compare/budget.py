"""How far a sound port may be from one of the original's values.

The noise of a row (the last axis) is the furthest that it moved in any rerun of the original: in float64, or with every
weight and input moved by one rounding. The budget is a multiple of that, so it comes from the original alone.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ....spec.dtypes import HALVES, ROUNDOFF, Array, is_float
from ...oracle.tolerance import FACTOR, HALF_FACTOR, JUDGEABLE

_BLOCKED = -1e9  # Scores at or below this all mean the same.
_SAMPLED = 4096


@dataclass(frozen=True)
class Precision:
    dtype: str  # The coarser of the two models'.
    length: int  # Of the longest sequence.
    margin: float = 1.0
    least_size: float = 0.0  # Smaller values are allowed the rounding of this size.

    @property
    def step(self) -> float:
        """The least share that moves every number to another one."""
        return 2 * ROUNDOFF[self.dtype]

    @property
    def factor(self) -> float:
        return self.margin * (HALF_FACTOR if self.dtype in HALVES else FACTOR)

    @property
    def drift(self) -> float:
        """Sums along a sequence, and angles that grow with the position, lose up to one rounding at each."""
        return self.length * min(ROUNDOFF[self.dtype], ROUNDOFF["float32"])


@dataclass
class Gap:
    """The error and the budget where their ratio is largest."""

    error: float
    budget: float
    spread: float = 0.0  # The root mean square of the error.
    rows: Array | None = None  # Those over budget; None if there are none, or if the shapes differ.

    @property
    def ratio(self) -> float:
        return self.error / self.budget

    @property
    def ok(self) -> bool:
        return self.error <= self.budget


MISSHAPEN = Gap(np.inf, 1.0, np.inf)


class Expected:
    def __init__(self, value: Array, precision: Precision) -> None:
        """Where the value is NaN, anything agrees with it."""
        self.value, self.precision = value, precision
        self.noise = np.zeros((*_rows(value).shape[:-1], 1))
        self.unjudged: Array | None = None  # True for the positions at which anything agrees.
        self._budget: Array | None = None
        self.step = precision.step if is_float(value) else 0.0

    @cached_property
    def size(self) -> float:
        """A typical magnitude, which a few huge or masked entries do not change."""
        sample = np.abs(_rows(self.value.ravel()[:: self.value.size // _SAMPLED | 1]))
        sample = sample[(sample > 0) & (sample < -_BLOCKED)]
        return float(np.median(sample)) if sample.size else 0.0

    def add_rerun(self, rerun: Array) -> None:
        if rerun.shape == self.value.shape:
            with np.errstate(all="ignore"):
                value = _rows(self.value)
                moved = np.abs(_rows(rerun) - value) - self.step * np.abs(value)  # Beyond its own rounding.
            self._budget = None
            self.noise = np.maximum(self.noise, moved.max(-1, keepdims=True, initial=0, where=np.isfinite(moved)))

    def with_noise_of(self, other: "Expected") -> None:
        self.noise, self.unjudged, self._budget = np.maximum(self.noise, other.noise), other.unjudged, None

    def row_budget(self) -> Array:
        if self._budget is None:
            self._budget = self._from_noise()
        return self._budget

    def _from_noise(self) -> Array:
        precision = self.precision
        # A row's own noise may be low by chance, so it gets at least the median's.
        noise = np.maximum(self.noise, np.median(self.noise) if self.noise.size else 0)
        floor = precision.drift * self.size + precision.factor * self.step * max(precision.least_size, self.size)
        return precision.factor * noise + (floor if self.step else 0) + np.finfo(np.float32).tiny

    @property
    def judgeable(self) -> bool:
        """Whether most of it is a number, and is not so ill-conditioned that a wrong port would fit the budget."""
        value = np.abs(_rows(self.value))
        sizes = value.max(-1, keepdims=True, initial=0, where=~np.isnan(value))
        sound = (self.row_budget() <= JUDGEABLE * np.maximum(sizes, max(self.size, 1e-30))) & ~np.isnan(value).all(
            -1, keepdims=True
        )
        return bool(self.value.size and sound.mean() >= 0.5)

    def gap(self, actual: Array) -> Gap:
        if actual.shape != self.value.shape:
            return MISSHAPEN
        if not actual.size:
            return Gap(0.0, 1.0)
        value, actual, budget = _rows(self.value), _rows(actual), self.row_budget()
        with np.errstate(all="ignore"):
            errors = np.abs(actual - value)
            if self.unjudged is not None:
                errors[self.unjudged] = 0
            worst = errors.max(-1, keepdims=True)
            if (worst <= budget).all():
                at = (worst / budget).argmax()
                return Gap(float(worst.flat[at]), float(budget.flat[at]))
            if not worst.max() < -_BLOCKED / 1e3:
                alike = (actual == value) | np.isnan(value) | ((actual <= _BLOCKED) & (value <= _BLOCKED))
                errors = np.where(alike, 0, np.where(np.isnan(errors), np.inf, errors))
            own = np.nan_to_num(np.abs(value), posinf=0) * (self.precision.factor * self.step)
            budgets = own + budget.astype(own.dtype)
            ratios = errors / budgets
            at = ratios.argmax()
            spread = float(np.sqrt(np.mean(np.square(np.minimum(errors, 1e15)))))
        return Gap(float(errors.flat[at]), float(budgets.flat[at]), spread, ratios.max(-1) > 1)


def _rows(array: Array) -> Array:
    """With at least one axis, in a type that can be subtracted."""
    array = np.atleast_1d(array)
    if array.dtype.kind == "c":
        return np.concatenate([array.real, array.imag], -1)
    return array if array.dtype in (np.float32, np.float64) else array.astype(np.float64)
