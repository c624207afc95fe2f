"""Correct implementations that round differently from the reference. None may fail a case."""

import math
from functools import reduce

import numpy as np

from ...spec.dtypes import Array
from ...spec.reference import Masks, Reference

TILE = 16


class SequentialSums(Reference):
    """Linear maps add one term at a time, last to first"""

    def affine(self, x: Array, weight: Array, bias: Array) -> Array:
        total = np.broadcast_to(bias, (*x.shape[:-1], len(bias))).copy()
        for column in reversed(range(x.shape[-1])):
            total += x[..., column, None] * weight[:, column]
        return total


def _in_order(x: Array) -> Array:
    """The sum over the last axis, one term at a time. NumPy's own adds in pairs, which rounds far less."""
    return np.cumsum(x, axis=-1)[..., -1:] if x.shape[-1] else x.sum(-1, keepdims=True)


class KeysInOrder(Reference):
    """Softmax and the mixing of values add one key at a time"""

    def softmax(self, scores: Array) -> Array:
        exps = np.exp(scores - scores.max(-1, keepdims=True, initial=np.finfo(scores.dtype).min))
        return exps / np.maximum(_in_order(exps), 1)

    def mix(self, weights: Array, v: Array) -> Array:
        if not (v.size and np.isfinite(v).all()):
            return super().mix(weights, v)
        return np.concatenate([_in_order(weights * v[..., None, :, at]) for at in range(v.shape[-1])], axis=-1)


class FeaturesInOrder(Reference):
    """Scores and layer norm add one feature at a time"""

    def score(self, q: Array, k: Array) -> Array:
        terms = (q[..., :, None, at] * k[..., None, :, at] for at in range(q.shape[-1]))
        return reduce(np.add, terms) * (q.shape[-1] ** -0.5 if self.config.scale is None else self.config.scale)

    def normalise(self, x: Array, eps: float) -> Array:
        centred = x - _in_order(x) / x.shape[-1]
        return centred / np.sqrt(_in_order(centred * centred) / x.shape[-1] + eps)


class StreamingSoftmax(Reference):
    """Softmax streams over tiles of keys, with a running maximum"""

    def softmax(self, scores: Array) -> Array:
        highest = np.full((*scores.shape[:-1], 1), np.finfo(scores.dtype).min, scores.dtype)
        total = np.zeros_like(highest)
        for start in range(0, scores.shape[-1], TILE):
            tile = scores[..., start : start + TILE]
            higher = np.maximum(highest, tile.max(-1, keepdims=True))
            total = total * np.exp(highest - higher) + np.exp(tile - higher).sum(-1, keepdims=True)
            highest = higher
        return np.exp(scores - highest) * (1 / np.maximum(total, 1))


class BaseTwoSoftmax(Reference):
    """Softmax uses exp2, with the factor log2(e)"""

    def softmax(self, scores: Array) -> Array:
        shifted = scores - scores.max(-1, keepdims=True, initial=np.finfo(scores.dtype).min)
        exps = np.exp2(shifted * math.log2(math.e))
        return exps / np.maximum(exps.sum(-1, keepdims=True), 1)


class ScaleSplit(Reference):
    """Q and K are each divided by the fourth root of the head's width"""

    def score(self, q: Array, k: Array) -> Array:
        if self.config.scale is not None:
            return np.einsum("nhld,nhsd->nhls", q * self.config.scale, k)
        root = q.shape[-1] ** 0.25
        return np.einsum("nhld,nhsd->nhls", q / root, k / root)


class WelfordNorm(Reference):
    """Layer norm gathers its statistics in one stable pass, and multiplies by the reciprocal root"""

    def normalise(self, x: Array, eps: float) -> Array:
        mean = squares = np.zeros_like(x[..., :1])
        for count in range(1, x.shape[-1] + 1):
            step = x[..., count - 1 : count] - mean
            mean = mean + step / count
            squares = squares + step * (x[..., count - 1 : count] - mean)
        return (x - mean) * (1 / np.sqrt(squares / x.shape[-1] + eps))


class KeyBiasOmitted(Reference):
    """K's bias is left out, since it shifts all of a query's scores alike"""

    def project(self, query: Array, key: Array, value: Array, at: str) -> tuple[Array, Array, Array]:
        q, k, v = super().project(query, key, value, at)
        if self.config.extra_keys:  # Those are not shifted with the others.
            return q, k, v
        return q, k - self.weight(at + "in_proj_bias").reshape(3, -1)[1], v


class HeadsOneByOne(Reference):
    """Each head's values are mixed apart, over the keys in reverse"""

    def attend(self, q: Array, k: Array, v: Array, masks: Masks) -> tuple[Array, Array]:
        _, weights = super().attend(q, k, v, masks)
        heads = [self.mix(weights[:, head, :, ::-1], v[:, head, ::-1]) for head in range(q.shape[1])]
        return np.stack(heads, axis=1), weights


class ErfGelu(Reference):
    """GELU is written with erf"""

    def activate(self, x: Array) -> Array:
        from scipy.special import erf

        return 0.5 * x * (1 + erf(x / math.sqrt(2))) if self.config.activation == "gelu" else super().activate(x)


class AllInOrder(SequentialSums, KeysInOrder, FeaturesInOrder, ErfGelu):
    """Every sum adds one term at a time, over keys, features and hidden units"""


class AllTiled(StreamingSoftmax, ScaleSplit, WelfordNorm, KeyBiasOmitted, HeadsOneByOne):
    """A streaming softmax, a split scale, a one-pass norm, no bias on K, and heads one by one"""


BUNDLES: dict[str, type[Reference]] = {"all-in-order": AllInOrder, "all-tiled": AllTiled}
REWRITES: dict[str, type[Reference]] = {
    "sequential-sums": SequentialSums,
    "keys-in-order": KeysInOrder,
    "features-in-order": FeaturesInOrder,
    "streaming-softmax": StreamingSoftmax,
    "base-two-softmax": BaseTwoSoftmax,
    "scale-split": ScaleSplit,
    "welford-norm": WelfordNorm,
    "key-bias-omitted": KeyBiasOmitted,
    "heads-one-by-one": HeadsOneByOne,
    "erf-gelu": ErfGelu,
}
