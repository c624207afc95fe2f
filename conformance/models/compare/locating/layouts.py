"""The ways in which two arrays can hold the same values: axes reordered, merged, split, or repeated."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate, combinations, permutations
from operator import mul
from typing import NamedTuple

import numpy as np

from .....spec.dtypes import Array

Shape = tuple[int, ...]
_MOST_AXES = 5


class Layout(NamedTuple):
    to_original: Callable[[Array], Array]
    to_port: Callable[[Array], Array]

    def reversed(self) -> "Layout":
        return Layout(self.to_port, self.to_original)


AS_IT_IS = Layout(lambda array: array, lambda array: array)


@lru_cache(maxsize=256)
def layouts(original: Shape, port: Shape) -> list[Layout]:
    """The plainest comes first. A reshape that mixes axes, as (N, L) into (L, N), is a slip and no layout."""
    if math.prod(original) != math.prod(port):
        found = _repeats(original, port), (layout.reversed() for layout in _repeats(port, original))
        return [*found[0], *found[1]]
    if len(_squeezed(original)) >= len(_squeezed(port)):
        return list(_reorderings(original, port))
    return [layout.reversed() for layout in _reorderings(port, original)]


def _squeezed(shape: Shape) -> Shape:
    return tuple(size for size in shape if size != 1)


def _reorderings(fine: Shape, coarse: Shape) -> Iterator[Layout]:
    axes, borders = _squeezed(fine), set(accumulate(_squeezed(coarse), mul))
    for order in permutations(range(len(axes))) if len(axes) <= _MOST_AXES else [tuple(range(len(axes)))]:
        moved = tuple(axes[axis] for axis in order)
        if borders <= set(accumulate(moved, mul)):
            yield Layout(
                lambda array, moved=moved, order=order: array.reshape(moved).transpose(np.argsort(order)).reshape(fine),
                lambda array, order=order: array.reshape(axes).transpose(order).reshape(coarse),
            )


def _repeats(large: Shape, small: Shape) -> Iterator[Layout]:
    """Such as positions that one model looks up once, and the other for each sample."""
    sizes = _squeezed(small)
    for kept in reversed(list(combinations(range(len(large)), len(sizes)))) if sizes and 0 not in large else ():
        if tuple(large[axis] for axis in kept) == sizes:
            spread = tuple(size if axis in kept else 1 for axis, size in enumerate(large))
            first = tuple(slice(None) if axis in kept else 0 for axis in range(len(large)))
            yield Layout(
                lambda array, spread=spread: np.broadcast_to(array.reshape(spread), large),
                lambda array, first=first: array[first].reshape(small),
            )


def likeness(first: Array, second: Array) -> float:
    """The size of their correlation, from a sample."""
    stride = first.size // 4096 | 1
    with np.errstate(all="ignore"):
        a, b = (
            np.nan_to_num(array.ravel()[::stride].real.astype(float), posinf=0, neginf=0) for array in (first, second)
        )
        a, b = a - a.mean(), b - b.mean()
        return float(np.nan_to_num(abs(a @ b) / np.sqrt((a @ a) * (b @ b))))
