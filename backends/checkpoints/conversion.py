"""Converting a checkpoint so that the destination model loads every tensor and computes the same, or refusing to."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...spec.dtypes import Arrays
from ...spec.errors import InputError
from ..frameworks import frameworks
from ..frameworks.framework import Framework
from ..frameworks.weight_conventions import all_conventions
from . import refusals
from .expected import expected, renamed
from .families import config_beside
from .formats import format_for, write_verified
from .links import Link, read_links
from .matching import match
from .messages import about, printable
from .saved_model import BESIDE, EVERYTHING, TRAINING, SavedModel, covers, read_model


@dataclass(frozen=True)
class Conversion:
    """What became of each entry."""

    source: Framework
    destination: Framework
    written: dict[str, str]  # From each name in the source to the destination's; several are joined with +.
    changed: dict[str, str] = field(default_factory=dict)  # Names in the source, with what was done beyond renaming.
    added: dict[str, str] = field(default_factory=dict)  # Names in the destination that the source did not fill.
    left_out: dict[str, str] = field(default_factory=dict)  # Every entry that was not written, with the reason.

    @property
    def renamed(self) -> dict[str, str]:
        return {old: new for old, new in self.written.items() if old != new}


class _Refused(Exception):
    def __init__(self, refusal: refusals.Refusal) -> None:
        self.refusal = refusal


def convert(
    source: str | Path,
    destination: str | Path,
    like: str | Path | None = None,
    force: bool = False,
    *,
    map: Sequence[str | Path] | str | Path = (),
    drop: Sequence[str] | str = (),
    keep: Sequence[str] | str = (),
    prefix: str | None = None,
    from_framework: str | None = None,
    to_framework: str | None = None,
) -> Conversion:
    """Convert a checkpoint, as `tconform convert` does. Any failure leaves the destination as it was."""
    destination, entries, drop, keep = Path(destination), _listed(map), _listed(drop), _listed(keep)
    for option, name in (("--from", from_framework), ("--to", to_framework)):
        if name and name not in all_conventions():
            raise InputError(f"{option} {name}: is not one of {', '.join(all_conventions())}")
    if keep and not like:
        raise InputError("--keep needs --like: the model whose values to keep")
    with about(destination):
        format_for(destination)
    links, model = read_links(entries), read_model(source, prefix, drop, from_framework)
    other = _read_like(like, to_framework) if like else None
    framework = other.framework if other else _framework_for(destination, to_framework)
    with about(destination):
        _check_suffix(destination, framework)
        _check_replaceable(
            destination, [*model.contents.files, *(other.contents.files if other else ()), *entries], force
        )
    try:
        with about(source):
            model.contents.require(model.stored_names.values())
            if other:
                tensors, conversion = _to_like(model, other, str(like), links, keep)
            else:
                tensors, conversion = _to_same_model(model, framework, links, prefix)
    except _Refused as refused:
        options = {"like": like, "prefix": prefix, "from": from_framework, "to": to_framework}
        given = [
            *options.items(),
            *((name, value) for name, values in (("map", entries), ("drop", drop), ("keep", keep)) for value in values),
        ]
        words = [word for name, value in given if value for word in (f"--{name}", str(value))] + ["--force"] * force
        reason, more = refused.refusal
        lead = (
            "Fill in the capitals and run"
            if any(word.startswith(("MODEL", "NAME=")) for word in more)
            else "If that is right, run"
        )
        command = shlex.join(["tconform", "convert", str(source), str(destination), *words, *more])
        raise InputError(printable(f"{source}: {reason}." + f" {lead}: {command}" * bool(more))) from None
    if format_for(destination) == "ckpt":  # Which marks a scalar with the shape (0,).
        empty = {name for name, tensor in tensors.items() if tensor.shape == (0,)}
        tensors = {name: tensor for name, tensor in tensors.items() if name not in empty}
        for old in [old for old, new in conversion.written.items() if new in empty]:
            del conversion.written[old]
            conversion.left_out[old] = "empty, which a .ckpt cannot hold"
    write_verified(destination, tensors, all_conventions()[framework.name].label)
    return conversion


def _listed(values: Sequence[str | Path] | str | Path) -> list[str]:
    return [str(values)] if isinstance(values, str | Path) else [str(value) for value in values]


def _read_like(like: str | Path, framework: str | None) -> SavedModel:
    if Path(like).exists() or ":" not in str(like):
        model = read_model(like, framework=framework)
        with about(like):
            model.contents.require(model.stored_names.values())
        return model
    from ..models.remote import saved_tensors  # Late, since it brings the workers with it.

    return SavedModel.of(*saved_tensors(str(like)))


def _framework_for(destination: Path, name: str | None) -> Framework:
    opening = (name for name, home in all_conventions().items() if destination.suffix.lower() in home.opens)
    return frameworks()[name or next(opening)]


def _check_suffix(destination: Path, framework: Framework) -> None:
    home = all_conventions()[framework.name]
    if (destination.suffix if home.lower_case_suffix else destination.suffix.lower()) not in home.opens:
        suffix = destination.suffix.lower() if destination.suffix.lower() in home.opens else next(iter(home.opens))
        raise InputError(f"{framework.title} would not open this name; write to {destination.with_suffix(suffix)}")


def _check_replaceable(destination: Path, inputs: Sequence[str | Path], force: bool) -> None:
    if destination.exists() and any(os.path.exists(path) and destination.samefile(path) for path in inputs):  # noqa: PTH110
        raise InputError("is one of the inputs, which is never replaced; choose another name")
    if os.path.lexists(destination) and not force:
        raise InputError("exists; pass --force to replace it")


def _to_same_model(
    model: SavedModel, framework: Framework, links: list[Link], prefix: str | None
) -> tuple[Arrays, Conversion]:
    if prefix != EVERYTHING and (rivals := model.rivals()):
        raise _Refused(refusals.of_several_models(rivals))
    if model.in_doubt:
        reason = f"does not say whose it is, and only some names point to {model.framework.title}"
        raise _Refused(refusals.Refusal(reason, ["--from", model.framework.name]))
    if framework == model.framework:
        return _with_the_same_names(model, links)
    config = config_beside(model.contents.files[0])
    homes = all_conventions()[model.framework.name], all_conventions()[framework.name]
    wanted = expected(model.tensors, *homes, links, bool(config and config.has_table))
    if wanted.unknown:
        raise _Refused(refusals.of_unknown_names(wanted.unknown, framework.title))
    return _matched(model, wanted.tensors, framework, links, f"the {framework.title} model", {})


def _with_the_same_names(model: SavedModel, links: list[Link]) -> tuple[Arrays, Conversion]:
    for link in links:
        if not any(renamed(name, [link]) for name in model.tensors):
            raise InputError(f"--map {link}: the source has no tensor or module {link.source[0]}")
    written = {stored: renamed(name, links) or name for name, stored in model.stored_names.items()}
    tensors = {name: model.contents.tensors[stored] for stored, name in written.items()}
    if len(tensors) < len(written):
        raise InputError("--map gives two tensors one name")
    return tensors, Conversion(model.framework, model.framework, written, left_out=dict(model.left_out))


def _to_like(
    model: SavedModel, like: SavedModel, title: str, links: list[Link], keep: list[str]
) -> tuple[Arrays, Conversion]:
    model, like = _with_shared_extras(model, like), _with_shared_extras(like, model)
    for pattern in keep:
        if not any(covers(pattern, name) for name in like.tensors):
            raise InputError(f"--keep {pattern} names no tensor of {title}")
    kept = {name: tensor for name, tensor in like.tensors.items() if any(covers(pattern, name) for pattern in keep)}
    try:
        wanted = {name: tensor for name, tensor in like.tensors.items() if name not in kept}
        return _matched(model, wanted, like.framework, links, title, kept)
    except _Refused:
        if (rivals := model.rivals()) and not like.rivals():
            raise _Refused(refusals.of_several_models(rivals)) from None
        raise


def _with_shared_extras(model: SavedModel, other: SavedModel) -> SavedModel:
    """What looks like training state is the model's after all, if the other model has it."""
    tensors = model.contents.tensors
    back = [name for name in other.tensors if model.left_out.get(name) in (TRAINING, BESIDE)]
    return replace(
        model,
        tensors=model.tensors | {name: tensors[name] for name in back},
        stored_names=model.stored_names | {name: name for name in back},
        left_out={name: reason for name, reason in model.left_out.items() if name not in back},
    )


