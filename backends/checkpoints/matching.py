"""Pairing a checkpoint's tensors with those of the model that they are to be loaded into."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from ...spec.dtypes import Arrays, is_float
from ...spec.errors import InputError
from ..frameworks.mindspore.weights import TORCH_LEAVES
from .messages import some
from .stacks import find_stacks, names_inside

# A norm's tensors all have one shape, and differ only in these.
_ROLES = ("bias", "running_mean", "running_var")
# These say nothing without the module before them.
_GENERIC_PART = re.compile("|".join(("[0-9]+", "weight", *_ROLES)))


@dataclass(frozen=True)
class _Tensor:
    name: str
    path: tuple[str, ...]  # The same in both frameworks. Its last part is the least that counts as a match by name.
    form: tuple[tuple[int, ...], bool, str]  # The shape, whether it is floating point, and its role beside a weight.
    in_transformer: bool


def match(source: Arrays, like: Arrays) -> tuple[dict[str, str], dict[str, str]]:
    """From source names to like's: the matches by name, and those by shape. Together they fill all of `like`."""
    offered, wanted = _described(source), _described(like)
    by_name: dict[str, str] = {}
    for length in range(max(len(tensor.path) for tensor in wanted.values()) + 1, 0, -1):
        by_name |= _take_pairs(offered, wanted, lambda tensor, length=length: tensor.path[-length:])
    for ours, theirs in by_name.items():
        if source[ours].shape != like[theirs].shape:
            raise InputError(
                f"tensor {theirs} has shape {like[theirs].shape}, but the source's {ours} has {source[ours].shape}"
            )
    by_shape = _take_pairs(offered, wanted, lambda tensor: None if tensor.in_transformer else tensor.form)
    if wanted:
        raise InputError(_why_unfilled(list(wanted.values()), list(offered.values())))
    for stack in find_stacks(source):
        spare = [name for name in stack.stored_names.values() if name in offered]
        if 0 < len(spare) < len(stack.stored_names):
            raise InputError(f"has no place for part of the source's {stack.side}: {some(spare)}")
    return by_name, by_shape


def _described(tensors: Arrays) -> dict[str, _Tensor]:
    stacks = find_stacks(tensors)
    inside = names_inside(stacks)
    paths: dict[str, tuple[str, ...]] = {}
    for stack in stacks:
        start, side = stack.prefix.split(".")[:-1], stack.side
        paths |= {stored: (*start, f"{side} {name}") for name, stored in stack.stored_names.items()}
    described: dict[str, _Tensor] = {}
    for name, tensor in tensors.items():
        *modules, leaf = name.split(".")
        leaf = TORCH_LEAVES.get(leaf, leaf)
        ending = [leaf]
        while modules and _GENERIC_PART.fullmatch(ending[0]):
            ending.insert(0, modules.pop())
        path = paths.get(name, (*modules, ".".join(ending)))
        form = (tensor.shape, is_float(tensor), leaf if leaf in _ROLES else "")
        described[name] = _Tensor(name, path, form, name in inside)
    return described


def _take_pairs(
    offered: dict[str, _Tensor], wanted: dict[str, _Tensor], key: Callable[[_Tensor], Hashable]
) -> dict[str, str]:
    """Remove and return the pairs that are alone, on each side, in having their key. None pairs nothing."""
    groups: defaultdict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for side, tensors in enumerate((offered, wanted)):
        for name, tensor in tensors.items():
            groups[key(tensor)][side].append(name)
    groups.pop(None, None)
    pairs = {ours[0]: theirs[0] for ours, theirs in groups.values() if len(ours) == len(theirs) == 1}
    for ours, theirs in pairs.items():
        del offered[ours], wanted[theirs]
    return pairs


def _why_unfilled(wanted: list[_Tensor], offered: list[_Tensor]) -> str:
    first = wanted[0]

    def alike(tensors: list[_Tensor]) -> list[str]:
        if first.in_transformer:
            return [tensor.name for tensor in tensors if tensor.path[-1] == first.path[-1]]
        return [tensor.name for tensor in tensors if tensor.form == first.form and not tensor.in_transformer]

    if rivals := alike(offered):
        return f"the match for {some(alike(wanted))} is ambiguous: the source offers {some(rivals)}; name them alike"
    return f"nothing in the source fills {some(f'{tensor.name} {tensor.form[0]}' for tensor in wanted)}"
