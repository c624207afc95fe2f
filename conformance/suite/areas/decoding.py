"""Embeddings, positions and a generator around the Transformer, and decoding, greedy or in steps."""

from collections.abc import Iterator
from itertools import product

from ....spec.components import COMPONENTS, ComponentName
from ..recipes import Recipe, once
from ..shared import DEEP, LAYOUTS, SELF, USUAL, Table, slug

_PADDED = {"src_key_padding_mask": "right", "memory_key_padding_mask": "right"}
_CHUNKS = {"tokens": (1,), "prompt-then-tokens": (3, 1), "pairs": (2,), "uneven-chunks": (1, 4, 2), "at-once": (9,)}


def _steps(name: str, component: ComponentName, chunks: tuple[int, ...], length: int = 7, **options: object) -> Recipe:
    definition = COMPONENTS[component]
    own = {f"num_{side}_layers": 2 for side in definition.stacks} if definition.sides else SELF
    lengths = {"target": length, "source": 5 if len(definition.sites) > 1 else length}
    options = {"check": "step", "chunks": chunks, definition.causal_site.mask: "causal", **own, **lengths, **options}
    return once(f"cache/{component}-{name}", component, **options)


def default() -> Iterator[Recipe]:
    for layout, options in LAYOUTS.items():
        options = {"vocab_size": 23, **options}
        yield once(f"translation/logits-{layout}", "translation", about="translation.logits", **options, **USUAL)
        yield once(f"translation/greedy-{layout}", "translation", check="greedy", **options, **_PADDED)
    deep = {"norm_first": True, "activation": "gelu", "target": 8, **DEEP, **_PADDED}
    yield once("translation/greedy-deep", "translation", check="greedy", **deep)
    for component, name in product(("attention", "decoder"), ("tokens", "uneven-chunks")):
        yield _steps(name, component, _CHUNKS[name])


def further() -> Iterator[Recipe]:
    sharp = {"weights": {"scale": 14}, "source": 5, "target": 4, "batch": 2, **USUAL}
    yield once("translation/sharp-attention", "translation", about="mask.bool", **sharp)
    yield once("translation/large-vocabulary", "translation", about="translation.logits", vocab_size=700, batch=1)
    for component in (component for component in COMPONENTS.values() if component.decodes):
        padding = component.causal_site.padding
        styles: Table = {
            "one-sample": {"batch": 1},
            "sequence-first": {"batch_first": False, **({"norm_first": True} if component.sides else {})},
            "padded": {padding: "inner"},
            "left-padded": {padding: "left"},
        }
        for site in component.sites[1:]:
            styles["masked-memory"] = {site.mask: "holes", site.padding: "right"}
        for (name, chunks), (style, options) in product(_CHUNKS.items(), styles.items()):
            yield _steps(slug(name, style), component.name, chunks, **options)
        yield _steps("40-tokens", component.name, (1,), 40, batch=1)
        yield _steps("long-prompt", component.name, (130, 5, 1), 140, batch=1)
