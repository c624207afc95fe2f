"""Embeddings, positions and a generator around the Transformer, and greedy decoding."""

from collections.abc import Iterator

from ..recipes import Recipe, once
from ..shared import DEEP, LAYOUTS, USUAL

_PADDED = {"src_key_padding_mask": "right", "memory_key_padding_mask": "right"}


def default() -> Iterator[Recipe]:
    for layout, options in LAYOUTS.items():
        options = {"vocab_size": 23, **options}
        yield once(f"translation/logits-{layout}", "translation", about="translation.logits", **options, **USUAL)
        yield once(f"translation/greedy-{layout}", "translation", check="greedy", **options, **_PADDED)
    deep = {"norm_first": True, "activation": "gelu", "target": 8, **DEEP, **_PADDED}
    yield once("translation/greedy-deep", "translation", check="greedy", **deep)
