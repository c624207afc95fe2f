"""Messages between processes: JSON, then raw array bytes. The two ends may differ in Python and NumPy."""

from __future__ import annotations

import json
import tempfile
from dataclasses import is_dataclass
from functools import lru_cache
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from ...spec.dtypes import Array, dtype_named
from ..call import LARGE_WEIGHTS, Weights

_ALIGNMENT = 64
_dtype = lru_cache(dtype_named)
_name = lru_cache(lambda dtype: dtype.name)


class _Packer:
    """Lays arrays end to end. An array that appears twice is sent once."""

    def __init__(self, offset: int = 0) -> None:
        self.arrays: list[Array] = []
        self.size = offset
        self.places: dict[int, list] = {}

    def place(self, array: Array) -> list:
        if id(array) not in self.places:
            self.places[id(array)] = [_name(array.dtype), array.shape, self.size]
            self.arrays.append(array)
            self.size += array.nbytes + -array.nbytes % _ALIGNMENT
        return self.places[id(array)]

    def chunks(self) -> Any:
        for array in self.arrays:
            yield (array if array.dtype.isnative else array.astype(array.dtype.newbyteorder())).tobytes()
            yield bytes(-array.nbytes % _ALIGNMENT)


class _Packed(NamedTuple):
    places: dict[str, list]
    data: bytes = b""
    file: Any = None


def pack(weights: Weights) -> _Packed:
    """Done once for all targets. Large weights go into a file, which lives as long as they do, for workers to map."""
    if weights.packed is None:
        packer = _Packer()
        places = {name: packer.place(weight) for name, weight in weights.items()}
        if weights.nbytes > LARGE_WEIGHTS:
            file = tempfile.NamedTemporaryFile(prefix="tconform-weights-")  # noqa: SIM115
            file.writelines(packer.chunks())
            file.flush()
            weights.packed = _Packed(places, file=file)
        else:
            weights.packed = _Packed(places, b"".join(packer.chunks()))
    return weights.packed


def encode(message: Any) -> bytes:
    """A message is a dataclass of this package, or a dict. It may hold more of those, lists and arrays."""
    data, fields = b"", message if isinstance(message, dict) else _fields(message)
    if isinstance(weights := fields.get("weights"), Weights):
        places, data, file = pack(weights)
        fields = {**fields, "weights": {"$weights": [file and file.name, places]}}
    packer = _Packer(len(data))

    def plain(value: Any) -> Any:
        if isinstance(value, np.ndarray):
            return {"$array": packer.place(value)}
        return value.item() if isinstance(value, np.generic) else _fields(value)

    header = json.dumps(fields, default=plain).encode()
    header += b" " * (-(len(header) + 8) % _ALIGNMENT)
    return b"".join([len(header).to_bytes(8, "little"), header, data, *packer.chunks()])


def _fields(record: Any) -> dict[str, Any]:
    return {"$record": f"{type(record).__module__}:{type(record).__name__}", **vars(record)}


@lru_cache
def _record_class(name: str) -> Any:
    module, _, kind = name.partition(":")
    found = getattr(import_module(module), kind) if module.startswith("tconform.") else None
    if not is_dataclass(found):
        raise ValueError(f"{name} is no message")
    return found


def decode(data: bytes) -> Any:
    """Tuples come back as lists."""
    end = 8 + int.from_bytes(data[:8], "little")
    body = bytearray(memoryview(data)[end:])
    arrays: dict[tuple, Array] = {}

    def view(buffer: Any, dtype: str, shape: list[int], offset: int) -> Array:
        return np.ndarray(shape, _dtype(dtype), buffer, offset)

    def revive(value: dict[str, Any]) -> Any:
        if "$array" in value:
            dtype, shape, offset = value["$array"]
            return arrays.setdefault((dtype, *shape, offset), view(body, dtype, shape, offset))
        if "$weights" in value:
            path, places = value["$weights"]
            buffer = body if path is None else np.memmap(path, mode="c")
            return {name: view(buffer, *place) for name, place in places.items()}
        return _record_class(value.pop("$record"))(**value) if "$record" in value else value

    return json.loads(data[8:end], object_hook=revive)
