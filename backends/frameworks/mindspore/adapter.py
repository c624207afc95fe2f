"""mindspore.nn.Transformer and its parts, in PyNative and in graph mode."""

from __future__ import annotations

import os
import random
import sys
from typing import Any

import mindspore as ms
from mindspore import nn, ops

from ....spec.components import COMPONENTS
from ...features import Feature
from ..torch_style import Built, FrameworkAdapter
from . import FRAMEWORK

_DEVICES = {"cpu": "CPU", "cuda": "GPU", "gpu": "GPU", "ascend": "Ascend", "npu": "Ascend"}


class MindSporeAdapter(FrameworkAdapter):
    home = FRAMEWORK
    nn = nn
    linear = nn.Dense
    options = {"bias": "has_bias"} | {name: name for name in ("kdim", "vdim", "add_bias_kv", "add_zero_attn")}
    activations = {  # noqa: RUF012
        ("relu", "function"): lambda: ops.relu,
        ("gelu", "function"): lambda: ops.gelu,
        ("relu", "module"): nn.ReLU,
        ("gelu", "module"): lambda: nn.GELU(approximate=False),
        ("gelu_tanh", "module"): lambda: nn.GELU(approximate=True),
    }

    def start(self, threads: int) -> None:
        if threads == 1 and self.device == "cpu" and sys.platform == "linux":
            # oneDNN counts the cores once, at its first call, and splits even the smallest product among them.
            os.sched_setaffinity(0, [random.choice(list(os.sched_getaffinity(0)))])
        kind, _, index = self.device.partition(":")
        ms.set_device(_DEVICES.get(kind, kind), int(index) if index else None)
        ms.runtime.launch_blocking()  # The documented form of the record's environment variable.
        ms.device_context.cpu.op_tuning.threads_num(threads)  # pyright: ignore[reportAttributeAccessIssue]
        if _DEVICES.get(kind) == "GPU":  # TF32 keeps 10 bits, which no float32 budget allows.
            ms.device_context.gpu.op_precision.matmul_allow_tf32(False)  # pyright: ignore[reportAttributeAccessIssue]

    def settings(self) -> dict[str, str]:
        return {"tf32": "off"} if self.device != "cpu" else {}

    def placement(self, dtype: str) -> dict[str, Any]:
        return {"dtype": getattr(ms, dtype)}

    def layer_norm(self, width: int, eps: float, dtype: str, **options: Any) -> Any:
        return nn.LayerNorm((width,), epsilon=eps, **self.placement(dtype))

    def make(self, component: Any, *args: Any, **keywords: Any) -> Any:
        if "has_bias" in keywords and COMPONENTS[component].sides:
            raise NotImplementedError("layers without biases")
        return super().make(component, *args, **keywords)

    def run(self, model: Built, inputs: dict[str, Any], training: bool = False) -> Any:
        self.path = "pynative"
        return super().run(model, inputs, training)


class GraphAdapter(MindSporeAdapter):
    reusable = False  # A compiled graph may keep the weights that it was compiled with.

    def start(self, threads: int) -> None:
        super().start(threads)
        ms.set_context(mode=ms.GRAPH_MODE)

    def features(self) -> set[Feature]:
        # ms.grad cannot compile this adapter's own Python.
        return super().features() - {Feature("action", "gradients")}

    def invoke(self, model: Built, net: Any, inputs: dict[str, Any]) -> Any:
        self.path = "graph"
        returned = super().invoke(model, net, inputs)
        if not (net.decoder if model.component.takes_tokens else net).compile_cache:
            raise NotImplementedError("graph mode fell back: nothing was compiled")
        return returned
