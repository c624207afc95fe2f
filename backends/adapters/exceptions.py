"""What an exception from a target means: a rejection, a bug, a case that it declines, or a broken set-up."""

from __future__ import annotations

import dis
import re
import sysconfig
import traceback
from collections.abc import Collection
from pathlib import Path
from types import TracebackType

from ...spec.errors import InputError
from ..frameworks import loaded_frameworks
from ..outcome import Outcome, Phase, Raised

MESSAGE_LIMIT = 2000
# Unless raised on purpose, these are bugs in the code, and no rejection of the input.
_SLIPS = (NameError, AttributeError, KeyError)
_OWN_FOLDER = str(Path(__file__).parents[1])
_EXHAUSTED = re.compile(r"out ?of ?memory|RESOURCE_EXHAUSTED|ALLOC_FAILED|memory (is not |isn't |not )enough", re.I)
_DEVICE = re.compile(r"\b(CUDA|GPU|HIP|NPU|Ascend|cuDNN|cuBLAS|NCCL)|device-side|AcceleratorError", re.I)


def set_up_problem(error: Exception, device: str) -> str | None:
    text = " ".join(f"{type(error).__name__}: {error}".split())[:400]
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, ImportError):
        return f"something that it needs is not installed: {text}"
    if _EXHAUSTED.search(text) and (device != "cpu" or _DEVICE.search(text)):
        return f"the device ran out of memory: {text}"
    return None


def spoils_device(raised: Raised) -> bool:
    """After such an error, every later call of the process may fail too."""
    return bool(_DEVICE.search(f"{raised.type}: {raised.message}"))


def outcome_of(error: Exception, phase: Phase, own_packages: Collection[str]) -> Outcome:
    if isinstance(error, NotImplementedError) and _deliberate(error) and not _from_library(error, own_packages):
        return Outcome("unsupported", note=str(error)[:MESSAGE_LIMIT] or "raised NotImplementedError")
    slip = isinstance(error, _SLIPS) and not _deliberate(error)
    return Outcome("raised", error=describe(error, "adapter" if slip else phase))


def _innermost(error: BaseException) -> TracebackType:
    entry = error.__traceback__
    assert entry
    while entry.tb_next is not None:
        entry = entry.tb_next
    return entry


def _deliberate(error: BaseException) -> bool:
    entry = _innermost(error)
    return dis.opname[entry.tb_frame.f_code.co_code[entry.tb_lasti]] == "RAISE_VARARGS"


def _from_library(error: BaseException, own_packages: Collection[str]) -> bool:
    frame = _innermost(error).tb_frame
    package, file = str(frame.f_globals.get("__name__")).partition(".")[0], frame.f_code.co_filename
    installed = re.search(r"/(site|dist)-packages/", file) or file.startswith(sysconfig.get_path("stdlib"))
    is_framework = any(package in (framework.module, *framework.libraries) for framework in loaded_frameworks())
    return is_framework or (bool(installed) and package not in own_packages)


def describe(error: BaseException, phase: Phase) -> Raised:
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)[-20:]
        if not frame.filename.startswith((_OWN_FOLDER, "<frozen"))
    ]
    for frame in frames:  # Reports get published, and where a library is installed is nobody's business.
        frame.filename = frame.filename.rpartition("site-packages/")[2]
    kind, message = type(error).__name__, str(error).strip()[:MESSAGE_LIMIT].encode(errors="replace").decode()
    text = "".join(["Traceback (most recent call last):\n", *traceback.format_list(frames), f"{kind}: {message}"])
    return Raised(phase, kind, message, _deliberate(error), text)
