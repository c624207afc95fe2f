"""Pairing the weights that names do not settle, by the order in which each model uses them.

Matrices go first, each to the earliest one on the other side that it fits, whole or as a part of a packed one. Biases
and running statistics follow their module's weight. Norms and other vectors come last, the same way. All this is a
guess, which only a run can confirm; `Guess` holds the ways in which it may be varied.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, groupby, permutations, product

from .....backends.checkpoints.matching import Pair, Weight
from .....backends.checkpoints.matching.weights import PROJECTIONS
from .....backends.frameworks.weight_conventions import Axes
from .....backends.models.records import Anatomy

_FOLLOWERS = {
    "bias": r"bias|beta|shift|offset|^b(?=[_\d]|[a-z]?$)|_b$",
    "mean": r"(running_|moving_)?_?mean",
    "variance": r"(running_|moving_)?_?var(iance)?$",
}
_LEADER = r"weight|kernel|gamma|gain|scale|embedding_table|^[wga](?=[_\d]|[a-z]?$)|_[wg]$"
_MOST_PERMUTED = 4  # Q, K, V and the output projection.
_MOST_PACKED = 6


@dataclass(frozen=True)
class Guess:
    as_declared: bool = False  # Go by the order of declaration instead.
    orders: tuple[tuple[tuple[str, ...], tuple[int, ...]], ...] = ()  # For a row of like weights, another order.
    flipped: frozenset[str] = frozenset()  # Square matrices that are stored the other way round.


def pattern(weight: Weight) -> str:
    return re.sub(r"(?<![^.])\d+(?=\..*\.)", "#", weight.name)


def is_matrix(weight: Weight) -> bool:
    return weight.tensor.ndim - weight.tensor.shape.count(1) > 1


def role(weight: Weight) -> str:
    """ "bias", "mean", "variance", or "" for one that stands for itself."""
    return _read_name(weight.name, is_matrix(weight))[0]


def _family(weight: Weight) -> tuple[str, str]:
    """The same for w1 and b1, for in_proj_weight and in_proj_bias, and for all tensors of a norm."""
    return _read_name(weight.name, is_matrix(weight))[1:]


@lru_cache(maxsize=1 << 14)
def _read_name(name: str, matrix: bool) -> tuple[str, str, str]:
    """Its role, its module, and what its own name says beyond the role."""
    module, _, leaf = name.rpartition(".")
    found = next((role for role, words in _FOLLOWERS.items() if not matrix and re.search(words, leaf.lower())), "")
    return found, module, re.sub(_FOLLOWERS.get(found, _LEADER), "", leaf.lower(), count=1).strip("_")


class Side:
    """One model's unpaired weights, in order."""

    def __init__(self, weights: Sequence[Weight], anatomy: Anatomy, guess: Guess, other: Sequence[Weight]) -> None:
        self.anatomy, self.weights = anatomy, list(weights)
        self._named = {weight for weight in weights if is_projection(weight)}
        siblings = _siblings(weights)
        for labels in siblings.keys() & _siblings(other).keys():  # Named alike, under parents that are not.
            for row in siblings[labels]:
                self._put([self.weights.index(weight) for weight in row], sorted(row, key=_label))
                self._named.update(row)
        attentions: dict[tuple, list[int]] = {}
        for at, weight in enumerate(self.weights):
            if is_projection(weight):
                attentions.setdefault((weight.module[:-1], weight.role), []).append(at)
        for places in attentions.values():  # Whichever is computed first, Q is Q.
            self._put(
                places, sorted((self.weights[at] for at in places), key=lambda w: PROJECTIONS.index(w.module[-1]))
            )
        orders = dict(guess.orders)
        for key, row in list(self.rows_of_like()):
            if key in orders:
                self._put([self.weights.index(weight) for weight in row], [row[at] for at in orders[key]])

    def _put(self, places: list[int], weights: list[Weight]) -> None:
        for at, weight in zip(places, weights, strict=True):
            self.weights[at] = weight

    def rows_of_like(self) -> Iterator[tuple[tuple[str, ...], list[Weight]]]:
        """Weights of one shape that are used one after the other, and whose names do not say which is which."""
        leaders = (weight for weight in self.weights if not role(weight))
        for _, group in groupby(leaders, lambda weight: id(weight) if weight in self._named else weight.tensor.shape):
            row = list(group)
            for start in range(0, len(row) - 1, _MOST_PERMUTED):
                chunk = row[start : start + _MOST_PERMUTED]
                yield tuple(map(pattern, chunk)), chunk

    def is_users(self, weight: Weight) -> bool:
        """Its owner is no built-in module, so it may be stored in any layout."""
        info = self.anatomy.tensors.get(weight.name)
        return info is not None and not self.anatomy.modules[info.owner].built_in

    def forms(self, weight: Weight) -> list[Axes]:
        long = [at for at, size in enumerate(weight.tensor.shape) if size != 1]
        orders = [long, long[::-1]] if len(long) == 2 and self.is_users(weight) else [long]
        squeezed = [tuple(o.index(at) if at in o else None for at in range(weight.tensor.ndim)) for o in orders]
        info = self.anatomy.tensors.get(weight.name)
        looks_up = info is not None and "embed" in self.anatomy.modules[info.owner].kind.lower()
        standard = {kind: axes for kind, axes in weight.layouts.items() if kind is not None}
        declared = [axes for kind, axes in standard.items() if (kind == "embedding") == looks_up] or standard.values()
        return (
            list(dict.fromkeys([*declared, *(squeezed if self.is_users(weight) or len(long) < 2 else ())])) or squeezed
        )


