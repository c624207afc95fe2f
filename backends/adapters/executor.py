"""Runs one call on an adapter and records what happened, without judging it."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ...spec.components import COMPONENTS
from ...spec.dtypes import Array, Arrays, is_float
from ..call import LARGE_WEIGHTS, Weights
from ..messages import Request, SetUpProblem
from ..outcome import Outcome, Phase
from .arguments import Operands, in_steps, position_axis
from .base import Adapter
from .exceptions import outcome_of, set_up_problem

MODELS_KEPT = 256


class Executor:
    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.models: OrderedDict[str, Any] = OrderedDict()
        self.phase: Phase = "adapter"

    def run(self, request: Request) -> Outcome | SetUpProblem:
        adapter = self.adapter
        adapter.request, adapter.path, self.phase = request, None, "adapter"
        try:
            outcome = self._attempt(request)
        except Exception as error:
            if problem := set_up_problem(error, adapter.device):
                return SetUpProblem(problem)
            outcome = outcome_of(error, self.phase, adapter.own_packages())
        outcome.path = adapter.path
        return outcome

    def _attempt(self, request: Request) -> Outcome:
        adapter, model = self.adapter, self._model(request)
        adapter.load(model, request.weights)
        adapter.use_fast_path(request.fast_path)
        if request.action == "step":
            return self._in_steps(model, request)
        method = partial(getattr(adapter, request.action), model)
        if not COMPONENTS[request.component].bare:
            return self._call(method, request, request.inputs, request.cotangent)
        operands = Operands(request.config, request.inputs)
        cotangent = None if request.cotangent is None else operands.split(request.cotangent)
        outcome = self._call(method, request, operands.inputs, cotangent)
        if note := operands.misshapen(outcome.arrays):
            return Outcome("malformed", note=note)
        return replace(outcome, arrays=operands.joined(outcome.arrays))

    def _in_steps(self, model: Any, request: Request) -> Outcome:
        component, cache, parts = COMPONENTS[request.component], None, []

        def step(arguments: dict[str, Any]) -> Any:
            nonlocal cache
            output, cache = self.adapter.step(model, arguments, cache)
            return output

        for inputs in in_steps(component, request.config, request.inputs):
            outcome, shape = self._call(step, request, inputs), inputs[component.sequences[0]].shape
            if outcome.status != "returned" or outcome.modified:
                return outcome
            parts.append(part := outcome.arrays["output"])
            if part.shape != shape:
                return Outcome("malformed", note=f"the output of step {len(parts)} has shape {part.shape}, not {shape}")
        return Outcome("returned", {"output": np.concatenate(parts, position_axis(request.config, parts[0]))})

    def _call(
        self, method: Callable[..., Any], request: Request, inputs: Arrays, cotangent: Array | None = None
    ) -> Outcome:
        adapter, self.phase = self.adapter, "adapter"
        # Arguments that are one array stay one object: frameworks tell self-attention by identity.
        copies = {id(array): array.copy() for array in inputs.values()}
        converted = {identity: adapter.convert(array) for identity, array in copies.items()}
        arguments = {name: converted[id(array)] for name, array in inputs.items()}
        arguments |= COMPONENTS[request.component].keywords(request.config)
        extra = [] if cotangent is None else [adapter.convert(cotangent)]

        def snapshot() -> dict[int, list[bytes]]:
            """The array that was handed over, and the adapter's own copy of it, which may be on a device."""
            held = {identity: (copy, adapter.as_array(converted[identity])) for identity, copy in copies.items()}
            return {identity: [x.tobytes() for x in pair if x is not None] for identity, pair in held.items()}

        before, self.phase = snapshot(), "call"
        outcome = _read_returned(method(arguments, *extra), request)
        after = snapshot()
        outcome.modified = [name for name, array in inputs.items() if before[id(array)] != after[id(array)]]
        return outcome

    def _model(self, request: Request) -> Any:
        adapter, key = self.adapter, repr((request.component, request.dtype, sorted(request.config.items())))
        model = self.models.pop(key, None)
        if not adapter.reusable or Weights(request.weights).nbytes > LARGE_WEIGHTS:
            self.models.clear()
        if model is None or not (adapter.reusable or request.follows):
            model, config = None, adapter.read_config(request.config)
            self.phase = "build"
            model = adapter.build(request.component, config, request.dtype)
            self.phase = "adapter"
        self.models[key] = model
        if len(self.models) > MODELS_KEPT:
            self.models.popitem(last=False)
        return model


def _read_returned(returned: Any, request: Request) -> Outcome:
    outputs = COMPONENTS[request.component].outputs
    arrays: dict[str, Any] = {"output": returned}
    if request.action == "gradients" and isinstance(returned, dict):
        arrays = {str(name): value for name, value in returned.items()}
    elif len(outputs) > 1 and isinstance(returned, tuple):
        arrays = {name: value for name, value in zip(outputs, returned, strict=False) if value is not None}
    for name, value in arrays.items():
        if not isinstance(value, np.ndarray) or isinstance(value, np.ma.MaskedArray):
            return Outcome("malformed", note=f"{name} is a {type(value).__name__}, not a NumPy array")
        if not is_float(value):
            return Outcome("malformed", note=f"{name} has dtype {value.dtype}")
    return Outcome("returned", arrays)
