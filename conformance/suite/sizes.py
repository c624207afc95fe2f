"""Sizes of one, sizes that coincide, and sizes past the tiles and limits of optimised kernels."""

from collections.abc import Iterator

from ..cases.builder import make_case
from ..cases.case import Case
from .shared import USUAL, Table, every_mask

_HOLES = every_mask("transformer")
_LEFT = {"src_key_padding_mask": "left", "memory_key_padding_mask": "left", "tgt_key_padding_mask": "left"}
_NARROW = {"d_model": 8, "dim_feedforward": 12}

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
    "very-large-batch": {"batch": 260, "source": 3, "target": 2, "batch_first": False, **_NARROW},
    "length-17": {"source": 17, "target": 19, **every_mask("transformer", "bias-holes:3d", "bias")},
    "length-33": {"source": 33, "target": 37, **USUAL},
    "length-70": {"source": 70, "target": 67, "norm_first": True, **_HOLES},
    "length-70-sharp": {"source": 70, "target": 67, "scale": 4, "batch": 2},
    "length-128": {"source": 128, "target": 128, "batch": 2, "tgt_mask": "causal:float", **_NARROW},
    "length-140-left-padded": {"source": 210, "target": 140, **_LEFT, **_NARROW},
    "length-140-banded": {"source": 135, "target": 140, "batch": 1, "tgt_mask": "window", "src_mask": "distance"},
    "length-270": {"source": 270, "target": 261, "batch": 2, "batch_first": False, **_HOLES, **_NARROW},
    "length-530-causal": {"source": 9, "target": 530, "batch": 1, "tgt_mask": "causal", "scale": 2, **_NARROW},
    "length-1030-source": {"source": 1030, "batch": 1, "nhead": 1, "scale": 2, **_NARROW},
    "length-1030-target": {"target": 1030, "batch": 1, "nhead": 1, "tgt_mask": "causal", **_NARROW},
}
_DEPTHS: Table = {
    "deeper-encoder": {"num_encoder_layers": 4, "num_decoder_layers": 2, **_HOLES},
    "deeper-decoder": {"num_decoder_layers": 4, "norm_first": True, "activation": "gelu", **_HOLES},
    "thirteen-layers": {"num_encoder_layers": 13, "num_decoder_layers": 12, "norm_first": True, **_HOLES},
}
_HIDDEN: Table = {"one-hidden-unit": {"dim_feedforward": 1}, "narrow-hidden": {"dim_feedforward": 9}}


def cases() -> Iterator[Case]:
    tables = {"attention.heads": _HEADS, "attention.softmax": _LENGTHS, "stack.layers": _DEPTHS}
    for about, table in {**tables, "block.feed-forward": _HIDDEN}.items():
        for name, options in table.items():
            yield make_case(f"sizes/{name}", about=about, **options)
