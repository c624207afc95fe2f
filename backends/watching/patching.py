"""Changing a framework's objects so that neither the program nor a compiler notices."""

from __future__ import annotations

import functools
import inspect
import types
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any


def disguised(wrapper: Any, original: Any) -> Any:
    """Compilers that read source look through a wrapper for it, but take its globals. So it may use none itself."""
    names = getattr(inspect.unwrap(original), "__globals__", {})
    copy = types.FunctionType(wrapper.__code__.replace(), names, closure=wrapper.__closure__)
    return functools.update_wrapper(copy, original)


@contextmanager
def temporarily(changes: Iterable[tuple[Any, dict[str, Any]]]) -> Iterator[None]:
    """Sets attributes of objects, past any __setattr__ that they have."""
    undo = []
    for thing, attributes in changes:
        state = vars(thing)
        undo.append((state, attributes.keys() - state, {name: state[name] for name in attributes.keys() & state}))
        state.update(attributes)
    try:
        yield
    finally:
        for state, added, replaced in reversed(undo):
            state.update(replaced)
            for name in added:
                del state[name]
