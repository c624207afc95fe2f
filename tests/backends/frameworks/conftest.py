import subprocess
import sys

import pytest
from tconform.conformance.diagnosis.repro import write_repro

# Runs each script that it is given, and prints how it ended: with an exit code, or with an exception.
RUN_ALL = """
import contextlib, io, runpy, sys
for script in sys.argv[1:]:
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            runpy.run_path(script)
    except SystemExit as end:
        print("exit", int(bool(end.code)))
    except Exception as error:
        print(type(error).__name__)
assert "tconform" not in sys.modules
"""


class Scripts:
    """Reproductions that are run in one process, since a framework's import takes seconds."""

    def __init__(self, folder):
        self.folder, self.files = folder, []

    def write(self, target, trial, finding):
        (folder := self.folder / str(len(self.files))).mkdir()
        self.files.append(write_repro(folder / "repro.yaml", target, trial, finding, "", ""))

    def endings(self, python=sys.executable):
        run = subprocess.run([python, "-c", RUN_ALL, *map(str, self.files)], capture_output=True, text=True)
        assert run.returncode == 0, run.stderr
        return run.stdout.splitlines()


@pytest.fixture
def scripts(tmp_path):
    return Scripts(tmp_path)
