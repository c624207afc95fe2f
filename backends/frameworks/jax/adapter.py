"""Flax's nnx.MultiHeadAttention with its KV cache, and jax.nn.dot_product_attention.

Each call runs under jit: one program compiles much faster than each of its operations on its own.
"""

from __future__ import annotations

from functools import partial
from typing import Any

import jax
import numpy as np
from flax import nnx

from ....spec.components import CAUSAL_EXTRAS, CAUSAL_WITH_MASK, COMPONENTS
from ....spec.dtypes import ROUNDOFF, Array
from ...adapters.module import ModuleAdapter
from ...limits import Limits
from ..one_mask import ENFORCED, Options
from . import FRAMEWORK
from .construction import construct, mask_for
from .tensors import device_named

_ATTENTION = COMPONENTS["attention"]


def _zeros(key: Any, shape: tuple[int, ...], dtype: Any) -> Array:
    """Every weight is loaded, and JAX's own initialisers would be compiled for each shape."""
    return np.zeros(shape, dtype)


@partial(nnx.jit, static_argnames=("need_weights", "decode"))
def _attend(net: Any, sequences: list[Any], mask: Any, need_weights: bool = False, decode: bool = False) -> Any:
    if not need_weights:
        return net(*sequences, mask=mask, decode=decode)
    output, sown = nnx.capture(net, nnx.Intermediate)(*sequences, mask=mask, sow_weights=True)
    return output, sown["attention_weights"][0]


@partial(jax.jit, static_argnames=("scale", "is_causal"))
def _operate(sequences: list[Any], mask: Any, scale: float | None, is_causal: bool) -> Any:
    masks = {} if mask is None else {"mask" if mask.dtype == bool else "bias": mask}
    swapped = (sequence.swapaxes(1, 2) for sequence in sequences)
    return jax.nn.dot_product_attention(*swapped, **masks, scale=scale, is_causal=is_causal).swapaxes(1, 2)


class JaxAdapter(ModuleAdapter):
    home = FRAMEWORK
    components = ("attention", "sdpa")
    dtypes = tuple(ROUNDOFF)
    extras = ("bias", "kdim", "vdim", "scale", "kv_heads", "causal", CAUSAL_EXTRAS["top-left"], CAUSAL_WITH_MASK)
    # Flax takes any number of batch axes, and leaves sizes to the initialisers.
    errors = (*(clause for clause in ENFORCED if clause not in ("reject.rank", "reject.size")), "reject.batch")
    reusable = True

    def start(self, threads: int) -> None:
        jax.config.update("jax_default_device", device_named(self.device))
        if self.device != "cpu":  # The default there is TF32, which keeps 10 bits.
            jax.config.update("jax_default_matmul_precision", "highest")

    def limits_for(self, component: Any) -> Limits:
        if COMPONENTS[component].bare:
            return Limits.of([{"dropout": 0.0, "vdim": None}])
        return Limits.of(["batch_first", "bool_masks", {"average_attn_weights": False}])

    def read_config(self, given: dict[str, Any]) -> Any:
        return given

    def build(self, component: Any, config: Any, dtype: str) -> Any:
        if COMPONENTS[component].bare:
            return nnx.Module()
        return construct(nnx, Options.of(_ATTENTION, config), kernel_init=_zeros, bias_init=_zeros)

    def call(self, model: Any, inputs: dict[str, Any]) -> Any:
        sequences = [inputs[name] for name in _ATTENTION.sequences]
        if COMPONENTS[self.request.component].bare:
            return _operate(sequences, inputs.get("attn_mask"), inputs.get("scale"), inputs.get("is_causal", False))
        return _attend(model, sequences, self._mask(inputs), inputs["need_weights"])

    def step(self, model: Any, inputs: dict[str, Any], cache: Any) -> tuple[Array, Any]:
        """The cache lives in the module, here a copy. It has room for the whole sequence, and masks the future."""
        whole, sequences = self.request.inputs["query"], [inputs[name] for name in _ATTENTION.sequences]
        if cache is None:
            cache = nnx.clone(model)
            cache.init_cache(whole.shape, whole.dtype)
        if (mask := self._mask(inputs)) is not None:
            mask = np.pad(mask, [(0, 0)] * (mask.ndim - 1) + [(0, whole.shape[-2] - mask.shape[-1])], constant_values=1)
        return self.read_back(_attend(cache, sequences, mask, decode=True)), cache

    def _mask(self, inputs: dict[str, Any]) -> Array | None:
        given = {name: self.read_back(inputs[name]) for name in _ATTENTION.masks if name in inputs}
        return mask_for(_ATTENTION, Options.of(_ATTENTION, self.request.config), given, inputs["query"].ndim == 3)
