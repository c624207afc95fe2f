"""The original's value at every point of one run, each with its budget."""

import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from .....backends.models.records import ROOT, Change, Event, Mode, ModuleCall, Point
from .....backends.models.runner import Inputs, Runner, nudged
from .....spec.dtypes import Array, Arrays
from ..budget import Expected, Precision
from ..masks import masks_among

START, END = Point(ROOT, 0, "input"), Point(ROOT, 0, "output")
_RERUNS = 2


@dataclass
class Seen:
    position: int
    values: dict[str, Expected]
    absent: list[str]
    factors: dict[str, float] = field(default_factory=dict)  # By which a probe scaled them before it went on.

    @property
    def arrays(self) -> Arrays:
        return {path: expected.value for path, expected in self.values.items()}

    @cached_property
    def data(self) -> list[str]:
        """The paths of all but its masks."""
        masks = masks_among(self.arrays)
        return [path for path in self.values if path not in masks]

    def fed(self, path: str) -> Array:
        value = self.values[path].value
        return (value * self.factors[path]).astype(value.dtype) if path in self.factors else value


@dataclass(frozen=True)
class Rescaling:
    """A probe: at these points, these arrays are scaled to one size, on both sides."""

    size: float
    paths: Mapping[Point, Collection[str]]


class Trace:
    """Points that see the same values share one Expected, which is how a value is followed from module to module."""

    def __init__(
        self, original: Runner, inputs: Inputs, precision: Precision, rescaling: Rescaling | None = None
    ) -> None:
        self.original, self.inputs, self.precision, self.rescaling = original, inputs, precision, rescaling
        self.seen: dict[Point, Seen] = {}
        self.first_seen: dict[Expected, tuple[Point, str]] = {}
        self._by_content: dict[tuple, Expected] = {}
        run = original.run(inputs, Mode(), self._record)
        self.error = run.error
        self.calls: list[ModuleCall] = run.calls
        self._by_content.clear()
        wanted = {point for point, _ in self.first_seen.values()} | {p for p, seen in self.seen.items() if seen.factors}
        self._rng = np.random.default_rng(0)
        for seed in range(0 if self.error else _RERUNS):
            original.run(inputs, Mode(nudge=precision.step, seed=seed), self._measure, wanted)

    def enclosing(self, point: Point) -> list[ModuleCall]:
        """The call that the point belongs to, then its callers."""
        return callers(self.calls, point)

    def _record(self, event: Event) -> Change:
        seen = self.seen[event.point] = Seen(len(self.seen), {}, event.absent)
        for path, array in event.arrays.items():
            key = array.shape, array.dtype.name, zlib.crc32(array.tobytes())
            if key not in self._by_content or self._by_content[key].value.tobytes() != array.tobytes():
                self._by_content[key] = Expected(array, self.precision)
                self.first_seen[self._by_content[key]] = event.point, path
            expected = seen.values[path] = self._by_content[key]
            if self.rescaling and path in self.rescaling.paths.get(event.point, ()) and expected.size:
                seen.factors[path] = self.rescaling.size / expected.size
        return Change(replace={path: seen.fed(path) for path in seen.factors})

    def _measure(self, event: Event) -> Change:
        seen = self.seen[event.point]
        for path in event.arrays.keys() & seen.values.keys():
            if self.first_seen[seen.values[path]] == (event.point, path):
                seen.values[path].add_rerun(event.arrays[path])
        return Change(replace={path: nudged(seen.fed(path), self.precision.step, self._rng) for path in seen.factors})


def callers(calls: list[ModuleCall], point: Point) -> list[ModuleCall]:
    chain = [call for call in calls if (call.module, call.occurrence) == point[:2]]
    while chain and chain[-1].parent >= 0:
        chain.append(calls[chain[-1].parent])
    return chain
