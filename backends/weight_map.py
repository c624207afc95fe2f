"""How an implementation stores the spec's weights, declared once and applied in both directions.

The spec's names and shapes are those of torch's state_dict: matrices are (out, in), and Q, K and V are packed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from ..spec.dtypes import Array, Arrays


@dataclass(frozen=True, init=False)
class Stored:
    """The tensors that hold a weight. Several names share its rows equally, in order, as Q, K and V do."""

    names: tuple[str, ...]
    transposed: bool  # Matrices are (in, out).
    heads: Literal["in", "out"] | None  # That axis is stored as two: (heads, features of one head).
    by_head: bool  # Q, K and V are packed head by head: Q, K and V of head 0, then those of head 1.

    def __init__(
        self, *names: str, transposed: bool = False, heads: Literal["in", "out"] | None = None, by_head: bool = False
    ) -> None:
        vars(self).update(names=names, transposed=transposed, heads=heads, by_head=by_head)

    def store(self, weight: Array, nhead: int) -> list[Array]:
        if self.by_head:
            weight = _regrouped(weight, 3, nhead)
        parts = [part.T if self.transposed else part for part in _rows(weight, len(self.names))]
        if self.heads:
            axis = self._head_axis(weight.ndim)
            parts = [
                part.reshape(*part.shape[:axis], nhead, part.shape[axis] // nhead, *part.shape[axis + 1 :])
                for part in parts
            ]
        return [np.asarray(part, order="C") for part in parts]

    def restore(self, parts: list[Array], nhead: int) -> Array:
        if self.heads:
            axis = self._head_axis(parts[0].ndim - 1)
            parts = [part.reshape(*part.shape[:axis], -1, *part.shape[axis + 2 :]) for part in parts]
        parts = [part.T if self.transposed else part for part in parts]
        weight = parts[0] if len(parts) == 1 else np.concatenate(parts)
        return _regrouped(weight, nhead, 3) if self.by_head else weight

    def _head_axis(self, rank: int) -> int:
        return int(rank == 2 and (self.heads == "in") != self.transposed)


def _rows(weight: Array, count: int) -> list[Array]:
    return [weight] if count == 1 else np.split(weight, count)


def _regrouped(weight: Array, outer: int, inner: int) -> Array:
    return weight.reshape(outer, inner, -1, *weight.shape[1:]).swapaxes(0, 1).reshape(weight.shape)


class WeightMap:
    """Rules for the ends of names, at any prefix. A name that no rule covers stays as it is.

    A key of `rules` is the end of a spec's name, or several of one shape, whose rows are then packed into one tensor.
    `modules` renames a module wherever it stands in a name; the rules use the spec's names for those.
    """

    def __init__(
        self, rules: Mapping[str | tuple[str, ...], str | Stored], modules: Mapping[str, str] | None = None
    ) -> None:
        self.rules = [
            ((ours,) if isinstance(ours, str) else ours, Stored(theirs) if isinstance(theirs, str) else theirs)
            for ours, theirs in rules.items()
        ]
        self.modules = dict(modules or {})

    @classmethod
    def of(cls, declared: Mapping[str, str | Sequence[str] | Stored], linear: Stored | None = None) -> WeightMap:
        """From a user's `weights`. A key that is a module's name stands for its weight and its bias.

        `linear` is how the framework's linear layer holds its matrix. A plain name means such a layer.
        """
        rules: dict[str | tuple[str, ...], str | Stored] = {}
        modules, linear = {}, linear or Stored("weight")
        for ours, theirs in declared.items():
            names = [theirs] if isinstance(theirs, str) else theirs
            rule = names if isinstance(names, Stored) else Stored(*names, transposed=linear.transposed)
            if ours.endswith(("weight", "bias", "bias_k", "bias_v")):
                rules[ours] = rule
            elif isinstance(theirs, str) and not ours.endswith(("_proj", "linear1", "linear2")):
                modules[ours] = theirs
            else:
                for leaf, their_leaf in (("weight", linear.names[0]), ("bias", "bias")):
                    heads = None if (leaf, rule.heads) == ("bias", "in") else rule.heads
                    parts = (f"{name}.{their_leaf}" for name in rule.names)
                    stored = Stored(*parts, transposed=rule.transposed, heads=heads, by_head=rule.by_head)
                    rules[ours + ("_" if ours.endswith("in_proj") else ".") + leaf] = stored
        return cls(rules, modules)

    def split(self, weights: Mapping[str, Array]) -> tuple[Arrays, Arrays]:
        """The spec's weights that a rule covers, and the others."""
        endings = {ending for ours, _ in self.rules for ending in ours}
        covered = {name: x for name, x in weights.items() if any(end in endings for _, end in _splits(name))}
        return covered, {name: x for name, x in weights.items() if name not in covered}

    def store(self, weights: Mapping[str, Array], nhead: int = 1) -> Arrays:
        """The spec's weights under the implementation's names and shapes."""
        stored: Arrays = {}
        for prefix, group, rule in _groups(weights, self.rules, lambda rule: rule[0]):
            if rule is None:
                stored[prefix] = group[0]
            else:
                parts = rule[1].store(group[0] if len(group) == 1 else np.concatenate(group), nhead)
                stored |= {prefix + name: parts[at] for at, name in enumerate(rule[1].names)}
        return _with_modules(stored, self.modules)

    def restore(self, stored: Mapping[str, Array], nhead: int = 1) -> Arrays:
        """The inverse of `store`. It serves for gradients too."""
        weights: Arrays = {}
        stored = _with_modules(stored, {theirs: ours for ours, theirs in self.modules.items()})
        for prefix, group, rule in _groups(stored, self.rules, lambda rule: rule[1].names):
            if rule is None:
                weights[prefix] = group[0]
            else:
                parts = _rows(rule[1].restore(group, nhead), len(rule[0]))
                weights |= {prefix + name: parts[at] for at, name in enumerate(rule[0])}
        return weights


_Rule = tuple[tuple[str, ...], Stored]


def _groups(
    arrays: Mapping[str, Array], rules: list[_Rule], endings: Callable[[_Rule], tuple[str, ...]]
) -> Iterator[tuple[str, list[Array], _Rule | None]]:
    """Each prefix with the arrays under it that one rule covers; or a whole name with its array, and no rule."""
    by_ending: dict[str, list[_Rule]] = {}
    for rule in rules:
        for ending in endings(rule):
            by_ending.setdefault(ending, []).append(rule)
    for name, array in arrays.items():
        fitting = ((prefix, ending, rule) for prefix, ending in _splits(name) for rule in by_ending.get(ending, ()))
        for prefix, ending, rule in fitting:  # The longest ending comes first.
            group = [arrays[prefix + other] for other in endings(rule) if prefix + other in arrays]
            if len(group) == len(endings(rule)) and all(other.shape == array.shape for other in group):
                if ending == endings(rule)[0]:
                    yield prefix, group, rule
                break
        else:
            yield name, [array], None


@lru_cache(maxsize=4096)
def _splits(name: str) -> list[tuple[str, str]]:
    return [(name[:at], name[at:]) for at in range(len(name)) if at == 0 or name[at - 1] == "."]


def _with_modules(arrays: Mapping[str, Array], modules: dict[str, str]) -> Arrays:
    def renamed(name: str) -> str:
        dotted = f".{name}"
        for old, new in modules.items():
            dotted = dotted.replace(f".{old}.", f".{new}.")
        return dotted[1:]

    return {renamed(name): array for name, array in arrays.items()}
