"""What torch.save writes: a pickle and the storages it refers to, in a zip file or (the legacy format) in a row."""

import io
import math
import mmap
import pickle
import zipfile
from pathlib import Path
from typing import IO, cast

from ....spec.dtypes import Array, Arrays
from ....spec.errors import InputError
from .archive import write_aligned
from .contents import Contents, chunks, identity, supported_dtype
from .inert_pickle import describe
from .pt_objects import SAVE_STATE_DICT, STORAGE_CLASSES, dtype_name, flatten

PICKLE_MEMBER = "/data.pkl"
LEGACY_MAGIC = 0x1950A86A20F9469CFC6C
_COUNT_BYTES = 8


def read(members: dict[str, memoryview], folder: str) -> Contents:
    if f"{folder}/constants.pkl" in members:
        raise InputError(f"is a TorchScript archive, which holds code; {SAVE_STATE_DICT}")
    if members.get(f"{folder}/byteorder", b"little") != b"little":
        raise InputError("was saved on a big-endian machine; load it and save it again with torch")
    root, _ = describe(io.BytesIO(members[folder + PICKLE_MEMBER]))
    return flatten(root, {name.removeprefix(f"{folder}/data/"): data for name, data in members.items()})


def read_legacy(mapped: mmap.mmap) -> Contents:
    """The map stands after the pickle of LEGACY_MAGIC."""
    stream = cast(IO[bytes], mapped)
    _version, _platform, (root, persistent_ids), (keys, _) = (describe(stream) for _ in range(4))
    classes = {key: kind for label, kind, key, *_ in persistent_ids if label == "storage" and isinstance(key, str)}
    storages: dict[str, memoryview] = {}
    rest = memoryview(mapped)[mapped.tell() :]
    for _, key in keys.entries:
        if not isinstance(key, str):
            raise InputError("is damaged: a storage has no name")
        itemsize = supported_dtype(f"storage {key}", dtype_name(classes[key])).itemsize
        end = _COUNT_BYTES + int.from_bytes(rest[:_COUNT_BYTES], "little") * itemsize
        if end > len(rest):
            raise InputError("is truncated: it ends before its last tensor does")
        storages[key], rest = rest[_COUNT_BYTES:end], rest[end:]
    return flatten(root, storages)


def write(path: Path, tensors: Arrays, _label: str | None) -> None:
    storages = {identity(tensor): tensor for tensor in tensors.values()}  # Tied names share one.
    keys = {storage: str(key) for key, storage in enumerate(storages)}
    entries = b"".join(_plain(name) + _pickled(tensor, keys[identity(tensor)]) for name, tensor in tensors.items())
    state_dict = pickle.PROTO + b"\x02" + pickle.EMPTY_DICT + pickle.MARK + entries + pickle.SETITEMS + pickle.STOP
    with zipfile.ZipFile(path, "w") as archive:
        write_aligned(archive, "archive" + PICKLE_MEMBER, [state_dict])
        write_aligned(archive, "archive/byteorder", [b"little"])
        for storage, tensor in storages.items():
            write_aligned(archive, f"archive/data/{keys[storage]}", chunks(tensor), tensor.nbytes)
        write_aligned(archive, "archive/version", [b"3\n"])


def _pickled(tensor: Array, key: str) -> bytes:
    """Assembled from instructions, since pickle.Pickler would import torch to check the names."""
    if tensor.dtype.name in STORAGE_CLASSES:
        version, storage_class, length = "v2", _global("torch", STORAGE_CLASSES[tensor.dtype.name]), tensor.size
        dtype = b""
    else:
        version, storage_class, length = "v3", _global("torch.storage", "UntypedStorage"), tensor.nbytes
        dtype = _global("torch", tensor.dtype.name)
    storage = _tuple(_plain("storage"), storage_class, _plain(key, "cpu", length)) + pickle.BINPERSID
    strides = tuple(math.prod(tensor.shape[axis + 1 :]) for axis in range(tensor.ndim))
    hooks = _global("collections", "OrderedDict") + pickle.EMPTY_TUPLE + pickle.REDUCE
    arguments = _tuple(storage, _plain(0, tensor.shape, strides, False), hooks, dtype)
    return _global("torch._utils", f"_rebuild_tensor_{version}") + arguments + pickle.REDUCE


def _plain(*values: object) -> bytes:
    return b"".join(pickle.dumps(value, protocol=2)[2:-1] for value in values)  # Without PROTO and STOP.


def _global(module: str, name: str) -> bytes:
    return pickle.GLOBAL + f"{module}\n{name}\n".encode()


def _tuple(*elements: bytes) -> bytes:
    return pickle.MARK + b"".join(elements) + pickle.TUPLE
