"""A slip that is too faint to show where it is made may still add up, and show further on. That is its echo."""

import math
from dataclasses import replace

from .....backends.models.records import Point
from ....results.records import UNKNOWN
from .slips import Slip

_FAINT = 8  # Times the budget: as many modules, each just within its own, can add up to this.
_SHAPELESS = ("factor", "shift", "term", UNKNOWN)  # Any small error fits one of these.


def without_echoes(slips: list[Slip], positions: dict[Point, int]) -> list[Slip]:
    """The slips that only a probe could place take over from their echoes on the batch."""

    def before(first: Slip, second: Slip) -> bool:
        return positions.get(first.point, math.inf) < positions.get(second.point, -1)

    hidden = [slip for slip in slips if slip.trigger and slip.finding.cause not in ("dropout", "mask")]
    echoes = [
        slip
        for slip in slips
        if not slip.trigger and slip.gap and slip.gap.ratio < _FAINT and slip.finding.cause in _SHAPELESS
        if any(before(source, slip) for source in hidden)
    ]
    sources = {id(slip) for slip in hidden if any(before(slip, echo) for echo in echoes)}
    kept = (slip for slip in slips if not any(slip is echo for echo in echoes))
    return [replace(slip, trigger=None) if id(slip) in sources else slip for slip in kept]
