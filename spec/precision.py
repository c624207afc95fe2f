"""Running the reference, or a variant of it, at a case's dtype."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from .components import ComponentName
from .config import Config
from .dtypes import HALVES, Array, Arrays, dtype_named
from .reference import Reference

_ROUNDED_STEPS = ("affine", "score", "mask", "softmax", "mix", "norm", "activate", "block", "embed")


def rounding(model: type[Reference], dtype: str, steps: tuple[str, ...] = _ROUNDED_STEPS) -> type[Reference]:
    """`model`, with the result of each of `steps` rounded to `dtype`."""

    def rounded(step: Callable[..., Array]) -> Callable[..., Array]:
        return lambda self, *args: step(self, *args).astype(dtype_named(dtype)).astype(self.dtype)

    return type(model.__name__, (model,), {name: rounded(getattr(model, name)) for name in steps})


def run_at(
    dtype: str,
    model: type[Reference],
    component: ComponentName,
    config: Config,
    weights: Mapping[str, Array],
    inputs: Mapping[str, Array],
    rng: Any = None,
) -> Arrays:
    """Half types compute each step in float32 and round it, as frameworks do; NumPy's own half sums do not."""
    if dtype in HALVES:
        model = rounding(model, dtype)
    outputs = model(config, weights, np.float64 if dtype == "float64" else np.float32, rng)(component, inputs)
    with np.errstate(all="ignore"):
        return {name: output.astype(dtype_named(dtype), copy=False) for name, output in outputs.items()}
