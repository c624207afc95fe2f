"""Known mistakes: the reference with one step overridden. They measure the suite, and they name causes."""

from . import blocks, embeddings, masks, norms, options, passing, projections, scores, state, training, wiring  # noqa: F401
from .base import MISTAKES, Mistake

__all__ = ["MISTAKES", "Mistake"]
