"""A running target: something that takes calls and gives outcomes."""

import itertools
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..spec.errors import InputError
from . import wire
from .adapter import Adapter
from .call import Call, Outcome, Raised
from .executor import Executor, request
from .naming import COMPILED, TargetSpec
from .process import WorkerLost, WorkerProcess
from .worker import introduce

CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else list(range(os.cpu_count() or 1))
TIMEOUT = 60.0
START_TIMEOUT = 120.0
GROWTH_LIMIT = 1 << 30  # A worker that has grown by this many bytes is replaced between cases.
DEATHS_TO_GIVE_UP = 9  # With no case survived. A time-out counts as three.

_next_core = itertools.count(os.getpid())


@dataclass(frozen=True)
class Settings:
    jobs: int | None = None
    device: str = "cpu"
    timeout: float | None = None
    large: bool = False  # Few large cases: one worker with every core, not one worker per core.

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise InputError(f"--jobs: {self.jobs} is not a positive number")
        if self.timeout is not None and not self.timeout > 0:
            raise InputError(f"--timeout: {self.timeout} is not a positive number of seconds")


class TargetDead(Exception):
    """The target cannot go on."""


class Target:
    def __init__(self, spec: TargetSpec) -> None:
        self.spec, self.name = spec, spec.name
        self.info: dict[str, Any] = {}
        self.features: set[str] = set()

    def wait_until_ready(self) -> None:
        """Fill `info` and `features`, or raise InputError."""
        self.features = set(self.info["features"])

    def submit(self, calls: Sequence[Call], urgent: bool = False) -> "Future[list[Outcome]]":
        """Run one case's calls in order. The list ends early if the worker dies."""
        raise NotImplementedError

    def run(self, call: Call) -> Outcome:
        if missing := call.needs() - self.features:
            return Outcome("unsupported", note=", ".join(sorted(missing)))
        return self.submit([call], urgent=True).result()[0]

    def note_wait(self, seconds: float, done: int, left: int) -> None:
        """Told how long the runner waited for a case, a target may add a worker."""

    def rest(self) -> None:
        """Give memory back; the next call starts a worker again."""

    def close(self) -> None:
        pass


class LocalTarget(Target):
    """The reference and its variants need no isolation."""

    def __init__(self, spec: TargetSpec, adapter: Adapter) -> None:
        super().__init__(spec)
        self._executor = Executor(adapter)
        self.info = introduce(adapter)
        self.wait_until_ready()

    def submit(self, calls: Sequence[Call], urgent: bool = False) -> "Future[list[Outcome]]":
        future: Future[list[Outcome]] = Future()
        future.set_result([self._executor.run(**request(call, index > 0)) for index, call in enumerate(calls)])
        return future


