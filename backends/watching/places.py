"""The line of the user's own code from which a call was made."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from types import CodeType, FrameType
from typing import NamedTuple

_STANDARD_LIBRARY = str(Path(os.__file__).parent) + os.sep
_BACKENDS = str(Path(__file__).parents[1]) + os.sep


class Line(NamedTuple):
    file: str
    number: int


class Place(NamedTuple):
    line: Line
    through: Line | None = None  # The library's line that made the call, if the user's did not.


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
        return Place(library or Line("unknown", 0))
