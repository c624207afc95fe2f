"""The reference, or a variant of it, as a target."""

from types import SimpleNamespace
from typing import Any

import numpy as np

from ..spec.config import Config
from ..spec.dtypes import Array, Arrays
from ..spec.precision import run_at
from ..spec.reference import Reference
from ..spec.rules import config_violations, violation
from .adapter import CompleteAdapter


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
        return (outputs["output"], outputs.get("weights")) if model.component == "attention" else outputs["output"]
