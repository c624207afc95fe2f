"""Sizes of one, sizes that coincide, and sizes past the tiles and limits of optimised kernels."""

from collections.abc import Iterator
from itertools import cycle, product
from typing import Any

from ....spec.components import COMPONENTS, Component, ComponentName
from ...cases.builder import TARGET
from ..recipes import Recipe, everywhere, once
from ..shared import NARROW, SELF, USUAL, Table, every_mask, slug

_HOLES = every_mask("transformer")
_LEFT = {"src_key_padding_mask": "left", "memory_key_padding_mask": "left", "tgt_key_padding_mask": "left"}

_HEADS: Table = {
    "one-head": {"nhead": 1},
    "odd-heads": {"d_model": 15, "nhead": 3, "batch": 2, "target": 4, **_HOLES},
    "heads-of-one-feature": {"nhead": 12, **USUAL},
    "many-heads": {"d_model": 54, "nhead": 18, "batch": 2, **every_mask("transformer", "holes:3d")},
    "heads-equal-head-width": {"d_model": 16, "nhead": 4, "batch": 4, "source": 4, "target": 4},
    "wide-heads": {"d_model": 140, "nhead": 2, "dim_feedforward": 300, **USUAL},
    "very-wide-head": {"d_model": 270, "nhead": 1, "batch": 2},
    "aligned": {"d_model": 128, "dim_feedforward": 256, "batch": 2, "source": 64, "target": 32, **USUAL},
}
_LENGTHS: Table = {
    "one-sample": {"batch": 1, **_HOLES},
    "one-sample-sequence-first": {"batch": 1, "batch_first": False},
    "one-target-position": {"target": 1, "memory_key_padding_mask": "holes", "tgt_mask": "causal"},
    "one-target-position-memory-mask": {"target": 1, "memory_mask": "bias-holes:3d"},
    "one-source-position": {"source": 1},
    "one-of-everything": {"batch": 1, "source": 1, "target": 1},
    "target-longer-than-source": {"source": 4, "target": 9, **_HOLES},
    "length-equals-width": {"source": 12, "target": 12, "dim_feedforward": 12, "batch_first": False},
    "large-batch": {"batch": 70, **_HOLES},
    "very-large-batch": {"batch": 260, "source": 3, "target": 2, "batch_first": False, **NARROW},
    "length-17": {"source": 17, "target": 19, **every_mask("transformer", "bias-holes:3d", "bias")},
    "length-33": {"source": 33, "target": 37, **USUAL},
    "length-70": {"source": 70, "target": 67, "norm_first": True, **_HOLES},
    "length-70-sharp": {"source": 70, "target": 67, "scale": 4, "batch": 2},
    "length-128": {"source": 128, "target": 128, "batch": 2, "tgt_mask": "causal:float", **NARROW},
    "length-140-left-padded": {"source": 210, "target": 140, **_LEFT, **NARROW},
    "length-140-banded": {"source": 135, "target": 140, "batch": 1, "tgt_mask": "window", "src_mask": "distance"},
    "length-270": {"source": 270, "target": 261, "batch": 2, "batch_first": False, **_HOLES, **NARROW},
    "length-530-causal": {"source": 9, "target": 530, "batch": 1, "tgt_mask": "causal", "scale": 2, **NARROW},
    "length-1030-source": {"source": 1030, "batch": 1, "nhead": 1, "scale": 2, **NARROW},
    "length-1030-target": {"target": 1030, "batch": 1, "nhead": 1, "tgt_mask": "causal", **NARROW},
}
_DEPTHS: Table = {
    "deeper-encoder": {"num_encoder_layers": 4, "num_decoder_layers": 2, **_HOLES},
    "deeper-decoder": {"num_decoder_layers": 4, "norm_first": True, "activation": "gelu", **_HOLES},
    "thirteen-layers": {"num_encoder_layers": 13, "num_decoder_layers": 12, "norm_first": True, **_HOLES},
}
_HIDDEN: Table = {"one-hidden-unit": {"dim_feedforward": 1}, "narrow-hidden": {"dim_feedforward": 9}}
_FURTHER: Table = {
    "five-and-seven-layers": {"num_encoder_layers": 5, "num_decoder_layers": 7, **USUAL, "about": "stack.layers"},
    "equal-lengths": {"source": 6, "target": 6},
    "equal-lengths-40": {"source": 40, "target": 40, "batch": 2, **USUAL},
    "batch-equals-length": {"batch": 6, "source": 6, "target": 6, "batch_first": False, **USUAL},
    "two-positions": {"source": 2, "target": 2, "tgt_mask": "causal"},
    "heads-of-64": {"d_model": 192, "nhead": 3, "batch": 2, **USUAL},
    "wide-hidden": {"dim_feedforward": 1100, "about": "block.feed-forward"},
}

