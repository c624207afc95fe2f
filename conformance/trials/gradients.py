"""Gradients, checked along random directions against central differences of the reference."""

import math
from functools import cached_property

import numpy as np

from ...backends.call import Call
from ...backends.outcome import Outcome
from ...spec.components import from_batch_major
from ...spec.dtypes import HALVES, ROUNDOFF, Array, Arrays
from ...spec.reference import Reference
from ..cases.changes import has_single_position
from ..cases.drawing import draw_call, standard, stream
from ..oracle.summation import typical_roundings
from ..oracle.tolerance import FACTOR, JUDGEABLE, Comparison, nudged
from .base import Finding, Trial, Unsuitable, malformed, trouble

STEP = 1e-6
DIRECTIONS = 3
CLEARANCE = 1e-4  # From ReLU's kink, where a rounding would flip a derivative.
REDRAWS = 50


class _Extremes(Reference):
    """Notes, in a run, the largest score and how near any ReLU's input comes to 0."""

    def __init__(self, call: Call) -> None:
        super().__init__(call.config, call.weights)
        self.scores, self.clearances = [0.0], [math.inf]  # Lists, as each half of a Transformer runs on a copy.
        self(call.component, call.inputs)

    def score(self, q: Array, k: Array) -> Array:
        scores = super().score(q, k)
        self.scores.append(np.abs(scores).max(initial=0))
        return scores

    def activate(self, x: Array) -> Array:
        if self.config.activation == "relu":
            self.clearances.append(np.abs(x).min(initial=math.inf))
        return super().activate(x)


def _clear_of_kink(call: Call) -> bool:
    return min(_Extremes(call).clearances) > CLEARANCE


class GradientTrial(Trial):
    about = ("training.gradients",)

    def plan(self) -> list[Call]:
        if self.call.dtype in HALVES:
            raise Unsuitable("float32 or float64")
        draws = (draw_call(self.case.reseeded(attempt << 32)) for attempt in range(REDRAWS))
        clear = next(filter(_clear_of_kink, draws), None)
        self.differentiable, call = clear is not None, clear or self.call
        if has_single_position(call):
            self.about += ("training.single-position",)
        if not self.limits.self_attention:  # Each sequence is an array of its own, to have a gradient of its own.
            call = call.but(inputs={name: array.copy() for name, array in call.inputs.items()})
        self.call = call
        oracle = self.oracle(call)
        cotangent = standard(stream(self.case.seed, "cotangent"), (*oracle.real.shape, call.output_shape[-1]))
        cotangent = from_batch_major(cotangent * oracle.real[..., None], call.config.batch_first, call.batched)
        backward = call.but(action="gradients", cotangent=cotangent.astype(call.dtype, order="C"))
        if backward.differentiates_single_key:
            self.about += ("training.single-key",)
        return [call, backward]

    @cached_property
    def tensors(self) -> Arrays:
        """An array that serves as several sequences goes by the first of their names."""
        inputs = self.call.inputs
        names = {id(inputs[name]): name for name in reversed(self.call.definition.differentiable)}
        return {name: inputs[name] for name in inputs if name in names.values()} | self.call.weights

    @cached_property
    def directions(self) -> Arrays:
        rng = stream(self.case.seed, "directions")
        return {name: standard(rng, (DIRECTIONS, *tensor.shape)) for name, tensor in self.tensors.items()}

    def _slope(self, name: str, direction: Array, nudge: bool = False) -> float:
        call, losses = self.calls[1], []
        for step in (STEP, -STEP):
            tensor = self.tensors[name]
            weights, inputs = (
                {key: tensor + step * direction if array is tensor else array for key, array in arrays.items()}
                for arrays in (call.weights, call.inputs)
            )
            model = Reference(call.config, weights)
            if nudge:
                model = nudged(Reference)(call.config, weights).start(ROUNDOFF["float32"], 0)
            losses.append((model(call.component, inputs)["output"] * call.cotangent).sum())
        return (losses[0] - losses[1]) / (2 * STEP)

    @cached_property
    def slopes(self) -> Array:
        """(tensors, directions)"""
        return np.array([[self._slope(name, d) for d in directions] for name, directions in self.directions.items()])

    @cached_property
    def budget(self) -> float:
        """One number is too jumpy an estimate of noise, so the tensors share the largest."""
        moved = [self._slope(name, directions[0], nudge=True) for name, directions in self.directions.items()]
        noise = np.abs(moved - self.slopes[:, 0]).max()
        # The backward pass of softmax cancels, which no forward run shows: its roundings grow with the scores.
        # Its longest sums run over every position of the batch, or over the hidden units.
        positions = max(math.prod(self.call.sequence(name).shape[:2]) for name in self.call.sequences)
        longest = max(positions, *(tensor.shape[-1] for tensor in self.tensors.values()))
        roundings = max(1, *_Extremes(self.call).scores, float(typical_roundings(longest)))
        return FACTOR * max(noise, ROUNDOFF["float32"] * roundings * np.abs(self.slopes).max())

    def assess_call(self, call: Call, outcome: Outcome) -> Finding:
        if call.action == "forward":
            return super().assess_call(call, outcome)
        shapes = {name: tensor.shape for name, tensor in self.tensors.items()}
        shapes |= {name: call.inputs[name].shape for name in call.definition.differentiable if name in outcome.arrays}
        if problem := trouble(call, outcome) or malformed(call, outcome, shapes):
            return problem
        sizes = np.abs(self.slopes).max(1)  # With a single key, those of the query and the key are exactly 0.
        if not (self.differentiable and sizes.any() and self.budget <= JUDGEABLE * np.median(sizes[sizes > 0])):
            return Finding(
                "inconclusive", "the point is too near ReLU's kink, or too ill-conditioned, to differentiate"
            )
        slopes = [d.reshape(DIRECTIONS, -1) @ outcome.arrays[name].ravel() for name, d in self.directions.items()]
        errors = np.nan_to_num(np.abs(slopes - self.slopes).max(1), nan=np.inf)
        wrong = [name for name, error in zip(self.tensors, errors, strict=True) if error > self.budget]
        if not wrong:
            worst = np.full((1, 1, 1), errors.max())
            comparison = Comparison(worst, np.full_like(worst, self.budget), np.ones_like(worst, bool))
            return Finding("pass", outcome=outcome, comparison=comparison)
        message = (
            f"{len(wrong)} of {len(errors)} gradients are wrong, by up to {errors.max():.2g}: {', '.join(wrong[:6])}"
        )
        return Finding("fail", message, self.about[0], "wrong-gradient", call, outcome)
