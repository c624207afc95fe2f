"""Whether a call lies within a target's limits. The call may be invalid, so nothing is assumed of its shapes."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..spec.components import SIDES, Component, Site
from ..spec.config import ONLY_FOR
from ..spec.dtypes import Array, is_float
from .call import Call
from .limits import Limits

_OF_LAYERS = ("dim_feedforward", "activation", "activation_form", "layer_norm_eps", "norm_first")


def takes(component: Component, option: str) -> bool:
    depths = {f"num_{side}_layers": side in component.stacks for side in SIDES}
    if option in _OF_LAYERS:
        return bool(component.sides)
    return depths.get(option, component.name in ONLY_FOR.get(option, (component.name,)))


def unmet(call: Call, limits: Limits) -> dict[str, Any]:
    """The fixed options that have another value in this call."""
    fixed = limits.fixed.items()
    return {
        name: value for name, value in fixed if takes(call.definition, name) and getattr(call.config, name) != value
    }


def causal_site(component: Component) -> Site:
    """The attention that a causal target always masks."""
    return component.sites[1 if component.whole else 0]


def is_causal(mask: Array | None) -> bool:
    if mask is None or mask.ndim != 2 or mask.shape[0] != mask.shape[1]:
        return False
    future = ~np.tri(len(mask), dtype=bool)
    return np.array_equal(mask, future if mask.dtype == bool else np.where(future, -np.inf, 0))


def exceeded(call: Call, limits: Limits) -> str | None:
    """The limit that the call is outside of, if there is one."""
    if not limits:
        return None
    definition, masks = call.definition, call.masks
    causal = causal_site(definition).mask if limits.causal else ""
    free = [masks[site.mask] for site in definition.sites if site.mask in masks and site.mask != causal]
    outside = {
        "causal": lambda: not is_causal(masks.get(causal)),
        "self_attention": lambda: not definition.sides and not _all_equal(*call.sequences.values()),
        "batched": lambda: definition.with_features(call.inputs[definition.sequences[0]]).ndim == 2,
        "no_masks": lambda: bool(free),
        "no_padding": lambda: any(site.padding in masks for site in definition.sites),
        "no_head_masks": lambda: any(mask.ndim > 2 for mask in free),
        "bool_masks": lambda: any(mask.dtype != bool for mask in masks.values()),
        "float_masks": lambda: not all(map(is_float, masks.values())),
    }
    broken = [name for name, test in outside.items() if getattr(limits, name) and test()]
    return next(iter(broken + [f"{name}={value}" for name, value in unmet(call, limits).items()]), None)


def admits(call: Call, limits: Limits) -> bool:
    return exceeded(call, limits) is None


def _all_equal(first: Array, *others: Array) -> bool:
    return all(x is first or (x.shape == first.shape and x.tobytes() == first.tobytes()) for x in others)
