"""MLX's constructors. `nn` is handed in, so that a reproduction can write the same calls down."""

from __future__ import annotations

from typing import Any

from ....spec.components import Component, Side
from ..one_mask import Options


def construct(nn: Any, component: Component, options: Options) -> Any:
    if 0 in (options.dim_feedforward, options.kdim, options.vdim):
        raise NotImplementedError("a width of 0 stands for MLX's default")
    if not component.sides:
        # Left out, the values' width would follow the keys'.
        key, value = (options.d_model if width is None else width for width in (options.kdim, options.vdim))
        return nn.MultiHeadAttention(
            options.d_model, options.nhead, key_input_dims=key, value_input_dims=value, bias=options.bias
        )
    if not component.stacked:
        return getattr(nn, f"Transformer{component.sides[0].title()}Layer")(**_keywords(nn, options))
    if not component.whole:
        return _stack(nn, component.sides[0], options)
    depths = {f"num_{side}_layers": options.depth(side) for side in component.sides}
    stacks = {f"custom_{side}": _stack(nn, side, own) for side in component.sides if (own := options.custom(side))}
    return nn.Transformer(**_keywords(nn, options), **depths, **stacks)


def _stack(nn: Any, side: Side, options: Options) -> Any:
    return getattr(nn, f"Transformer{side.title()}")(options.depth(side), **_keywords(nn, options))


def _keywords(nn: Any, options: Options) -> dict[str, Any]:
    sizes = {"dims": options.d_model, "num_heads": options.nhead, "mlp_dims": options.dim_feedforward}
    return sizes | {
        "dropout": options.dropout,
        "activation": _activation(nn, options),
        "norm_first": options.norm_first,
    }


def _activation(nn: Any, options: Options) -> Any:
    """MLX takes no names, so a name stands for its function."""
    if options.activation_form != "module":
        return getattr(nn, options.activation)
    return nn.ReLU() if options.activation == "relu" else nn.GELU("none" if options.activation == "gelu" else "tanh")
