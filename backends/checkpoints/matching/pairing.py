"""Which weights belong together. Only names and the user's links decide; shapes never do.

1. Each link pairs what it names.
2. Equal paths pair, once a prefix that all of one side shares has been taken off.
3. A group of modules that is renamed as a whole pairs with the only group on the other side that has the same inner
   names. This finds `net.encoder` for `core.encoder`.

A number is a place, not a name: `mlp.2` of 0, 2, 4 is not `mlp.2` of 0, 1, 2. So two sequences pair only as far as
their numbers are the same.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import product, takewhile
from typing import NamedTuple

from ....spec.errors import InputError
from ..links import TRANSPOSED, Link
from .fixed_tables import table_kind
from .weights import ROLES, Path, Weight, plain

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


def pair(source: list[Weight], destination: list[Weight], links: Sequence[Link]) -> Pairing:
    pairing = Pairing(dict.fromkeys(source), dict.fromkeys(destination))
    # With the prefixes of the whole models: what the links leave may share a longer one by chance.
    ours, theirs = _shared(source), _shared(destination)
    starts = [(depth, 0) for depth in range(ours + 1)] + [(0, depth) for depth in range(1, theirs + 1)]
    sides = _ByName(source, "source"), _ByName(destination, "destination")
    for link in sorted(links, key=lambda link: (not sides[0].is_tensor(link.source[0]), -link.source[0].count("."))):
        try:
            _follow(link, pairing, *sides)
        except InputError as error:
            raise InputError(f"--map {link}: {error}") from error
    _pair_groups(pairing, list(pairing.offered), list(pairing.wanted), starts)
    return pairing


def _shared(weights: Iterable[Weight]) -> int:
    return _common_start([weight.module for weight in weights])


def _common_start(sequences: Iterable[Sequence[object]]) -> int:
    return len(list(takewhile(lambda column: len(set(column)) == 1, zip(*sequences, strict=False))))


def _pair_groups(pairing: Pairing, offered: list[Weight], wanted: list[Weight], starts: list[tuple[int, int]]) -> None:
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


class _ByName:
    """One side's weights, by the stored names of their tensors and modules."""

    def __init__(self, weights: list[Weight], title: str) -> None:
        self.title = title
        self.tensors = {weight.name for weight in weights}
        self.under: defaultdict[str, list[Weight]] = defaultdict(list)
        for weight in weights:
            parts = weight.name.split(".")
            for end in range(1, len(parts) + 1):
                self.under[".".join(parts[:end])].append(weight)

    def bare(self, name: str) -> str:
        return name if name in self.under else name.removesuffix(TRANSPOSED)

    def is_tensor(self, name: str) -> bool:
        return self.bare(name) in self.tensors

    def __getitem__(self, name: str) -> list[Weight]:
        if self.bare(name) not in self.under:
            close = "".join(f" (but {other})" for other in get_close_matches(name, self.under, 1))
            raise InputError(f"the {self.title} has no tensor or module {name}{close}")
        return self.under[self.bare(name)]


def _follow(link: Link, pairing: Pairing, source: _ByName, destination: _ByName) -> None:
    sides = (source, link.source, pairing.offered), (destination, link.destination, pairing.wanted)
    groups = [[weight for name in names for weight in side[name]] for side, names, _ in sides]
    are_tensors = {side.is_tensor(name) for side, names, _ in sides for name in names}
    if len(are_tensors) > 1:
        raise InputError("names both a tensor and a module")
    count = len(pairing.pairs)
    if are_tensors == {False} and link.only_renames:
        depths = [
            range(min(names[0].count(".") + 1, _shared(group)), _shared(group) + 1)
            for (_, names, _), group in zip(sides, groups, strict=True)
        ]
        _pair_groups(pairing, groups[0], groups[1], list(product(depths[0], depths[1])))
    else:
        for role in (None,) if True in are_tensors else ("weight", "bias"):
            rows = [[w for name in names for w in _rows(side, name, role)] for side, names, _ in sides]
            length = max(map(len, rows))
            ours, theirs = (_split(row, length, unpaired) for row, (*_, unpaired) in zip(rows, sides, strict=True))
            _take_rows(pairing, link, ours, theirs)
    if len(pairing.pairs) == count:
        raise InputError("pairs nothing, since the names inside differ or are mapped already; map the inner modules")


def _rows(side: _ByName, name: str, role: str | None) -> list[Weight | None]:
    """A tensor's parts, or those of a module's tensor with this role. None stands for a bias that is not there."""
    direct = (
        w for w in side[name] if role is None or (w.role == role and w.name.rpartition(".")[0] == side.bare(name))
    )
    return [*direct] or [None]


def _split(row: list[Weight | None], length: int, unpaired: dict[Weight, None]) -> list[Weight | None]:
    if len(row) == length or not any(row):
        return row
    whole = row[0]
    if len(row) > 1 or whole is None or whole.tensor.ndim == 0:
        raise InputError(f"joins {len(row)} parts on one side and {length} on the other")
    parts = [replace(whole, module=(*whole.module, str(at)), part=at, parts=length) for at in range(length)]
    if whole in unpaired:
        del unpaired[whole]
        unpaired.update(dict.fromkeys(parts))
    return [*parts]


def _take_rows(pairing: Pairing, link: Link, ours: list[Weight | None], theirs: list[Weight | None]) -> None:
    for source, destination in zip(ours, theirs, strict=False):
        if source is None or destination is None:
            continue
        if destination not in pairing.wanted:
            raise InputError(f"{destination.name} is mapped already")
        pairing.take(source, destination)
        if any(name.endswith(TRANSPOSED) for name in (*link.source, *link.destination)):
            pairing.pairs[-1] = Pair(_as_said(source, link.source), _as_said(destination, link.destination))
        pairing.exact.add(pairing.pairs[-1])


def _as_said(weight: Weight, names: tuple[str, ...]) -> Weight:
    """With .T in a link, both matrices are taken as they are stored, whatever their frameworks' habits."""
    marked = {name + TRANSPOSED for name in (weight.name, weight.name.rpartition(".")[0])}
    if weight.tensor.ndim > 2:  # A kernel is that of a transposed convolution.
        layouts = {kind: axes for kind, axes in weight.layouts.items() if kind and kind.startswith("transposed")}
        if not layouts:
            raise InputError(f"{weight.name} is neither a matrix nor a kernel, so .T does not apply")
        return replace(weight, layouts=layouts)
    axes = plain(weight.tensor.ndim)
    return replace(weight, layouts={None: axes[::-1] if marked.intersection(names) else axes})
