"""From what the user gives, be it a name, a file or an object, to a model that can be run."""

from __future__ import annotations

import inspect
import traceback
from pathlib import Path
from typing import Any

from ...spec.errors import InputError
from ..frameworks import framework_of, frameworks
from ..frameworks.framework import Framework
from ..workers.loading import import_named
from .runner import LocalRunner, one_line


def export_formats() -> dict[str, Framework]:
    """By suffix."""
    homes = ((framework, framework.part("exports")) for framework in frameworks().values())
    return {home.EXPORT.suffix: framework for framework, home in homes if home and hasattr(home, "EXPORT")}


def open_named(source: str) -> LocalRunner:
    """`source` is an export's path, "file.py:name" or "package.module:name"."""
    try:
        if framework := export_formats().get(Path(source).suffix.lower()):
            return LocalRunner(framework, framework.part("exports").EXPORT(Path(source)), borrowed=False)
        found = import_named(source)
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot be loaded: {_with_line(error)}") from error
    return open_object(found, borrowed=False)


def open_object(found: Any, borrowed: bool) -> LocalRunner:
    """`found` is a model, or a class or function that makes one."""
    if isinstance(found, type) or (callable(found) and not framework_of(found)):
        found = _made_by(found)
    framework = framework_of(found)
    home = framework and framework.part("models")
    if not framework or not home or not isinstance(found, home.MODEL.module_type):
        raise InputError(f"gives {type(found).__name__}, which is no framework's module; wrap a function in one")
    framework.prepare()
    return LocalRunner(framework, home.MODEL(found), borrowed)


def _made_by(maker: Any) -> Any:
    name = getattr(maker, "__name__", "it")
    parameters = inspect.signature(maker.__init__ if isinstance(maker, type) else maker).parameters.values()
    needed = [p.name for p in parameters if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    if needed := needed[isinstance(maker, type) :]:
        example = f"def make(): return {name}({', '.join(f'{argument}=...' for argument in needed)})"
        raise InputError(f"{name} needs arguments ({', '.join(needed)}); add `{example}`, and name `make` instead")
    try:
        return maker()
    except Exception as error:
        raise InputError(f"{name}() raised {_with_line(error)}") from error


def _with_line(error: BaseException) -> str:
    ours = str(Path(__file__).parent.parent)
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith((ours, "<"))
    ]
    frames = [frame for frame in frames if "site-packages" not in frame.filename] or frames
    return one_line(error) + (f" (at {Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else "")
