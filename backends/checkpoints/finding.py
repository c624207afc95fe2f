"""Finding one Transformer or stack in a checkpoint, and reading its sizes off its weights."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np

from ...spec.config import Config, Side
from ...spec.dtypes import Arrays, is_float
from ...spec.errors import InputError
from ...spec.modules import weight_shapes
from ..frameworks.mindspore.weights import to_mindspore
from .formats import read_contents
from .messages import about, some
from .stacks import ANY_WRAPPERS, WRAPPERS, Stack, find_stacks, names_inside, without
from .training_state import split_training_state

_HALF = re.compile(rf"(.*\.|)(encoder|decoder)\.{ANY_WRAPPERS}", re.DOTALL)

# From a prefix to its one stack, or to the encoder and decoder of a whole Transformer.
_Candidates = dict[str, list[Stack]]


@dataclass(frozen=True)
class FoundModel:
    component: Literal["transformer", "encoder", "decoder"]
    prefix: str  # As stored, with its final dot; "" if the model is the whole file.
    sizes: dict[str, Any]  # Keyword arguments of Config.
    # Keyword arguments of CustomStack, for both halves of a Transformer that `sizes` cannot describe; otherwise empty.
    stacks: dict[Side, dict[str, Any]]
    weights: Arrays
    unchecked: list[str]


def find_model(path: Path, prefix: str | None = None) -> FoundModel:
    """The checkpoint's only Transformer or stack, or the one that `prefix` picks, with every weight validated."""
    with about(path):
        contents = read_contents(path)
        tensors, _ = split_training_state(contents)
        found_prefix, stacks = _choose(find_stacks(tensors), prefix, tensors)
        width = _commonest_length(tensors, stacks, r"norm[123]\.\w+|out_proj\.\w+|in_proj_weight")
        settings: dict[Side, dict[str, Any]] = {stack.side: _settings(stack, tensors) for stack in stacks}
        weights = {stack.side: _weights(stack, tensors, width, **settings[stack.side]) for stack in stacks}
    inside = names_inside(stacks)
    unchecked = [name for name in contents.tensors if name not in inside]
    side = stacks[0].side
    sizes = {"d_model": width, "dim_feedforward": settings[side]["dim_feedforward"]}
    sizes |= {f"num_{half}_layers": values["num_layers"] for half, values in settings.items()}
    if len(stacks) == 1:
        sizes["final_norm"] = settings[side]["final_norm"]
        return FoundModel(side, found_prefix, sizes, {}, weights[side], unchecked)
    ordinary = all(
        half["final_norm"] and half["dim_feedforward"] == sizes["dim_feedforward"] for half in settings.values()
    )
    joined = {f"{half}.{name}": weight for half, named in weights.items() for name, weight in named.items()}
    return FoundModel("transformer", found_prefix, sizes, {} if ordinary else settings, joined, unchecked)


def _choose(found: list[Stack], wanted: str | None, tensors: Arrays) -> tuple[str, list[Stack]]:
    stacks = {stack.prefix: stack for stack in found if not stack.lone_layer}
    if not stacks:
        raise InputError(
            "holds no Transformer, encoder or decoder: no tensor is named like layers.0.self_attn.in_proj_weight "
            f"(it has {some(tensors)})"
        )
    models = _models(stacks)
    chosen = models if wanted is None else _matching(wanted, models, stacks)
    if not chosen:
        raise InputError(f"holds no model at --prefix {wanted}; choose from {_listed(models)}")
    if len(chosen) > 1:
        raise InputError(f"holds {len(chosen)} models; choose one with --prefix: {_listed(chosen)}")
    return next(iter(chosen.items()))


def _models(stacks: dict[str, Stack]) -> _Candidates:
    """Whole Transformers, and the stacks that belong to none."""
    halves: dict[str, dict[Side, Stack]] = {}
    for prefix, stack in stacks.items():
        if (half := _HALF.fullmatch(prefix)) and half[2] == stack.side:
            halves.setdefault(half[1], {})[stack.side] = stack
    whole = {
        prefix: [pair["encoder"], pair["decoder"]]
        for prefix, pair in halves.items()
        if len(pair) == 2 and prefix not in stacks
    }
    paired = {stack.prefix for pair in whole.values() for stack in pair}
    return whole | {prefix: [stack] for prefix, stack in stacks.items() if prefix not in paired}


