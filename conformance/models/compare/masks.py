"""Telling masks from data, and reading them in any convention."""

import re
from collections.abc import Iterator, Mapping

import numpy as np

from ....spec.dtypes import Array, is_float

_NAMED_AS_MASK = re.compile("mask|pad|keep|valid", re.IGNORECASE)
BLOCKING = -1e3  # A float mask blocks a key with this or less.


def is_named_as_mask(name: str) -> bool:
    return bool(_NAMED_AS_MASK.search(name))


def masks_among(arrays: Mapping[str, Array]) -> dict[str, Array]:
    """A first argument of zeros and ones is more likely token types than a mask."""
    return {
        name: array
        for at, (name, array) in enumerate(arrays.items())
        if array.dtype == bool or (at > 0 and ("mask" in name.lower() or _is_two_valued(array)))
    }


def _is_two_valued(array: Array) -> bool:
    if array.dtype.kind == "c" or not array.size or not (array.flat[0] in (0, 1) or array.flat[0] <= BLOCKING):
        return False
    return bool(((array == 0) | (array == 1)).all() or ((array == 0) | (array <= BLOCKING)).all())


def is_additive(mask: Array) -> bool:
    return is_float(mask) and not (mask.any() and ((mask == 0) | (mask == 1)).all())


def marked(mask: Array) -> Array:
    """True where it is true, 1, or blocks by addition. Only the last says for certain that the key is blocked."""
    return mask <= BLOCKING if is_additive(mask) else mask != 0


def additive(mask: Array) -> Array:
    """For a mask in which true blocks."""
    return mask if is_additive(mask) else np.where(mask, -np.inf, 0).astype(np.float32)


def written_like(model: Array, marks: Array) -> Array:
    if is_additive(model):
        return np.where(marks, model.min() if model.min() <= BLOCKING else -np.inf, 0).astype(model.dtype)
    return marks.astype(model.dtype)


def compact(mask: Array) -> Array:
    """Without the inner axes along which it only repeats itself: (N, 1, L, S) padding becomes (N, S)."""
    for axis in reversed(range(1, mask.ndim - 1)):
        first = mask.take(0, axis)
        if (mask == np.expand_dims(first, axis)).all():
            mask = first
    return mask


def paddings(arrays: Mapping[str, Array]) -> Iterator[Array]:
    """What may be the padding of a call, as (N, L) arrays that are true where a position is padded."""
    masks = masks_among(arrays)
    for mask in masks.values():
        marks = marked(compact(mask[..., -1, :] if mask.ndim == 4 else mask))
        if marks.ndim == 2 and marks.any() and not marks.all():
            # The longest sample is not padded, or at least some position is real in all samples.
            yield marks if (~marks).all(1).any() or not (marks.all(1).any() or marks.all(0).any()) else ~marks
    widths = {size for array in arrays.values() if array.ndim > 1 for size in array.shape[:2]}
    for array in (array for name, array in arrays.items() if name not in masks and array.dtype.kind in "iu"):
        if array.ndim == 1 and array.size:
            yield from (np.arange(width) >= array[:, None] for width in widths if array.min() < width >= array.max())
        elif array.ndim == 2:
            yield from (array == token for token in (0, 1) if (array[:, [0, -1]] == token).any())


def only_at_padding(rows: Array, arrays: Mapping[str, Array]) -> bool:
    forms = (form for padded in paddings(arrays) for form in (padded, padded.T))
    return any(form.shape == rows.shape and not (rows & ~form).any() for form in forms)
