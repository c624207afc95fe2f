"""A comparison as Results: one result for each point that was compared, in the order in which the original runs."""

import hashlib
import math
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ....backends.models.records import Anatomy, Point
from ....backends.models.runner import Inputs
from ...results.records import UNKNOWN, CaseRecord, Cause, Result, Results, TargetRecord, Verdict
from ...running.collecting import start_results
from .budget import Gap
from .causes.scene import TITLES, number
from .locating.slips import OUTPUT, Slip
from .locating.trace import END
from .probes import arrays_in

_LISTED = 3


@dataclass
class Outcome:
    notices: list[str] = field(default_factory=list)
    slips: list[Slip] = field(default_factory=list)
    agreeing: dict[Point, Gap] = field(default_factory=dict)
    positions: dict[Point, int] = field(default_factory=dict)
    others: dict[str, tuple[Verdict, str, Gap | None]] = field(default_factory=dict)  # By case, such as "gradients".


def as_results(outcome: Outcome, name: str, port: Anatomy, inputs: Inputs, command: list[str]) -> Results:
    arrays = arrays_in(inputs)
    batch = hashlib.sha256(b"".join(array.tobytes() for array in arrays.values())).hexdigest()[:16]
    results = start_results([], 0, batch, kind="compare", notices=outcome.notices)
    results.clauses.clear()
    results.targets[name] = TargetRecord(
        framework=port.framework, version=port.version, python=port.python, numpy=port.numpy, device="", typed=""
    )

    uses: Counter[str] = Counter()

    def add(case: str, verdict: Verdict, gap: Gap | None, cause: str | None = None, **fields: Any) -> None:
        uses[case] += 1
        case += f" ({uses[case]})" * (uses[case] > 1)
        shapes = (
            {path: f"{array.dtype} {array.shape}" for path, array in arrays.items()} if case == OUTPUT or cause else {}
        )
        results.cases[case] = CaseRecord(
            position=len(results.cases),
            area="model",
            component="model",
            dtype=port.dtype,
            config={},
            inputs=shapes,
            clauses=[],
            reproduce=command,
        )
        error, budget = (
            (_rounded(gap.error), _rounded(gap.budget)) if gap and (gap.rows is not None or gap.ok) else (None, None)
        )
        results.results.append(
            Result(case=case, target=name, verdict=verdict, cause=cause, error=error, budget=budget, **fields)
        )

    def position(entry: tuple[Point, Slip | Gap]) -> tuple[bool, float]:
        is_weight = isinstance(entry[1], Slip) and entry[1].finding.cause == "weights"
        return not is_weight, outcome.positions.get(entry[0], math.inf)

    wrong = {slip.point for slip in outcome.slips}
    entries = [
        *((slip.point, slip) for slip in outcome.slips),
        *(item for item in outcome.agreeing.items() if item[0] not in wrong),
    ]
    for point, entry in sorted(entries, key=position):
        if isinstance(entry, Gap):
            add(_case(point), "pass", entry)
            continue
        cause = entry.finding.cause
        if cause != UNKNOWN:
            results.causes[cause] = Cause(kind="symptom" if entry.finding.vague else "formula", title=TITLES[cause])
        trigger = entry.trigger and f"not visible on this batch, only {entry.trigger}"
        fields = {
            "place": entry.place,
            "message": _message(entry),
            "source": _short(entry.source),
            "workaround": entry.cure,
        }
        case = {"weights": f"{entry.place}:weights", "gradient": "gradients"}.get(cause) or _case(point)
        add(case, "crash" if cause == "crash" else "fail", entry.gap, cause, trigger=trigger, **fields)
    for case, (verdict, message, gap) in outcome.others.items():
        add(case, verdict, gap, message=message)
    return results


def _case(point: Point) -> str:
    return (
        OUTPUT
        if point == END
        else f"{point.module or OUTPUT}{f'[{point.occurrence}]' * (point.occurrence > 0)}:{point.side}"
    )


def _message(slip: Slip) -> str:
    text, also = slip.finding.text, [f"`{place}`" for place in slip.also]
    if slip.finding.vague and slip.gap and math.isfinite(slip.gap.error):
        text += f" (error {number(slip.gap.error)}, budget {number(slip.gap.budget)})"
    more = f" and {len(also) - _LISTED} more" if len(also) > _LISTED else ""
    return text + (f"; likewise at {', '.join(also[:_LISTED])}{more}" if also else "")


def _short(source: str | None) -> str | None:
    if source is None:
        return None
    path = Path(source).absolute()
    return (
        str(path.relative_to(Path.cwd()))
        if path.is_relative_to(Path.cwd()) and "site-packages" not in source
        else path.name
    )


def _rounded(value: float) -> float | None:
    return float(f"{value:.3g}") if math.isfinite(value) else None
