"""Reading MindSpore's live cells."""

from __future__ import annotations

from typing import Any

import mindspore as ms
import numpy as np
from mindspore import nn, ops

from ....spec.dtypes import Array, dtype_named
from ...watching.reading import LiveModel, OutsideSpec, Reader


class MindSporeReader(Reader):
    nn = nn
    method = "construct"
    linear = nn.Dense
    linear_names = ("dense1", "dense2")

    def to_numpy(self, tensor: Any) -> Array:
        if not isinstance(tensor, ms.Tensor):
            raise OutsideSpec(f"it has a {type(tensor).__name__} in place of a tensor")
        if tensor.dtype == ms.bfloat16:
            return tensor.astype(ms.float32).asnumpy().astype(dtype_named("bfloat16"))
        return np.array(tensor.asnumpy())  # asnumpy() may alias memory that MindSpore reuses.

    def activation(self, layer: Any) -> tuple[str, str]:
        given = layer.activation
        if given is ops.relu or given is ops.gelu:
            return "relu" if given is ops.relu else "gelu", "name"
        if type(given) is nn.ReLU:
            return "relu", "module"
        if type(given) is nn.GELU:
            return "gelu_tanh" if given.approximate == "tanh" else "gelu", "module"
        raise OutsideSpec(f"its activation is {getattr(given, '__name__', type(given).__name__)}, not ReLU or GELU")

    def norm_parts(self, norm: Any) -> tuple[float, Any, Any]:
        return norm.epsilon, norm.gamma, norm.beta

    def has_hooks(self, module: Any) -> bool:
        return bool(module._forward_hook or module._forward_pre_hook)

    def expect(self, model: LiveModel, module: Any, kind: Any, at: str, inherited: bool = False) -> None:
        super().expect(model, module, kind, at, inherited)
        if kind is nn.Dense and module.activation is not None:
            raise OutsideSpec(f"its {at.rstrip('.')} has an activation of its own")

    def mixed_precision(self, module: Any) -> str | None:
        flags = {flag for _, cell in module.cells_and_names() for flag, on in cell.get_flags().items() if on}
        return "bfloat16" if "bf16" in flags else "float16" if "fp16" in flags else None


READER = MindSporeReader()