def _label(weight: Weight) -> str:
    module, stem = _family(weight)
    return stem or module.rpartition(".")[2]


def _siblings(weights: Sequence[Weight]) -> dict[frozenset[str], list[list[Weight]]]:
    """Weights of one size in one parent, by their names there. A number alone is no name."""
    rows: dict[tuple, list[Weight]] = {}
    for weight in weights:
        if not (role(weight) or is_projection(weight) or _label(weight).isdecimal()):
            module, stem = _family(weight)
            rows.setdefault((module if stem else module.rpartition(".")[0], weight.tensor.size), []).append(weight)
    found: dict[frozenset[str], list[list[Weight]]] = {}
    for row in (row for row in rows.values() if len(row) > 1):
        found.setdefault(frozenset(map(_label, row)), []).append(row)
    return found


def is_projection(weight: Weight) -> bool:
    return bool(weight.module) and weight.module[-1] in PROJECTIONS


def other_orders(size: int) -> list[tuple[int, ...]]:
    return list(permutations(range(size)))[1:]


def _shape(weight: Weight, axes: Axes) -> tuple[int, ...]:
    return weight.read(weight.tensor, axes).shape


def laid(weight: Weight, axes: Axes) -> Weight:
    return replace(weight, layouts={None: axes})


def pair_by_order(ours: Side, theirs: Side) -> list[Pair]:
    """Takes what it pairs out of both sides."""
    pairs: list[Pair] = []
    for matrices in (True, False):
        for leader in [weight for weight in ours.weights if is_matrix(weight) == matrices and not role(weight)]:
            if leader in ours.weights and _has_a_counterpart(leader, ours, theirs, pairs):
                taken = _take(leader, ours, theirs)
                pairs += [*taken, *_followers(taken, ours, theirs)]
    for follower in list(ours.weights):
        if follower in ours.weights and _is_on_its_own(follower, ours, theirs):
            pairs += _take(follower, ours, theirs)
    return pairs


def _is_on_its_own(follower: Weight, ours: Side, theirs: Side) -> bool:
    """A built-in module's bias that is left over has no counterpart, unless the other side keeps biases loose."""
    return (
        ours.is_users(follower) or follower.parts > 1 or any(theirs.is_users(w) or w.parts > 1 for w in theirs.weights)
    )


def _has_a_counterpart(vector: Weight, ours: Side, theirs: Side, pairs: list[Pair]) -> bool:
    """Where one side has a norm fewer, the others must not move up: a norm then keeps to the same matrix's side."""
    if is_matrix(vector):
        return True
    rivals = [
        [w for w in side.weights if not role(w) and w.tensor.size == vector.tensor.size] for side in (ours, theirs)
    ]
    if len(rivals[0]) == len(rivals[1]) or not rivals[1]:
        return True

    def matrices_before(weight: Weight, side: int) -> int:
        names = list((ours, theirs)[side].anatomy.tensors)
        earlier = set(names[: names.index(weight.name)]) if weight.name in names else set()
        return sum(pair[side].name in earlier for pair in pairs if is_matrix(pair.source))

    here = matrices_before(vector, 0)
    if len(rivals[0]) > len(rivals[1]):
        return matrices_before(rivals[1][0], 1) <= here
    for extra in rivals[1][: len(rivals[1]) - len(rivals[0])]:
        if matrices_before(extra, 1) < here:
            theirs.weights.remove(extra)
    return True


