"""The models in a checkpoint, and the one that a prefix picks."""

from collections import defaultdict
from typing import NamedTuple

from ....spec.components import ComponentName, Side
from ....spec.errors import InputError
from ..matching.layers import Layer
from ..matching.weights import OUTPUT, PROJECTIONS, Path, Weight
from ..messages import some
from ..saved_model import WRAPPERS, without


class Candidate(NamedTuple):
    component: ComponentName
    path: Path
    layers: list[Layer]
    rank: int  # Without --prefix, only those of the lowest rank are offered.


_STACK, _LONE_LAYER, _LONE_ATTENTION, _PART = range(4)


def candidates_in(weights: list[Weight], layers: list[Layer]) -> list[tuple[Candidate, Weight]]:
    """Each with one of its weights. Where two have one prefix, the later is the larger."""
    example = {weight.module: weight for weight in weights}
    found: list[tuple[Candidate, Weight]] = []
    for module, weight in example.items():
        if module[-1:] == PROJECTIONS[:1] and (*module[:-1], OUTPUT) in example:
            found.append((Candidate("attention", module[:-1], [], _LONE_ATTENTION), weight))
    stacks: defaultdict[Path, list[Layer]] = defaultdict(list)
    first = {layer: example[layer.path + next(iter(layer.modules))] for layer in layers}
    for layer in layers:
        component = "encoder_layer" if layer.naming.side == "encoder" else "decoder_layer"
        found.append(
            (Candidate(component, layer.path, [layer], _LONE_LAYER if layer.stack is None else _PART), first[layer])
        )
        if layer.stack is not None:
            stacks[layer.stack].append(layer)
    sides: dict[Path, Side] = {
        path: "decoder" if any(layer.naming.side == "decoder" for layer in members) else "encoder"
        for path, members in stacks.items()
    }
    for path, members in stacks.items():
        halves = [(*path[:-1], side) for side in ("encoder", "decoder")]
        whole = path in halves and all(sides.get(half) == half[-1] for half in halves) and path[:-1] not in stacks
        rank = _PART if whole else _STACK if members[0].final_norm else _LONE_LAYER
        found.append((Candidate(sides[path], path, members, rank), first[members[0]]))
        if whole and path == halves[0]:
            found.append((Candidate("transformer", path[:-1], members + stacks[halves[1]], _STACK), first[members[0]]))
    return found


def stored_prefix(path: Path, name: str, stored_name: str) -> str:
    """The start of a tensor's stored name that stands for this start of its path, with the wrappers in it."""
    stored = stored_name.split(".")
    end = len(stored) - 1
    for part in reversed(name.split(".")[len(path) : -1]):
        end = max(at for at in range(end) if stored[at] == part)
    return "".join(f"{part}." for part in stored[:end])


def choose(every: dict[str, Candidate], wanted: str | None) -> str:
    """By the strictest reading of `wanted` that fits anything. It may name a part of a model."""
    lowest = min(candidate.rank for candidate in every.values())
    chosen = models = [prefix for prefix, candidate in every.items() if candidate.rank == lowest]

    def listed(prefixes: list[str]) -> str:
        return some((f"{prefix.removesuffix('.') or '.'} ({every[prefix].component})" for prefix in prefixes), limit=20)

    if wanted is not None:
        start = f"{wanted.strip('.')}.".lstrip(".")
        plain = without(WRAPPERS, start)
        chosen = (
            [start] * (start in every)
            or [prefix for prefix in every if without(WRAPPERS, prefix) == plain]
            or [prefix for prefix in models if f".{plain}" in f".{without(WRAPPERS, prefix)}"]
            or [prefix for prefix in every if f".{without(WRAPPERS, prefix)}".endswith(f".{plain}")]
        )
    if not chosen:
        raise InputError(f"holds no model at --prefix {wanted}; choose from {listed(models)}")
    if len(chosen) > 1:
        raise InputError(f"holds {len(chosen)} models; choose one with --prefix: {listed(chosen)}")
    return chosen[0]
