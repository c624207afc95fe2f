"""The verdict on a port's outputs, from unhooked runs of the original."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ....backends.models.records import Mode
from ....backends.models.runner import Inputs, Runner
from ....spec.dtypes import Array, Arrays
from .budget import MISSHAPEN, Expected, Gap, Precision

NUDGED_RUNS = 5
# A float64 run that is further off than this many budgets computes something else, as with an eps from the dtype.
_ANOTHER_FUNCTION = 64


class Referee:
    """More reruns can only raise a budget, so they are made only while the port exceeds it."""

    def __init__(self, original: Runner, inputs: Inputs, precision: Precision, padded: Sequence[Array] = ()) -> None:
        """Outputs at the `padded` positions are not judged."""
        self.original, self.inputs = original, inputs
        run = original.run(inputs, Mode())
        self.error = run.error
        self.expected = {path: Expected(array, precision) for path, array in run.outputs.items()}
        for expected in self.expected.values():
            forms = (form for mask in padded for form in (mask, mask.T))
            expected.unjudged = next((form for form in forms if form.shape == expected.value.shape[:2]), None)
        self._reruns = self._rerun(precision)

    def _rerun(self, precision: Precision) -> Iterator[bool]:
        nudges = [Mode(nudge=precision.step, seed=seed) for seed in range(NUDGED_RUNS)]
        for mode in (*nudges[:2], Mode(float64=True), *nudges[2:]):
            outputs = self.original.run(self.inputs, mode).outputs  # None if it cannot run in float64.
            for path in outputs.keys() & self.expected.keys():
                if not mode.float64 or self.expected[path].gap(outputs[path]).ratio < _ANOTHER_FUNCTION:
                    self.expected[path].add_rerun(outputs[path])
            yield True

    def measure_noise(self) -> None:
        next(self._reruns, None)

    def gaps(self, outputs: Arrays, paths: dict[str, str]) -> dict[str, Gap]:
        """By the original's paths. `paths` gives those for the port's."""
        while True:
            gaps = {
                ours: self.expected[ours].gap(outputs[path]) if path in outputs else MISSHAPEN
                for path, ours in paths.items()
            }
            # No rerun will raise a budget a thousandfold.
            if not 1 < max((gap.ratio for gap in gaps.values()), default=0) < 1000 or not next(self._reruns, False):
                return gaps

    def own_gaps(self, outputs: Arrays) -> dict[str, Gap]:
        return self.gaps(outputs, {path: path for path in self.expected})

    @cached_property
    def fused(self) -> Arrays | None:
        """The original's outputs on its framework's fused path, if it has one and they differ."""
        if not self.original.anatomy.fused_path_off:
            return None
        outputs = self.original.run(self.inputs, Mode(fused=True)).outputs
        return outputs if outputs and not worst(self.own_gaps(outputs)).ok else None

    def nearest(self, outputs: Arrays, paths: dict[str, str]) -> Gap:
        """The largest gap to whichever of the original's paths is nearer."""
        plain, gaps = worst(self.gaps(outputs, paths)), {}
        fused = {} if plain.ok else self.fused or {}
        for path, ours in paths.items():
            if path not in outputs or ours not in fused:
                return plain
            other = Expected(fused[ours], self.expected[ours].precision)
            if other.value.shape == self.expected[ours].value.shape:
                other.with_noise_of(self.expected[ours])
            gaps[ours] = other.gap(outputs[path])
        return worst(gaps) if worst(gaps).ok else plain


def worst(gaps: dict[str, Gap]) -> Gap:
    return max(gaps.values(), key=lambda gap: gap.ratio, default=Gap(0.0, 1.0))


def pair_outputs(original: Arrays, port: Arrays) -> dict[str, str]:
    """The original's path for each of the port's outputs: by name, else in order, else by shape."""
    paths = {path: path for path in port if path in original and not path.replace(".", "").isdecimal()}
    free = [path for path in original if path not in paths]
    rest = [path for path in port if path not in paths]
    if len(rest) == len(free) and not all(path.isidentifier() for path in (*rest, *free)):
        return paths | dict(zip(rest, free, strict=True))
    for path in rest:
        if fitting := [ours for ours in free if original[ours].shape == port[path].shape]:
            paths[path] = fitting[0]
            free.remove(fitting[0])
    return paths | dict(zip((path for path in rest if path not in paths), free, strict=False))
