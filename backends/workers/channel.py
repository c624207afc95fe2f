"""A worker's end of its connection. It needs only NumPy."""

from __future__ import annotations

import faulthandler
import gc
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from multiprocessing.connection import Connection
from types import SimpleNamespace
from typing import Any

from ..messages import Importing
from . import wire


class Channel:
    def __init__(self, handle: int) -> None:
        os.set_inheritable(handle, False)
        self._connection = Connection(handle)

    def read(self) -> list[bytes]:
        """The messages of one `WorkerProcess.send`, not yet decoded."""
        return list(iter(self._connection.recv_bytes, b""))

    def receive(self) -> list[Any]:
        return list(map(wire.decode, self.read()))

    def send(self, message: Any) -> None:
        self._connection.send_bytes(wire.encode(message))

    @contextmanager
    def importing(self) -> Iterator[None]:
        """A framework may take longer to import than a call may take. While modules keep coming, it does not hang."""
        last, thread = time.monotonic(), (os.getpid(), threading.get_ident())

        def find_spec(*_: object) -> None:
            nonlocal last
            if time.monotonic() - last > 0.2 and (os.getpid(), threading.get_ident()) == thread:
                last = time.monotonic()
                self.send(Importing())

        watcher: Any = SimpleNamespace(find_spec=find_spec)
        sys.meta_path.insert(0, watcher)
        gc.disable()  # A framework makes a million objects that are never garbage.
        try:
            yield
        finally:
            gc.freeze()
            gc.enable()
            sys.meta_path.remove(watcher)


def enter(entry: str, handle: int, lifeline: int) -> None:
    _die_with_parent(lifeline)
    faulthandler.enable()
    module, _, function = entry.partition(":")
    getattr(import_module(module), function)(Channel(handle))


def _die_with_parent(lifeline: int) -> None:
    """Only the parent holds the pipe's other end, so it closes however the parent ends."""
    if sys.platform == "linux":
        import fcntl

        # The kernel sends the signal, so this works even while native code hangs with the GIL.
        fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpgrp())
        fcntl.fcntl(lifeline, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
    else:
        threading.Thread(target=lambda: (os.read(lifeline, 1), os.killpg(0, signal.SIGKILL)), daemon=True).start()
