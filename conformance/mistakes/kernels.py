"""Mistakes of optimised kernels: tiles, fixed sizes and lowered precision."""

import numpy as np

from ...spec.dtypes import Array
from .base import Mistake


def _tiles(length: int, size: float) -> list[slice]:
    return [slice(start, start + int(size)) for start in range(0, length, int(size))]


class TilesNotRescaled(Mistake, id="tiles-not-rescaled", clause="attention.softmax"):
    """A streaming softmax does not rescale earlier tiles when the maximum rises"""

    keys, values = 16, (64, 16, 32, 128)

    def softmax(self, scores: Array) -> Array:
        lifted, highest = scores.copy(), np.finfo(scores.dtype).min
        for tile in _tiles(scores.shape[-1], self.value(TilesNotRescaled)):
            highest = np.maximum(highest, scores[..., tile].max(-1, keepdims=True))
            lifted[..., tile] -= highest
        return super().softmax(lifted)


class TilesNormalisedApart(Mistake, id="tiles-normalised-apart", clause="attention.softmax"):
    """Each tile of keys has a softmax of its own, and the tiles are averaged"""

    keys, values = 32, (128, 32, 64)

    def softmax(self, scores: Array) -> Array:
        softmax, tiles = super().softmax, _tiles(scores.shape[-1], self.value(TilesNormalisedApart))
        return np.concatenate([softmax(scores[..., tile]) for tile in tiles], axis=-1) / len(tiles)


class LastTileDropped(Mistake, id="last-tile-dropped", clause="attention.softmax"):
    """Keys in a last, partial tile are left out"""

    keys, values = 16, (32, 16, 64, 128)

    def softmax(self, scores: Array) -> Array:
        keys = scores.shape[-1]
        return super().softmax(
            np.where(np.arange(keys) < (keys - keys % self.value(LastTileDropped) or keys), scores, -np.inf)
        )


class LastTileUnmasked(Mistake, id="last-tile-unmasked", clause="attention.softmax"):
    """The zeros that fill up the last tile of keys take part in the softmax"""

    keys, values = 16, (64, 16, 32, 128)

    def softmax(self, scores: Array) -> Array:
        keys = scores.shape[-1]
        filling = np.zeros(
            (*scores.shape[:-1], -keys % int(self.value(LastTileUnmasked)) * (keys > self.value(LastTileUnmasked))),
            scores.dtype,
        )
        return super().softmax(np.concatenate([scores, filling], axis=-1))[..., :keys]


class BlockedTileGivesNan(Mistake, id="blocked-tile-gives-nan", clause="mask.bool"):
    """A streaming softmax gives NaN when its first tile of keys is all blocked"""

    keys, values = 16, (64, 16, 32, 128)

    def softmax(self, scores: Array) -> Array:
        blocked = np.isneginf(scores)
        late = blocked[..., : int(self.value(BlockedTileGivesNan))].all(-1, keepdims=True) & ~blocked.all(
            -1, keepdims=True
        )
        return np.where(late, np.nan, super().softmax(scores))


class KeysTruncated(Mistake, id="keys-truncated", clause="attention.softmax"):
    """Keys past a fixed maximum length are ignored"""

    keys, values = 128, (512, 128, 256, 1024)

    def softmax(self, scores: Array) -> Array:
        return super().softmax(np.where(np.arange(scores.shape[-1]) < self.value(KeysTruncated), scores, -np.inf))


class HeadWidthTruncated(Mistake, id="head-width-truncated", clause="attention.scale"):
    """The dot product covers only the first 128 features of a head"""

    def score(self, q: Array, k: Array) -> Array:
        return super().score(q * (np.arange(q.shape[-1]) < 128), k)


class ScoresInHalfPrecision(Mistake, id="scores-in-half-precision", clause="precision.float32"):
    """Scores are rounded to float16"""

    symptom = "lower-precision"

    def score(self, q: Array, k: Array) -> Array:
        return self.read(super().score(q, k).astype(np.float16))


class ProductsInHalfPrecision(Mistake, id="products-in-half-precision", clause="precision.float32"):
    """Matrix products round their operands to 10 bits, as TF32 and autocast do"""

    symptom = "lower-precision"

    def affine(self, x: Array, weight: Array, bias: Array) -> Array:
        return super().affine(self.read(x.astype(np.float16)), self.read(weight.astype(np.float16)), bias)