class WorkerTarget(Target):
    """Each lane is a thread that feeds one worker, and replaces it when it dies or swells."""

    def __init__(self, spec: TargetSpec, settings: Settings) -> None:
        super().__init__(spec)
        self._settings = settings
        self._python = spec.python
        slow = settings.large or spec.built_in in COMPILED
        self._timeout = settings.timeout or (10 * TIMEOUT if slow else TIMEOUT)
        self._search_path = [str(Path.cwd()), *(sys.path if spec.python == sys.executable else [])]
        self._queue: deque[tuple[Sequence[Call], Future[list[Outcome]]]] = deque()
        self._changed = threading.Condition()
        self._workers: list[WorkerProcess | None] = []
        self._ready: Future[dict[str, Any]] = Future()
        self._closed = self._survived = False
        self._deaths = 0
        self._death = ""
        self._start_seconds = 0.0
        self._watch = time.monotonic(), 0, 0.0  # Since this time and this many cases, the runner has waited so long.
        if not spec.version:  # A download waits until the caller has read its input and found it good.
            self._add_lane()

    def wait_until_ready(self) -> None:
        if self.spec.version and not self._workers:
            from .environments import interpreter_for

            self._python = interpreter_for(self.spec.source.partition(":")[0], self.spec.version)
            self._add_lane()
        self.info = self._ready.result()
        super().wait_until_ready()

    def submit(self, calls: Sequence[Call], urgent: bool = False) -> "Future[list[Outcome]]":
        future: Future[list[Outcome]] = Future()
        for call in calls:
            wire.spill(call.weights)
        with self._changed:
            (self._queue.appendleft if urgent else self._queue.append)((calls, future))
            self._changed.notify()
        return future

    def note_wait(self, seconds: float, done: int, left: int) -> None:
        now, (began, done_before, waited) = time.monotonic(), self._watch
        self._watch = began, done_before, waited + seconds
        if done < 2:  # The first calls are slow for other reasons.
            self._watch = now, done, 0.0
        elif now - began > 0.25:
            holds_up = waited + seconds > 0.5 * (now - began)
            worth_it = (waited + seconds) / (done - done_before + 1) * left > 4 * self._start_seconds
            room = not self._settings.large and len(self._workers) < (self._settings.jobs or len(CORES))
            if holds_up and worth_it and room and self._survived:
                self._add_lane()
            self._watch = now, done, 0.0

    def rest(self) -> None:
        for lane, worker in enumerate(self._workers):
            if worker:
                self._workers[lane] = None
                worker.close()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self.rest()

    def _add_lane(self) -> None:
        self._workers.append(None)
        threading.Thread(target=self._lane, args=(len(self._workers) - 1,), daemon=True).start()

    def _lane(self, lane: int) -> None:
        core = CORES[next(_next_core) % len(CORES)] if self.spec.source.startswith("mindspore") else None
        try:
            self._start(lane, core)
        except Exception as error:
            if not self._ready.done():
                self._ready.set_exception(error)
            return
        while True:
            if core is not None and not self._queue and (worker := self._workers[lane]):
                worker.pause()
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._closed)
                if self._closed:
                    return
                calls, future = self._queue.popleft()
            try:
                # MindSpore keeps a process's first backward pass of softmax, and one made for a single key is wrong
                # for others. A worker of its own keeps that from depending on, or reaching, other cases.
                apart = core is not None and any(call.differentiates_single_key for call in calls)
                future.set_result((self._run_apart if apart else self._run_case)(lane, core, calls))
            except InputError as error:
                future.set_exception(TargetDead(f"The run was stopped, as a new worker did not start: {error}"))
            except Exception as error:
                future.set_exception(error)

    def _start(self, lane: int, core: int | None) -> WorkerProcess:
        began, large = time.monotonic(), self._settings.large
        threads = (self._settings.jobs or len(CORES)) if large else 1
        with self._changed:
            if self._closed:
                raise TargetDead(f"{self.name} was closed")
            worker = self._workers[lane] = WorkerProcess(self._python, threads)
        message = {"kind": self.spec.kind, "source": self.spec.source, "search_path": self._search_path}
        try:
            info = worker.ask({**message, "device": self._settings.device, "threads": threads}, START_TIMEOUT)
        except WorkerLost as lost:
            info = {"problem": " ".join([f"{lost} at start.", *lost.output.splitlines()[-1:]])}
        if "problem" in info:
            self._workers[lane] = None
            worker.close()
            raise InputError(f"target {self.name!r}: {info['problem']}")
        worker.settle(None if large or sys.platform != "linux" else core)
        self._start_seconds = time.monotonic() - began
        if not self._ready.done():
            self._ready.set_result(info)
        return worker

    def _run_apart(self, lane: int, core: int | None, calls: Sequence[Call]) -> list[Outcome]:
        kept, self._workers[lane] = self._workers[lane], None
        if kept:
            kept.pause()
        try:
            return self._run_case(lane, core, calls)
        finally:
            used, self._workers[lane] = self._workers[lane], kept
            for worker in filter(None, (used, kept if self._closed else None)):
                worker.close()

    def _run_case(self, lane: int, core: int | None, calls: Sequence[Call]) -> list[Outcome]:
        if self._deaths >= DEATHS_TO_GIVE_UP and not self._survived:
            raise TargetDead(f"{self.name} died on every case so far, so the run was stopped: {self._death}")
        worker = self._workers[lane] or self._start(lane, core)
        outcomes = []
        for index, call in enumerate(calls):
            try:
                answer = worker.ask(request(call, index > 0), self._timeout)
            except WorkerLost as lost:
                self._workers[lane] = None
                self._deaths += 3 if lost.timed_out else 1
                self._death = str(lost)
                return [*outcomes, Outcome("crashed", note=str(lost), output=lost.output, timed_out=lost.timed_out)]
            outcomes.append(Outcome(**{**answer, "error": answer["error"] and Raised(**answer["error"])}))
        self._survived = self._survived or outcomes[0].status != "unsupported"
        if worker.growth() > GROWTH_LIMIT + 3 * calls[0].weights.nbytes:
            self._workers[lane] = None
            worker.close()
        return outcomes


def start_target(spec: TargetSpec, settings: Settings) -> Target:
    """Returns at once; a worker starts in the background."""
    if spec.kind != "numpy":
        return WorkerTarget(spec, settings)
    from .numpy_adapter import NumpyAdapter

    return LocalTarget(spec, NumpyAdapter())
