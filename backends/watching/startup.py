"""Copied to sitecustomize.py in a folder on PYTHONPATH, so that the program and its child processes start as usual.

It imports nothing that the program could notice: a framework is watched from the moment the program imports it.
"""

import importlib.util
import json
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

SETTINGS = "settings.json"  # Beside the copy: the package's __init__.py, and each framework's module and watcher.


class AfterImport:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.package, self.watchers = json.loads((folder / SETTINGS).read_text(encoding="utf-8"))

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name not in self.watchers:
            return None
        others = (finder for finder in sys.meta_path[sys.meta_path.index(self) + 1 :] if hasattr(finder, "find_spec"))
        spec: Any = next(filter(None, (finder.find_spec(name, path, target) for finder in others)), None)
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_watch(module: Any) -> None:
                execute(module)
                try:
                    self.watch(self.watchers.pop(name))
                except Exception as error:  # The program runs all the same, and no call is judged.
                    print(f"tconform cannot watch this version of {name}: {error!r}", file=sys.stderr)

            spec.loader.exec_module = execute_and_watch
        return spec

    def watch(self, watcher: str) -> None:
        if "tconform" not in sys.modules:  # A child's interpreter may not have it installed.
            _run(importlib.util.spec_from_file_location("tconform", self.package))
        importlib.import_module(watcher).RECORDER(self.folder).install()


def _run(spec: Any) -> None:
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])


if __name__ == "sitecustomize":
    _folder = Path(__file__).parent
    sys.path.remove(os.fspath(_folder))
    sys.meta_path.insert(0, AfterImport(_folder))
    if _hidden := PathFinder.find_spec("sitecustomize"):
        _run(_hidden)
