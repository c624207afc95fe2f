"""The whole Transformer in each layout, norm order and activation, and the constructor's defaults."""

from collections.abc import Iterator
from itertools import product

from ...cases.builder import DEFAULT
from ..recipes import Recipe, everywhere, once
from ..shared import DEEP, LAYOUTS, ORDERS, SELF, USUAL, Table, every_mask, slug

# Each leaves out the arguments that it is about. The rest stay small, to keep the suite quick.
_DEFAULTS: Table = {
    "width-and-heads": {"d_model": DEFAULT, "nhead": DEFAULT, "batch": 2, "source": 4, "target": 3},
    "depth": {"num_encoder_layers": DEFAULT, "num_decoder_layers": DEFAULT},
    "hidden-width": {"dim_feedforward": DEFAULT},
    "layout-order-and-activation": {"batch_first": DEFAULT},
    "eps": {"scale": 0.003, "weights": {"bias": 0.002, "gain": 0.003}},
}


def default() -> Iterator[Recipe]:
    for activation, order, layout in product(("relu", "gelu"), ORDERS, LAYOUTS):
        options = {"activation": activation, **ORDERS[order], **LAYOUTS[layout]}
        name, about = slug(layout, order, activation), f"layout.{layout} block.{order}"
        yield everywhere(f"layouts/{name}", about=about, **options)
        yield everywhere(f"layouts/{name}-deep-masked", about=about, **options, **DEEP, **every_mask("transformer"))
    for layout in LAYOUTS:
        yield everywhere(f"layouts/{layout}-usual-masks", about=f"layout.{layout}", **LAYOUTS[layout], **USUAL)
    unbatched = {"batch": None, "batch_first": True, **every_mask("transformer", "bias-holes:3d", "bias")}
    yield everywhere("layouts/unbatched-with-batch-first", about="layout.unbatched", **unbatched)
    yield everywhere("layouts/empty-batch", batch=0, about="layout.empty")
    yield once("layouts/empty-batch-in-attention", "attention", batch=0, about="layout.empty", **SELF)
    for name, options in _DEFAULTS.items():
        repeated = name not in ("width-and-heads", "depth")  # Only the whole Transformer has defaults for those.
        yield (everywhere if repeated else once)(f"layouts/default-{name}", about="config.defaults", **options)
