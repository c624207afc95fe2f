"""An adapter for a framework's module object: it needs only to be built."""

from __future__ import annotations

import inspect
from collections.abc import Mapping
from functools import cached_property, partial
from typing import Any, ClassVar

from ...spec.components import COMPONENTS
from ...spec.dtypes import Array, Arrays
from ...spec.errors import InputError
from ..frameworks import framework_of
from ..frameworks.framework import Framework
from ..weight_map import WeightMap
from .base import Adapter


class ModuleAdapter(Adapter):
    """Write `build`, to return a module of any supported framework. Loading, gradients and training come with it.

    The framework's home must have tensors.py, with FORWARD, from_numpy, to_numpy, parameters, assign, place,
    set_training, gradients and precision; and LINEAR, a Stored, if a linear layer's matrix is no (out, in) `weight`.
    """

    weights: ClassVar[Mapping[str, Any]] = {}
    """The module's own names for the spec's weights and modules, such as {"in_proj": "c_attn"}."""

    home: Framework
    has_loaded = False

    def call(self, model: Any, inputs: dict[str, Any]) -> Any:
        """Call the module on the framework's tensors. Override this if its arguments have other names or meanings."""
        component, limits = COMPONENTS[self.request.component], self.limits_for(self.request.component)
        taken = inspect.signature(getattr(model, self.tensors.FORWARD)).parameters
        open_ended = any(parameter.kind is parameter.VAR_KEYWORD for parameter in taken.values())
        keywords = dict(inputs)
        sequences = [keywords.pop(name) for name in component.sequences]
        if limits.self_attention and "key" not in taken:
            sequences = sequences[:1]
        implied = [site.mask for site in component.sites[:1] if limits.causal]
        for name in keywords.keys() - taken.keys() if not open_ended else ():
            if name not in (*implied, *component.call_options):
                raise NotImplementedError(f"the module takes no {name}")
            del keywords[name]
        return model(*sequences, **keywords)

    # What follows is for the built-in adapters.

    @cached_property
    def tensors(self) -> Any:
        return self.home.part("tensors")

    @cached_property
    def weight_maps(self) -> tuple[WeightMap, WeightMap]:
        """The framework's conventions, and the module's own names, whose rules take their place."""
        linear = getattr(self.tensors, "LINEAR", None)
        return getattr(self.home.part("weights"), "WEIGHTS", WeightMap({})), WeightMap.of(self.weights, linear)

    def network(self, model: Any) -> Any:
        return model

    def parameters(self, model: Any) -> dict[str, Any]:
        return self.tensors.parameters(model)

    def adopt(self, model: Any) -> None:
        """A user's module shows its framework only once it is built."""
        if not hasattr(self, "home"):
            home = framework_of(model)
            if home is None or home.part("tensors") is None:
                raise InputError(f"build() returned a {type(model).__name__}, which is no framework's module")
            home.prepare()
            self.home = home
        self.tensors.place(model, self.request.dtype, self.device)
        self.tensors.set_training(model, False)

    def load(self, model: Any, weights: Arrays) -> None:
        self.adopt(model)
        nhead, (conventions, own) = self.request.config.get("nhead", 8), self.weight_maps
        declared, others = own.split(weights) if own.rules else ({}, weights)
        stored = own.store(conventions.store(others, nhead) | declared, nhead)
        parameters = self._unwrapped(self.parameters(model), stored)
        if parameters.keys() != stored.keys():  # A user's module may follow the conventions only in part.
            stored = {name: x for name, x in (own.store(weights, nhead) | stored).items() if name in parameters}
            self._check_names(parameters.keys() - stored.keys(), weights.keys() - self._restored(stored).keys())
        for name, parameter in parameters.items():
            if tuple(parameter.shape) != stored[name].shape:
                raise self._misfit(f"{name} has shape {tuple(parameter.shape)}, not {stored[name].shape}")
            self.tensors.assign(parameter, stored[name], self.device)
        self.loaded, self.has_loaded = parameters, True

    def _unwrapped(self, parameters: dict[str, Any], stored: Arrays) -> dict[str, Any]:
        """A wrapper's attribute puts a prefix before every name."""
        if not parameters.keys().isdisjoint(stored):
            return parameters
        prefix = next(iter(parameters), "").partition(".")[0] + "."
        inner = {name.removeprefix(prefix): parameter for name, parameter in parameters.items()}
        return parameters if inner.keys().isdisjoint(stored) or len(inner) < len(parameters) else inner

    def _check_names(self, unfilled: set[str], unplaced: set[str]) -> None:
        sides = {"the spec has no weight for": unfilled, "the module has no place for": unplaced}
        if problems := [f"{text} {', '.join(sorted(names)[:6])}" for text, names in sides.items() if names]:
            raise self._misfit("; ".join(problems))

    def _misfit(self, problem: str) -> Exception:
        """A module that took other cases' weights is at fault. One that has taken none lacks a declaration."""
        if self.has_loaded or self.built_in:
            return ValueError(problem)
        return InputError(f"{problem}. Declare its own names as `weights`, or what it lacks as `limits`")

    def _restored(self, stored: Arrays) -> Arrays:
        nhead, (conventions, own) = self.request.config.get("nhead", 8), self.weight_maps
        declared, others = own.split(own.restore(stored, nhead))
        return conventions.restore(others, nhead) | declared

    def convert(self, array: Array) -> Any:
        return self.tensors.from_numpy(array, self.device)

    def read_back(self, returned: Any) -> Any:
        if isinstance(returned, tuple | list):
            return tuple(map(self.read_back, returned))
        return self.tensors.to_numpy(returned) if hasattr(returned, "shape") else returned

    def run(self, model: Any, inputs: dict[str, Any], training: bool = False) -> Any:
        self.tensors.set_training(self.network(model), training)
        return self.call(model, inputs)

    def forward(self, model: Any, inputs: dict[str, Any]) -> Any:
        return self.read_back(self.run(model, inputs))

    def training(self, model: Any, inputs: dict[str, Any]) -> Any:
        return self.read_back(self.run(model, inputs, training=True))

    def gradients(self, model: Any, inputs: dict[str, Any], cotangent: Any) -> Arrays:
        names, parameters = COMPONENTS[self.request.component].differentiable, self.loaded

        def output(model: Any, *sequences: Any) -> Any:
            returned = self.run(model, inputs | dict(zip(names, sequences, strict=True)))
            return returned[0] if isinstance(returned, tuple | list) else returned

        point = [inputs[name] for name in names], list(parameters.values()), cotangent
        if hasattr(self.tensors, "functional_gradients"):  # The framework differentiates a copy of the module.
            found = self.tensors.functional_gradients(output, model, *point)
        else:
            found = self.tensors.gradients(partial(output, model), *point)
        arrays = [self.tensors.to_numpy(gradient) for gradient in found]
        of_weights = self._restored(dict(zip(parameters, arrays[len(names) :], strict=True)))
        return dict(zip(names, arrays, strict=False)) | of_weights
