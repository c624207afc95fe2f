"""The destination's names and shapes when no destination is given.

It is then the same model, with the same attribute names, built of the other framework's standard modules. A tensor
that two kinds of module could have saved has a known place only if both kinds give it the same one.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ...spec.config import Config
from ...spec.dtypes import Array, Arrays
from ...spec.errors import InputError
from ...spec.modules import Shapes, weight_shapes
from ..frameworks.weight_conventions import Conventions, Kind
from ..weight_map import WeightMap
from .families import NAMINGS
from .links import Link
from .matching import effective
from .matching.layers import Layer, describe, is_native, layer_shapes, naming_of
from .matching.weights import OUTPUT, PROJECTIONS, Path, Weight, from_stored, placeholder, to_stored

_Place = tuple[str, tuple[int, ...]]  # A name in a module, and a shape.


@dataclass
class Expected:
    tensors: Arrays = field(default_factory=dict)  # Of the right shapes, without values.
    unknown: dict[str, str] = field(default_factory=dict)  # Names in the source, each with what it might be.


def renamed(name: str, links: Sequence[Link]) -> str | None:
    """By the link that says most about it, if there is one."""
    for link in sorted(links, key=lambda link: -len(link.source[0])):
        if not link.only_renames:
            raise InputError(f"--map {link}: joining or transposing needs --like")
        if f"{name}.".startswith(f"{link.source[0]}."):
            return link.destination[0] + name.removeprefix(link.source[0])
    return None


def expected(source: Arrays, ours: Conventions, theirs: Conventions, links: Sequence[Link], family: bool) -> Expected:
    """With `family`, config.json vouches for the blocks, which become the framework's own layers."""
    tensors, _ = effective(source)
    weights, layers = describe(tensors, ours)
    by_module: dict[Path, dict[str, Weight]] = {}
    for weight in weights:
        by_module.setdefault(weight.module, {})[weight.role] = weight
    parents: defaultdict[Path, list[Path]] = defaultdict(list)
    for module in by_module:
        for end in range(len(module)):
            parents[module[:end]].append(module)
    result = Expected()
    norms: dict[Path, Path] = {}  # Where the stacks' final norms go.
    for layer in layers:
        inside = {path: by_module[path] for path in (layer.path, *parents[layer.path]) if path in by_module}
        standard = is_native(layer, tensors, ours) or (family and layer.naming in NAMINGS and layer.complete)
        if standard and len(inside) == len(layer.modules):
            _add(result, layer.path, _layer(layer, inside, theirs), links)
            if layer.final_norm and layer.stack is not None:
                norms[(*layer.stack, "norm")] = (*layer.stack, naming_of(theirs, layer.naming.side).final_norm)
            for module in inside:
                del by_module[module]
        elif ("linear1",) in layer.modules or ("linear2",) in layer.modules:
            names = (w.name for module in inside.values() for w in module.values() if not renamed(w.name, links))
            result.unknown |= dict.fromkeys(names, "part of a standard layer or of a hand-written one")
    for module in [module[:-1] for module in by_module if module[-1:] == PROJECTIONS[:1]]:
        _add_attention(result, module, by_module, ours, theirs, links)
    for path, module in by_module.items():
        first = next(iter(module.values()))
        if first.name.endswith(".bias") and len(module) == 1 and path not in parents and not renamed(first.name, links):
            result.unknown[first.name] = "the bias of a module whose weight is tied to another's"
        _add_module(result, norms.get(path, tuple(first.name.split(".")[:-1])), module, ours, theirs, links)
    return result


def _add(result: Expected, module: Path, tensors: Arrays, links: Sequence[Link]) -> None:
    for leaf, tensor in tensors.items():
        name = ".".join((*module, leaf))
        name = renamed(name, links) or name
        if name in result.tensors:
            raise InputError(f"two tensors would be named {name}")
        result.tensors[name] = tensor


def _stored(shapes: Shapes, names: WeightMap, like: Array) -> Arrays:
    stored = names.store({name: placeholder(shape, like) for name, shape in shapes.items()})
    return {name: placeholder(tensor.shape, like) for name, tensor in stored.items()}


