"""Flax's constructor and mask. `nnx` is handed in, so that a reproduction can write the same call down."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ....spec.components import Component
from ....spec.dtypes import Array
from ..one_mask import Options


def construct(nnx: Any, options: Options, **more: Any) -> Any:
    key, value = (options.d_model if width is None else width for width in (options.kdim, options.vdim))
    if key != value:
        raise NotImplementedError("keys and values of different widths")
    return nnx.MultiHeadAttention(
        options.nhead,
        options.d_model,
        in_kv_features=key,
        use_bias=options.bias,
        dropout_rate=options.dropout,
        broadcast_dropout=False,  # By default, all samples and heads share one dropout mask.
        decode=False,
        rngs=nnx.Rngs(0),
        **more,
    )


def mask_for(component: Component, options: Options, masks: Mapping[str, Array], batched: bool) -> Array | None:
    (mask,) = options.single_masks(component, masks).values()
    return mask if mask is None or batched else mask[0]
