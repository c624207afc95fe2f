"""ONNX Runtime."""

from ..framework import Framework

FRAMEWORK = Framework(name="onnxruntime", title="ONNX Runtime", home=__name__, module="onnxruntime")
