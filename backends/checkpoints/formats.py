"""Choosing a format: by content when reading, since suffixes lie (Lightning's .ckpt), and by suffix when writing."""

import mmap
import pickle
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from ...spec.dtypes import Array, Arrays
from ...spec.errors import InputError
from ...spec.files import replacing
from . import mindspore_format, numpy_format, safetensors_format, torch_format
from .archive import read_members
from .contents import Contents, check_expansion, supported_dtype
from .messages import about

Writer = Callable[[Path, Arrays], None]

_WRITERS: dict[str, Writer] = {
    ".pt": torch_format.write,
    ".pth": torch_format.write,
    ".bin": torch_format.write,
    ".safetensors": safetensors_format.write,
    ".npz": numpy_format.write,
    ".ckpt": mindspore_format.write,
}


def read_tensors(path: Path) -> Arrays:
    """Every tensor by its dotted name, as a read-only view of the file. A lone tensor's name is ""."""
    with about(path):
        return read_contents(path).tensors


def write_tensors(path: Path, tensors: Mapping[str, Array]) -> None:
    """Write atomically, in the format that the suffix names. Nothing is renamed."""
    with replacing(path) as draft, about(path):
        writer_for(path)(draft, {name: _storable(name, tensor) for name, tensor in tensors.items()})


def writer_for(path: Path) -> Writer:
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"the suffix must be one of {', '.join(_WRITERS)}")
    return _WRITERS[path.suffix.lower()]


def _storable(name: str, tensor: Array) -> Array:
    """In native byte order."""
    return np.asarray(tensor, supported_dtype(name, tensor.dtype.name))


def read_contents(path: Path) -> Contents:
    mapped = _map(path)
    try:
        contents = _parse(path, mapped)
    except InputError:
        raise
    except Exception as error:  # Arbitrary bytes make zipfile, pickletools and NumPy raise a dozen different types.
        raise InputError(f"is truncated or damaged ({type(error).__name__}: {str(error)[:120]})") from error
    if not contents.tensors:
        raise InputError("holds no tensors")
    check_expansion(sum(tensor.nbytes for tensor in contents.tensors.values()), len(mapped))
    return contents


def _map(path: Path) -> mmap.mmap:
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise InputError("is a folder, not a file" if path.is_dir() else "is not a regular file")
        if size == 0:
            raise InputError("is empty")
        with path.open("rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from error


def _parse(path: Path, mapped: mmap.mmap) -> Contents:
    data, start = memoryview(mapped), mapped[:32]
    if start[4:9] == b"\0\0\0\0{":  # First, since the header length before it can look like any other magic.
        return safetensors_format.read(path, data)
    if start.startswith(b"PK"):
        members = read_members(path, data)
        for name in members:
            if name.endswith(torch_format.PICKLE_MEMBER):
                return torch_format.read(members, name.removesuffix(torch_format.PICKLE_MEMBER))
        return numpy_format.read(members)
    if start.startswith(numpy_format.MAGIC):
        return numpy_format.read({"": data})
    if start.startswith(pickle.PROTO):
        return torch_format.read_legacy(mapped)
    if start.startswith(mindspore_format.MAGIC):
        return mindspore_format.read(data)
    if start.startswith(b"version https://git-lfs"):
        raise InputError("is a Git LFS pointer; fetch the file itself with `git lfs pull`")
    raise InputError("is not a torch, safetensors, NumPy or unencrypted MindSpore file")
