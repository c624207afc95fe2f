"""Cached environments for pinned framework versions, built with uv."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from ...spec.errors import InputError
from ..frameworks.framework import Framework

_PYTHONS = ("3.12", "3.11", "3.10")
_CHANGE_VERSIONS = ("UV_OVERRIDE", "UV_CONSTRAINT", "UV_EXCLUDE", "UV_PROJECT", "UV_WORKING_DIR")


def cache_folder() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tconform"
    return Path(os.environ.get("TCONFORM_CACHE") or default).absolute()


def requirements(framework: Framework, version: str) -> list[str]:
    return [
        f"{framework.requirement}=={version}",
        *framework.companions(Version(version).release),
        "numpy",
        "ml_dtypes",
    ]


def check_version(wanted: str, found: str | None) -> None:
    if not (found and SpecifierSet(f"=={wanted}").contains(found, prereleases=True)):
        places = f"PYTHONPATH, or delete its environment in {cache_folder()}"
        raise InputError(f"its worker imported version {found}, not {wanted}; take that version off {places}")


def installed_version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None


def interpreter_for(framework: Framework, version: str) -> str:
    """An interpreter that has this version: the running one if it does, else a cached environment's."""
    wanted = requirements(framework, version)
    if all((have := installed_version(need.name)) and have in need.specifier for need in map(Requirement, wanted)):
        return sys.executable
    from filelock import FileLock

    ours = "{}.{}".format(*sys.version_info)
    folder = cache_folder() / f"{framework.name}-{version}-for-python-{ours}"
    python, finished = folder / "bin" / "python", folder / "finished"
    if finished.exists() and python.exists():
        return str(python)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not (finished.exists() and python.exists()):
                # The marker comes last, so whatever an interrupted install left is thrown away here.
                shutil.rmtree(folder, ignore_errors=True)
                _install(wanted, ours, folder)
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
        if _uv(step, stdout=subprocess.DEVNULL).returncode:
            shutil.rmtree(folder, ignore_errors=True)
            raise InputError(f"{packages[0]}: uv could not install it; its message is above")


def _python_with_wheels(packages: list[str], ours: str) -> str:
    complaints = []
    for python in dict.fromkeys([ours, *_PYTHONS]):
        command = ["pip", "compile", "-", "--quiet", "--only-binary", ":all:", "--python-version", python]
        attempt = _uv(command, input="\n".join(packages), capture_output=True)
        if attempt.returncode == 0:
            return python
        complaints.append(" ".join(attempt.stderr.split()))
    raise InputError(f"{packages[0]}: cannot be installed: {complaints[0]}")


def _uv(arguments: list[str], **streams: Any) -> "subprocess.CompletedProcess[str]":
    """Away from any project, whose overrides would change the versions. The user's own index settings still apply."""
    from uv import find_uv_bin

    environment = {name: value for name, value in os.environ.items() if name not in _CHANGE_VERSIONS}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "uv.toml").touch()  # uv looks no further up than this.
        return subprocess.run([find_uv_bin(), *arguments], cwd=folder, env=environment, text=True, **streams)
