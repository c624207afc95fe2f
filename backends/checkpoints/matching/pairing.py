"""Which weights belong together. Only names and the user's links decide; shapes never do.

1. Each link pairs what it names (see `linking`).
2. Equal paths pair, once a prefix that all of one side shares has been taken off.
3. A group of modules that is renamed as a whole pairs with the only group on the other side that has the same inner
   names. This finds `net.encoder` for `core.encoder`.

A number is a place, not a name: `mlp.2` of 0, 2, 4 is not `mlp.2` of 0, 1, 2. So two sequences pair only as far as
their numbers are the same.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from .fixed_tables import table_kind
from .weights import ROLES, Path, Weight

_NUMBERED = re.compile(r"(.*?)([0-9]{1,9})")


class Pair(NamedTuple):
    source: Weight
    destination: Weight


@dataclass
class Pairing:
    offered: dict[Weight, None]  # What is still unpaired, as ordered sets.
    wanted: dict[Weight, None]
    pairs: list[Pair] = field(default_factory=list)
    exact: set[Pair] = field(default_factory=set)  # Those whose very tensors a link names.
    out_of_step: set[Weight] = field(default_factory=set)

    def take(self, source: Weight, destination: Weight) -> None:
        self.offered.pop(source, None)
        del self.wanted[destination]
        self.pairs.append(Pair(source, destination))


def shared_depth(weights: Iterable[Weight]) -> int:
    return _common_start([weight.module for weight in weights])


def _common_start(sequences: Iterable[Sequence[object]]) -> int:
    return len(list(takewhile(lambda column: len(set(column)) == 1, zip(*sequences, strict=False))))


def pair_groups(pairing: Pairing, offered: list[Weight], wanted: list[Weight], starts: list[tuple[int, int]]) -> None:
    """Steps 2 and 3. `starts` are the lengths of the prefixes that may be taken off."""

    def agreement(start: tuple[int, int]) -> int:
        return len({w.path[start[0] :] for w in offered} & {w.path[start[1] :] for w in wanted})

    start = max(starts, key=agreement)
    _pair_equal_paths(pairing, offered, wanted, start)
    # A group whose own name the other side has too was not renamed.
    known = [
        {w.module[cut:end] for w in side for end in range(len(w.module) + 1)}
        for side, cut in zip((offered, wanted), start, strict=True)
    ]
    while True:
        count = len(pairing.pairs)
        ours = _groups([w for w in offered if w in pairing.offered and w not in pairing.out_of_step])
        theirs = _groups([w for w in wanted if w in pairing.wanted and w not in pairing.out_of_step])
        for inner in sorted(ours.keys() & theirs.keys(), key=lambda inner: (-len(inner), min(inner))):
            if len(ours[inner]) == len(theirs[inner]) == 1:
                (old, group), (new, other) = ours[inner][0], theirs[inner][0]
                here, there = old[start[0] :], new[start[1] :]
                nested = here[: len(there)] == there[: len(here)]
                if nested or (here not in known[1] and there not in known[0]):
                    _pair_equal_paths(pairing, group, other, (len(old), len(new)))
        if len(pairing.pairs) == count:
            return


def _groups(weights: list[Weight]) -> dict[frozenset[Path], list[tuple[Path, list[Weight]]]]:
    """Each prefix with its weights, by the names under it. One name could agree by chance, so a group needs two."""
    under: defaultdict[Path, list[Weight]] = defaultdict(list)
    for weight in weights:
        for end in range(len(weight.module) + 1):
            under[weight.module[:end]].append(weight)
    groups: defaultdict[frozenset[Path], list[tuple[Path, list[Weight]]]] = defaultdict(list)
    for prefix, group in under.items():
        inner = frozenset((w.module if w.role in ROLES else w.path)[len(prefix) :] for w in _learned(group))
        if len({part for path in inner for part in path[-1:] if not part.isdecimal()}) >= 2:
            groups[inner].append((prefix, group))
    return groups


def _learned(weights: list[Weight]) -> list[Weight]:
    """Without counters and tables, which one side may well lack."""
    return [w for w in weights if w.role in ROLES or not (is_counter(w) or table_kind(w.tensor))]


def is_counter(weight: Weight) -> bool:
    return weight.tensor.size == 1 and weight.tensor.dtype.kind in "iu"


def _pair_equal_paths(pairing: Pairing, offered: list[Weight], wanted: list[Weight], start: tuple[int, int]) -> None:
    sides = [w for w in offered if w in pairing.offered], [w for w in wanted if w in pairing.wanted]
    ours, theirs = (_sequences(side, cut) for side, cut in zip(sides, start, strict=True))
    for sequence in ours.keys() & theirs.keys():
        numbers = sorted(ours[sequence]), sorted(theirs[sequence])
        in_step = _common_start(numbers)
        if in_step < min(map(len, numbers)):
            for members, later in zip((ours[sequence], theirs[sequence]), numbers, strict=True):
                pairing.out_of_step.update(weight for number in later[in_step:] for weight in members[number])
    by_path: defaultdict[Path, tuple[list[Weight], list[Weight]]] = defaultdict(lambda: ([], []))
    for at, side in enumerate(sides):
        for weight in side:
            if weight not in pairing.out_of_step:
                by_path[weight.path[start[at] :]][at].append(weight)
    for sources, destinations in by_path.values():
        if len(sources) == len(destinations) == 1:
            pairing.take(sources[0], destinations[0])


def _sequences(weights: list[Weight], start: int) -> dict[Path, dict[int, list[Weight]]]:
    """For `a.fc2.weight`, the sequence is (a, fc) and the number 2."""
    sequences: defaultdict[Path, defaultdict[int, list[Weight]]] = defaultdict(lambda: defaultdict(list))
    for weight in _learned(weights):
        path = weight.path[start:]
        for at, part in enumerate(path):
            if numbered := _NUMBERED.fullmatch(part):
                sequences[(*path[:at], numbered[1])][int(numbered[2])].append(weight)
    return dict(sequences)
