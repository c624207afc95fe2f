import subprocess
import sys
from pathlib import Path

import pytest
import tconform

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def cases():
    return ROOT / "tests" / "cases"


@pytest.fixture(scope="session")
def target_in():
    """The name of a target in tests/targets."""
    return lambda file, name: f"{ROOT / 'tests' / 'targets' / file}.py:{name}"


@pytest.fixture
def cli(tmp_path):
    """Runs the real command in a scratch folder."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "tconform", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, **options)

    return run


@pytest.fixture(scope="session")
def suite_results():
    """The built-in suite on the default targets."""
    return tconform.run()
