"""Reading a target as users type it."""

import base64
import difflib
import importlib.util
import re
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..spec.errors import InputError
from .frameworks import frameworks
from .frameworks.framework import Framework, Mode
from .messages import TargetKind

REFERENCE = "numpy"
ENTRY_POINTS = "tconform.targets"

TargetLike = str | Callable[..., Any]

_FRAMEWORK = re.compile(r"([\w-]+)(:[\w-]+)?(?:==(\d+(?:\.\d+)*(?:\.?[a-z]+\d+)?(?:\+\w+)?))?(:[\w-]+)?")
_MODULE = re.compile(r"[\w.]+:[\w.]+")


@dataclass(frozen=True)
class TargetSpec:
    name: str  # As typed.
    kind: TargetKind
    source: str
    version: str | None = None
    python: str = sys.executable
    optional: bool = False  # A default target, which is left out if it cannot start.
    framework: Framework | None = field(default=None, compare=False)

    @property
    def built_in(self) -> str | None:
        return self.source if self.kind in ("numpy", "framework") else None

    @property
    def mode(self) -> Mode | None:
        return self.framework.modes[self.source] if self.framework else None

    @property
    def compiled(self) -> bool:
        return bool(self.mode and self.mode.compiled)


def default_targets() -> list[TargetSpec]:
    return [TargetSpec(REFERENCE, "numpy", REFERENCE)] + [
        TargetSpec(name, "framework", name, optional=True, framework=framework)
        for framework in frameworks().values()
        for name, mode in framework.modes.items()
        if mode.default and importlib.util.find_spec(framework.module)
    ]


def parse_target(target: TargetLike) -> TargetSpec:
    if not isinstance(target, str):
        return _object(target)
    text, python = target.strip(), sys.executable
    if split := re.fullmatch(r"([^@/]+|.*\.py:[\w.]+)@(.+)", text):
        text, python = split[1], _interpreter(target, split[2])
    if text.lower() == REFERENCE and not split:
        return TargetSpec(target, "numpy", REFERENCE)
    if (found := _FRAMEWORK.fullmatch(text.lower())) and (framework := frameworks().get(found[1])):
        source = found[1] + (found[2] or "") + (found[4] or "")
        if source not in framework.modes:
            raise _unknown(target)
        if found[3] and split:
            raise InputError(f"target {target!r}: give a version or an interpreter, not both")
        return TargetSpec(target, "framework", source, found[3], python, framework=framework)
    location, _, name = text.rpartition(":")
    if text.endswith(".py"):
        raise InputError(f"target {target!r}: name the function or class too, as in {text}:forward")
    if location.endswith(".py"):
        path = Path(location).expanduser().absolute()
        if not path.is_file():
            raise InputError(f"target {target!r}: {location}: no such file")
        return TargetSpec(target, "file", f"{path}:{name}", python=python)
    if _MODULE.fullmatch(text):
        return TargetSpec(target, "module", text, python=python)
    if text in (registered := registered_targets()):
        return TargetSpec(target, "module", registered[text], python=python)
    raise _unknown(target)


def registered_targets() -> dict[str, str]:
    from importlib.metadata import entry_points

    return {entry.name: entry.value for entry in entry_points(group=ENTRY_POINTS)}


def _object(target: Any) -> TargetSpec:
    import cloudpickle

    name = getattr(target, "__name__", type(target).__name__)
    try:
        return TargetSpec(name, "object", base64.b64encode(cloudpickle.dumps(target)).decode())
    except Exception as error:
        raise InputError(f"target {name!r} cannot be sent to a worker ({error}); give it as 'file.py:name'") from error


def _interpreter(target: str, typed: str) -> str:
    found = shutil.which(Path(typed).expanduser())
    if found is None:
        raise InputError(f"target {target!r}: {typed}: no such interpreter")
    return str(Path(found).absolute())  # Not resolved: a virtual environment's python is a link that leads out of it.


def _unknown(target: str) -> InputError:
    names = [REFERENCE, *(name for home in frameworks().values() for name in home.modes), *registered_targets()]
    guess = "".join(f" did you mean {name}?" for name in difflib.get_close_matches(target.lower(), names, 1))
    forms = ", ".join([*names, "NAME==VERSION", "NAME@PYTHON", "file.py:name"])
    return InputError(f"unknown target {target!r};{guess} Targets are {forms}")