def _layer(layer: Layer, modules: dict[Path, dict[str, Weight]], theirs: Conventions) -> Arrays:
    first = modules[(*layer.path, "linear1")]["weight"]
    if first.tensor.ndim != 2:
        raise InputError(f"tensor {first.name} has shape {first.tensor.shape}, but should be a matrix")
    hidden, width = first.read(first.tensor, first.axes).shape
    biased = theirs.always_biased or any("bias" in module for module in modules.values())
    shapes = {
        name: shape
        for name, shape in layer_shapes(layer.naming.side, width, hidden).items()
        if (biased or not name.endswith("bias")) and not name.endswith(theirs.lacks)
    }
    return _stored(shapes, naming_of(theirs, layer.naming.side).weights, first.tensor)


def _add_attention(
    result: Expected,
    path: Path,
    modules: dict[Path, dict[str, Weight]],
    ours: Conventions,
    theirs: Conventions,
    links: Sequence[Link],
) -> None:
    """The framework's own attention becomes the other's. A hand-written one is left to be taken module by module."""
    members = [(*path, name) for name in (*PROJECTIONS, OUTPUT)]
    weights = [weight for member in members for weight in modules.get(member, {}).values()]
    matrices = [w.read(w.tensor, w.axes) for w in weights if w.role == "weight" and w.tensor.ndim == 2]
    if len(matrices) != len(members):
        return
    width, kdim, vdim, _ = (matrix.shape[1] for matrix in matrices)
    shapes = weight_shapes("attention", Config(d_model=width, kdim=kdim, vdim=vdim, bias=len(weights) > len(matrices)))
    if {".".join((*path, name)) for name in _stored(shapes, ours.weights, matrices[0])} == {w.name for w in weights}:
        _add(result, path, _stored(shapes, theirs.weights, matrices[0]), links)
        for member in members:
            del modules[member]


def _places(weight: Weight, ours: Conventions, theirs: Conventions) -> dict[_Place, Kind | None]:
    """Where it goes, for each kind of module that it may belong to."""
    leaf = weight.name.rpartition(".")[2]
    places: dict[_Place, Kind | None] = {}
    for kind, axes in weight.layouts.items():
        name, shape = leaf, weight.tensor.shape
        if kind and leaf == ours.style(kind).name_of(weight.role):  # Not a packed tensor, whose name stays.
            name = theirs.style(kind).name_of(weight.role)
        if kind:
            tensor = from_stored(weight.tensor, axes)
            shape = to_stored(tensor, theirs.style(kind).axes_of(weight.role, tensor.ndim)).shape
        places.setdefault((name, shape), kind)
    return places


def _add_module(
    result: Expected,
    path: Path,
    module: dict[str, Weight],
    ours: Conventions,
    theirs: Conventions,
    links: Sequence[Link],
) -> None:
    added: Arrays = {}
    counters = {name for style in ours.modules.values() for name in style.counters}
    for weight in (weight for weight in module.values() if weight.part == 0 and weight.role not in counters):
        places = _places(weight, ours, theirs)
        # A link that names the tensor itself settles its name, and perhaps its kind with that, but not its shape.
        linked = next((link.destination[0].rpartition(".")[2] for link in links if link.source == (weight.name,)), None)
        if linked:
            named: dict[_Place, Kind | None] = {place: places[place] for place in places if place[0] == linked}
            places = named or dict.fromkeys((linked, shape) for _, shape in places)
        if len(places) > 1:
            result.unknown[weight.name] = " or ".join(f"{name} {shape}" for name, shape in places)
        name, shape = next(iter(places))
        added[weight.name.rpartition(".")[2] if linked else name] = placeholder(shape, weight.tensor)
        if kind := places[name, shape]:
            style = theirs.style(kind)
            added |= {style.name_of(r): placeholder(shape, weight.tensor) for r in style.always if r not in module}
            added |= {counter: np.zeros((), np.int64) for counter in style.counters}
    _add(result, path, added, links)
