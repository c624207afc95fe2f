"""Finding every slip by repairing one after the other.

The port runs beside the original's trace until a firm link differs. That difference is one of three things:

- *harmless*, if the original's output does not change when it is given the port's value there;
- *undone* by a later step, if giving the port the original's value there breaks something that was right;
- otherwise a *slip*.

A slip is repaired at the earliest point that helps, be that a mask or a likely link, and the search goes on. So all
that runs after a slip gets right inputs again, and is blamed only for its own faults.
"""

from collections.abc import Iterator
from dataclasses import replace

from .....backends.models.records import Change, Mode, Point
from ..budget import MISSHAPEN
from .mask_fixes import MaskFix, mask_fixes
from .survey import Bench, Pattern, Repairs, Sighting, Survey
from .trace import END, callers

FAINT = 1e-2  # Of a value's size. A port that is only built differently differs by more than this, or not at all.
_NEARER = 0.98  # A repair that leaves more of the error than this has not helped.
_SUSPECTS = 8


class Search:
    def __init__(self, bench: Bench, repairs: Repairs, output_agrees: bool = False) -> None:
        """If the output agrees, no difference is a slip; the search then only learns which points can be probed."""
        self.bench, self.output_agrees = bench, output_agrees
        self.dismissed: set[Point | tuple] = set()
        self.survey = Survey(bench, repairs)
        for _ in range(4 * len(bench.links)):  # Each round settles a link or a mask, unless the port is random.
            if self.survey.first_new is None:
                break
            self.survey = self._settle(self.survey.first_new)

    def _run(self, **changes: object) -> Survey:
        return Survey(self.bench, replace(self.survey.repairs, **changes))

    def _settle(self, sighting: Sighting) -> Survey:
        repairs, point = self.survey.repairs, sighting.link.port
        if point != END and (self._is_harmless(sighting) or (self.output_agrees and is_faint(sighting))):
            padding = not is_faint(sighting) and self.bench.is_at_padding(sighting)
            trial = self._run(
                harmless=repairs.harmless | {point}, padding_from=repairs.padding_from or (point if padding else None)
            )
            if not trial.breaks(self.survey):
                return trial
        elif not self.output_agrees and (
            trial := self._by_mask(sighting) or self._further_up(sighting) or self._at(sighting)
        ):
            return trial
        return self._run(undone=repairs.undone | {point})

    def _is_harmless(self, sighting: Sighting) -> bool:
        trace, wrong = self.bench.trace, sighting.wrong
        if trace.rescaling or any(match.gap is MISSHAPEN for match in wrong):
            return False
        changes = {match.point: Change() for match in wrong}
        for match in wrong:
            assert match.actual is not None
            change = changes[match.point]
            (change.overwrite if match.point.side == "input" else change.replace)[match.original_path] = match.actual
        outputs = trace.original.run(trace.inputs, Mode(), lambda event: changes[event.point], changes.keys()).outputs
        expected = trace.seen[END].values
        compared = [path for path in self.bench.outputs.values() if path in expected]
        return all(path in outputs and expected[path].gap(outputs[path]).ok for path in compared)

    def _by_mask(self, target: Sighting) -> Survey | None:
        tried: dict[tuple, Pattern] = {}
        for fix in self._mask_fixes(target):
            if tried.get(fix.content, fix.pattern) != fix.pattern or (fix.pattern, fix.content) in self.dismissed:
                continue
            trial = self._run(
                masks=(*self.survey.repairs.masks, replace(fix, cured=target.link.originals[0], gap=target.gap))
            )
            left = self._share_left(trial, target)
            if left == 0 or (fix.as_original and left < _NEARER):
                return trial
            if left != 1:
                self.dismissed.add((fix.pattern, fix.content))
            if not trial.breaks(self.survey):  # Otherwise it may still be right for one module further in.
                tried[fix.content] = fix.pattern
        return None

    def _mask_fixes(self, target: Sighting) -> Iterator[MaskFix]:
        """For the calls that are under way, and those that began since the last firm link."""
        earlier, bench = self.survey.before(target), self.bench
        last_firm = max((at for at, sighting in enumerate(earlier) if sighting.link.firm), default=0)
        if earlier and earlier[-1].link.firm and earlier[-1].link.port[:2] == target.link.port[:2]:
            earlier, last_firm = earlier if earlier[-1].masks or earlier[-1].absent else [], len(earlier)
        under_way = {call.point("input") for call in callers(self.survey.calls, target.link.port)}
        for at, sighting in enumerate(earlier):
            link = sighting.link
            if link.port.side == "input" and not sighting.mask_fixes and (at > last_firm or link.port in under_way):
                ours = bench.trace.original.anatomy.modules[link.originals[0].module]
                built_in = ours.built_in, bench.port.anatomy.modules[link.port.module].built_in
                seen = bench.trace.seen[link.originals[0]]
                yield from mask_fixes(link.pattern, sighting.masks, sighting.absent, seen, built_in)

    def _further_up(self, target: Sighting) -> Survey | None:
        earlier = self.survey.before(target)
        suspects = [found for found in earlier if found.state == "new" and found.link.port not in self.dismissed]
        suspects = [found for found in suspects if found.gap is not MISSHAPEN][-_SUSPECTS:]
        for at, suspect in enumerate(suspects):
            trial = None if self._is_harmless(suspect) else self._at(suspect)
            left = self._share_left(trial, target) if trial else float("inf")
            cures_another = trial and any(self._share_left(trial, other) == 0 for other in suspects[at + 1 :])
            if left < _NEARER or (left != 1 and trial and (cures_another or is_faint(suspect))):
                return trial
            if left != 1:  # Otherwise the target does not depend on it, and a later one may.
                self.dismissed.add(suspect.link.port)
        return None

    def _at(self, sighting: Sighting) -> Survey | None:
        """The run with this point repaired, unless that breaks something."""
        slips, link = self.survey.repairs.slips, sighting.link
        best = None
        # Overwriting an input also corrects a residual, but spoils a right value that was passed wrongly.
        for overwrite in (False, True) if link.port.side == "input" else (False,):
            trial = self._run(slips=slips | {link.pattern: overwrite})
            helps = any(self._share_left(trial, other) == 0 for other in self.survey.order if other.state == "new")
            if not trial.breaks(self.survey) and (helps or sighting.gap is not MISSHAPEN or link.port == END):
                best = trial if best is None or trial.progress > best.progress else best
                if all(found.state == "agrees" for found in trial.order[len(self.survey.before(sighting)) + 1 :]):
                    break
        return best

    def _share_left(self, trial: Survey, target: Sighting) -> float:
        """How much of the target's error a trial leaves: 0 if it is cured, exactly 1 if it is untouched."""
        now = trial.sightings.get(target.link.port)
        if now is None or trial.breaks(self.survey):
            return float("inf")
        if now.state in ("agrees", "harmless"):
            return 0
        return 1 if now.spread == target.spread else now.spread / target.spread


def is_faint(sighting: Sighting) -> bool:
    return all(match.gap.spread <= FAINT * match.expected.size for match in sighting.wrong)
