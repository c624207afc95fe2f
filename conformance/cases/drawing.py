"""A case's arrays. Only uniform draws and exact arithmetic are used, so a seed means the same on any machine."""

import math
import zlib
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ...backends.call import Call, Weights
from ...spec.components import COMPONENTS, ComponentName
from ...spec.config import Config
from ...spec.dtypes import Array, dtype_named
from ...spec.errors import InputError
from ...spec.modules import is_gain, weight_shapes
from .array_specs import Drawn, Given
from .case import Case, WeightSpec


def stream(seed: int, purpose: str) -> np.random.Generator:
    """Each array has a stream of its own, so adding a mask does not change the other arrays."""
    return np.random.Generator(np.random.PCG64([seed, zlib.crc32(purpose.encode())]))


def standard(rng: np.random.Generator, shape: tuple[int, ...]) -> Array:
    """Uniform values with mean 0 and standard deviation 1."""
    return (2 * rng.random(shape) - 1) * math.sqrt(3)


def draw_call(case: Case) -> Call:
    names = COMPONENTS[case.component].sequences
    with np.errstate(over="ignore"):
        arrays = {name: draw_input(case, name) for name in case.inputs}
        weights = _stored_weights(case) if case.weights.file else draw_weights(case)
    inputs = {name: arrays[case.argument(name)] for name in names} | arrays
    return Call(case.component, case.config, case.dtype, weights, inputs)


def draw_input(case: Case, name: str) -> Array:
    spec = case.inputs[name]
    tokens = COMPONENTS[case.component].takes_tokens and name in COMPONENTS[case.component].sequences
    if isinstance(spec, Drawn):
        rng = stream(case.seed, name)
        if tokens or spec.dtype == "bool":
            values = rng.random(spec.shape) * case.config.vocab_size // 1 if tokens else rng.random(spec.shape) < 0.25
        else:
            values = standard(rng, spec.shape) * spec.scale + spec.offset
    else:
        values = spec.data
    if tokens:
        if not np.isin(values, np.arange(case.config.vocab_size)).all():
            raise InputError(f"{case.origin}: inputs.{name}: tokens are whole numbers below vocab_size")
        return np.asarray(values, np.int64, order="C")
    natural = "bool" if isinstance(spec, Given) and values.dtype == bool else case.dtype
    return np.asarray(values, dtype_named(spec.dtype or natural), order="C")


def draw_weights(case: Case) -> Weights:
    """One stream, in the order of the names. repro.py repeats this in three lines."""
    rng, dtype = np.random.Generator(np.random.PCG64(case.seed)), dtype_named(case.dtype)
    weights = Weights()
    for name, shape, reach, centre in _ranges(case.component, case.config, case.weights):
        values = rng.random(shape)
        values *= 2 * reach
        values += centre - reach
        weights[name] = values.astype(dtype)
    if not case.weights.uniform:
        _set_exact_values(weights, case.weights, stream(case.seed, "exact values"))
    return weights


def _set_exact_values(weights: Weights, spec: WeightSpec, rng: np.random.Generator) -> None:
    for name, weight in weights.items():
        lots = rng.random(weight.shape)
        weight[lots >= 1 - spec.ones] = 1
        weight[(lots < spec.zeros) | name.endswith(spec.zeroed)] = 0


@lru_cache(maxsize=256)
def _ranges(component: ComponentName, config: Config, spec: WeightSpec) -> list[tuple[str, Any, float, float]]:
    """Each weight is uniform within `reach` of `centre`."""
    ranges = []
    for name, shape in weight_shapes(component, config).items():
        shape = tuple(max(size, 0) for size in shape)  # An error case may ask for a negative size.
        if len(shape) == 2:
            ranges.append((name, shape, spec.scale * math.sqrt(3 / max(shape[1], 1)), 0.0))
        else:
            ranges.append((name, shape, *((spec.gain * spec.spread, spec.gain) if is_gain(name) else (spec.bias, 0.0))))
    return ranges


def _stored_weights(case: Case) -> Weights:
    path = case.weights.file
    assert path
    weights = _checkpoint(path, path.exists() and path.stat().st_mtime_ns, case.weights.prefix, case.dtype)
    if {name: weight.shape for name, weight in weights.items()} != weight_shapes(case.component, case.config):
        raise InputError(f"{case.origin or case.id}: config: does not match the sizes in {case.weights.file}")
    return weights


@lru_cache(maxsize=1)
def _checkpoint(path: Path, _modified: int, prefix: str | None, dtype: str) -> Weights:
    """Cases of one checkpoint share one copy of it."""
    from ...backends.checkpoints import find_model

    found = find_model(path, prefix).weights
    return Weights({name: np.asarray(weight, dtype_named(dtype), order="C") for name, weight in found.items()})
