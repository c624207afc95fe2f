"""Mistakes in scores and softmax."""

import math

import numpy as np

from ...spec.dtypes import Array
from ...spec.reference import Masks
from .base import Mistake


def _softmax_after_shift(scores: Array, shift: Array | float) -> Array:
    """The exponentials have float32's range, where they overflow above 88 and vanish below -104."""
    exps = np.exp(scores - shift)
    exps = np.where(exps > np.finfo(np.float32).max, np.inf, np.where(exps < 1e-45, 0, exps))
    return np.where(np.isneginf(scores).all(-1, keepdims=True), 0, exps / exps.sum(-1, keepdims=True))


def _unless_given(model: Mistake, factor: float) -> float:
    """A wrong default has no effect where the call gives a scale."""
    return factor if model.config.scale is None else 1


class ScaleByModelWidth(Mistake, id="scale-by-model-width", clause="attention.scale"):
    """Scores are divided by √d_model, not by the root of one head's width"""

    def score(self, q: Array, k: Array) -> Array:
        return super().score(q, k) / _unless_given(self, math.sqrt(self.config.nhead))


class ScaleMissing(Mistake, id="scale-missing", clause="attention.scale"):
    """Scores are not scaled"""

    def score(self, q: Array, k: Array) -> Array:
        return super().score(q, k) * _unless_given(self, math.sqrt(q.shape[-1]))


class ScaleWithoutRoot(Mistake, id="scale-without-root", clause="attention.scale"):
    """Scores are divided by a head's width, not by its root"""

    def score(self, q: Array, k: Array) -> Array:
        return super().score(q, k) / _unless_given(self, math.sqrt(q.shape[-1]))


class ScaleByHeadCount(Mistake, id="scale-by-head-count", clause="attention.scale"):
    """Scores are divided by √nhead"""

    def score(self, q: Array, k: Array) -> Array:
        return super().score(q, k) * _unless_given(self, math.sqrt(q.shape[-1] / self.config.nhead))


class ScaleByLength(Mistake, id="scale-by-length", clause="attention.scale"):
    """Scores are divided by the root of the number of keys"""

    def score(self, q: Array, k: Array) -> Array:
        return super().score(q, k) * _unless_given(self, math.sqrt(q.shape[-1] / max(k.shape[-2], 1)))


class ScaleInverted(Mistake, id="scale-inverted", clause="attention.scale"):
    """Scores are multiplied by the root of a head's width, not divided"""

    def score(self, q: Array, k: Array) -> Array:
        return super().score(q, k) * _unless_given(self, q.shape[-1])


class ScaleFixed(Mistake, id="scale-fixed", clause="attention.scale"):
    """Scores are divided by 8, which is right only for heads of 64 features"""

    def score(self, q: Array, k: Array) -> Array:
        return super().score(q, k) * _unless_given(self, math.sqrt(q.shape[-1]) / 8)


class ScaleRoundedDown(Mistake, id="scale-rounded-down", clause="attention.scale"):
    """The root of a head's width is rounded down to a whole number"""

    def score(self, q: Array, k: Array) -> Array:
        return super().score(q, k) * _unless_given(self, math.sqrt(q.shape[-1]) / math.isqrt(q.shape[-1]))


class ScoresClamped(Mistake, id="scores-clamped", clause="attention.scale"):
    """Scores are clamped to a fixed range"""

    values = (50, 20, 30, 80, 100)

    def score(self, q: Array, k: Array) -> Array:
        return np.clip(super().score(q, k), -self.value(ScoresClamped), self.value(ScoresClamped))


class ScoresSoftCapped(Mistake, id="scores-soft-capped", clause="attention.scale"):
    """Scores are squashed with tanh"""

    values = (50, 30)

    def score(self, q: Array, k: Array) -> Array:
        return self.value(ScoresSoftCapped) * np.tanh(super().score(q, k) / self.value(ScoresSoftCapped))


