"""A model's tensors as weights: each with one job, a path that is the same in all frameworks, and possible layouts."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from ....spec.dtypes import Array, Arrays, is_float
from ...frameworks.weight_conventions import Axes, Conventions, Kind, ModuleStyle, all_conventions

Path = tuple[str, ...]
Layouts = Mapping[Kind | None, Axes]  # None stands for a parameter of the user's own module.

ROLES = ("weight", "bias", "running_mean", "running_var")
PROJECTIONS = ("q", "k", "v")
OUTPUT = "out_proj"

_RANKS: dict[Kind, int] = {
    "linear": 2, "embedding": 2, "bilinear": 3, "prelu": 1, "conv1d": 3, "conv2d": 4, "conv3d": 5,
    "transposed_conv1d": 3, "transposed_conv2d": 4, "transposed_conv3d": 5,
}  # fmt: skip
_PACKED = re.compile(r"(in|q|k|v)_proj_(weight|bias)")
_AFFIXED = r"(?:w_?|to_|linear_|fc_|proj_)?(?:{})(?:_?(?:proj|projection|lin|linear|layer|dense))?"
_SPELLINGS = {
    name: re.compile(_AFFIXED.format(words), re.IGNORECASE)
    for name, words in {
        "q": "q|query|queries", "k": "k|keys?", "v": "v|values?", OUTPUT: "o|out|output|proj|dense|fc"
    }.items()
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class Weight:
    """A tensor, or the Q, K or V in a packed one."""

    name: str  # Of the stored tensor.
    tensor: Array
    module: Path
    role: str  # One of ROLES, or the user's own name for it.
    layouts: Layouts  # For each kind of module that it may belong to. Once it is paired they are all the same.
    part: int = 0
    parts: int = 1
    cuts: tuple[int, ...] = ()  # The rows at which the parts meet, if they are not all of one height.

    @property
    def path(self) -> Path:
        return (*self.module, self.role)

    @property
    def axes(self) -> Axes:
        return next(iter(self.layouts.values()))

    def read(self, tensor: Array, axes: Axes) -> Array:
        """This weight in the spec's layout, as a view of its stored tensor."""
        whole = from_stored(tensor, axes)
        return whole if self.parts == 1 else np.array_split(whole, self.cuts or self.parts)[self.part]

    def as_kind(self, kind: Kind) -> "Weight":
        return replace(self, layouts={kind: self.layouts[kind]}) if kind in self.layouts else self


def plain(rank: int) -> Axes:
    return tuple(range(rank))


def from_stored(tensor: Array, axes: Axes) -> Array:
    kept = [axis for axis in axes if axis is not None]
    extra = tuple(at for at, axis in enumerate(axes) if axis is None)
    return tensor.squeeze(extra).transpose(sorted(range(len(kept)), key=kept.__getitem__))


def to_stored(weight: Array, axes: Axes) -> Array:
    extra = tuple(at for at, axis in enumerate(axes) if axis is None)
    return np.expand_dims(weight.transpose([axis for axis in axes if axis is not None]), extra)


def placeholder(shape: tuple[int, ...], like: Array) -> Array:
    """Zeros that take no memory."""
    return np.broadcast_to(np.zeros((), like.dtype), shape)


def modules_in(tensors: Arrays) -> dict[Path, Arrays]:
    modules: defaultdict[Path, Arrays] = defaultdict(dict)
    for name, tensor in tensors.items():
        *module, leaf = name.split(".")
        modules[tuple(module)][leaf] = tensor
    return modules


def weights_of(tensors: Arrays, conventions: Conventions) -> list[Weight]:
    modules = modules_in(tensors)
    parents = {module[:length] for module in modules for length in range(len(module))}
    projections = projections_in(modules)
    weights: list[Weight] = []
    for module, leaves in modules.items():
        layouts, roles = _layouts(leaves, conventions, module in parents), _roles(leaves)
        for leaf, tensor in leaves.items():
            name = ".".join((*module, leaf))
            if packed := list(_unpacked(name, tensor, module, conventions)):
                weights += packed
                continue
            own = layouts.get(leaf) or {None: plain(tensor.ndim)}
            weight = Weight(name, tensor, projections.get(module, module), roles[leaf], own)
            weights.append(weight.as_kind("linear") if module in projections else weight)
    return weights


