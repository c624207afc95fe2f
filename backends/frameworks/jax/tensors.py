"""JAX's arrays and Flax's NNX modules, as any adapter handles them. `ModuleAdapter` says what such a file defines."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import jax
import numpy as np
from flax import nnx

from ....spec.dtypes import Array
from ...weight_map import Stored

FORWARD = "__call__"
LINEAR = Stored("kernel", transposed=True)


def device_named(device: str) -> Any:
    platform, _, index = device.partition(":")
    return jax.devices(platform)[int(index or 0)]


def from_numpy(array: Array, device: str = "cpu") -> Any:
    return jax.device_put(array, device_named(device))


def to_numpy(tensor: Any) -> Array:
    return np.array(tensor)


def parameters(module: Any) -> dict[str, Any]:
    found = nnx.iter_graph(module)
    return {".".join(map(str, path)): node for path, node in found if isinstance(node, nnx.Param)}


def assign(parameter: Any, weight: Array, device: str) -> None:
    parameter.set_value(from_numpy(weight, device))


def use_dtype(dtype: str) -> None:
    """float64 exists only once it is turned on, and is then the default of new arrays."""
    jax.config.update("jax_enable_x64", dtype == "float64")


def place(module: Any, dtype: str, device: str) -> None:
    """A module computes where its weights are, and in their dtype."""
    use_dtype(dtype)


def set_training(module: Any, training: bool) -> None:
    (module.train if training else module.eval)()


def functional_gradients(
    function: Callable[..., Any], module: Any, inputs: list[Any], weights: list[Any], cotangent: Any
) -> list[Any]:
    """NNX lets no transform change a module from outside it, so the module is copied inside."""
    leaves = {id(array): array for array in inputs}
    names = {id(parameter): name for name, parameter in parameters(module).items()}

    def output(arrays: dict[int, Any], values: dict[str, Any]) -> Any:
        copy = nnx.clone(module)
        for name, parameter in parameters(copy).items():
            parameter.set_value(values[name])
        return function(copy, *(arrays[id(array)] for array in inputs))

    held = {name: parameter.get_value() for name, parameter in parameters(module).items()}
    of_inputs, of_weights = jax.vjp(output, leaves, held)[1](cotangent)
    return [*(of_inputs[id(array)] for array in inputs), *(of_weights[names[id(weight)]] for weight in weights)]


def precision() -> dict[str, str]:
    return {"matmul precision": jax.config.jax_default_matmul_precision or "default"}