def _matching(wanted: str, models: _Candidates, stacks: dict[str, Stack]) -> _Candidates:
    """By the strictest reading of `wanted` that fits anything. It may name one half of a Transformer."""
    every = models | {prefix: [stack] for prefix, stack in stacks.items()}
    wanted = f"{wanted.strip('.')}.".lstrip(".")
    plain = without(WRAPPERS, wanted)
    if wanted in every:
        return {wanted: every[wanted]}
    return (
        {prefix: model for prefix, model in every.items() if without(WRAPPERS, prefix) == plain}
        or {prefix: model for prefix, model in models.items() if f".{plain}" in f".{without(WRAPPERS, prefix)}"}
        or {prefix: model for prefix, model in every.items() if f".{without(WRAPPERS, prefix)}".endswith(f".{plain}")}
    )


def _listed(candidates: _Candidates) -> str:
    kinds = {prefix: "transformer" if len(stacks) == 2 else stacks[0].side for prefix, stacks in candidates.items()}
    return some((f"{prefix.removesuffix('.') or '.'} ({kind})" for prefix, kind in kinds.items()), limit=20)


def _commonest_length(tensors: Arrays, stacks: list[Stack], ending: str) -> int:
    """A vote among the tensors whose names end so, which lets one misshapen tensor be blamed and not all the others."""
    pattern = re.compile(rf"\.(?:{ending})\Z")
    lengths: Counter[int] = Counter()
    for stack in stacks:
        for name, stored in stack.stored_names.items():
            if pattern.search(name) and tensors[stored].size:
                shape = tensors[stored].shape
                lengths.update(shape[:1] if ".linear1." in name else shape[-1:])
    return max(lengths, key=lengths.__getitem__, default=1)


def _settings(stack: Stack, tensors: Arrays) -> dict[str, Any]:
    indices = {int(name.split(".")[1]) for name in stack.stored_names if name.startswith("layers.")}
    if gaps := set(range(len(indices))) - indices:
        raise InputError(f"{stack.prefix}layers.{min(gaps)} is missing, though layers.{max(indices)} is there")
    return {
        "num_layers": len(indices),
        "dim_feedforward": _commonest_length(tensors, [stack], r"linear1\.\w+|linear2\.weight"),
        "final_norm": any(name.startswith("norm.") for name in stack.stored_names),
    }


def _weights(
    stack: Stack, tensors: Arrays, width: int, num_layers: int, dim_feedforward: int, final_norm: bool
) -> Arrays:
    config = Config(d_model=width, dim_feedforward=dim_feedforward, final_norm=final_norm)
    shapes = weight_shapes(stack.side, config.but(**{f"num_{stack.side}_layers": num_layers}))
    _check_names(stack, list(shapes))
    weights = {name: tensors[stack.stored_names[name]] for name in shapes}
    for name, weight in weights.items():
        stored = stack.stored_names[name]
        if weight.shape != shapes[name]:
            raise InputError(
                f"tensor {stored} has shape {weight.shape}, but d_model {width} and "
                f"dim_feedforward {dim_feedforward} need {shapes[name]}"
            )
        if not is_float(weight):
            raise InputError(f"tensor {stored} is {weight.dtype.name}, but weights must be floating point")
        if not np.isfinite(weight).all():
            what = "NaN" if np.isnan(weight).any() else "infinity"
            raise InputError(f"tensor {stored} holds {what}")
    return weights


def _check_names(stack: Stack, expected: list[str]) -> None:
    known = set(expected)
    if extra := [stored for name, stored in stack.stored_names.items() if name not in known]:
        cause = "the standard layers have no such weight"
        if extra[0].endswith(("bias_k", "bias_v")):
            cause = "attention with add_bias_kv=True is not part of nn.Transformer"
        elif extra[0].endswith(("q_proj_weight", "k_proj_weight", "v_proj_weight")):
            cause = "attention with its own kdim or vdim is not part of nn.Transformer"
        raise InputError(f"unexpected {some(extra)}: {cause}")
    if missing := [name for name in expected if name not in stack.stored_names]:
        no_biases = not any(name.endswith("in_proj_bias") for name in stack.stored_names)
        cause = ": a model built with bias=False has no MindSpore counterpart" if no_biases else ""
        spelt = map(to_mindspore, missing) if stack.has_mindspore_names else missing
        raise InputError(f"missing {some(stack.prefix + name for name in spelt)}{cause}")
