"""What in a call's masks can decide whether it goes wrong. This runs on every call, so it makes few passes."""

from __future__ import annotations

from collections.abc import Collection, Iterator

import numpy as np

from ...spec.components import Component
from ...spec.dtypes import Array, Arrays

BLOCKING = -1e4  # As in the oracle's regions.
_SAMPLED = 1 << 16  # Of a float mask with more values than this, only some rows are asked what kind they hold.


def mask_traits(component: Component, masks: Arrays, causal: Collection[str]) -> Iterator[str]:
    """Phrases for the report. Two calls with the same phrases are taken to be alike. The shapes may be invalid."""
    blocked = {name: mask if mask.dtype == bool else mask <= BLOCKING for name, mask in masks.items()}
    for site in component.sites:
        mask, padding = blocked.get(site.mask), blocked.get(site.padding)
        if mask is not None:
            yield f"{site.mask} {_values(masks[site.mask])}{_pattern(mask, site.mask in causal)}"
        elif site.mask in causal:
            yield f"{site.mask} absent but declared causal"
        if padding is not None:
            yield f"{site.padding} {_values(masks[site.padding])}{_padding(padding)}"
        if _has_empty_row(mask, padding):
            yield f"a row of {site.queries} sees no key of {site.keys}"
    if component.whole and (source := blocked.get(component.sites[0].padding)) is not None:
        memory = blocked.get(component.sites[-1].padding)
        if memory is not None and memory.shape == source.shape and (source > memory).any():
            yield "padded source visible"


def _values(mask: Array) -> str:
    if mask.dtype.kind not in "fV":
        return mask.dtype.name
    if mask.size > _SAMPLED and mask.ndim > 1:
        mask = mask[..., :: -(-mask.size // _SAMPLED) | 1, :]
    others = mask[(mask != 0) & (mask != -np.inf)]
    if not others.size:
        return "float"
    highest = others.max()
    if not highest < np.inf:
        return "float with NaN or +inf"
    if highest == 1 == others.min():
        return "float, all 1" if others.size == mask.size else "float with 0 and 1"
    return "float with large negative values" if highest <= BLOCKING else "float with biases"


def _pattern(blocked: Array, hinted: bool) -> str:
    if blocked.ndim < 2:
        return ""
    words = ", 3-D" if blocked.ndim > 2 else ""
    if hinted:
        return words + (", causal" if (blocked != np.tri(*blocked.shape[-2:], dtype=bool)).all() else ", not causal")
    return words if blocked.any() else words + ", blocking nothing"


def _padding(blocked: Array) -> str:
    if not blocked.any():
        return ", blocking nothing"
    if blocked.all():
        return ", blocking everything"
    return ", not just at the end" if blocked.ndim and (blocked[..., :-1] > blocked[..., 1:]).any() else ""


def _has_empty_row(mask: Array | None, padding: Array | None) -> bool:
    if mask is None or padding is None:
        alone = padding if mask is None else mask
        return alone is not None and alone.ndim > 0 and bool(alone.all(-1).any())
    try:
        if not (mask[..., 0].any() or padding[..., 0].any()):  # Every query sees the first key, as is usual.
            return False
        padding = padding.reshape(-1, 1, 1, padding.shape[-1])
        mask = mask if mask.ndim == 2 else mask.reshape(len(padding), -1, *mask.shape[1:])
        return bool((mask | padding).all(-1).any())
    except (IndexError, ValueError):  # The shapes do not fit.
        return False
