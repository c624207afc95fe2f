"""A specification and conformance harness for nn.Transformer.

Names are imported on first use, so that importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from .backends.adapter import Adapter as Adapter
    from .backends.checkpoints import convert as convert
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
    from .spec.config import Config as Config
    from .spec.errors import InputError as InputError

_HOMES = {
    "Adapter": "backends.adapter",
    "Config": "spec.config",
    "InputError": "spec.errors",
    "Result": "conformance.results.records",
    "Results": "conformance.results.records",
    "baseline": "conformance.results.expectations",
    "check": "conformance.commands.check",
    "compare": "conformance.models.compare",
    "convert": "backends.checkpoints",
    "diff": "conformance.results.expectations",
    "explain": "conformance.commands.explain",
    "export": "conformance.commands.export",
    "fuzz": "conformance.commands.fuzz",
    "merge": "conformance.results.merging",
    "read_results": "conformance.results.reading",
    "run": "conformance.running.runner",
    "write_reports": "reports.writing",
}
__all__ = list(_HOMES)  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
