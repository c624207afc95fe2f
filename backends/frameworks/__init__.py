"""The frameworks. Each folder here is the home of one, and defines FRAMEWORK; nothing outside it names it."""

from __future__ import annotations

import importlib
import pkgutil
from functools import cache

from .framework import Framework


@cache
def frameworks() -> dict[str, Framework]:
    homes = (
        importlib.import_module(f".{home.name}", __name__) for home in pkgutil.iter_modules(__path__) if home.ispkg
    )
    return {home.FRAMEWORK.name: home.FRAMEWORK for home in homes}


def framework_of(thing: object) -> Framework | None:
    """The framework that defines this class or object, or one of its base classes."""
    kind = thing if isinstance(thing, type) else type(thing)
    packages = {base.__module__.partition(".")[0] for base in kind.__mro__}
    return next((framework for framework in frameworks().values() if framework.module in packages), None)
