"""The formulas that have no weights: activations, positions and causal masks. Workers import this."""

import math
from collections.abc import Callable
from typing import Literal

import numpy as np

from .dtypes import Array

Alignment = Literal["top-left", "bottom-right"]
BLOCKING = -1e4  # People write "blocked" as -1e4, -1e9 or the lowest float, as well as -inf.


def relu(x: Array) -> Array:
    return np.maximum(x, 0)


def gelu(x: Array) -> Array:
    from scipy.special import ndtr  # Imported late: it is slow to load, and most models use ReLU.

    return x * ndtr(x)


def gelu_tanh(x: Array) -> Array:
    return 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)))


ACTIVATIONS: dict[str, Callable[[Array], Array]] = {"relu": relu, "gelu": gelu, "gelu_tanh": gelu_tanh}
# The ways to hand an activation to a constructor, and the activations that can be handed over in each.
ACTIVATION_FORMS = {"name": ("relu", "gelu"), "function": ("relu", "gelu"), "module": tuple(ACTIVATIONS)}


def positional_encoding(length: int, width: int) -> Array:
    """(length, width): sines in the even columns and cosines in the odd ones (Vaswani et al. 2017, section 3.5)."""
    columns = np.arange(width)
    angles = np.arange(length)[:, None] / 10000 ** (columns // 2 * 2 / width)
    return np.where(columns % 2 == 0, np.sin(angles), np.cos(angles))


def causal_mask(queries: int, keys: int, alignment: Alignment = "top-left") -> Array:
    """True at later keys. The first query stands at the first key, or with "bottom-right", the last at the last."""
    return ~np.tri(queries, keys, 0 if alignment == "top-left" else keys - queries, dtype=bool)


def blocks(mask: Array) -> Array:
    return mask if mask.dtype == bool else mask.astype(np.float64) <= BLOCKING


def acts_as_causal(mask: Array) -> bool:
    """Whether an attention mask blocks each query's later keys, and does nothing else."""
    if mask.ndim < 2:
        return False
    return bool(np.where(causal_mask(mask.shape[-2], mask.shape[-1]), blocks(mask), mask == 0).all())
