"""What in a call can decide whether it goes wrong, as phrases for the report.

Two calls with the same phrases are taken to be alike. This runs on every call, valid or not, so it makes few passes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from ...spec.components import Component
from ...spec.dtypes import Array, Arrays
from ...spec.formulas import BLOCKING, causal_mask
from .structure import OutsideSpec

_SAMPLED = 1 << 16  # Of a float mask with more values than this, only some rows are asked what kind they hold.


def traits(component: Component, arguments: Mapping[str, Any], to_numpy: Callable[[Any], Array]) -> Iterator[str]:
    sequences: list[Any] = [arguments.get(name) for name in component.sequences]
    if not all(hasattr(x, "shape") for x in sequences):
        raise OutsideSpec(f"it was not given tensors for {' and '.join(component.sequences)}")
    if (dtype := str(sequences[0].dtype).rpartition(".")[2].lower()) != "float32":
        yield dtype
    if any(1 in x.shape[:-1] for x in sequences):
        yield "one sample or position"
    if len(sequences[0].shape) == 2:
        yield "unbatched"
    if not component.sides and sequences[0] is not sequences[1]:
        yield "separate keys"
    yield from (f"{name}=False" for name in component.call_options if not arguments.get(name, True))
    hinted = {site.mask for site in component.sites if arguments.get(site.hint)}
    yield from _of_masks(
        component, {name: to_numpy(arguments[name]) for name in component.masks if name in arguments}, hinted
    )


def _of_masks(component: Component, masks: Arrays, hinted: set[str]) -> Iterator[str]:
    blocked = {name: _blocked(mask) for name, mask in masks.items()}
    for site in component.sites:
        mask, padding = blocked.get(site.mask), blocked.get(site.padding)
        if mask is not None:
            values = _values(masks[site.mask])
            yield f"{site.mask} {values}{_pattern(mask, values, site.mask in hinted)}"
        elif site.mask in hinted:
            yield f"{site.mask} absent but declared causal"
        if padding is not None:
            yield f"{site.padding} {_values(masks[site.padding])}{_padding(padding)}"
        if _has_empty_row(mask, padding):
            yield f"a row of {site.queries} sees no key of {site.keys}"
    if component.whole and (source := blocked.get(component.sites[0].padding)) is not None:
        memory = blocked.get(component.sites[-1].padding)
        if memory is not None and memory.shape == source.shape and np.count_nonzero(source > memory):
            yield "padded source visible"


def _blocked(mask: Array) -> Array:
    return mask.astype(bool, copy=False) if mask.dtype.kind in "biu" else mask <= BLOCKING


def _values(mask: Array) -> str:
    if mask.dtype.kind not in "fV":
        return "bool" if mask.dtype == bool else mask.dtype.name  # NumPy works a name out anew each time.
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


def _pattern(blocked: Array, values: str, hinted: bool) -> str:
    if blocked.ndim < 2:
        return ""
    words = ", 3-D" if blocked.ndim > 2 else ""
    if hinted:
        return words + (
            ", hinted" if (blocked == causal_mask(blocked.shape[-2], blocked.shape[-1])).all() else ", falsely hinted"
        )
    if not np.count_nonzero(blocked):
        return words + (", blocking no key" if values in ("bool", "float") else "")
    return words + (", blocking the first key" if blocked[..., 0, 0].all() else "")  # As an inverted causal mask does.


def _padding(blocked: Array) -> str:
    if (count := np.count_nonzero(blocked)) in (0, blocked.size):
        return ", blocking every key" if count else ", blocking no key"
    return ", padded before the end" if blocked.ndim and np.count_nonzero(blocked[..., :-1] > blocked[..., 1:]) else ""


def _has_empty_row(mask: Array | None, padding: Array | None) -> bool:
    given = [blocked for blocked in (mask, padding) if blocked is not None]
    try:
        if not any(np.count_nonzero(blocked[..., 0]) for blocked in given):  # As is usual, all see the first key.
            return False
        if mask is None or padding is None:
            return bool(given[0].all(-1).any())
        padding = padding.reshape(-1, 1, 1, padding.shape[-1])
        mask = mask if mask.ndim == 2 else mask.reshape(len(padding), -1, *mask.shape[1:])
        return bool((mask | padding).all(-1).any())
    except (IndexError, ValueError):  # The shapes do not fit.
        return False
