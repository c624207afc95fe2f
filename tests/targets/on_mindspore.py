"""A user's own adapter that computes with MindSpore."""

from tconform.backends.frameworks.mindspore.adapter import MindSporeAdapter


class Port(MindSporeAdapter):
    """It is known by its file, as any user's adapter is."""
