"""Runs import-linter's contracts from pyproject.toml.

The package's folder is the checkout itself, whatever that is called, and also holds tests and .venv. So the contracts
run on a copy that has the installed layout.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent

with tempfile.TemporaryDirectory() as folder:
    for part in ("spec", "backends", "conformance", "reports", "cli"):
        shutil.copytree(ROOT / part, Path(folder, "tconform", part), ignore=shutil.ignore_patterns("published"))
    Path(folder, "tconform", "__init__.py").touch()
    command = [Path(sys.executable).with_name("lint-imports"), ROOT / "pyproject.toml", "--no-cache"]
    sys.exit(subprocess.run(command, cwd=folder).returncode)
