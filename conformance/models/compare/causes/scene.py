"""What is known around a slip, and the record of an explanation."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np

from .....backends.models.records import ModuleInfo
from .....spec.dtypes import Array, Arrays
from ..budget import Gap
from ..locating.layouts import layouts

T = TypeVar("T")

TITLES = {
    "activation": "Another activation",
    "attention": "Attention is computed differently",
    "crash": "The port raises an error",
    "dropout": "Dropout keeps the share that it should drop",
    "factor": "A factor is missing or extra",
    "framework": "The framework computes this wrongly",
    "gradient": "A gradient differs",
    "heads": "Another number of heads",
    "layout": "Values are in the wrong order",
    "mask": "A mask is wrong",
    "norm": "Another normalisation",
    "norm-order": "Modules run in another order",
    "not-finite": "NaN or infinity",
    "pooling": "Another pooling",
    "random": "Randomness is left on in eval mode",
    "routing": "A step is skipped, or gets the wrong value",
    "setting": "A module has another setting",
    "shape": "Another shape",
    "shift": "A shift",
    "term": "A term of a sum is missing, extra or scaled",
    "weights": "A weight differs",
    "wrong-eps": "Another eps",
}


@dataclass(frozen=True)
class Finding:
    cause: str  # A key of TITLES, or UNKNOWN.
    text: str
    vague: bool = False  # A probe may say it better.
    setting: str | None = None  # The setting that it is about, in case the framework's default is to blame.


class Named(NamedTuple):
    label: str  # Such as "the output of `norm`".
    array: Array


@dataclass
class Scene:
    it: str  # Such as "the input of `head`".
    doer: str  # Such as "`pool`", or "the step before `head`".
    expected: Array
    actual: Array
    gap: Gap
    earlier: list[Named]  # The original's values before this one, the latest first.
    arguments: list[Arrays]  # Of the original's calls that are under way, the innermost first.
    maker_inputs: Arrays  # Of the original's module that gives this value, if one does,
    maker_weights: Callable[[], Arrays]  # and its weights.
    modules: list[tuple[ModuleInfo, ModuleInfo]]  # The original's and the port's around it, the innermost first.
    inside: bool  # The first of those gets the right input, and gives this value.
    transposed: bool  # The port's gets it with the first two axes swapped.
    framework: str  # The port's, as its makers write it.
    lacking: list[str]  # That module's weights for which the port has none.
    other_tables: list[str]  # The port's fixed tensors that differ from the original's.

    @cached_property
    def tolerance(self) -> float:
        """An explanation leaves little more than rounding, and far less than it explains."""
        error = self.misfit(self.actual, self.expected)
        size = self.misfit(self.actual, np.zeros_like(self.actual))
        return min(max(self.gap.budget, 1e-4 * min(error, size)), error / 3)

    def misfit(self, candidate: Array, target: Array) -> float:
        """Over most of the rows that differ: padded ones may differ for a reason of their own."""
        if candidate.shape != target.shape:
            return math.inf
        errors = np.abs(np.atleast_1d(candidate - target)).max(-1)
        errors = errors[self.gap.rows] if self.gap.rows is not None and self.gap.rows.any() else errors
        return float(np.quantile(np.nan_to_num(errors, nan=np.inf), 0.75, method="higher"))

    def fits(self, candidate: Array, target: Array | None = None) -> bool:
        return self.misfit(candidate, self.actual if target is None else target) <= self.tolerance

    def best(self, candidates: Iterable[tuple[T, Array]], target: Array) -> T | None:
        """The label of the first candidate that fits about as well as any."""
        misfits = [(self.misfit(candidate, target), label) for label, candidate in candidates]
        least = min((misfit for misfit, _ in misfits), default=math.inf)
        return next(label for misfit, label in misfits if misfit <= 1.5 * least) if least <= self.tolerance else None

    def like_it(self, count: int) -> list[Named]:
        """The latest earlier values that have its shape, or that do in another layout."""
        shape, alike = self.expected.shape, (named for named in self.earlier if named.array.size == self.expected.size)
        return [
            Named(label, way.to_original(array)) for label, array in alike for way in layouts(shape, array.shape)[:1]
        ][:count]


def number(value: float) -> str:
    return f"{value:.3g}".replace("e-0", "e-").replace("e+0", "e")


def eps_text(value: float) -> str:
    return np.format_float_scientific(value, 1, trim="-", exp_digits=1) if value else "0"
