"""A found model's weights under the spec's names and shapes. Nothing inside the model is ignored."""

from typing import Any

import numpy as np

from ....spec.dtypes import Array, Arrays, is_float
from ....spec.errors import InputError
from ....spec.modules import Shapes
from ...frameworks.weight_conventions import Derived
from ..matching.layers import SPEC, Layer, lost_biases, module_table
from ..matching.weights import Path, Weight, from_stored, placeholder, weights_of
from ..messages import some
from ..saved_model import SavedModel
from .candidates import Candidate


class Gatherer:
    def __init__(
        self,
        model: SavedModel,
        derived: dict[str, Derived],
        weights: list[Weight],
        layers: list[Layer],
        found: Candidate,
    ) -> None:
        self.model, self.derived, self.found = model, derived, found
        self.lost = lost_biases(weights, layers)
        lists = {layer.path[:-1] for layer in found.layers if layer.stack is not None and found.path != layer.path}
        # The spec calls every list of layers `layers`.
        self.plain_list = found.path in lists
        roots = lists | {(*path[:-1], "norm") for path in lists if not self.plain_list} or {found.path}
        roots |= {layer.stored for layer in found.layers}
        self.inside = [w for w in weights if any(w.module[:end] in roots for end in range(len(w.module) + 1))]
        self.used = {stored for weight in self.inside for stored in self._stored(weight)}
        self.zero_biases: list[str] = []
        model.contents.require(self.used)

    def gather(self, shapes: Shapes, sizes: dict[str, Any]) -> Arrays:
        wanted = weights_of({name: placeholder(shape, np.empty(0)) for name, shape in shapes.items()}, SPEC)
        paths = {weight: self.found.path + weight.path[self.plain_list :] for weight in wanted}
        have = {weight.path: weight for weight in reversed(self.inside)}
        needed = set(paths.values())
        if extra := [w for w in self.inside if w.path not in needed or have[w.path] is not w]:
            names = dict.fromkeys(stored for weight in extra for stored in self._stored(weight))
            raise InputError(f"unexpected {some(names)}: the spec's {self.found.component} has no such weight")
        absent = [(w, path) for w, path in paths.items() if path not in have]
        if missing := [(w, path) for w, path in absent if w.role != "bias" or path[:-1] in self.lost]:
            raise InputError(f"missing {some(dict.fromkeys(self._spelt(*entry) for entry in missing))}")
        self.zero_biases = list(dict.fromkeys(weight.name for weight, _ in absent))
        parts: dict[str, list[tuple[Weight | None, Weight]]] = {}
        for weight, path in paths.items():
            parts.setdefault(weight.name, []).append((have.get(path), weight))
        stored_as = next(weight.tensor.dtype for weight in self.inside)
        return {name: self._joined(parts[name], sizes, stored_as) for name in shapes}

    def _stored(self, weight: Weight) -> list[str]:
        parts = self.derived[weight.name].parts if weight.name in self.derived else (weight.name,)
        return [self.model.stored_names[part] for part in parts]

    def _spelt(self, weight: Weight, path: Path) -> str:
        """Under the module's name in this file's naming."""
        for layer in self.found.layers:
            inner = path[len(layer.path) : -1]
            if path[: len(layer.path)] == layer.path and len(inner) == 1:
                return ".".join((*layer.stored, *module_table(layer.naming).get(inner, inner), weight.role))
        return ".".join((*self.found.path, weight.name))

    def _joined(self, parts: list[tuple[Weight | None, Weight]], sizes: dict[str, Any], dtype: Any) -> Array:
        pieces = []
        for stored, wanted in parts:
            shape = wanted.read(wanted.tensor, wanted.axes).shape
            if stored is None:
                pieces.append(np.zeros(shape, dtype))
                continue
            name, tensor = self._stored(stored)[0], self._value(stored)
            pieces.append(stored.read(tensor, stored.axes))
            if pieces[-1].shape != shape:
                widths = " and ".join(f"{key} {sizes[key]}" for key in ("d_model", "dim_feedforward") if key in sizes)
                need = wanted.tensor.shape if stored.parts == wanted.parts else shape
                raise InputError(f"tensor {name} has shape {tensor.shape}, but {widths} need {need}")
            if not is_float(tensor):
                raise InputError(f"tensor {name} is {tensor.dtype.name}, but weights must be floating point")
            if not np.isfinite(pieces[-1]).all():
                raise InputError(f"tensor {name} holds {'NaN' if np.isnan(tensor).any() else 'infinity'}")
        first = parts[0][0]
        if first and first.parts == len(parts):
            return from_stored(self._value(first), first.axes)
        return np.concatenate(pieces)

    def _value(self, weight: Weight) -> Array:
        return self.derived[weight.name].value(self.model.tensors) if weight.name in self.derived else weight.tensor
