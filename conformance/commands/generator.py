"""Random cases over the whole schema, valid and invalid. A seed and an index name one."""

import random
from collections.abc import Collection, Iterator
from itertools import count
from typing import Any

import numpy as np

from ...spec.components import COMPONENTS, Component
from ...spec.config import takes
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


def _operator(dice: _Dice, heads: int) -> dict[str, Any]:
    options = dice.sometimes(0.3, kv_heads=tuple(shared for shared in range(1, heads + 1) if heads % shared == 0))
    options |= dice.sometimes(0.15, vdim=(3 * options.get("kv_heads", heads),), dtype=("float64", *HALVES))
    options |= dice.sometimes(0.35, causal=("top-left", "top-left", "bottom-right"))
    return options | {"config": dice.sometimes(0.3, scale=(1, 0.3, 0.01, 0, -0.5))}


def _model(dice: _Dice, component: Component) -> dict[str, Any]:
    heads = dice.pick(1, 2, 2, 2, 3, 4, 4, 6, 8)
    width = heads * max(dice.pick(1, 2, 3, 4, 5, 8, 16), -(-4 // heads))
    options: dict[str, Any] = {"d_model": width, "nhead": heads}
    if component.bare:
        return options | _operator(dice, heads)
    options["batch_first"] = dice.chance(0.65)
    halves = ("float16",) if component.stacked else HALVES  # Through a stack, bfloat16 seldom leaves anything to judge.
    options |= dice.sometimes(0.15, dtype=("float64", *halves), dropout=(0.0, 0.5, 0.9, 1.0))
    options |= dice.sometimes(0.06, **{name: (False,) for name in ("bias", "attention_bias") if takes(component, name)})
    if not component.sides:
        options |= dice.sometimes(0.4, need_weights=(False,), average_attn_weights=(False,))
        options |= dice.sometimes(0.1, kdim=(3, 20), vdim=(1, 20), add_bias_kv=(True,), add_zero_attn=(True,))
        return options | dice.sometimes(0.05, keyword_call=(True,))
    layer = {"activation": ("gelu",), "norm_first": (True,), "layer_norm_eps": (1e-12, 1e-6, 1e-3, 0.5)}
    options |= {"dim_feedforward": dice.pick(1, 5, 16, 33), **dice.sometimes(0.4, **layer)}
    options |= dice.sometimes(0.06, activation_form=("function", "module"))
    for side in component.stacks:
        options[f"num_{side}_layers"] = dice.pick(1, 1, 1, 1, 1, 2, 2, 3)
        if not component.whole:
            options["final_norm"] = dice.chance(0.5)
        elif takes(component, f"custom_{side}") and dice.chance(0.06):
            custom = {"nhead": dice.pick(1, heads), "dim_feedforward": 6, "final_norm": dice.chance(0.5)}
            options[f"custom_{side}"] = custom | dice.sometimes(0.5, num_layers=(2,), **layer)
    return options


def _mask(dice: _Dice, per_head: bool, as_float: bool) -> str:
    usual = ("holes", "holes", *(("causal", "none") if per_head else ("right", "left")))
    pattern = dice.pick(*(PATTERNS if as_float or dice.chance(0.1) else usual))
    fill = f":{dice.pick('float', *FILLS)}" if as_float else ""
    return pattern + fill + (":3d" if per_head and dice.chance(0.3) else "")


def _masks(dice: _Dice, component: Component) -> dict[str, Any]:
    options: dict[str, Any] = {}
    floats = dice.pick(0, 0, 1, 1, 0.5)
    for site in component.sites:
        for name in (site.mask, site.padding):
            if name and dice.chance(0.4):
                options[name] = _mask(dice, name == site.mask, dice.chance(floats))
        if component.bare and options and dice.chance(0.6):
            axes = "".join(dice.pick(axis, axis, "1") for axis in "NHLS")
            options[site.mask] = f"{options[site.mask].removesuffix(':3d')}:{axes[dice.pick(0, 0, 0, 1, 2, 3) :]}"
        if site.hint and dice.chance(0.06):  # Mostly a true one; else it is false, or lacks its mask.
            options[site.hint] = True
            options |= {site.mask: dice.pick("causal", "causal:float")} if dice.chance(0.8) else {}
    return options


def _in_steps(dice: _Dice, component: Component, options: dict[str, Any]) -> dict[str, Any]:
    dropped = {"kdim", "vdim", "add_bias_kv", "add_zero_attn", *(site.hint for site in component.sites)}
    kept = {name: value for name, value in options.items() if name not in dropped}
    chunks = tuple(dice.pick(1, 1, 2, 3, 8) for _ in range(dice.pick(1, 2, 3)))
    itself = {} if component.sides else {"key": None, "value": None}
    return kept | itself | {"check": "step", "chunks": chunks, component.causal_site.mask: "causal"}


def _broken(dice: _Dice, case: Case) -> Case:
    """One argument is changed. That usually makes the case invalid; the spec decides."""
    component = COMPONENTS[case.component]
    if dice.chance(0.25) and not component.bare:
        layers = _BAD_LAYER_SETTINGS if component.sides and case.config.activation_form == "name" else {}
        name, values = dice.pick(*(_BAD_SETTINGS | layers).items())
        return case.but(config=case.config.but(**{name: dice.pick(*values)}))
    # The bare operator's sequences are split into heads before it sees them, so only its mask can be misshapen.
    names = [name for name in case.inputs if name in component.masks or not component.bare]
    if not names:
        return case
    spec = case.inputs[name := dice.pick(*names)]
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


def _component(seed: int, index: int) -> Component:
    return _Dice(seed, "component", index // PER_MODEL).pick(COMPONENTS["transformer"], *COMPONENTS.values())


def random_case(seed: int, index: int) -> Case:
    component = _component(seed, index)
    options = _model(_Dice(seed, "model", index // PER_MODEL), component)
    sizes = _Dice(seed, "sizes", index // PER_SIZE)
    options |= {name: sizes.pick(1, 2, 3, 4, 5, 5, 7, 9, 17, 40) for name in ("source", "target")}
    options["batch"] = sizes.pick(1 if component.bare else None, 1, 2, 2, 3, 3, 4)
    dice = _Dice(seed, "case", index)
    if not component.takes_tokens:
        options |= dice.sometimes(0.15, scale=(0.001, 0.05, 4, 50), offset=(0.5, 10))
    options["weights"] = dice.sometimes(0.1, scale=(0.1, 3), bias=(0, 0.01, 4), gain=(0.02, 3), spread=(0, 3))
    options["weights"] |= dice.sometimes(0.04, zeros=(0.2, 0.7), ones=(0.1,))
    options |= _masks(dice, component)
    if "weights" in component.outputs and options.keys().isdisjoint(("kdim", "vdim")):
        options |= dice.pick({}, {"value": None}, {"key": None, "value": None})
    if dice.chance(0.03) and not component.whole and options.get("dtype") not in HALVES:
        options["check"] = dice.pick("repeat", "gradients")
    elif dice.chance(0.05) and component.decodes:
        options = _in_steps(dice, component, options)
    case = make_case(f"fuzz/{seed}-{index}", component.name, **options)
    return _broken(dice, case) if dice.chance(INVALID) and case.check != "step" else case


def random_cases(seed: int, components: Collection[str]) -> Iterator[Case]:
    """Without end. The indices of other components are passed over, so an ID means the same for every target."""
    return (random_case(seed, index) for index in count() if _component(seed, index).name in components)
