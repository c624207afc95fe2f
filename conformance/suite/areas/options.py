"""Models without biases, attention's own widths and extra keys, and the is_causal hints."""

from collections.abc import Iterator
from itertools import product

from ....spec.components import COMPONENTS
from ..recipes import Recipe, everywhere, once
from ..shared import DEEP, LAYOUTS, ORDERS, SELF, USUAL, Table, every_mask, slug

_OF_ATTENTION: Table = {
    "no-bias": {"bias": False, "about": "config.no-bias"},
    "widths": {"kdim": 5, "vdim": 9, "about": "attention.widths"},
    "bias-kv": {"add_bias_kv": True, "about": "attention.bias-kv"},
    "zero-key": {"add_zero_attn": True, "about": "attention.zero-key"},
}
_MORE_OF_ATTENTION: Table = {
    "key-width": {"kdim": 20, "about": "attention.widths"},
    "value-width": {"vdim": 4, "about": "attention.widths"},
    "equal-widths": {"kdim": 8, "vdim": 8, "about": "attention.widths"},
    "one-memory": {"kdim": 8, "vdim": 8, "value": None, "about": "attention.widths"},
    "widths-of-d_model": {"kdim": 12, "vdim": 12, "about": "attention.widths"},
    "widths-without-bias": {"kdim": 5, "vdim": 9, "bias": False, "about": "attention.widths config.no-bias"},
    "self-bias-kv": {"add_bias_kv": True, **SELF, "about": "attention.bias-kv"},
    "self-zero-key": {"add_zero_attn": True, **SELF, "about": "attention.zero-key"},
    "both-extra-keys": {"add_bias_kv": True, "add_zero_attn": True, "about": "attention.bias-kv attention.zero-key"},
}
_CALLS: Table = {
    "plain": {},
    "no-weights": {"need_weights": False},
    "sequence-first-padded": {"key_padding_mask": "right", **LAYOUTS["sequence-first"]},
    "unbatched-per-head": {"attn_mask": "holes:3d", "average_attn_weights": False, **LAYOUTS["unbatched"]},
    "causal": {"attn_mask": "causal", "need_weights": False},
    "float-masks": {**every_mask("attention", "bias-holes:3d", "bias"), "need_weights": False},
    "gradients": {"check": "gradients", "batch": 2},
}
_TRUE_HINT = {"attn_mask": "causal", "is_causal": True, "need_weights": False, "about": "hint.causal"}


def default() -> Iterator[Recipe]:
    for name, options in _OF_ATTENTION.items():
        yield once(f"options/attention-{name}", "attention", **options, **every_mask("attention"))
    yield once("options/no-bias", bias=False, about="config.no-bias", **USUAL)
    yield once("options/no-attention-bias", "decoder_layer", attention_bias=False, about="config.no-attention-bias")
    yield once("options/attention-hint", "attention", **_TRUE_HINT, **SELF)
    yield once("options/attention-hint-with-bias-kv", "attention", add_bias_kv=True, **_TRUE_HINT, **SELF)
    false = _TRUE_HINT | {"attn_mask": "holes", "about": "hint.false"}
    yield once("options/attention-false-hint", "attention", **false, **SELF)
    yield once("options/target-hint", tgt_is_causal=True, about="hint.causal", **USUAL)


def further() -> Iterator[Recipe]:
    for (name, options), (call, style) in product((_OF_ATTENTION | _MORE_OF_ATTENTION).items(), _CALLS.items()):
        yield once(f"options/attention-{name}-{call}", "attention", **options, **style)
    for name in ("bias-kv", "zero-key"):  # The extra key is all that such a query sees.
        yield once(f"options/attention-{name}-empty-row", "attention", attn_mask="empty-row", **_OF_ATTENTION[name])
    for (order, options), masks in product(ORDERS.items(), ("", "masked")):
        unbiased = {"bias": False, "activation": "gelu", **options, **DEEP, **(USUAL if masks else {})}
        yield everywhere(f"options/{slug('without-biases', order, masks)}", about="config.no-bias", **unbiased)
    yield everywhere(
        "options/without-attention-biases", attention_bias=False, about="config.no-attention-bias", **USUAL
    )
    yield from _hints()


def _hints() -> Iterator[Recipe]:
    for component in COMPONENTS.values():
        itself = {} if component.sides else {"need_weights": False}
        for site in (site for site in component.sites if site.hint):
            square = {"source": 6, "target": 6}
            calls: Table = {
                "bool": {site.mask: "causal", **square},
                "float-sequence-first": {site.mask: "causal:float", "batch_first": False, **square},
                "padded": {site.mask: "causal", site.padding: "inner", **square},
                "false": {site.mask: "holes", "about": "hint.false", **square},
            }
            if site.queries != site.keys:
                calls["unequal-lengths"] = {site.mask: "causal"}
            if not component.sides:
                calls["with-weights"] = calls["bool"] | {"need_weights": True}
            for name, options in calls.items():
                hinted = {site.hint: True, "about": "hint.causal", **itself, **options}
                yield once(f"options/{slug(component.name, site.hint, name)}", component.name, **hinted)
