"""What a target says of itself, and checking that it makes sense."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from ...spec.errors import InputError
from ..features import EVERY

if TYPE_CHECKING:
    from ..messages import Introduction
    from .base import Adapter

Declared = TypeVar("Declared")

_LISTS = {"components": "component", "dtypes": "dtype", "activation_forms": "activation_form", "extras": "extra"}
_NAMES = (*_LISTS, "limits", "errors", "weights")
_MARK = "tconform_declarations"


def declare(**declarations: Any) -> Callable[[Declared], Declared]:
    """Give a function or a drop-in class the attributes of an Adapter, such as `components` and `limits`."""
    _check_names("declare", declarations, _NAMES)

    def mark(target: Declared) -> Declared:
        setattr(target, _MARK, declarations)
        return target

    return mark


def declarations_of(target: object) -> dict[str, Any]:
    return getattr(target, _MARK, {})


def check_forms(adapter: Adapter) -> None:
    """In the worker, before the declarations are used."""
    for name in (*_LISTS, "limits"):
        value = getattr(adapter, name)
        if isinstance(value, str | Mapping) or not isinstance(value, Collection):
            raise InputError(f"{name}: should be a tuple, as in ({value!r},)")
        if name != "limits" and not all(isinstance(item, str) for item in value):
            raise InputError(f"{name}: should hold names as strings, not {value!r}")
    if not isinstance(adapter.errors, bool | tuple | list | set):
        raise InputError(f"errors: should be True or False, or a tuple of clauses, not {adapter.errors!r}")
    for name, value in vars(type(adapter)).items():
        meant = difflib.get_close_matches(name.lower(), [*_LISTS, "limits"], 1, cutoff=0.85)
        if (
            meant
            and name not in _NAMES
            and isinstance(value, tuple | list | set)
            and meant[0] not in vars(type(adapter))
        ):
            raise InputError(f"{name}: is no declaration; did you mean {meant[0]}?")


def check_values(introduction: Introduction) -> None:
    """In the main process, which has the schema."""
    from pydantic import ValidationError

    from ...spec.clauses import CLAUSES
    from ...spec.components import COMPONENTS
    from ...spec.config import EXTRAS, Config
    from ...spec.dtypes import ROUNDOFF

    allowed = {
        "components": list(COMPONENTS),
        "dtypes": list(ROUNDOFF),
        "activation_forms": ["name", "function", "module"],
        "extras": list(EXTRAS),
    }
    for attribute, kind in _LISTS.items():
        _check_names(attribute, [name for of, name in introduction.features if of == kind], allowed[attribute])
    rejections = [clause.id for clause in CLAUSES.values() if clause.category]
    _check_names("errors", [name for kind, name in introduction.features if kind == "errors"], [*rejections, EVERY])
    for limits in introduction.limits.values():
        _check_names("limits", limits.fixed, [*Config.model_fields, "max_length"])
        try:
            Config(**limits.fixed)
        except ValidationError as error:
            problem = error.errors()[0]
            raise InputError(f"limits: {problem['loc'][0]}: {problem['msg']}") from error


def _check_names(attribute: str, names: Collection[str], allowed: Collection[str]) -> None:
    for name in (name for name in names if name not in allowed):
        close = difflib.get_close_matches(name.lower(), allowed, 1)
        hint = f"did you mean {close[0]}?" if close else f"choose from {', '.join(allowed)}"
        raise InputError(f"{attribute}: there is no {name!r}; {hint}")
