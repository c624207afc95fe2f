"""MindSpore's tensors and cells, as any adapter handles them. `ModuleAdapter` says what such a file must define."""

from __future__ import annotations

import contextlib
import io
from collections.abc import Callable
from typing import Any

import mindspore as ms
import numpy as np

from ....spec.dtypes import Array, dtype_named

FORWARD = "construct"


def prepare() -> None:
    """Under NumPy 2, the first operator of a process that gets a Python number may raise. All later ones work."""
    if not np.__version__.startswith("1."):
        with contextlib.suppress(SystemError), contextlib.redirect_stderr(io.StringIO()):
            (ms.Tensor(np.ones(1, np.float32)) * 2).asnumpy()


def from_numpy(array: Array, device: str = "cpu") -> Any:
    if array.dtype.kind == "V":
        return ms.Tensor(array.astype(np.float32), ms.bfloat16)
    return ms.Tensor.from_numpy(array) if device == "cpu" else ms.Tensor(array.copy())


def to_numpy(tensor: Any) -> Array:
    if tensor.dtype == ms.bfloat16:
        return tensor.astype(ms.float32).asnumpy().astype(dtype_named("bfloat16"))
    return tensor.asnumpy().copy()  # asnumpy() may alias memory that MindSpore reuses.


def parameters(module: Any) -> dict[str, Any]:
    return {name: parameter for name, parameter in module.parameters_and_names() if parameter.requires_grad}


def assign(parameter: Any, weight: Array, device: str) -> None:
    parameter.set_data(from_numpy(weight, device))


def place(module: Any, dtype: str, device: str) -> None:
    """A cell is on the process's one device, and has the dtype that it was built with."""
    if any(parameter.dtype != getattr(ms, dtype) for parameter in parameters(module).values()):
        raise NotImplementedError("other dtypes")


def set_training(module: Any, training: bool) -> None:
    if module.training != training:
        module.set_train(training)


def gradients(function: Callable[..., Any], inputs: list[Any], weights: list[Any], cotangent: Any) -> list[Any]:
    positions: Any = tuple(range(len(inputs))) or None
    differentiate: Any = ms.grad(lambda *given: (function(*given) * cotangent).sum(), positions, weights or None)
    found = differentiate(*inputs)
    of_inputs, of_weights = found if weights and inputs else (found, ()) if inputs else ((), found)
    return [*(of_inputs if isinstance(of_inputs, tuple) else [of_inputs]), *of_weights]


def precision() -> dict[str, str]:
    return {}  # MindSpore has no public way to read its TF32 setting.
