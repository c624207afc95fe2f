"""Mistakes in embeddings and positions."""

import math

import numpy as np

from ....spec.dtypes import Array
from ....spec.formulas import positional_encoding
from ..base import Mistake


class EmbeddingNotScaled(Mistake, id="embedding-not-scaled", clause="translation.logits"):
    """Embeddings are not multiplied by √d_model"""

    def weight(self, name: str) -> Array:
        return super().weight(name) / (math.sqrt(self.config.d_model) if "embedding" in name else 1)


class PositionsFromOne(Mistake, id="positions-from-one", clause="translation.logits"):
    """Positions are counted from 1"""

    def embed(self, tokens: Array, at: str) -> Array:
        return super().embed(np.concatenate([tokens[:, :1], tokens], axis=1), at)[:, 1:]


class PositionsSinesThenCosines(Mistake, id="positions-sines-then-cosines", clause="translation.logits"):
    """The positional encoding has all sines, then all cosines, instead of alternating them"""

    def embed(self, tokens: Array, at: str) -> Array:
        right = self.read(positional_encoding(tokens.shape[1], self.config.d_model))
        return super().embed(tokens, at) - right + np.hstack([right[:, 0::2], right[:, 1::2]])


class PositionsAlongBatch(Mistake, id="positions-along-batch", clause="translation.logits"):
    """The positional encoding is indexed by sample, not by position"""

    values = ("batch_first=True", "batch_first=False")

    def read_sequence(self, sequence: Array) -> Array:
        self.misreads = sequence.ndim == 3 and self.value(PositionsAlongBatch).endswith(str(self.config.batch_first))
        return super().read_sequence(sequence)

    def embed(self, tokens: Array, at: str) -> Array:
        if not getattr(self, "misreads", False):
            return super().embed(tokens, at)
        return super().embed(tokens.swapaxes(0, 1), at).swapaxes(0, 1)


class PositionsSkipped(Mistake, id="positions-skipped", clause="translation.logits"):
    """The positional encoding is not added"""

    def embed(self, tokens: Array, at: str) -> Array:
        return super().embed(tokens, at) - self.read(positional_encoding(tokens.shape[1], self.config.d_model))


class PositionsScaled(Mistake, id="positions-scaled", clause="translation.logits"):
    """The positional encoding is added before the embedding is multiplied by √d_model"""

    def embed(self, tokens: Array, at: str) -> Array:
        positions = self.read(positional_encoding(tokens.shape[1], self.config.d_model))
        return super().embed(tokens, at) + positions * (math.sqrt(self.config.d_model) - 1)


class EmbeddingShared(Mistake, id="embedding-shared", clause="translation.logits"):
    """The target is looked up in the source's embedding"""

    def weight(self, name: str) -> Array:
        return super().weight(name.replace("tgt_embedding", "src_embedding"))
