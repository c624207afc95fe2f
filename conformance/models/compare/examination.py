"""Two models with the same weights, examined on the user's batch and then on probes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from ....backends.checkpoints.links import Link as WeightLink
from ....backends.checkpoints.matching.fixed_tables import agree
from ....backends.models.records import ROOT, Mode, Point, Run
from ....backends.models.runner import Inputs, Runner
from ....spec.dtypes import HALVES, ROUNDOFF, Arrays, is_float
from ...results.records import UNKNOWN
from .budget import Gap, Precision
from .causes.framework import framework_faults
from .causes.scene import Finding
from .locating.links import Link, link_points
from .locating.search import Search, is_faint
from .locating.slips import REROUTED, Account, Slip, add_slips
from .locating.stock import StockPair, lies_in
from .locating.survey import Bench, Repairs, Survey
from .locating.trace import END, Rescaling, Trace, callers
from .probes import SIZES, Probe, longest_axis, resized
from .referee import Referee, pair_outputs
from .weights.pairing import Pairer, Pairing

# A probe looks at one module at a time, where nothing averages out the error of a kernel's tanh or exp. What it is to
# find, such as the tanh GELU, is still ten times further off.
_PROBE_MARGIN = 12
_PROBED_BYTES = 1 << 26  # Past a trace of this size, probes run on two samples.


class Examination:
    def __init__(self, original: Runner, port: Runner, inputs: Inputs, arguments: dict[str, str]) -> None:
        """`arguments` gives the port's name for each input that it takes."""
        self.original, self.port, self.inputs, self.arguments = original, port, inputs, arguments
        dtype = max(original.anatomy.dtype, port.anatomy.dtype, key=lambda name: ROUNDOFF[name])
        self.precision = Precision(dtype, longest_axis(inputs))
        self.referee = Referee(original, inputs, self.precision)
        self.pairing: Pairing | None = None  # None for an export.
        self.outputs: dict[str, str] = {}
        self.slips: list[Slip] = []
        self.notices: list[str] = []
        self.repairs = Repairs()
        self.excused: list[StockPair] = []  # Where a framework is at fault, nothing more is sought.
        self.is_random = False
        self.probe_inputs = inputs
        self.positions: dict[Point, int] = {}  # The order of the original's points.
        self.sources: dict[Point, str | None] = {}  # The port's line for each of them that it has too.

    def for_the_port(self, inputs: Inputs) -> Inputs:
        return {theirs: inputs[ours] for ours, theirs in self.arguments.items()}

    def run_port(self, inputs: Inputs, fused: bool = False) -> Run:
        run = self.port.run(self.for_the_port(inputs), Mode(fused=fused))
        if not self.outputs:
            self.outputs = pair_outputs(
                {path: found.value for path, found in self.referee.expected.items()}, run.outputs
            )
        return run

    def agrees(self, referee: Referee, run: Run) -> bool:
        return run.error is None and bool(self.outputs) and referee.nearest(run.outputs, self.outputs).ok

    def pair_weights(self, links: Sequence[WeightLink]) -> Pairing:
        runs = (_outline(self.original, self.inputs), _outline(self.port, self.for_the_port(self.inputs)))
        self.pairing = Pairing(Pairer((self.original, self.port), runs, links))
        return self.pairing

    def bench(self, trace: Trace) -> Bench:
        inputs = self.for_the_port(trace.inputs)
        links, lone = {END: Link(END, (END,), firm=True)}, [[], []]
        if pairing := self.pairing:
            lone = [[pairing.pairer.stored_name(weight, side) for weight in pairing.lone(side)] for side in (0, 1)]
            calls = trace.calls, _outline(self.port, inputs).calls
            links |= link_points(pairing.pairer.anatomies, calls, pairing.shares, (lone[0], lone[1]))
        for ours, theirs in self.excused:
            links = {point: link for point, link in links.items() if not lies_in(point, theirs)}
            links[theirs] = Link(theirs, (ours,), firm=theirs == END)
        excused = frozenset(pair.port for pair in self.excused)
        return Bench(self.port, trace, inputs, links, self.outputs, list(dict.fromkeys(lone[0])), excused=excused)

    def trace(self, referee: Referee) -> Trace:
        """With the referee's budgets for the outputs, so that the search and the verdict agree."""
        trace = Trace(self.original, referee.inputs, replace(self.precision, length=longest_axis(referee.inputs)))
        for path, expected in trace.seen[END].values.items() if END in trace.seen else ():
            if path in referee.expected and referee.expected[path].value.shape == expected.value.shape:
                expected.with_noise_of(referee.expected[path])
        return trace

    def search(self, trace: Trace, agrees: bool = False, trigger: str | None = None) -> Survey:
        """Find the slips on the trace's inputs. A probe starts from the repairs that the batch needed."""
        repairs = Repairs(slips=self.repairs.slips, undone=self.repairs.undone - {END})
        survey = Search(self.bench(trace), repairs, agrees).survey
        while self._blame_frameworks(survey, not agrees, trigger):
            survey = Search(self.bench(trace), repairs, agrees).survey
        return self._account(survey, trigger)

    def _blame_frameworks(self, survey: Survey, differs: bool, trigger: str | None) -> bool:
        """Whether there is a new fault. The port then gets the original's output of that module."""
        faults = list(framework_faults(survey, differs))
        for pair, fault in faults:
            inside = (found for found in survey.order if found.wrong and lies_in(found.link.port, pair.port))
            first = next(inside, None)
            point, gap = (first.link.originals[0], first.gap) if first else (pair.original, None)
            module = f"`{pair.original.module}`" if pair.original.module else "the model"
            finding = Finding("framework", fault.text.replace("`{module}`", module))
            source = callers(survey.calls, pair.port)[0].source
            add_slips(self.slips, [Slip(point, finding, source, gap, (fault.text,), trigger, fault.cure)])
            self.excused.append(pair)
        return bool(faults)

    def _account(self, survey: Survey, trigger: str | None) -> Survey:
        again = Survey(survey.bench, survey.repairs) if self.is_random else None
        seen = survey.bench.trace.seen
        found = sorted(Account(survey, self.other_tables, again).slips(), key=lambda slip: seen[slip.point].position)
        # Where the batch needed a repair, a probe can only say better what is wrong.
        points = {slip.point for slip in self.slips}
        found = [
            slip for slip in found if not trigger or slip.key[:2] not in self.repairs.slips or slip.point in points
        ]
        if trigger and any(slip.finding.cause == "norm-order" for slip in self.slips):
            found = [slip for slip in found if slip.finding.cause not in REROUTED]
        found = [slip for slip in found if not any(lies_in(slip.point, pair.original) for pair in self.excused)]
        add_slips(self.slips, [replace(slip, trigger=trigger) for slip in found])
        self.repairs = replace(self.repairs, slips=self.repairs.slips | survey.repairs.slips)
        return survey

    def settle_batch(self, survey: Survey) -> None:
        """Keep what the probes and the report need of the batch's survey, whose arrays can then go."""
        trace = survey.bench.trace
        self.repairs = replace(survey.repairs, slips=self.repairs.slips)
        self.positions = {point: seen.position for point, seen in trace.seen.items()}
        self.sources = {
            found.link.originals[0]: callers(survey.calls, found.link.port)[0].source for found in survey.order
        }
        if sum(value.value.nbytes for value in trace.first_seen) > _PROBED_BYTES:
            fewer = resized(self.inputs, 2)
            if self.original.run(fewer, Mode()).error is None and self.run_port(fewer).error is None:
                self.probe_inputs = fewer

    def source_of(self, point: Point) -> str | None:
        return self.sources.get(point) or self.port.anatomy.modules[ROOT].source

    def probe(self, probe: Probe, remedy: Callable[[Trace], bool] = lambda trace: False) -> str | None:
        """Returns why the port could not be judged on it, if the original could. `remedy` may clear the port."""
        referee = Referee(self.original, probe.inputs, self._for_probes(probe.inputs), probe.padded)
        if referee.error or not referee.expected.keys() >= set(self.outputs.values()):
            return None
        run = self.run_port(probe.inputs)
        if run.refused or (run.error and not self.port.anatomy.exported):
            return run.error
        if self.agrees(referee, run):
            return None
        trace = self.trace(referee)
        if not (remedy(trace) and self.agrees(referee, self.run_port(probe.inputs))):
            self.search(trace, trigger=probe.trigger)
            if not self.slips:
                self.slips.append(self.unplaced(referee.nearest(run.outputs, self.outputs), probe.trigger))
        return None

    def _for_probes(self, inputs: Inputs) -> Precision:
        length = longest_axis(inputs)
        return replace(self.precision, length=length, margin=_PROBE_MARGIN, least_size=1 / _PROBE_MARGIN)

    def unplaced(self, gap: Gap, trigger: str | None = None) -> Slip:
        finding = Finding(UNKNOWN, "the output differs, though no single module is to blame", vague=True)
        return Slip(END, finding, self.source_of(END), gap, trigger=trigger)

    def probe_modules(self, survey: Survey | None) -> None:
        """Scale the values on both sides of each module that the two models have in common."""
        if survey is None:
            bench = self.bench(Trace(self.original, self.probe_inputs, self.precision))
            survey = Search(bench, Repairs(slips=self.repairs.slips, undone=self.repairs.undone), not self.slips).survey
        paths, forced = _where_to_scale(survey)
        # What differed clearly but harmlessly, as a key's bias does, will differ in a probe too.
        plain = {f.link.port for f in survey.order if f.state == "harmless" and not (is_faint(f) and f.link.whole)}
        lacking = {point for point, link in survey.bench.links.items() if link.firm and not link.whole}
        repairs = replace(survey.repairs, harmless=frozenset(plain & survey.repairs.harmless | lacking))
        precision = self._for_probes(self.probe_inputs)
        floats = {path: ours for path, ours in self.outputs.items() if is_float(self.referee.expected[ours].value)}
        bench = replace(survey.bench, forced=frozenset(forced), outputs=floats)
        del survey  # With its trace.
        for trigger, size in SIZES.items() if forced and precision.dtype not in HALVES else ():
            bench.trace = Trace(self.original, bench.trace.inputs, precision, Rescaling(size, paths))
            if bench.trace.error is None:
                repairs = replace(repairs, slips=repairs.slips | self.repairs.slips)
                self._account(Search(bench, repairs).survey, trigger)

    @cached_property
    def other_tables(self) -> list[str]:
        """The port's fixed tensors that equal none of the original's of the same shape, though it has some."""
        if self.pairing is None:
            return []
        ours, theirs = (_tables(runner) for runner in (self.original, self.port))

        def rivals(name: str, test: Callable[[str], bool]) -> bool:
            alike = [other for other in ours if ours[other].squeeze().shape == theirs[name].squeeze().shape]
            return bool(alike) and not any(map(test, alike))

        return [name for name in theirs if rivals(name, lambda other, name=name: agree(ours[other], theirs[name]))][:2]


