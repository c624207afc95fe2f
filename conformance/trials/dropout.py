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
from ...spec.config import takes
from ...spec.dtypes import HALVES, Array, Arrays
from ...spec.formulas import acts_as_causal, positional_encoding
from ...spec.modules import Module, is_gain, modules_of
from ..oracle.regions import blocked_pairs
from .base import Finding, Trial, Unsuitable, malformed, trouble

FALSE_ALARM = 1e-9  # Of each binomial test; a case makes fewer than 100.
ANCHORS = 2  # Features that no branch writes to. They undo the layer norms that follow it.
_LINEAR_RANGE = 5.5  # Both activations are the identity here.


@dataclass
class _Probe:
    site: str
    features: Array  # The output features that show independent draws.
    levels: dict[float, float]  # Each possible value, with its probability.
    first_position: int = 0


def _pattern(width: int) -> Array:
    """A row that a layer norm leaves as it is."""
    return np.resize([-1.0, 1.0], width)


class DropoutTrial(Trial):
    about = ("training.dropout",)

    def plan(self) -> list[Call]:
        call, config, definition = self.call, self.call.config, self.call.definition
        if call.dtype in HALVES or config.has_custom_stack or not 0 < config.dropout < 1:
            raise Unsuitable("float32 or float64, no custom stack, and a dropout between 0 and 1")
        other_masks = any(mask.any() and not acts_as_causal(mask) for mask in call.masks.values())
        if other_masks or any(blocked_pairs(call, site)[..., -1, :].any() for site in definition.sites):
            raise Unsuitable("no masks but causal ones, under which the last query sees every key")
        sequence = call.sequence(definition.sites[-1].queries)
        if config.d_model % 2 or config.d_model // config.nhead <= ANCHORS or min(sequence.shape[:2]) < 2:
            raise Unsuitable("an even d_model, heads of at least 3 features, and at least 2 samples and 2 positions")
        self.pattern = _pattern(config.d_model)
        silent = Weights({name: np.full_like(weight, is_gain(name)) for name, weight in call.weights.items()})
        base = call.but(weights=silent, action="training")
        base = self._embedding_pattern(base) if definition.takes_tokens else self._feeding_pattern(base)
        settings = {"layer_norm_eps": 1e-5, "need_weights": False}
        base = base.configured(**{name: value for name, value in settings.items() if takes(definition, name)})
        self.probes = {
            base.loaded({name: weight.astype(call.dtype) for name, weight in weights.items()}): probe
            for weights, probe in self._sites()
        }
        calls = list(self.probes)
        return [call, *calls, calls[0]]  # The plain call first: a wrong formula would upset the levels too.

    def _feeding_pattern(self, call: Call) -> Call:
        """The bare operator has no weights to turn the pattern into values of 1, so it is fed those."""
        row = np.ones if call.definition.bare else _pattern
        return call.fed(**{n: np.resize(row(x.shape[-1]), x.shape).astype(x.dtype) for n, x in call.sequences.items()})

    def _embedding_pattern(self, call: Call) -> Call:
        """Token i stands at position i, and its embedding makes up for that position. The generator copies."""
        vocabulary, width = call.config.vocab_size, call.config.d_model
        shapes = {name: call.sequence(name).shape for name in call.sequences}
        if vocabulary < max(width, *(shape[1] for shape in shapes.values())):
            raise Unsuitable("a vocab_size of at least d_model and both lengths")
        tokens = {n: call.laid_out(np.resize(np.arange(shape[1]), shape)).copy() for n, shape in shapes.items()}
        table = (self.pattern - positional_encoding(vocabulary, width)) / math.sqrt(width)
        weights = {f"{name}_embedding.weight": table for name in tokens}
        weights["generator.weight"] = np.eye(vocabulary, width)
        return call.fed(**tokens).loaded({name: weight.astype(call.dtype) for name, weight in weights.items()})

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
        total = keys + config.extra_keys  # The appended keys have values of 0.
        levels = {kept / total / keep / outer: chance * outer for kept, chance in enumerate(chances)}
        levels[0.0] += 1 - outer
        to_ones = np.tile(_pattern(config.features("value")) / config.features("value"), (width, 1))
        packed = np.vstack([np.zeros((2 * width, to_ones.shape[1])), to_ones])
        weights = {"in_proj_weight": packed, "v_proj_weight": to_ones, "out_proj.weight": np.diag(live)}
        weights = {attention.at + end: w for end, w in weights.items() if attention.at + end in attention.shapes}
        outputs = self.call.output_shape[-1] if self.call.definition.bare else width
        one_per_head = np.arange(outputs)[:: -(outputs // config.nhead)]
        first = -1 if blocked_pairs(self.call, attention.site).any() else 0  # Only the last query sees every key.
        return weights, _Probe(f"the weights of {attention.name or 'attention'}", one_per_head, levels, first)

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
                output = 2 * (output[..., : len(self.pattern)] - low) / (high - low) - 1 - self.pattern
        return output[:, self.probes[call].first_position :, self.probes[call].features]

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
