"""The reference, or a variant of it, at a case's dtype and as a target."""

from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

import numpy as np

from ...spec.attention import Cache
from ...spec.components import COMPONENTS, ComponentName, from_heads, to_heads
from ...spec.config import EXTRAS, Config
from ...spec.dtypes import HALVES, Array, Arrays, dtype_named
from ...spec.reference import Reference
from ...spec.rules import config_violations, violation
from ..call import Call
from .arguments import in_steps, other_polarity, position_axis
from .base import CompleteAdapter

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
    cache: Cache | None = None,
) -> Arrays:
    """Half types compute each step in float32 and round it, as frameworks do; NumPy's own half sums do not."""
    if dtype in HALVES:
        model = rounding(model, dtype)
    instance = model(config, weights, np.float64 if dtype == "float64" else np.float32, rng)
    instance.cache = cache
    outputs = instance(component, inputs)
    with np.errstate(all="ignore"):
        return {name: output.astype(dtype_named(dtype), copy=False) for name, output in outputs.items()}


def evaluate(model: Reference, call: Call) -> Arrays:
    """What a model gives for a call, fed in steps if the call is."""
    if call.action != "step":
        return model(call.component, call.inputs)
    given, model.cache = call.config.given(), {}
    parts = [model(call.component, inputs)["output"] for inputs in in_steps(call.definition, given, call.inputs)]
    return {"output": np.concatenate(parts, position_axis(given, parts[0]))}


class NumpyAdapter(CompleteAdapter):
    components = tuple(COMPONENTS)
    extras = EXTRAS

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

    def step(self, model: Any, inputs: dict[str, Any], cache: Cache | None) -> tuple[Array, Cache]:
        cache = {} if cache is None else cache
        outputs = run_at(model.dtype, self.model, model.component, model.config, model.weights, inputs, cache=cache)
        return outputs["output"], cache

    def _run(self, model: Any, inputs: dict[str, Any], rng: Any) -> Array | tuple[Array, Array | None]:
        weights = vars(model).pop("weights")  # A kept model should not keep them alive.
        definition, config = COMPONENTS[model.component], model.config
        if split := definition.bare and inputs["query"].ndim == 4:  # Back from the operator's form to the spec's.
            arrays = (name for name in definition.arguments if name in inputs)
            inputs = {n: (from_heads if n in definition.sequences else other_polarity)(inputs[n]) for n in arrays}
            config = config.but(batch_first=True)
        if broken := violation(model.component, config, model.dtype, inputs):
            raise ValueError(broken.message)
        outputs = run_at(model.dtype, self.model, model.component, config, weights, inputs, rng)
        if split:
            return to_heads(outputs["output"], config.nhead)
        return (outputs["output"], outputs["weights"]) if "weights" in outputs else outputs["output"]
