"""What only the bare operator has: masks that broadcast, a causal flag, a scale and grouped heads."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from ....spec.dtypes import HALVES
from ..recipes import Recipe, once
from ..shared import Table, slug

_SQUARE = {"source": 6, "target": 6}
_CAUSAL = {"causal": "top-left", **_SQUARE}
_ALIGNMENTS = ("top-left", "bottom-right")

_BY_CLAUSE: dict[str, Table] = {
    "attention.softmax": {"unmasked": {}},
    "mask.attention": {"bool-mask": {"attn_mask": "holes"}, "float-mask": {"attn_mask": "bias-holes"}},
    "attention.no-visible-key": {
        "empty-row": {"attn_mask": "empty-row"},
        "empty-row-float": {"attn_mask": "empty-row:float"},
    },
    "sdpa.broadcast": {
        "mask-of-each-head-and-sample": {"attn_mask": "holes:NHLS"},
        "mask-of-each-head": {"attn_mask": "holes:HLS", "batch": 2},  # As many samples, so it could be read as theirs.
        "padding-as-mask": {"attn_mask": "right:N11S"},
        "mask-of-one-column": {"attn_mask": "bias:L1"},
    },
    "sdpa.causal": {
        "causal": _CAUSAL,
        "causal-large-scores": {**_CAUSAL, "scale": 200},
        **{f"causal-{corner}": {"causal": corner} for corner in _ALIGNMENTS},
    },
    "sdpa.causal-with-mask": {
        "causal-with-padding": {**_CAUSAL, "attn_mask": "right:N11S"},
        "causal-with-mask": {**_CAUSAL, "attn_mask": "bias"},
    },
    "sdpa.scale": {
        "scale": {"config": {"scale": 0.9}},
        "scale-of-0": {"config": {"scale": 0}},
        "causal-scale-of-0": {"config": {"scale": 0}, **_CAUSAL},
        "causal-negative-scale": {"config": {"scale": -0.7}, **_CAUSAL},
    },
    "sdpa.groups": {"grouped-heads": {"d_model": 24, "nhead": 6, "kv_heads": 2}},
}
_SHAPES = ("NHLS", "N1LS", "1HLS", "11LS", "HLS", "1LS", "NH1S", "N11S", "1H1S", "111S", "H1S", "1S", "S")
_LENGTHS = ((1, 1), (1, 9), (2, 9), (9, 1), (9, 4), (33, 70), (70, 33), (64, 64), (130, 130), (3, 600), (520, 520))
_GROUPS = ((2, 1), (4, 1), (4, 2), (4, 4), (6, 3), (8, 2), (9, 3), (16, 4))


def _case(name: str, about: str, **options: Any) -> Recipe:
    return once(f"sdpa/{name}", "sdpa", about=about, **options)


def default() -> Iterator[Recipe]:
    for about, table in _BY_CLAUSE.items():
        yield from (_case(name, about, **options) for name, options in table.items())
    for dtype in HALVES:
        yield _case(dtype, "precision.half", dtype=dtype, d_model=32, attn_mask="holes")
    yield _case("gradients", "training.gradients", check="gradients", attn_mask="holes", batch=2)


def further() -> Iterator[Recipe]:
    for shape, pattern in product(_SHAPES, ("holes", "bias-holes")):
        yield _case(slug("mask", pattern, shape), "sdpa.broadcast", attn_mask=f"{pattern}:{shape}")
    for corner, (queries, keys) in product(_ALIGNMENTS, _LENGTHS):
        sizes = {"target": queries, "source": keys, "batch": 1 if keys > 100 else 2}
        yield _case(f"causal-{corner}-{queries}-queries-{keys}-keys", "sdpa.causal", causal=corner, **sizes)
    for corner, mask in product(_ALIGNMENTS, ("bias", "right:float:N11S", "bias:NHLS")):
        yield _case(slug("causal", corner, "with", mask), "sdpa.causal-with-mask", causal=corner, attn_mask=mask)
    for scale, mask in product((1, -0.7, 0.001, 6), (None, "bias-holes", "holes")):
        name = slug(f"scale-of-{scale}".replace(".", "_"), mask)
        yield _case(name, "sdpa.scale", config={"scale": scale}, attn_mask=mask)
    for heads, shared in _GROUPS:
        grouped = {"d_model": 4 * heads, "nhead": heads, "kv_heads": shared}
        for name, style in {"": {}, "causal": _CAUSAL, "masked": {"attn_mask": "holes:NHLS"}}.items():
            yield _case(slug(f"{heads}-heads-on-{shared}", name), "sdpa.groups", **grouped, **style)
    for vdim, (name, style) in product((2, 30), {"": {}, "causal": _CAUSAL}.items()):
        yield _case(slug(f"value-width-{vdim}", name), "attention.widths", vdim=vdim, **style)
    everything = {"nhead": 4, "kv_heads": 2, "config": {"scale": 0.9}, **_CAUSAL}
    yield _case("gradients-of-groups", "training.gradients", check="gradients", **everything)
    yield _case("dropout", "training.dropout", check="dropout", dropout=0.25, batch=256, source=3, target=4)
    for dtype in HALVES:
        yield _case(f"{dtype}-empty-row", "precision.half", dtype=dtype, d_model=32, attn_mask="empty-row")
    yield _case("mask-form", "property.mask-form", check="mask_form", attn_mask="holes:N1LS")
