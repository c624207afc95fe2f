"""PyTorch."""

from ..framework import Framework

FRAMEWORK = Framework(name="torch", title="PyTorch", home=__name__, module="torch")
