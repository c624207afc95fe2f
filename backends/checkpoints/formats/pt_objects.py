"""Finding the tensors in what torch.save pickled, and naming them by their place in it."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ....spec.dtypes import Array
from ....spec.errors import InputError
from .contents import MAX_NAME_LENGTH, Contents, Unreadable, check_count, supported_dtype
from .inert_pickle import Described

MAX_DEPTH = 32
MAX_ENTRIES = 1_000_000
SAVE_STATE_DICT = "load it where you trust it, and save its weights with torch.save(model.state_dict(), path)"

# The other element types have no storage class, and are named by an argument of _rebuild_tensor_v3.
STORAGE_CLASSES = {
    "float64": "DoubleStorage",
    "float32": "FloatStorage",
    "float16": "HalfStorage",
    "bfloat16": "BFloat16Storage",
    "complex64": "ComplexFloatStorage",
    "complex128": "ComplexDoubleStorage",
    "int64": "LongStorage",
    "int32": "IntStorage",
    "int16": "ShortStorage",
    "int8": "CharStorage",
    "uint8": "ByteStorage",
    "bool": "BoolStorage",
}
_STORAGE_DTYPES = {storage: dtype for dtype, storage in STORAGE_CLASSES.items()} | {"UntypedStorage": "uint8"}

_Keys = tuple[Any, ...]


def dtype_name(torch_class: Described) -> str:
    """The element type that a storage class or a torch.dtype stands for."""
    name = torch_class.maker.rpartition(".")[2]
    return _STORAGE_DTYPES.get(name, name)


def flatten(root: Any, storages: dict[str, memoryview]) -> Contents:
    return tensors_in(root, _is_tensor, lambda name, value: _tensor(name, value, storages))


def tensors_in(root: Any, is_tensor: Callable[[Any], bool], build: Callable[[str, Any], Array]) -> Contents:
    contents = Contents()
    modules: list[str] = []
    for count, (keys, value) in enumerate(_Walk(is_tensor).leaves(root), 1):
        check_count(count)
        name = _dotted(keys)
        if is_tensor(value):
            with contents.attempt(name, container := _dotted((*keys[:-1], ""))):
                contents.add(name, build(name, value), container)
        else:
            contents.non_tensors.append(name[:MAX_NAME_LENGTH])
            if value is None or isinstance(value, bool):
                contents.flags[name[:MAX_NAME_LENGTH]] = value
            elif _is_module(value):
                modules.append(value.maker)
    # A module beside a state_dict is a loss or an activation among the settings, and does no harm.
    if modules and not any(name.endswith("weight") for name in contents.tensors):
        raise InputError(f"holds a whole pickled model ({modules[0]}), which only its code can read; {SAVE_STATE_DICT}")
    return contents


class _Walk:
    """Counts entries, because a pickle can name one list many times and so describe an enormous tree."""

    def __init__(self, is_tensor: Callable[[Any], bool]) -> None:
        self.is_tensor = is_tensor
        self.entries = 0
        self.holders: set[int] = set()

    def leaves(self, root: Any) -> Iterator[tuple[_Keys, Any]]:
        """Tensors and modules, and the largest parts that hold neither."""
        self._mark_holders(root, 0)
        pending: list[tuple[_Keys, Any]] = [((), root)]
        while pending:
            keys, value = pending.pop()
            if id(value) in self.holders:
                pending += (((*keys, key), child) for key, child in reversed(_entries(value)))
            else:
                yield keys, value

    def _mark_holders(self, value: Any, depth: int) -> bool:
        entries = [] if self.is_tensor(value) else _entries(value)
        self.entries += len(entries)
        if depth > MAX_DEPTH:
            raise InputError(f"contains itself, or nests deeper than the limit of {MAX_DEPTH} levels")
        if self.entries > MAX_ENTRIES:
            raise InputError(f"is over the limit of {MAX_ENTRIES:,} nested entries")
        if sum(self._mark_holders(child, depth + 1) for _, child in entries):
            self.holders.add(id(value))
            return True
        return self.is_tensor(value) or _is_module(value)


def _entries(value: Any) -> list[tuple[Any, Any]]:
    if isinstance(value, tuple):
        return list(enumerate(value))
    return value.entries if isinstance(value, Described) else []


def _dotted(keys: _Keys) -> str:
    return ".".join(str(key)[: MAX_NAME_LENGTH + 1] if isinstance(key, str | int | float) else "?" for key in keys)


def _is_tensor(value: Any) -> bool:
    return isinstance(value, Described) and value.maker.startswith(("torch._utils._rebuild", "torch._tensor._rebuild"))


def _is_module(value: Any) -> bool:
    return isinstance(value, Described) and any(key == "_modules" for key, _ in _entries(value.state)[:32])


def _tensor(name: str, call: Described, storages: dict[str, memoryview]) -> Array:
    match call.maker.rpartition("._rebuild_")[2], call.arguments:
        case "parameter" | "parameter_with_state", (tensor, *_):
            return _tensor(name, tensor, storages)
        case "from_type" | "from_type_v2", (function, _, arguments, _):
            return _tensor(name, Described(function.maker, arguments), storages)
        case "tensor_v2", ((_, torch_class, key, *_), offset, shape, strides, _, _, *flags):
            pass
        case "tensor_v3", ((_, _, key, *_), offset, shape, strides, _, _, torch_class, *flags):
            pass
        case kind, _:
            raise Unreadable(f"tensor {name} is not a plain dense tensor (torch rebuilds it as {kind})")
    if any(_entries(flag) for flag in flags):
        raise Unreadable(f"tensor {name} is a lazily conjugated or negated view; save its clone()")
    if not isinstance(key, str) or key not in storages:
        raise InputError(f"is damaged: the storage of tensor {name} is missing")
    dtype = supported_dtype(name, dtype_name(torch_class))
    if not _fits(offset, shape, strides, len(storages[key]) // dtype.itemsize):
        raise InputError(f"is damaged: the shape and strides of tensor {name} reach outside its storage")
    if math.prod(shape) == 0:
        return np.empty(shape, dtype)
    return np.ndarray(shape, dtype, storages[key], offset * dtype.itemsize, [step * dtype.itemsize for step in strides])


def _fits(offset: int, shape: tuple[int, ...], strides: tuple[int, ...], elements: int) -> bool:
    numbers = (offset, *shape, *strides)
    if len(shape) > 64 or not all(isinstance(number, int) and 0 <= number < 2**63 for number in numbers):
        return False
    last = offset + sum((length - 1) * step for length, step in zip(shape, strides, strict=True))
    return 0 in shape or last < elements
