"""From a finished search to slips: each with its place, its line and its explanation, and each only once."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

import numpy as np

from .....backends.frameworks import frameworks
from .....backends.models.records import ROOT, ModuleInfo, Point
from .....spec.dtypes import Array, Arrays, is_float
from ....results.records import UNKNOWN
from ..budget import Gap
from ..causes import describe
from ..causes.scene import Finding, Named, Scene
from ..causes.settings import differing
from .links import user_of
from .mask_fixes import MaskFix
from .survey import Match, Sighting, Survey
from .trace import END, START, callers

OUTPUT = "output"  # The place of a slip after the last module.
_DESCRIBED_ONCE = 1 << 17  # Elements. A larger value's explanation is taken to hold in the later layers too.
REROUTED = ("routing", "term", "norm-order", "factor", UNKNOWN)  # What modules in another order look like.
_MASK_FAULTS = {
    "missing": "is missing",
    "inverted": "is inverted",
    "transposed": "is transposed",
    "different": "is not the original's",
    "needless": "has no counterpart in the original",
}


@dataclass
class Slip:
    point: Point  # The original's first that it makes wrong.
    finding: Finding
    source: str | None
    gap: Gap | None = None
    key: tuple = ()  # The same for this slip in every layer and in every probe.
    trigger: str | None = None  # The probe that shows it, if the batch does not.
    cure: str | None = None
    also: list[str] = field(default_factory=list)  # The other places with the same slip.

    @property
    def place(self) -> str:
        return self.point.module or OUTPUT

    def is_one_with(self, other: "Slip") -> bool:
        ours, theirs = self.finding, other.finding
        if self.key == other.key:
            known = other.place in (self.place, *self.also)
            return ours.cause == theirs.cause or ours.vague or theirs.vague or known
        words = [re.sub("`.*?`", "", finding.text) for finding in (ours, theirs)]
        called_twice = self.place == other.place != OUTPUT and self.point != other.point and ours.text == theirs.text
        return called_twice or (not ours.vague and words[0] == words[1] and self.source == other.source)


def add_slips(known: list[Slip], new: list[Slip]) -> None:
    for slip in new:
        same = next((other for other in known if other.is_one_with(slip)), None)
        if same is None:
            known.append(slip)
        elif slip.point == same.point and same.finding.vague and not slip.finding.vague:
            same.finding = slip.finding
        elif slip.place not in (same.place, *same.also):
            same.also.append(slip.place)


class Account:
    """What one survey shows."""

    def __init__(self, survey: Survey, other_tables: list[str], again: Survey | None) -> None:
        """`again` is the same survey once more, if the port is random."""
        self.survey, self.trace, self.other_tables, self.again = survey, survey.bench.trace, other_tables, again
        self.original, self.port = self.trace.original.anatomy, survey.bench.port.anatomy
        self.framework = frameworks()[self.port.framework].title
        self._described: dict[tuple, Finding] = {}

    def slips(self) -> Iterator[Slip]:
        reordered: Point | None = None  # The port's call whose modules run in another order.
        for sighting in self.survey.order:
            wrong = sighting.wrong if sighting.state == "slip" or sighting is self.survey.first_new else []
            for match in wrong if sighting.link.port == END else wrong[:1]:
                slip, around = self._slip(sighting, match), callers(self.survey.calls, sighting.link.port)
                if slip.finding.cause in REROUTED and any(call.point("input") == reordered for call in around):
                    continue  # More of the same reordering.
                if slip.finding.cause == "routing" and (overtaken := self._overtaken(sighting)):
                    reordered, slip = around[1].point("input"), self._reordering(slip, sighting, overtaken)
                yield slip
            yield from (self._mask_slip(sighting, fix) for fix in sighting.mask_fixes)
        if self.survey.error:
            yield self._crash()

    def _crash(self) -> Slip:
        unfinished = [call.point("input") for call in self.survey.calls[1:] if not call.finished]
        links = self.survey.bench.links
        point = next((links[point].originals[0] for point in reversed(unfinished) if point in links), END)
        finding = Finding("crash", f"the port raises {self.survey.error}")
        return Slip(point._replace(side="output"), finding, self.survey.error_source, key=("crash",))

    def _overtaken(self, sighting: Sighting) -> Sighting | None:
        """A module that the original runs before this one, and the port after it."""

        def position(found: Sighting) -> int:
            return self.trace.seen[found.link.originals[0]].position

        around = callers(self.survey.calls, sighting.link.port)
        later = self.survey.order[len(self.survey.before(sighting)) + 1 :] if len(around) > 1 else []
        beside = (found for found in later if around[1] in callers(self.survey.calls, found.link.port)[1:])
        return next((found for found in beside if found.matches and position(found) < position(sighting)), None)

    def _reordering(self, slip: Slip, sighting: Sighting, overtaken: Sighting) -> Slip:
        first, second = sighting.link.originals[0], overtaken.link.originals[0]
        text = f"`{first.module}` runs before `{second.module}`, not after it"
        for ours, theirs in self._modules(sighting):
            if "norm_first" in (found := differing(ours, theirs)):
                text += f": norm_first is {found['norm_first'][1]}, not {found['norm_first'][0]}"
        if "norm_first" not in text and any(
            "norm" in self.original.modules[p.module].kind.lower() for p in (first, second)
        ):
            text += ": pre-norm and post-norm are mixed up"
        return replace(slip, point=second, finding=Finding("norm-order", text))

    def _mask_slip(self, sighting: Sighting, fix: MaskFix) -> Slip:
        point, names = sighting.link.originals[0], ", ".join(f"`{name}`" for name in fix.right)
        slip = Slip(point, Finding("mask", ""), self._source(sighting), fix.gap, (*fix.pattern, *fix.right))
        if fix.fault != "mixed":
            return replace(
                slip, finding=Finding("mask", f"the mask {names} of `{point.module}` {_MASK_FAULTS[fix.fault]}")
            )
        text = (
            f"{self.framework} is at fault, not the port: `{point.module}` gets the right masks, "
            "but mishandles a bool mask beside a float one"
        )
        cure = f"Give {names} as float masks, with -inf where a key is blocked and 0 elsewhere."
        return replace(slip, point=fix.cured or point, finding=Finding("framework", text), cure=cure)

    def _slip(self, sighting: Sighting, match: Match) -> Slip:
        point, key = self._first_wrong(sighting, match), sighting.link.pattern
        key = (*key, match.original_path) if sighting.link.port == END else key
        scene = self._scene(sighting, match, point)
        other = self.again and self.again.sightings.get(sighting.link.port)
        if other and other.spread != sighting.spread:
            zeros = (
                ((scene.actual == 0) & (scene.expected != 0)).mean()
                if scene.actual.shape == scene.expected.shape
                else 0
            )
            dropout = f": dropout zeroes {zeros:.0%} of it" if zeros > 0.01 else ""
            finding = Finding("random", f"{scene.it} is random in eval mode{dropout}")
        elif key in self._described and scene.expected.size > _DESCRIBED_ONCE:
            finding = self._described[key]
        else:
            finding = self._described[key] = describe(scene)
        return Slip(point, finding, self._source(sighting), match.gap, key)

    def _first_wrong(self, sighting: Sighting, match: Match) -> Point:
        """The original's earliest point with this value, since the port was last seen to have it."""
        seen, first = self.trace.seen, match.point
        if self.port.exported:  # Nothing inside it was seen.
            return first
        right = {
            (m.point, m.expected)
            for s in self.survey.before(sighting)
            for m in s.matches
            if m.gap.ok or s.state in ("slip", "harmless")
        }
        differs = {m.point for s in self.survey.before(sighting) for m in s.wrong}
        beside = {other.expected for other in sighting.matches if other.gap.ok}
        for point in reversed(self._points[: seen[match.point].position]):
            if match.expected in seen[point].values.values():
                if (point, match.expected) in right or point == START:
                    break
                ends = [seen.get(point._replace(side=side)) for side in ("input", "output")]
                if match.point == END and ends[1] and beside.intersection(ends[1].values.values()):
                    break  # This module gave another output rightly, so it had the value too.
                passes_on = all(end and match.expected in end.values.values() for end in ends)
                first = point if point in differs or not passes_on else first
        return first

    @cached_property
    def _points(self) -> list[Point]:
        return list(self.trace.seen)

    def _source(self, sighting: Sighting) -> str | None:
        point = sighting.link.port
        own = self.port.modules[point.module].source if point.side == "output" else None
        return own or callers(self.survey.calls, point)[0].source

    def _modules(self, sighting: Sighting) -> list[tuple[ModuleInfo, ModuleInfo]]:
        links = self.survey.bench.links
        around = [links.get(call.point("output")) for call in callers(self.survey.calls, sighting.link.port)[1:]]
        pairs = [(link.originals[0].module, link.port.module) for link in (sighting.link, *around) if link]
        return [(self.original.modules[ours], self.port.modules[theirs]) for ours, theirs in pairs]

    def _scene(self, sighting: Sighting, match: Match, point: Point) -> Scene:
        trace = self.trace
        made_at = trace.first_seen[match.expected][0]
        maker = made_at.module if made_at.side == "output" else None
        entered = trace.seen[made_at._replace(side="input")]
        entry = self.survey.sightings.get(sighting.link.port._replace(side="input"))
        inside = made_at == match.point and maker is not None and (entry is not None or len(self.survey.calls) == 1)
        name = f"`{point.module}`" if point.module != ROOT else "the model"
        path = f" `{match.original_path}`" if point == END and len(trace.seen[END].values) > 1 else ""

        called = {call.module for call in trace.calls}

        @cache
        def maker_weights() -> Arrays:
            owned = (name for name, info in self.original.tensors.items() if info.keeping == "learned")
            return {
                name: _wide(trace.original.read(name))
                for name in owned
                if user_of(self.original, name, called) == maker
            }

        assert match.actual is not None
        return Scene(
            it=f"the {point.side}{path} of {name}",
            doer=f"the step before {name}"
            if point.side == "input"
            else name
            if point != END or inside
            else "the model's last step",
            expected=_wide(match.expected.value),
            actual=_wide(match.actual),
            gap=match.gap,
            earlier=self._earlier(made_at, match),
            arguments=[
                trace.seen[call.point("input")].arrays for call in trace.enclosing(made_at)[made_at.side == "output" :]
            ]
            or [trace.seen[START].arrays],
            maker_inputs={path: _wide(entered.fed(path)) for path in entered.values} if maker is not None else {},
            maker_weights=maker_weights,
            modules=self._modules(sighting),
            inside=inside,
            transposed=bool(entry and entry.matches and entry.matches[0].transposed),
            framework=self.framework,
            lacking=[name for name in self.survey.bench.lacking if user_of(self.original, name, called) == maker],
            other_tables=self.other_tables,
        )

    def _earlier(self, made_at: Point, match: Match, count: int = 16) -> list[Named]:
        found: dict[tuple, Named] = {}
        for point in reversed(self._points[: self.trace.seen[made_at].position]):
            seen = self.trace.seen[point]
            for path, value in seen.values.items():
                origin, name = self.trace.first_seen[value]
                if value is not match.expected and value.value.dtype != bool and value.value.dtype.kind != "c":
                    label = f"`{name}`" if origin == START else f"the {origin.side} of `{origin.module}`"
                    found.setdefault((value, seen.factors.get(path)), Named(label, _wide(seen.fed(path))))
            if len(found) >= count:
                break
        return list(found.values())


def _wide(array: Array) -> Array:
    if array.dtype.kind == "c":
        return np.concatenate([array.real, array.imag], -1)
    return array.astype(np.float32) if is_float(array) and array.itemsize < 4 else array
