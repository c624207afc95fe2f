"""One traced run of the port beside the original's trace, with the repairs that have been settled so far."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from .....backends.models.records import Change, Event, Mode, ModuleCall, Point
from .....backends.models.runner import Runner
from .....spec.dtypes import Array, Arrays, is_float
from ..budget import MISSHAPEN, Expected, Gap
from ..masks import masks_among, only_at_padding
from .layouts import AS_IT_IS, Layout, layouts, likeness
from .links import Link
from .mask_fixes import MaskFix
from .trace import END, START, Trace

Pattern = tuple[str, str]
# It agrees; it differs, and that is new; it is a slip; the output does not read the difference; a later step undoes it.
State = Literal["agrees", "new", "slip", "harmless", "undone"]
_CLEARLY = 4  # Times the budget. Nearer to it, a point may agree in one run and not in the next by chance.


@dataclass
class Match:
    """One of the port's arrays at a point, and the original's that it should equal."""

    path: str
    point: Point
    original_path: str
    expected: Expected
    layout: Layout
    gap: Gap
    actual: Array | None  # In the original's layout, if one fits. Kept only where it may be needed.

    @property
    def transposed(self) -> bool:
        """Whether the port holds the value with its first two axes swapped."""
        value = self.expected.value
        return value.ndim > 2 and np.array_equal(self.layout.to_port(value), value.swapaxes(0, 1))


@dataclass
class Sighting:
    link: Link
    matches: list[Match]
    masks: Arrays
    absent: list[str]
    outputs: int  # How many arrays the port has here.
    state: State = "agrees"
    mask_fixes: list[MaskFix] = field(default_factory=list)

    @property
    def wrong(self) -> list[Match]:
        return [match for match in self.matches if not match.gap.ok]

    @property
    def gap(self) -> Gap:
        return max((match.gap for match in self.matches), key=lambda gap: gap.ratio, default=Gap(0.0, 1.0))

    @property
    def spread(self) -> float:
        return sum(match.gap.spread for match in self.wrong)


@dataclass(frozen=True)
class Repairs:
    """A slip's repair holds for the same point in every layer, wherever that differs too."""

    slips: dict[Pattern, bool] = field(default_factory=dict)  # Whether to overwrite the tensor, not only replace it.
    masks: tuple[MaskFix, ...] = ()
    harmless: frozenset[Point] = frozenset()
    padding_from: Point | None = None  # From here on, the port has values of its own at padded positions.
    undone: frozenset[Point] = frozenset()


@dataclass
class Bench:
    """All that stays the same from one run to the next."""

    port: Runner
    trace: Trace
    port_inputs: dict
    links: dict[Point, Link]
    outputs: dict[str, str]  # The original's path for each of the port's outputs.
    lacking: list[str]  # The original's weights for which the port has none.
    forced: frozenset[Point] = frozenset()  # Where a probe feeds the port what it fed the original.
    excused: frozenset[Point] = frozenset()  # The outputs of the port's calls where a framework is at fault.
    known_layouts: dict[tuple, Layout] = field(default_factory=dict)

    def is_at_padding(self, sighting: Sighting) -> bool:
        rows, inputs = [match.gap.rows for match in sighting.wrong], self.trace.seen[START].arrays
        return all(found is not None and only_at_padding(found, inputs) for found in rows)

    def decides(self, link: Link) -> bool:
        return link.firm or link.port in self.forced


