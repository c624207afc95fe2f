"""Dropout in training, tested by its statistics.

For each site the weights are set so that the output shows that site's draws and nothing else. Every value must then be
one of a few levels, each as frequent as its probability says.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ...backends.call import Call, Weights
from ...backends.outcome import Outcome
from ...spec.components import to_batch_major
from ...spec.dtypes import HALVES, Array, Arrays
from ...spec.modules import Module, is_gain, modules_of
from .base import Finding, Trial, Unsuitable, malformed, trouble

FALSE_ALARM = 1e-9  # Of each binomial test; a case makes fewer than 100.
ANCHORS = 2  # Features that no branch writes to. They undo the layer norms that follow it.
_LINEAR_RANGE = 5.5  # Both activations are the identity here.


@dataclass
class _Probe:
    site: str
    features: Array  # The output features that show independent draws.
    levels: dict[float, float]  # Each possible value, with its probability.


class DropoutTrial(Trial):
    about = ("training.dropout",)

    def plan(self) -> list[Call]:
        call, config = self.call, self.call.config
        sequence = call.sequence(call.definition.sequences[0])
        plain = not call.definition.takes_tokens and call.dtype not in HALVES and not call.masks
        if not plain or call.config.has_custom_stack or not 0 < config.dropout < 1:
            raise Unsuitable("a plain float32 component without masks, and a dropout between 0 and 1")
        if config.d_model % 2 or config.d_model // config.nhead <= ANCHORS or min(sequence.shape[:2]) < 2:
            raise Unsuitable("an even d_model, heads of at least 3 features, and at least 2 samples and 2 positions")
        self.pattern = np.resize([-1.0, 1.0], config.d_model)  # A layer norm leaves it as it is.
        inputs = {
            name: np.broadcast_to(self.pattern, x.shape).astype(call.dtype, order="C")
            for name, x in call.inputs.items()
        }
        silent = Weights({name: np.full_like(weight, is_gain(name)) for name, weight in call.weights.items()})
        base = call.but(inputs=inputs, weights=silent, action="training")
        base = base.configured(**({"layer_norm_eps": 1e-5} if call.definition.sides else {"need_weights": False}))
        self.probes = {
            base.loaded({name: weight.astype(call.dtype) for name, weight in weights.items()}): probe
            for weights, probe in self._sites()
        }
        calls = list(self.probes)
        return [call, *calls, calls[0]]  # The plain call first: a wrong formula would upset the levels too.

    def _sites(self) -> Iterator[tuple[Arrays, _Probe]]:
        """The sites of the last layer. Each branch is probed within, and if it has a bias, at its output alone."""
        config = self.call.config
        branches = [m for m in modules_of(self.call.component, config) if m.kind in ("attention", "feed_forward")]
        live, keep = np.arange(config.d_model) >= ANCHORS, 1 - config.dropout
        for branch in (branch for branch in branches if branch.layer == branches[-1].layer):
            for bias in branch.last[1:] if branch.layer is not None else ():
                site = f"the output of {bias.removesuffix('.bias').removesuffix('.out_proj')}"
                yield {bias: live}, _Probe(site, np.flatnonzero(live), {0.0: 1 - keep, 1 / keep: keep})
            yield self._weights_of(branch, live) if branch.kind == "attention" else self._units_of(branch)

    def _weights_of(self, attention: Module, live: Array) -> tuple[Arrays, _Probe]:
        """Scores are 0 and values 1, so a head's output counts the keys that were kept."""
        config, keys = self.call.config, self.call.sequence(attention.site.keys).shape[1]
        if keys > 16:
            raise Unsuitable("at most 16 keys")
        width, keep = config.d_model, 1 - config.dropout
        outer = 1.0 if attention.layer is None else keep
        chances = [math.comb(keys, kept) * keep**kept * (1 - keep) ** (keys - kept) for kept in range(keys + 1)]
        levels = {kept / keys / keep / outer: chance * outer for kept, chance in enumerate(chances)}
        levels[0.0] += 1 - outer
        packed = np.outer(np.repeat([0, 0, 1], width), self.pattern / width)
        weights = {attention.at + "in_proj_weight": packed, attention.last[0]: np.diag(live)}
        one_per_head = np.arange(width)[:: -(width // config.nhead)]
        return weights, _Probe(f"the weights of {attention.name or 'attention'}", one_per_head, levels)

    def _units_of(self, block: Module) -> tuple[Arrays, _Probe]:
        """Each hidden unit goes to one output feature."""
        (width, hidden), keep = block.shapes[block.last[0]], 1 - self.call.config.dropout
        weights = {
            block.at + "linear1.weight": np.tile(_LINEAR_RANGE * self.pattern / width, (hidden, 1)),
            block.last[0]: np.eye(width, hidden, -ANCHORS) / _LINEAR_RANGE,
        }
        levels = {0.0: 1 - keep**2, keep**-2: keep**2}
        return weights, _Probe(f"the input of {block.at}linear2", np.arange(ANCHORS, width)[:hidden], levels)

    def _draws(self, call: Call, outcome: Outcome) -> Array:
        """(N, L, features): what the site's branch added."""
        output = to_batch_major(outcome.arrays["output"], call.config.batch_first)
        if call.definition.sides:
            low, high = output[..., :1], output[..., 1:2]
            with np.errstate(all="ignore"):
                output = 2 * (output - low) / (high - low) - 1 - self.pattern
        return output[..., self.probes[call].features]

    def assess_call(self, call: Call, outcome: Outcome) -> Finding:
        if call.action == "forward":
            return super().assess_call(call, outcome)
        if problem := trouble(call, outcome) or malformed(call, outcome, {"output": call.output_shape}):
            return problem
        for complaint in _complaints(self._draws(call, outcome), self.probes[call].levels):
            return self._failure(call, outcome, complaint)
        return Finding("pass", outcome=outcome)

    def assess(self, outcomes: list[Outcome]) -> Finding:
        finding = super().assess(outcomes)
        if finding.verdict == "pass":
            call = self.calls[-1]
            first, again = self._draws(call, outcomes[1]), self._draws(call, outcomes[-1])
            if _correlated(first, again, self.probes[call].levels[0.0]):
                return self._failure(call, outcomes[-1], "a second call drops the same elements")
        return finding

    def _failure(self, call: Call, outcome: Outcome, complaint: str) -> Finding:
        message = f"in {self.probes[call].site}, with dropout={call.config.dropout}: {complaint}"
        return Finding("fail", message, self.about[0], "wrong-dropout", call, outcome)


def _complaints(draws: Array, levels: dict[float, float]) -> Iterator[str]:
    near = np.abs(draws[..., None] - list(levels)) < 1e-3 * max(levels)
    if not near.any(-1).all():
        allowed = ", ".join(f"{level:.3g}" for level in levels)
        yield f"a value of 1 became {draws[~near.any(-1)][0]:.3g}, not one of {allowed}"
    for (level, chance), count in zip(levels.items(), near.sum((0, 1, 2)), strict=True):
        if _unlikely(count, draws.size, chance):
            yield f"{count / draws.size:.1%} of the values are {level:.3g}, not {chance:.1%}"
    for axis, neighbours in enumerate(("samples", "positions", "features")):
        along = np.moveaxis(draws, axis, 0)
        if _correlated(along[: len(along) // 2 * 2 : 2], along[1::2], levels[0.0]):
            yield f"neighbouring {neighbours} are not dropped independently"


def _correlated(first: Array, second: Array, zero_chance: float) -> bool:
    agreements = ((np.abs(first) < 1e-2) == (np.abs(second) < 1e-2)).sum()
    return _unlikely(agreements, first.size, zero_chance**2 + (1 - zero_chance) ** 2)


def _unlikely(count: int, trials: int, chance: float) -> bool:
    from scipy.special import bdtr

    return min(bdtr(count, trials, chance), bdtr(trials - count, trials, 1 - chance)) < FALSE_ALARM / 2
