"""The conditions on how large a call's numbers are."""

from collections.abc import Callable, Iterator

import numpy as np

from ....backends.call import Call
from ....spec.dtypes import HALVES, Array
from ....spec.modules import is_gain, modules_of
from ....spec.reference import Reference
from ...cases.drawing import standard, stream
from ...oracle.steps import record_steps
from ..remaking import scaled, scores_scaled, with_plain_values, with_values
from .conditions import Condition

# Each lies beyond what inputs and weights of the usual size, a standard deviation of 1, come to.
LARGE_SCORE, LARGE_HIDDEN, LARGE_INPUT, SMALL_INPUT = 10, 5, 4, 0.2
PLAIN = 2  # What the largest score or hidden value is scaled to.


def _largest(step: str, call: Call) -> float:
    steps = record_steps(Reference, call.component, call.config, call.weights, call.inputs)
    return max((float(np.nanmax(np.abs(x), initial=0)) for (_, name), x in steps.items() if name == step), default=0)


def _statistics(statistic: Callable[[Array], float], call: Call) -> list[float]:
    sequences = [] if call.definition.takes_tokens else call.sequences.values()
    return [statistic(x.astype(float)) for x in sequences if x.size > 1]


def _size(x: Array) -> float:
    return np.sqrt((x * x).mean())


def _unit_inputs(call: Call) -> Iterator[Call]:
    """Also with the scores as large as they were, since those may be what matters."""
    yield (plain := with_values(call, lambda x: x / (_size(x) or 1)))
    if (before := _largest("scores", call)) > LARGE_SCORE and (after := _largest("scores", plain)):
        yield scores_scaled(plain, before / after)


def _vectors(call: Call, gains: bool) -> list[str]:
    return [name for name, weight in call.weights.items() if weight.ndim == 1 and is_gain(name) == gains]


def _smaller_hidden(call: Call) -> list[Call]:
    blocks = (module for module in modules_of(call.component, call.config) if module.kind == "feed_forward")
    names = [name for module in blocks for name in module.shapes if name not in module.last]
    return [scaled(call, PLAIN / _largest("linear1", call), names)]


def _nudged_weights(call: Call) -> list[Call]:
    rng = stream(0, "exact weights")
    moved = {name: (x + 0.1 * standard(rng, x.shape) * np.isin(x, (0, 1))) for name, x in call.weights.items()}
    return [call.loaded({name: x.astype(call.weights[name].dtype) for name, x in moved.items()})]


def _gains(call: Call, function: Callable[[Array], Array]) -> list[Call]:
    return [call.loaded({name: function(call.weights[name]) for name in _vectors(call, gains=True)})]


MAGNITUDES = [
    Condition(
        "when attention scores are large",
        lambda call: _largest("scores", call) > LARGE_SCORE,
        lambda call: [scores_scaled(call, PLAIN / _largest("scores", call))],
    ),
    Condition(
        "when the activation's input is large", lambda call: _largest("linear1", call) > LARGE_HIDDEN, _smaller_hidden
    ),
    Condition("when the inputs are large", lambda c: max(_statistics(_size, c), default=0) > LARGE_INPUT, _unit_inputs),
    Condition("when the inputs are small", lambda c: min(_statistics(_size, c), default=1) < SMALL_INPUT, _unit_inputs),
    Condition(
        "when the inputs have a mean far from 0",
        lambda call: any(_statistics(lambda x: abs(x.mean()) > LARGE_INPUT * x.std(), call)),
        lambda call: [with_values(call, lambda x: x - x.mean())],
    ),
    Condition(
        "when all features of a position are equal",
        lambda call: any(_statistics(lambda x: x.shape[-1] > 1 and (x == x[..., :1]).all(-1).any(), call)),
        lambda call: [with_plain_values(call)],
    ),
    Condition(
        "when some weights are exactly 0 or 1",
        lambda call: call.dtype not in HALVES and any(np.isin(x, (0, 1)).any() for x in call.weights.values()),
        _nudged_weights,
    ),
    Condition(
        "when the biases are not zero",
        lambda call: any(call.weights[name].any() for name in _vectors(call, gains=False)),
        lambda call: [scaled(call, 0, _vectors(call, gains=False))],
    ),
    Condition(
        "when a norm has negative weights",
        lambda call: any((call.weights[name] < 0).any() for name in _vectors(call, gains=True)),
        lambda call: _gains(call, abs),
    ),
    Condition(
        "when the norms' weights are not 1",
        lambda call: any((call.weights[name] != 1).any() for name in _vectors(call, gains=True)),
        lambda call: _gains(call, np.ones_like),
    ),
]
