"""The sizes of a call, and the ways to change each."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations

import numpy as np

from ....backends.admission import is_causal
from ....backends.call import Call
from ....spec.components import COMPONENTS, SIDES, Side
from ...cases.drawing import standard, stream
from ...cases.slicing import with_positions, with_samples, with_width
from ..remaking import with_values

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
    return _taken(call, call.batch, count, pick, partial(with_samples, call)) if call.batched else None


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


def _depth_of(sides: Sequence[Side], call: Call) -> int | None:
    return max((call.config.depth(side) for side in call.definition.stacks if side in sides), default=None)


def _depth(sides: Sequence[Side], call: Call, count: int) -> Call:
    deepest = _depth_of(sides, call)
    stacks: list[Side] = [side for side in call.definition.stacks if side in sides]
    moved: Iterator[Side] = (
        side for side in stacks if call.config.depth(side) > count or call.config.depth(side) == deepest
    )
    return call.configured(**{f"num_{side}_layers": count for side in moved})


def _each_pick(way: Callable[..., Call | None]) -> tuple[Way, ...]:
    return tuple(partial(way, pick) for pick in _PICKS)


def _sequence_size(name: str) -> Size:
    unit = {"query": "queries", "key": "keys"}.get(name, f"positions in `{name}`")
    return Size(unit, f"the number of {unit}", partial(_length_of, name), _each_pick(partial(_length, name)), 7, _TILES)


def _depth_size(sides: Sequence[Side], unit: str) -> Size:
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
