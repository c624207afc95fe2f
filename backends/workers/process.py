"""The parent's end of a worker: starting it, limiting its time and memory, and saying how it died."""

import atexit
import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from multiprocessing import Pipe
from pathlib import Path
from typing import IO, Any

import psutil

from ...spec.errors import InputError
from ..frameworks import frameworks
from ..messages import Importing
from . import wire
from .cores import memory_limit

# Another interpreter gets this package alone, not the site-packages around it, which may hold another NumPy.
_BOOTSTRAP = """
import importlib.util, sys
spec = importlib.util.spec_from_file_location("tconform", sys.argv[1])
sys.modules["tconform"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["tconform"])
from tconform.backends.workers.channel import enter
enter(sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
"""
_PACKAGE = Path(__file__).parents[2] / "__init__.py"
_THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
SERVE = "tconform.backends.workers.worker:serve"
_TAIL_BYTES = 2000
MEMORY_SHARE = 0.5  # Of the machine's or container's memory; a worker that takes more is stopped.
GROWTH_LIMIT = 1 << 30  # Bytes. A worker that has grown by more is replaced between cases.
# Once its caches are full, growth is a leak. MindSpore loses about 30 kB in each forward pass.
WARM_CALLS, WARM_GROWTH_LIMIT = 2000, 1 << 27


class WorkerLost(Exception):
    def __init__(self, reason: str, output: str, timed_out: bool) -> None:
        super().__init__(reason)
        self.output, self.timed_out = output, timed_out


class WorkerProcess:
    def __init__(self, python: str, threads: int, entry: str = SERVE, cwd: Path | None = None) -> None:
        """`entry` names a function that takes a Channel. It runs in `cwd`, or else in a scratch folder."""
        require_posix()
        self._scratch = tempfile.TemporaryDirectory(prefix="tconform-worker-", ignore_cleanup_errors=True)
        self._connection, theirs = Pipe()
        lifeline, self._lifeline = Pipe(duplex=False)
        handles = (theirs.fileno(), lifeline.fileno())
        with theirs, lifeline:
            self._process = subprocess.Popen(
                [python, "-c", _BOOTSTRAP, _PACKAGE, entry, *map(str, handles)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                cwd=cwd or self._scratch.name,
                env=worker_environment(threads),
                pass_fds=handles,
                start_new_session=True,  # Ctrl-C reaches only the parent, and a kill reaches the worker's children.
            )
        self._closing = threading.Lock()
        atexit.register(self.close)
        self._status = psutil.Process(self._process.pid)
        self._memory_limit = self._calls = 0
        self._measured = 0.0
        self._core: int | None = None
        self._paused = False
        self._tail = b""
        self._reader = threading.Thread(target=self._keep_tail, args=(self._process.stdout,), daemon=True)
        self._reader.start()

    def _keep_tail(self, output: IO[bytes]) -> None:
        with output:
            while chunk := os.read(output.fileno(), 1 << 16):
                self._tail = (self._tail + chunk)[-_TAIL_BYTES:]

    def note_start(self) -> None:
        self._memory_limit, self._calls = self._memory() + GROWTH_LIMIT, 0

    def pin(self, core: int) -> None:
        """Keep every thread on one core. Threads that start later inherit it."""
        if core != self._core:
            self._core = core
            with contextlib.suppress(OSError):
                for thread in Path(f"/proc/{self._process.pid}/task").iterdir():
                    os.sched_setaffinity(int(thread.name), {core})

    def pause(self) -> None:
        """Until it is next sent something."""
        if not self._paused:
            self._process.send_signal(signal.SIGSTOP)
            self._paused = True

    def has_swollen(self, allowance: int) -> bool:
        if time.monotonic() - self._measured < 0.01:  # Too short for it to have grown much.
            return False
        self._measured = time.monotonic()
        return self._memory() > self._memory_limit + allowance

    def _memory(self) -> int:
        try:
            return self._status.memory_info().rss
        except psutil.Error:
            return 0

    def send(self, messages: list[Any]) -> None:
        """The worker reads them all before it answers any, so neither end can block the other."""
        if self._paused:
            self._process.send_signal(signal.SIGCONT)
            self._paused = False
        encoded = list(map(wire.encode, messages))
        with contextlib.suppress(OSError):  # If it has died, `receive` says how.
            for data in (*encoded, b""):
                self._connection.send_bytes(data)

    def receive(self, timeout: float) -> Any:
        """The time counts anew whenever the worker shows that it is still importing."""
        while isinstance(message := self._receive(timeout), Importing):
            pass
        return message

    def _receive(self, timeout: float) -> Any:
        deadline = time.monotonic() + timeout
        self._calls += 1
        if self._calls == WARM_CALLS:
            self._memory_limit = min(self._memory_limit, self._memory() + WARM_GROWTH_LIMIT)
        try:
            while not self._connection.poll(min(0.1, timeout)):
                if time.monotonic() > deadline:
                    raise self._lost(f"gave no answer within {timeout:g} s", timed_out=True)
                if (used := self._memory()) > MEMORY_SHARE * memory_limit():
                    raise self._lost(f"was stopped after taking {used / 1e9:.1f} GB of memory")
                if self._process.poll() is not None and not self._connection.poll():
                    raise EOFError
            return wire.decode(self._connection.recv_bytes())
        except (EOFError, OSError, ValueError):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            raise self._lost(_ending(self._process.returncode)) from None

    def _lost(self, reason: str, timed_out: bool = False) -> WorkerLost:
        self.close()
        self._reader.join(1)
        return WorkerLost(f"the worker {reason}", self._tail.decode(errors="replace").strip(), timed_out)

    def close(self) -> None:
        with self._closing:
            if self._lifeline.closed:
                return
            atexit.unregister(self.close)
            with contextlib.suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._lifeline.close()
            self._scratch.cleanup()


def require_posix() -> None:
    if sys.platform == "win32":
        raise InputError("running a target needs Linux or macOS; on Windows, use WSL")


def worker_environment(threads: int) -> dict[str, str]:
    environment: dict[str, str] = dict.fromkeys(_THREAD_VARIABLES, str(threads))
    for framework in frameworks().values():  # A user's port may import any of them.
        environment |= framework.environment
    environment |= os.environ
    if search_path := environment.get("PYTHONPATH"):  # Its entries may be relative, and the worker runs elsewhere.
        environment["PYTHONPATH"] = os.pathsep.join(str(Path(p).absolute()) for p in search_path.split(os.pathsep))
    return environment


def _ending(code: int | None) -> str:
    if code is None:
        return "broke its connection"
    return f"exited with code {code}" if code >= 0 else f"died of signal {-code} ({signal.strsignal(-code)})"
