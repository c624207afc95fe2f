"""torch.nn.Transformer and its parts: on the ordinary path, the fast path, and compiled."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

import torch
from torch import nn
from torch.nn.attention import SDPBackend, sdpa_kernel

from ....spec.components import CAUSAL_EXTRAS, CAUSAL_WITH_MASK, COMPONENTS, ComponentName
from ...features import Feature, features_of
from ..torch_style import Built, FrameworkAdapter
from . import FRAMEWORK

# Wrapping these shows whether the fast path ran. Hooks would turn it off.
_FAST_KERNELS = ("_transformer_encoder_layer_fwd", "_native_multi_head_attention", "_nested_tensor_from_mask")


class Operator(nn.Module):
    def __init__(self, dropout: float) -> None:
        super().__init__()
        self.dropout = dropout

    def forward(self, *args: Any, **keywords: Any) -> Any:
        return nn.functional.scaled_dot_product_attention(*args, dropout_p=self.dropout * self.training, **keywords)


class TorchAdapter(FrameworkAdapter):
    """Eval mode with gradients on, which keeps torch on its ordinary path."""

    home = FRAMEWORK
    nn = nn
    linear = nn.Linear
    components = tuple(COMPONENTS)
    extras = (*FrameworkAdapter.extras, "causal_hints", "causal", CAUSAL_EXTRAS["top-left"], "scale")
    extras += ("kv_heads",) if torch.__version__ >= "2.5" else ()
    options = {name: name for name in ("bias", "kdim", "vdim", "add_bias_kv", "add_zero_attn")}  # noqa: RUF012
    activations = {  # noqa: RUF012
        ("relu", "function"): lambda: nn.functional.relu,
        ("gelu", "function"): lambda: nn.functional.gelu,
        ("relu", "module"): nn.ReLU,
        ("gelu", "module"): nn.GELU,
        ("gelu_tanh", "module"): lambda: nn.GELU("tanh"),
    }

    def start(self, threads: int) -> None:
        if self.device != "cpu":  # TF32 keeps 10 bits, which no float32 budget allows.
            torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
        torch.set_num_threads(threads)
        warnings.simplefilter("ignore")
        self.watch_paths()

    def watch_paths(self) -> None:
        def watched(kernel: Callable[..., Any]) -> Callable[..., Any]:
            def run(*args: Any, **keywords: Any) -> Any:
                self.path = "fast"
                return kernel(*args, **keywords)

            return run

        for name in _FAST_KERNELS:
            setattr(torch, name, watched(getattr(torch, name)))

    def use_fast_path(self, allowed: bool) -> None:
        torch.backends.mha.set_fastpath_enabled(allowed)

    def placement(self, dtype: str) -> dict[str, Any]:
        return {"dtype": getattr(torch, dtype), "device": self.device}

    def layer_norm(self, width: int, eps: float, dtype: str, **options: Any) -> Any:
        return nn.LayerNorm(width, eps, **options, **self.placement(dtype))

    def operator(self, given: dict[str, Any]) -> Any:
        return Operator(given.get("dropout", 0.0))

    def run(self, model: Built, inputs: dict[str, Any], training: bool = False) -> Any:
        self.path = "ordinary"
        return super().run(model, inputs, training)

    def forward(self, model: Built, inputs: dict[str, Any]) -> Any:
        # Nothing is differentiated, so activations need not be kept for a backward pass.
        with torch.autograd.graph.saved_tensors_hooks(lambda _: None, lambda _: torch.empty(0)):
            return self.read_back(self.run(model, inputs))


class FastAdapter(TorchAdapter):
    """Eval mode under no_grad, where torch takes its fast path if it can."""

    def features(self) -> set[Feature]:
        return super().features() - features_of("action", ("gradients", "training"))

    def forward(self, model: Built, inputs: dict[str, Any]) -> Any:
        with torch.no_grad():
            return self.read_back(self.run(model, inputs))


class MathAdapter(TorchAdapter):
    """The bare operator, held to one kernel."""

    components = ("sdpa",)
    kernel = SDPBackend.MATH

    def run(self, model: Built, inputs: dict[str, Any], training: bool = False) -> Any:
        try:
            with sdpa_kernel(self.kernel):
                return super().run(model, inputs, training)
        except RuntimeError as error:
            if re.search("No (available kernel|viable backend)", str(error)):
                raise NotImplementedError("calls that this kernel does not take") from error
            raise
        finally:
            self.path = self.kernel.name.lower()


class FlashAdapter(MathAdapter):
    extras = (*MathAdapter.extras, CAUSAL_WITH_MASK)
    kernel = SDPBackend.FLASH_ATTENTION


class CompileAdapter(TorchAdapter):
    """torch.compile with the whole model in one graph, so that no part can fall back unnoticed."""

    def watch_paths(self) -> None:
        """The wrappers would be traced; `compiled` marks the path instead."""

    def forward(self, model: Built, inputs: dict[str, Any]) -> Any:
        return self.read_back(self.run(model, inputs))

    def compiled(self, graph: Any, examples: Any) -> Callable[..., Any]:
        from torch._inductor.compile_fx import compile_fx

        kernel: Any = compile_fx(graph, examples)

        def run(*args: Any) -> Any:
            self.path = "compiled"
            return kernel(*args)

        return run

    def whole(self, component: ComponentName, net: Any) -> Any:
        definition = COMPONENTS[component]
        if definition.takes_tokens:
            return SimpleNamespace(
                encoder=self.whole("encoder", net.encoder), decoder=self.whole("decoder", net.decoder)
            )
        compiled = torch.compile(net, fullgraph=True, backend=self.compiled)
        # Without a hint, a stack looks at its mask's values to see whether it is causal, which no single graph can do.
        hints = (definition.sites_of(side)[0].hint for side in definition.stacks)
        return partial(compiled, **dict.fromkeys(hints, False))

    def invoke(self, model: Built, net: Any, inputs: dict[str, Any]) -> Any:
        from torch._dynamo.exc import TorchDynamoException

        self.path = "tracing"
        torch.compiler.reset()  # After 8 variants of a function, torch would stop compiling it.
        try:
            returned = super().invoke(model, self.whole(model.component.name, net), inputs)
        except TorchDynamoException as error:
            super().invoke(model, net, inputs)  # If the model itself objects, that is the result.
            raise NotImplementedError(f"torch.compile fell back: {str(error).splitlines()[0]}") from error
        if self.path != "compiled":
            raise NotImplementedError("torch.compile fell back: no compiled graph ran")
        return returned
