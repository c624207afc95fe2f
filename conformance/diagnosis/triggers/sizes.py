"""The sizes of a call, the ways to change each, and the conditions on them."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations

import numpy as np

from ....backends.admission import is_causal
from ....backends.call import Call
from ....spec.components import COMPONENTS, SIDES
from ...cases.changes import add_batch_axis
from ...cases.drawing import standard, stream
from ...cases.slicing import with_positions, with_samples, with_width
from ..remaking import with_values
from .conditions import Condition

Way = Callable[[Call, int], Call | None]  # To the call with a size at, or as near below as it can be, this number.

NARROWEST = 4  # Layer norm is degenerate at a width of 2.
_TILES = (128, 64, 32, 16, 8, 4, 2)  # Largest first: a failure at a multiple of 128 refutes them all.


@dataclass(frozen=True)
class Size:
    unit: str  # Completes "more than 4 ...".
    name: str  # Completes "when ... is even".
    of: Callable[[Call], int | None]  # None for a call that has no such size.
    ways: tuple[Way, ...]
    usual: int  # Shrinking stops here, so that no size is degenerate and no two are equal by accident.
    moduli: tuple[int, ...] = ()
    telling_from: int = 4  # A lower limit comes of a fault's needing something to work on, not of a limit in the code.


# Which of `old` items to take, to have `new` of them. A fault may need those at either end, or at both.
_Pick = Callable[[int, int], Sequence[int]]
_PICKS: tuple[_Pick, ...] = (
    lambda old, new: range(new),
    lambda old, new: range(old - new, old),
    lambda old, new: [*range(new // 2), *range(old - (new + 1) // 2, old)],
)


def _taken(call: Call, old: int, new: int, pick: _Pick, take: Callable[[Sequence[int]], Call]) -> Call | None:
    if new <= old:
        return take(pick(old, new)) if new < old else call
    if not old or pick is not _PICKS[0]:
        return None
    # Stretching keeps the shape of a mask, but a causal one must stay exact, and repeated values would hide faults.
    grown, rng = take([at * old // new for at in range(new)]), stream(0, "growth")
    for name, mask in grown.masks.items():
        if is_causal(call.inputs[name]) and mask.shape[0] == mask.shape[1]:
            future = ~np.tri(len(mask), dtype=bool)
            grown = grown.fed(
                **{name: future if mask.dtype == bool else np.where(future, -np.inf, 0).astype(mask.dtype)}
            )
    return with_values(grown, lambda x: x + 0.5 * np.nan_to_num(x.std()) * standard(rng, x.shape))


def _samples(pick: _Pick, call: Call, count: int) -> Call | None:
    call = add_batch_axis(call) or call
    return _taken(call, call.batch, count, pick, partial(with_samples, call))


def _length_of(name: str, call: Call) -> int | None:
    return call.sequence(name).shape[1] if name in call.definition.sequences else None


def _length(name: str, pick: _Pick, call: Call, count: int) -> Call | None:
    return _taken(call, call.sequence(name).shape[1], count, pick, partial(with_positions, call, name))


def _longest_of(call: Call) -> int:
    return max(call.sequence(name).shape[1] for name in call.sequences)


def _longest(pick: _Pick, call: Call, count: int) -> Call | None:
    longest, resized = _longest_of(call), call
    for name in call.sequences:
        if resized and ((length := call.sequence(name).shape[1]) > count or length == longest):
            resized = _length(name, pick, resized, count)
    return resized


def _plain(of: Callable[[Call], int | None]) -> Callable[[Call], int | None]:
    """A custom stack has sizes of its own, which are left alone."""
    return lambda call: None if call.config.has_custom_stack else of(call)


def _head_width(call: Call) -> int:
    return call.config.d_model // call.config.nhead


def _shaped(call: Call, heads: int, each: int) -> Call | None:
    too_narrow = heads * each < (NARROWEST if call.definition.sides else 1)
    return None if too_narrow else with_width(call, heads * each, heads)


def _covering(call: Call, factor: int) -> int:
    """The other factor of a width no smaller than the call's."""
    return math.ceil(call.config.d_model / factor)


def _depth_of(sides: Sequence[str], call: Call) -> int | None:
    return max((call.config.depth(side) for side in call.definition.stacks if side in sides), default=None)


def _depth(sides: Sequence[str], call: Call, count: int) -> Call:
    deepest, stacks = _depth_of(sides, call), (side for side in call.definition.stacks if side in sides)
    moved = (side for side in stacks if call.config.depth(side) > count or call.config.depth(side) == deepest)
    return call.configured(**{f"num_{side}_layers": count for side in moved})


def _each_pick(way: Callable[..., Call | None]) -> tuple[Way, ...]:
    return tuple(partial(way, pick) for pick in _PICKS)


def _sequence_size(name: str) -> Size:
    unit = {"query": "queries", "key": "keys"}.get(name, f"positions in `{name}`")
    return Size(unit, f"the number of {unit}", partial(_length_of, name), _each_pick(partial(_length, name)), 7, _TILES)


def _depth_size(sides: Sequence[str], unit: str) -> Size:
    return Size(unit, f"the number of {unit}", _plain(partial(_depth_of, sides)), (partial(_depth, sides),), 2, (2,), 1)


