"""Reading the spec's view of a call off a live module, in a framework with torch's class names.

Each framework's `watching` module has a READER. For what the spec does not cover, it raises OutsideSpec.
"""

from __future__ import annotations

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from ...spec.components import CLASSES, COMPONENTS
from ...spec.dtypes import ROUNDOFF, Array, Arrays, dtype_named, is_float
from ..call import Call, Weights
from .structure import LiveModel, OutsideSpec, StructureReader


@dataclass
class LiveCall:
    """A call as plain data, which can leave a process that has no pydantic."""

    component: Any
    config: dict[str, Any]
    dtype: str  # The lowest precision in use; under mixed precision the arrays are cast to it.
    weights: Arrays
    inputs: Arrays
    doubt: str | None = None

    def call(self) -> Call:
        from ...spec.config import Config

        return Call(self.component, Config(**self.config), self.dtype, Weights(self.weights), self.inputs)


class Reader(StructureReader):
    def to_numpy(self, tensor: Any) -> Array:
        """It may share the tensor's memory. Raises OutsideSpec for anything but an ordinary tensor."""
        raise NotImplementedError

    def mixed_precision(self, module: Any) -> str | None:
        """The dtype that the framework now computes in, if that is lower than the weights' own."""
        raise NotImplementedError

    def read_call(self, module: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> LiveCall:
        """The call `module(*args, **kwargs)`. Its arrays may share the tensors' memory."""
        model = self.read_model(module)
        return self.live_call(module, model, self.arguments(model.component, args, kwargs))

    def read_outputs(self, returned: Any, dtype: str) -> Arrays:
        tensors = zip(("output", "weights"), returned if isinstance(returned, tuple) else (returned,))  # noqa: B905
        return {name: _cast(self.to_numpy(tensor), dtype) for name, tensor in tensors if tensor is not None}

    def arguments(self, component: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> dict[str, Any]:
        """The arguments that are not None, by the spec's names."""
        names = _parameters(getattr(getattr(self.nn, CLASSES[component]), self.method))
        if len(args) > len(names) or kwargs.keys() - names[len(args) :]:
            raise OutsideSpec(f"its arguments are not those of {CLASSES[component]}")
        given = (*zip(names, args), *kwargs.items())  # noqa: B905
        return {"src_mask" if name == "mask" else name: value for name, value in given if value is not None}

    def live_call(self, module: Any, model: LiveModel, arguments: Mapping[str, Any]) -> LiveCall:
        weights = {name: x if isinstance(x, np.ndarray) else self.to_numpy(x) for name, x in model.tensors.items()}
        stored = {weights[name].dtype.name for name, x in model.tensors.items() if not isinstance(x, np.ndarray)}
        if stored - ROUNDOFF.keys():
            raise OutsideSpec(f"it has weights of type {min(stored - ROUNDOFF.keys())}")
        lowered = self.mixed_precision(module)
        dtype = max([*stored, lowered] if lowered else stored, key=lambda name: ROUNDOFF[name])
        definition = COMPONENTS[model.component]
        options = {name: bool(arguments[name]) for name in definition.call_options if name in arguments}
        options |= {site.hint: True for site in definition.sites if arguments.get(site.hint)}
        tensors = {name: arguments[name] for name in definition.arguments if name in arguments}
        # Arguments that are one tensor stay one array: frameworks tell self-attention by identity.
        arrays = {id(x): self.to_numpy(x) for x in tensors.values()}
        if lowered or len(stored) > 1:
            arrays = {identity: _cast(array, dtype) for identity, array in arrays.items()}
        return LiveCall(
            model.component,
            model.config | options,
            dtype,
            {name: _cast(weight, dtype) for name, weight in weights.items()},
            {name: arrays[id(x)] for name, x in tensors.items()},
            model.doubt,
        )


@cache
def _parameters(method: Any) -> tuple[str, ...]:
    return tuple(inspect.signature(method).parameters)[1:]


def _cast(array: Array, dtype: str) -> Array:
    with np.errstate(over="ignore"):
        return array.astype(dtype_named(dtype), copy=False) if is_float(array) else array
