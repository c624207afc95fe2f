"""Cases to and from files."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from ...spec.errors import InputError
from ...spec.files import write_text
from .array_specs import Drawn, Given
from .case import Case
from .documents import SUFFIXES, read_document, validated, yaml_text
from .drawing import draw_input

WRITTEN_OUT = 5000  # A larger array goes into a file beside the case.


def read_case(path: Path) -> Case:
    document = read_document(path)
    document.pop("$schema", None)
    return validated(Case, document, path, folder=path.parent).named(_text(path.stem), _text(str(path)))


def _text(name: str) -> str:
    return name.encode(errors="replace").decode()  # A file's name may hold bytes that are no text.


def read_cases(paths: Iterable[Path]) -> list[Case]:
    """The cases in these files and folders. Hidden files and results.json are passed over."""
    files: dict[str, Path] = {}
    for path in paths:
        for file in _case_files(path) if path.is_dir() else [path]:
            other = files.setdefault(file.stem, file)
            if other is not file and other.resolve() != file.resolve():
                raise InputError(f"{file}: has the same case ID as {other}; rename one of them")
    return [read_case(file) for file in files.values()]


def _case_files(folder: Path) -> list[Path]:
    found = [path for path in sorted(folder.rglob("*")) if path.suffix.lower() in SUFFIXES]
    files = [
        path
        for path in found
        if path.name != "results.json" and not any(part.startswith(".") for part in path.parts[len(folder.parts) :])
    ]
    if not files:
        raise InputError(f"{folder}: holds no {', '.join(SUFFIXES)} file")
    return files


def write_case(case: Case, path: Path) -> None:
    """Reading the file back gives the same arrays."""
    document = case.model_dump(mode="json", exclude_defaults=True, exclude={"config", "inputs"})
    document["config"] = case.config.given()
    stored, beside = {}, path.with_suffix(".safetensors")
    document["inputs"] = {}
    for name, spec in case.inputs.items():
        if isinstance(spec, Drawn):
            document["inputs"][name] = spec.model_dump(mode="json", exclude_defaults=True)
        elif 0 < spec.data.size <= WRITTEN_OUT:
            document["inputs"][name] = _written_out(spec, case.dtype)
        else:
            stored[name] = draw_input(case, name)
            document["inputs"][name] = {"file": beside.name, "key": name}
    if stored:
        from ...backends.checkpoints import write_tensors

        write_tensors(beside, stored)
    write_text(path, yaml_text(document))


def _written_out(spec: Given, dtype: str) -> Any:
    shortest = spec.data.astype(str) if spec.data.dtype == np.float32 else spec.data  # 0.1, not 0.10000000149.
    data = spec.data.tolist() if spec.data.dtype.kind in "biu" else shortest.astype(np.float64).tolist()
    natural = "bool" if spec.data.dtype == bool else dtype
    return data if spec.dtype in (None, natural) else {"data": data, "dtype": spec.dtype}
