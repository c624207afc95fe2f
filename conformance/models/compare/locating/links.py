"""Which point of the port should hold the values of which point of the original.

The weights decide. Two innermost modules that use just the same weights must, in nearly any port, get and give the same
values: their link is *firm*. Other links are only likely, as ports draw their borders differently: those between
modules with the same weights below them, between a packed projection and its parts, and between modules without weights
that run in the same gap between two firm ones. A likely link never raises a slip; it only places one more exactly.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from .....backends.models.records import ROOT, Anatomy, ModuleCall, Point

_IDLE = re.compile("drop|identity")  # Such a module stands for no other.
_SIDES: tuple[Literal["input"], Literal["output"]] = ("input", "output")


@dataclass(frozen=True)
class Share:
    """A weight that the two models have in common, by the names of the tensors that hold it."""

    original: str
    port: str
    matrix: bool
    packed: bool  # On one side or both, it is only a part of its tensor.
    original_part: int | None


@dataclass(frozen=True)
class Link:
    port: Point
    originals: tuple[Point, ...]  # Several where one packed projection stands for separate ones.
    firm: bool = False
    innermost: bool = False  # One of the two has no module with weights inside it.
    whole: bool = True  # Both use the same weights, and none that the other lacks.
    argument: int | None = None  # For a part of a packed projection, which of the packed module's inputs it gets.

    @property
    def pattern(self) -> tuple[str, str]:
        """The same for this point in each layer of a stack."""
        return without_numbers(self.port.module), self.port.side


def without_numbers(name: str) -> str:
    return re.sub(r"(?<=\.)\d+(?=\.)|^\d+(?=\.)|(?<=\.)\d+$", "#", name)


def user_of(anatomy: Anatomy, tensor: str, called: set[str] | dict[str, int]) -> str:
    """The module whose call reads a tensor: its owner, or if that is never called, the nearest one above that is."""
    module = anatomy.tensors[tensor].owner
    while module not in called and module != ROOT:
        module = module.rpartition(".")[0]
    return module


class _Tree:
    """One model's calls, with the shares of weights that each reads itself and that are read anywhere below it."""

    def __init__(self, anatomy: Anatomy, calls: list[ModuleCall], tensors: Sequence[str], lone: Sequence[str]) -> None:
        self.anatomy, self.calls = anatomy, calls
        called, direct = {call.module for call in calls}, defaultdict(list)
        places = {name: at for at, name in enumerate(anatomy.tensors)}
        for share in sorted(range(len(tensors)), key=lambda share: places[tensors[share]]):
            direct[user_of(anatomy, tensors[share], called)].append(share)
        self.with_lone = {user_of(anatomy, name, called) for name in lone}
        self.direct: list[list[int]] = [direct[call.module] for call in calls]
        self.inner: list[set[int]] = [set() for _ in calls]
        for at in reversed(range(1, len(calls))):
            self.inner[calls[at].parent] |= self.inner[at] | set(self.direct[at])

    def is_leaf(self, at: int) -> bool:
        return at > 0 and bool(self.direct[at]) and not self.inner[at]

    def by_weights(self) -> dict[frozenset[int], dict[str, list[int]]]:
        """The calls of each module, outermost module first, by the shares below it."""
        groups: dict[frozenset[int], dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for at, call in enumerate(self.calls):
            if at and (shares := frozenset(self.inner[at].union(self.direct[at]))):
                groups[shares][call.module].append(at)
        return dict(groups)

    def gaps(self) -> dict[tuple[int, int], list[int]]:
        """The calls without weights, by the leaf that ran last before them."""
        gaps, key = defaultdict(list), (-1, 0)
        for at, call in enumerate(self.calls):
            if self.is_leaf(at):
                key = max(self.direct[at]), call.occurrence
            elif at and not self.direct[at] and not self.inner[at]:
                gaps[key].append(at)
        return gaps

    def kind(self, at: int) -> str:
        return self.anatomy.modules[self.calls[at].module].kind.lower()

    def last_name(self, at: int) -> str:
        return self.calls[at].module.rpartition(".")[2]


def link_points(
    anatomies: tuple[Anatomy, Anatomy],
    calls: tuple[list[ModuleCall], list[ModuleCall]],
    shares: Sequence[Share],
    lone: tuple[Sequence[str], Sequence[str]],
) -> dict[Point, Link]:
    """Each pair is (the original's, the port's). `lone` are the learned tensors that have no counterpart."""
    ours = _Tree(anatomies[0], calls[0], [share.original for share in shares], lone[0])
    theirs = _Tree(anatomies[1], calls[1], [share.port for share in shares], lone[1])
    found = (*_weightless(ours, theirs), *_partial(ours, theirs, shares), *_same_weights(ours, theirs))
    return {link.port: link for link in found}


def _same_weights(ours: _Tree, theirs: _Tree) -> Iterator[Link]:
    groups = ours.by_weights()
    for shares, modules in theirs.by_weights().items():
        originals = list(groups.get(shares, {}).values())
        for depth, calls in enumerate(modules.values() if originals else ()):
            namesakes = [found for found in originals if ours.last_name(found[0]) == theirs.last_name(calls[0])]
            both_leaves = theirs.is_leaf(calls[0]) and ours.is_leaf(originals[-1][0])
            deepest = depth == len(modules) - 1 and (depth > 0 or not namesakes)
            partners = originals[-1] if both_leaves or deepest else (namesakes or originals)[0]
            for mine, other in zip(partners, calls, strict=False):
                whole = ours.calls[mine].module not in ours.with_lone and len(partners) == len(calls)
                for side in _SIDES:
                    yield Link(
                        theirs.calls[other].point(side),
                        (ours.calls[mine].point(side),),
                        firm=both_leaves and len(partners) == len(calls),
                        innermost=ours.is_leaf(mine) or theirs.is_leaf(other),
                        whole=whole and theirs.calls[other].module not in theirs.with_lone,
                    )


def _partial(ours: _Tree, theirs: _Tree, shares: Sequence[Share]) -> Iterator[Link]:
    """Leaves that have only some weights in common are entered together with their first, and left with their last."""

    def matrices(tree: _Tree, at: int) -> list[int]:
        return [share for share in tree.direct[at] if shares[share].matrix]

    leaves = {
        (share, call.occurrence): at
        for at, call in enumerate(ours.calls)
        if ours.is_leaf(at)
        for share in ours.direct[at]
    }
    for other, call in enumerate(theirs.calls):
        used = matrices(theirs, other) if theirs.is_leaf(other) else []
        if not used or any((share, call.occurrence) not in leaves for share in used):
            continue
        first, last = (leaves[share, call.occurrence] for share in (used[0], used[-1]))
        entering = [share for share in used if shares[share].port == shares[used[0]].port]
        entered = tuple(dict.fromkeys(ours.calls[leaves[share, call.occurrence]].point("input") for share in entering))
        if shares[used[0]].original == shares[matrices(ours, first)[0]].original:
            yield Link(call.point("input"), entered, whole=False, argument=shares[used[0]].original_part)
        if used[-1] == matrices(ours, last)[-1] and not shares[used[-1]].packed:
            yield Link(call.point("output"), (ours.calls[last].point("output"),), innermost=True)


def _weightless(ours: _Tree, theirs: _Tree) -> Iterator[Link]:
    gaps = ours.gaps()
    for key, others in theirs.gaps().items():
        mine, others, pairs = list(gaps.get(key, ())), list(others), []
        for label in (_Tree.last_name, _Tree.kind):
            for other in list(others):
                partner = next((at for at in mine if label(ours, at) == label(theirs, other)), None)
                if partner is not None:
                    pairs.append((partner, other))
                    mine.remove(partner)
                    others.remove(other)
        mine, others = (
            [at for at in side if not _IDLE.search(tree.kind(at))] for tree, side in ((ours, mine), (theirs, others))
        )
        pairs += zip(mine, others, strict=True) if len(mine) == len(others) else ()
        for partner, other in pairs:
            for side in _SIDES:
                yield Link(theirs.calls[other].point(side), (ours.calls[partner].point(side),), whole=False)