def _matched(
    model: SavedModel, wanted: Arrays, framework: Framework, links: list[Link], title: str, kept: Arrays
) -> tuple[Arrays, Conversion]:
    matching = match(model.tensors, model.framework, wanted, framework, links)
    if refusal := refusals.of_matching(matching, title):
        raise _Refused(refusal)
    tensors = matching.to_destination(model.tensors)
    if lost := wanted.keys() - tensors.keys():
        raise InputError(f"{min(lost)} of {title} would be filled only in part")

    def stored(name: str) -> list[str]:
        derived = matching.source_derived.get(name)
        return [model.stored_names[part] for part in (derived.parts if derived else (name,))]

    places: dict[str, dict[str, None]] = {}
    changed: dict[str, str] = {}
    for pair in matching.pairs:
        for name in stored(pair.source.name):
            places.setdefault(name, {})[pair.destination.name] = None
            changed |= {name: change} if (change := matching.change_in(pair)) else {}
    leftovers = matching.leftovers
    unused = {
        name: why for weight, why in leftovers.unused.items() for name in stored(weight.name) if name not in places
    }
    added = {weight.name: what for weight, what in leftovers.filled.items()} | dict.fromkeys(kept, "kept")
    written = {name: "+".join(names) for name, names in places.items()}
    return tensors | kept, Conversion(model.framework, framework, written, changed, added, model.left_out | unused)
