"""The formulas that have no weights: the activations and the positional encoding. Workers import this."""

import math
from collections.abc import Callable

import numpy as np

from .dtypes import Array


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
