"""The process that runs one target. It needs only NumPy and the target's own libraries."""

from __future__ import annotations

import faulthandler
import fcntl
import gc
import os
import platform
import signal
import sys
import threading
from multiprocessing.connection import Connection
from typing import Any

import numpy as np

from ...spec.errors import InputError
from ..adapter import Adapter, FunctionAdapter
from ..executor import Executor, describe
from ..frameworks.mindspore.quirks import quirks
from ..outcome import Outcome
from . import wire
from .loading import load_adapter


def introduce(adapter: Adapter) -> dict[str, Any]:
    framework, version = adapter.framework() or (None, None)
    return {
        "framework": framework,
        "version": version,
        "python": platform.python_version(),
        "numpy": np.__version__,
        "device": adapter.device,
        "function": isinstance(adapter, FunctionAdapter),
        "features": sorted(adapter.features()),
    }


def _die_with_parent(lifeline: int) -> None:
    """Only the parent holds the pipe's other end, so it closes however the parent ends."""
    if sys.platform == "linux":
        # The kernel sends the signal, so this works even while native code hangs with the GIL.
        fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpgrp())
        fcntl.fcntl(lifeline, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
    else:
        threading.Thread(target=lambda: (os.read(lifeline, 1), os.killpg(0, signal.SIGKILL)), daemon=True).start()


def serve(channel: int, lifeline: int) -> None:
    _die_with_parent(lifeline)
    faulthandler.enable()
    os.set_inheritable(channel, False)
    connection = Connection(channel)
    (settings,) = map(wire.decode, _messages(connection))
    gc.disable()  # Importing a framework makes a million objects that are never garbage.
    try:
        adapter = load_adapter(**settings)
    except Exception as error:
        problem = str(error) if isinstance(error, InputError) else describe(error, "adapter").traceback
        connection.send_bytes(wire.encode({"problem": problem}))
        return
    gc.freeze()
    gc.enable()
    connection.send_bytes(wire.encode(introduce(adapter) | quirks(adapter.device)))
    executor = Executor(adapter)
    while True:
        for message in _messages(connection):
            connection.send_bytes(wire.encode(vars(_answer(executor, message))))


def _messages(connection: Connection) -> list[bytes]:
    return list(iter(connection.recv_bytes, b""))


def _answer(executor: Executor, message: bytes) -> Outcome:
    try:
        request = wire.decode(message)
    except ImportError as error:
        return Outcome("unsupported", note=f"the target's interpreter lacks {error.name}")
    return executor.run(**request)
