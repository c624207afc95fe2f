"""What a call needs and a target offers. A target gets a call only if it has every feature of it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

# In the order in which a reader would want a gap named.
Kind = Literal["errors", "action", "dtype", "activation_form", "extra", "component"]


class Feature(NamedTuple):
    kind: Kind
    name: str


EVERY = "*"  # As the name of an "errors" feature: all clauses, which a worker cannot list.
_GAPS = {"errors": "errors", "dtype": "other dtypes", "activation_form": "activations as objects"}
_NAMED_GAPS = {"training": "dropout in training", "custom_stacks": "custom stacks"}


def features_of(kind: Kind, names: Iterable[str]) -> set[Feature]:
    return {Feature(kind, name) for name in names}


def gap(missing: set[Feature]) -> str:
    """Why a case was not run, in words that many cases share."""
    kind, name = min(missing, key=lambda feature: (get_args(Kind).index(feature.kind), feature.name))
    return "other components" if kind == "component" else _GAPS.get(kind) or _NAMED_GAPS.get(name, name)
