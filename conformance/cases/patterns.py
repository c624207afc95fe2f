"""Masks by name, such as "causal", "left:float" or "holes:3d". The suite, the fuzzer and `check` share them."""

import math
import re
from collections.abc import Callable

import numpy as np

from ...spec.dtypes import Array

# Each gives a bool mask (True blocks) or a float bias for a (..., rows, keys) shape. A padding mask's rows are samples.
Pattern = Callable[[np.random.Generator, tuple[int, ...]], Array]


def _by_index(rule: Callable[[Array, Array, int], Array]) -> Pattern:
    return lambda _, shape: np.broadcast_to(rule(np.arange(shape[-2])[:, None], np.arange(shape[-1]), shape[-1]), shape)


def _holes(rng: np.random.Generator, shape: tuple[int, ...]) -> Array:
    """Key 1 stays visible, in every pattern with holes, so that two of them never block a whole row."""
    keys = np.arange(shape[-1])
    forced = (keys == (2 * np.arange(shape[-2])[:, None]) % max(shape[-1], 1)) & (shape[-2] <= 16)
    return ((rng.random(shape) < 0.3) | forced) & (keys != min(1, shape[-1] - 1))


def _bias(low: float, high: float) -> Pattern:
    """Column 1 is zero, so that a target which reads the bias as bool still gives numbers."""
    return lambda rng, shape: np.round(low + (high - low) * rng.random(shape), 2) * (np.arange(shape[-1]) != 1)


def _padded_count(sample: Array, keys: int) -> Array:
    """None in sample 0, then a third, two thirds and half of the keys, in turn."""
    return np.minimum(np.array([0, 2, 4, 3])[sample % 4] * keys // 6 + (sample > 3), max(keys - 2, 1) * (keys > 1))


def _document(position: Array, length: int) -> Array:
    """Four documents of unequal lengths in one sequence. The third has one position, so no tile lines up with all."""
    return np.digitize(position, [length // 7, length * 4 // 7, length * 4 // 7 + 1])


PATTERNS: dict[str, Pattern] = {
    "none": _by_index(lambda row, key, _: key < 0),
    "every": _by_index(lambda row, key, _: key >= 0),
    "causal": _by_index(lambda row, key, _: key > row),
    "anticausal": _by_index(lambda row, key, _: key < row),
    "strict": _by_index(lambda row, key, _: key >= row),
    "prefix": _by_index(lambda row, key, _: (key > row) & (key > 2)),
    "window": _by_index(lambda row, key, _: (key > row) | (key < row - 2)),
    "causal-hole": _by_index(lambda row, key, keys: (key > row) | ((row == keys - 1) & (key == keys - 3))),
    "causal-leak": _by_index(lambda row, key, keys: (key > row) & (row != keys - 2)),
    "band": _by_index(lambda row, key, keys: np.abs(row - key) > max(keys // 9, 1)),
    "lopsided": _by_index(lambda row, key, keys: (key > row + 1) | (key < row - keys // 2)),
    "long-window": _by_index(lambda row, key, keys: (key > row) | (key < row - keys // 3)),
    "sinks": _by_index(lambda row, key, keys: (key > row) | ((key < row - keys // 8) & (key > 1))),
    "strided": _by_index(lambda row, key, _: (row - key) % 3 != 0),
    "packed": _by_index(lambda row, key, keys: _document(row, keys) != _document(key, keys)),
    "packed-causal": _by_index(lambda row, key, keys: (_document(row, keys) != _document(key, keys)) | (key > row)),
    "diagonal": _by_index(lambda row, key, _: key == row),
    "only-self": _by_index(lambda row, key, _: key != row),
    "empty-row": _by_index(lambda row, key, _: (row == 1) | (key == 1)),
    "right": _by_index(lambda sample, key, keys: key >= keys - _padded_count(sample, keys)),
    "all-right": _by_index(lambda sample, key, keys: key >= keys - _padded_count(sample % 3 + 1, keys)),
    "left": _by_index(lambda sample, key, keys: key < _padded_count(sample, keys)),
    "one-key": _by_index(lambda sample, key, keys: key != (2 * sample + 1) % max(keys, 1)),
    "whole": _by_index(lambda sample, key, _: (sample == 1) & (key >= 0)),
    "holes": _holes,
    # Beside a causal mask, right padding hides nothing more from a real position, and left padding leaves empty rows.
    "inner": _by_index(lambda sample, key, _: (key > 0) & ((key + sample) % 3 == 0)),
    "bias": _bias(-2, 2),
    "faint": lambda rng, shape: _bias(-2, 2)(rng, shape) / 256,
    "steep": _bias(-60, 120),
    "sunken": lambda rng, shape: _bias(-2, 2)(rng, shape) - 150,
    "ones": lambda rng, shape: _holes(rng, shape).astype(float),
    "bias-holes": lambda rng, shape: np.where(_holes(rng, shape), -np.inf, _bias(-2, 2)(rng, shape)),
    "distance": _by_index(lambda row, key, _: -0.5 * np.abs(row - key)),
    "causal-distance": _by_index(lambda row, key, _: np.where(key > row, -np.inf, 0.5 * (key - row))),
}
FILLS = {"float": -np.inf, "1e9": -1e9, "lowest": float(np.finfo(np.float32).min)}


def make_mask(description: str, rng: np.random.Generator, rows: int, keys: int, batch_heads: int) -> Array:
    """`description` is a pattern, then any of ":3d" and a key of FILLS, which writes blocked keys as that float."""
    pattern, *options = description.split(":")
    mask = PATTERNS[pattern](rng, (batch_heads, rows, keys) if "3d" in options else (rows, keys))
    for fill in FILLS.keys() & options if mask.dtype == bool else ():
        mask = np.where(mask, FILLS[fill], 0.0)
    return np.ascontiguousarray(mask + 0.0 if mask.dtype != bool else mask)  # Adding 0 turns -0 into 0.


def broadcasting_mask(description: str, rng: np.random.Generator, scores: tuple[int, int, int, int]) -> Array:
    """For the bare operator, whose `scores` are (N, H, L, S). The last option may name the axes, as in "right:N11S"."""
    named = re.search(r":([NHLS1]+)$", description)
    axes = named[1] if named else "NHLS" if ":3d" in description else "LS"
    shape = [dict(zip("NHLS", scores, strict=True)).get(axis, 1) for axis in axes]
    if "L" in axes:
        return make_mask(description + ":3d", rng, shape[-2], shape[-1], math.prod(shape[:-2])).reshape(shape)
    return make_mask(description, rng, math.prod(shape[:-1]), shape[-1], 0).reshape(shape)
