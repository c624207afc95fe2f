"""The whole Transformer in each layout, norm order and activation, and the constructor's defaults."""

from collections.abc import Iterator
from itertools import product

from ..cases.builder import DEFAULT, make_case
from ..cases.case import Case
from .shared import DEEP, LAYOUTS, ORDERS, USUAL, Table, every_mask, slug

# Each leaves out the arguments that it is about. The rest stay small, to keep the suite quick.
_DEFAULTS: Table = {
    "width-and-heads": {"d_model": DEFAULT, "nhead": DEFAULT, "batch": 2, "source": 4, "target": 3},
    "depth": {"num_encoder_layers": DEFAULT, "num_decoder_layers": DEFAULT},
    "hidden-width": {"dim_feedforward": DEFAULT},
    "layout-order-and-activation": {"batch_first": DEFAULT},
    "eps": {"scale": 0.003, "weights": {"bias": 0.002, "gain": 0.003}},
}


def cases() -> Iterator[Case]:
    for activation, order, layout in product(("relu", "gelu"), ORDERS, LAYOUTS):
        options = {"activation": activation, **ORDERS[order], **LAYOUTS[layout]}
        name, about = slug(layout, order, activation), f"layout.{layout} block.{order}"
        yield make_case(f"layouts/{name}", about=about, **options)
        yield make_case(f"layouts/{name}-deep-masked", about=about, **options, **DEEP, **every_mask("transformer"))
    for layout in LAYOUTS:
        yield make_case(f"layouts/{layout}-usual-masks", about=f"layout.{layout}", **LAYOUTS[layout], **USUAL)
    unbatched = {"batch": None, "batch_first": True, **every_mask("transformer", "bias-holes:3d", "bias")}
    yield make_case("layouts/unbatched-with-batch-first", about="layout.unbatched", **unbatched)
    yield make_case("layouts/empty-batch", batch=0, about="layout.empty")
    for name, options in _DEFAULTS.items():
        yield make_case(f"layouts/default-{name}", about="config.defaults", **options)