# Sweeps, on what is quick to run: attention and single layers. Each power of two has its neighbours beside it.
_SWEPT_LENGTHS = (3, 4, 6, 8, 9, 10, 11, 13, 15, 16, 18, 20, 24, 31, 32, 34, 48, 50, 63, 64, 65, 77, 96, 100, 127, 129)
_SWEPT_LENGTHS += (160, 192, 197, 255, 256, 257, 384, 511, 512, 513)
_SWEPT_HEADS = (1, 2, 3, 4, 5, 6, 8, 12, 16, 32)
_SWEPT_HEAD_WIDTHS = (1, 2, 3, 4, 5, 8, 16, 24, 32, 40, 64, 80, 96, 128, 160)
_SWEPT_BATCHES = (2, 4, 5, 6, 7, 8, 9, 12, 16, 17, 32, 33, 64, 65, 129)
_SWEPT_HIDDEN = (2, 12, 32, 33, 48, 64, 100, 128, 129, 256, 513)
_SWEPT_ACROSS = ((1, 2), (1, 33), (1, 130), (2, 1), (2, 65), (8, 8), (16, 17), (17, 16), (33, 3), (64, 64), (130, 65))
_WIDEST = 256
# A correct target may add these up one term at a time, and must pass all the same.
_LONG_SUMS: tuple[tuple[ComponentName, dict[str, Any]], ...] = (
    ("attention", {"source": 16384, "target": 16, "need_weights": False}),
    ("sdpa", {"source": 16384, "target": 16}),
    ("sdpa", {"d_model": 2048}),
    ("decoder_layer", {"source": 8192}),
    ("encoder_layer", {"dim_feedforward": 8192}),
)


def default() -> Iterator[Recipe]:
    tables = {"attention.heads": _HEADS, "attention.softmax": _LENGTHS, "stack.layers": _DEPTHS}
    for about, table in {**tables, "block.feed-forward": _HIDDEN}.items():
        for name, options in table.items():
            yield everywhere(f"sizes/{name}", about=about, **options)


def further() -> Iterator[Recipe]:
    for name, options in _FURTHER.items():
        yield everywhere(f"sizes/{name}", **{"about": "attention.softmax", **options})
    longest = {"target": 2050, "batch": 1, "nhead": 1, "d_model": 8, "need_weights": False, **SELF}
    yield once("sizes/attention-length-2050", "attention", about="attention.softmax", **longest)
    for component, sizes in _LONG_SUMS:
        long = {"batch": 1, "nhead": 1, "d_model": 8, "about": "precision.float32", **sizes}
        yield once(f"sizes/{slug(component, *next(iter(sizes.items())))}", component, **long)
    for component in (component for component in COMPONENTS.values() if not component.stacked):
        itself = {"source": TARGET} if component.bare else {} if component.sides else SELF
        for (name, options), style in zip(_sweep(component), cycle(_styles(component))):
            yield once(f"sizes/{component.name}-sweep-{name}", component.name, **(style | itself | options))
        for queries, keys in _SWEPT_ACROSS if len(component.sequences) > 1 else ():
            across = {"target": queries, "source": keys, "about": "attention.softmax"}
            yield once(f"sizes/{component.name}-sweep-{queries}-queries-{keys}-keys", component.name, **across)


def _styles(component: Component) -> list[dict[str, Any]]:
    """The usual ways to call it, taken in turn. There are seven, which no run of a sweep lines up with."""
    site = component.sites[0]
    causal, padded, flipped = {site.mask: "causal"}, {site.padding: "inner"}, {"batch_first": False}
    if component.bare:
        return [{}, causal, {site.mask: "right:N11S"}, {"causal": "top-left"}, {site.mask: "bias"}, causal, {}]
    other = {"norm_first": True} if component.sides else {"need_weights": False}
    return [{}, causal | other, padded | flipped, other, causal | padded, causal | flipped, padded | other]


def _sweep(component: Component) -> Iterator[tuple[str, dict[str, Any]]]:
    for length in _SWEPT_LENGTHS:
        sizes = {"source": length, "target": length, "batch": 2 if length < 200 else 1, "d_model": 8}
        yield f"length-{length}", {**sizes, "about": "attention.softmax"}
    shapes = [
        (heads, width) for heads, width in product(_SWEPT_HEADS, _SWEPT_HEAD_WIDTHS) if 4 <= heads * width <= _WIDEST
    ]
    for heads, width in (*shapes, (8, 64), (12, 64)):
        yield f"{heads}-heads-of-{width}", {"d_model": heads * width, "nhead": heads, "about": "attention.scale"}
    for batch in _SWEPT_BATCHES:
        yield f"batch-{batch}", {"batch": batch}
    for hidden in _SWEPT_HIDDEN if component.sides else ():
        yield f"hidden-{hidden}", {"dim_feedforward": hidden, "about": "block.feed-forward"}
