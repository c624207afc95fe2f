"""Random cases over the whole schema, valid and invalid. A seed and an index name one."""

import random
from typing import Any

import numpy as np

from ...spec.components import COMPONENTS, ComponentName
from ...spec.dtypes import HALVES
from ..cases.array_specs import Drawn, Given
from ..cases.builder import make_case
from ..cases.case import Case
from ..cases.patterns import FILLS, PATTERNS

# Consecutive cases share a config and sizes, since a new model or shape costs a framework more than a call.
PER_MODEL, PER_SIZE = 32, 8
INVALID = 0.15

_BAD_SETTINGS = {"nhead": (0, -1, 5, 7), "dropout": (-0.5, 2.0), "d_model": (0, 7)}
_BAD_LAYER_SETTINGS = {"dim_feedforward": (0, -3), "layer_norm_eps": (-0.001,), "activation": ("tanh", "")}


class _Dice:
    """Only random() is promised to repeat across Python versions, so everything is built on it."""

    def __init__(self, *seed: object) -> None:
        self._source = random.Random(repr(seed))

    def chance(self, probability: float) -> bool:
        return self._source.random() < probability

    def pick(self, *choices: Any) -> Any:
        return choices[int(self._source.random() * len(choices))]

    def sometimes(self, probability: float, **choices: tuple) -> dict[str, Any]:
        return {name: self.pick(*values) for name, values in choices.items() if self.chance(probability)}


def _model(dice: _Dice) -> tuple[ComponentName, dict[str, Any]]:
    component = dice.pick("transformer", "transformer", *COMPONENTS)
    heads = dice.pick(1, 2, 2, 2, 3, 4, 4, 6, 8)
    width = heads * max(dice.pick(1, 2, 3, 4, 5, 8, 16), -(-4 // heads))
    options: dict[str, Any] = {"d_model": width, "nhead": heads, "batch_first": dice.chance(0.65)}
    definition = COMPONENTS[component]
    options |= dice.sometimes(
        0.15, dtype=("float64", *(() if definition.stacked else HALVES)), dropout=(0.0, 0.5, 0.9, 1.0)
    )
    if not definition.sides:
        options |= dice.sometimes(0.4, need_weights=(False,), average_attn_weights=(False,))
        return component, options | dice.sometimes(0.05, keyword_call=(True,))
    layer = {"activation": ("gelu",), "norm_first": (True,), "layer_norm_eps": (1e-12, 1e-6, 1e-3, 0.5)}
    options |= {"dim_feedforward": dice.pick(1, 5, 16, 33), **dice.sometimes(0.4, **layer)}
    options |= dice.sometimes(0.06, activation_form=("function", "module"))
    for side in definition.stacks:
        options[f"num_{side}_layers"] = dice.pick(1, 1, 1, 1, 1, 2, 2, 3)
        if not definition.whole:
            options["final_norm"] = dice.chance(0.5)
        elif not definition.takes_tokens and dice.chance(0.06):
            custom = {"nhead": dice.pick(1, heads), "dim_feedforward": 6, "final_norm": dice.chance(0.5)}
            options[f"custom_{side}"] = custom | dice.sometimes(0.5, num_layers=(2,), **layer)
    return component, options


def _mask(dice: _Dice, per_head: bool, as_float: bool) -> str:
    pattern = (
        dice.pick(*PATTERNS)
        if as_float or dice.chance(0.1)
        else dice.pick("holes", "holes", "causal" if per_head else "right", "none" if per_head else "left")
    )
    fill = f":{dice.pick('float', *FILLS)}" if as_float else ""
    return pattern + fill + (":3d" if per_head and dice.chance(0.3) else "")


def _broken(dice: _Dice, case: Case) -> Case:
    """One argument is changed. That usually makes the case invalid; the spec decides."""
    if dice.chance(0.25):
        by_name = COMPONENTS[case.component].sides and case.config.activation_form == "name"
        layers = _BAD_LAYER_SETTINGS if by_name else {}
        name, values = dice.pick(*(_BAD_SETTINGS | layers).items())
        return case.but(config=case.config.but(**{name: dice.pick(*values)}))
    name, spec = dice.pick(*case.inputs.items())
    shape = list(spec.shape)
    axis = dice.pick(*range(len(shape)))
    resized = [[*shape[:axis], size, *shape[axis + 1 :]] for size in (1, shape[axis] + 1, 2 * shape[axis])]
    shape = dice.pick(*resized, shape[::-1], [1, *shape], shape[1:] or [1, *shape], shape)
    dtype = dice.pick("int32", "int64", "uint8", "float64") if shape == list(spec.shape) else None
    if isinstance(spec, Drawn):
        changed = Drawn(shape=tuple(shape), dtype=None if dtype == "uint8" else dtype)
    else:
        changed = Given(data=np.zeros(shape, spec.data.dtype), dtype=dtype)
    return case.but(inputs=case.inputs | {name: changed})


def random_case(seed: int, index: int) -> Case:
    component, options = _model(_Dice(seed, "model", index // PER_MODEL))
    sizes = _Dice(seed, "sizes", index // PER_SIZE)
    options |= {name: sizes.pick(1, 2, 3, 4, 5, 5, 7, 9, 17, 40) for name in ("source", "target")}
    options["batch"] = sizes.pick(None, 1, 2, 2, 3, 3, 4)
    dice, definition = _Dice(seed, "case", index), COMPONENTS[component]
    if not definition.takes_tokens:
        options |= dice.sometimes(0.15, scale=(0.001, 0.05, 4, 50), offset=(0.5, 10))
    options["weights"] = dice.sometimes(0.1, scale=(0.1, 3), bias=(0, 0.01, 4), gain=(0.02, 3), spread=(0, 3))
    floats = dice.pick(0, 0, 1, 1, 0.5)
    for site in definition.sites:
        for name in (site.mask, site.padding):
            if dice.chance(0.4):
                options[name] = _mask(dice, name == site.mask, dice.chance(floats))
    if "value" in definition.sequences:
        options |= dice.pick({}, {"value": None}, {"key": None, "value": None})
    plain = not definition.whole and options.get("dtype") not in HALVES
    if dice.chance(0.03) and plain:
        options["check"] = dice.pick("repeat", "gradients")
    case = make_case(f"fuzz/{seed}-{index}", component, **options)
    return _broken(dice, case) if dice.chance(INVALID) else case
