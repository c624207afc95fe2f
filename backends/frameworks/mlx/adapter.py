"""mlx.nn.Transformer, its parts, and mx.fast.scaled_dot_product_attention."""

from __future__ import annotations

from typing import Any

import mlx.core as mx
from mlx import nn

from ....spec.components import CAUSAL_EXTRAS, COMPONENTS
from ...limits import Limits
from ..one_mask import ENFORCED, Built, OneMaskAdapter
from . import FRAMEWORK
from .tensors import use_device


class MlxAdapter(OneMaskAdapter):
    home = FRAMEWORK
    nn = nn
    activation_forms = ("name", "function", "module")
    extras = ("custom_stacks", "bias", "attention_bias", "kdim", "vdim")
    extras += ("scale", "kv_heads", "causal", CAUSAL_EXTRAS["bottom-right"])
    errors = (*ENFORCED, "reject.batch")

    def start(self, threads: int) -> None:
        use_device(self.device)

    def limits_for(self, component: Any) -> Limits:
        definition = COMPONENTS[component]
        if definition.bare:
            return Limits.of([{"dropout": 0.0}])
        if not definition.sides:
            return Limits.of(["batched", "batch_first", "no_weights", {"dropout": 0.0}])
        fixed = {"bias": True, "attention_bias": False, "layer_norm_eps": 1e-5}
        return Limits.of(["batched", "batch_first", fixed, {"final_norm": True} if definition.stacked else {}])

    def container(self) -> Any:
        return nn.Module()

    def operator(self, model: Built, inputs: dict[str, Any]) -> Any:
        """It has no default scale; its docs suggest the usual one."""
        query, key, value = (inputs[name] for name in model.component.sequences)
        scale = inputs.get("scale", query.shape[-1] ** -0.5)
        mask = "causal" if inputs.get("is_causal") else inputs.get("attn_mask")
        return mx.fast.scaled_dot_product_attention(query, key, value, scale=scale, mask=mask)
