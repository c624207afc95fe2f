"""The conditions on a call's sizes: limits, multiples, and how two of them compare."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from ....backends.call import Call
from .conditions import Condition
from .sizes import DEPTHS, HEADS, LENGTHS, POSITIONS, SAMPLES, Size, sizes_of


def _resized(size: Size, call: Call, count: int) -> Iterator[Call | None]:
    """In each way; and together with each size that it now equals, since breaking a tie may be the real cure."""
    if count < 1:
        return
    yield from (way(call, count) for way in size.ways)
    for tied in sizes_of(call):
        if tied is not size and tied.of(call) == size.of(call) and (moved := size.ways[0](call, count)):
            yield tied.ways[0](moved, count) if tied.of(moved) != count else None


def above(size: Size, limit: int) -> Condition:
    weak = limit < size.telling_from

    def undone(call: Call) -> Iterator[Call | None]:
        yield from _resized(size, call, limit)
        # If it fails again once another size has changed, what matters is their product, or which is larger.
        at_limit = size.ways[0](call, limit) if size.name and not weak else None
        factor = max(2, math.ceil((size.of(call) or 0) / limit))
        for other in sizes_of(at_limit) if at_limit else ():
            if at_limit and other is not size and other in (SAMPLES, HEADS, POSITIONS, *LENGTHS.values()):
                yield from (other.ways[0](at_limit, count) for count in (factor * (other.of(at_limit) or 1), 2))

    text = f"with more than {_counted(limit, size.unit)}"
    return Condition(text, lambda call: (size.of(call) or 0) > limit, undone, weak, limit=limit)


def _counted(count: int, unit: str) -> str:
    if count != 1:
        return f"{count} {unit}"
    for plural in ("queries", "keys", "positions", "samples", "heads", "features", "layers"):
        unit = unit.replace(plural, "query" if plural == "queries" else plural[:-1])
    return f"1 {unit}"


def _on(size: Size, text: str, holds: Callable[[int], bool], instead: Callable[[int], Sequence[int]]) -> Condition:
    def undone(call: Call) -> Iterator[Call | None]:
        return (moved for count in instead(size.of(call) or 0) for moved in _resized(size, call, count))

    return Condition(text, lambda call: (count := size.of(call)) and holds(count), undone)


def _of_one_size(size: Size) -> Iterator[Condition]:
    yield _on(size, f"with just {_counted(1, size.unit)}", lambda n: n == 1, lambda _: (2, 3))
    for m in size.moduli:
        whole, ragged = ("even", "odd") if m == 2 else (f"a multiple of {m}", f"not a multiple of {m}")
        yield _on(size, f"when {size.name} is {whole}", lambda n, m=m: n % m == 0, lambda n, m=m: (n + 1, n + m // 2))
        yield _on(
            size,
            f"when {size.name} is {ragged}",
            lambda n, m=m: n % m != 0,
            lambda n, m=m: (n - n % m + m, n - n % m + 2 * m),
        )


def _on_pair(first: Size, second: Size, text: str, holds: Callable[[int, int], bool]) -> Condition:
    def met(call: Call) -> bool:
        ours, theirs = first.of(call), second.of(call)
        return bool(ours and theirs and holds(ours, theirs))

    def undone(call: Call) -> Iterator[Call | None]:
        for moved, kept in ((first, second), (second, first)):
            count = kept.of(call) or 0
            yield from (moved.ways[0](call, near) for near in (count, count + 1, count - 1) if near > 1)

    return Condition(text, met, undone)


def size_conditions(call: Call) -> Iterator[Condition]:
    """All but the limits, which take a search. Not every one holds of the call."""
    sizes = sizes_of(call)
    for first, second in combinations(sizes, 2):
        lengths = first in LENGTHS.values() and second in LENGTHS.values()
        equal = "when both lengths are equal" if lengths else f"when {first.name} equals {second.name}"
        yield _on_pair(first, second, equal, int.__eq__)
        if lengths or [first, second] == DEPTHS:
            yield _on_pair(first, second, f"with more {first.unit} than {second.unit}", int.__gt__)
            yield _on_pair(first, second, f"with more {second.unit} than {first.unit}", int.__lt__)
        if lengths or [first, second] == DEPTHS or SAMPLES in (first, second):
            unequal = "when the two lengths differ" if lengths else f"when {first.name} differs from {second.name}"
            yield _on_pair(first, second, unequal, int.__ne__)
    for size in sizes:
        yield from _of_one_size(size)
