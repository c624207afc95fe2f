"""Paddle's tensors and layers, as any adapter handles them. `ModuleAdapter` says what such a file must define."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
import paddle

from ....spec.dtypes import Array, dtype_named
from ...weight_map import Stored

FORWARD = "forward"
LINEAR = Stored("weight", transposed=True)


def device_named(device: str) -> str:
    return device.replace("cuda", "gpu")


def from_numpy(array: Array, device: str = "cpu") -> Any:
    """Paddle's bfloat16 is NumPy's uint16, in both directions."""
    return paddle.to_tensor(array.view(np.uint16) if array.dtype.kind == "V" else array, place=device_named(device))


def to_numpy(tensor: Any) -> Array:
    array = tensor.numpy()
    return array.view(dtype_named("bfloat16")) if tensor.dtype == paddle.bfloat16 else array


def parameters(module: Any) -> dict[str, Any]:
    """A batch norm's statistics are parameters too, but are not trained."""
    return {name: p for name, p in module.named_parameters(remove_duplicate=False) if p.trainable}


def assign(parameter: Any, weight: Array, device: str) -> None:
    parameter.set_value(from_numpy(weight, device))


def place(module: Any, dtype: str, device: str) -> None:
    if device != "cpu" or any(parameter.dtype != getattr(paddle, dtype) for parameter in module.parameters()):
        module.to(device_named(device), dtype)


def set_training(module: Any, training: bool) -> None:
    """Always called: it also sets a mode of the whole process, which another layer may have changed."""
    (module.train if training else module.eval)()


def gradients(function: Callable[..., Any], inputs: list[Any], weights: list[Any], cotangent: Any) -> list[Any]:
    for tensor in inputs:
        tensor.stop_gradient = False
    leaves = [*inputs, *weights]
    distinct = {id(leaf): leaf for leaf in leaves}  # paddle.grad refuses a tensor that is listed twice.
    found = paddle.grad([function(*inputs)], list(distinct.values()), [cotangent], allow_unused=True)
    by_identity = dict(zip(distinct, found, strict=True))
    return [paddle.zeros_like(leaf) if by_identity[id(leaf)] is None else by_identity[id(leaf)] for leaf in leaves]


def precision() -> dict[str, str]:
    return {}  # TF32 follows the environment's NVIDIA_TF32_OVERRIDE, and has no public getter.
