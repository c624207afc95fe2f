"""Reading torch's live modules."""

from __future__ import annotations

from typing import Any

import torch
from torch import nn
from torch.nn.utils import parametrize

from ....spec.dtypes import Array, dtype_named
from ...watching.reading import LiveModel, OutsideSpec, Reader


class TorchReader(Reader):
    nn = nn
    method = "forward"
    linear = nn.Linear
    linear_names = ("linear1", "linear2")

    def to_numpy(self, tensor: Any) -> Array:
        if type(tensor) not in (torch.Tensor, nn.Parameter):
            raise OutsideSpec(f"it has a {type(tensor).__name__} in place of a tensor")
        try:
            if tensor.dtype == torch.bfloat16:
                return tensor.detach().view(torch.int16).numpy(force=True).view(dtype_named("bfloat16"))
            return tensor.numpy(force=True)
        except (RuntimeError, TypeError) as error:  # As on the meta device, or inside vmap.
            raise OutsideSpec("its tensors have no values that can be read") from error

    def activation(self, layer: Any) -> tuple[str, str]:
        # A decoder stack hides a module behind F.relu. The module is what the user asked for.
        given = layer._modules.get("activation", layer.activation)
        if given in (nn.functional.relu, torch.relu, nn.functional.gelu):
            return given.__name__, "name"
        if type(given) is nn.ReLU:
            return "relu", "module"
        if type(given) is nn.GELU:
            return "gelu_tanh" if given.approximate == "tanh" else "gelu", "module"
        raise OutsideSpec(f"its activation is {getattr(given, '__name__', type(given).__name__)}, not ReLU or GELU")

    def norm_parts(self, norm: Any) -> tuple[float, Any, Any]:
        return norm.eps, norm.weight, norm.bias

    def has_hooks(self, module: Any) -> bool:
        return bool(module._forward_hooks or module._forward_pre_hooks)

    def expect(self, model: LiveModel, module: Any, kind: Any, at: str, inherited: bool = False) -> None:
        super().expect(model, module, kind, at, inherited)
        if parametrize.is_parametrized(module):  # Reading such a weight runs code, which may change its state.
            raise OutsideSpec("it has parametrized weights")

    def mixed_precision(self, module: Any) -> str | None:
        weight = next(module.parameters())
        device = weight.device.type
        if weight.dtype == torch.float64:
            return None
        if torch.is_autocast_enabled(device):
            return str(torch.get_autocast_dtype(device)).removeprefix("torch.")
        # TF32 has the range of bfloat16, and three more bits.
        return "bfloat16" if device == "cuda" and torch.backends.cuda.matmul.allow_tf32 else None


READER = TorchReader()
