"""Properties: two calls that must agree at some positions, whatever the right numbers are."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ...backends.admission import admits
from ...backends.call import Call
from ...backends.outcome import Outcome
from ...spec.dtypes import Array
from ..cases.changes import flip_layout, masks_as_float
from ..cases.drawing import standard, stream
from ..oracle.regions import blocked_pairs, padded_keys
from ..oracle.tolerance import JUDGEABLE, by_position, distance
from .base import Finding, Trial, Unsuitable

# Each gives the calls that follow the first, and the (N, L) positions at which the last must equal the first.
Variation = Callable[[Call, np.random.Generator], tuple[list[Call], Array | bool]]


def _redrawn(call: Call, rng: np.random.Generator, slots: dict[str, Array], scale: float = 1.0) -> Call:
    """The call with other values in the (N, L) `slots` of some sequences."""
    replaced = {}
    for name, where in slots.items():
        old = call.sequence(name)
        tokens = call.definition.takes_tokens
        drawn = rng.random(old.shape) * call.config.vocab_size if tokens else scale * standard(rng, old.shape)
        new = np.where(where[..., None], drawn, old).astype(old.dtype)
        replaced[id(call.inputs[name])] = np.ascontiguousarray(call.laid_out(new))
    return call.but(inputs={name: replaced.get(id(array), array) for name, array in call.inputs.items()})


def another_input(call: Call, rng: np.random.Generator) -> Call:
    return _redrawn(call, rng, dict.fromkeys(call.definition.sequences, np.array(True)))


def _causality(call: Call, rng: np.random.Generator) -> tuple[list[Call], Array]:
    site = call.definition.causal_site
    length = call.sequence(site.queries).shape[1]
    later = np.arange(length)[None] >= (length + 1) // 2
    square = call.sequence(site.keys).shape[1] == length
    if not square or not (blocked_pairs(call, site) | np.tri(length, dtype=bool)).all():
        raise Unsuitable(f"a causal {site.mask}")
    return [_redrawn(call, rng, dict.fromkeys(call.definition.attended(site), later))], ~later


def _padding(call: Call, rng: np.random.Generator) -> tuple[list[Call], Array | bool]:
    slots: dict[str, Array] = {}
    for site in call.definition.sites:  # A slot is hidden only if every attention over it says so.
        hidden = padded_keys(call, site) if site.padding else blocked_pairs(call, site).all((1, 2))
        slots |= {name: hidden & slots.get(name, True) for name in call.definition.attended(site)}
    if not any(where.any() for where in slots.values()):
        raise Unsuitable("padded positions that no attention sees")
    own = call.inputs[call.definition.sites[-1].queries]
    moved = [where for name, where in slots.items() if call.inputs[name] is own]
    return [_redrawn(call, rng, slots, scale=30)], ~moved[0] if moved else True


def _batch(call: Call, rng: np.random.Generator) -> tuple[list[Call], Array]:
    others = np.arange(call.batch)[:, None] != 1
    if others.all():
        raise Unsuitable("at least two samples")
    return [_redrawn(call, rng, dict.fromkeys(call.sequences, np.asarray(others)), scale=10)], ~others


def _repeat(call: Call, rng: np.random.Generator) -> tuple[list[Call], bool]:
    return [another_input(call, rng), call], True


def _after(change: Callable[[Call], Call | None], needs: str) -> Variation:
    def variation(call: Call, _: np.random.Generator) -> tuple[list[Call], bool]:
        if (changed := change(call)) is None:
            raise Unsuitable(needs)
        return [changed], True

    return variation


PROPERTIES: dict[str, tuple[Variation, str]] = {
    "causality": (_causality, "changing later tokens"),
    "padding": (_padding, "changing padded slots"),
    "batch": (_batch, "changing the other samples"),
    "layout": (_after(flip_layout, "batched input"), "using the other layout"),
    "mask_form": (_after(masks_as_float, "a bool mask"), "writing the masks as floats"),
    "repeat": (_repeat, "calling again"),
}


class PropertyTrial(Trial):
    """The two results are compared with each other. Each must also be right, so a constant cannot pass."""

    def plan(self) -> list[Call]:
        variation, self.change = PROPERTIES[self.case.check]
        self.about = ("property." + self.case.check.replace("_", "-"),)
        later, self.unchanged = variation(self.call, stream(self.case.seed, "variation"))
        # A call in between goes without the masks, if the target allows, so that one which kept them shows.
        unmasked = (call.fed(**dict.fromkeys(call.masks)) for call in later[:-1])
        between = [bare if admits(bare, self.limits) else call for bare, call in zip(unmasked, later, strict=False)]
        return [self.call, *between, later[-1]]

    def assess(self, outcomes: list[Outcome]) -> Finding:
        finding = super().assess(outcomes)
        if finding.verdict != "fail" or finding.comparison is None:
            return finding  # Two results within the budget of one oracle are within twice that of each other.
        ends = [(self.calls[index], outcomes[index]) for index in (0, -1)]
        if any(self.assess_call(call, outcome).comparison is None for call, outcome in ends):
            return finding
        first, last = (self.oracle(call) for call, _ in ends)
        moved = distance(*(by_position(call, outcome.arrays) for call, outcome in ends))
        judged = first.real & self.unchanged & first.within(first.budget, JUDGEABLE)
        broken = judged & (moved > first.budget + last.budget)
        if not broken.any():
            return replace(finding, clause="output.values")
        message = f"{self.change} moved {broken.any(0).sum()} outputs, by up to {moved[broken].max():.2g}"
        return replace(finding, message=message, clause=self.about[0])