def projections_in(modules: Collection[Path]) -> dict[Path, Path]:
    """Separate projections under one spelling: where an attention has just one Q, one K and one V, however named."""
    found: defaultdict[Path, defaultdict[str, list[Path]]] = defaultdict(lambda: defaultdict(list))
    for module in filter(None, modules):
        for name, spelling in _SPELLINGS.items():
            if spelling.fullmatch(module[-1]):
                found[module[:-1]][name].append(module)
    return {
        paths[0]: (*attention, name)
        for attention, named in found.items()
        if all(len(named.get(name, ())) == 1 for name in PROJECTIONS)
        for name, paths in named.items()
        if len(paths) == 1
    }


def _unpacked(name: str, tensor: Array, module: Path, conventions: Conventions) -> Iterator[Weight]:
    if not (found := _PACKED.fullmatch(name.rpartition(".")[2])) or tensor.ndim != (2 if found[2] == "weight" else 1):
        return
    axes = conventions.style("linear").axes_of(found[2], tensor.ndim)
    projections = PROJECTIONS if found[1] == "in" else (found[1],)
    for part, projection in enumerate(projections):
        yield Weight(name, tensor, (*module, projection), found[2], {"linear": axes}, part, len(projections))


@cache
def _role_names() -> dict[str, str]:
    styles = [style for conventions in all_conventions().values() for style in conventions.modules.values()]
    styles.sort(key=lambda style: style.common_name)  # `gamma` before `scale`, where a module has both.
    return {name: role for style in styles for role, name in style.names.items()}


def _roles(leaves: Arrays) -> dict[str, str]:
    """By any framework's names, so that two modules that are named alike get the same roles."""
    roles = {leaf: leaf for leaf in leaves}
    for name, role in _role_names().items():
        if name in roles and role not in roles.values():
            roles[name] = role
    return roles


def _layouts(leaves: Arrays, conventions: Conventions, has_children: bool) -> dict[str, Layouts]:
    """For each tensor, the standard modules that could have saved it beside the others."""
    layouts: defaultdict[str, dict[Kind | None, Axes]] = defaultdict(dict)
    for kind in ("batch_norm", "norm", "instance_norm", *_RANKS):
        style = conventions.style(kind)
        names = {role: style.name_of(role) for role in ROLES if style.name_of(role) in leaves}
        tensors = {role: leaves[name] for role, name in names.items()}
        if not set(style.always) <= names.keys() or not _fits(kind, tensors, style):
            continue
        extended = has_children or bool(leaves.keys() - {*names.values(), *style.counters})
        for role, leaf in names.items():
            layouts[leaf][kind] = style.axes_of(role, leaves[leaf].ndim)
            if extended or style.common_name:
                layouts[leaf][None] = plain(leaves[leaf].ndim)
        if kind == "batch_norm":
            break
    return dict(layouts)


def _fits(kind: Kind, tensors: Arrays, style: ModuleStyle) -> bool:
    if not all(map(is_float, tensors.values())):
        return False
    if kind == "batch_norm":
        return {"running_mean", "running_var"} <= tensors.keys()
    if "weight" not in tensors or tensors.keys() - {"weight", "bias"}:
        return False
    if kind in ("norm", "instance_norm"):
        weight, bias = tensors["weight"], tensors.get("bias")
        if bias is None:
            return kind == "norm" and weight.ndim == 1
        return bias.shape == weight.shape and (weight.ndim == 1 or (kind == "norm" and weight.ndim > 1))
    shapes = {}
    for role, tensor in tensors.items():
        axes = style.axes_of(role, _RANKS[kind] if role == "weight" else 1)
        if tensor.ndim != len(axes) or any(a is None and n != 1 for a, n in zip(axes, tensor.shape, strict=True)):
            return False
        shapes[role] = from_stored(tensor, axes).shape
    if "bias" not in shapes or kind in ("embedding", "prelu"):
        return "bias" not in shapes
    if kind.startswith("transposed"):  # With groups, the weight holds only one group's outputs.
        return shapes["bias"][0] % max(shapes["weight"][1], 1) == 0
    return shapes["bias"] == shapes["weight"][:1]
