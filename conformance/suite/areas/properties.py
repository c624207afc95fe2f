"""Pairs of calls that must agree."""

from collections.abc import Iterator

from ..recipes import Recipe, everywhere, once
from ..shared import DEEP, USUAL, Table, every_mask

_HOLES = every_mask("transformer")
_HIDDEN = {"src_key_padding_mask": "left", "memory_key_padding_mask": "left", "tgt_key_padding_mask": "holes"}
_CHECKS: Table = {
    "causality": {"tgt_mask": "causal"},
    "padding": _HIDDEN,
    "batch": USUAL,
    "layout": _HOLES,
    "mask_form": _HOLES,
    "repeat": every_mask("transformer", "holes:float", "right:float"),
}
_MODELS: Table = {"shallow": {}, "deep-pre-norm": {"norm_first": True, "batch_first": False, **DEEP}}
_ON_ENCODER: Table = {"causality": {"src_mask": "causal:float"}, "padding": {"src_key_padding_mask": "right"}}


def default() -> Iterator[Recipe]:
    for check, masks in _CHECKS.items():
        for name, model in _MODELS.items():
            yield everywhere(f"properties/{check}-{name}", check=check, **masks, **model)
    for check, masks in _ON_ENCODER.items():
        yield once(f"properties/{check}-encoder", "encoder", check=check, num_encoder_layers=2, **masks)
    floats = every_mask("transformer", "holes:float:3d", "holes:float")
    for name, model in _MODELS.items():
        yield everywhere(f"properties/inputs-unchanged-{name}", about="property.inputs-unchanged", **floats, **model)


def further() -> Iterator[Recipe]:
    """A module that keeps a cache, or a mask that it has built, is usually a causal one."""
    for check in ("repeat", "batch"):
        yield everywhere(f"properties/{check}-causal", check=check, tgt_mask="causal")
        yield everywhere(f"properties/{check}-unmasked", check=check)
    yield everywhere("properties/causality-long", check="causality", target=140, batch=1, tgt_mask="causal")
