"""The error of adding many terms one after another.

NumPy adds in pairs, so its own rerun stays near two roundings at any length. A kernel that keeps one running total is
just as right, but its error grows: with the root of the length if the roundings are independent, and with the length
itself if the terms are alike, or too small to move the total. That depends on the data, so it is measured. Each long
sum of the reference is also taken in order in float32, and its result is moved by the error found.
"""

from functools import cache

import numpy as np

from ...backends.call import Call
from ...spec.dtypes import ROUNDOFF, Array
from ...spec.reference import Reference
from ..cases.drawing import stream

SHORT = 32  # A sum of this many like terms loses at most 16 roundings, which the plain budget allows.
SAMPLED = 8  # Columns of a matrix product that are really added in order; all would cost hundreds of products.


def longest_sum(call: Call) -> int:
    fan_ins = (weight.shape[-1] for weight in call.weights.values() if weight.ndim == 2)
    return max(*(size for name in call.sequences for size in call.sequence(name).shape[1:]), *fan_ins)


def has_long_sums(call: Call) -> bool:
    return longest_sum(call) > SHORT


def typical_roundings(terms: Array | int) -> Array:
    """The standard deviation of the error of a sum of positive terms, in roundings of its result.

    Each addition errs by about 0.43 roundings of the total so far, and the totals' mean square is a third of the last.
    """
    return np.sqrt(terms) / 4


@cache
def in_order(model: type[Reference]) -> type:
    class InOrder(model):
        def start(self, direction: int) -> Reference:
            """1 adds first to last, and -1 last to first. Moves that cancel in one of the two add up in the other."""
            self.direction, self.signs = direction, stream(0, "signs")
            return self

        def sum_error(self, terms: Array) -> Array:
            """(..., 1). One measurement may be small by luck, so it counts as at least the typical error."""
            terms = terms.astype(np.float32)
            exact = terms.sum(-1, np.float64, keepdims=True)
            measured = np.abs(terms[..., :: self.direction].cumsum(-1)[..., -1:] - exact)
            typical = typical_roundings(np.count_nonzero(terms, -1, keepdims=True)) * ROUNDOFF["float32"]
            return _finite(np.maximum(measured, typical * np.abs(exact)))

        def moved(self, result: Array, x: Array, y: Array, bias: Array | None = None) -> Array:
            """`result` is x @ y + bias. Each row moves by the error of the columns whose totals are largest."""
            if x.shape[-1] <= SHORT or not result.size:
                return result
            sizes = np.abs(_finite(result)).reshape(-1, result.shape[-1]).max(0)
            x, error = x.astype(np.float32), 0.0
            for column in np.argsort(sizes)[-SAMPLED:]:
                terms = x * _finite(y[..., None, :, column]).astype(np.float32)
                if bias is not None:  # The total may start from the bias.
                    terms[..., 0] += bias[column]
                error = np.maximum(error, self.sum_error(terms))
            return result + error * self.signs.choice((-1.0, 1.0), result.shape)

        def affine(self, x: Array, weight: Array, bias: Array) -> Array:
            return self.moved(super().affine(x, weight, bias), x, weight.T, bias)

        def score(self, q: Array, k: Array) -> Array:
            scale = q.shape[-1] ** -0.5 if self.config.scale is None else self.config.scale
            return self.moved(super().score(q, k), q * scale, k.swapaxes(-1, -2))

        def mix(self, weights: Array, v: Array) -> Array:
            return self.moved(super().mix(weights, v), weights, v)

        def softmax(self, scores: Array) -> Array:
            weights = super().softmax(scores)
            if weights.shape[-1] <= SHORT:
                return weights
            top = weights.max(-1, keepdims=True)  # The terms are the exponentials, of which the largest is 1.
            return weights * (1 + self.direction * top * self.sum_error(weights / top))

        def normalise(self, x: Array, eps: float) -> Array:
            result, width = super().normalise(x, eps), x.shape[-1]
            if width <= SHORT:
                return result
            centred = x - x.mean(-1, keepdims=True)
            variance = (centred * centred).mean(-1, keepdims=True) + eps
            of_mean, of_variance = (self.sum_error(terms) / width for terms in (x, centred * centred))
            return result * (1 + self.direction * of_variance / variance / 2) + of_mean / np.sqrt(variance)

    return InOrder


def _finite(x: Array) -> Array:
    """What is not finite in a padded slot reaches no result, so it adds no error."""
    return np.where(np.isfinite(x), x, 0)
