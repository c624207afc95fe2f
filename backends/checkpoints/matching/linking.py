"""Pairing two models' weights: first as the user's links say, then by name."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import accumulate, product

import numpy as np

from ....spec.errors import InputError
from ..links import TRANSPOSED, Link
from .pairing import Pair, Pairing, pair_groups, shared_depth
from .weights import Weight, plain


def pair(source: list[Weight], destination: list[Weight], links: Sequence[Link]) -> Pairing:
    pairing = Pairing(dict.fromkeys(source), dict.fromkeys(destination))
    # With the prefixes of the whole models: what the links leave may share a longer one by chance.
    ours, theirs = shared_depth(source), shared_depth(destination)
    starts = [(depth, 0) for depth in range(ours + 1)] + [(0, depth) for depth in range(1, theirs + 1)]
    sides = _ByName(source, "source"), _ByName(destination, "destination")
    for link in sorted(links, key=lambda link: (not sides[0].is_tensor(link.source[0]), -link.source[0].count("."))):
        try:
            _follow(link, pairing, *sides)
        except InputError as error:
            raise InputError(f"--map {link}: {error}") from error
    pair_groups(pairing, list(pairing.offered), list(pairing.wanted), starts)
    return pairing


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
            range(min(names[0].count(".") + 1, shared_depth(group)), shared_depth(group) + 1)
            for (_, names, _), group in zip(sides, groups, strict=True)
        ]
        pair_groups(pairing, groups[0], groups[1], list(product(depths[0], depths[1])))
    else:
        _take_rows(pairing, link, source, destination, (None,) if True in are_tensors else ("weight", "bias"))
    if len(pairing.pairs) == count:
        raise InputError("pairs nothing, since the names inside differ or are mapped already; map the inner modules")


def _rows(side: _ByName, name: str, role: str | None) -> list[Weight | None]:
    """A tensor's parts, or those of a module's tensor with this role. None stands for a bias that is not there."""
    direct = (
        w for w in side[name] if role is None or (w.role == role and w.name.rpartition(".")[0] == side.bare(name))
    )
    return [*direct] or [None]


def _take_rows(
    pairing: Pairing, link: Link, source: _ByName, destination: _ByName, roles: tuple[str | None, ...]
) -> None:
    """Both sides' rows are cut wherever a tensor ends on either. Biases are cut where their weights are."""
    sides = (source, link.source, pairing.offered), (destination, link.destination, pairing.wanted)
    transposing = any(name.endswith(TRANSPOSED) for name in (*link.source, *link.destination))

    def said(weight: Weight, names: tuple[str, ...]) -> Weight:
        return _as_said(weight, names) if transposing else weight

    ends: list[list[int]] = []
    for side, names, _ in sides:
        first = [said(w, names) if w else None for name in names for w in _rows(side, name, roles[0])]
        ends.append(list(accumulate(len(np.atleast_1d(w.read(w.tensor, w.axes))) if w else 0 for w in first)))
    joined = max(map(len, ends)) > 1
    if joined and ends[0][-1] != ends[1][-1]:
        raise InputError(f"joins {ends[0][-1]} rows on one side and {ends[1][-1]} on the other")
    for role in roles:
        pieces: list[list[Weight | None]] = [[], []]
        for (side, names, unpaired), own, found in zip(sides, ends, pieces, strict=True):
            row = [weight for name in names for weight in _rows(side, name, role)]
            for weight, start, end in zip(row, [0, *own], own, strict=False):
                cuts = sorted({at - start for at in (*ends[0], *ends[1]) if joined and start < at < end})
                found += _split(weight, tuple(cuts), unpaired)
        for ours, theirs in zip(*pieces, strict=False):
            if ours and theirs:
                if theirs not in pairing.wanted:
                    raise InputError(f"{theirs.name} is mapped already")
                pairing.take(ours, theirs)
                pairing.pairs[-1] = Pair(said(ours, link.source), said(theirs, link.destination))
                pairing.exact.add(pairing.pairs[-1])


def _split(whole: Weight | None, cuts: tuple[int, ...], unpaired: dict[Weight, None]) -> list[Weight | None]:
    count = len(cuts) + 1
    if whole is None or not cuts:
        return [whole] * count
    if whole.parts > 1:
        raise InputError(f"would cut through the Q, K or V in {whole.name}")
    parts = [replace(whole, module=(*whole.module, str(at)), part=at, parts=count, cuts=cuts) for at in range(count)]
    if whole in unpaired:
        del unpaired[whole]
        unpaired.update(dict.fromkeys(parts))
    return [*parts]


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
