"""A plain function as a target."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from ...spec.dtypes import Arrays
from .base import Adapter


class FunctionAdapter(Adapter):
    """Runs a user's `forward(config, weights, inputs)`. If it has a parameter `component`, it is told that too."""

    def __init__(self, function: Callable[..., Any], declared: bool) -> None:
        self.function, self.declared = function, declared
        self.is_told = declared and "component" in inspect.signature(function).parameters

    def read_config(self, given: dict[str, Any]) -> Any:
        from ...spec.config import TransformerConfig

        if self.declared or self.request.component != "transformer":
            return super().read_config(given)
        # Exactly nn.Transformer's arguments, so that they can be passed on as they are.
        return TransformerConfig(**{name: given[name] for name in given.keys() & TransformerConfig.model_fields})

    def build(self, component: str, config: Any, dtype: str) -> Any:
        return {"config": config}

    def load(self, model: Any, weights: Arrays) -> None:
        model["weights"] = weights

    def forward(self, model: Any, inputs: dict[str, Any]) -> Any:
        told = {"component": self.request.component} if self.is_told else {}
        return self.function(model["config"], model["weights"], inputs, **told)

    def own_packages(self) -> set[str]:
        return {*super().own_packages(), str(getattr(self.function, "__module__", "")).partition(".")[0]}
