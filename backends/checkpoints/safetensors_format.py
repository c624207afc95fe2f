""".safetensors. The library validates the file; its arrays would be copies, so the views are taken here."""

import json
import re
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from ...spec.dtypes import Arrays
from ...spec.errors import InputError
from .contents import Contents, supported_dtype, tensor_over

_LENGTH_BYTES = 8
_METADATA = "__metadata__"
_KINDS = {"F": "float", "BF": "bfloat", "I": "int", "U": "uint", "C": "complex", "BOOL": "bool"}


def read(path: Path, data: memoryview) -> Contents:
    safe_open(path, framework="numpy")
    start = _LENGTH_BYTES + int.from_bytes(data[:_LENGTH_BYTES], "little")
    header = json.loads(bytes(data[_LENGTH_BYTES:start]))
    header.pop(_METADATA, None)
    contents = Contents()
    for name, entry in header.items():
        dtype = supported_dtype(name, re.sub("^[A-Z]+", lambda kind: _KINDS[kind[0]], entry["dtype"]))
        first, last = entry["data_offsets"]
        contents.add(name, tensor_over(name, data[start + first : start + last], dtype, entry["shape"]))
    return contents


def write(path: Path, tensors: Arrays) -> None:
    if _METADATA in tensors:
        raise InputError(f"safetensors reserves the name {_METADATA}")
    path.touch()
    mode = path.stat().st_mode
    try:
        # The library ignores strides, and would write the wrong elements of a transposed array.
        save_file({name: np.asarray(tensor, order="C") for name, tensor in tensors.items()}, path)
    except SafetensorError as error:
        raise InputError(f"cannot be written: {error}") from error
    path.chmod(mode)  # The library's file is readable by its owner alone, whatever the umask.
