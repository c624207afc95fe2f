"""Cached environments for pinned framework versions, built with uv."""

import os
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from ...spec.errors import InputError

_PYTHONS = ("3.12", "3.11", "3.10")


def cache_folder() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tconform"
    return Path(os.environ.get("TCONFORM_CACHE") or default).absolute()


def requirements(framework: str, version: str) -> dict[str, str]:
    needs_numpy_1 = framework == "mindspore" or Version(version) < Version("2.3")
    return {framework: f"=={version}", "numpy": "<2" if needs_numpy_1 else "", "ml_dtypes": ""}


def installed_version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None


def interpreter_for(framework: str, version: str) -> str:
    """An interpreter that has this version: the running one if it does, else a cached environment's."""
    wanted = requirements(framework, version)
    if all((have := installed_version(name)) and have in SpecifierSet(pin) for name, pin in wanted.items()):
        return sys.executable
    from filelock import FileLock

    ours = "{}.{}".format(*sys.version_info)
    folder = cache_folder() / f"{framework}-{version}-for-python-{ours}"
    python, finished = folder / "bin" / "python", folder / "finished"
    if finished.exists() and python.exists():
        return str(python)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not (finished.exists() and python.exists()):
                # The marker comes last, so whatever an interrupted install left is thrown away here.
                shutil.rmtree(folder, ignore_errors=True)
                _install([name + pin for name, pin in wanted.items()], ours, folder)
                finished.touch()
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}; set TCONFORM_CACHE to a writable folder") from error
    return str(python)


def _install(packages: list[str], ours: str, folder: Path) -> None:
    python = _python_with_wheels(packages, ours)
    print(f"Downloading {', '.join(packages)} for Python {python} into {folder} (once; up to 6 GB)", file=sys.stderr)
    steps = (
        ["venv", "--quiet", "--python", sys.executable if python == ours else python, str(folder)],
        ["pip", "install", "--compile-bytecode", "--python", str(folder / "bin" / "python"), *packages],
    )
    for step in steps:
        if subprocess.run(_uv(step), stdout=subprocess.DEVNULL, check=False).returncode:
            shutil.rmtree(folder, ignore_errors=True)
            raise InputError(f"{packages[0]}: uv could not install it; its message is above")


def _python_with_wheels(packages: list[str], ours: str) -> str:
    complaints = []
    for python in dict.fromkeys([ours, *_PYTHONS]):
        command = _uv(["pip", "compile", "-", "--quiet", "--only-binary", ":all:", "--python-version", python])
        attempt = subprocess.run(command, input="\n".join(packages), capture_output=True, text=True, check=False)
        if attempt.returncode == 0:
            return python
        complaints.append(" ".join(attempt.stderr.split()))
    raise InputError(f"{packages[0]}: cannot be installed: {complaints[0]}")


def _uv(arguments: list[str]) -> list[str]:
    from uv import find_uv_bin

    return [find_uv_bin(), *arguments]
