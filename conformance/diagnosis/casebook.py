"""What is kept of a target's results until its run ends, when triggers are sought."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from ...backends.call import Call
from ..cases.case import Case
from ..results.records import Result
from ..trials import Finding, Trial

KEPT_BYTES = 1 << 28  # Several times what the whole suite takes.
KEPT_PASSES = 2000  # More would add time, and hardly any evidence.
SMALL_BYTES = 1 << 18  # Of a larger call, only the inputs are kept, and only if it failed.
RECENT = 8  # Calls. A stale cache mostly holds the last call of the same shape, and neighbouring cases share shapes.


class Sighting(NamedTuple):
    """A valid call that went wrong."""

    result: Result
    case: Case
    finding: Finding
    call: Call  # The finding's; but for gradients or training, the one that the check starts from.


class Casebook:
    def __init__(self) -> None:
        self.sightings: list[Sighting] = []
        self.passing: list[Call] = []
        self.recent: deque[Call] = deque(maxlen=RECENT)
        self.room = KEPT_BYTES  # Below 0, some failures were not kept.

    def note(self, result: Result, trial: Trial, finding: Finding) -> None:
        call = finding.call if finding.call and finding.call.action in ("forward", "step") else trial.call
        if trial.violation and call is trial.call:
            return
        size = sum(x.nbytes for x in call.inputs.values()) + call.weights.nbytes * (not trial.case.weights.file)
        if result.cause:
            self.room -= size
            self.sightings += [Sighting(result, trial.case, self._slim(finding), call)] * (self.room > 0)
        if size < SMALL_BYTES and not (trial.violation or trial.case.weights.file):
            self.recent.extend(each for each in trial.calls if each.action == "forward")
            if result.verdict == "pass" and not trial.empty and len(self.passing) < KEPT_PASSES:
                self.passing.append(call)

    def _slim(self, finding: Finding) -> Finding:
        """Returned attention weights can be far larger than the call. The first few are kept, to find a place with."""
        size = sum(x.nbytes for x in finding.outcome.arrays.values()) if finding.outcome else 0
        if finding.outcome and size > SMALL_BYTES and self.room < KEPT_BYTES * 7 // 8:
            return replace(finding, outcome=replace(finding.outcome, arrays={}))
        self.room -= size
        return finding
