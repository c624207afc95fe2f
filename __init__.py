"""A specification and conformance harness for nn.Transformer.

Names are imported on first use, so that importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"

if TYPE_CHECKING:
    from .backends.adapters.base import Adapter as Adapter
    from .backends.adapters.declarations import declare as declare
    from .backends.adapters.helpers import additive_mask as additive_mask
    from .backends.adapters.helpers import merged_mask as merged_mask
    from .backends.adapters.module import ModuleAdapter as ModuleAdapter
    from .backends.checkpoints import convert as convert
    from .backends.frameworks.framework import Conventions as Conventions
    from .backends.frameworks.framework import Deviation as Deviation
    from .backends.frameworks.framework import Framework as Framework
    from .backends.frameworks.framework import Mode as Mode
    from .backends.weight_map import Stored as Stored
    from .backends.weight_map import WeightMap as WeightMap
    from .cli.notebook import compare as compare
    from .conformance.commands.check import check as check
    from .conformance.commands.explain import explain as explain
    from .conformance.commands.export import export as export
    from .conformance.commands.fuzz import fuzz as fuzz
    from .conformance.results.expectations import baseline as baseline
    from .conformance.results.expectations import diff as diff
    from .conformance.results.merging import merge as merge
    from .conformance.results.reading import read_results as read_results
    from .conformance.results.records import Result as Result
    from .conformance.results.records import Results as Results
    from .conformance.running.runner import run as run
    from .reports.writing import write_reports as write_reports
    from .spec.components import from_batch_major as from_batch_major
    from .spec.components import to_batch_major as to_batch_major
    from .spec.config import Config as Config
    from .spec.errors import InputError as InputError

_HOMES = {
    "Adapter": "backends.adapters.base",
    "Config": "spec.config",
    "Conventions": "backends.frameworks.framework",
    "Deviation": "backends.frameworks.framework",
    "Framework": "backends.frameworks.framework",
    "InputError": "spec.errors",
    "Mode": "backends.frameworks.framework",
    "ModuleAdapter": "backends.adapters.module",
    "Result": "conformance.results.records",
    "Results": "conformance.results.records",
    "Stored": "backends.weight_map",
    "WeightMap": "backends.weight_map",
    "additive_mask": "backends.adapters.helpers",
    "baseline": "conformance.results.expectations",
    "check": "conformance.commands.check",
    "compare": "cli.notebook",
    "convert": "backends.checkpoints",
    "declare": "backends.adapters.declarations",
    "diff": "conformance.results.expectations",
    "explain": "conformance.commands.explain",
    "export": "conformance.commands.export",
    "from_batch_major": "spec.components",
    "fuzz": "conformance.commands.fuzz",
    "merge": "conformance.results.merging",
    "merged_mask": "backends.adapters.helpers",
    "read_results": "conformance.results.reading",
    "run": "conformance.running.runner",
    "to_batch_major": "spec.components",
    "write_reports": "reports.writing",
}
__all__ = list(_HOMES)  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
