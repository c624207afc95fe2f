"""torch's tensors and modules, as any adapter handles them. `ModuleAdapter` says what such a file must define."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from ....spec.dtypes import Array, dtype_named

FORWARD = "forward"


def from_numpy(array: Array, device: str = "cpu") -> Any:
    bfloat16 = array.dtype.kind == "V"
    tensor = torch.from_numpy(array.view(np.int16)).view(torch.bfloat16) if bfloat16 else torch.from_numpy(array)
    return tensor if device == "cpu" else tensor.to(device, copy=True)


def to_numpy(tensor: Any) -> Array:
    tensor = tensor.detach().cpu()
    if tensor.dtype == torch.bfloat16:
        return tensor.view(torch.int16).numpy().view(dtype_named("bfloat16"))
    return tensor.numpy()


def parameters(module: Any) -> dict[str, Any]:
    return dict(module.named_parameters(remove_duplicate=False))


def assign(parameter: Any, weight: Array, device: str) -> None:
    parameter.data = from_numpy(weight, device)


def place(module: Any, dtype: str, device: str) -> None:
    module.to(device, getattr(torch, dtype))


def set_training(module: Any, training: bool) -> None:
    if module.training != training:
        module.train(training)


def gradients(function: Callable[..., Any], inputs: list[Any], weights: list[Any], cotangent: Any) -> list[Any]:
    leaves = [*(tensor.requires_grad_() for tensor in inputs), *weights]
    return list(torch.autograd.grad(function(*inputs), leaves, cotangent, materialize_grads=True))


def precision() -> dict[str, str]:
    return {"tf32": "on" if torch.backends.cuda.matmul.allow_tf32 else "off"}
