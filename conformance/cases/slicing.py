"""Cutting a valid call down: fewer samples, positions or features."""

from collections.abc import Callable, Sequence

import numpy as np

from ...backends.call import Call
from ...spec.dtypes import Array, Arrays


def mapped(arrays: Arrays, function: Callable[[Array], Array]) -> Arrays:
    """Arguments that were one array stay one array."""
    results = {id(array): function(array) for array in arrays.values()}
    return {name: results[id(array)] for name, array in arrays.items()}


def with_samples(call: Call, samples: Sequence[int]) -> Call:
    """For batched calls."""
    axis, keep = 0 if call.config.batch_first else 1, list(samples)
    inputs = mapped(call.sequences, lambda x: x.take(keep, axis))
    for name, mask in call.masks.items():
        if mask.ndim == 3:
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
                inputs[name] = inputs[name].take(keep, axis)
    return call.fed(**inputs)


def with_width(call: Call, width: int, heads: int) -> Call:
    """Features are cut off or repeated. The weights no longer fit, and must be drawn anew."""
    features = np.arange(width) % call.config.d_model
    inputs = {} if call.definition.takes_tokens else mapped(call.sequences, lambda x: x.take(features, -1))
    for name, mask in call.masks.items() if heads != call.config.nhead else ():
        if mask.ndim == 3:
            inputs[name] = mask.reshape(call.batch, -1, *mask.shape[1:])[:, :heads].reshape(-1, *mask.shape[1:])
    return call.fed(**inputs).configured(d_model=width, nhead=heads)
