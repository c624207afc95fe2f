"""mindspore.nn.Transformer and its parts, in PyNative and in graph mode."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Iterable
from typing import Any

import mindspore as ms
import numpy as np
from mindspore import nn, ops

from ....spec.components import COMPONENTS
from ....spec.dtypes import Array, Arrays, dtype_named
from ...features import Feature
from ..torch_style import Built, FrameworkAdapter, first, network
from .weights import from_mindspore

_DEVICES = {"cpu": "CPU", "cuda": "GPU", "gpu": "GPU", "ascend": "Ascend", "npu": "Ascend"}


class MindSporeAdapter(FrameworkAdapter):
    nn = nn
    linear = nn.Dense
    activations = {  # noqa: RUF012
        ("relu", "function"): lambda: ops.relu,
        ("gelu", "function"): lambda: ops.gelu,
        ("relu", "module"): nn.ReLU,
        ("gelu", "module"): lambda: nn.GELU(approximate=False),
        ("gelu_tanh", "module"): lambda: nn.GELU(approximate=True),
    }

    def __init__(self, device: str, threads: int) -> None:
        self.device = device
        if threads == 1 and device == "cpu" and sys.platform == "linux":
            # oneDNN counts the cores once, at its first call, and splits even the smallest product among them.
            os.sched_setaffinity(0, [random.choice(list(os.sched_getaffinity(0)))])
        kind, _, index = device.partition(":")
        ms.set_device(_DEVICES.get(kind, kind), int(index) if index else None)
        ms.runtime.launch_blocking()  # The documented form of quirks.ENVIRONMENT.
        ms.device_context.cpu.op_tuning.threads_num(threads)  # pyright: ignore[reportAttributeAccessIssue]

    def framework(self) -> tuple[str, str]:
        return "mindspore", ms.__version__

    def placement(self, dtype: str) -> dict[str, Any]:
        return {"dtype": getattr(ms, dtype)}

    def layer_norm(self, width: int, eps: float, dtype: str) -> Any:
        return nn.LayerNorm((width,), epsilon=eps, **self.placement(dtype))

    def named_parameters(self, module: Any, prefix: str) -> Iterable[tuple[str, Any]]:
        return ((from_mindspore(prefix + name), parameter) for name, parameter in module.parameters_and_names())

    def assign(self, parameter: Any, weight: Array) -> None:
        parameter.set_data(self.convert(weight))

    def convert(self, array: Array) -> Any:
        if array.dtype.kind == "V":
            return ms.Tensor(array.astype(np.float32), ms.bfloat16)
        return ms.Tensor.from_numpy(array)

    def to_numpy(self, tensor: Any) -> Array:
        if tensor.dtype == ms.bfloat16:
            return tensor.astype(ms.float32).asnumpy().astype(dtype_named("bfloat16"))
        return tensor.asnumpy().copy()  # asnumpy() may alias memory that MindSpore reuses.

    def run(self, model: Built, inputs: dict[str, Any], training: bool = False) -> Any:
        net = network(model)
        if net.training != training:
            net.set_train(training)
        self.path = "pynative"
        return self.invoke(model, net, inputs)

    def forward(self, model: Built, inputs: dict[str, Any]) -> Any:
        return self.read_back(self.run(model, inputs))

    def training(self, model: Built, inputs: dict[str, Any]) -> Any:
        return self.read_back(self.run(model, inputs, training=True))

    def gradients(self, model: Built, inputs: dict[str, Any], cotangent: Any) -> Arrays:
        names = COMPONENTS[model.component].sequences

        def loss(*sequences: Any) -> Any:
            return (first(self.run(model, inputs | dict(zip(names, sequences)))) * cotangent).sum()  # noqa: B905

        positions: Any = tuple(range(len(names)))
        differentiate: Any = ms.grad(loss, positions, list(model.parameters.values()))
        of_sequences, of_weights = differentiate(*(inputs[name] for name in names))
        gradients = [*(of_sequences if isinstance(of_sequences, tuple) else [of_sequences]), *of_weights]
        return {name: self.to_numpy(gradients[index]) for index, name in enumerate([*names, *model.parameters])}


class GraphAdapter(MindSporeAdapter):
    reusable = False  # A compiled graph may keep the weights that it was compiled with.

    def __init__(self, device: str, threads: int) -> None:
        super().__init__(device, threads)
        ms.set_context(mode=ms.GRAPH_MODE)

    def features(self) -> set[Feature]:
        return super().features() - {
            Feature("action", "gradients")
        }  # ms.grad cannot compile this adapter's own Python.

    def invoke(self, model: Built, net: Any, inputs: dict[str, Any]) -> Any:
        self.path = "graph"
        returned = super().invoke(model, net, inputs)
        if not (net.decoder if model.component == "translation" else net).compile_cache:
            raise NotImplementedError("graph mode fell back: nothing was compiled")
        return returned
