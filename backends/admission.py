"""Whether a call lies within a target's limits. The call may be invalid, so nothing is assumed of its shapes."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..spec.config import CustomStack, takes
from ..spec.dtypes import Array, is_float
from ..spec.formulas import causal_mask
from .call import Call
from .limits import Limits


def unmet(call: Call, limits: Limits) -> dict[str, Any]:
    """The options that must change for the fixed ones to hold, in a custom stack too."""
    wanted = {name: value for name, value in limits.fixed.items() if takes(call.definition, name)}
    if not wanted.get("need_weights", call.config.need_weights):  # Then it does not matter how they would be averaged.
        wanted.pop("average_attn_weights", None)
    for name, stack in call.config:
        if isinstance(stack, CustomStack):
            own = {key: limits.fixed[key] for key in limits.fixed.keys() & CustomStack.model_fields}
            wanted.setdefault(name, stack.model_copy(update=own))
    return {name: value for name, value in wanted.items() if getattr(call.config, name) != value}


def is_causal(mask: Array | None) -> bool:
    if mask is None or mask.ndim != 2 or mask.shape[0] != mask.shape[1]:
        return False
    future = causal_mask(len(mask), len(mask))
    return np.array_equal(mask, future if mask.dtype == bool else np.where(future, -np.inf, 0))


def longest(call: Call) -> int:
    sequences = map(call.definition.with_features, call.sequences.values())
    return max((x.shape[x.ndim == 3 and call.config.batch_first] for x in sequences if x.ndim), default=0)


def exceeded(call: Call, limits: Limits) -> str | None:
    """The limit that the call is outside of, if there is one."""
    if not limits:
        return None
    definition, masks = call.definition, call.masks
    causal = definition.causal_site.mask if limits.causal else ""
    free = [masks[site.mask] for site in definition.sites if site.mask in masks and site.mask != causal]
    outside = {
        "causal": lambda: not is_causal(masks.get(causal)),
        "self_attention": lambda: not definition.sides and not _all_equal(*call.sequences.values()),
        "batched": lambda: definition.with_features(call.inputs[definition.sequences[0]]).ndim == 2,
        "max_length": lambda: longest(call) > (limits.max_length or 0),
        "no_masks": lambda: bool(free),
        "no_padding": lambda: any(site.padding in masks for site in definition.sites),
        "no_head_masks": lambda: any(mask.ndim > 2 for mask in free),
        "bool_masks": lambda: any(mask.dtype != bool for mask in masks.values()),
        "float_masks": lambda: not all(map(is_float, masks.values())),
    }
    broken = [name for name, test in outside.items() if getattr(limits, name) and test()]
    broken += [f"{name}={limits.fixed[name]}" if name in limits.fixed else name for name in unmet(call, limits)]
    return broken[0] if broken else None


def admits(call: Call, limits: Limits) -> bool:
    return exceeded(call, limits) is None


def _all_equal(first: Array, *others: Array) -> bool:
    return all(x is first or (x.shape == first.shape and x.tobytes() == first.tobytes()) for x in others)
