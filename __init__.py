"""A specification and conformance harness for nn.Transformer.

Names are imported on first use, so that importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from .backends.adapter import Adapter as Adapter
    from .backends.checkpoints import convert as convert
    from .conformance.check import check as check
    from .conformance.diagnosis.explain import explain as explain
    from .conformance.expectations import baseline as baseline
    from .conformance.expectations import diff as diff
    from .conformance.export import export as export
    from .conformance.fuzz import fuzz as fuzz
    from .conformance.merging import merge as merge
    from .conformance.results import Result as Result
    from .conformance.results import Results as Results
    from .conformance.results_file import read_results as read_results
    from .conformance.runner import run as run
    from .reports.writing import write_reports as write_reports
    from .spec.config import Config as Config
    from .spec.errors import InputError as InputError

_HOMES = {
    "Adapter": "backends.adapter",
    "Config": "spec.config",
    "InputError": "spec.errors",
    "Result": "conformance.results",
    "Results": "conformance.results",
    "baseline": "conformance.expectations",
    "check": "conformance.check",
    "convert": "backends.checkpoints",
    "diff": "conformance.expectations",
    "explain": "conformance.diagnosis.explain",
    "export": "conformance.export",
    "fuzz": "conformance.fuzz",
    "merge": "conformance.merging",
    "read_results": "conformance.results_file",
    "run": "conformance.runner",
    "write_reports": "reports.writing",
}
__all__ = list(_HOMES)  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
