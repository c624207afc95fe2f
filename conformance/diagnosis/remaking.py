"""Giving a call other numbers, and turning it back into a case."""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise

from ...backends.call import Call, Weights
from ...spec.dtypes import Array
from ...spec.modules import Module, modules_of, weight_shapes
from ..cases.array_specs import Given
from ..cases.case import Case
from ..cases.drawing import draw_weights, standard, stream
from ..cases.slicing import mapped, with_width


def as_case(call: Call, like: Case) -> Case:
    """Its weights are drawn as those of `like` are."""
    arrays = call.inputs
    implied = {later for earlier, later in pairwise(call.definition.sequences) if arrays[later] is arrays[earlier]}
    implied = implied if not call.definition.sides else set()
    inputs = {name: Given.exactly(array) for name, array in arrays.items() if name not in implied}
    return like.but(component=call.component, config=call.config, dtype=call.dtype, inputs=inputs, clauses=())


def with_new_weights(call: Call, like: Case, seed: int = 1) -> Call:
    case = like.but(component=call.component, config=call.config, dtype=call.dtype, seed=like.seed + seed)
    return call.but(weights=draw_weights(case))


def with_fitting_weights(call: Call, like: Case) -> Call | None:
    """After a change of config: the weights that still fit are kept. None if they are a checkpoint's, and do not."""
    shapes = weight_shapes(call.component, call.config)
    kept = {name: weight for name, weight in call.weights.items() if shapes.get(name) == weight.shape}
    if len(kept) == len(shapes) == len(call.weights):
        return call
    if like.weights.file:
        return None
    return call.but(weights=Weights((with_new_weights(call, like).weights if len(kept) < len(shapes) else {}) | kept))


def with_option(call: Call, name: str, value: object) -> Call:
    """The inputs are given the widths that the option asks for. The weights may no longer fit."""
    return with_width(call.configured(**{name: value}), call.config.d_model, call.config.nhead)


def with_values(call: Call, function: Callable[[Array], Array]) -> Call:
    """Each sequence is put through `function` in float64. Tokens stay as they are."""
    if call.definition.takes_tokens:
        return call
    return call.fed(**mapped(call.sequences, lambda x: function(x.astype(float)).astype(x.dtype) if x.size else x))


def with_plain_values(call: Call) -> Call:
    rng = stream(0, "plain values")
    return with_values(call, lambda x: standard(rng, x.shape))


def scaled(call: Call, factor: float, names: Iterable[str]) -> Call:
    return call.loaded({name: (call.weights[name] * factor).astype(call.weights[name].dtype) for name in names})


def scores_scaled(call: Call, factor: float, modules: list[Module] | None = None) -> Call:
    """Through the weights of Q and K, in these attentions or in all; for the bare operator, through its queries."""
    if call.definition.bare:
        return call.fed(query=(call.inputs["query"].astype(float) * factor).astype(call.inputs["query"].dtype))
    changes = {}
    for module in modules or modules_of(call.component, call.config):
        for name in module.shapes.keys() - module.last if module.kind == "attention" else ():
            own = name.removeprefix(module.at)
            rows = 2 * call.config.d_model if own.startswith("in_proj") else None
            if rows or own.startswith(("q_proj", "k_proj")):
                changes[name] = call.weights[name].copy()
                changes[name][:rows] = changes[name][:rows].astype(float) * math.sqrt(factor)
    return call.loaded(changes)
