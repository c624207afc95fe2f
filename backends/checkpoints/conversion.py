"""Converting a checkpoint to another format and framework, bit for bit."""

import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...spec.dtypes import Array, Arrays
from ...spec.errors import InputError
from ...spec.files import replacing
from . import mindspore_format
from .contents import Contents, bytes_of
from .formats import read_contents, writer_for
from .matching import match
from .messages import about
from .renaming import distinct, for_mindspore, for_torch, unwrapped
from .stacks import find_stacks, names_inside
from .training_state import split_training_state


@dataclass(frozen=True)
class Conversion:
    """What became of each entry. Keys and list items are names in the source."""

    written: dict[str, str]  # Every tensor that was written, with its name in the destination.
    outside: list[str]  # The written tensors that belong to no Transformer, stack or layer.
    kept: list[str]  # Those of `outside` whose name was not translated, and may not be the destination model's.
    matched_by_shape: list[str]  # Those of `outside` that only their shape ties to a tensor of `like`.
    left_out: dict[str, str]  # Every entry that was not written, with the reason.

    @property
    def renamed(self) -> dict[str, str]:
        return {old: new for old, new in self.written.items() if old != new}


@dataclass(frozen=True)
class _Model:
    """A checkpoint's model tensors under their unwrapped names."""

    contents: Contents
    tensors: Arrays
    stored_names: dict[str, str]
    left_out: dict[str, str]


def convert(source: Path, destination: Path, like: Path | None = None, force: bool = False) -> Conversion:
    """Write the source's model tensors under the destination's names. Any failure leaves the destination as it was."""
    with about(destination):
        write = writer_for(destination)
        if os.path.lexists(destination) and not force:
            raise InputError("exists; pass --force to replace it")
    model = _read_model(source)
    to_ckpt = write is mindspore_format.write
    by_shape: dict[str, str] = {}
    if like is None:
        with about(source):
            names = distinct(
                for_mindspore(model.tensors) if to_ckpt else for_torch(model.tensors, model.contents.mindspore_format)
            )
    else:
        template = _read_model(like).tensors
        with about(like):
            by_name, by_shape = match(model.tensors, template)
        names = by_name | by_shape
    left_out = model.left_out | {
        stored: f"no counterpart in {like}" for name, stored in model.stored_names.items() if name not in names
    }
    if to_ckpt:  # mindspore.save_checkpoint omits these too.
        left_out |= {
            model.stored_names[name]: "empty, which MindSpore would load as a scalar"
            for name in names
            if model.tensors[name].shape == (0,)
        }
    names = {name: names[name] for name, stored in model.stored_names.items() if stored not in left_out}
    tensors = {new: model.tensors[old] for old, new in names.items()}
    with replacing(destination) as draft, about(destination):
        write(draft, tensors)
        _verify(draft, tensors)
    inside = names_inside(find_stacks(model.tensors))
    outside = [name for name in names if name not in inside]
    return Conversion(
        written={model.stored_names[old]: new for old, new in names.items()},
        outside=[model.stored_names[name] for name in outside],
        kept=[model.stored_names[name] for name in outside if like is None and names[name] == name],
        matched_by_shape=[model.stored_names[name] for name in outside if name in by_shape],
        left_out=left_out,
    )


def _read_model(path: Path) -> _Model:
    with about(path):
        contents = read_contents(path)
        tensors, training_state = split_training_state(contents)
        if not tensors:
            raise InputError("holds training state but no model")
        stored_names = {plain: stored for stored, plain in unwrapped(tensors, contents.containers).items()}
    left_out = training_state | dict.fromkeys(contents.non_tensors, "not a tensor")
    return _Model(contents, {plain: tensors[stored] for plain, stored in stored_names.items()}, stored_names, left_out)


def _verify(draft: Path, tensors: Arrays) -> None:
    written = read_contents(draft).tensors
    for name, tensor in tensors.items():
        copy = written.get(name)
        if copy is None or not _same_bits(copy, tensor):
            raise InputError(f"was not written: tensor {name} did not read back bit for bit")


def _same_bits(one: Array, other: Array) -> bool:
    same_form = (one.dtype, one.shape) == (other.dtype, other.shape)
    return same_form and np.array_equal(np.asarray(bytes_of(one)), np.asarray(bytes_of(other)))
