"""What an exported graph takes. The adapter and the reproductions both read this, so it needs only NumPy."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from ....spec.components import Component
from ....spec.dtypes import Arrays

# The sizes that a graph is exported with. Calls seldom have these, so a size that is baked in shows.
BATCH, QUERIES, KEYS = 11, 19, 23


class Input(NamedTuple):
    name: str
    dtype: str
    shape: tuple[int, ...]  # Of the example that it is exported with.
    dynamic: tuple[int, ...]  # The axes whose size may differ in a call.


class Signature(NamedTuple):
    """Calls on one config that have equal signatures can share a graph."""

    inputs: tuple[Input, ...]
    # Each argument, with the input that feeds it. torch tells self-attention by identity, so one may feed several.
    arguments: tuple[tuple[str, str], ...]


def signature_of(component: Component, given: Mapping[str, Any], arrays: Arrays) -> Signature:
    fed_by = {name: name for name in component.arguments if name in arrays}
    if not component.sides:
        fed_by |= {name: next(x for x in fed_by if arrays[x] is arrays[name]) for name in component.sequences}
    queries = component.sites[-1].queries
    self_attention = any(fed_by[name] == queries for name in component.sequences if name != queries)
    lengths = {name: QUERIES if name == queries or self_attention else KEYS for name in component.sequences}
    batch = (BATCH,) if arrays[queries].ndim == 3 else ()

    sizes = {name: (*batch, length)[:: 1 if given.get("batch_first") else -1] for name, length in lengths.items()}
    for site in component.sites:
        heads = (given.get(f"custom_{site.side}") or given).get("nhead", 8)
        per_head = site.mask in arrays and arrays[site.mask].ndim == 3
        rows = (heads * BATCH if batch else heads,) if per_head else ()
        sizes[site.mask] = (*rows, lengths[site.queries], lengths[site.keys])
        sizes[site.padding] = (*batch, lengths[site.keys])

    def described(name: str) -> Input:
        array, free = arrays[name], sizes[name]
        first = int(not batch and len(free) == 3)  # Without a batch, a 3-D mask's first axis counts the heads alone.
        return Input(name, array.dtype.name, free + array.shape[len(free) :], tuple(range(first, len(free))))

    return Signature(tuple(map(described, dict.fromkeys(fed_by.values()))), tuple(fed_by.items()))


def missing_hints(component: Component, given: Mapping[str, Any]) -> dict[str, bool]:
    """Without a hint, a stack looks at its mask's values to see whether it is causal, which no graph can do."""
    hints = (component.sites_of(side)[0].hint for side in component.stacks)
    return {hint: False for hint in hints if not given.get(hint)}
