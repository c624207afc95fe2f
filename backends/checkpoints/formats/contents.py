"""What every format is read into, and the limits that hold for all of them."""

import math
import mmap
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

import numpy as np

from ....spec.dtypes import Array, Arrays, dtype_named
from ....spec.errors import InputError

MAX_TENSORS = 50_000
MAX_NAME_LENGTH = 1_000
# Compression, shared storage and zero strides all let a file describe more bytes than it holds.
MAX_EXPANSION = 32
FREE_EXPANSION_BYTES = 256 * 2**20
_CHUNK_BYTES = 16 * 2**20

DTYPES = (
    *("float64", "float32", "float16", "bfloat16", "complex64", "complex128", "bool"),
    *(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)),
)


class MappedFile(mmap.mmap):
    """Read-only, so that nothing is lost when its pages are given back, as it would be from a caller's own map."""

    def __new__(cls, file: IO[bytes]) -> "MappedFile":
        return super().__new__(cls, file.fileno(), 0, access=mmap.ACCESS_READ)


class Unreadable(InputError):
    """One tensor cannot be read, though the file is sound."""


@dataclass
class Contents:
    tensors: Arrays = field(default_factory=dict)
    non_tensors: list[str] = field(default_factory=list)
    flags: dict[str, bool | None] = field(default_factory=dict)  # Those of `non_tensors` that are True, False or None.
    # For each tensor, the start of its name that comes from nested dicts and lists, not from the model's attributes.
    containers: dict[str, str] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)  # The reason. An empty array stands in `tensors`.
    format: str = ""
    label: str | None = None  # What shows its writer: the metadata's "format", such as "pt", or a Mark.
    files: list[Path] = field(default_factory=list)

    def add(self, name: str, tensor: Array, container: str = "") -> None:
        if len(name) > MAX_NAME_LENGTH:
            raise InputError(f"the name {name[:40]}... is over the limit of {MAX_NAME_LENGTH:,} characters")
        if name in self.tensors:
            raise InputError(f"holds two tensors named {name}")
        check_count(len(self.tensors) + 1)
        self.tensors[name] = tensor
        self.containers[name] = container

    @contextmanager
    def attempt(self, name: str, container: str = "") -> Iterator[None]:
        """An unreadable tensor refuses the file only when it is needed."""
        try:
            yield
        except Unreadable as error:
            self.add(name, np.empty(0, np.float32), container)
            self.unreadable[name] = str(error)

    def require(self, names: Iterable[str]) -> None:
        for name in names:
            if name in self.unreadable:
                raise InputError(self.unreadable[name])


def check_count(entries: int) -> None:
    if entries > MAX_TENSORS:
        raise InputError(f"is over the limit of {MAX_TENSORS:,} tensors and other entries")


def check_expansion(described_bytes: int, file_bytes: int) -> None:
    limit = FREE_EXPANSION_BYTES + MAX_EXPANSION * file_bytes
    if described_bytes > limit:
        raise InputError(f"expands to {described_bytes:,} bytes, over the limit of {limit:,} for a file of its size")


def supported_dtype(tensor_name: str, dtype_name: str) -> "np.dtype[Any]":
    if dtype_name not in DTYPES:
        raise Unreadable(f"tensor {tensor_name} has the unsupported element type {dtype_name}")
    return dtype_named(dtype_name)


def tensor_over(name: str, data: memoryview, dtype: "np.dtype[Any]", shape: Sequence[int]) -> Array:
    """A view of exactly these bytes."""
    if any(length < 0 for length in shape) or math.prod(shape) * dtype.itemsize != len(data):
        raise InputError(
            f"is truncated or damaged: tensor {name} has {len(data):,} bytes for {dtype.name} of shape {tuple(shape)}"
        )
    return np.frombuffer(data, dtype).reshape(shape)


def slices(tensor: Array, limit: int) -> Iterator[Array]:
    """Views of at most `limit` bytes, in row-major order. Where they are cut depends on the shape and type alone."""
    if tensor.nbytes <= limit:
        yield tensor
    elif rows := limit // (tensor.nbytes // len(tensor)):
        yield from (tensor[start : start + rows] for start in range(0, len(tensor), rows))
    else:
        yield from (piece for row in tensor for piece in slices(row, limit))


def chunks(tensor: Array) -> Iterator[memoryview]:
    """The bytes in row-major order. A mapped file's pages are given back as they are read, to keep memory level."""
    for piece in slices(tensor, _CHUNK_BYTES):
        yield piece.ravel().view(np.uint8).data
        release(tensor)


def release(tensor: Array) -> None:
    """Give back the pages of the file that this is a view of, if any. They are read again when they are needed."""
    owner: Any = tensor
    while isinstance(owner, np.ndarray | memoryview):
        owner = owner.base if isinstance(owner, np.ndarray) else owner.obj
    if isinstance(owner, MappedFile):
        owner.madvise(mmap.MADV_DONTNEED)


def identity(tensor: Array) -> object:
    """Equal for tied tensors. Equal values would not show a tie: a fresh stack's layers are copies of one."""
    return (tensor.ctypes.data, tensor.dtype, tensor.shape, tensor.strides) if tensor.size else id(tensor)


def same_bits(one: Array, other: Array) -> bool:
    same_form = (one.dtype, one.shape) == (other.dtype, other.shape)
    return same_form and all(bytes(a) == bytes(b) for a, b in zip(chunks(one), chunks(other), strict=True))


def crc32(data: memoryview, start: int = 0) -> int:
    for chunk in chunks(np.frombuffer(data, np.uint8)):
        start = zlib.crc32(chunk, start)
    return start
