"""An mlx.nn.Module, as `compare` needs it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import mlx.core as mx
from mlx import nn

from ....spec.dtypes import Array
from ...models.model import Forward, Held, Model
from ...models.trees import leaves
from . import tensors


class MlxModel(Model):
    module_type = nn.Module
    method = tensors.FORWARD

    def _paths(self, module: Any, path: str = "") -> Iterator[tuple[str, Any]]:
        """A module is a dict of its children and arrays. MLX's own walk goes through it backwards."""
        yield path, module
        for name, child in leaves(dict(module), nn.Module.is_module, path).items():
            yield from self._paths(child, name)

    def modules(self) -> dict[str, Any]:
        first = {id(module): (path, module) for path, module in reversed([*self._paths(self.net)])}
        return {path: module for path, module in self._paths(self.net) if first[id(module)][0] == path}

    def tensors(self) -> dict[str, Held]:
        saved = leaves(self.net.parameters(), self.is_tensor)
        owners, found = {id(module): name for name, module in self.modules().items()}, {}
        for path, module in self._paths(self.net):
            own = leaves(dict(module), lambda thing: self.is_tensor(thing) or nn.Module.is_module(thing), path)
            for name, array in own.items():
                if self.is_tensor(array):
                    statistic = isinstance(module, nn.BatchNorm) and name.endswith(("running_mean", "running_var"))
                    keeping = "constant" if name not in saved else "saved" if statistic else "learned"
                    found[name] = Held(array, owners[id(module)], keeping)
        return found

    def is_tensor(self, thing: Any) -> bool:
        return isinstance(thing, mx.array)

    def layout(self, tensor: Any) -> tuple[tuple[int, ...], str]:
        return tuple(tensor.shape), str(tensor.dtype).removeprefix("mlx.core.")

    def to_numpy(self, tensor: Any) -> Array:
        return tensors.to_numpy(tensor)

    def from_numpy(self, array: Array) -> Any:
        return tensors.from_numpy(array)

    def assign(self, tensor: Any, array: Array) -> None:
        tensor[...] = self.from_numpy(array)

    @contextmanager
    def evaluating(self, fused: bool) -> Iterator[None]:
        """The arrays that a run stores on a module are its items, which the caller does not restore."""
        before = [(module, dict(module)) for module in self.modules().values()]
        self.net.eval()
        try:
            yield
        finally:
            for module, items in before:
                dict.clear(module)
                dict.update(module, items)

    @contextmanager
    def intercepted(self, wrap: Callable[[str, Forward], Forward]) -> Iterator[None]:
        """Python looks __call__ up on the class, so each module gets a subclass of its own for a while."""
        classes = [(name, module, type(module)) for name, module in self.modules().items() if callable(module)]
        try:
            for name, module, kind in classes:
                members = {"__call__": staticmethod(wrap(name, module.__call__)), "__module__": kind.__module__}
                object.__setattr__(module, "__class__", type(kind.__name__, (kind,), members))
            yield
        finally:
            for _, module, kind in classes:
                object.__setattr__(module, "__class__", kind)

    def gradients(self, loss: Callable[[list], Any], inputs: list, weights: list) -> list[Any | None]:
        return tensors.gradients(lambda *given: loss([*map(mx.array, given)]), inputs, weights, mx.array(1.0))

    def settings(self, module: Any) -> dict[str, Any]:
        found = super().settings(module)
        found |= {name: item for name, item in dict(module).items() if type(item) is tuple and _whole_numbers(item)}
        if hasattr(module, "_p_1"):  # Each dropout keeps 1 - p.
            found["p"] = round(1 - module._p_1, 12)
        if isinstance(module, nn.GELU):
            found["approx"] = module._approx
        return found


def _whole_numbers(items: tuple) -> bool:
    return all(isinstance(item, int) for item in items)


MODEL = MlxModel
