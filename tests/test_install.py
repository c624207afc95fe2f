"""The built wheel, outside the checkout."""

import shutil
import site
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from uv import find_uv_bin


def call(*command, cwd=None):
    return subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)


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


def test_the_wheel_holds_the_package_and_nothing_else(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {"tconform/py.typed", "tconform/conformance/running/deviations.yaml"} <= set(names)
    parts = {name.split("/")[1] for name in names if name.startswith("tconform/")}
    assert parts == {"__init__.py", "__main__.py", "py.typed", "spec", "backends", "conformance", "reports", "cli"}
    assert not any("published" in name for name in names)


def test_it_runs_with_neither_framework_on_numpy_2(bare, tmp_path):
    done = call(bare / "bin" / "tconform", "run", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert "torch is not installed" in done.stdout
    assert (tmp_path / "tconform-out" / "index.html").exists()
    assert "pip install mindspore 'numpy<2'" in call(bare / "bin" / "tconform", "doctor").stdout
    assert call(bare / "bin" / "tconform", "run", "-b", "torch", cwd=tmp_path).returncode == 2


def test_it_drives_a_framework_under_another_numpy(bare, tmp_path, cases):
    target = f"mindspore@{sys.executable}"
    done = call(bare / "bin" / "tconform", "explain", cases / "mixed-masks.yaml", "-b", target, cwd=tmp_path)
    assert "bool-padding-added-to-float-mask" in done.stdout
    assert (tmp_path / "tconform-out" / "repro.py").exists()


def test_under_numpy_2_torch_runs_and_mindspore_gets_advice(bare, tmp_path, cases):
    link = Path(next(bare.glob("lib/*/site-packages")), "frameworks.pth")
    link.write_text(site.getsitepackages()[0])  # Searched last, so it adds the frameworks but not their NumPy.
    try:
        done = call(bare / "bin" / "tconform", "run", cases / "translation.yaml", cwd=tmp_path)
        doctor = call(bare / "bin" / "tconform", "doctor")
    finally:
        link.unlink()
    assert (done.returncode, "Judged 3 of 3" in done.stdout) == (0, True), done.stdout
    assert "pip install 'numpy<2'" in done.stdout
    assert "cannot compute under NumPy 2" in doctor.stdout
