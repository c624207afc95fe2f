"""Inside a worker: turning a target's source into an adapter that has shown it works."""

from __future__ import annotations

import base64
import importlib
import importlib.util
import pickle
import sys
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np

from ...spec.errors import InputError
from ..adapter import Adapter, FunctionAdapter
from ..executor import Executor

FRAMEWORK_ADAPTERS = {
    "torch": "frameworks.torch.adapter:TorchAdapter",
    "torch:fast": "frameworks.torch.adapter:FastAdapter",
    "torch:compile": "frameworks.torch.adapter:CompileAdapter",
    "mindspore": "frameworks.mindspore.adapter:MindSporeAdapter",
    "mindspore:graph": "frameworks.mindspore.adapter:GraphAdapter",
}
NUMPY_2_ADVICE = "MindSpore cannot compute under NumPy 2; run: pip install 'numpy<2'"
# With every number 1, each value is 2 + 1, and each output 2 · 3 + 1.
_SMALL_CALL: dict[str, Any] = {
    "component": "attention",
    "config": {"d_model": 2, "nhead": 1, "need_weights": False},
    "dtype": "float32",
    "weights": {
        name: np.ones(shape, np.float32)
        for name, shape in {
            "in_proj_weight": (6, 2),
            "in_proj_bias": 6,
            "out_proj.weight": (2, 2),
            "out_proj.bias": 2,
        }.items()
    },
    "inputs": dict.fromkeys(("query", "key", "value"), np.ones((2, 2), np.float32)),
}


def load_adapter(kind: str, source: str, search_path: list[str], device: str, threads: int) -> Adapter:
    if kind == "framework":
        return _framework_adapter(source, device, threads)
    sys.path[:0] = search_path
    # The pickle is the calling program's own object, never a file's content.
    found = pickle.loads(base64.b64decode(source)) if kind == "object" else _import(kind, source)
    if isinstance(found, type) and issubclass(found, Adapter):
        found = found()
    if not isinstance(found, Adapter):
        if isinstance(found, type) or not callable(found):
            raise InputError("it is neither a function nor a subclass of tconform.Adapter")
        found = FunctionAdapter(found)
    found.device = device
    return found


def _import(kind: str, source: str) -> Any:
    location, _, name = source.rpartition(":")
    if kind == "module":
        module = importlib.import_module(location)
    else:
        path = Path(location)
        sys.path.insert(0, str(path.parent))
        # A file named like a loaded module, such as random.py, must not replace it.
        module_name = path.stem if path.stem not in sys.modules else f"tconform_target_{path.stem}"
        spec: Any = importlib.util.spec_from_file_location(module_name, path)
        module = sys.modules[module_name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
    try:
        return reduce(getattr, name.split("."), module)
    except AttributeError:
        raise InputError(f"{location} defines no {name!r}") from None


def _framework_adapter(source: str, device: str, threads: int) -> Adapter:
    framework = source.partition(":")[0]
    if importlib.util.find_spec(framework) is None:
        raise InputError(f"{framework} is not installed for {sys.executable}; `tconform doctor` says what to do")
    module, _, name = FRAMEWORK_ADAPTERS[source].partition(":")
    try:
        adapter = getattr(importlib.import_module(f"..{module}", __package__), name)(device, threads)
        outcome = Executor(adapter).run(**_SMALL_CALL)
        if outcome.error:
            raise RuntimeError(f"{outcome.error.type}: {outcome.error.message}")
    except Exception as error:
        if framework == "mindspore" and not np.__version__.startswith("1."):
            raise InputError(NUMPY_2_ADVICE) from error
        reason = " ".join(str(error).split())[:200]
        raise InputError(f"{framework} cannot compute on device {device!r}: {reason}") from error
    if outcome.status == "returned" and not np.allclose(outcome.arrays["output"], 7):
        raise InputError(f"{framework} computes a small attention wrongly on device {device!r}")
    return adapter
