"""Reading torch's live modules, and recording their calls."""

# pyright: reportPrivateImportUsage=false
from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import nn
from torch.nn.utils import parametrize

from ....spec.components import COMPONENTS
from ....spec.dtypes import Array
from ...watching.patching import disguised, temporarily
from ...watching.reading import Reader
from ...watching.recorder import Recorder
from ...watching.structure import LiveModel, OutsideSpec
from . import tensors

# It is public since 2.3.
_is_compiling = getattr(torch.compiler, "is_compiling", None) or vars(torch)["_utils"].is_compiling


class TorchReader(Reader):
    nn = nn
    method = "forward"
    linear = nn.Linear
    linear_names = ("linear1", "linear2")

    def to_numpy(self, tensor: Any) -> Array:
        if type(tensor) not in (torch.Tensor, nn.Parameter):
            raise OutsideSpec(f"it has a {type(tensor).__name__} in place of a tensor")
        try:
            return tensors.to_numpy(tensor)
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
        name = getattr(given, "__name__", type(given).__name__)
        if given is not layer.activation:
            raise OutsideSpec(f"it was given {name}, but runs ReLU", "decoder-module-becomes-relu")
        raise OutsideSpec(f"its activation is {name}, not ReLU or GELU")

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
        if _autocasts(device):
            return str(torch.autocast(device).fast_dtype).removeprefix("torch.")
        # TF32 has the range of bfloat16, and three more bits.
        return "bfloat16" if device == "cuda" and torch.backends.cuda.matmul.allow_tf32 else None


READER = TorchReader()


class TorchRecorder(Recorder):
    reader = READER
    framework = torch
    usual_path = "ordinary"

    def install(self) -> None:
        super().install()
        recorder, merge_masks = self, nn.MultiheadAttention.merge_masks

        def on_fast_path(*args: Any, **kwargs: Any) -> Any:  # Both fused kernels, and nothing else, need this method.
            if not recorder.is_compiling():
                recorder.state.path = "fast"
            return merge_masks(*args, **kwargs)

        def before_scripting(module: Any) -> Any:
            self.note_compiled("PYTORCH_JIT=0")
            return module

        def note_compiling() -> bool:
            self.note_compiled("PYTORCH_JIT=0" if torch.jit.is_tracing() else "TORCHDYNAMO_DISABLE=1")
            return True

        # Dynamo runs such a function once, as it traces, and leaves it out of the graph.
        note_compiling._dynamo_marked_constant = True  # pyright: ignore[reportFunctionMemberAccess]
        self.note_compiling = note_compiling
        nn.MultiheadAttention.merge_masks = disguised(on_fast_path, merge_masks)
        for kind in self.kinds:
            kind.__prepare_scriptable__ = before_scripting

    def is_compiling(self) -> bool:
        return (_is_compiling() or torch.jit.is_tracing()) and self.note_compiling()

    def is_repeat(self) -> bool:
        return torch._C._current_graph_task_id() != -1

    def drops(self, module: Any) -> bool:
        return any(part.training and getattr(part, name) for part, name in _dropout_rates(module))

    @contextmanager
    def without_dropout(self, module: Any) -> Iterator[None]:
        # Eval mode would lead to the fast path. A module calls its _compiled_call_impl instead of its hooks.
        plain = [(m, {"training": True, "_compiled_call_impl": type(m).forward.__get__(m)}) for m in module.modules()]
        with temporarily(plain + [(part, {name: 0.0}) for part, name in _dropout_rates(module)]), torch.no_grad():
            yield

    def is_finite(self, tensor: Any) -> bool:
        return math.isfinite(tensor.detach().sum(dtype=torch.float32))

    def device(self, module: Any) -> str:
        return str(next(module.parameters()).device)

    def settings(self) -> tuple[str, ...]:
        return ("autocast",) if _autocasts("cpu") or _autocasts("cuda") else ()

    def plain(self, component: Any, arguments: dict[str, Any], returned: Any) -> tuple[dict[str, Any], Any]:
        """An encoder hands its layers a nested tensor in place of a padding mask."""
        site = COMPONENTS[component].sites[0]
        nested = arguments.get(site.queries)
        if nested is None or not getattr(nested, "is_nested", False) or returned is None:
            return arguments, returned
        padded, lengths = nested.to_padded_tensor(0.0), torch.tensor([len(sample) for sample in nested.unbind()])
        arguments = {name: padded if x is nested else x for name, x in arguments.items()}
        arguments[site.padding] = torch.arange(padded.shape[1]) >= lengths[:, None]
        output, *weights = returned if isinstance(returned, tuple) else (returned,)
        return arguments, (output.to_padded_tensor(0.0, padded.shape), *weights)


def _autocasts(device: str) -> bool:
    if hasattr(torch, "get_autocast_dtype"):  # Since 2.4.
        return torch.amp.is_autocast_available(device) and torch.is_autocast_enabled(device)
    return torch.is_autocast_cpu_enabled() if device == "cpu" else torch.is_autocast_enabled()


def _dropout_rates(module: Any) -> list[tuple[Any, str]]:
    rates = ((nn.Dropout, "p"), (nn.MultiheadAttention, "dropout"))
    return [(part, name) for part in module.modules() for kind, name in rates if isinstance(part, kind)]


RECORDER = TorchRecorder
