"""Taking turns on the cores. Two processes that share one push each other out of its caches, and both lose a fifth."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else list(range(os.cpu_count() or 1))
LONGEST_WAIT = 1.0  # Seconds. After that the caller goes ahead without a core, so a hung worker stalls no other.

_free = CORES[os.getpid() % len(CORES) :] + CORES[: os.getpid() % len(CORES)]  # Parallel runs start on different ones.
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
