"""Mistakes in what lies around attention, and in how it is all put together."""

from . import blocks, embeddings, norms, passing, training, wiring  # noqa: F401
