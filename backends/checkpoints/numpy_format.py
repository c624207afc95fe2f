""".npy and .npz. NumPy parses the headers; np.load itself would allocate whatever size a header claims."""

import io
import zipfile
from pathlib import Path

import numpy as np
from numpy.lib import format as npy

from ...spec.dtypes import Arrays
from ...spec.errors import InputError
from .contents import Contents, supported_dtype, tensor_over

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
        if stored.hasobject:
            raise InputError(f"{name or 'the array'} holds pickled Python objects; save plain arrays of numbers")
        if stored.kind in "SU":
            contents.non_tensors.append(name)
            continue
        dtype = supported_dtype(name, "bfloat16" if stored == _BFLOAT16_ON_DISK else stored.name)
        tensor = tensor_over(name, data[header.tell() :], dtype, shape[::-1] if column_major else shape)
        tensor = tensor.T if column_major else tensor
        contents.add(name, tensor if stored.isnative else tensor.byteswap())
    return contents


def write(path: Path, tensors: Arrays) -> None:
    # np.savez takes the names as keyword arguments, so it cannot write a tensor named "file".
    with zipfile.ZipFile(path, "w") as archive:
        for name, tensor in tensors.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                npy.write_array(member, tensor, allow_pickle=False)
