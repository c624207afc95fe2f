"""A mindspore.nn.Cell, as `compare` needs it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import mindspore as ms
import numpy as np
from mindspore import nn

from ....spec.dtypes import Array
from ...models.model import Forward, Held, Model
from .tensors import FORWARD, from_numpy, to_numpy


class MindSporeModel(Model):
    module_type = nn.Cell
    method = FORWARD

    def modules(self) -> dict[str, Any]:
        return dict(self.net.cells_and_names())

    def tensors(self) -> dict[str, Held]:
        self.net.init_parameters_data()
        found, stored_names = {}, {}
        for owner, cell in self.modules().items():
            prefix = f"{owner}." * bool(owner)
            for name, parameter in cell._params.items():  # The public iterators leave out a tied parameter.
                if parameter is not None:
                    found[prefix + name] = Held(parameter, owner, "learned" if parameter.requires_grad else "saved")
                    stored_names.setdefault(id(parameter), (prefix + name, parameter.name))
            for name, tensor in (*getattr(cell, "_buffers", {}).items(), *vars(cell).items()):
                if self.is_tensor(tensor) and not isinstance(tensor, ms.Parameter):
                    found[prefix + name] = Held(tensor, owner, "constant")
        # A checkpoint goes by each parameter's own name, which need not be its path, or even be unique.
        renamed = dict(stored_names.values())
        stored = {renamed.get(path, path): held for path, held in found.items()}
        return stored if len(stored) == len(found) else found

    def is_tensor(self, thing: Any) -> bool:
        return isinstance(thing, ms.Tensor)

    def layout(self, tensor: Any) -> tuple[tuple[int, ...], str]:
        return tuple(tensor.shape), str(tensor.dtype).lower()

    def to_numpy(self, tensor: Any) -> Array:
        return to_numpy(tensor)

    def from_numpy(self, array: Array) -> Any:
        return from_numpy(np.array(array, order="C"))

    def assign(self, tensor: Any, array: Array) -> None:
        (tensor.set_data if isinstance(tensor, ms.Parameter) else tensor.assign_value)(self.from_numpy(array))

    @contextmanager
    def evaluating(self, fused: bool) -> Iterator[None]:
        if any(cell.training for cell in self.modules().values()):
            self.net.set_train(False)
        yield

    @contextmanager
    def intercepted(self, wrap: Callable[[str, Forward], Forward]) -> Iterator[None]:
        mode = ms.get_context("mode")  # A compiled graph would not call back.
        ms.set_context(mode=ms.PYNATIVE_MODE)
        try:
            with super().intercepted(wrap):
                yield
        finally:
            ms.set_context(mode=mode)

    def forward_of(self, module: Any) -> Forward:
        construct = module.construct
        compiled = hasattr(construct, "__wrapped__") and construct.__code__.co_filename.endswith("api.py")  # By ms.jit.
        return construct.__wrapped__.__get__(module) if compiled else construct

    def gradients(self, loss: Callable[[list], Any], inputs: list, weights: list) -> list[Any | None]:
        # With no input to differentiate, or one, or no weight, ms.grad changes the form of its result.
        spare = [ms.Tensor(0.0), ms.Tensor(0.0)]
        positions: Any = tuple(range(len(inputs) + 2))
        differentiate: Any = ms.grad(lambda *tensors: loss(list(tensors[2:])), positions, weights or None)
        found = differentiate(*spare, *inputs)
        return [*found[0][2:], *found[1]] if weights else list(found[2:])

    def settings(self, module: Any) -> dict[str, Any]:
        found = {name: value for name, value in super().settings(module).items() if name not in _OF_EVERY_CELL}
        if isinstance(module, nn.Dropout) and found["p"] is None:
            found["p"] = 1 - found["keep_prob"]
        return found

    def defaults(self, module: Any) -> dict[str, Any]:
        return {"approximate": "tanh"} if isinstance(module, nn.GELU) else super().defaults(module)


_OF_EVERY_CELL = frozenset(vars(nn.Cell()))
MODEL = MindSporeModel