POSITIONS = Size("positions", "the length", _longest_of, _each_pick(_longest), 7, _TILES)
LENGTHS = {
    name: _sequence_size(name)
    for component in COMPONENTS.values()
    for site in component.sites
    for name in (site.queries, site.keys)
}
SAMPLES = Size("samples", "the batch size", lambda call: call.batch, _each_pick(_samples), 3, _TILES[2:], 1)
HEADS = Size(
    "heads",
    "the number of heads",
    _plain(lambda call: call.config.nhead),
    (lambda call, n: _shaped(call, n, _covering(call, n)), lambda call, n: _shaped(call, n, _head_width(call))),
    2,
    _TILES[4:],
    1,
)
HEAD_WIDTH = Size(
    "features in a head",
    "the head width",
    _plain(_head_width),
    (lambda call, n: _shaped(call, call.config.nhead, n), lambda call, n: _shaped(call, _covering(call, n), n)),
    6,
    _TILES[2:],
)
WIDTH = Size(
    "features in d_model",
    "d_model",
    _plain(lambda call: call.config.d_model),
    (
        lambda call, n: _shaped(call, call.config.nhead, n // call.config.nhead),
        lambda call, n: _shaped(call, 1, n),
        lambda call, n: _shaped(call, n // 2, 2),
    ),
    12,
    _TILES[2:],
    8,
)
HIDDEN = Size(
    "hidden features",
    "dim_feedforward",
    _plain(lambda call: call.config.dim_feedforward if call.definition.sides else None),
    (lambda call, n: call.configured(dim_feedforward=n),),
    20,
    _TILES[2:],
    8,  # With few units, ReLU may zero them all.
)
LAYERS = _depth_size(SIDES, "layers")
DEPTHS = [_depth_size((side,), f"{side} layers") for side in SIDES]


def sizes_of(call: Call) -> list[Size]:
    """Where one size is the largest of several, those come first: they say more."""
    site = call.definition.sites[-1]
    two = call.inputs[site.queries] is not call.inputs[site.keys]
    lengths = [LENGTHS[site.queries], LENGTHS[site.keys]] if two else []
    depths = DEPTHS if call.definition.whole else []
    sizes = (*lengths, POSITIONS, SAMPLES, *depths, LAYERS, HEADS, HEAD_WIDTH, WIDTH, HIDDEN)
    return [size for size in sizes if size.of(call)]


def products_of(call: Call) -> list[Size]:
    """Sizes that kernels flatten into one axis."""
    lengths = [size for size in sizes_of(call) if size in LENGTHS.values()]
    pairs = [(SAMPLES, HEADS), (SAMPLES, POSITIONS), *combinations(lengths, 2)]
    return [_product(*pair) for pair in pairs if all(size.of(call) for size in pair)]


def _product(first: Size, second: Size) -> Size:
    def of(call: Call) -> int:
        return (first.of(call) or 0) * (second.of(call) or 0)

    def way(moved: Size, kept: Size, call: Call, count: int) -> Call | None:
        share = count // (kept.of(call) or 1)
        return moved.ways[0](call, share) if share else None

    ways = (partial(way, first, second), partial(way, second, first))
    return Size(f"{first.unit} × {second.unit}", "", of, ways, 1, telling_from=16)


def resized(size: Size, call: Call, count: int) -> Iterator[Call | None]:
    """In each way; and together with each size that it now equals, since breaking a tie may be the real cure."""
    if count < 1:
        return
    yield from (way(call, count) for way in size.ways)
    for tied in sizes_of(call):
        if tied is not size and tied.of(call) == size.of(call) and (moved := size.ways[0](call, count)):
            yield tied.ways[0](moved, count) if tied.of(moved) != count else None


def above(size: Size, limit: int) -> Condition:
    def undone(call: Call) -> Iterator[Call | None]:
        yield from resized(size, call, limit)
        # If it fails again once another size has grown, the limit is one of their product.
        at_limit = size.ways[0](call, limit) if limit >= 4 and size.name else None
        for other in sizes_of(at_limit) if at_limit else ():
            if at_limit and other is not size and other in (SAMPLES, HEADS, POSITIONS, *LENGTHS.values()):
                yield other.ways[0](at_limit, 2 * (other.of(at_limit) or 1))

    weak = limit < size.telling_from
    text = f"with more than {_counted(limit, size.unit)}"
    return Condition(text, lambda call: (size.of(call) or 0) > limit, undone, weak)


def _counted(count: int, unit: str) -> str:
    if count != 1:
        return f"{count} {unit}"
    for plural in ("queries", "keys", "positions", "samples", "heads", "features", "layers"):
        unit = unit.replace(plural, "query" if plural == "queries" else plural[:-1])
    return f"1 {unit}"


def _on(size: Size, text: str, holds: Callable[[int], bool], instead: Callable[[int], Sequence[int]]) -> Condition:
    def undone(call: Call) -> Iterator[Call | None]:
        return (moved for count in instead(size.of(call) or 0) for moved in resized(size, call, count))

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
            yield from (
                moved.ways[0](call, near) for near in (count, count + 1, count - 1) if near > 1 or near == count
            )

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
