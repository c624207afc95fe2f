"""The members of a zip file, which is what both torch.save and np.savez write."""

import struct
import zipfile
from collections.abc import Iterable
from pathlib import Path

from ....spec.errors import InputError
from .contents import check_count, check_expansion, crc32

_LOCAL_HEADER = struct.Struct("<26xHH")  # Ends with the lengths of the name and of the extra field.
_PADDING_HEADER = struct.Struct("<2sH")
_ALIGNMENT = 64


def read_members(path: Path, data: memoryview) -> dict[str, memoryview]:
    """Each member's bytes. `data` is the mapped file: members that are not compressed are views of it."""
    if not zipfile.is_zipfile(path):
        raise InputError("is truncated: the zip archive has no end")
    with zipfile.ZipFile(path) as archive:
        members = [member for member in archive.infolist() if not member.is_dir()]
        check_count(len(members))
        check_expansion(sum(member.file_size for member in members), len(data))
        return {member.filename: _read_member(archive, member, data) for member in members}


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, data: memoryview) -> memoryview:
    # zipfile inflates the other methods without a bound, whatever size the member declares.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(f"{member.filename} is compressed with a method other than deflate")
    with archive.open(member) as stream:
        if member.compress_type == zipfile.ZIP_DEFLATED:
            return memoryview(stream.read(member.file_size))
    start = member.header_offset + _LOCAL_HEADER.size + sum(_LOCAL_HEADER.unpack_from(data, member.header_offset))
    stored = data[start : start + member.file_size]
    if member.CRC and crc32(stored) != member.CRC:  # torch can be told to write 0 in place of a checksum.
        raise InputError(f"is damaged: the checksum of {member.filename} is wrong")
    return stored


def write_aligned(archive: zipfile.ZipFile, name: str, content: Iterable[bytes | memoryview], size: int = 0) -> None:
    """Store a member on a 64-byte boundary, as torch does for the sake of `torch.load(mmap=True)`."""
    member = zipfile.ZipInfo(name)
    padding = -(archive.start_dir + _LOCAL_HEADER.size + len(name) + _PADDING_HEADER.size) % _ALIGNMENT
    member.extra = _PADDING_HEADER.pack(b"FB", padding) + bytes(padding)
    member.file_size = size  # From this, zipfile sees whether the member needs zip64.
    with archive.open(member, "w") as stream:
        stream.writelines(content)
