"""How torch names and stores weights. The spec's names and shapes are its own."""

import re
from collections.abc import Collection, Iterator

import numpy as np

from ....spec.dtypes import Array, Arrays
from ....spec.errors import InputError
from ...weight_map import WeightMap
from ..weight_conventions import Conventions, Derived, ModuleStyle

WEIGHTS = WeightMap({})

_PARAM_GROUPS = re.compile(r"(.*\.|)param_groups(?:\.|\Z)")
_PARAMETRIZED = re.compile(r"(.*\.|)parametrizations\.([^.]+)\.(.+)")


def _training_state(tensors: Arrays, others: Collection[str]) -> Iterator[str]:
    """An optimizer's state_dict has `state` beside `param_groups`. An AveragedModel counts its updates."""
    optimizers = {found[1] for found in map(_PARAM_GROUPS.match, [*tensors, *others]) if found}
    starts = tuple(optimizer + part for optimizer in optimizers for part in ("state.", "param_groups."))
    return (name for name in tensors if name.startswith(starts) or name.rpartition(".")[2] == "n_averaged")


def _norm_like(weight: Array, gain: Array) -> Array:
    """Over the axes along which the gain does not vary."""
    axes = tuple(axis for axis in range(weight.ndim) if gain.ndim == 0 or gain.shape[axis] == 1)
    return np.sqrt(np.square(weight, dtype=np.float64).sum(axes, keepdims=gain.ndim > 0))


def _weight_normed(direction: Array, gain: Array) -> Array:
    return (direction * (gain.astype(np.float64) / _norm_like(direction, gain))).astype(direction.dtype)


def _direction_and_gain(weight: Array, _direction: Array, gain: Array) -> tuple[Array, Array]:
    norm = _norm_like(weight, gain)
    return np.where(norm == 0, np.ones((), weight.dtype), weight), np.asarray(norm, weight.dtype)


def _spectral_normed(weight: Array, left: Array, right: Array) -> Array:
    """As in eval mode, with the stored vectors. `left` runs along axis 0, or axis 1 in a transposed convolution."""
    left, right = left.astype(np.float64), right.astype(np.float64)
    axes = [axis for axis, length in enumerate(weight.shape) if length == left.size]
    images = [np.moveaxis(weight, axis, 0).reshape(left.size, -1).astype(np.float64) @ right for axis in axes]
    if len(images) > 1:
        # Power iteration leaves `left` parallel to the image of `right`; along another axis it is unrelated.
        images = [image for image in images if abs(left @ image) > 0.999 * np.linalg.norm(image)]
        images = images or ([weight.astype(np.float64) @ right] if weight.ndim == 2 else [])
    if not images or not np.allclose(images[0], images[-1]):
        raise InputError("the axis of its spectral norm cannot be told; remove the norm, and save the model again")
    return (weight / np.array([left @ images[0]])).astype(weight.dtype)


# Each form's parts as the ends of names: as the older hooks save them, then under `parametrizations.weight.`.
_FORMS = (
    ("weight norm", ("_v", "_g"), ("original1", "original0"), _weight_normed, _direction_and_gain),
    ("spectral norm", ("_orig", "_u", "_v"), ("original", "0._u", "0._v"), _spectral_normed, None),
    ("pruning", ("_orig", "_mask"), (), np.multiply, None),
)


def _derived(tensors: Arrays) -> Iterator[Derived]:
    parametrized: dict[str, dict[str, str]] = {}
    for name in tensors:
        if found := _PARAMETRIZED.fullmatch(name):
            parametrized.setdefault(found[1] + found[2], {})[found[3]] = name
            continue
        for form, endings, _, compute, split in _FORMS:
            weight = name.removesuffix(endings[0])
            parts = tuple(weight + ending for ending in endings)
            is_weight = weight.rpartition(".")[2].startswith("weight") or weight.endswith("_weight")
            # Users name their own parameters w_g and w_v, but not w_orig.
            if name == parts[0] and (is_weight or endings[0] == "_orig") and _fit(form, parts, tensors):
                yield Derived(weight, form, parts, compute, split)
    for weight, names in parametrized.items():
        for form, _, endings, compute, split in _FORMS:
            if names.keys() == set(endings) and _fit(form, parts := tuple(map(names.__getitem__, endings)), tensors):
                yield Derived(weight, form, parts, compute, split)
                break
        else:
            endings = sorted(names, key=lambda ending: (not ending.startswith("original"), ending))
            yield Derived(weight, f"a parametrization ({', '.join(endings)})", tuple(map(names.__getitem__, endings)))


def _fit(form: str, parts: tuple[str, ...], tensors: Arrays) -> bool:
    if not all(part in tensors for part in parts):
        return False
    weight, second, *rest = (tensors[part] for part in parts)
    if form == "weight norm":
        varying = [axis for axis, length in enumerate(second.shape) if length != 1]
        same_rank = second.ndim in (0, weight.ndim)
        return same_rank and len(varying) <= 1 and all(second.shape[axis] == weight.shape[axis] for axis in varying)
    return second.size * rest[0].size == weight.size if rest else second.shape == weight.shape


CONVENTIONS = Conventions(
    opens={".pt": "pt", ".pth": "pt", ".bin": "pt", ".safetensors": "safetensors", ".npz": "npz"},
    weights=WEIGHTS,
    modules={"batch_norm": ModuleStyle(counters=("num_batches_tracked",))},
    label="pt",
    default=True,
    lower_case_suffix=False,
    training_state=_training_state,
    derived=_derived,
)
