"""Choosing a format: by content when reading, since suffixes lie (Lightning's .ckpt), and by suffix when writing."""

import mmap
import os
import pickle
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import IO, cast

import numpy as np

from ....spec.dtypes import Array, Arrays
from ....spec.errors import InputError
from ....spec.files import replacing
from ...frameworks.weight_conventions import Format, all_conventions
from ..messages import about, some
from . import ckpt, npz, pickled_arrays, pt, safetensors
from .archive import read_members
from .contents import Contents, MappedFile, check_expansion, same_bits, supported_dtype
from .inert_pickle import describe
from .shards import shards_of

_FORMATS = {"pt": pt, "ckpt": ckpt, "safetensors": safetensors, "npz": npz, "pickled arrays": pickled_arrays}


def read_tensors(path: str | Path) -> Arrays:
    """Every tensor by its dotted name, as a read-only view of the file. A lone tensor's name is ""."""
    with about(path):
        contents = read_contents(Path(path))
        contents.require(contents.tensors)
        return contents.tensors


def write_tensors(path: str | Path, tensors: Mapping[str, Array]) -> None:
    """Write atomically, in the format that the suffix names. Nothing is renamed."""
    with replacing(path := Path(path)) as draft, about(path):
        _FORMATS[format_for(path)].write(draft, {name: _storable(name, array) for name, array in tensors.items()}, None)


def write_verified(path: Path, tensors: Arrays, label: str | None) -> None:
    """As `write_tensors`, but the file takes its name only once it has been read back bit for bit."""
    with replacing(path) as draft, about(path):
        # Made first, so that a private model is at no moment readable by others.
        mode = path.stat().st_mode & 0o777 if path.is_file() else None
        draft.touch(0o666 if mode is None else 0o600)
        _FORMATS[format_for(path)].write(draft, tensors, label)
        written = _read_file(draft).tensors
        for name, tensor in tensors.items():
            if name not in written or not same_bits(written[name], tensor):
                raise InputError(f"was not written: tensor {name} did not read back bit for bit")
        if mode is not None:
            draft.chmod(mode)


def _suffixes() -> dict[str, Format]:
    return {suffix: format for home in all_conventions().values() for suffix, format in home.opens.items()}


def format_for(path: Path) -> Format:
    if path.suffix.lower() not in _suffixes():
        raise InputError(f"the suffix must be one of {', '.join(_suffixes())}")
    return _suffixes()[path.suffix.lower()]


def _storable(name: str, tensor: Array) -> Array:
    """In native byte order."""
    return np.asarray(tensor, supported_dtype(name, tensor.dtype.name))


def read_contents(path: Path) -> Contents:
    """Of a file, or of all the shards that it belongs to or stands for."""
    try:
        shards = shards_of(path, _suffixes())
        parts: list[Contents] = []
        for file in shards.files:
            with nullcontext() if file == path else about(file.name):
                parts.append(_read_file(file))
    except OSError as error:
        raise InputError(f"cannot be read: {os.strerror(error.errno or 0)}") from error
    if not any(part.tensors for part in parts):
        raise InputError("holds no tensors")
    whole = parts[0]
    for part in parts[1:]:
        for name, tensor in part.tensors.items():
            whole.add(name, tensor, part.containers[name])
        whole.non_tensors += part.non_tensors
        whole.unreadable |= part.unreadable
    if missing := [name for name in shards.promised if name not in whole.tensors]:
        raise InputError(f"the index lists {some(missing)}, which no shard holds")
    whole.files = [*shards.files, *filter(None, [shards.index_file])]
    return whole


def _read_file(path: Path) -> Contents:
    size = path.stat().st_size
    if not path.is_file():
        raise InputError("is not a regular file")
    if size == 0:
        raise InputError("is empty")
    with path.open("rb") as file:
        mapped = MappedFile(file)
    try:
        format, contents = _parse(path, mapped)
    except InputError:
        raise
    except Exception as error:  # Arbitrary bytes make zipfile, pickletools and NumPy raise a dozen different types.
        raise InputError(f"is truncated or damaged ({type(error).__name__}: {str(error)[:120]})") from error
    check_expansion(sum(tensor.nbytes for tensor in contents.tensors.values()), size)
    mapped.madvise(mmap.MADV_DONTNEED)
    contents.format = format
    return contents


def _parse(path: Path, mapped: mmap.mmap) -> tuple[Format, Contents]:
    data, start = memoryview(mapped), mapped[:32]
    if start[4:9] == b"\0\0\0\0{":  # First, since the header length before it can look like any other magic.
        return "safetensors", safetensors.read(path, data)
    if start.startswith(b"PK"):
        members = read_members(path, data)
        for name in members:
            if name.endswith(pt.PICKLE_MEMBER):
                return "pt", pt.read(members, name.removesuffix(pt.PICKLE_MEMBER))
        return "npz", npz.read(members)
    if start.startswith(npz.MAGIC):
        return "npz", npz.read({"": data})
    if start.startswith(pickle.PROTO):
        root, _ = describe(cast(IO[bytes], mapped))  # Unlike a file, a map never allocates more than it holds.
        if root == pt.LEGACY_MAGIC:
            return "pt", pt.read_legacy(mapped)
        return "pickled arrays", pickled_arrays.read(root)
    if start.startswith(ckpt.MAGIC):
        return "ckpt", ckpt.read(data)
    if start.startswith(b"version https://git-lfs"):
        raise InputError("is a Git LFS pointer; fetch the file itself with `git lfs pull`")
    raise InputError("is not a torch, safetensors, NumPy or unencrypted MindSpore file")
