"""A torch.nn.Module, as `compare` needs it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch

from ....spec.dtypes import Array
from ...models.model import Held, Model
from .tensors import from_numpy, to_numpy


class TorchModel(Model):
    module_type = torch.nn.Module
    fused_path_off = "torch.backends.mha.set_fastpath_enabled(False)"

    def __init__(self, net: Any) -> None:
        while isinstance(net, (torch.nn.DataParallel, torch.nn.parallel.DistributedDataParallel)):
            net = net.module
        super().__init__(getattr(net, "_orig_mod", net) if type(net).__name__ == "OptimizedModule" else net)
        self.device = next((tensor.device for tensor in self.net.parameters()), torch.device("cpu"))

    def modules(self) -> dict[str, Any]:
        return dict(self.net.named_modules())

    def tensors(self) -> dict[str, Held]:
        saved, found = self.net.state_dict().keys(), {}
        first_names = {id(module): name for name, module in self.modules().items()}
        for path, module in self.net.named_modules(remove_duplicate=False):
            prefix, owner = f"{path}." * bool(path), first_names[id(module)]
            for name, tensor in module.named_parameters(recurse=False, remove_duplicate=False):
                found[prefix + name] = Held(tensor, owner, "learned")
            attributes = [(name, value) for name, value in vars(module).items() if self.is_tensor(value)]
            for name, tensor in (*module.named_buffers(recurse=False), *attributes):
                if tensor.is_leaf and (tensor.is_contiguous() or prefix + name in saved):  # Others are views.
                    found[prefix + name] = Held(tensor, owner, "saved" if prefix + name in saved else "constant")
        return found

    def is_tensor(self, thing: Any) -> bool:
        return isinstance(thing, torch.Tensor) and thing.layout == torch.strided and not thing.is_nested

    def layout(self, tensor: Any) -> tuple[tuple[int, ...], str]:
        return tuple(tensor.shape), str(tensor.dtype).removeprefix("torch.")

    def to_numpy(self, tensor: Any) -> Array:
        return to_numpy(tensor.resolve_conj().resolve_neg()).copy()

    def from_numpy(self, array: Array) -> Any:
        return from_numpy(np.array(array, order="C"), str(self.device))

    def assign(self, tensor: Any, array: Array) -> None:
        # Through .data, so that a graph which the caller has built on this tensor stays valid.
        once = tuple(slice(0, 1) if stride == 0 else slice(None) for stride in tensor.stride())
        tensor.data[once].copy_(self.from_numpy(array[once]))

    @contextmanager
    def evaluating(self, fused: bool) -> Iterator[None]:
        before = torch.backends.mha.get_fastpath_enabled()
        torch.backends.mha.set_fastpath_enabled(before and fused)
        self.net.eval()
        try:
            with torch.no_grad():
                yield
        finally:
            torch.backends.mha.set_fastpath_enabled(before)

    @contextmanager
    def in_float64(self) -> Iterator[None]:
        floats = {id(held.tensor): held.tensor for held in self.tensors().values() if held.tensor.is_floating_point()}
        before, default = [(tensor, tensor.data) for tensor in floats.values()], torch.get_default_dtype()
        try:
            torch.set_default_dtype(torch.float64)
            for tensor, data in before:
                tensor.data = data.double()
            yield
        finally:
            torch.set_default_dtype(default)
            for tensor, data in before:
                tensor.data = data

    def gradients(self, loss: Callable[[list], Any], inputs: list, weights: list) -> list[Any | None]:
        tensors = [*(tensor.requires_grad_() for tensor in inputs), *weights]
        wanted = [tensor for tensor in tensors if tensor.requires_grad]
        with torch.enable_grad():
            total = loss([tensor.clone() for tensor in inputs])  # The model may change its inputs in place.
        found = iter(torch.autograd.grad(total, wanted, allow_unused=True) if total.requires_grad else ())
        return [next(found, None) if tensor.requires_grad else None for tensor in tensors]


MODEL = TorchModel
