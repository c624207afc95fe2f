"""Matching two models' tensors. What is not certain is left unpaired, for the caller to refuse or to settle.

`weights` and `layers` give each tensor a path that is the same in every framework, and `pairing` pairs the paths.
Here each pair gets its layouts, and what is left over is accounted for if no output can depend on it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from ....spec.dtypes import Array, Arrays, is_float
from ...frameworks.framework import Framework
from ...frameworks.weight_conventions import Axes, Derived, all_conventions
from ..formats.contents import identity, release, same_bits
from ..links import Link
from .layers import describe, lost_biases
from .leftovers import Leftovers, account_for
from .linking import pair
from .pairing import Pair
from .weights import Weight, from_stored, plain, to_stored

__all__ = ["Matching", "Misfit", "Pair", "Weight", "match"]

EITHER_WAY = "it fits in two layouts"


class Misfit(NamedTuple):
    """Two weights that names pair, but that cannot be copied."""

    source: Weight
    destination: Weight
    reason: str


@dataclass
class Matching:
    pairs: list[Pair]
    misfits: list[Misfit]
    leftovers: Leftovers
    out_of_step: set[Weight]
    # Weights that are stored as parts, such as a direction and a gain. Pairs name the weight itself.
    source_derived: dict[str, Derived] = field(default_factory=dict)
    destination_derived: dict[str, Derived] = field(default_factory=dict)
    destination: Arrays = field(default_factory=dict)

    @property
    def unpaired_source(self) -> list[str]:
        return _names([*self.leftovers.offered, *(misfit.source for misfit in self.misfits)])

    @property
    def unpaired_destination(self) -> list[str]:
        return _names([*self.leftovers.wanted, *(misfit.destination for misfit in self.misfits)])

    def change_in(self, pair: Pair) -> str:
        """What copying this pair does to the source's tensor, in words; empty if nothing."""
        ours, theirs = pair
        old, new = self.source_derived.get(ours.name), self.destination_derived.get(theirs.name)
        if (old and old.form) != (new and new.form):
            return f"{old.form} applied" if old else "split into direction and gain"
        if ours.parts != theirs.parts:
            return "split" if ours.parts > theirs.parts else "packed"
        if ours.axes != theirs.axes:
            return "transposed" if ours.tensor.ndim == theirs.tensor.ndim and None not in ours.axes else "reshaped"
        return ""

    def to_destination(self, source: Mapping[str, Array]) -> Arrays:
        """The destination's tensors that are wholly settled: views of the source's, where that is possible."""
        arrays: Arrays = {}
        pairs, values = [], dict(source)
        for ours, theirs in self.pairs:
            old, new = self.source_derived.get(ours.name), self.destination_derived.get(theirs.name)
            if old and new and old.form == new.form:
                arrays |= {name: source[part] for name, part in zip(new.parts, old.parts, strict=True)}
                continue
            if old and old.name not in values:
                values[old.name] = old.value(source)
            pairs.append((ours, theirs))
        arrays |= _assembled(pairs, values, self.leftovers.constants)
        arrays |= {name: arrays[twin] for name, twin in self.leftovers.tied.items() if twin in arrays}
        for name, new in self.destination_derived.items():
            if name in arrays and new.split:
                parts = new.split(arrays.pop(name), *(self.destination[part] for part in new.parts))
                arrays |= zip(new.parts, parts, strict=True)
        return {name: arrays[name] for name in self.destination if name in arrays}

    def to_source(self, destination: Mapping[str, Array]) -> Arrays:
        """The other way, for weights or their gradients. Names that are not given are skipped."""
        zeros = {
            weight: np.zeros_like(weight.read(weight.tensor, weight.axes)) for weight in self.leftovers.unused_parts
        }
        return _assembled([(theirs, ours) for ours, theirs in self.pairs], destination, zeros)


def match(
    source: Arrays, ours: Framework, destination: Arrays, theirs: Framework, links: Sequence[Link] = ()
) -> Matching:
    """Each side's tensors are named as its framework names them. Tied names share their memory."""
    (offered, old), (wanted, new) = effective(source), effective(destination)
    home, other = all_conventions()[ours.name], all_conventions()[theirs.name]
    weights, layers = describe(offered, home)
    pairing = pair(weights, describe(wanted, other)[0], links)
    pairs, misfits = [], []
    for named in pairing.pairs:
        fitted = _why_not_derived(old.get(named.source.name), new.get(named.destination.name), source, destination)
        fitted = fitted or _laid_out(named, named in pairing.exact)
        if isinstance(fitted, str):
            misfits.append(Misfit(*named, fitted))
        else:
            pairs.append(fitted)
    for clash in _clashes(pairs):
        pairs.remove(Pair(clash.source, clash.destination))
        misfits.append(clash)
    leftovers = account_for(pairs, pairing, lost_biases(weights, layers), other)
    misfits = [misfit for misfit in misfits if not leftovers.keeps_table(misfit.source, misfit.destination)]
    return Matching(pairs, misfits, leftovers, pairing.out_of_step, old, new, destination)


