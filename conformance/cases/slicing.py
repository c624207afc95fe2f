"""Cutting a valid call down: fewer samples, positions or features."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from ...backends.call import Call
from ...spec.dtypes import Array, Arrays


def mapped(arrays: Arrays, function: Callable[[Array], Array]) -> Arrays:
    """Arguments that were one array stay one array."""
    results = {id(array): function(array) for array in arrays.values()}
    return {name: results[id(array)] for name, array in arrays.items()}


def _taken(mask: Array, keep: Sequence[int], axis: int, size: int) -> Array:
    """An axis that the mask broadcasts over stays as it is."""
    return mask.take(keep, axis) if mask.ndim >= -axis and mask.shape[axis] == size else mask


def with_samples(call: Call, samples: Sequence[int]) -> Call:
    """For batched calls."""
    axis, keep = 0 if call.config.batch_first else 1, list(samples)
    inputs = mapped(call.sequences, lambda x: x.take(keep, axis))
    for name, mask in call.masks.items():
        if call.definition.bare:
            inputs[name] = _taken(mask, keep, -4, call.batch)
        elif mask.ndim == 3:
            inputs[name] = mask.reshape(call.batch, -1, *mask.shape[1:])[keep].reshape(-1, *mask.shape[1:])
        elif "padding" in name:
            inputs[name] = mask[keep]
    return call.fed(**inputs)


def with_positions(call: Call, sequence: str, positions: Sequence[int]) -> Call:
    """Keeps those positions of a sequence, and of any other that must be as long."""
    keep = list(positions)
    cut = {name: x for name, x in call.sequences.items() if x is call.inputs[sequence]}
    if cut.keys() & {"key", "value"}:
        cut |= {name: call.inputs[name] for name in ("key", "value")}
    inputs = call.masks | mapped(cut, lambda x: x.take(keep, int(call.batched and call.config.batch_first)))
    for site in call.definition.sites:
        for name, axis, along in (
            (site.mask, -2, site.queries),
            (site.mask, -1, site.keys),
            (site.padding, -1, site.keys),
        ):
            if name in inputs and along in cut:
                inputs[name] = _taken(inputs[name], keep, axis, call.sequence(along).shape[1])
    return call.fed(**inputs)


def with_width(call: Call, width: int, heads: int) -> Call:
    """Features are cut off or repeated. The weights no longer fit, and must be drawn anew."""
    old, config = call.config, call.config.but(d_model=width, nhead=heads)
    if call.definition.bare:  # Groups and the values' heads keep their sizes, as far as those still divide.
        if old.kv_heads:
            config = config.but(kv_heads=heads // math.gcd(heads, old.nhead // old.kv_heads))
        if old.vdim:
            config = config.but(vdim=old.vdim // old.key_heads * config.key_heads)
    inputs, resized = {}, {}
    for name in call.definition.differentiable:
        x, features = call.inputs[name], config.features(name)
        inputs[name] = resized.setdefault((id(x), features), x.take(np.arange(features), -1, mode="wrap"))
    for name, mask in call.masks.items() if heads != old.nhead else ():
        if call.definition.bare:
            inputs[name] = _taken(mask, [head % old.nhead for head in range(heads)], -3, old.nhead)
        elif mask.ndim == 3:
            by_head = mask.reshape(call.batch, -1, *mask.shape[1:]).take(np.arange(heads), 1, mode="wrap")
            inputs[name] = by_head.reshape(-1, *mask.shape[1:])
    return call.but(config=config).fed(**inputs)
