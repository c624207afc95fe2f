"""Which files hold one model, given a folder, an index or any one shard."""

import json
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from ....spec.errors import InputError
from ..messages import some

_INDEX = ".index.json"
_NUMBERED = re.compile(r"(.*)-([0-9]+)-of-([0-9]{1,6})(\.[^-]*)")
# What a Hugging Face folder is loaded from, in the library's order. It may hold several copies of the model.
_USUAL = ("model.safetensors", f"model.safetensors{_INDEX}", "pytorch_model.bin", f"pytorch_model.bin{_INDEX}")


class Shards(NamedTuple):
    files: list[Path]
    index_file: Path | None = None
    promised: Collection[str] = ()  # The tensors that the index lists.


def shards_of(path: Path, suffixes: Collection[str]) -> Shards:
    if path.is_dir():
        path = _model_in(path, suffixes)
    if path.suffix.lower() == ".json":
        return _indexed(path)
    if not path.is_file():
        return Shards([path])
    for index in sorted(path.parent.glob(f"*{path.suffix}{_INDEX}")):
        # A merged file may lie beside the index of its shards, which does not name it.
        if json.dumps(path.name).encode() in index.read_bytes():
            return _indexed(index)
    if numbered := _NUMBERED.fullmatch(path.name):
        stem, number, count, suffix = numbered.groups()
        files = [path.with_name(f"{stem}-{at:0{len(number)}}-of-{count}{suffix}") for at in range(int(count) + 1)]
        return Shards(_complete(files[:-1] if files[0].exists() else files[1:]))
    return Shards([path])


def _model_in(folder: Path, suffixes: Collection[str]) -> Path:
    for name in _USUAL:
        if (folder / name).exists():
            return folder / name
    files = sorted(folder.glob(f"*{_INDEX}")) or sorted(f for f in folder.iterdir() if f.suffix.lower() in suffixes)
    models = {_NUMBERED.sub(r"\1\4", file.name): file for file in files}
    if not models:
        raise InputError("is a folder with no checkpoint in it")
    if len(models) > 1:
        raise InputError(f"is a folder with several checkpoints; name one: {some(f.name for f in models.values())}")
    return next(iter(models.values()))


def _indexed(index: Path) -> Shards:
    try:
        places = json.loads(index.read_bytes())["weight_map"]
        names = dict.fromkeys(map(Path, places.values()))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise InputError("is not an index of shards: JSON with a weight_map from tensors to files") from error
    if outside := [str(name) for name in names if name.is_absolute() or ".." in name.parts]:
        raise InputError(f"names a shard outside its folder: {some(outside)}")
    return Shards(_complete([index.parent / name for name in sorted(names)]), index, places.keys())


def _complete(files: list[Path]) -> list[Path]:
    if missing := [file.name for file in files if not file.exists()]:
        raise InputError(f"is part of a model in {len(files)} shards, but {some(missing)} cannot be found")
    return files
