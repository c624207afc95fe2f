"""MindSpore's .ckpt: protobuf messages of this schema, then an optional checksum.

    Checkpoint { repeated Value value = 1 }
    Value      { string tag = 1; Tensor tensor = 2 }
    Tensor     { repeated int64 dims = 1; string tensor_type = 2; bytes tensor_content = 3 }

The wire format is decoded here because the protobuf library copies every tensor twice and stops at 2 GB.
"""

import tempfile
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ....spec.dtypes import Array, Arrays
from ....spec.errors import InputError
from .contents import Contents, MappedFile, Unreadable, check_count, chunks, crc32, slices, supported_dtype, tensor_over

MAGIC = b"\x0a"
SLICE_BYTES = 512 * 2**20  # A larger tensor is stored as consecutive values with the same tag.
_CHECKSUM_MARK, _CHECKSUM_BYTES = b"crc_num", 10
_NUMBER, _BYTES = 0, 2  # Protobuf's wire types.
_MAX_FIELDS = 66  # NumPy's 64 dimensions, the type and the content.


class _Value(NamedTuple):
    name: str
    dims: list[int]
    type_name: str | None  # None for a MapParameter.
    content: memoryview


def read(data: memoryview) -> Contents:
    values: list[_Value] = []
    for _, message in _fields(_without_checksum(data)):
        values.append(_value(message))
        check_count(len(values))
    contents = Contents()
    for name, group in groupby(values, key=lambda value: value.name):
        first, *rest = group
        if first.type_name == "str":
            contents.non_tensors.append(name)
            continue
        content = _joined([value.content for value in (first, *rest)]) if rest else first.content
        shape = [] if first.dims == [0] and len(content) else first.dims  # Older versions mark a scalar with [0].
        with contents.attempt(name):
            if first.type_name is None:
                raise Unreadable(f"{name} is not a dense tensor")
            contents.add(name, tensor_over(name, content, supported_dtype(name, first.type_name.lower()), shape))
    return contents


def _joined(pieces: list[memoryview]) -> memoryview:
    """In a temporary file, whose pages can be given back like those of the checkpoint itself."""
    with tempfile.TemporaryFile() as file:
        for piece in pieces:
            file.writelines(chunks(np.frombuffer(piece, np.uint8)))
        file.flush()
        return memoryview(MappedFile(file))


def _without_checksum(data: memoryview) -> memoryview:
    end = -len(_CHECKSUM_MARK) - _CHECKSUM_BYTES
    if data[end:-_CHECKSUM_BYTES] != _CHECKSUM_MARK:
        return data
    if crc32(data[:end]) != int.from_bytes(data[-_CHECKSUM_BYTES:], "big"):
        raise InputError("is damaged: its checksum is wrong")
    return data[:end]


def _value(message: memoryview) -> _Value:
    value = dict(islice(_fields(message), _MAX_FIELDS))
    name = str(value[1], "utf-8")
    if 2 not in value:
        return _Value(name, [], None, memoryview(b""))
    fields = list(islice(_fields(value[2]), _MAX_FIELDS))
    dims = [int(length) for number, length in fields if number == 1]
    tensor = dict(fields)
    return _Value(name, dims, str(tensor[2], "utf-8"), memoryview(tensor[3]))


def _fields(message: memoryview) -> Iterator[tuple[int, Any]]:
    """Each field's number, with its integer or its bytes."""
    while len(message):
        key, message = _read_varint(message)
        number, message = _read_varint(message)
        if key & 7 == _NUMBER:
            yield key >> 3, number
        elif key & 7 == _BYTES and number <= len(message):
            yield key >> 3, message[:number]
            message = message[number:]
        else:
            raise InputError("is truncated or damaged: a record is incomplete")


def _read_varint(data: memoryview) -> tuple[int, memoryview]:
    number = 0
    for index, byte in enumerate(data[:10]):
        number |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return number, data[index + 1 :]
    raise InputError("is truncated or damaged: a number is incomplete")


def write(path: Path, tensors: Arrays, _label: str | None) -> None:
    with path.open("wb") as file:
        for name, tensor in tensors.items():
            for piece in slices(tensor, SLICE_BYTES):
                file.write(_header(name, tensor, piece.nbytes))
                file.writelines(chunks(piece))


def _header(name: str, tensor: Array, content_bytes: int) -> bytes:
    """A value up to its content, which is the last field at every level."""
    if tensor.dtype.kind == "c":
        raise InputError(f"tensor {name} is complex, which MindSpore cannot load from a .ckpt")
    type_name = tensor.dtype.name.capitalize().replace("Uint", "UInt").replace("Bfloat", "BFloat")
    dims = b"".join(_varint(1 << 3 | _NUMBER) + _varint(length) for length in tensor.shape)
    description = dims + _field(2, type_name.encode()) + _field(3, b"", content_bytes)
    return _field(1, _field(1, name.encode()) + _field(2, description, content_bytes), content_bytes)


def _field(number: int, start: bytes, bytes_to_follow: int = 0) -> bytes:
    return _varint(number << 3 | _BYTES) + _varint(len(start) + bytes_to_follow) + start


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)
