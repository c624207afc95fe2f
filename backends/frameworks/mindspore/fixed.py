"""MindSpore with the file that `tconform fix mindspore` writes."""

from . import fixes  # noqa: F401
from .adapter import GraphAdapter, MindSporeAdapter


class FixedAdapter(MindSporeAdapter):
    pass


class FixedGraphAdapter(GraphAdapter):
    pass
