"""Inside a worker: turning a target's source into an adapter that has shown it works."""

from __future__ import annotations

import base64
import importlib
import importlib.util
import pickle
import sys
from functools import reduce
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from ...spec.errors import InputError
from ..adapters.base import Adapter
from ..adapters.declarations import check_forms, declarations_of
from ..adapters.executor import Executor
from ..adapters.function import FunctionAdapter
from ..adapters.operator import OperatorAdapter, is_operator
from ..frameworks import framework_of, loaded_frameworks
from ..frameworks.framework import Framework
from ..messages import Request, SetUpProblem, Start

_SHAPES = {"in_proj_weight": (6, 2), "in_proj_bias": 6, "out_proj.weight": (2, 2), "out_proj.bias": 2}
# With every number 1, each value is 2 + 1, and each output 2 · 3 + 1.
_SMALL_CALL = Request(
    "attention",
    {"d_model": 2, "nhead": 1, "need_weights": False, "batch_first": True},
    "float32",
    {name: np.ones(shape, np.float32) for name, shape in _SHAPES.items()},
    dict.fromkeys(("query", "key", "value"), np.ones((1, 2, 2), np.float32)),
)


def load_adapter(start: Start) -> Adapter:
    if start.home:
        return _framework_adapter(_home(start.home, start.plugin), start)
    sys.path[:0] = start.search_path
    # The pickle is the calling program's own object, never a file's content.
    found = pickle.loads(base64.b64decode(start.source)) if start.kind == "object" else import_named(start.source)
    adapter = _adapter_for(found)
    check_forms(adapter)
    adapter.device = start.device
    adapter.start(start.threads)
    for framework in loaded_frameworks():
        framework.prepare()
    return adapter


def _adapter_for(found: Any) -> Adapter:
    if isinstance(found, type) and issubclass(found, Adapter):
        return found()
    if isinstance(found, Adapter):
        return found
    if isinstance(found, type) and (home := framework_of(found)):
        from ..adapters.drop_in import drop_in_adapter

        adapter = drop_in_adapter(home, found)
    elif isinstance(found, type) or not callable(found):
        raise InputError("it is no function, no subclass of tconform.Adapter, and no framework's module class")
    elif framework_of(found):
        raise InputError("it is a model that is already built; name its class, or use `tconform compare`")
    elif is_operator(found):
        adapter = OperatorAdapter(found)
    else:
        adapter = FunctionAdapter(found, bool(declarations_of(found)))
    vars(adapter).update(declarations_of(found))
    return adapter


def import_named(source: str) -> Any:
    """The object that "file.py:name" or "package.module:name" stands for."""
    location, _, name = source.rpartition(":")
    if location.endswith(".py"):
        path = Path(location)
        sys.path.insert(0, str(path.parent))
        # A file named like a loaded module, such as random.py, must not replace it.
        module = _import_file(path.stem if path.stem not in sys.modules else f"tconform_target_{path.stem}", path)
    else:
        module = importlib.import_module(location)
    try:
        return reduce(getattr, name.split("."), module)
    except AttributeError:
        raise InputError(f"{location} defines no {name!r}") from None


def _import_file(name: str, path: Path) -> ModuleType:
    spec: Any = importlib.util.spec_from_file_location(name, path)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _home(module: str, plugin: str | None) -> ModuleType:
    """A plugin is loaded from its own file, since the folder around it may hold another version of its framework."""
    if plugin:
        _import_file(module.partition(".")[0], Path(plugin))
    return importlib.import_module(module)


def _framework_adapter(home: ModuleType, start: Start) -> Adapter:
    records = (value for value in vars(home).values() if isinstance(value, Framework))
    framework = next(record for record in records if start.source in record.modes)
    if importlib.util.find_spec(framework.module) is None:
        raise InputError(f"{framework.module} is not installed for {sys.executable}; {framework.how_to_install}")
    try:
        adapter: Adapter = framework.adapter(start.source)()
        check_forms(adapter)
        adapter.device, adapter.built_in = start.device, (framework.name, framework.version())
        adapter.start(start.threads)
        framework.prepare()
        outcome = Executor(adapter).run(_SMALL_CALL) if _SMALL_CALL.component in adapter.components else None
        if isinstance(outcome, SetUpProblem):
            raise RuntimeError(outcome.problem)
        if outcome and outcome.error:
            raise RuntimeError(f"{outcome.error.type}: {outcome.error.message}")
    except ModuleNotFoundError as error:
        raise InputError(f"{error.name} is not installed for {sys.executable}; {framework.how_to_install}") from error
    except Exception as error:
        reason = " ".join(str(error).split())[:200]
        raise InputError(f"{framework.name} cannot compute on device {start.device!r}: {reason}") from error
    if outcome and outcome.status == "returned" and not np.allclose(outcome.arrays["output"], 7):
        raise InputError(f"{framework.name} computes a small attention wrongly on device {start.device!r}")
    return adapter
