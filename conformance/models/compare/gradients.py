"""Comparing gradients. A fault shows in all that lies before it, so the last in running order is what counts."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from ....backends.models.records import ROOT, Mode, Point
from ....spec.dtypes import Array, Arrays, is_float
from ....spec.errors import InputError
from .budget import Expected, Gap
from .causes.scene import Finding, number
from .examination import Examination
from .locating.slips import Slip
from .referee import NUDGED_RUNS

Key = tuple[str, int, int]  # A tensor or an input, and which of how many parts of it.


def compare_gradients(examination: Examination) -> Slip | Gap:
    """The slip, or else the largest gap."""
    original, port, pairing = examination.original, examination.port, examination.pairing
    assert pairing is not None
    rng, outputs = np.random.default_rng(0), examination.referee.expected
    paths = {path: ours for path, ours in examination.outputs.items() if is_float(outputs[ours].value)}
    cotangents = {
        ours: rng.standard_normal(outputs[ours].value.shape).astype(outputs[ours].value.dtype)
        for ours in paths.values()
    }

    def of_the_original(mode: Mode) -> dict[Key, Array]:
        try:
            inputs, weights = original.gradients(examination.inputs, mode, cotangents)
        except InputError as error:
            raise InputError(f"--gradients: the original has none: {error}") from error
        return {(name, 0, 0): array for name, array in inputs.items()} | _by_part(examination, weights, 0)

    expected = {key: Expected(_one_row(array), examination.precision) for key, array in of_the_original(Mode()).items()}
    try:
        given = examination.for_the_port(examination.inputs)
        inputs, weights = port.gradients(given, Mode(), {path: cotangents[ours] for path, ours in paths.items()})
    except InputError as error:
        return Slip(Point(ROOT, 0, "output"), Finding("gradient", f"the port's backward pass raises {error}"), None)
    names = {theirs: ours for ours, theirs in examination.arguments.items()}
    actual = {(names.get(name, name), 0, 0): array for name, array in inputs.items()} | _by_part(
        examination, weights, 1
    )
    gaps: dict[Key, Gap] = {}
    for seed in range(NUDGED_RUNS):
        for key, array in of_the_original(Mode(nudge=examination.precision.step, seed=seed)).items():
            expected[key].add_rerun(_one_row(array))
        gaps = {key: expected[key].gap(_one_row(actual[key])) for key in expected if key in actual}
        if all(gap.ok for gap in gaps.values()):
            return max(gaps.values(), key=lambda gap: gap.ratio, default=Gap(0.0, 1.0))
    order = {name: at for at, name in enumerate(pairing.pairer.runs[0].reads)}
    wrong = sorted((key for key, gap in gaps.items() if not gap.ok), key=lambda key: (order.get(key[0], -1), key[1]))
    return _slip(examination, wrong, expected[wrong[-1]].value, _one_row(actual[wrong[-1]]), gaps[wrong[-1]])


def _one_row(gradient: Array) -> Array:
    """A gradient is a sum over the whole batch, so its noise is much the same everywhere."""
    return gradient.reshape(-1)


def _by_part(examination: Examination, gradients: Arrays, side: int) -> dict[Key, Array]:
    """Under the original's names. A weight that it ties gets the sum; one that it freezes is left out."""
    pairing, tensors = examination.pairing, examination.original.anatomy.tensors
    assert pairing is not None
    found: dict[Key, dict[str, Array]] = defaultdict(dict)
    for pair in pairing.pairs:
        ours, weight = pair.source, pair[side]
        info = tensors.get(ours.name)
        if info and info.keeping == "learned" and weight.name in pairing.pairer.anatomies[side].tensors:
            first = pairing.pairer.anatomies[side].tensors[weight.name].same_as or weight.name
            gradient = gradients.get(first, np.zeros(weight.tensor.shape, np.float32))
            if side or first in gradients:
                found[info.same_as or ours.name, ours.part, ours.parts][first] = weight.read(gradient, weight.axes)
    return {key: np.sum(list(arrays.values()), 0) for key, arrays in found.items()}


def _slip(examination: Examination, wrong: list[Key], expected: Array, actual: Array, gap: Gap) -> Slip:
    name, _, is_weight = wrong[-1]
    owner = examination.original.anatomy.tensors[name].owner if is_weight else ROOT
    others = len({key[0] for key in wrong}) - 1
    more = f"; so do those of {others} more before it" if others else ""
    what = f"`{name}`" if is_weight else f"the input `{name}`"
    text = (
        f"going backwards, the first gradient that differs is that of {what}: {next(_how(expected, actual, gap))}{more}"
    )
    point = Point(owner, 0, "output")
    return Slip(point, Finding("gradient", text), examination.source_of(point), gap, ("gradient",))


def _how(expected: Array, actual: Array, gap: Gap) -> Iterator[str]:
    if not np.isfinite(actual).all():
        yield "it is not finite"
    if not actual.any():
        yield "it is zero in the port, as if it were frozen or detached"
    if not expected.any():
        yield "it is zero in the original, but not in the port"
    factor = float(actual @ expected / (expected @ expected))
    if np.abs(actual - factor * expected).max() <= max(gap.budget, 1e-3 * gap.error):
        yield f"it is {number(factor)} times the original's"
    if not expected[np.abs(actual - expected) > gap.budget].any():
        yield "the original keeps part of it at zero, as padding_idx does, and the port does not"
    yield "it has other values"