class SoftmaxOverQueries(Mistake, id="softmax-over-queries", clause="attention.softmax"):
    """Softmax runs over the queries, not the keys"""

    def softmax(self, scores: Array) -> Array:
        return super().softmax(scores.swapaxes(-1, -2)).swapaxes(-1, -2)


class SoftmaxOverHeads(Mistake, id="softmax-over-heads", clause="attention.softmax"):
    """Softmax runs over the heads, not the keys"""

    def softmax(self, scores: Array) -> Array:
        return super().softmax(scores.swapaxes(1, -1)).swapaxes(1, -1)


class SoftmaxBaseTwo(Mistake, id="softmax-base-two", clause="attention.softmax"):
    """Softmax uses exp2 without the factor log2(e)"""

    def softmax(self, scores: Array) -> Array:
        return super().softmax(scores * math.log(2))


class SoftmaxDenominatorEps(Mistake, id="softmax-denominator-eps", clause="attention.softmax"):
    """A constant is added to the denominator of softmax"""

    values = (1e-4, 1e-5, 1e-3, 1)

    def softmax(self, scores: Array) -> Array:
        weights = super().softmax(scores)
        return weights / (1 + self.value(SoftmaxDenominatorEps) * weights.max(-1, keepdims=True))


class SoftmaxWithoutMax(Mistake, id="softmax-without-max", clause="attention.softmax"):
    """Softmax does not subtract the row's maximum, so large scores overflow"""

    def softmax(self, scores: Array) -> Array:
        return _softmax_after_shift(scores, 0)


class SoftmaxGlobalMax(Mistake, id="softmax-global-max", clause="attention.softmax"):
    """Softmax subtracts the maximum of all scores, so other rows vanish"""

    def softmax(self, scores: Array) -> Array:
        return _softmax_after_shift(scores, scores.max())


class SoftmaxMaxFromZero(Mistake, id="softmax-max-from-zero", clause="attention.softmax"):
    """The running maximum starts at 0, so a row of very negative scores vanishes"""

    def softmax(self, scores: Array) -> Array:
        return _softmax_after_shift(scores, scores.max(-1, keepdims=True, initial=0))


class SoftmaxMaxBeforeMask(Mistake, id="softmax-max-before-mask", clause="attention.softmax"):
    """The maximum includes blocked keys, so a large blocked score wipes out its row"""

    def attend(self, q: Array, k: Array, v: Array, masks: Masks) -> tuple[Array, Array]:
        scores, bias = self.score(q, k), self.merge_masks(masks)
        if bias is None:
            return super().attend(q, k, v, masks)
        shift = (scores + np.where(np.isfinite(bias), bias, 0)).max(-1, keepdims=True)
        weights = self.dropout(_softmax_after_shift(self.mask(scores, bias), shift))
        return self.mix(weights, v), weights


class SmallWeightsPruned(Mistake, id="small-weights-pruned", clause="attention.softmax"):
    """Attention weights below a threshold are dropped"""

    values = (1e-4, 1e-3)

    def softmax(self, scores: Array) -> Array:
        weights = super().softmax(scores)
        return np.where(weights < self.value(SmallWeightsPruned), 0, weights)


class NanOnEmptyRow(Mistake, id="nan-on-empty-row", clause="padding.empty-rows"):
    """A plain softmax gives NaN for a query with no visible key"""

    convention = True

    def softmax(self, scores: Array) -> Array:
        return np.where(np.isneginf(scores).all(-1, keepdims=True), np.nan, super().softmax(scores))


class UniformOnEmptyRow(Mistake, id="uniform-on-empty-row", clause="attention.no-visible-key"):
    """A query with no visible key attends to all keys equally"""

    convention = harmless = True

    def softmax(self, scores: Array) -> Array:
        return np.where(np.isneginf(scores).all(-1, keepdims=True), 1 / scores.shape[-1], super().softmax(scores))
