"""The line of the user's own code from which a call was made."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from types import CodeType, FrameType, TracebackType
from typing import Any, NamedTuple

_STANDARD_LIBRARY = str(Path(os.__file__).parent) + os.sep
_BACKENDS = str(Path(__file__).parents[1]) + os.sep


class Line(NamedTuple):
    file: str
    number: int


class Place(NamedTuple):
    line: Line
    through: Line | None = None  # The library's line that made the call, if the user's did not.


def hide_from_tracebacks() -> None:
    """The traceback of a program that fails is printed as it would be without the recorder."""
    show = sys.excepthook

    def trimmed(kind: Any, error: BaseException, traceback: TracebackType | None) -> None:
        at = traceback
        while at and at.tb_next:
            if at.tb_next.tb_frame.f_code.co_filename.startswith(_BACKENDS):
                at.tb_next = at.tb_next.tb_next
            else:
                at = at.tb_next
        show(kind, error, traceback)

    sys.excepthook = trimmed


class Places:
    def __init__(self, framework_file: str) -> None:
        self.plumbing = (str(Path(framework_file).parent) + os.sep, _BACKENDS, "<frozen")
        self.patches: dict[int, CodeType] = {}  # Code that stands in for the framework's, such as a cure.

    def here(self) -> Place:
        frame: FrameType | None = sys._getframe(1)
        library = None
        while frame:
            file = frame.f_code.co_filename
            if not file.startswith(self.plumbing) and id(frame.f_code) not in self.patches:
                if "-packages" not in file and not file.startswith((_STANDARD_LIBRARY, "<")):
                    return Place(Line(file, frame.f_lineno), library)
                library = library or (Line(file, frame.f_lineno) if "-packages" in file else None)
            frame = frame.f_back
        return Place(library or Line("unknown", 0))  # As when a module is a thread's target.
