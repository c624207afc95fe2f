"""The built wheel, outside the checkout."""

import os
import shutil
import site
import subprocess
import sys
import zipfile
from functools import partial
from pathlib import Path

import pytest
from uv import find_uv_bin

PROGRAM = """
import fixes, torch
layer = torch.nn.TransformerEncoderLayer(8, 2, 8, batch_first=True).eval()
with torch.no_grad():
    layer(torch.randn(2, 3, 8), torch.randn(3, 3))  # Without the fixes, the fast path reads this mask as bool.
"""


def call(*command, cwd=None):
    alone = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.run(list(map(str, command)), cwd=cwd, env=alone, capture_output=True, text=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory, root):
    folder = tmp_path_factory.mktemp("wheel")
    shutil.copytree(root, folder / "source", ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "__pycache__"))
    built = call(find_uv_bin(), "build", "--wheel", "--out-dir", folder, folder / "source")
    assert built.returncode == 0, built.stderr
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def bare(wheel):
    """An environment with the wheel and NumPy 2, and no framework."""
    folder = wheel.parent / "environment"
    call(find_uv_bin(), "venv", "--python", sys.executable, folder)
    installed = call(find_uv_bin(), "pip", "install", "--python", folder / "bin" / "python", wheel, "numpy>=2")
    assert installed.returncode == 0, installed.stderr
    return folder


def test_the_wheel_holds_the_package_and_nothing_else(wheel, root):
    names = zipfile.ZipFile(wheel).namelist()
    assert {"tconform/py.typed", "tconform/backends/frameworks/torch/repro.py.jinja"} <= set(names)
    parts = {name.split("/")[1] for name in names if name.startswith("tconform/")}
    assert parts == {"__init__.py", "__main__.py", "py.typed", "spec", "backends", "conformance", "reports", "cli"}
    assert not any("published" in name for name in names)
    source = (path.relative_to(root) for part in parts if (root / part).is_dir() for path in (root / part).rglob("*.*"))
    wanted = {f"tconform/{path}" for path in source if {"published", "__pycache__"}.isdisjoint(path.parts)}
    assert wanted - set(names) == set()


def test_it_runs_with_neither_framework_on_numpy_2(bare, tmp_path):
    done = call(bare / "bin" / "tconform", "run", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "torch is not installed" in done.stdout
    assert (tmp_path / "tconform-out" / "index.html").exists()
    assert "pip install mindspore" in call(bare / "bin" / "tconform", "doctor").stdout
    assert call(bare / "bin" / "tconform", "run", "-b", "torch", cwd=tmp_path).returncode == 2


def test_it_drives_a_framework_under_another_numpy(bare, tmp_path, cases):
    target = f"mindspore@{sys.executable}"
    done = call(bare / "bin" / "tconform", "explain", cases / "mixed-masks.yaml", "-b", target, cwd=tmp_path)
    assert "bool-padding-added-to-float-mask" in done.stdout
    assert (tmp_path / "tconform-out" / "repro.py").exists()


def test_each_command_works_from_the_wheel_with_both_frameworks_under_numpy_2(bare, tmp_path, root, cases):
    link = Path(next(bare.glob("lib/*/site-packages")), "frameworks.pth")
    link.write_text(site.getsitepackages()[0])  # Searched last, so it adds the frameworks but not their NumPy.
    shutil.copytree(root / "examples" / "porting", tmp_path, dirs_exist_ok=True)
    tconform = partial(call, bare / "bin" / "tconform", cwd=tmp_path)
    try:
        ran = tconform("run", cases / "translation.yaml")
        call(bare / "bin" / "python", "classifier.py", cwd=tmp_path)
        compared = tconform("compare", "classifier.py:Net", "classifier_port.py:Net", "--inputs", "batch.npz")
        fixed = tconform("fix", "torch", "fixes.py")
        (tmp_path / "program.py").write_text(PROGRAM)
        watched = tconform("watch", "program.py")
    finally:
        link.unlink()
    assert (ran.returncode, "Judged 4 of 4" in ran.stdout) == (0, True), ran.stdout
    assert (compared.returncode, "4 slips" in compared.stdout) == (1, True), compared.stdout + compared.stderr
    assert (fixed.returncode, watched.returncode) == (0, 0), watched.stderr
