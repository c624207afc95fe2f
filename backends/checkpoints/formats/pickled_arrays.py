"""A plain pickle of NumPy arrays in dicts, such as a .pdparams file. There uint16 stands for bfloat16."""

import pickle
from pathlib import Path
from typing import Any

import numpy as np

from ....spec.dtypes import Array, Arrays, dtype_named
from ....spec.errors import InputError
from .contents import Contents, release
from .inert_pickle import Described
from .npz import array_over
from .pt_objects import tensors_in


def read(root: Any) -> Contents:
    contents = tensors_in(root, _is_array, _array)
    if not contents.tensors:
        raise InputError(
            "is a plain pickle with no NumPy array in it; save the state_dict by the framework's own means"
        )
    return contents


def _unnamed(value: Any) -> Any:
    """In a nested dict, a tensor is saved as its internal name and its array."""
    named = isinstance(value, Described) and value.maker.endswith(".tuple") and len(value.arguments) == 1
    value = value.arguments[0] if named else value
    return value[1] if isinstance(value, tuple) and len(value) == 2 and isinstance(value[0], str) else value


def _is_array(value: Any) -> bool:
    return isinstance(array := _unnamed(value), Described) and array.maker.endswith("multiarray._reconstruct")


def _array(name: str, value: Any) -> Array:
    _version, shape, dtype, column_major, data = _unnamed(value).state  # What ndarray.__reduce__ gives.
    stored = np.dtype(dtype.arguments[0]).newbyteorder(dtype.state[1])
    if isinstance(data, Described):  # Protocol 2 has no bytes, and calls _codecs.encode; or this is a list of objects.
        data = data.arguments[0].encode("latin-1") if data.arguments else b""
    array = array_over(name, memoryview(data), stored, shape, column_major)
    return array.view(dtype_named("bfloat16")) if array.dtype == np.uint16 else array


def write(path: Path, tensors: Arrays, _label: str | None) -> None:
    """One entry at a time, since a pickler keeps a copy of all that it has written."""
    with path.open("wb") as file:
        file.write(pickle.PROTO + b"\x04" + pickle.EMPTY_DICT)
        for name, tensor in tensors.items():
            if tensor.dtype == np.uint16:
                raise InputError(f"tensor {name} is uint16, which would be loaded as bfloat16")
            array = np.asarray(tensor, order="C")
            for value in (name, array.view(np.uint16) if array.dtype.name == "bfloat16" else array):
                file.write(pickle.dumps(value, protocol=3)[2:-1])  # Protocol 3 has no frames. Without PROTO and STOP.
            file.write(pickle.SETITEM)
            release(tensor)
        file.write(pickle.STOP)
