"""The frameworks. Each folder here is the home of one, and defines FRAMEWORK; nothing outside it names it."""

from __future__ import annotations

import importlib
import pkgutil
import sys
from functools import cache

from ...spec.errors import InputError
from .framework import Framework

ENTRY_POINTS = "tconform.frameworks"


@cache
def built_in_frameworks() -> list[Framework]:
    """Those that run by default come first, the one with the most such modes in front."""
    folders = (home.name for home in pkgutil.iter_modules(__path__) if home.ispkg)
    found = [importlib.import_module(f".{folder}", __name__).FRAMEWORK for folder in folders]
    return sorted(found, key=lambda framework: -sum(mode.default for mode in framework.modes.values()))


@cache
def frameworks() -> dict[str, Framework]:
    """The built-in ones, and those of installed plugins."""
    from importlib.metadata import entry_points

    found = list(built_in_frameworks())
    for entry in entry_points(group=ENTRY_POINTS):
        try:
            found.append(entry.load())
        except Exception as error:
            raise InputError(f"the plugin {entry.name} ({entry.value}) cannot be loaded: {error}") from error
        if not isinstance(found[-1], Framework):
            raise InputError(f"the plugin {entry.name} ({entry.value}) is no tconform.Framework")
    return {framework.name: framework for framework in found}


def loaded_frameworks() -> list[Framework]:
    """Those that this process has imported."""
    return [framework for framework in frameworks().values() if framework.module in sys.modules]


def framework_of(thing: object) -> Framework | None:
    """The framework that defines this class or object, or one of its base classes."""
    kind = thing if isinstance(thing, type) else type(thing)
    packages = {base.__module__.partition(".")[0] for base in kind.__mro__}
    return next((home for home in frameworks().values() if packages & {home.module, *home.libraries}), None)
