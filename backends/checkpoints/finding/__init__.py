"""Finding one component of the spec in a checkpoint, and reading its sizes off its weights."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ....spec.components import COMPONENTS, ComponentName, Side
from ....spec.config import Config
from ....spec.dtypes import Arrays
from ....spec.errors import InputError
from ....spec.modules import weight_shapes
from ...frameworks.weight_conventions import all_conventions
from ..families import ModelConfig, config_beside
from ..matching import effective
from ..matching.layers import find_layers, is_native, with_spec_paths
from ..matching.weights import Weight, weights_of
from ..messages import about, some
from ..saved_model import read_model
from .candidates import Candidate, candidates_in, choose, stored_prefix
from .gathering import Gatherer


@dataclass(frozen=True)
class FoundModel:
    component: ComponentName
    prefix: str  # As stored, with its final dot; "" if the model is the whole file.
    sizes: dict[str, Any]  # Keyword arguments of Config.
    # Keyword arguments of CustomStack, for both halves of a Transformer that `sizes` cannot describe; otherwise empty.
    stacks: dict[Side, dict[str, Any]]
    settings: dict[str, Any]  # Further keyword arguments of Config, from a config.json.
    weights: Arrays
    zero_biases: list[str]  # Those of `weights` that the model lacks, wholly or in part.
    unchecked: list[str]


def find_model(path: str | Path, prefix: str | None = None) -> FoundModel:
    """The checkpoint's only model, or the one that `prefix` picks, with every weight validated."""
    model = read_model(path)
    with about(path):
        home, config = all_conventions()[model.framework.name], config_beside(model.contents.files[0])
        tensors, derived = effective(model.tensors)
        weights = weights_of(tensors, home)
        layers = find_layers(weights, home)
        if config and not config.has_table:
            # A model type of the user's own may hold the framework's layers, of which config.json says nothing.
            if not (layers := [layer for layer in layers if is_native(layer, tensors, home)]):
                raise config.refusal()
            config = None
        weights = with_spec_paths(weights, layers)
        candidates: dict[str, Candidate] = {}
        for candidate, weight in candidates_in(weights, layers):
            name = derived[weight.name].parts[0] if weight.name in derived else weight.name
            candidates[stored_prefix(candidate.path, name, model.stored_names[name])] = candidate
        if not candidates:
            raise InputError(
                "holds no Transformer, stack, layer or attention: no tensor is named like in_proj_weight or "
                f"q_proj.weight (it has {some(model.stored_names.values())})"
            )
        found = candidates[start := choose(candidates, prefix)]
        gatherer = Gatherer(model, derived, weights, layers, found)
        sizes, stacks = _sizes(found, gatherer.inside)
        stated = _stated(config, found.component, stacks) if config else {}
        for side in stacks.keys() & stated.keys():
            stacks[side] |= stated[side]
        stacks = stacks if _needs_both(stacks) else {}
        custom = {f"custom_{side}": stack for side, stack in stacks.items()}
        gathered = gatherer.gather(weight_shapes(found.component, Config.model_validate(sizes | custom)), sizes)
    settings = next(iter(stated.values()), {})
    unchecked = [name for name in model.contents.tensors if name not in gatherer.used]
    return FoundModel(
        found.component,
        start,
        sizes,
        stacks,
        settings | {"batch_first": True} if settings else {},
        gathered,
        gatherer.zero_biases,
        unchecked,
    )


def _stated(config: ModelConfig, name: ComponentName, stacks: dict[Side, dict[str, Any]]) -> dict[Side, dict[str, Any]]:
    """What config.json says of each side. Every family that has one is batch first."""
    stated: dict[Side, dict[str, Any]] = {}
    for side in COMPONENTS[name].sides:
        stated[side] = config.settings(side)
        if (depth := stated[side].pop("num_layers")) != stacks.get(side, {}).get("num_layers", depth):
            raise InputError(f"has {stacks[side]['num_layers']} {side} layers, but config.json says {depth}")
    return stated


def _needs_both(stacks: dict[Side, dict[str, Any]]) -> bool:
    """Whether these are the halves of a Transformer that its constructor's own arguments cannot describe."""
    halves = [stack | {"num_layers": 0} for stack in stacks.values()]
    return len(halves) == 2 and (halves[0] != halves[1] or not halves[0]["final_norm"])


def _commonest(weights: list[Weight], axis: int, *modules: str) -> int:
    """A vote among these modules, which lets one misshapen tensor be blamed and not all the others."""
    shapes = (w.read(w.tensor, w.axes).shape for w in weights if w.module[-1:] in [(name,) for name in modules])
    lengths = Counter(shape[axis] for shape in shapes if len(shape) > axis and shape[axis])
    return max(lengths, key=lengths.__getitem__, default=1)


def _sizes(found: Candidate, weights: list[Weight]) -> tuple[dict[str, Any], dict[Side, dict[str, Any]]]:
    """Arguments of Config, and those of each stack."""
    component, width = COMPONENTS[found.component], _commonest(weights, 0, "q", "out_proj", "linear2", "norm1", "norm2")
    sizes: dict[str, Any] = {"d_model": width}
    if not component.sides:
        widths = {"kdim": _commonest(weights, 1, "k"), "vdim": _commonest(weights, 1, "v")}
        sizes |= {name: value for name, value in widths.items() if value != width}
        return sizes | ({"add_bias_kv": True} if any(weight.role == "bias_k" for weight in weights) else {}), {}
    stacks: dict[Side, dict[str, Any]] = {}
    for side in component.stacks:
        path = (*found.path, side) if component.whole else found.path
        numbers = {int(layer.path[-1]) for layer in found.layers if layer.stack == path}
        if gaps := set(range(len(numbers))) - numbers:
            raise InputError(
                f"{'.'.join((*path, 'layers'))}.{min(gaps)} is missing, though layers.{max(numbers)} is there"
            )
        own = [weight for weight in weights if weight.module[: len(path)] == path]
        stacks[side] = {
            "num_layers": len(numbers),
            "dim_feedforward": _commonest(own, 0, "linear1"),
            "final_norm": any(weight.module == (*path, "norm") for weight in own),
        }
        sizes[f"num_{side}_layers"] = len(numbers)
    first = next(iter(stacks.values()), {"dim_feedforward": _commonest(weights, 0, "linear1")})
    sizes["dim_feedforward"] = first["dim_feedforward"]
    return sizes | ({"final_norm": first["final_norm"]} if len(stacks) == 1 else {}), stacks
