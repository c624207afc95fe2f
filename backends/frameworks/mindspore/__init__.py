"""MindSpore."""

from ..framework import Framework

FRAMEWORK = Framework(name="mindspore", title="MindSpore", home=__name__, module="mindspore")