def _take(weight: Weight, ours: Side, theirs: Side) -> list[Pair]:
    for other in (other for other in theirs.weights if role(other) == role(weight)):
        for axes, other_axes in product(ours.forms(weight), theirs.forms(other)):
            if _shape(weight, axes) == _shape(other, other_axes):
                ours.weights.remove(weight)
                theirs.weights.remove(other)
                return [Pair(laid(weight, axes), laid(other, other_axes))]
        if pieces := _unpack(weight, ours, other, theirs):
            return [Pair(*piece) for piece in pieces]
        if pieces := _unpack(other, theirs, weight, ours):
            return [Pair(*reversed(piece)) for piece in pieces]
    return []


def _unpack(packed: Weight, home: Side, first: Weight, side: Side) -> list[tuple[Weight, Weight]]:
    """If `packed` is `first` and those after it, joined by rows: the pieces of both."""

    def alike(weights: list[Weight]) -> int:
        return Counter(sorted(w.tensor.shape) == sorted(packed.tensor.shape) and w.parts == 1 for w in weights)[True]

    if packed.parts > 1 or alike(home.weights) <= alike(side.weights):
        return []
    for packed_axes, axes in product(home.forms(packed), side.forms(first)):
        whole = _shape(packed, packed_axes)
        later = side.weights[side.weights.index(first) :]
        row = [
            w for w in later if role(w) == role(first) and axes in side.forms(w) and _shape(w, axes)[1:] == whole[1:]
        ]
        sizes = [_shape(weight, axes)[0] for weight in row[:_MOST_PACKED] if whole]
        if row[:1] == [first] and whole[:1] in [(total,) for total in accumulate(sizes)][1:]:
            count = list(accumulate(sizes)).index(whole[0]) + 1
            rows = math.gcd(*sizes[:count])
            pieces = [
                piece for w, size in zip(row[:count], sizes, strict=False) for piece in _cut(w, axes, size // rows)
            ]
            home.weights.remove(packed)
            side.weights = [weight for weight in side.weights if weight not in row[:count]]
            return list(zip(_cut(packed, packed_axes, len(pieces)), pieces, strict=True))
    return []


def _cut(weight: Weight, axes: Axes, count: int) -> list[Weight]:
    return [
        replace(laid(weight, axes), part=weight.part * count + at, parts=weight.parts * count) for at in range(count)
    ]


def _followers(pairs: list[Pair], ours: Side, theirs: Side) -> list[Pair]:
    def follower(leader: Weight, side: Side, wanted: str) -> Weight | None:
        for weight in (weight for weight in side.weights if weight.module[:-1] == leader.module[:-1]):
            same = _family(weight) == _family(leader) or (is_projection(weight) and weight.module == leader.module)
            if same and role(weight) == wanted and (weight.parts == 1 or weight.module == leader.module):
                return weight
        return None

    found, used = [], []
    for pair, wanted in product(pairs, _FOLLOWERS):
        wholes = follower(pair.source, ours, wanted), follower(pair.destination, theirs, wanted)
        if wholes[0] and wholes[1]:
            pieces = [
                replace(laid(whole, side.forms(whole)[-1]), part=leader.part, parts=leader.parts)
                if whole.parts == 1 and whole.tensor.size > 1
                else laid(whole, side.forms(whole)[-1])
                for whole, leader, side in zip((wholes[0], wholes[1]), pair, (ours, theirs), strict=True)
            ]
            if _shape(pieces[0], pieces[0].axes) == _shape(pieces[1], pieces[1].axes):
                found.append(Pair(*pieces))
                used += wholes
    for side in (ours, theirs):
        side.weights = [weight for weight in side.weights if weight not in used]
    return found
