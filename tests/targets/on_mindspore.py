"""A user's own adapter that computes with MindSpore."""

from tconform.backends.frameworks.mindspore.adapter import MindSporeAdapter


class Port(MindSporeAdapter):
    def __init__(self):
        super().__init__("cpu", threads=1)
