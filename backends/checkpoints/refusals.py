"""Why a conversion is refused, and the options that would settle it. A proposal is never applied unasked."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .matching import EITHER_WAY, Matching, Weight
from .matching.weights import ROLES
from .messages import some
from .saved_model import EVERYTHING


class Refusal(NamedTuple):
    reason: str
    options: list[str]  # To add to the command. Capitals stand for what only the user knows.


def of_several_models(prefixes: list[str]) -> Refusal:
    listed = some((prefix if prefix != EVERYTHING else "the top level" for prefix in prefixes), limit=8)
    drops = [word for prefix in prefixes[1:] for word in ("--drop", prefix)]
    return Refusal(
        f"holds {len(prefixes)} models ({listed}); --prefix takes one, or with a dot all, and --drop leaves one out",
        drops if prefixes[0] == EVERYTHING else ["--prefix", prefixes[0]],
    )


def of_unknown_names(unknown: dict[str, str], title: str) -> Refusal:
    name, options = next(iter(unknown.items()))
    return Refusal(
        f"what {title} calls {some(unknown)} cannot be told from the file: {name} may be {options}; give the "
        "destination model as --like (file.py:name, or a checkpoint of it), or say with --map",
        ["--like", "MODEL"],
    )


def of_matching(matching: Matching, like: str) -> Refusal | None:
    """None if every tensor of both sides is accounted for."""
    offered, wanted = matching.leftovers.offered, matching.leftovers.wanted
    reasons, options = [], []
    if either := [(ours, theirs) for ours, theirs, why in matching.misfits if why == EITHER_WAY]:
        reasons.append(
            f"the layout of {some(ours.name for ours, _ in either)} depends on the kind of module: with --map, A.T=B "
            "is a linear layer or a transposed convolution, and A=B an embedding or a convolution"
        )
        options += [word for a, b in either for word in ("--map", f"{a.name}{'.T' * (a.tensor.ndim == 2)}={b.name}")]
    if misfits := [misfit for misfit in matching.misfits if misfit.reason != EITHER_WAY]:
        (ours, theirs, why), *others = misfits
        more = f" (nor do {some(dict.fromkeys(misfit.source.name for misfit in others))})" if others else ""
        return Refusal(f"{ours.name} does not fit {theirs.name} of {like}: {why}{more}", [])
    proposed, doubtful = _proposals(offered, wanted)
    for in_sequence, cause in (
        (True, "a numbered sequence is out of step, so only order and shape pair"),
        (False, "only shape pairs"),
    ):
        if found := [f"{a} with {b}" for a, b, numbered in proposed if numbered == in_sequence]:
            reasons.append(f"{cause} {some(found)}")
    options += [word for a, b, _ in proposed for word in ("--map", f"{a}={b}")]
    for names, rivals in doubtful:
        reasons.append(f"shape cannot tell which of {some(rivals)} fills {some(names)}")
        options += [word for name in names for word in ("--map", f"NAME={name}")]
    spoken = {name for a, b, _ in proposed for name in (("source", a), ("destination", b))}
    spoken |= {
        (side, name)
        for both in doubtful
        for side, names in zip(("destination", "source"), both, strict=True)
        for name in names
    }
    if unfilled := [w for w in wanted if ("destination", _unit(w)) not in spoken]:
        listed = some(dict.fromkeys(f"{weight.name} {weight.tensor.shape}" for weight in unfilled))
        reasons.append(f"nothing fills {listed} of {like} (--keep leaves a tensor as it is there)")
        needed = (*(theirs for _, theirs in matching.pairs), *set(wanted).difference(unfilled))
        options += [word for name in _cover(unfilled, needed) for word in ("--map", f"NAME={name}")]
    if spare := [w for w in offered if ("source", _unit(w)) not in spoken]:
        reasons.append(f"{like} has no place for {some(dict.fromkeys(weight.name for weight in spare))}")
        needed = (*(ours for ours, _ in matching.pairs), *set(offered).difference(spare))
        options += [word for name in _cover(spare, needed) for word in ("--drop", name)]
    return Refusal("; ".join(reasons), options) if reasons else None


def _unit(weight: Weight) -> str:
    """What a link would name: its module, unless it is a parameter of the user's own."""
    standard = weight.role in ROLES and weight.layouts.keys() != {None}
    return (weight.name.rpartition(".")[0] if standard else "") or weight.name


def _proposals(
    offered: list[Weight], wanted: list[Weight]
) -> tuple[list[tuple[str, str, bool]], list[tuple[list[str], list[str]]]]:
    """Units of one shape: pairs where there is one on each side or both are one sequence; and the groups in doubt."""
    groups: defaultdict[object, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for side, weights in enumerate((offered, wanted)):
        units: defaultdict[str, set[object]] = defaultdict(set)
        for weight in (weight for weight in weights if weight.role != "bias"):
            shape = weight.read(weight.tensor, weight.axes).shape
            units[_unit(weight)].add(
                (_unit(weight) == weight.name, weight.role == "running_mean", tuple(n for n in shape if n != 1))
            )
        for unit, form in units.items():
            groups[frozenset(form)][side].append(unit)
    proposed, doubtful = [], []
    for ours, theirs in groups.values():
        ours, theirs = sorted(ours, key=_natural_order), sorted(theirs, key=_natural_order)
        stems = [{_natural_order(name)[::2] for name in names} for names in (ours, theirs)]
        if len(ours) == len(theirs) and len(stems[0]) == len(stems[1]) == 1:
            proposed += [(a, b, len(ours) > 1 or stems[0] == stems[1]) for a, b in zip(ours, theirs, strict=True)]
        elif ours and theirs:
            doubtful.append((theirs, ours))
    return proposed, doubtful


def _natural_order(name: str) -> tuple[str | int, ...]:
    """Text and numbers in turn."""
    return tuple(int(part) if at % 2 else part for at, part in enumerate(re.split("([0-9]+)", name)))


def _cover(weights: list[Weight], needed: Iterable[Weight]) -> list[str]:
    """The fewest modules and tensors that hold these weights and none of the needed ones."""

    def holders(name: str) -> list[str]:
        return [".".join(name.split(".")[:end]) for end in range(1, name.count(".") + 2)]

    taken = {holder for weight in needed for holder in holders(weight.name)}
    return list(dict.fromkeys(next((h for h in holders(w.name) if h not in taken), w.name) for w in weights))
