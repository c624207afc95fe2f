"""Faults that the search for slips does not see: randomness in the original, dropout's rate, and a fused path."""

import math
from collections.abc import Iterator

from ....backends.frameworks import frameworks
from ....backends.models.records import Event, Mode, Point, Run
from .causes.scene import Finding, number
from .examination import Examination
from .locating.slips import Slip, add_slips
from .locating.survey import Survey
from .locating.trace import END, callers
from .referee import worst


def random_place(exam: Examination) -> str:
    """The original's first point that differs between two runs."""
    seen: dict[Point, int] = {}
    differing: list[Point] = []

    def visit(event: Event) -> None:
        content = hash(b"".join(array.tobytes() for array in event.arrays.values()))
        if seen.setdefault(event.point, content) != content:
            differing.append(event.point)

    for _ in range(2):
        exam.original.run(exam.inputs, Mode(), visit)
    point = differing[0] if differing else END
    return f"the {point.side} of `{point.module}`" if point.module else "its output"


def dropout_slips(exam: Examination, survey: Survey) -> list[Slip]:
    """Another rate may be meant, but not the exact opposite: some constructors take the share to keep."""
    slips: list[Slip] = []
    add_slips(slips, list(_opposite_rates(exam, survey)))
    return slips


def _opposite_rates(exam: Examination, survey: Survey) -> Iterator[Slip]:
    for link in (link for link in survey.bench.links.values() if link.port.side == "output"):
        point = link.originals[0]
        modules = exam.original.anatomy.modules[point.module], exam.port.anatomy.modules[link.port.module]
        ours, theirs = (module.settings.get("p") if "dropout" in module.kind.lower() else None for module in modules)
        if ours and theirs and ours != 0.5 and math.isclose(ours + theirs, 1):
            text = (
                f"`{point.module}` drops {theirs:.0%}, not {ours:.0%}: it was given the share to keep; write p={ours:g}"
            )
            yield Slip(point, Finding("dropout", text), exam.source_of(point), None, link.pattern, "in training")


def fused_slip(exam: Examination, plain: Survey, run: Run) -> Slip:
    """For a port that is right on its framework's plain path, and wrong on the fused one."""
    port, survey = exam.port.anatomy, Survey(plain.bench, plain.repairs, Mode(fused=True))
    right = {point for point, sighting in plain.sightings.items() if sighting.state == "agrees"}
    wrong = (found.link for found in survey.order if found.wrong and found.link.port in right)
    link = next((link for link in wrong if link.port.side == "output"), plain.bench.links[END])
    gap = worst(exam.referee.gaps(run.outputs, exam.outputs))
    effect = f"raises {run.error}" if run.error else f"puts the output off by {number(gap.error)}"
    where = f" in `{link.originals[0].module}`" if link.port != END else ""
    text = (
        f"{frameworks()[port.framework].title} is at fault, not the port: in eval mode without gradients it takes a "
        f"fused path{where}, which {effect}"
    )
    source = next((call.source for call in callers(plain.calls, link.port)), None)
    return Slip(
        link.originals[0], Finding("framework", text), source, gap, ("fused",), cure=f"Call {port.fused_path_off}."
    )
