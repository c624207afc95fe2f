"""Messages between processes: JSON, then raw array bytes. The two ends may differ in Python and NumPy."""

from __future__ import annotations

import json
import tempfile
from functools import lru_cache
from typing import Any

import numpy as np

from ..spec.dtypes import Array, dtype_named
from .call import LARGE_WEIGHTS, Weights

_ALIGNMENT = 64
_dtype = lru_cache(dtype_named)
_name = lru_cache(lambda dtype: dtype.name)


class _Packer:
    """Lays arrays end to end. An array that appears twice is sent once."""

    def __init__(self) -> None:
        self.arrays: list[Array] = []
        self.size = 0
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


def spill(weights: Weights) -> None:
    """Put large weights in a file, which lives as long as they do, for every worker to map."""
    if weights.file is None and weights.nbytes > LARGE_WEIGHTS:
        packer = _Packer()
        places = {name: packer.place(weight) for name, weight in weights.items()}
        file = tempfile.NamedTemporaryFile(prefix="tconform-weights-")  # noqa: SIM115
        file.writelines(packer.chunks())
        file.flush()
        weights.file = file, places


def encode(message: dict[str, Any]) -> bytes:
    packer = _Packer()
    weights = message.get("weights")
    if weights is not None:
        file, places = weights.file or (None, {name: packer.place(weight) for name, weight in weights.items()})
        message = {**message, "weights": [file and file.name, places]}

    def plain(value: Any) -> Any:
        return {"$array": packer.place(value)} if isinstance(value, np.ndarray) else vars(value)

    header = json.dumps(message, default=plain).encode()
    header += b" " * (-(len(header) + 8) % _ALIGNMENT)
    return b"".join([len(header).to_bytes(8, "little"), header, *packer.chunks()])


def decode(data: bytes) -> dict[str, Any]:
    end = 8 + int.from_bytes(data[:8], "little")
    body = bytearray(memoryview(data)[end:])
    arrays: dict[tuple, Array] = {}

    def view(buffer: Any, dtype: str, shape: list[int], offset: int) -> Array:
        return np.ndarray(shape, _dtype(dtype), buffer, offset)

    def revive(value: dict[str, Any]) -> Any:
        if "$array" not in value:
            return value
        dtype, shape, offset = value["$array"]
        return arrays.setdefault((dtype, *shape, offset), view(body, dtype, shape, offset))

    message = json.loads(data[8:end], object_hook=revive)
    if "weights" in message:
        path, places = message["weights"]
        buffer = body if path is None else np.memmap(path, mode="c")
        message["weights"] = {name: view(buffer, *place) for name, place in places.items()}
    return message
