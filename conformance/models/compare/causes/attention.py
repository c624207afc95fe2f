"""Explanations for attention, however either side writes it.

First the recipe is found that turns the original's Q, K and V into its result. Then one ingredient after another is
changed, until the recipe gives the port's.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, permutations, product
from typing import NamedTuple

import numpy as np

from .....spec.dtypes import Array, is_float
from ..masks import additive, compact, is_additive, marked, masks_among, paddings
from .scene import Finding, Scene, number
from .settings import settings_of

_MOST_SCORES = 1 << 22
_TWO_CHANGES_UP_TO = 1 << 15  # Scores. Pairs of changes are several hundred runs.


@dataclass(frozen=True, eq=False)
class _Recipe:
    parts: tuple[Array, ...]  # Q, K and V, each (N, L, E).
    heads: int
    padding: Array | None = None  # (N, S), true where a key is blocked.
    mask: Array | None = None  # Added to the scores.
    scale: float | None = None
    penalty: float = -np.inf
    softmax_axis: int = -1
    split: str = "in blocks"
    merged_by_reshape: bool = False
    along_the_batch: bool = False

    def compute(self) -> Array:
        q, k, v = (self._heads(part.swapaxes(0, 1) if self.along_the_batch else part) for part in self.parts)
        scores = q @ k.swapaxes(-1, -2) * (self.scale or 1 / math.sqrt(q.shape[-1]))
        if self.mask is not None:
            scores = scores + np.maximum(self.mask, self.penalty)
        if self.padding is not None:
            scores = scores + np.where(self.padding, self.penalty, 0)[:, None, None, :].astype(scores.dtype)
        weights = np.exp(scores - scores.max(self.softmax_axis, keepdims=True))
        mixed = np.nan_to_num(weights / weights.sum(self.softmax_axis, keepdims=True)) @ v
        if not (self.merged_by_reshape or self.split == "by a reshape"):
            mixed = mixed.transpose((0, 2, 3, 1) if self.split == "interleaved" else (0, 2, 1, 3))
        mixed = mixed.reshape(len(q), q.shape[2], -1)
        return mixed.swapaxes(0, 1) if self.along_the_batch else mixed

    def _heads(self, x: Array) -> Array:
        if self.split == "by a reshape":
            return x.reshape(len(x), self.heads, x.shape[1], -1)
        if self.split == "interleaved":
            return x.reshape(*x.shape[:2], -1, self.heads).transpose(0, 3, 1, 2)
        return x.reshape(*x.shape[:2], self.heads, -1).swapaxes(1, 2)


class _Change(NamedTuple):
    cause: str
    words: str
    fields: dict


def by_attention(scene: Scene) -> Finding | None:
    if scene.expected.ndim != 3 or not is_float(scene.expected):
        return None
    for recipe, finish in _recipes(scene):
        if scene.misfit(finish(recipe.compute()), scene.expected) <= 2 * scene.gap.budget:
            changes = list(_changes(recipe))
            small = recipe.parts[0][..., 0].size * recipe.parts[1].shape[1] * recipe.heads <= _TWO_CHANGES_UP_TO
            twos = (
                two for two in combinations(changes, 2) if small and not two[0].fields.keys() & two[1].fields.keys()
            )
            for group in (combinations(changes, 1), twos):
                if tried := scene.best(((some, finish(_changed(recipe, some))) for some in group), scene.actual):
                    whole = (
                        scene.maker_inputs and sum(weight.ndim == 2 for weight in scene.maker_weights().values()) != 1
                    )
                    where = scene.doer if whole else f"the attention that gives {scene.it}"
                    return Finding(tried[0].cause, f"{where} {', and '.join(change.words for change in tried)}")
            return None
    return None


def _changed(recipe: _Recipe, changes: tuple[_Change, ...]) -> Array:
    return replace(recipe, **{name: value for change in changes for name, value in change.fields.items()}).compute()


def _projections(scene: Scene) -> Iterator[tuple[list[Array], Callable[[Array], Array]]]:
    """Candidates for Q, K and V, each with the function from the merged heads to the scene's value."""
    width, weights = scene.expected.shape[-1], list(scene.maker_weights().values())
    matrices = [
        part
        for w in weights
        if w.ndim == 2 and w.shape[1] == width and len(w) % width == 0
        for part in np.split(w, len(w) // width)
    ]
    biases = [part for w in weights if w.ndim == 1 and len(w) % width == 0 for part in np.split(w, len(w) // width)]
    biases = biases if len(biases) == len(matrices) else [np.zeros(width, np.float32)] * len(matrices)

    def finish(mixed: Array) -> Array:
        return mixed @ matrices[-1].T + biases[-1] if matrices else mixed

    given = [array for array in scene.maker_inputs.values() if array.ndim == 3 and array.shape[-1] == width]
    if len(matrices) == 4 and given:
        yield [given[min(at, len(given) - 1)] @ matrices[at].T + biases[at] for at in range(3)], finish
    elif len(matrices) < 2:
        earlier = [array for _, array in scene.earlier[len(matrices) :][:5] if array.ndim == 3 and is_float(array)]
        parts = [
            part for x in earlier if x.shape[-1] % width == 0 for part in np.split(x, x.shape[-1] // width, -1)[::-1]
        ]
        if len(parts) >= 3:
            orders = permutations(parts[2::-1]) if scene.expected.size < _TWO_CHANGES_UP_TO else [parts[2::-1]]
            yield from ((list(order), finish) for order in orders)


def _recipes(scene: Scene) -> Iterator[tuple[_Recipe, Callable[[Array], Array]]]:
    arguments, width = (scene.maker_inputs, *scene.arguments), scene.expected.shape[-1]
    stated = [settings_of(ours).get("heads") for ours, _ in scene.modules]
    counts = [heads for heads in stated if isinstance(heads, int) and heads and width % heads == 0][:1]
    for (parts, finish), axes in product(_projections(scene), ((0, 1, 2), (1, 0, 2))):
        q, k, v = (part.transpose(axes) for part in parts)
        if q.shape != scene.expected.transpose(axes).shape or k.shape != v.shape or len(k) != len(q):
            continue
        size = q.shape[1], k.shape[1]
        padded = {form.tobytes(): form for found in arguments for form in paddings(found) if form.shape == k.shape[:2]}
        given = [mask for found in arguments[:2] for mask in masks_among(found).values() if mask.shape[-2:] == size]
        added = [
            form for mask in given for form in ([mask] if is_additive(mask) else map(additive, (mask, ~marked(mask))))
        ]
        masks = [
            None,
            additive(~np.tri(*size, dtype=bool)),
            *(mask for mask in added if compact(mask).shape[-2:] == size),
        ]
        for heads, mask, padding in product(counts or _divisors(width), masks, [*padded.values(), None]):
            fitting = (
                mask is None
                or mask.ndim == 2
                or (mask.ndim == 4 and mask.shape[1] in (1, heads) and len(mask) in (1, len(q)))
            )
            if fitting and len(q) * heads * math.prod(size) <= _MOST_SCORES:
                yield (
                    _Recipe((q, k, v), heads, padding, mask),
                    lambda mixed, f=finish, axes=axes: f(mixed.transpose(axes)),
                )


def _divisors(width: int) -> list[int]:
    return [heads for heads in range(1, 33) if width % heads == 0 and heads < width]


def _changes(recipe: _Recipe) -> Iterator[_Change]:
    (q, k, v), heads, mask, padding = recipe.parts, recipe.heads, recipe.mask, recipe.padding
    width, depth, size = q.shape[-1], q.shape[-1] // heads, (q.shape[1], k.shape[1])
    for other in _divisors(width):
        if other != heads:
            yield _Change("heads", f"has {other} head{'s' * (other > 1)}, not {heads}", {"heads": other})
    scales = {
        "1": 1,
        f"1/√{width}": width**-0.5,
        f"1/{depth}": 1 / depth,
        f"√{depth}": depth**0.5,
        f"1/{width}": 1 / width,
    }
    scales |= {f"1/√{count}": count**-0.5 for count in (heads, 2 * depth, size[1], depth // 2 or 1)}
    for words, scale in scales.items():
        yield _Change("attention", f"has its scores scaled by {words}, not 1/√{depth}", {"scale": scale})
    if padding is not None:
        yield _Change("mask", "ignores the padding mask", {"padding": None})
        yield _Change("mask", "has its padding mask inverted", {"padding": ~padding})
    if mask is not None:
        kind = "causal mask" if np.array_equal(marked(mask).squeeze(), ~np.tri(*size, dtype=bool)) else "attention mask"
        yield _Change("mask", f"ignores the {kind}", {"mask": None})
        yield _Change("mask", f"has its {kind} inverted", {"mask": additive(~marked(mask))})
        if size[0] == size[1]:
            yield _Change("mask", f"has its {kind} transposed", {"mask": mask.swapaxes(-1, -2)})
        for words, offset in (("lets each query see one key too many", 1), ("hides each query's own position", -1)):
            yield _Change("mask", words, {"mask": additive(~np.tri(*size, offset, dtype=bool))})
    else:
        yield _Change("mask", "is causal, and the original is not", {"mask": additive(~np.tri(*size, dtype=bool))})
    for penalty in (1, -1, -10, -20, -30, -50, -100, -1000) if mask is not None or padding is not None else ():
        yield _Change("mask", f"adds only {number(penalty)} to a masked score", {"penalty": penalty})
    yield _Change(
        "attention", "takes the softmax over the queries, not the keys", {"softmax_axis": -2, "penalty": -1e4}
    )
    yield _Change("attention", "takes the softmax over the heads, not the keys", {"softmax_axis": 1})
    yield _Change("layout", "splits its heads by a reshape, without transposing", {"split": "by a reshape"})
    yield _Change("layout", "interleaves the features of its heads", {"split": "interleaved"})
    yield _Change("layout", "merges its heads by a reshape, without transposing back", {"merged_by_reshape": True})
    yield _Change("attention", "takes its values from K", {"parts": (q, k, k)})
    yield _Change("attention", "has K and V swapped", {"parts": (q, v, k)})
    if q.shape == k.shape:
        yield _Change("attention", "has Q and K swapped", {"parts": (k, q, v)})
        yield _Change("attention", "has Q and V swapped", {"parts": (v, k, q)})
        by_head = np.concatenate([q, k, v], -1).reshape(*q.shape[:2], heads, 3, depth)
        parts = tuple(by_head[:, :, :, at].reshape(q.shape) for at in range(3))
        yield _Change("layout", "splits the packed Q, K and V head by head, not in thirds", {"parts": parts})
        unmasked = {"along_the_batch": True, "mask": None, "padding": None}
        yield _Change("layout", "attends along the batch, not the sequence (batch_first)", unmasked)