class Survey:
    def __init__(self, bench: Bench, repairs: Repairs, mode: Mode | None = None) -> None:
        self.bench, self.repairs = bench, repairs
        self.sightings: dict[Point, Sighting] = {}
        self.first_new: Sighting | None = None  # Of those that decide.
        run = bench.port.run(bench.port_inputs, mode or Mode(), self._visit, bench.links.keys())
        self.calls: list[ModuleCall] = run.calls
        self.error, self.error_source, self.read_call = run.error, run.error_source, run.read_call

    @cached_property
    def order(self) -> list[Sighting]:
        return list(self.sightings.values())

    @property
    def progress(self) -> tuple[int, int, float]:
        """How far it gets before something new is wrong, then how much agrees, then how near the rest is."""
        reached = len(self.before(self.first_new)) if self.first_new else len(self.order)
        error = sum(sighting.spread for sighting in self.order if sighting.gap is not MISSHAPEN)
        return reached, sum(sighting.state == "agrees" for sighting in self.order), -error

    def before(self, sighting: Sighting) -> list[Sighting]:
        return self.order[: list(self.sightings).index(sighting.link.port)]

    def breaks(self, earlier: "Survey") -> bool:
        """Whether something that was right in the earlier run is wrong in this one."""
        right = (point for point, sighting in earlier.sightings.items() if sighting.state == "agrees")
        now = (self.sightings[point] for point in right if point in self.sightings)
        crashes = self.error is not None and earlier.error is None
        return crashes or any(sighting.state != "harmless" and sighting.gap.ratio > _CLEARLY for sighting in now)

    def _visit(self, event: Event) -> Change:
        link, trace = self.bench.links[event.point], self.bench.trace
        if any(point not in trace.seen for point in link.originals):
            return Change()
        masks = masks_among(event.arrays) if event.point != END else {}
        sighting = Sighting(link, self._matches(link, event, masks), masks, event.absent, len(event.arrays))
        self.sightings[event.point] = sighting
        change = Change()
        for fix in self.repairs.masks:
            if fix.pattern == link.pattern and fix.fits(masks, trace.seen[link.originals[0]].arrays):
                change.replace |= fix.right
                sighting.mask_fixes.append(fix)
        sighting.state = self._state(sighting)
        for match in sighting.wrong if sighting.state in ("slip", "harmless") and event.point != END else ():
            overwrite = sighting.state == "slip" and self.repairs.slips[link.pattern] and match.gap is not MISSHAPEN
            (change.overwrite if overwrite else change.replace)[match.path] = match.layout.to_port(match.expected.value)
        for match in sighting.matches if event.point in self.bench.forced and sighting.gap is not MISSHAPEN else ():
            change.replace[match.path] = match.layout.to_port(trace.seen[match.point].fed(match.original_path))
        if self.first_new or sighting.state in ("agrees", "undone"):
            for match in sighting.matches:
                match.actual = None
        elif sighting.state == "new" and self.bench.decides(link):
            self.first_new = sighting
        return change

    def _state(self, sighting: Sighting) -> State:
        link, repairs = sighting.link, self.repairs
        if not sighting.wrong:
            return "agrees"
        if link.port in self.bench.excused:
            return "harmless"
        if link.port in repairs.undone:
            return "undone"
        if link.port != END and repairs.padding_from in self.sightings and self.bench.is_at_padding(sighting):
            return "harmless"
        return "harmless" if link.port in repairs.harmless else "slip" if link.pattern in repairs.slips else "new"

    def _matches(self, link: Link, event: Event, masks: Arrays) -> list[Match]:
        seen = self.bench.trace.seen
        if event.point == END:
            paths = {path: ours for path, ours in self.bench.outputs.items() if ours in seen[END].values}
            return [self._match(event, path, END, paths[path]) for path in paths if path in event.arrays]
        data = [path for path in event.arrays if path not in masks]
        offered = [[(point, path) for path in seen[point].data] for point in link.originals]
        pool = [places[0] for places in offered if places] if len(offered) > 1 else offered[0]
        if link.argument is not None and pool:
            pool = [pool[min(link.argument, len(pool) - 1)]]
        if event.point.side == "output" and (link.innermost or len(data) != len(pool)):
            data = data[:1]  # Further outputs, such as attention weights, are a matter of convention.
        matches, names = [], {path: (point, path) for point, path in pool}
        for at, path in enumerate(data):
            place = names.get(path) or (pool[at] if at < len(pool) and (at == 0 or len(pool) == len(data)) else None)
            if place is not None:
                match = self._match(event, path, *place)
                rivals = (self._match(event, path, *other) for other in pool if other != place)
                in_any_order = not (match.gap.ok or link.firm or path in names or len(offered) > 1)
                matches.append(next((rival for rival in rivals if rival.gap.ok), match) if in_any_order else match)
        return matches

    def _match(self, event: Event, path: str, point: Point, original_path: str) -> Match:
        array, expected = event.arrays[path], self.bench.trace.seen[point].values[original_path]
        shapes, known = (expected.value.shape, array.shape), self.bench.known_layouts
        options = [] if is_float(array) != is_float(expected.value) else layouts(*shapes)
        if point == END or not options:
            gap = expected.gap(array) if point == END else MISSHAPEN
            return Match(path, point, original_path, expected, AS_IT_IS, gap, array)
        # With two axes of one size, only the values tell layouts apart; failing those, the last that agreed wins.
        layout = known.get(shapes, options[0])
        gap = expected.gap(layout.to_original(array))
        if not gap.ok and len(options) > 1:
            alike = {option: likeness(expected.value, option.to_original(array)) for option in (layout, *options)}
            best = max(alike, key=alike.__getitem__)
            if best is not layout and (alike[best] > max(0.5, alike[layout] + 0.1) or np.isclose(alike[best], 1)):
                layout, gap = best, expected.gap(best.to_original(array))
        if gap.ok:
            known[shapes] = layout
        return Match(path, point, original_path, expected, layout, gap, layout.to_original(array))
