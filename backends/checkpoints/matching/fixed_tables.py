"""Tensors that a model computes and does not learn, told by their values: a file does not mark its buffers."""

import numpy as np

from ....spec.dtypes import ROUNDOFF, Array, is_float


def table_kind(tensor: Array) -> str | None:
    table = tensor.squeeze()
    if table.ndim not in (1, 2) or min(table.shape) < 2 or table.dtype.kind == "c":
        return None
    if table.ndim == 1:
        if table[0] == 0 and np.array_equal(table, np.arange(len(table))):
            return "a count of positions"
        return "a table of frequencies" if is_float(table) and _is_geometric(table) else None
    if _is_triangular(table):
        return "a causal mask"
    return "a table of sines" if is_float(table) and (_is_sinusoidal(table) or _is_sinusoidal(table.T)) else None


def agree(one: Array, other: Array) -> bool:
    """Whether two tables are the same as far as both go."""
    one, other = one.squeeze(), other.squeeze()
    if one.ndim != other.ndim:
        return False
    common = tuple(slice(min(lengths)) for lengths in zip(one.shape, other.shape, strict=True))
    slack = _rounding(one) + _rounding(other) + 4 * ROUNDOFF["float32"] * len(one[common])
    return np.allclose(one[common].astype(np.float64), other[common].astype(np.float64), slack, slack)


def _rounding(table: Array) -> float:
    """A table is mostly computed in float32, even if it is stored wider."""
    return max(ROUNDOFF.get(table.dtype.name, 0.0), ROUNDOFF["float32"])


def _is_triangular(table: Array) -> bool:
    if len(table) != table.shape[1] or table[0, 1] == table[1, 0] or table[0, 0] not in (table[0, 1], table[1, 0]):
        return False
    expected = np.where(np.tri(len(table), k=-1, dtype=bool), table[1, 0], table[0, 1])
    np.fill_diagonal(expected, table[0, 0])
    return np.array_equal(table, expected)


def _is_geometric(table: Array) -> bool:
    if len(table) < 3 or table[0] != 1 or not 0 < table[1] < 1:
        return False
    values = table.astype(np.float64)
    return np.allclose(values[1:], values[:-1] * values[1], 32 * _rounding(table), 0)


def _is_sinusoidal(table: Array) -> bool:
    """Each column starts as a sine or a cosine does, and obeys x[p-1] + x[p+1] = c x[p], as only a wave does."""
    if len(table) < 4 or table[0, 0] not in (0, 1) or set(table[0].astype(np.float64).tolist()) != {0, 1}:
        return False
    x = table.astype(np.float64)
    middle, sums = x[1:-1], x[:-2] + x[2:]
    factor = (middle * sums).sum(0) / np.maximum(np.square(middle).sum(0), np.finfo(np.float64).tiny)
    # Four values are rounded, and so is each one's angle, which grows with the position. Twice that leaves room for
    # the error of the factor. One step of training moves a table's first rows by far more.
    slack = 8 * (_rounding(table) + ROUNDOFF["float32"] * np.arange(2, len(x))[:, None])
    return bool(np.abs(x).max() <= 1 and (np.abs(sums - factor * middle) <= slack).all())