def effective(tensors: Arrays) -> tuple[Arrays, dict[str, Derived]]:
    """With each derived weight in place of its parts. The first part stands in for it."""
    found = (derived for home in all_conventions().values() for derived in home.derived(tensors))
    derived = {weight.name: weight for weight in found if weight.name not in tensors}
    owners = {part: weight for weight in derived.values() for part in weight.parts}
    entries = ((owners[name].name, owners[name].parts[0]) if name in owners else (name, name) for name in tensors)
    return {name: tensors[stored] for name, stored in entries}, derived


def _names(weights: Iterable[Weight]) -> list[str]:
    return list(dict.fromkeys(weight.name for weight in weights))


def _why_not_derived(old: Derived | None, new: Derived | None, source: Arrays, destination: Arrays) -> str:
    if old and new and old.form == new.form:
        same = all(source[a].shape == destination[b].shape for a, b in zip(old.parts, new.parts, strict=True))
        return "" if same else f"the parts of their {old.form} differ in shape"
    if old and not old.compute:
        return f"the source has it under {old.form}, which only its code can apply; remove that, and save it again"
    if new and not new.split:
        return f"the destination has it under {new.form}, which cannot be undone; load the weights before adding that"
    return ""


def _laid_out(named: Pair, exact: bool) -> Pair | str:
    """The pair with the one layout under which it fits, or why there is none."""
    ours, theirs = named
    if is_float(ours.tensor) != is_float(theirs.tensor):
        return f"one is {ours.tensor.dtype.name} and the other {theirs.tensor.dtype.name}"

    def fitting(options: Iterable[tuple[Axes, Axes]]) -> dict[tuple[int, ...], tuple[Axes, Axes]]:
        """By the order in which the source's axes end up; those of length 1 do not count."""
        return {
            tuple(a.index(axis) for axis, n in zip(b, theirs.tensor.shape, strict=True) if n != 1 and axis in a): (a, b)
            for a, b in options
            if ours.read(ours.tensor, a).shape == theirs.read(theirs.tensor, b).shape
        }

    shared = [(axes, theirs.layouts[kind]) for kind, axes in ours.layouts.items() if kind in theirs.layouts]
    found = fitting(shared or product(ours.layouts.values(), theirs.layouts.values()))
    if not found and (exact or None in ours.layouts or None in theirs.layouts):
        found = fitting([(_squeezed(ours.tensor), _squeezed(theirs.tensor))])
    if len(found) > 1 and exact:  # A link without .T takes a matrix as it is stored, and a kernel as a convolution's.
        order = next(iter(found)) if ours.tensor.ndim > 2 else min(found)
        found = {order: found[order]}
    if not found:
        return f"their shapes are {ours.tensor.shape} and {theirs.tensor.shape}"
    if len(found) > 1:
        return EITHER_WAY
    ((a, b),) = found.values()
    return Pair(
        replace(ours, layouts=dict.fromkeys(ours.layouts, a)), replace(theirs, layouts=dict.fromkeys(theirs.layouts, b))
    )


def _squeezed(tensor: Array) -> Axes:
    """The layout in which axes of length 1 are extra."""
    numbers = iter(plain(tensor.ndim))
    return tuple(None if length == 1 else next(numbers) for length in tensor.shape)


def _clashes(pairs: list[Pair]) -> list[Misfit]:
    """Where the destination ties what differs in the source, loading would keep only one of the two."""
    first: dict[object, Pair] = {}
    clashes: list[Misfit] = []
    for ours, theirs in pairs:
        other, twin = first.setdefault((identity(theirs.tensor), theirs.part), Pair(ours, theirs))
        if twin is not theirs and not same_bits(
            ours.read(ours.tensor, ours.axes), other.read(other.tensor, other.axes)
        ):
            clashes.append(Misfit(ours, theirs, f"the destination ties it to {twin.name}, but {other.name} differs"))
    return clashes


def _assembled(
    pairs: Iterable[tuple[Weight, Weight]], given: Mapping[str, Array], constants: Mapping[Weight, Array]
) -> Arrays:
    """For each pair, the second weight's tensor from the first's, if all its parts are there."""
    parts: defaultdict[str, dict[int, tuple[Weight | None, Weight]]] = defaultdict(dict)
    for weight in constants:
        parts[weight.name][weight.part] = None, weight
    for old, new in pairs:
        if old.name in given:
            parts[new.name][new.part] = old, new
    arrays: Arrays = {}
    for name, found in parts.items():
        rows = [found[part] for part in sorted(found)]
        old, new = next((row for row in rows if row[0]), rows[0])
        if len(rows) < new.parts:
            continue
        if old and all(a and (a.name, a.part, a.parts) == (old.name, b.part, b.parts) for a, b in rows):
            whole = from_stored(given[old.name], old.axes)
        else:
            dtype = given[old.name].dtype if old else new.tensor.dtype
            pieces = [a.read(given[a.name], a.axes) if a else constants[b].astype(dtype) for a, b in rows]
            whole = np.concatenate(pieces) if len(pieces) > 1 else pieces[0]
            release(pieces[0])
        arrays[name] = to_stored(whole, new.axes)
    return arrays
