"""Tensors inside tuples, lists, dicts and dataclasses, named by their dotted paths. A lone tensor's path is ""."""

from __future__ import annotations

import copy
import dataclasses
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any


def leaves(tree: Any, is_leaf: Callable[[Any], bool], path: str = "") -> dict[str, Any]:
    if is_leaf(tree):
        return {path: tree}
    found: dict[str, Any] = {}
    for key, child in _children(tree).items():
        found |= leaves(child, is_leaf, _joined(path, key))
    return found


def replaced(tree: Any, new: Mapping[str, Any], path: str = "") -> Any:
    """A copy with the values at these paths changed. Parts that do not change are shared."""
    if path in new:
        return new[path]
    old = _children(tree)
    children = {key: replaced(child, new, _joined(path, key)) for key, child in old.items()}
    changed = {key: child for key, child in children.items() if child is not old[key]}
    if not changed:
        return tree
    if isinstance(tree, (tuple, list)):
        return type(tree)(*children.values()) if hasattr(tree, "_make") else type(tree)(list(children.values()))
    tree = copy.copy(tree)
    for key, child in changed.items():
        if isinstance(tree, dict):
            tree[key] = child
        else:
            object.__setattr__(tree, key, child)  # It may be frozen.
    return tree


def _children(tree: Any) -> dict[Any, Any]:
    if isinstance(tree, Mapping):
        return dict(tree)
    if isinstance(tree, (tuple, list)):
        return dict(zip(getattr(tree, "_fields", range(len(tree))), tree, strict=True))
    if dataclasses.is_dataclass(tree) and not isinstance(tree, type):
        return {field.name: getattr(tree, field.name, None) for field in dataclasses.fields(tree)}
    return vars(tree) if isinstance(tree, SimpleNamespace) else {}


def _joined(path: str, key: Any) -> str:
    return f"{path}.{key}" if path else str(key)
