"""The sinusoidal positional encoding of "Attention Is All You Need", section 3.5."""

import numpy as np

from .dtypes import Array


def positional_encoding(length: int, width: int) -> Array:
    """(length, width): sines in the even columns and cosines in the odd ones."""
    columns = np.arange(width)
    angles = np.arange(length)[:, None] / 10000 ** (columns // 2 * 2 / width)
    return np.where(columns % 2 == 0, np.sin(angles), np.cos(angles))
