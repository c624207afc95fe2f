""".npy and .npz. NumPy parses the headers; np.load itself would allocate whatever size a header claims."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy

from ....spec.dtypes import Array, Arrays
from .contents import Contents, Unreadable, chunks, supported_dtype, tensor_over

MAGIC = b"\x93NUMPY"
_HEADER_BYTES = 16_384  # NumPy refuses a header of over 10,000.
_BFLOAT16_ON_DISK = np.dtype("V2")  # The format has no name for bfloat16, so np.save writes two raw bytes.


def read(members: dict[str, memoryview]) -> Contents:
    contents = Contents()
    for filename, data in members.items():
        name = filename.removesuffix(".npy")
        if data[: len(MAGIC)] != MAGIC:
            contents.non_tensors.append(name)
            continue
        header = io.BytesIO(data[:_HEADER_BYTES])
        read_header = npy.read_array_header_1_0 if npy.read_magic(header) == (1, 0) else npy.read_array_header_2_0
        shape, column_major, stored = read_header(header)
        if header.getvalue()[: header.tell()].rstrip().endswith(b")}"):
            contents.label = "npy header without a last comma"
        if stored.kind in "SU":
            contents.non_tensors.append(name)
            continue
        with contents.attempt(name):
            if stored.hasobject:
                raise Unreadable(f"{name or 'the array'} holds pickled Python objects; save plain arrays of numbers")
            contents.add(name, array_over(name, data[header.tell() :], stored, shape, column_major))
    return contents


def array_over(name: str, data: memoryview, stored: "np.dtype[Any]", shape: Sequence[int], column_major: bool) -> Array:
    dtype = supported_dtype(name, "bfloat16" if stored == _BFLOAT16_ON_DISK else stored.name)
    tensor = tensor_over(name, data, dtype, shape[::-1] if column_major else shape)
    tensor = tensor.T if column_major else tensor
    return tensor if stored.isnative else tensor.byteswap()


def write(path: Path, tensors: Arrays, _label: str | None) -> None:
    # np.savez takes the names as keyword arguments, so it cannot write a tensor named "file".
    with zipfile.ZipFile(path, "w") as archive:
        for name, tensor in tensors.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                npy.write_array_header_1_0(member, npy.header_data_from_array_1_0(tensor) | {"fortran_order": False})
                member.writelines(chunks(tensor))
