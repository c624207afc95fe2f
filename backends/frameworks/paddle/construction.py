"""Paddle's constructors. `nn` is handed in, so that a reproduction can write the same calls down."""

from __future__ import annotations

from typing import Any

from ....spec.components import Component, Side
from ..one_mask import Options


def construct(nn: Any, component: Component, options: Options) -> Any:
    if not component.sides:
        widths = {name: width for name in ("kdim", "vdim") if (width := getattr(options, name)) is not None}
        biases = {} if options.bias else {"bias_attr": False}
        return nn.MultiHeadAttention(
            options.d_model, options.nhead, options.dropout, **widths, need_weights=options.need_weights, **biases
        )
    if not component.whole:
        return (_stack if component.stacked else _layer)(nn, component.sides[0], options)
    depths = {f"num_{side}_layers": options.depth(side) for side in component.sides}
    stacks = {f"custom_{side}": _stack(nn, side, own) for side in component.sides if (own := options.custom(side))}
    return nn.Transformer(**_keywords(options, attentions=1), **depths, **stacks)


def stack_of(nn: Any, side: Side, layer: Any, depth: int, norm: Any = None) -> Any:
    return getattr(nn, f"Transformer{side.title()}")(layer, depth, norm)


def _stack(nn: Any, side: Side, options: Options) -> Any:
    norm = nn.LayerNorm(options.d_model, options.layer_norm_eps) if options.final_norm else None
    return stack_of(nn, side, _layer(nn, side, options), options.depth(side), norm)


def _layer(nn: Any, side: Side, options: Options) -> Any:
    keywords = _keywords(options, attentions=1 if side == "encoder" else 2)
    return getattr(nn, f"Transformer{side.title()}Layer")(**keywords, layer_norm_eps=options.layer_norm_eps)


def _keywords(options: Options, attentions: int) -> dict[str, Any]:
    """`bias_attr` has an entry for each attention of a layer, and then one for the feed-forward block."""
    keywords = {name: getattr(options, name) for name in ("d_model", "nhead", "dim_feedforward", "dropout")}
    keywords |= {"activation": options.activation, "normalize_before": options.norm_first}
    if not (options.bias and options.attention_bias):
        keywords["bias_attr"] = [False] * attentions + [options.bias]
    return keywords
