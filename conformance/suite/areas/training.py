"""Gradients, and dropout in training mode."""

from collections.abc import Iterator

from ....spec.components import COMPONENTS
from ..recipes import Recipe, everywhere, once
from ..shared import LAYOUTS, PARTS, USUAL, Table, every_mask

_SMALL = {"batch": 2, "source": 4, "target": 3}
_GRADIENTS: Table = {
    "usual-masks": USUAL,
    "pre-norm-gelu": {"norm_first": True, "activation": "gelu", "batch_first": False, "tgt_mask": "bias-holes:3d"},
    "unbatched-large-eps": {"batch": None, "layer_norm_eps": 0.1},
}
_MANY_DRAWS = {"batch": 256, "source": 3, "target": 4, "check": "dropout"}


def default() -> Iterator[Recipe]:
    for name, options in _GRADIENTS.items():
        yield everywhere(f"training/gradients-{name}", check="gradients", **(_SMALL | options))
    for part in PARTS:
        deep = {"num_encoder_layers": 2, "final_norm": True} if COMPONENTS[part].stacks == ("encoder",) else {}
        yield once(f"training/gradients-{part}", part, check="gradients", **_SMALL, **every_mask(part), **deep)
    for layout in ("batch-first", "sequence-first"):
        single = {"batch": 1, "target": 1, "about": "training.single-position", **LAYOUTS[layout]}
        yield once(f"training/gradients-single-position-{layout}", "attention", check="gradients", **single)
    yield once(
        "training/gradients-single-key", "decoder_layer", check="gradients", about="training.single-key", source=1
    )
    yield once("training/dropout-default", about="training.dropout config.defaults", **_MANY_DRAWS)
    yield everywhere("training/dropout-pre-norm", dropout=0.3, norm_first=True, batch_first=False, **_MANY_DRAWS)
    for part in PARTS:
        yield once(f"training/dropout-{part}", part, dropout=0.25, **_MANY_DRAWS)
    yield once("training/dropout-of-1-in-eval", dropout=1.0, about="training.drop-all")


def further() -> Iterator[Recipe]:
    for name, masks in (("unmasked", {}), ("causal", {"tgt_mask": "causal"})):
        yield everywhere(f"training/gradients-{name}", check="gradients", **_SMALL, **masks)
    yield once("training/dropout-translation", "translation", dropout=0.25, **_MANY_DRAWS)
    yield everywhere("training/dropout-causal", dropout=0.25, tgt_mask="causal", **_MANY_DRAWS)
    single = {"batch": 1, "source": 1, "target": 1, "about": "training.single-position training.single-key"}
    yield everywhere("training/gradients-one-of-everything", check="gradients", **single)
