"""A program that torch.export saved, as the port of a comparison."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ....spec.dtypes import Array
from ...models.model import Export, Held, Refusal
from ...models.records import ROOT


class SavedProgram(Export):
    suffix = ".pt2"

    def open(self, path: Path) -> list[str]:
        import torch

        from .models import TorchModel

        self.program: Any = torch.export.load(path)
        self.live = TorchModel(self.program.module())
        positional, keywords = self.program.call_spec.in_spec.children()
        self.positional = [str(name) for name in self.program.graph_signature.user_inputs[: positional.num_children]]
        return [*self.positional, *keywords.context]

    def compute(self, inputs: dict[str, Any]) -> Any:
        leading = [inputs.pop(name) for name in self.positional]
        try:
            return self.live.net(*leading, **inputs)
        except (AssertionError, RuntimeError) as error:
            if str(error).startswith(("Guard failed", "Expected input at")):
                raise Refusal(f"it was exported for other sizes ({error})") from error
            raise

    def tensors(self) -> dict[str, Held]:
        return {name: Held(tensor, ROOT, "learned") for name, tensor in self.program.named_parameters()} | {
            name: Held(tensor, ROOT, "saved")
            for name, tensor in self.program.state_dict.items()
            if not tensor.requires_grad
        }

    def is_tensor(self, thing: Any) -> bool:
        return self.live.is_tensor(thing)

    def layout(self, tensor: Any) -> tuple[tuple[int, ...], str]:
        return self.live.layout(tensor)

    def to_numpy(self, tensor: Any) -> Array:
        return self.live.to_numpy(tensor)

    def from_numpy(self, array: Array) -> Any:
        return self.live.from_numpy(array)


EXPORT = SavedProgram
