"""What came of a call, before anyone has judged it. Workers import this, so it needs only NumPy."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from ..spec.dtypes import Arrays

Phase = Literal["build", "call", "adapter"]


@dataclass
class Raised:
    phase: Phase
    type: str
    message: str
    deliberate: bool  # Raised by a `raise` or `assert` statement, not by an operation that happened to fail.
    traceback: str


@dataclass
class Outcome:
    status: Literal["returned", "malformed", "raised", "unsupported", "crashed"]
    arrays: Arrays = field(default_factory=dict)
    error: Raised | None = None
    note: str = ""  # Why it is malformed, unsupported or crashed.
    path: str | None = None  # Which of the framework's code paths ran.
    modified: list[str] = field(default_factory=list)
    output: str = ""  # The last thing that a crashed worker printed.
    timed_out: bool = False
