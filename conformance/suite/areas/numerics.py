"""Inputs and weights that are tiny, large or offset, where a nearly right formula shows."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from ...cases.array_specs import Given
from ...cases.builder import BATCH, MODEL, SOURCE, TARGET
from ...cases.drawing import standard, stream
from ..recipes import Recipe, everywhere, once
from ..shared import DEEP, ORDERS, SELF, USUAL, Table, every_mask

_FAINT = {"bias": 0.002, "gain": 0.003}  # Keeps every norm's input near eps, not only the first one's.

_PROBES: Table = {
    "tiny-inputs": {"scale": 0.01, "weights": {"bias": 0.005}, "about": "norm.eps"},
    "tiny-throughout": {"scale": 0.003, "weights": _FAINT, **DEEP, "about": "norm.eps"},
    "tiny-eps": {"scale": 1e-5, "weights": {"bias": 1e-5, "gain": 1e-5}, "layer_norm_eps": 1e-12, "about": "norm.eps"},
    "small-eps": {"scale": 0.001, "weights": _FAINT, "layer_norm_eps": 1e-6, "about": "norm.eps"},
    "large-eps": {"layer_norm_eps": 0.1, **DEEP, "about": "norm.eps"},
    "zero-eps": {"scale": 0.003, "weights": _FAINT, "layer_norm_eps": 0.0, "about": "norm.eps"},
    "gains-of-both-signs": {"weights": {"gain": 0.5, "spread": 3}, "about": "norm.formula"},
    "large-gains": {"weights": {"gain": 8, "scale": 0.15}, "about": "norm.formula"},
    "large-biases": {"weights": {"bias": 12, "scale": 0.3}, "about": "block.feed-forward"},
    "large-biases-gelu": {"weights": {"bias": 12, "scale": 0.3}, "activation": "gelu", "about": "activation.gelu"},
    "no-biases": {"weights": {"bias": 0}, "about": "attention.projection"},
    "strong-gelu": {"weights": {"scale": 2}, "activation": "gelu", "about": "activation.gelu"},
    "faint-gelu": {"scale": 0.003, "weights": _FAINT, "activation": "gelu", "about": "activation.gelu"},
    "sharp-attention": {"scale": 8, "weights": {"scale": 1.5}, **USUAL, "about": "attention.softmax"},
    "sharp-attention-throughout": {"weights": {"scale": 5}, "about": "attention.softmax"},
    "large-inputs": {"scale": 200, **every_mask("transformer"), "about": "attention.softmax"},
    "beyond-float16": {"scale": 1e5, "about": "precision.float32"},
    "offset-inputs": {"offset": 30, "weights": {"scale": 0.1}, "about": "precision.float32"},
    "far-offset-inputs": {"offset": 1000, "weights": {"scale": 0.002}, "about": "precision.float32"},
    "no-dropout": {"dropout": 0.0, "about": "training.eval"},
    "strong-dropout": {"dropout": 0.5, "about": "training.eval"},
}
# The scores grow with the square of the inputs, so these pass the clamps at 20 to 100, and exp's overflow, in turn.
_SWEPT_SCALES = (1e-4, 0.01, 0.1, 2, 3, 4, 6, 12, 20, 50)
# Exact zeros and ones, as in a fresh, pruned or gated model. Code that skips work on seeing them must still be right.
_EXACT: Table = {
    "half-pruned": {"weights": {"zeros": 0.5}},
    "mostly-pruned": {"weights": {"zeros": 0.85}, **USUAL},
    "zeros-and-ones": {"weights": {"zeros": 0.3, "ones": 0.1, "scale": 0.5}},
    "as-initialised": {"weights": {"bias": 0, "spread": 0}, "about": "norm.formula"},
    "gains-of-1": {"weights": {"spread": 0}, "about": "norm.formula"},
    "some-gains-of-0": {"weights": {"zeros": 0.25, "spread": 0}, "about": "norm.formula"},
    "first-gain-of-0": {"weights": {"zeroed": ("norm1.weight",)}, "about": "norm.formula"},
    "zero-in-projection": {"weights": {"zeroed": ("in_proj_weight",)}, "about": "attention.projection"},
    "zero-in-bias": {"weights": {"zeroed": ("in_proj_bias",)}, "about": "attention.projection"},
    "zero-out-projection": {"weights": {"zeroed": ("out_proj.weight",)}, "about": "attention.projection"},
    "zero-linear2": {"weights": {"zeroed": ("linear2.weight",)}, "about": "block.feed-forward"},
    "zero-linear1": {"weights": {"zeroed": ("linear1.weight", "linear1.bias")}, "about": "block.feed-forward"},
}
_ON_ATTENTION: Table = {
    "large-biases": {"weights": {"bias": 12, "scale": 0.3}},
    "faint-weights": {"weights": {"bias": 0.002, "scale": 0.002}},
    "tiny-inputs": {"scale": 1e-5, "weights": {"bias": 1e-5}},
    "large-values": {"scale": 3000, "weights": {"scale": 3e-4, "bias": 0}},
    "negative-offset": {"offset": -5, "weights": {"scale": 0.4}},
}


def _special_rows(length: int) -> Given:
    """One position is all zero, one is constant, and two are the same."""
    rows = np.round(standard(stream(0, "special rows"), (BATCH, length, MODEL["d_model"])), 3)
    rows[:, 1], rows[1:, 2], rows[:, 4] = 0, 0.5, rows[:, 3]
    return Given(data=rows)


def default() -> Iterator[Recipe]:
    for (name, options), order in product(_PROBES.items(), ORDERS):
        yield everywhere(f"numerics/{name}-{order}", **options, **ORDERS[order])
    for order, options in ORDERS.items():
        special = {"src": _special_rows(SOURCE), "tgt": _special_rows(TARGET)}
        yield everywhere(f"numerics/special-rows-{order}", **special, **options)
    yield everywhere("numerics/target-equals-source", src=_special_rows(TARGET), tgt=_special_rows(TARGET))
    yield everywhere("numerics/nan-before-activation", check="nan", about="activation.nan")
    yield once("numerics/zeros-and-ones-in-one-layer", "encoder_layer", **_EXACT["zeros-and-ones"])


def further() -> Iterator[Recipe]:
    for (name, options), order in product(_EXACT.items(), ORDERS):
        yield everywhere(f"numerics/{name}-{order}", **options, **ORDERS[order])
    for (name, options), (label, mask) in product(_ON_ATTENTION.items(), (("", None), ("-causal", "causal"))):
        yield once(f"numerics/attention-{name}{label}", "attention", attn_mask=mask, **options, **SELF)
    for scale, length in product(_SWEPT_SCALES, (6, 40)):
        swept = {"scale": scale, "target": length, "need_weights": length < 10, "about": "attention.softmax", **SELF}
        yield once(f"numerics/attention-sweep-scale-{scale:g}-length-{length}".replace(".", "_"), "attention", **swept)
    yield everywhere("numerics/strong-dropout-causal", dropout=0.5, tgt_mask="causal", about="training.eval")
