"""The reference, or a variant of it, at a case's dtype and as a target."""

from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

import numpy as np

from ..spec.components import ComponentName
from ..spec.config import Config
from ..spec.dtypes import HALVES, Array, Arrays, dtype_named
from ..spec.reference import Reference
from ..spec.rules import config_violations, violation
from .adapter import CompleteAdapter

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


class NumpyAdapter(CompleteAdapter):
    def __init__(self, model: type[Reference] = Reference) -> None:
        self.model = model
        self.rng = np.random.default_rng(0)

    def framework(self) -> tuple[str, str] | None:
        return ("numpy", np.__version__) if self.model is Reference else None

    def build(self, component: Any, config: Config, dtype: str) -> Any:
        for broken in config_violations(component, config):
            raise ValueError(broken.message)
        return SimpleNamespace(component=component, config=config, dtype=dtype)

    def load(self, model: Any, weights: Arrays) -> None:
        model.weights = weights

    def forward(self, model: Any, inputs: dict[str, Any]) -> Array | tuple[Array, Array | None]:
        return self._run(model, inputs, None)

    def training(self, model: Any, inputs: dict[str, Any]) -> Array | tuple[Array, Array | None]:
        return self._run(model, inputs, self.rng)

    def _run(self, model: Any, inputs: dict[str, Any], rng: Any) -> Array | tuple[Array, Array | None]:
        weights = vars(model).pop("weights")  # A kept model should not keep them alive.
        if broken := violation(model.component, model.config, model.dtype, inputs):
            raise ValueError(broken.message)
        outputs = run_at(model.dtype, self.model, model.component, model.config, weights, inputs, rng)
        return (outputs["output"], outputs["weights"]) if "weights" in outputs else outputs["output"]
