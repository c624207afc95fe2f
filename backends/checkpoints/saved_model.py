"""The model in a checkpoint: whose it is, and its tensors without the training state and wrappers around them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from ...spec.dtypes import Array, Arrays, is_float
from ...spec.errors import InputError
from ..frameworks import frameworks
from ..frameworks.framework import Framework
from ..frameworks.weight_conventions import all_conventions
from .formats import read_contents
from .formats.contents import Contents
from .matching.layers import find_layers, is_native
from .matching.weights import weights_of
from .messages import about, some

TRAINING, BESIDE = "training state", "not in the model's state_dict"
EVERYTHING = "."  # As a prefix.

# Attributes under which compilation, sharding and activation checkpointing hold the real module.
_PRIVATE_WRAPPERS = frozenset({"_orig_mod", "_fsdp_wrapped_module", "_checkpoint_wrapped_module"})
_PARALLEL_WRAPPER = "module"  # DataParallel's attribute, which a user's own model may have too.
WRAPPERS = _PRIVATE_WRAPPERS | {_PARALLEL_WRAPPER}
_AVERAGE = re.compile(r"(?:^|_)(?:ema|swa)(?:_|$)", re.IGNORECASE)


@dataclass(frozen=True)
class SavedModel:
    tensors: Arrays  # Under the names that the model itself has for them.
    stored_names: dict[str, str]  # From those to the file's.
    left_out: dict[str, str]  # Every other entry of the file, with the reason.
    framework: Framework
    in_doubt: bool  # Only the names of some parameters point to that framework, and a user could have chosen them.
    contents: Contents

    @classmethod
    def of(cls, framework: Framework, tensors: Arrays) -> "SavedModel":
        """A live model's tensors, of which none is left out."""
        contents = Contents(tensors, containers=dict.fromkeys(tensors, ""))
        return cls(tensors, {name: name for name in tensors}, {}, framework, False, contents)

    def rivals(self) -> list[str]:
        """If the file holds several models, such as one and its moving average: their prefixes, the likeliest first."""
        sizes = Counter(self.contents.containers[stored] for stored in self.stored_names.values())
        if len(sizes) > 1:
            dicts = sorted(sizes, key=lambda name: (any(map(_AVERAGE.search, name.split("."))), -sizes[name]))
            return [without(WRAPPERS, name).removesuffix(".") or EVERYTHING for name in dicts]
        under: defaultdict[str, set[str]] = defaultdict(set)
        for top, _, rest in (name.partition(".") for name in self.tensors):
            under[top].add(rest)
        for top, names in under.items():
            if len(under) > 1 and names <= self.tensors.keys() and (len(names) > 2 or _AVERAGE.search(top)):
                return [EVERYTHING, top]
            if _AVERAGE.search(top):
                names = {name.removeprefix(f"{top}_model.") for name in names}
                if twins := [other for other in under if other != top and len(under[other] & names) > len(names) / 2]:
                    return [*twins, top]
        return []


def read_model(
    path: str | Path, prefix: str | None = None, drop: Sequence[str] = (), framework: str | None = None
) -> SavedModel:
    """From a file, a folder or shards. An unreadable tensor is empty, until `contents.require` refuses it."""
    with about(path):
        contents = read_contents(Path(path))
        name, in_doubt = (framework, False) if framework else _framework_of(contents)
        training = set(all_conventions()[name].training_state(contents.tensors, contents.non_tensors))
        left_out = {stored: TRAINING for stored in contents.tensors if stored in training}
        kept = [stored for stored in contents.tensors if stored not in training]
        start = _resolved(prefix, kept) if prefix and prefix != EVERYTHING else ""
        left_out |= {stored: f"outside --prefix {prefix}" for stored in kept if not stored.startswith(start)}
        left_out |= dict.fromkeys(_beside(contents, [stored for stored in kept if stored not in left_out]), BESIDE)
        patterns = [pattern.rstrip(".") for pattern in drop]
        while True:  # Dropping one of two models shortens the other's names, which a further pattern may use.
            names = _unwrapped([stored for stored in kept if stored not in left_out], start, contents)
            hits = {p: [stored for plain, stored in names.items() if covers(p, plain, stored)] for p in patterns}
            if not any(hits.values()):
                break
            left_out |= {stored: "dropped" for found in hits.values() for stored in found}
            patterns = [pattern for pattern, found in hits.items() if not found]
        if idle := [pattern for pattern in patterns if not any(covers(pattern, stored) for stored in left_out)]:
            raise InputError(f"--drop {idle[0]} names none of its tensors ({some(names)})")
    left_out |= dict.fromkeys(contents.non_tensors, "not a tensor")
    tensors = {plain: contents.tensors[stored] for plain, stored in names.items()}
    return SavedModel(tensors, names, left_out, frameworks()[name], in_doubt, contents)


