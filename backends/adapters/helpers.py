"""For adapters of implementations that take masks in another form than the spec's."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...spec.dtypes import Array


def additive_mask(mask: Array, dtype: Any = np.float32) -> Array:
    """A mask as numbers to add to the scores: True, which blocks a key, becomes -inf. A float mask stays as it is."""
    return np.where(mask, -np.inf, 0).astype(dtype) if mask.dtype == bool else mask


def merged_mask(mask: Array | None, padding: Array | None, nhead: int, true_keeps: bool = False) -> Array | None:
    """An attention mask and a padding mask, either of which may be None, as one that broadcasts to (N, H, L, S).

    It is bool if all that were given are, and otherwise additive. With `true_keeps`, True marks the visible keys.
    """
    parts = []
    if mask is not None:
        parts.append(mask[None, None] if mask.ndim == 2 else mask.reshape(len(mask) // nhead, nhead, *mask.shape[1:]))
    if padding is not None:
        parts.append(np.atleast_2d(padding)[:, None, None, :])
    if not parts:
        return None
    if floats := [part.dtype for part in parts if part.dtype != bool]:
        first, *other = (additive_mask(part, floats[0]) for part in parts)
        with np.errstate(over="ignore"):
            return first + other[0] if other else first
    blocked = parts[0] | parts[-1]
    return ~blocked if true_keeps else blocked
