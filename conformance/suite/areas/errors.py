"""Every constructor, shape and dtype rule, on every component. Each case gets its valid twin when it runs."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from ....spec.components import COMPONENTS, ComponentName, Site
from ...cases.array_specs import Drawn, Given
from ...cases.builder import BATCH, MODEL, SOURCE, TARGET
from ..recipes import Recipe, once
from ..shared import PARTS, Table

_WIDTH, _HEADS = MODEL["d_model"], MODEL["nhead"]

_ANY: Table = {
    "heads-do-not-divide": {"nhead": 5},
    "zero-heads": {"nhead": 0},
    "negative-heads": {"nhead": -2},
    "zero-width": {"d_model": 0},
    "negative-dropout": {"dropout": -0.1},
    "dropout-above-1": {"dropout": 1.5},
}
_LAYERS: Table = {
    "unknown-activation": {"activation": "swish"},
    "negative-hidden-width": {"dim_feedforward": -4},
    "zero-hidden-width": {"dim_feedforward": 0},
    "negative-eps": {"layer_norm_eps": -1e-5},
}


def _length(name: str) -> int:
    return TARGET if name in ("tgt", "query") else SOURCE


def _constructor(component: ComponentName) -> Table:
    zero = {f"zero-{side}-layers": {f"num_{side}_layers": 0} for side in COMPONENTS[component].stacks}
    return _ANY | _LAYERS | zero if COMPONENTS[component].sides else _ANY


def _sequences(component: ComponentName) -> Iterator[tuple[str, dict[str, Any]]]:
    names = list(COMPONENTS[component].sequences)

    def shaped(name: str, batch: tuple[int, ...] = (BATCH,), width: int = _WIDTH, **more: Any) -> Drawn:
        return Drawn(shape=(*batch, _length(name), width), **more)

    yield "rank-4", {name: shaped(name, (2, BATCH)) for name in names}
    yield "rank-1", dict.fromkeys(names, Drawn(shape=(_WIDTH,)))
    for name in names:
        yield f"{name}-features", {name: shaped(name, width=_WIDTH - 2)}
        yield f"{name}-one-feature", {name: shaped(name, width=1)}  # Would broadcast.
        yield f"{name}-float64", {name: shaped(name, dtype="float64")}
        if len(names) > 1:
            yield f"{name}-batch", {name: shaped(name, (BATCH + 1,))}
            yield f"{name}-batch-of-1", {name: shaped(name, (1,))}  # Would broadcast.
            yield f"{name}-unbatched", {name: shaped(name, ())}
    yield f"{names[0]}-int32", {names[0]: shaped(names[0], dtype="int32")}
    if len(names) > 1:
        wider = Drawn(shape=(_length(names[-1]), 2 * BATCH, _WIDTH))  # Its size divides, so a reshape may succeed.
        yield "double-batch-sequence-first", {names[-1]: wider, "batch_first": False}
    if "value" in names:
        yield "value-length", {"value": Drawn(shape=(BATCH, SOURCE - 1, _WIDTH))}


def _masks(site: Site) -> Iterator[tuple[str, dict[str, Any]]]:
    queries, keys = _length(site.queries), _length(site.keys)
    wrong = {
        site.mask: {
            "too-wide": (queries, keys + 1),
            "one-row": (1, keys),  # This and the next four would broadcast.
            "one-column": (queries, 1),
            "1d": (keys,),
            "3d-of-1": (1, queries, keys),
            "4d": (BATCH, _HEADS, queries, keys),
            "3d-per-sample": (BATCH, queries, keys),
            "3d-heads-last": (queries, keys, BATCH * _HEADS),  # The right number of elements.
        },
        site.padding: {"transposed": (keys, BATCH), "one-sample": (1, keys), "one-key": (BATCH, 1), "1d": (keys,)},
    }
    for (name, shapes), right in zip(wrong.items(), ((queries, keys), (BATCH, keys)), strict=True):
        for label, shape in shapes.items():
            yield f"{name}-{label}", {name: Given(data=np.zeros(shape, bool))}
        for dtype in ("int64", "uint8"):
            yield f"{name}-{dtype}", {name: Given(data=np.zeros(right), dtype=dtype)}
    transposed = Given(data=np.zeros((keys, BATCH), bool))
    yield f"{site.padding}-transposed-beside-mask", {site.padding: transposed, site.mask: "none"}


def _options() -> Iterator[tuple[ComponentName, str, dict[str, Any]]]:
    yield "attention", "key-not-of-kdim", {"kdim": 5, "key": Drawn(shape=(BATCH, SOURCE, _WIDTH))}
    yield "attention", "hint-without-mask", {"is_causal": True, "need_weights": False}
    yield "sdpa", "value-length", {"value": Drawn(shape=(BATCH, SOURCE + 1, _WIDTH))}  # A shorter one may be overrun.
    yield "sdpa", "groups-do-not-divide", {"nhead": 3, "kv_heads": 2}
    yield "sdpa", "mask-of-each-sample", {"attn_mask": Given(data=np.zeros((BATCH, TARGET, SOURCE), bool))}


def _further_options() -> Iterator[tuple[ComponentName, str, dict[str, Any]]]:
    yield "attention", "value-not-of-vdim", {"vdim": 5, "value": Drawn(shape=(BATCH, SOURCE, _WIDTH))}
    for name, (label, size) in product(("kdim", "vdim"), (("negative", -4), ("zero", 0))):
        yield "attention", f"{label}-{name}", {name: size}
    too_wide = Given(data=np.zeros((TARGET, SOURCE + 1), bool))
    yield "attention", "hinted-mask-too-wide", {"is_causal": True, "need_weights": False, "attn_mask": too_wide}
    for component in (component for component in COMPONENTS.values() if component.sides):
        for site in (site for site in component.sites if site.hint):
            yield component.name, f"{site.hint}-without-mask", {site.hint: True}
    yield "sdpa", "key-features", {"key": Drawn(shape=(BATCH, SOURCE, _WIDTH - 2))}
    yield "sdpa", "key-float64", {"key": Drawn(shape=(BATCH, SOURCE, _WIDTH), dtype="float64")}
    shapes = {
        "too-wide": (TARGET, SOURCE + 1),
        "transposed": (SOURCE, TARGET),
        "flat": (BATCH * _HEADS, TARGET, SOURCE),
    }
    for name, shape in shapes.items():
        yield "sdpa", f"mask-{name}", {"attn_mask": Given(data=np.zeros(shape, bool))}
    for dtype in ("int64", "uint8"):
        yield "sdpa", f"mask-{dtype}", {"attn_mask": Given(data=np.zeros((TARGET, SOURCE)), dtype=dtype)}


def default() -> Iterator[Recipe]:
    for component in ("transformer", *PARTS):
        masks = (row for site in COMPONENTS[component].sites for row in _masks(site))
        for name, options in (*_constructor(component).items(), *_sequences(component), *masks):
            yield once(f"errors/{component}-{name}", component, **options)
    yield from (once(f"errors/{component}-{name}", component, **options) for component, name, options in _options())


def further() -> Iterator[Recipe]:
    for component, name, options in _further_options():
        yield once(f"errors/{component}-{name}", component, **options)
    tokens = {"src-batch": {"src": Drawn(shape=(BATCH + 1, SOURCE))}, "tgt-unbatched": {"tgt": Drawn(shape=(TARGET,))}}
    masks = (row for site in COMPONENTS["translation"].sites for row in _masks(site))
    for name, options in (*_constructor("translation").items(), *tokens.items(), *masks):
        yield once(f"errors/translation-{name}", "translation", **options)
