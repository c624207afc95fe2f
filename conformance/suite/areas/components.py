"""Stacks, layers and attention on their own; custom stacks; and each form of activation."""

from collections.abc import Iterator
from itertools import product

from ....spec.components import COMPONENTS, SIDES, ComponentName
from ..recipes import Recipe, once
from ..shared import LAYOUTS, PARTS, SELF, Table, every_mask, slug

_MASKS = {
    "bool": ("mask.bool", "holes", "holes"),
    "float-3d": ("mask.float", "bias-holes:3d", "bias"),
    "padded": ("mask.padding", None, "right"),
}
_ATTENTION: Table = {
    "self": SELF,
    "self-masked": {**SELF, **every_mask("attention")},
    "key-is-value": {"value": None, "key_padding_mask": "right"},
    "weights-per-head": {"average_attn_weights": False, "attn_mask": "holes:3d", "about": "attention.weights"},
    "weights-per-head-unbatched": {"average_attn_weights": False, **LAYOUTS["unbatched"], "about": "attention.weights"},
    "no-weights": {"need_weights": False, "attn_mask": "bias"},
    "sharp": {"scale": 3, "attn_mask": "holes"},
    "mixed-masks": {**every_mask("attention", "bias", "right"), "about": "mask.combined"},
    "empty-row": {"attn_mask": "empty-row", "about": "padding.empty-rows"},
    "empty-row-no-weights": {"attn_mask": "empty-row", "about": "padding.empty-rows", "need_weights": False},
    "keywords": {"keyword_call": True, "about": "attention.keywords"},
}
_LAYER_OF: dict[ComponentName, ComponentName] = {"encoder": "encoder_layer", "decoder": "decoder_layer"}
_CUSTOM = {"num_layers": 2, "nhead": 3, "dim_feedforward": 9, "activation": "gelu", "norm_first": True}
_EXACT = [("relu", "function"), ("gelu", "function"), ("relu", "module"), ("gelu", "module")]
_ALL = [*_EXACT, ("gelu_tanh", "module")]
_FORMS: dict[ComponentName, list] = {"transformer": _EXACT, "encoder": _ALL, "decoder": _EXACT, "decoder_layer": _ALL}


def default() -> Iterator[Recipe]:
    for part in PARTS:
        deep = {f"num_{side}_layers": 2 for side in COMPONENTS[part].stacks}
        for layout, options in LAYOUTS.items():
            yield once(f"components/{part}-{layout}", part, about=f"layout.{layout}", **options, **deep)
        for name, (about, *patterns) in _MASKS.items():
            yield once(f"components/{part}-{name}-masks", part, about=about, **every_mask(part, *patterns), **deep)
        if COMPONENTS[part].sides:
            other = {"norm_first": True, "activation": "gelu", "layer_norm_eps": 0.05, **deep}
            yield once(f"components/{part}-pre-norm-gelu", part, about="block.pre-norm", **other)
    for name, options in _ATTENTION.items():
        yield once(f"components/attention-{name}", "attention", **options)
    for side, layer in _LAYER_OF.items():
        normed = {"final_norm": True, "layer_norm_eps": 0.05, **every_mask(side, None, "right")}
        yield once(f"components/{side}-final-norm", side, about="stack.final-norm", **normed)
        yield once(f"components/{side}-from-layer", layer, about="stack.copies", copies=2)
        custom = {f"custom_{side}": _CUSTOM, **every_mask("transformer", "holes:3d")}
        yield once(f"components/custom-{side}", about="stack.custom", **custom)
    both = {f"custom_{side}": {**_CUSTOM, "final_norm": True, "layer_norm_eps": 0.05} for side in SIDES}
    yield once("components/custom-both", about="stack.custom", batch_first=False, **both)
    for part, forms in _FORMS.items():
        for activation, form in forms:
            options = {"activation": activation, "activation_form": form}
            yield once(f"components/{slug(part, activation, form)}", part, about="activation.form", **options)


def further() -> Iterator[Recipe]:
    for part, (activation, form) in product(COMPONENTS.values(), _ALL):
        if part.sides and (activation, form) not in _FORMS.get(part.name, ()):
            options = {"activation": activation, "activation_form": form, "about": "activation.form"}
            yield once(f"components/{slug(part.name, activation, form)}", part.name, **options)
