"""Reading MindSpore's live cells, and recording their calls."""

from __future__ import annotations

import importlib
import inspect
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import mindspore as ms
import numpy as np
from mindspore import nn, ops
from mindspore._c_expression.amp import get_curr_amp_strategy

from ....spec.dtypes import Array
from ...watching.patching import temporarily
from ...watching.reading import Reader
from ...watching.recorder import Made, Recorder
from ...watching.structure import LiveModel, OutsideSpec
from . import tensors


class MindSporeReader(Reader):
    nn = nn
    method = "construct"
    linear = nn.Dense
    linear_names = ("dense1", "dense2")

    def to_numpy(self, tensor: Any) -> Array:
        if not isinstance(tensor, ms.Tensor):
            raise OutsideSpec(f"it has a {type(tensor).__name__} in place of a tensor")
        return tensors.to_numpy(tensor)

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
        if ops.function.nn_func._scaled_dot_product_attention.__module__ != ops.function.nn_func.__name__:
            model.doubt = "MindSpore's attention is patched"

    def mixed_precision(self, module: Any) -> str | None:
        if (strategy := get_curr_amp_strategy()) and strategy.get_amp_level().name != "AmpO0":
            return str(strategy.get_amp_dtype()).lower()
        flags = {flag for _, cell in module.cells_and_names() for flag, on in cell.get_flags().items() if on}
        return "bfloat16" if "bf16" in flags else "float16" if "fp16" in flags else None


READER = MindSporeReader()


class MindSporeRecorder(Recorder):
    reader = READER
    framework = ms
    usual_path = "pynative"

    def install(self) -> None:
        super().install()
        home = "graph._parse" if hasattr(ms, "graph") else "_extends.parse"  # It moved in 2.9.
        self._note_parsing(importlib.import_module(f"mindspore.{home}.parser").Parser)

    def _note_parsing(self, parser: Any) -> None:
        """A graph is made from the source of `construct`, so the wrapper never runs in one."""
        start = parser.__init__

        def start_and_note(instance: Any, fn: Any, *args: Any, **kwargs: Any) -> None:
            start(instance, fn, *args, **kwargs)
            if not self.state.recorded and any(instance.fn is inspect.unwrap(kind.construct) for kind in self.kinds):
                self.note_compiled("the mode to PYNATIVE_MODE" if _in_graph_mode() else "MS_JIT=0")

        parser.__init__ = start_and_note

    def enter(self, kind: Any, made: Made) -> Any:
        """In graph mode, a cell that Python calls is still seen from outside."""
        if _in_graph_mode() and type(made.module).construct is kind.construct and not self.drops(made.module):
            return self.observe(made.module, made.method, made.args, made.kwargs, "graph")
        return super().enter(kind, made)

    def drops(self, module: Any) -> bool:
        return any(cell.training and _dropout_rate(cell) for _, cell in module.cells_and_names())

    @contextmanager
    def without_dropout(self, module: Any) -> Iterator[None]:
        plain = {"training": False, "_forward_hook": {}, "_forward_pre_hook": {}}
        with temporarily((cell, plain) for _, cell in module.cells_and_names()), ms._no_grad():
            yield

    def is_finite(self, tensor: Any) -> bool:
        return bool(np.isfinite(READER.to_numpy(tensor)).all())

    def device(self, module: Any) -> str:
        return ms.get_context("device_target").lower()


def _in_graph_mode() -> bool:
    return ms.get_context("mode") == ms.GRAPH_MODE and os.getenv("MS_JIT") != "0"


def _dropout_rate(cell: Any) -> float:
    if isinstance(cell, nn.Dropout):
        return 1 - cell.keep_prob if cell.p is None else cell.p
    return cell.dropout if isinstance(cell, nn.MultiheadAttention) else 0.0


RECORDER = MindSporeRecorder
