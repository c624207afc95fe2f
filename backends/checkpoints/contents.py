"""What every format is read into, and the limits that hold for all of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ...spec.dtypes import Array, Arrays, dtype_named
from ...spec.errors import InputError

MAX_TENSORS = 50_000
MAX_NAME_LENGTH = 1_000
# Compression, shared storage and zero strides all let a file describe more bytes than it holds.
MAX_EXPANSION = 32
FREE_EXPANSION_BYTES = 256 * 2**20

DTYPES = (
    *("float64", "float32", "float16", "bfloat16", "complex64", "complex128", "bool"),
    *(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)),
)


@dataclass
class Contents:
    tensors: Arrays = field(default_factory=dict)
    non_tensors: list[str] = field(default_factory=list)
    # For each tensor, the start of its name that comes from nested dicts and lists, not from the model's attributes.
    containers: dict[str, str] = field(default_factory=dict)
    mindspore_format: bool = False

    def add(self, name: str, tensor: Array, container: str = "") -> None:
        if len(name) > MAX_NAME_LENGTH:
            raise InputError(f"the name {name[:40]}... is over the limit of {MAX_NAME_LENGTH:,} characters")
        if name in self.tensors:
            raise InputError(f"holds two tensors named {name}")
        check_count(len(self.tensors) + 1)
        self.tensors[name] = tensor
        self.containers[name] = container


def check_count(entries: int) -> None:
    if entries > MAX_TENSORS:
        raise InputError(f"is over the limit of {MAX_TENSORS:,} tensors and other entries")


def check_expansion(described_bytes: int, file_bytes: int) -> None:
    limit = FREE_EXPANSION_BYTES + MAX_EXPANSION * file_bytes
    if described_bytes > limit:
        raise InputError(f"expands to {described_bytes:,} bytes, over the limit of {limit:,} for a file of its size")


def supported_dtype(tensor_name: str, dtype_name: str) -> "np.dtype[Any]":
    if dtype_name not in DTYPES:
        raise InputError(f"tensor {tensor_name} has the unsupported element type {dtype_name}")
    return dtype_named(dtype_name)


def tensor_over(name: str, data: memoryview, dtype: "np.dtype[Any]", shape: Sequence[int]) -> Array:
    """A view of exactly these bytes."""
    if any(length < 0 for length in shape) or math.prod(shape) * dtype.itemsize != len(data):
        raise InputError(
            f"is truncated or damaged: tensor {name} has {len(data):,} bytes for {dtype.name} of shape {tuple(shape)}"
        )
    return np.frombuffer(data, dtype).reshape(shape)


def bytes_of(tensor: Array) -> memoryview:
    """The elements in row-major order; a copy only if they are not stored that way."""
    return tensor.ravel().view(np.uint8).data