def _tables(runner: Runner) -> Arrays:
    tensors = runner.anatomy.tensors.items()
    return {
        name: runner.read(name)
        for name, info in tensors
        if info.keeping != "learned" and info.dtype in ROUNDOFF and np.prod(info.shape) > 1
    }


def _outline(runner: Runner, inputs: Inputs) -> Run:
    return runner.run(inputs, Mode(note_reads=True), lambda event: None, ())


def _where_to_scale(survey: Survey) -> tuple[dict[Point, list[str]], set[Point]]:
    """The original's points with their paths, and the port's. Scaling must mean the same on both sides."""
    paths: dict[Point, list[str]] = {}
    forced, seen = set(), survey.bench.trace.seen
    for sighting in survey.order:
        link, point = sighting.link, sighting.link.originals[0]
        end = survey.sightings.get(link.port._replace(side="output"))
        if not (link.innermost and link.whole and end) or point in paths or "undone" in (sighting.state, end.state):
            continue
        if "new" in (sighting.state, end.state) or any(
            found.wrong and found.gap.rows is None for found in (sighting, end)
        ):
            continue
        floats = [match.original_path for match in sighting.matches if is_float(match.expected.value)]
        ours = len(seen[point].data if point.side == "input" else seen[point].values)
        theirs = sighting.outputs - (len(sighting.masks) if point.side == "input" else 0)
        if floats and len(set(floats)) == ours == theirs:
            paths[point] = floats
            forced.add(link.port)
    return paths, forced