def covers(pattern: str, *names: str) -> bool:
    """Whether the pattern names one of these tensors or a module that holds it. It may have wildcards."""
    return any(name == pattern or fnmatchcase(f"{name}.", f"{pattern}.*") for name in names)


def without(parts: Collection[str], name: str) -> str:
    *modules, leaf = name.split(".")
    return ".".join([*(module for module in modules if module not in parts), leaf])


def _prefixes(name: str) -> list[str]:
    """The prefixes of `a.b.c` are the empty one, `a.` and `a.b.`."""
    return ["", *(name[: dot.end()] for dot in re.finditer(r"\.", name))]


def _framework_of(contents: Contents) -> tuple[str, bool]:
    """By the format, else the metadata, else the layers' names, else the other names; and whether that is in doubt."""
    homes = {name: home for name, home in all_conventions().items() if contents.format in home.opens.values()}
    labelled = [name for name, home in homes.items() if contents.label and contents.label in (home.label, *home.marks)]
    if labelled or len(homes) <= 1:
        return next(iter(labelled or homes or all_conventions())), False
    known: dict[str, int] = {}
    for name, home in homes.items():
        weights = weights_of(contents.tensors, home)
        if any(is_native(layer, contents.tensors, home) for layer in find_layers(weights, home)):
            return name, False
        renamed = {leaf for style in home.modules.values() if not style.common_name for leaf in style.names.values()}
        known[name] = sum(None not in w.layouts and w.name.rpartition(".")[2] in renamed for w in weights)
    best = max(known, key=known.__getitem__)
    return best, known[best] > 0


def _resolved(wanted: str, names: list[str]) -> str:
    """The stored prefix that is or ends with this one; the shortest, if it is the only one of its depth."""
    wanted = f"{wanted.strip('.')}."
    every = dict.fromkeys(prefix for name in names for prefix in _prefixes(name))
    if wanted in every:
        return wanted
    fitting = [prefix for prefix in every if f".{without(WRAPPERS, prefix)}".endswith(f".{without(WRAPPERS, wanted)}")]
    if not fitting:
        raise InputError(f"holds nothing at --prefix {wanted[:-1]} (it has {some(names)})")
    depth = min(prefix.count(".") for prefix in fitting)
    if len(shortest := [prefix for prefix in fitting if prefix.count(".") == depth]) > 1:
        raise InputError(f"--prefix {wanted[:-1]} could be any of {some(prefix[:-1] for prefix in shortest)}")
    return shortest[0]


def _beside(contents: Contents, names: list[str]) -> list[str]:
    """The tensors that are in no state_dict, such as a loss history or a random generator's state."""
    containers = contents.containers
    state_dicts = {containers[n] for n in names if _is_weight(n.removeprefix(containers[n]), contents.tensors[n])}
    return [name for name in names if state_dicts and containers[name] not in state_dicts]


def _is_weight(key: str, tensor: Array) -> bool:
    return "." in key or key.endswith(("weight", "bias")) or (tensor.ndim > 1 and is_float(tensor))


def _unwrapped(names: list[str], start: str, contents: Contents) -> dict[str, str]:
    """To each stored name, from the name without the prefix, the dicts around the model, and wrappers."""
    if not names:
        raise InputError("holds no model, once training state and what is dropped are left out")
    containers = {contents.containers[name] for name in names}
    outer = max(start, *set.intersection(*(set(_prefixes(container)) for container in containers)), key=len)
    short = [without(_PRIVATE_WRAPPERS, name.removeprefix(outer)) for name in names]
    parallel = _parallel_wrappers(short, {"", *(container.removeprefix(outer) for container in containers)})
    stored_names: dict[str, str] = {}
    for stored, name in zip(names, short, strict=True):
        parts = zip(_prefixes(name), name.split("."), strict=True)
        plain = ".".join(part for prefix, part in parts if f"{prefix}{part}." not in parallel or prefix + part == name)
        if stored_names.setdefault(plain, stored) != stored:
            raise InputError(f"tensors {stored_names[plain]} and {stored} would both be named {plain}")
    return stored_names


def _parallel_wrappers(names: list[str], tops: set[str]) -> set[str]:
    """Where `module.` is DataParallel's: an only child, at the top of a state_dict or on the way to an attention."""
    children: defaultdict[str, set[str]] = defaultdict(set)
    for name in names:
        for prefix, part in zip(_prefixes(name), name.split("."), strict=True):
            children[prefix].add(part)
    parents = tops | {prefix for name in names if name.endswith(".in_proj_weight") for prefix in _prefixes(name)}
    return {f"{parent}{_PARALLEL_WRAPPER}." for parent in parents if children[parent] == {_PARALLEL_WRAPPER}}
