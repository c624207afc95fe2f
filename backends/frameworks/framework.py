"""All that tconform knows of a framework. Reading such a record imports nothing of the framework itself."""

from __future__ import annotations

import importlib
import importlib.util
from dataclasses import dataclass
from types import ModuleType


@dataclass(frozen=True)
class Framework:
    name: str  # As typed after -b.
    title: str
    home: str  # The module or package that holds this record: pass __name__.
    module: str  # What a program imports.

    def part(self, name: str) -> ModuleType | None:
        """A module of the home's folder that only some commands need, such as "models"; None if it has none."""
        home = importlib.import_module(self.home)
        if not hasattr(home, "__path__") or importlib.util.find_spec(f"{self.home}.{name}") is None:
            return None
        return importlib.import_module(f"{self.home}.{name}")
