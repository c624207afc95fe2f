"""A paddle.nn.Layer, as `compare` needs it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

import paddle

from ....spec.dtypes import Array
from ...models.model import Held, Model
from . import tensors

_OF_EVERY_LAYER = frozenset(vars(paddle.nn.Layer()))


class PaddleModel(Model):
    module_type = paddle.nn.Layer

    def modules(self) -> dict[str, Any]:
        return dict(self.net.named_sublayers(include_self=True))

    def tensors(self) -> dict[str, Held]:
        saved, found = self.net.state_dict().keys(), {}
        first_names = {id(layer): name for name, layer in self.modules().items()}
        for path, layer in self.net.named_sublayers(include_self=True, remove_duplicate=False):
            prefix, owner = f"{path}." * bool(path), first_names[id(layer)]
            for name, parameter in layer.named_parameters(include_sublayers=False, remove_duplicate=False):
                statistic = name in ("_mean", "_variance")  # A batch norm keeps these as parameters.
                found[prefix + name] = Held(parameter, owner, "saved" if statistic else "learned")
            for name, buffer in layer.named_buffers(include_sublayers=False):  # Any tensor attribute is one.
                found[prefix + name] = Held(buffer, owner, "saved" if prefix + name in saved else "constant")
        return found

    def is_tensor(self, thing: Any) -> bool:
        return isinstance(thing, paddle.Tensor)

    def layout(self, tensor: Any) -> tuple[tuple[int, ...], str]:
        return tuple(tensor.shape), str(tensor.dtype).removeprefix("paddle.")

    def to_numpy(self, tensor: Any) -> Array:
        return tensors.to_numpy(tensor)

    def from_numpy(self, array: Array) -> Any:
        return tensors.from_numpy(array, paddle.device.get_device())

    def assign(self, tensor: Any, array: Array) -> None:
        tensor.set_value(self.from_numpy(array))

    @contextmanager
    def evaluating(self, fused: bool) -> Iterator[None]:
        self.net.eval()
        with paddle.no_grad():
            yield

    @contextmanager
    def in_float64(self) -> Iterator[None]:
        floats = {id(held.tensor): held.tensor for held in self.tensors().values() if held.tensor.is_floating_point()}
        before, default = [(tensor, tensor.clone()) for tensor in floats.values()], paddle.get_default_dtype()
        try:
            paddle.set_default_dtype("float64")
            for tensor, data in before:
                tensor.data = data.astype("float64")
            yield
        finally:
            paddle.set_default_dtype(default)
            for tensor, data in before:
                tensor.data = data

    def gradients(self, loss: Callable[[list], Any], inputs: list, weights: list) -> list[Any | None]:
        def total(*given: Any) -> Any:
            return loss([tensor.clone() for tensor in given])  # The model may change its inputs in place.

        with paddle.enable_grad():
            return tensors.gradients(total, inputs, weights, None)

    def settings(self, module: Any) -> dict[str, Any]:
        """Paddle's own layers keep their arguments under private names, such as _epsilon."""
        own = {name: value for name, value in vars(module).items() if name not in _OF_EVERY_LAYER}
        arguments = self.defaults(module)
        private = {name: own[f"_{name}"] for name in arguments if f"_{name}" in own}
        return super().settings(SimpleNamespace(**own | private))


MODEL = PaddleModel
