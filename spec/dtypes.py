"""Element types by name, including bfloat16, which NumPy lacks."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Arrays = dict[str, Array]
FloatName = Literal["float32", "float64", "float16", "bfloat16"]

# The largest relative error of one rounding.
ROUNDOFF = {"float64": 2.0**-53, "float32": 2.0**-24, "float16": 2.0**-11, "bfloat16": 2.0**-8}
HALVES = ("float16", "bfloat16")


def dtype_named(name: str) -> "np.dtype[Any]":
    if name == "bfloat16":
        import ml_dtypes  # Imported late: a worker's interpreter may have only NumPy and its framework.

        return np.dtype(ml_dtypes.bfloat16)
    return np.dtype(name)


def is_float(array: Array) -> bool:
    return array.dtype.kind == "f" or (array.dtype.kind == "V" and array.dtype.name == "bfloat16")
