"""Each mask alone and combined: bool and float, 2-D and 3-D, and in the shapes that invite shortcuts."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from ....spec.components import COMPONENTS
from ...cases.array_specs import Given
from ...cases.builder import BATCH, MODEL, SOURCE
from ...cases.drawing import standard, stream
from ...cases.patterns import make_mask
from ..recipes import Recipe, everywhere, once
from ..shared import DEEP, LAYOUTS, NARROW, ORDERS, USUAL, Table, every_mask, slug

_ATTENTION = ("holes", "holes:float", "holes:1e9", "bias", "steep", "faint", "ones", "holes:3d", "bias-holes:3d")
_SQUARE = ("causal", "causal:float", "anticausal", "prefix", "window", "causal-hole", "causal-leak:float")
_SQUARE += ("causal-distance", "diagonal", "only-self", "distance", "none")
_PADDING = ("right", "all-right", "left", "holes", "one-key", "right:float", "holes:lowest", "bias", "ones", "none")
_PAIRS = (
    ("holes", "holes"),
    ("holes:3d", "right"),
    ("bias-holes", "bias-holes"),
    ("bias:3d", "right:float"),
    ("holes:lowest", "right:lowest"),
    ("none:float", "right"),
    ("bias-holes:3d", "holes"),
    ("holes", "right:float"),
    ("holes", "bias"),
)
_SOURCE_PADDED = {"src_key_padding_mask": "right", "memory_key_padding_mask": "right"}

_COMBINED: Table = {
    "usual-float": {name: f"{pattern}:float" for name, pattern in USUAL.items()},
    "usual-with-float-causal-mask": {**USUAL, "tgt_mask": "causal:float"},
    "all-3d": {**every_mask("transformer", "holes:3d"), **DEEP},
    "all-float": {**every_mask("transformer", "bias-holes", "bias"), **DEEP},
    "all-3d-float-sequence-first": {**every_mask("transformer", "bias-holes:3d", "holes:float"), "batch_first": False},
    "all-3d-unbatched": {**every_mask("transformer", "holes:3d"), **LAYOUTS["unbatched"]},
    "all-3d-one-sample": {**every_mask("transformer", "holes:3d"), "batch": 1},
    "all-3d-one-head": {**every_mask("transformer", "holes:3d"), "nhead": 1},
    "all-3d-batch-equals-heads": {**every_mask("transformer", "holes:3d"), "batch": 2},
    "all-square": {**every_mask("transformer"), "source": 5, "batch": 5},
    "all-square-sequence-first": {**every_mask("transformer"), "source": 5, "batch": 5, "batch_first": False},
    "square-source-masks-only": {"source": 5, "src_mask": "holes", "src_key_padding_mask": "holes"},
    "square-target-masks-only": {"source": 5, "tgt_mask": "causal", "tgt_key_padding_mask": "right"},
    "square-causal-memory": {"source": 5, "memory_mask": "causal"},
    "causal-memory": {"memory_mask": "causal", "tgt_mask": "causal"},
    "paddings-differ": {"src_key_padding_mask": "right", "memory_key_padding_mask": "holes", **DEEP},
    "sunken-rows": every_mask("transformer", "sunken", None),
}
_EMPTY_ROWS: Table = {
    "left-padded-causal": {"tgt_mask": "causal", "tgt_key_padding_mask": "left", **DEEP},
    "left-padded-causal-float": {"tgt_mask": "causal:float", "tgt_key_padding_mask": "left:float", **DEEP},
    "left-padded-causal-source": {
        "src_mask": "causal",
        "src_key_padding_mask": "left",
        "memory_key_padding_mask": "left",
    },
    "empty-target-row": {"tgt_mask": "empty-row", **DEEP},
    "empty-memory-row": {"memory_mask": "empty-row:float"},
    "sample-all-padding": {"src_key_padding_mask": "whole", "memory_key_padding_mask": "whole"},
    "left-padded-causal-1e9": {"tgt_mask": "causal:1e9", "tgt_key_padding_mask": "left:1e9", **DEEP},
}
# Kernels skip whole tiles that they take for blocked, which only a long mask with a structure puts to the test.
_STRUCTURED = {"band": 150, "lopsided": 140, "long-window": 270, "sinks": 200, "strided": 70, "packed": 300}
_STRUCTURED |= {"packed-causal": 150, "anticausal": 140, "prefix": 70, "causal-hole": 140, "causal-leak": 140}
_STRUCTURED |= {"band:float": 270, "packed:float": 140, "causal:1e9": 70, "causal:lowest": 70, "causal-distance": 140}
_PADDED_LONG = {"right": 300, "all-right": 140, "left": 400, "holes": 140, "one-key": 270, "left:float": 200}


def _source_with_padded_slots(scale: float) -> Given:
    source = standard(stream(0, "padded slots"), (BATCH, SOURCE, MODEL["d_model"]))
    padded = make_mask("right", stream(0, ""), BATCH, SOURCE, 0)
    return Given(data=np.where(padded[..., None], scale * source, source))


def default() -> Iterator[Recipe]:
    for site in COMPONENTS["transformer"].sites:
        for pattern in _ATTENTION + (_SQUARE if site.queries == site.keys else ()):
            about = "mask.per-head" if "3d" in pattern else "mask.attention"
            yield everywhere(f"masks/{slug(site.mask, pattern)}", about=about, **{site.mask: pattern})
        for pattern in _PADDING:
            hides_source = site.queries == "src" and pattern == "right"  # From the encoder, but not from the decoder.
            about = "mask.padding" + " padding.visible-memory" * hides_source
            yield everywhere(f"masks/{slug(site.padding, pattern)}", about=about, **{site.padding: pattern})
        for mask, padding in _PAIRS:
            pair = {site.mask: mask, site.padding: padding}
            yield everywhere(f"masks/{slug(site.mask, mask, 'with', padding)}", about="mask.combined", **pair)
    for name, options in _COMBINED.items():
        yield everywhere(f"masks/{name}", about="mask.combined", **options)
    for (name, options), order in product(_EMPTY_ROWS.items(), ORDERS):
        yield everywhere(f"masks/{name}-{order}", about="padding.empty-rows", **options, **ORDERS[order])
    yield everywhere(
        "masks/batch-all-padding",
        about="padding.empty-rows",
        src_key_padding_mask="every",
        memory_key_padding_mask="every",
    )
    yield everywhere("masks/src_key_padding_mask-without-zero", about="mask.float", src_key_padding_mask="sunken")
    yield everywhere(
        "masks/tgt_mask-causal-with-sunken", about="mask.combined", tgt_mask="causal", tgt_key_padding_mask="sunken"
    )
    for name, scale in (("large", 2e4), ("huge", 1e30), ("nan", np.nan)):
        source, about = _source_with_padded_slots(scale), "mask.bool" if name == "large" else "padding.nan"
        yield everywhere(f"masks/{name}-values-in-padded-slots", about=about, src=source, **_SOURCE_PADDED)
    for pattern in ("band", "packed"):
        long = {"source": 140, "batch": 1, "src_mask": pattern, **NARROW}
        yield once(f"masks/long-{pattern}-in-one-layer", "encoder_layer", about="mask.attention", **long)


def further() -> Iterator[Recipe]:
    for pattern, length in _STRUCTURED.items():
        long = {"source": length, "target": length, "batch": 1, "src_mask": pattern, "tgt_mask": pattern, **NARROW}
        yield everywhere(f"masks/{slug('long', pattern)}", about="mask.attention", **long)
    for pattern, length in _PADDED_LONG.items():
        long = {"source": length, "nhead": 1, **dict.fromkeys(_SOURCE_PADDED, pattern), **NARROW}
        yield everywhere(f"masks/{slug('long', pattern, 'padding')}", about="mask.padding", **long)
    for pattern in ("band", "packed"):
        across = {"source": 150, "target": 90, "batch": 1, "memory_mask": pattern, **NARROW}
        yield everywhere(f"masks/long-{pattern}-memory", about="mask.attention", **across)
    for pattern, padding in (("causal", "inner"), ("causal:float", "right:float"), ("prefix", "holes")):
        both = {"target": 140, "tgt_mask": pattern, "tgt_key_padding_mask": padding, **NARROW}
        yield everywhere(f"masks/{slug('long', pattern, 'with', padding)}", about="mask.combined", **both)
    for pattern, padding in product(("causal", "causal:float"), ("inner", "inner:float", "right")):
        both = {"tgt_mask": pattern, "tgt_key_padding_mask": padding}
        yield everywhere(f"masks/{slug('tgt_mask', pattern, 'with', padding)}", about="mask.combined", **both)
    for layout in ("sequence-first", "unbatched"):
        alone = {"tgt_mask": "causal", **LAYOUTS[layout]}
        yield everywhere(f"masks/causal-{layout}", about=f"mask.attention layout.{layout}", **alone)
