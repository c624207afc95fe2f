"""paddle.nn.Transformer, its parts, their KV caches, and scaled_dot_product_attention."""

from __future__ import annotations

from typing import Any, NamedTuple

import paddle
from paddle import nn

from ....spec.components import CAUSAL_EXTRAS, CAUSAL_WITH_MASK, COMPONENTS
from ....spec.dtypes import Array, Arrays
from ....spec.formulas import causal_mask
from ...limits import Limits
from ..one_mask import ENFORCED, Built, OneMaskAdapter
from . import FRAMEWORK
from .construction import stack_of
from .tensors import device_named

_SWAP_HEADS_AND_POSITIONS = (0, 2, 1, 3)


class Past(NamedTuple):
    positions: int
    cache: Any


class PaddleAdapter(OneMaskAdapter):
    home = FRAMEWORK
    nn = nn
    extras = ("custom_stacks", "copies", "bias", "attention_bias", "kdim", "vdim", "chunks")
    extras += ("scale", "kv_heads", "causal", CAUSAL_EXTRAS["top-left"], CAUSAL_WITH_MASK)
    errors = ENFORCED  # Its docs do not forbid a batch of 1 to broadcast.

    def start(self, threads: int) -> None:
        paddle.device.set_device(device_named(self.device))

    def limits_for(self, component: Any) -> Limits:
        definition = COMPONENTS[component]
        if definition.bare:
            return Limits()
        fixed = {"layer_norm_eps": 1e-5} if definition.whole else {}
        fixed |= {"average_attn_weights": False} if "weights" in definition.outputs else {}
        return Limits.of(["batched", "batch_first", fixed])

    def container(self) -> Any:
        return nn.Layer()

    def parameters(self, model: Built) -> dict[str, Any]:
        """The layers' norms always have a bias. In a model without biases it stays at its initial 0."""
        named = super().parameters(model).items()
        return {name: p for name, p in named if model.options.bias or not ("norm" in name and name.endswith("bias"))}

    def load(self, model: Built, weights: Arrays) -> None:
        super().load(model, weights)
        if copies := model.options.copies:
            model.stack = stack_of(nn, model.component.sides[0], model.net, copies)
            self.tensors.place(model.stack, self.request.dtype, self.device)

    def operator(self, model: Built, inputs: dict[str, Any]) -> Any:
        keywords = {"enable_gqa": False, **inputs, "dropout_p": model.options.dropout, "training": model.net.training}
        sequences = [keywords.pop(name).transpose(_SWAP_HEADS_AND_POSITIONS) for name in model.component.sequences]
        return nn.functional.scaled_dot_product_attention(*sequences, **keywords).transpose(_SWAP_HEADS_AND_POSITIONS)

    def step(self, model: Built, inputs: dict[str, Any], cache: Past | None) -> tuple[Array, Past]:
        """The cache holds keys and values alone; the causal mask of the new positions is the caller's job."""
        component, net = model.component, model.net
        self.tensors.set_training(net, False)
        sequences = [inputs[name] for name in component.sequences]
        past = cache or Past(0, net.gen_cache(sequences[-1]))
        new = sequences[0].shape[1]
        causal = {component.causal_site.mask: causal_mask(new, past.positions + new, "bottom-right")}
        output, updated = net(*sequences, *self.masks(model, self.given_masks(model, inputs) | causal), past.cache)
        return self.read_back(output), Past(past.positions + new, updated)
