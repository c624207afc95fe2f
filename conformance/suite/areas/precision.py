"""float64, float16 and bfloat16, and masks at another precision than the model."""

from collections.abc import Iterator
from itertools import product

from ....spec.components import COMPONENTS
from ....spec.dtypes import HALVES
from ...cases.array_specs import Drawn
from ...cases.builder import SOURCE
from ..recipes import Recipe, everywhere, once
from ..shared import DEEP, ORDERS, USUAL, Table, every_mask

# Wide and mild, or roundings in half precision would add up to more than a small fault does.
_HALF = {"about": "precision.half", "d_model": 32, "weights": {"scale": 0.7, "spread": 0.25}}
_MILDER = _HALF | {"weights": {"scale": 0.5, "spread": 0.1}, "num_encoder_layers": 2, "num_decoder_layers": 2}
# A penalty that overflows to -inf shows where a query has no visible key, and only a second layer spreads that NaN.
_HALF_MASKS: Table = {
    "unmasked": {},
    "causal": {"tgt_mask": "causal"},
    "usual-masks": USUAL,
    "float-masks": every_mask("transformer", "bias-holes", "right:float"),
    "left-padded-causal": {"tgt_mask": "causal", "tgt_key_padding_mask": "left"},
    # The offset keeps a mean over many values away from 0, where it would drown in the roundings of its terms.
    "length-70": {"offset": 0.5, "source": 70, "target": 67, "batch": 2, "tgt_mask": "causal"},
    "length-300": {"offset": 0.5, "target": 300, "batch": 1},
}


def default() -> Iterator[Recipe]:
    for order, activation in zip(ORDERS, ("relu", "gelu"), strict=True):
        options = {"activation": activation, **ORDERS[order], **USUAL, **DEEP}
        yield everywhere(f"precision/float64-{order}", dtype="float64", about="precision.float64", **options)
    floats = every_mask("attention", "bias", "bias")
    yield once("precision/float64-attention", "attention", dtype="float64", about="precision.float64", **floats)
    for dtype, part in product(HALVES, ("encoder_layer", "decoder_layer", "attention")):
        half = {"dtype": dtype, **_HALF}
        yield once(f"precision/{dtype}-{part}", part, **half, **every_mask(part))
        if COMPONENTS[part].sides:
            other = {"norm_first": True, "activation": "gelu", **every_mask(part, "holes:float", None)}
            yield once(f"precision/{dtype}-{part}-pre-norm-gelu", part, **half, **other)
    for dtype in ("float64", "float16"):
        mask = Drawn(shape=(SOURCE, SOURCE), dtype=dtype)
        other = {"about": "mask.other-float", "target": SOURCE}
        yield once(f"precision/{dtype}-mask-attention", "attention", attn_mask=mask, **other)
        yield once(f"precision/{dtype}-mask-decoder_layer", "decoder_layer", tgt_mask=mask, **other)
        yield once(f"precision/{dtype}-mask-encoder_layer", "encoder_layer", src_mask=mask, **other)
    stack = {"src_mask": "causal", "src_key_padding_mask": "right", "num_encoder_layers": 2}
    yield once("precision/float16-encoder", "encoder", dtype="float16", **_HALF, **stack)


def further() -> Iterator[Recipe]:
    for dtype, (name, options) in product(HALVES, _HALF_MASKS.items()):
        # Each post-norm rounds the whole sum again, which in bfloat16 soon leaves nothing to judge.
        yield everywhere(f"precision/{dtype}-{name}", dtype=dtype, norm_first=dtype == "bfloat16", **_MILDER, **options)
    for name in ("unmasked", "causal", "float-masks"):
        yield everywhere(f"precision/float64-{name}", dtype="float64", about="precision.float64", **_HALF_MASKS[name])
