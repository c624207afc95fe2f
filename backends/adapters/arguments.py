"""Calls that reach an adapter in another form than the spec's: the bare operator's, and in steps.

Workers import this. `given` holds the options that a case set.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import chain, repeat
from typing import Any

import numpy as np

from ...spec.components import Component, from_batch_major, from_heads, to_batch_major, to_heads
from ...spec.dtypes import Array, Arrays


class Operands:
    """A call of `sdpa` as attention operators take it: sequences are (N, H, L, D), and True keeps a key."""

    def __init__(self, given: Mapping[str, Any], inputs: Arrays) -> None:
        self.batch_first, self.batched = given.get("batch_first", False), inputs["query"].ndim == 3
        self.heads, key_heads = given["nhead"], given.get("kv_heads") or given["nhead"]
        self.inputs = {name: self.split(inputs[name], key_heads) for name in ("key", "value")}
        self.inputs = {"query": self.split(inputs["query"]), **self.inputs}
        if (mask := inputs.get("attn_mask")) is not None:
            self.inputs["attn_mask"] = other_polarity(mask)

    def split(self, sequence: Array, heads: int | None = None) -> Array:
        """An input, or the cotangent."""
        return np.ascontiguousarray(to_heads(to_batch_major(sequence, self.batch_first), heads or self.heads))

    def misshapen(self, returned: Arrays) -> str | None:
        """What is wrong with the shape of the output or of a gradient."""
        shapes = {name: array.shape for name, array in self.inputs.items()}
        shapes["output"] = (*shapes["query"][:3], shapes["value"][3])
        for name, array in returned.items():
            if array.shape != shapes.get(name, array.shape):
                return f"{name} has shape {array.shape}, not {shapes[name]}"
        return None

    def joined(self, returned: Arrays) -> Arrays:
        """The output or the gradients, in the spec's form."""
        return {
            name: from_batch_major(from_heads(array), self.batch_first, self.batched) if array.ndim == 4 else array
            for name, array in returned.items()
        }


def other_polarity(mask: Array) -> Array:
    return np.asarray(~mask) if mask.dtype == bool else mask


def position_axis(given: Mapping[str, Any], sequence: Array) -> int:
    return int(sequence.ndim == 3 and given.get("batch_first", False))


def in_steps(component: Component, given: Mapping[str, Any], inputs: Arrays) -> Iterator[Arrays]:
    """The inputs of each step of a causal pass.

    A step has its own positions of the sequence, the padding mask of all positions so far, the whole memory, and its
    own rows of the memory's mask. It has no causal mask: that is the target's job.
    """
    own, *others = component.sites
    axis, start = position_axis(given, inputs[own.queries]), 0
    sizes = given.get("chunks", (1,))
    for size in chain(sizes, repeat(sizes[-1])):
        if start >= inputs[own.queries].shape[axis]:
            return
        new = slice(start, start + size)
        names = (own.queries, *component.attended(own))
        cut = {id(inputs[name]): inputs[name][(slice(None),) * axis + (new,)].copy() for name in names}
        step = {name: array for name, array in inputs.items() if name != own.mask}
        step |= {name: cut[id(inputs[name])] for name in names}
        step |= {site.mask: inputs[site.mask][..., new, :].copy() for site in others if site.mask in inputs}
        if own.padding in inputs:
            step[own.padding] = inputs[own.padding][..., : new.stop].copy()
        yield step
        start = new.stop
