""".safetensors. The library validates the file; its arrays would be copies, so the views are taken here."""

import json
import re
import zlib
from pathlib import Path

from safetensors import safe_open

from ....spec.dtypes import Arrays
from ....spec.errors import InputError
from .contents import Contents, chunks, crc32, supported_dtype, tensor_over

_LENGTH_BYTES = 8
_METADATA = "__metadata__"
_KINDS = {"F": "float", "BF": "bfloat", "I": "int", "U": "uint", "C": "complex", "BOOL": "bool"}
_CODES = {kind: code for code, kind in _KINDS.items()}
_MAX_ZEROS = 2**30  # About a second of summing.


def read(path: Path, data: memoryview) -> Contents:
    safe_open(path, framework="numpy")
    start = _LENGTH_BYTES + int.from_bytes(data[:_LENGTH_BYTES], "little")
    header = json.loads(bytes(data[_LENGTH_BYTES:start]))
    metadata = header.pop(_METADATA, {})
    contents = Contents(label="null metadata" if metadata is None else metadata.get("format"))
    stored = {name: data[start:][slice(*entry["data_offsets"])] for name, entry in header.items()}
    for name, entry in header.items():
        with contents.attempt(name):
            dtype = supported_dtype(name, re.sub("^[A-Z]+", lambda kind: _KINDS[kind[0]], entry["dtype"]))
            contents.add(name, tensor_over(name, stored[name], dtype, entry["shape"]))
    if metadata and "crc_num" in metadata and _checksum(stored, contents.tensors) != int(metadata["crc_num"]):
        raise InputError("is damaged: its checksum is wrong")
    return contents


def _checksum(stored: dict[str, memoryview], tensors: Arrays) -> int:
    """MindSpore's. It sums `bytes(array)`, which for an integer scalar is that many zeros."""
    total = 0
    for name in sorted(stored):
        data, tensor = stored[name], tensors[name]
        if tensor.ndim == 0 and tensor.dtype.kind in "iu":
            if not 0 <= int(tensor) <= _MAX_ZEROS:
                raise InputError(f"its checksum cannot be verified: {name} is outside 0 to {_MAX_ZEROS:,}")
            data = memoryview(bytes(int(tensor)))
        total = crc32(data, zlib.crc32(name.encode(), total))
    return total


def write(path: Path, tensors: Arrays, label: str | None) -> None:
    """Not by the library, which needs every tensor in memory at once."""
    if _METADATA in tensors:
        raise InputError(f"safetensors reserves the name {_METADATA}")
    names = sorted(tensors, key=lambda name: (-tensors[name].itemsize, name))  # Widest first, so that all are aligned.
    header: dict[str, object] = {_METADATA: {"format": label}} if label else {}
    end = 0
    for name in names:
        tensor = tensors[name]
        if tensor.dtype.name == "complex128":
            raise InputError(f"tensor {name} is complex128, which safetensors cannot hold")
        code = re.sub("^[a-z]+", lambda kind: _CODES[kind[0]], tensor.dtype.name)
        header[name] = {"dtype": code, "shape": tensor.shape, "data_offsets": (end, end := end + tensor.nbytes)}
    text = json.dumps(header, separators=(",", ":")).encode()
    text += b" " * (-len(text) % _LENGTH_BYTES)
    with path.open("wb") as file:
        file.write(len(text).to_bytes(_LENGTH_BYTES, "little") + text)
        for name in names:
            file.writelines(chunks(tensors[name]))
