"""Small pictures of masks and errors, for the results file."""

import numpy as np

from ...spec.dtypes import Array
from ..oracle.regions import blocks

CELLS = 32  # Along each side; a larger array is pooled.
NOT_FINITE = 9


def _pooled(grid: Array) -> Array:
    for axis, size in enumerate(grid.shape):
        grid = np.maximum.reduceat(grid, np.arange(0, size, -(-size // CELLS)), axis=axis)
    return grid


def error_map(ratio: Array) -> list[list[int]]:
    """0 within the budget, k up to 10^k times it."""
    decades = np.ceil(np.log10(np.clip(ratio, 1, 10.0 ** (NOT_FINITE - 1))))
    return _pooled(np.where(np.isfinite(ratio), decades, NOT_FINITE).astype(int)).tolist()


def mask_map(mask: Array) -> list[str]:
    """Of a 3-D mask, the first head of the first sample."""
    grid = np.atleast_2d(mask[(0,) * (mask.ndim - 2)]) if mask.size else np.zeros((1, 1))
    values = grid.astype(np.float64)
    kinds = np.select([blocks(grid), values < 0, values > 0], [3, 2, 1], 0)
    return ["".join(".+-#"[kind] for kind in row) for row in _pooled(kinds)]
