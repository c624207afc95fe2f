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
from ...spec.dtypes import HALVES, Array, Arrays
from ...spec.modules import is_gain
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
        plain = call.component != "translation" and call.dtype not in HALVES and not call.masks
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
        base = base.configured(
            **({"need_weights": False} if call.component == "attention" else {"layer_norm_eps": 1e-5})
        )
        self.probes = {
            base.loaded({name: weight.astype(call.dtype) for name, weight in weights.items()}): probe
            for weights, probe in self._sites()
        }
        calls = list(self.probes)
        return [call, *calls, calls[0]]  # The plain call first: a wrong formula would upset the levels too.

    def _sites(self) -> Iterator[tuple[Arrays, _Probe]]:
        call, config = self.call, self.call.config
        width, keep = config.d_model, 1 - config.dropout
        live = (np.arange(width) >= ANCHORS).astype(float)
        features, one_per_head = np.arange(ANCHORS, width), np.arange(width)[:: -(width // config.nhead)]
        once = {0.0: 1 - keep, 1 / keep: keep}

        def weights_probe(at: str, keys: int, outer: float) -> tuple[Arrays, _Probe]:
            chances = [math.comb(keys, kept) * keep**kept * (1 - keep) ** (keys - kept) for kept in range(keys + 1)]
            levels = {kept / keys / keep / outer: chance * outer for kept, chance in enumerate(chances)}
            levels[0.0] += 1 - outer
            weights = {at + "in_proj_bias": np.repeat([0, 0, 1], width), at + "out_proj.weight": np.diag(live)}
            return weights, _Probe(f"the weights of {at.rstrip('.') or 'attention'}", one_per_head, levels)

        lengths = [call.sequence(site.keys).shape[1] for site in call.definition.sites[-2:]]
        if max(lengths) > 16:
            raise Unsuitable("at most 16 keys")
        if call.component == "attention":
            yield weights_probe("", lengths[0], 1.0)
            return
        layer = [name for name in call.weights if name.endswith("linear2.bias")][-1].removesuffix("linear2.bias")
        for name, keys in zip(("self_attn", "multihead_attn"), lengths, strict=False):
            yield {f"{layer}{name}.out_proj.bias": live}, _Probe(f"the output of {layer}{name}", features, once)
            yield weights_probe(f"{layer}{name}.", keys, keep)
        yield {layer + "linear2.bias": live}, _Probe(f"the output of {layer}linear2", features, once)
        hidden = config.dim_feedforward
        through = {
            layer + "linear1.bias": np.full(hidden, _LINEAR_RANGE),
            layer + "linear2.weight": np.eye(width, hidden, -ANCHORS) / _LINEAR_RANGE,
        }
        yield through, _Probe(f"the input of {layer}linear2", features[:hidden], {0.0: 1 - keep**2, keep**-2: keep**2})

    def _draws(self, call: Call, outcome: Outcome) -> Array:
        """(N, L, features): what the site's branch added."""
        output = call.fed(**{call.definition.sequences[0]: outcome.arrays["output"]}).sequence(
            call.definition.sequences[0]
        )
        if call.component != "attention":
            low, high = output[..., :1], output[..., 1:2]
            with np.errstate(all="ignore"):
                output = 2 * (output - low) / (high - low) - 1 - self.pattern
        return output[..., self.probes[call].features]

    def assess_call(self, call: Call, outcome: Outcome) -> Finding:
        if call.action == "forward":
            return super().assess_call(call, outcome)
        shape = call.inputs[call.definition.sites[-1].queries].shape
        if problem := trouble(call, outcome) or malformed(call, outcome, {"output": shape}):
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
