"""Weights without a counterpart that are harmless: each rule here is a reason why no output depends on the lack."""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from ....spec.dtypes import Array
from ...frameworks.weight_conventions import Conventions
from ..formats.contents import identity, same_bits
from .fixed_tables import agree, table_kind
from .pairing import Pair, Pairing, is_counter
from .weights import Path, Weight

_NEUTRAL = {"bias": 0, "weight": 1}  # A norm may lack its weight too.


@dataclass
class Leftovers:
    offered: list[Weight] = field(default_factory=list)  # What no rule accounts for.
    wanted: list[Weight] = field(default_factory=list)
    unused: dict[Weight, str] = field(default_factory=dict)  # Of the source, with the reason.
    constants: dict[Weight, Array] = field(default_factory=dict)  # Of the destination, with its value,
    filled: dict[Weight, str] = field(default_factory=dict)  # and in words.
    tied: dict[str, str] = field(default_factory=dict)  # Names in the destination, each with its paired twin.

    @property
    def unused_parts(self) -> list[Weight]:
        return [weight for weight in self.unused if weight.parts > 1]

    def fill(self, weight: Weight, value: Array, words: str) -> None:
        self.constants[weight], self.filled[weight] = value, words

    def keeps_table(self, source: Weight, destination: Weight) -> bool:
        """Settle two tables that differ only in length or type, if these are such."""
        kind = table_kind(source.tensor)
        if not kind or kind != table_kind(destination.tensor) or not agree(source.tensor, destination.tensor):
            return False
        self.unused[source] = f"{kind}, which the destination has as {destination.name}"
        self.fill(destination, destination.read(destination.tensor, destination.axes), f"its own, {kind}")
        return True


def account_for(pairs: list[Pair], pairing: Pairing, lost_biases: set[Path], conventions: Conventions) -> Leftovers:
    leftovers = Leftovers()
    tables = [[w for w in side if table_kind(w.tensor)] for side in (pairing.offered, pairing.wanted)]
    for source in tables[0]:
        for destination in tables[1]:
            leftovers.keeps_table(source, destination)
    # Two tables of one kind that disagree are probably the same table, computed wrongly on one side.
    kinds = [{table_kind(w.tensor) for w in side if w not in leftovers.unused | leftovers.filled} for side in tables]
    fixed = {w: kind for side in tables for w in side if (kind := table_kind(w.tensor)) not in kinds[0] & kinds[1]}
    _account_for_source(leftovers, pairs, [w for w in pairing.offered if w not in leftovers.unused], fixed)
    partners = {theirs.module: ours.module for ours, theirs in pairs if ours.module not in lost_biases}
    twins = {(identity(theirs.tensor), theirs.part): theirs.name for _, theirs in pairs}
    counters = {name for style in conventions.modules.values() for name in style.counters}
    for weight in (w for w in pairing.wanted if w not in leftovers.filled):
        own = weight.read(weight.tensor, weight.axes)
        if twin := twins.get((identity(weight.tensor), weight.part)):
            leftovers.tied[weight.name], leftovers.filled[weight] = twin, f"tied to {twin}"
        elif weight.role in counters and is_counter(weight):
            leftovers.fill(weight, np.zeros_like(own), "a counter, at zero")
        elif weight.module in partners and _is_optional(weight):
            words = f"{'ones' if _NEUTRAL[weight.role] else 'zeros'}, since the source has none"
            leftovers.fill(weight, np.full(own.shape, _NEUTRAL[weight.role], own.dtype), words)
        elif weight in fixed:
            leftovers.fill(weight, own, f"its own, {fixed[weight]}")
        else:
            leftovers.wanted.append(weight)
    return leftovers


def _account_for_source(
    leftovers: Leftovers, pairs: list[Pair], offered: list[Weight], fixed: dict[Weight, str | None]
) -> None:
    paired = {ours.module for ours, _ in pairs}
    twins: defaultdict[object, list[Weight]] = defaultdict(list)
    for ours, _ in pairs:
        twins[identity(ours.tensor), ours.part].append(ours)
    tables = [ours for ours, _ in pairs if "embedding" in ours.layouts]
    for weight in offered:
        same = twins.get((identity(weight.tensor), weight.part), [])
        if any(part.isdecimal() for part in weight.module):
            same = same if len(same) == 1 else []  # One layer used thrice is not one layer used twice.
        elif not same and weight.tensor.ndim == 2:  # Casting a state_dict, or safetensors, unties an embedding.
            same = [table for table in tables if same_bits(table.tensor, weight.tensor)]
        if same:
            leftovers.unused[weight] = f"tied to {same[0].name}"
        elif is_counter(weight):
            leftovers.unused[weight] = "a counter"
        elif weight.module in paired and _is_optional(weight) and _is_neutral(weight):
            leftovers.unused[weight] = f"all {'ones' if _NEUTRAL[weight.role] else 'zeros'}"
        elif weight in fixed:
            leftovers.unused[weight] = f"{fixed[weight]}, which the destination must compute"
        else:
            leftovers.offered.append(weight)


def _is_optional(weight: Weight) -> bool:
    standard = weight.layouts.keys() - {None}
    return bool(standard) if weight.role == "bias" else weight.role == "weight" and standard == {"batch_norm"}


def _is_neutral(weight: Weight) -> bool:
    return bool((weight.read(weight.tensor, weight.axes) == _NEUTRAL[weight.role]).all())
