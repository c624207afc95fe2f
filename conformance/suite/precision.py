"""float64, float16 and bfloat16, and masks at another precision than the model."""

from collections.abc import Iterator
from itertools import product

from ...spec.components import COMPONENTS
from ...spec.dtypes import HALVES
from ..cases.array_specs import Drawn
from ..cases.builder import SOURCE, make_case
from ..cases.case import Case
from .shared import DEEP, ORDERS, USUAL, every_mask


def cases() -> Iterator[Case]:
    for order, activation in zip(ORDERS, ("relu", "gelu"), strict=True):
        options = {"activation": activation, **ORDERS[order], **USUAL, **DEEP}
        yield make_case(f"precision/float64-{order}", dtype="float64", about="precision.float64", **options)
    floats = every_mask("attention", "bias", "bias")
    yield make_case("precision/float64-attention", "attention", dtype="float64", about="precision.float64", **floats)
    # Half precision is judged on single layers: deeper models drift too far to tell right from wrong.
    for dtype, part in product(HALVES, ("encoder_layer", "decoder_layer", "attention")):
        half = {"dtype": dtype, "about": "precision.half", "d_model": 32, "weights": {"scale": 0.7, "spread": 0.25}}
        yield make_case(f"precision/{dtype}-{part}", part, **half, **every_mask(part))
        if COMPONENTS[part].sides:
            other = {"norm_first": True, "activation": "gelu", **every_mask(part, "holes:float", None)}
            yield make_case(f"precision/{dtype}-{part}-pre-norm-gelu", part, **half, **other)
    for dtype in ("float64", "float16"):
        mask = Drawn(shape=(SOURCE, SOURCE), dtype=dtype)
        other = {"about": "mask.other-float", "target": SOURCE}
        yield make_case(f"precision/{dtype}-mask-attention", "attention", attn_mask=mask, **other)
        yield make_case(f"precision/{dtype}-mask-decoder_layer", "decoder_layer", tgt_mask=mask, **other)
        yield make_case(f"precision/{dtype}-mask-encoder_layer", "encoder_layer", src_mask=mask, **other)
