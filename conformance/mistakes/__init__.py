"""Known mistakes: the reference with one step overridden. They measure the suite, and they name causes."""

from . import kernels, layers, masks, merging, options, projections, scores, state  # noqa: F401
from .base import MISTAKES, Mistake

__all__ = ["MISTAKES", "Mistake"]
