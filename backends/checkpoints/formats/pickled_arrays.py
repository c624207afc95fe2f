"""A plain pickle of a dict of NumPy arrays, such as a .pdparams file."""

import pickle
from pathlib import Path
from typing import Any

import numpy as np

from ....spec.dtypes import Array, Arrays
from ....spec.errors import InputError
from .contents import Contents, release
from .inert_pickle import Described
from .npz import array_over
from .pt_objects import SAVE_STATE_DICT


def read(root: Any) -> Contents:
    contents = Contents()
    for key, value in root.entries if isinstance(root, Described) else ():
        if not isinstance(key, str):
            continue
        if isinstance(value, Described) and value.maker.endswith("multiarray._reconstruct"):
            with contents.attempt(key):
                contents.add(key, _array(key, *value.state))
        else:
            contents.non_tensors.append(key)
    if not contents.tensors:
        raise InputError(f"is a plain pickle, but not a dict of arrays in protocol 3 or 4; {SAVE_STATE_DICT}")
    return contents


def _array(name: str, _version: int, shape: tuple[int, ...], dtype: Described, column_major: bool, data: Any) -> Array:
    """From the state that ndarray.__reduce__ gives."""
    stored = np.dtype(dtype.arguments[0]).newbyteorder(dtype.state[1])
    return array_over(name, memoryview(b"" if stored.hasobject else data), stored, shape, column_major)


def write(path: Path, tensors: Arrays, _label: str | None) -> None:
    """One entry at a time, since a pickler keeps a copy of all that it has written."""
    with path.open("wb") as file:
        file.write(pickle.PROTO + b"\x04" + pickle.EMPTY_DICT)
        for name, tensor in tensors.items():
            if tensor.dtype.kind == "V":
                raise InputError(f"tensor {name} is {tensor.dtype.name}, which NumPy cannot pickle")
            for value in (name, np.asarray(tensor, order="C")):
                file.write(pickle.dumps(value, protocol=3)[2:-1])  # Protocol 3 has no frames. Without PROTO and STOP.
            file.write(pickle.SETITEM)
            release(tensor)
        file.write(pickle.STOP)
