"""Taking turns on the cores. Two processes that share one push each other out of its caches, and both lose a fifth."""

import math
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

CGROUP = Path("/sys/fs/cgroup")


def _quota(*files: str) -> list[float]:
    """The numbers in a container's limit; none if there is no limit."""
    try:
        numbers = [float(word) for file in files for word in (CGROUP / file).read_text().split()]
    except (OSError, ValueError):
        return []
    return numbers if min(numbers, default=0) > 0 else []


def usable_cores() -> list[int]:
    cores = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else list(range(os.cpu_count() or 1))
    first = os.getpid() % len(cores)  # Parallel runs start on different ones.
    quota = _quota("cpu.max") or _quota("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us")
    return (cores[first:] + cores[:first])[: math.ceil(quota[0] / quota[1]) if quota else None]


def memory_limit() -> float:
    """In bytes."""
    return min([psutil.virtual_memory().total, *_quota("memory.max"), *_quota("memory/memory.limit_in_bytes")])


CORES = usable_cores()
LONGEST_WAIT = 1.0  # Seconds. After that the caller goes ahead without a core, so a hung worker stalls no other.

_free = list(CORES)
_freed = threading.Condition()
_next_in_line = threading.Lock()  # Keeps a thread from taking back the core that another is waiting for.


@contextmanager
def turn(preferred: int | None = None) -> Iterator[int | None]:
    """A core that no other thread of this process has been given."""
    core = None
    try:
        with _next_in_line, _freed:
            if _freed.wait_for(lambda: _free, LONGEST_WAIT):
                core = _free.pop(_free.index(preferred) if preferred in _free else 0)
        yield core
    finally:
        if core is not None:
            with _freed:
                _free.append(core)
                _freed.notify()
