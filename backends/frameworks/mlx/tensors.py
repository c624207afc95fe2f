"""MLX's arrays and modules, as any adapter handles them. `ModuleAdapter` says what such a file must define."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import mlx.core as mx
import numpy as np
from mlx.utils import tree_flatten

from ....spec.dtypes import Array, dtype_named

FORWARD = "__call__"


def use_device(device: str) -> None:
    """Arrays belong to no device: an operation runs on the process's default one."""
    kind, _, index = device.partition(":")
    if kind not in ("cpu", "gpu", "cuda", "mps"):
        raise ValueError("MLX runs on cpu and gpu")
    mx.set_default_device(mx.Device(mx.cpu if kind == "cpu" else mx.gpu, int(index or 0)))


def from_numpy(array: Array, device: str = "cpu") -> Any:
    """Unless it is asked for, float64 becomes float32."""
    return mx.array(array, dtype=mx.float64) if array.dtype == np.float64 else mx.array(array)


def to_numpy(tensor: Any) -> Array:
    mx.eval(tensor)  # An error during NumPy's own read would end the process.
    if tensor.dtype == mx.bfloat16:
        return np.array(tensor.astype(mx.float32)).astype(dtype_named("bfloat16"))
    return np.array(tensor)


def parameters(module: Any) -> dict[str, Any]:
    return dict(tree_flatten(module.trainable_parameters()))


def assign(parameter: Any, weight: Array, device: str) -> None:
    parameter[...] = from_numpy(weight)


def place(module: Any, dtype: str, device: str) -> None:
    use_device(device)
    module.set_dtype(getattr(mx, dtype))


def set_training(module: Any, training: bool) -> None:
    if module.training != training:
        module.train(training)


def gradients(function: Callable[..., Any], inputs: list[Any], weights: list[Any], cotangent: Any) -> list[Any]:
    """MLX differentiates by a function's arguments alone, so the traced weights are put into the module meanwhile."""
    leaves = {id(leaf): leaf for leaf in (*inputs, *weights)}
    values = [mx.array(leaf) for leaf in leaves.values()]

    def holding(arrays: Any) -> None:
        for leaf, array in zip(leaves.values(), arrays, strict=True):
            leaf[...] = array

    def traced(*arrays: Any) -> Any:
        holding(arrays)
        return function(*inputs)

    try:
        found = dict(zip(leaves, mx.vjp(traced, values, [cotangent])[1], strict=True))
    finally:
        holding(values)
    return [found[id(leaf)] for leaf in (*inputs, *weights)]


def precision() -> dict[str, str]:
    return {}  # TF32 follows the environment's MLX_ENABLE_TF32, and has no public getter.
