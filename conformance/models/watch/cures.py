"""Writing out a framework's file of cures."""

import ast
import keyword
import sys
from pathlib import Path

from ....backends.frameworks import frameworks
from ....spec.errors import InputError
from ....spec.files import SIGNATURE, check_replaceable, write_text
from .program import part_file

_FOR_CHECKERS = ("# ruff:", "# pyright:")


def fix(framework: str, file: str | Path) -> list[str]:
    """Write the file, as `tconform fix` does. Returns the reason for each cure in it."""
    sources = {name: source for name, home in frameworks().items() if (source := part_file(home, "fixes"))}
    source, path = sources.get(framework.strip().lower()), Path(file)
    if source is None:
        raise InputError(f"there are no cures for {framework!r}; give {' or '.join(sorted(sources))}")
    if path.suffix != ".py" or not path.stem.isidentifier() or keyword.iskeyword(path.stem):
        raise InputError(f"{path}: could not be imported; give a name such as fixes.py")
    if path.stem in {"numpy", *sys.stdlib_module_names, *(home.module for home in frameworks().values())}:
        raise InputError(f"{path}: would hide the module {path.stem}; give a name such as fixes.py")
    check_replaceable(path)
    lines = source.read_text(encoding="utf-8").splitlines(keepends=True)
    text = "".join(line for line in lines if not line.startswith(_FOR_CHECKERS))
    write_text(path, f"# {SIGNATURE}\n{text}")
    functions = (node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef))
    return [f"{node.name}: {ast.get_docstring(node)}" for node in functions if node.name.startswith("cure_")]
