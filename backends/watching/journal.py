"""What a watched program leaves for the judge: a file for each distinct call, and each process's counts of them.

All is on disk at once, so a program that is killed loses nothing. The files are pickles: they come from a program that
already runs with the user's rights, in a folder that only the user can enter.
"""

from __future__ import annotations

import mmap
import pickle
import time
import uuid
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..outcome import Outcome
from .places import Place
from .reading import LiveCall
from .structure import OutsideSpec

MOST_CALLS = 500  # Distinct ones, in one process.
MOST_BYTES = 8 << 30  # Of arrays on disk, from one process.


@dataclass
class Entry:
    framework: str
    version: str
    place: Place
    key: Hashable  # Equal for calls that are alike.
    module: str  # The name of its class.
    component: str
    within: tuple[str, ...]  # The components around the call, none of which is judged as a whole.
    device: str = "cpu"
    traits: tuple[str, ...] = ()  # What sets it apart from other calls at this place.
    unjudged: str | None = None  # Why there is nothing to judge.
    cause: str | None = None  # A known mistake that shows all the same.
    lost: bool = False  # There was, but it could not be kept.
    calls: int = 0
    began: float = field(default_factory=time.time)
    file: Path = Path()

    def recording(self) -> Recording:
        with self.file.with_suffix(".call").open("rb") as file:
            return pickle.load(file)


@dataclass
class Recording:
    call: LiveCall
    outcome: Outcome
    replayed: bool  # The program's call had dropout, so the outcome is that of the same call without.
    padded_here: bool  # The program's tensors had no padded positions, so the zeros there are not its own.


def unjudged(entry: Entry, reason: Exception) -> Entry:
    if isinstance(reason, OutsideSpec):
        return replace(entry, unjudged=str(reason), cause=reason.cause)
    return replace(entry, unjudged=f"recording it raised {type(reason).__name__}", lost=True)


class Journal:
    """One process's part. Its memory is bounded: past the limits, all new calls share one entry that says so."""

    def __init__(self, folder: Path) -> None:
        self.stem = folder / uuid.uuid4().hex
        self.numbers: dict[Hashable, int] = {}
        self.written = 0
        with self.stem.with_suffix(".counts").open("w+b") as file:
            file.truncate(8 * (MOST_CALLS + 1))
            self.counts = memoryview(mmap.mmap(file.fileno(), 0)).cast("q")

    def count(self, key: Hashable) -> bool:
        """False if no call like it was added yet."""
        number = self.numbers.get(key, MOST_CALLS if len(self.numbers) > MOST_CALLS else None)
        if number is not None:
            self.counts[number] += 1
        return number is not None

    def add(self, entry: Entry, recording: Recording | None = None) -> None:
        number = self.numbers[entry.key] = len(self.numbers)
        self.counts[number] = 1
        path = self.stem.with_name(f"{self.stem.name}-{number}")
        if number == MOST_CALLS:
            entry = replace(entry, unjudged=f"only {MOST_CALLS} distinct calls are kept, and no later one", lost=True)
        elif recording:
            entry = self._keep(entry, recording, path.with_suffix(".call"))
        path.write_bytes(pickle.dumps(entry))
        path.replace(path.with_suffix(".entry"))

    def _keep(self, entry: Entry, recording: Recording, path: Path) -> Entry:
        arrays = (recording.call.weights, recording.call.inputs, recording.outcome.arrays)
        size = sum(array.nbytes for group in arrays for array in group.values())
        if self.written + size > MOST_BYTES:
            return replace(entry, unjudged=f"only {MOST_BYTES >> 30} GB of tensors are kept", lost=True)
        try:
            with path.open("wb") as file:
                pickle.dump(recording, file, protocol=5)  # This one writes arrays without copying them.
        except OSError as error:
            path.unlink(missing_ok=True)
            return replace(entry, unjudged=f"its tensors could not be written: {error.strerror}", lost=True)
        self.written += size
        return entry


def read_journals(folder: Path) -> list[Entry]:
    """In the order of their first calls. Calls that are alike in several processes are one entry."""
    entries: list[Entry] = []
    for path in folder.glob("*.entry"):
        process, _, number = path.stem.partition("-")
        counts = memoryview((folder / f"{process}.counts").read_bytes()).cast("q")
        entries.append(replace(pickle.loads(path.read_bytes()), calls=counts[int(number)], file=path))
    distinct: dict[Hashable, Entry] = {}
    for entry in sorted(entries, key=lambda entry: entry.began):
        if (first := distinct.setdefault((entry.framework, entry.key), entry)) is not entry:
            first.calls += entry.calls
    return list(distinct.values())
