"""An ONNX file on ONNX Runtime, as the port of a comparison."""

from __future__ import annotations

import importlib.util
from pathlib import Path
from typing import Any

import numpy as np

from ....spec.dtypes import Array
from ...models.model import Export, Held, Refusal
from ...models.records import ROOT

_DTYPES = {"tensor(float)": "float32", "tensor(double)": "float64"}


class OnnxFile(Export):
    suffix = ".onnx"

    def open(self, path: Path) -> list[str]:
        import onnxruntime

        self.path = path
        self.session: Any = onnxruntime.InferenceSession(str(path), providers=["CPUExecutionProvider"])
        return [declared.name for declared in self.session.get_inputs()]

    def compute(self, inputs: dict[str, Any]) -> Any:
        feed = {}
        for declared in self.session.get_inputs():
            dtype = _DTYPES.get(declared.type) or declared.type.removeprefix("tensor(").removesuffix(")")
            array = feed[declared.name] = np.asarray(inputs[declared.name], dtype)
            sizes = zip(declared.shape, array.shape, strict=False)
            if any(isinstance(fixed, int) and fixed != size for fixed, size in sizes):
                raise Refusal(
                    f"it was exported for {declared.name} of shape {tuple(declared.shape)}, not {array.shape}"
                )
        names = [declared.name for declared in self.session.get_outputs()]
        outputs = self.session.run(names, feed)
        return outputs[0] if len(outputs) == 1 else dict(zip(names, outputs, strict=True))

    def tensors(self) -> dict[str, Held]:
        """Exporters rename and fold many weights, but those that keep their names show whose weights these are."""
        if importlib.util.find_spec("onnx") is None:
            return {}
        import onnx

        stored = onnx.load(self.path).graph.initializer
        arrays = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in stored}
        return {name: Held(array, ROOT, "learned") for name, array in arrays.items() if array.dtype.kind == "f"}

    def is_tensor(self, thing: Any) -> bool:
        return isinstance(thing, np.ndarray)

    def layout(self, tensor: Any) -> tuple[tuple[int, ...], str]:
        return tensor.shape, tensor.dtype.name

    def to_numpy(self, tensor: Any) -> Array:
        return tensor.copy()

    def from_numpy(self, array: Array) -> Any:
        return array.copy()


EXPORT = OnnxFile
