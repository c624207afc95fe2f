"""The names that an ordinary model of each framework gives to a checkpoint's tensors."""

from collections import defaultdict
from collections.abc import Collection

from ...spec.dtypes import Arrays
from ...spec.errors import InputError
from ..frameworks.mindspore.weights import TORCH_LEAVES, from_mindspore, to_mindspore
from .stacks import PARALLEL_WRAPPER, PRIVATE_WRAPPERS, find_stacks, names_inside, prefixes, without


def unwrapped(names: Collection[str], containers: dict[str, str]) -> dict[str, str]:
    """Each name without the dicts around the model, and without the attributes that torch's wrappers add."""
    shared = set.intersection(*(set(prefixes(container)) for container in {containers[name] for name in names}))
    outer = max(shared, key=len)
    plain = {name: without(PRIVATE_WRAPPERS, name.removeprefix(outer)) for name in names}
    tops = {containers[name].removeprefix(outer) for name in names}
    parallel = _parallel_wrappers(list(plain.values()), tops)
    return distinct({name: _without_prefixes(parallel, short) for name, short in plain.items()})


def _parallel_wrappers(names: list[str], tops: set[str]) -> set[str]:
    """Where `module.` is DataParallel's: an only child, at the top of a state_dict or on the way to a layer."""
    children: defaultdict[str, set[str]] = defaultdict(set)
    for name in names:
        for prefix, part in zip(prefixes(name), name.split("."), strict=True):
            children[prefix].add(part)
    parents = tops | {prefix for name in names_inside(find_stacks(names)) for prefix in prefixes(name)}
    return {f"{parent}{PARALLEL_WRAPPER}." for parent in parents if children[parent] == {PARALLEL_WRAPPER}}


def _without_prefixes(wrappers: set[str], name: str) -> str:
    parts = zip(prefixes(name), name.split("."), strict=True)
    return ".".join(part for prefix, part in parts if f"{prefix}{part}." not in wrappers or prefix + part == name)


def for_mindspore(tensors: Arrays) -> dict[str, str]:
    """Outside the Transformer nothing changes: a `weight` may be an embedding's, a norm's or a dense layer's."""
    inside = names_inside(find_stacks(tensors))
    return {name: to_mindspore(name) if name in inside else name for name in tensors}


def for_torch(tensors: Arrays, mindspore_format: bool) -> dict[str, str]:
    stacks = find_stacks(tensors)
    inside = names_inside(stacks)
    # A torch model may call its own parameters gamma and beta.
    from_a_cell = any(stack.has_mindspore_names for stack in stacks) if stacks else mindspore_format
    outside = {name: _torch_leaf(name, tensors) if from_a_cell else name for name in tensors if name not in inside}
    return {name: from_mindspore(name) if name in inside else outside[name] for name in tensors}


def _torch_leaf(name: str, tensors: Arrays) -> str:
    """torch's name for a parameter of MindSpore's Embedding, LayerNorm or BatchNorm, if it certainly is one."""
    module = prefixes(name)[-1]
    leaf = name.removeprefix(module)
    is_norm = f"{module}gamma" in tensors and f"{module}beta" in tensors
    if leaf in TORCH_LEAVES and (is_norm or leaf == "embedding_table") and module + TORCH_LEAVES[leaf] not in tensors:
        return module + TORCH_LEAVES[leaf]
    return name


def distinct(new_names: dict[str, str]) -> dict[str, str]:
    """Refuse a renaming under which one tensor would replace another."""
    first: dict[str, str] = {}
    for old, new in new_names.items():
        if first.setdefault(new, old) != old:
            raise InputError(f"tensors {first[new]} and {old} would both be named {new}")
    return new_names
