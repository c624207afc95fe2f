"""Recognising Transformer layers by their modules' names, in any framework's or family's naming."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from ....spec.components import SIDES, Side
from ....spec.config import Config
from ....spec.dtypes import Arrays
from ....spec.modules import Shapes, weight_shapes
from ...frameworks.weight_conventions import Conventions, all_conventions
from ...weight_map import WeightMap
from ..families import NAMINGS, Naming
from .weights import PROJECTIONS, Path, Weight, weights_of

SPEC = Conventions({}, WeightMap({}))
_QUERY = ("self_attn", "q")


@dataclass(frozen=True, eq=False)
class Layer:
    stored: Path
    path: Path  # With its list of layers called `layers`.
    naming: Naming
    modules: dict[Path, Path]  # Those that it has: from the spec's path in a layer to the whole path that it had.
    complete: bool

    @property
    def stack(self) -> Path | None:
        """The path of its stack, or of a plain list of layers."""
        if not self.path or not self.path[-1].isdecimal():
            return None
        return self.path[:-2] if self.path[-2:-1] == ("layers",) else self.path[:-1]

    @property
    def final_norm(self) -> Path | None:
        """The path that the final norm of its stack had, if there is one."""
        if self.stack is None or self.path[-2:-1] != ("layers",):
            return None
        return (*(self.stack[:-1] if self.naming.norm_outside else self.stack), self.naming.final_norm)


def naming_of(conventions: Conventions, side: Side) -> Naming:
    (norm,) = conventions.weights.store({"norm.weight": np.zeros(1)})
    return Naming(side, conventions.weights, final_norm=norm.rpartition(".")[0])


def layer_shapes(side: Side, width: int = 2, hidden: int = 2) -> Shapes:
    component = "encoder_layer" if side == "encoder" else "decoder_layer"
    return weight_shapes(component, Config(d_model=width, dim_feedforward=hidden))


def _small_layer(side: Side) -> Arrays:
    return {name: np.zeros(shape) for name, shape in layer_shapes(side).items() if name.endswith("weight")}


@cache
def module_table(naming: Naming) -> dict[Path, Path]:
    """From the spec's path of each module to this naming's, found by storing a small layer."""
    ours, theirs = weights_of(_small_layer(naming.side), SPEC), weights_of(_stored_names(naming), SPEC)
    return (
        {our.module: their.module for our, their in zip(ours, theirs, strict=True)} if len(ours) == len(theirs) else {}
    )


def _namings(conventions: Conventions) -> list[Naming]:
    """The file's own come first, and win a tie."""
    homes = (conventions, *all_conventions().values())
    return [*dict.fromkeys(naming_of(home, side) for home in homes for side in SIDES), *NAMINGS]


def find_layers(weights: list[Weight], conventions: Conventions) -> list[Layer]:
    """Each under the naming that fits most of it. A layer has its self-attention and at least two other modules."""
    present = dict.fromkeys(weight.module for weight in weights)
    queries = [module for module in present if module[-1:] == _QUERY[-1:]]
    best: dict[Path, Layer] = {}
    for naming in _namings(conventions):
        table = module_table(naming)
        for query in queries if table else ():
            if query[-len(table[_QUERY]) :] != table[_QUERY]:
                continue
            root = query[: -len(table[_QUERY])]
            modules = {ours: root + theirs for ours, theirs in table.items() if root + theirs in present}
            if sum(len(ours) == 1 for ours in modules) >= 2 and (
                root not in best or len(modules) > len(best[root].modules)
            ):
                listed = root[-2:-1] == (naming.container,)
                path = (*root[:-2], "layers", root[-1]) if listed else root
                best[root] = Layer(root, path, naming, modules, len(modules) == len(table))
    return list(best.values())


def is_native(layer: Layer, tensors: Arrays, conventions: Conventions) -> bool:
    """Whether every weight has the very name that this framework's own layer gives it."""
    return all(
        ".".join((*layer.stored, name)) in tensors for name in _stored_names(naming_of(conventions, layer.naming.side))
    )


@cache
def _stored_names(naming: Naming) -> Arrays:
    return naming.weights.store(_small_layer(naming.side))


def with_spec_paths(weights: list[Weight], layers: list[Layer]) -> list[Weight]:
    """The modules of these layers under the spec's names."""
    present = {weight.module for weight in weights}
    paths: dict[Path, Path] = {}
    for layer in layers:
        moves = {theirs: layer.path + ours for ours, theirs in layer.modules.items()}
        if layer.final_norm in present and layer.final_norm and layer.stack is not None:
            moves[layer.final_norm] = (*layer.stack, "norm")
        paths |= {old: new for old, new in moves.items() if new == old or new not in present}
    moved = (replace(weight, module=paths[weight.module]) if weight.module in paths else None for weight in weights)
    return [
        new.as_kind("norm" if new.module[-1].startswith("norm") else "linear") if new else old
        for old, new in zip(weights, moved, strict=True)
    ]


def describe(tensors: Arrays, conventions: Conventions) -> tuple[list[Weight], list[Layer]]:
    """Only a complete layer is renamed: in part of one, the names might mean something else."""
    weights = weights_of(tensors, conventions)
    layers = find_layers(weights, conventions)
    return with_spec_paths(weights, [layer for layer in layers if layer.complete]), layers


def lost_biases(weights: list[Weight], layers: list[Layer]) -> set[Path]:
    """The modules that lack a bias though their like in the same stack have one: a sign of damage, not bias=False."""
    biased = {weight.module for weight in weights if weight.role == "bias"}
    packed = {weight.module[:-1] for weight in weights if weight.parts == len(PROJECTIONS)}
    alike: defaultdict[tuple[Path, Path], set[Path]] = defaultdict(set)
    for layer in layers:
        for ours in layer.modules:
            # Separate projections may differ among themselves: Whisper's K has no bias.
            separate = len(ours) == 2 and layer.path + ours[:1] not in packed
            group = ours if separate else (ours[0].rstrip("123"),)
            alike[layer.path if layer.stack is None else layer.stack, group].add(layer.path + ours)
    return {module for modules in alike.values() if modules & biased for module in modules - biased}
