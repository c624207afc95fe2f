"""Canonical weight names and shapes: those of torch's state_dict. Matrices are (out, in)."""

import math
from functools import lru_cache

from .config import SIDES, Config, Side
from .signature import Component

Shapes = dict[str, tuple[int, ...]]


def _under(prefix: str, shapes: Shapes) -> Shapes:
    return {f"{prefix}.{name}": shape for name, shape in shapes.items()}


def _linear(name: str, outputs: int, inputs: int) -> Shapes:
    return _under(name, {"weight": (outputs, inputs), "bias": (outputs,)})


def _norm(name: str, width: int) -> Shapes:
    return _under(name, {"weight": (width,), "bias": (width,)})


def _attention(width: int) -> Shapes:
    return {"in_proj_weight": (3 * width, width), "in_proj_bias": (3 * width,), **_linear("out_proj", width, width)}


def _layer(config: Config, side: Side) -> Shapes:
    width, hidden = config.d_model, config.dim_feedforward
    attentions = ("self_attn",) if side == "encoder" else ("self_attn", "multihead_attn")
    shapes: Shapes = {}
    for name in attentions:
        shapes |= _under(name, _attention(width))
    shapes |= _linear("linear1", hidden, width) | _linear("linear2", width, hidden)
    for number in range(1, len(attentions) + 2):
        shapes |= _norm(f"norm{number}", width)
    return shapes


def _stack(config: Config, side: Side) -> Shapes:
    shapes: Shapes = {}
    for index in range(config.depth(side)):
        shapes |= _under(f"layers.{index}", _layer(config, side))
    return shapes | (_norm("norm", config.d_model) if config.final_norm else {})


@lru_cache(maxsize=256)
def weight_shapes(component: Component, config: Config) -> Shapes:
    """Every weight of a component, in the order in which both frameworks list them."""
    match component:
        case "attention":
            return _attention(config.d_model)
        case "encoder_layer":
            return _layer(config, "encoder")
        case "decoder_layer":
            return _layer(config, "decoder")
        case "encoder" | "decoder":
            return _stack(config, component)
        case "transformer":
            encoder, decoder = (_under(side, _stack(config.stack(side), side)) for side in SIDES)
            return encoder | decoder
        case "translation":
            table = (config.vocab_size, config.d_model)
            embeddings = {"src_embedding.weight": table, "tgt_embedding.weight": table}
            return (
                embeddings | _under("transformer", weight_shapes("transformer", config)) | _linear("generator", *table)
            )


@lru_cache(maxsize=256)
def parameter_count(component: Component, config: Config) -> int:
    return sum(abs(math.prod(shape)) for shape in weight_shapes(component, config).values())


def is_gain(name: str) -> bool:
    """Whether this weight is a layer norm's multiplier."""
    return name.endswith("weight") and "norm" in name
