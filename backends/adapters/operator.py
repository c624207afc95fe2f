"""A function with the signature of torch's scaled_dot_product_attention, as a target for `sdpa`."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from ...spec.components import CAUSAL_EXTRAS
from ...spec.dtypes import ROUNDOFF, Arrays
from ...spec.errors import InputError
from ..features import Feature
from ..frameworks import loaded_frameworks
from .module import ModuleAdapter

_EXTRAS = {"is_causal": ("causal", CAUSAL_EXTRAS["top-left"]), "scale": ("scale",), "enable_gqa": ("kv_heads",)}


def is_operator(function: Callable[..., Any]) -> bool:
    try:
        return list(inspect.signature(function).parameters)[:3] in (["query", "key", "value"], ["q", "k", "v"])
    except ValueError:  # A built-in function may have no signature.
        return False


class OperatorAdapter(ModuleAdapter):
    """It is offered what its parameters name, on the tensors of the framework that its file imports."""

    components = ("sdpa",)
    dtypes = tuple(ROUNDOFF)

    def __init__(self, function: Callable[..., Any]) -> None:
        homes = [home for home in loaded_frameworks() if home.part("tensors")]
        if len(homes) != 1:
            raise InputError("a function of query, key and value needs exactly one framework imported at its top")
        self.home, self.function, self.takes = homes[0], function, inspect.signature(function).parameters.keys()
        extras = tuple(extra for name in self.takes & _EXTRAS.keys() for extra in _EXTRAS[name])
        vars(self).update(extras=extras, limits=() if "attn_mask" in self.takes else ("no_masks",))

    def features(self) -> set[Feature]:
        return super().features() - (set() if "dropout_p" in self.takes else {Feature("action", "training")})

    def own_packages(self) -> set[str]:
        return {*super().own_packages(), self.function.__module__.partition(".")[0]}

    def read_config(self, given: dict[str, Any]) -> Any:
        return given

    def build(self, component: str, config: Any, dtype: str) -> Any:
        return config

    def load(self, model: Any, weights: Arrays) -> None:
        self.loaded = {}
        if hasattr(self.tensors, "use_dtype"):
            self.tensors.use_dtype(self.request.dtype)

    def run(self, model: Any, inputs: dict[str, Any], training: bool = False) -> Any:
        keywords = inputs | ({"dropout_p": model["dropout"]} if training else {})
        sequences = [keywords.pop(name) for name in ("query", "key", "value")]
        return self.function(*sequences, **keywords)
