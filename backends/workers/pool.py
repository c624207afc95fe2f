"""A target that runs in workers: a queue of cases, and as many lanes as it takes to keep up with it."""

import math
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import cast

from ...spec.errors import InputError
from ..adapters.declarations import check_values
from ..call import Call
from ..messages import Introduction
from ..outcome import Outcome
from ..target_spec import TargetSpec
from ..targets import LocalTarget, Settings, Target
from . import wire
from .cores import CORES, turn
from .lane import Job, Lane, Survival

TURN_SECONDS = 0.3  # A worker is sent about this much work at once, so that it never waits for this process.
FIRST_CASES = 8  # These are slow for other reasons, so they do not show how long the rest will take.


class WorkerTarget(Target):
    def __init__(self, spec: TargetSpec, settings: Settings) -> None:
        super().__init__(spec)
        self._settings = settings
        self._runs = spec  # For a pinned version, this gets its interpreter later.
        self._search_path = [str(Path.cwd()), *(sys.path if spec.python == sys.executable else [])]
        self._queue: deque[Job] = deque()
        self._changed = threading.Condition()
        self._lanes: list[Lane] = []
        self._survival = Survival()
        self._ready: Future[Introduction] = Future()
        self._others: list[Target] = []
        self._closed = False
        self._start_seconds = self._seconds = 0.0
        self._left = self._done = self._timed = 0  # Cases.
        if not spec.version:  # A download waits until the caller has read its input and found it good.
            self._add_lane()

    def wait_until_ready(self) -> None:
        spec = self.spec
        if spec.framework and spec.version and not self._lanes:
            from .environments import interpreter_for

            self._runs = replace(spec, python=interpreter_for(spec.framework, spec.version))
            self._add_lane()
        self.info = self._ready.result()
        try:
            check_values(self.info)
            if spec.version:
                from .environments import check_version

                check_version(spec.version, self.info.version)
        except InputError as error:
            raise InputError(f"target {spec.name!r}: {error}") from error
        super().wait_until_ready()

    def submit(self, calls: Sequence[Call], urgent: bool = False) -> "Future[list[Outcome]]":
        job = Job(calls, Future())
        for call in calls:
            wire.pack(call.weights)
        with self._changed:
            (self._queue.appendleft if urgent else self._queue.append)(job)
            self._changed.notify()
        return job.outcomes

    @contextmanager
    def fresh(self) -> Iterator[Target]:
        with closing(WorkerTarget(replace(self._runs, version=None), self._settings)) as other:
            self._others.append(other)
            other.wait_until_ready()
            other.features = self.features
            yield other

    def expect(self, cases: int) -> None:
        self._left = cases

    def rest(self) -> None:
        for lane in self._lanes:
            lane.rest()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for owned in (*self._lanes, *self._others):
            owned.close()

    def _grow(self, cases: int, seconds: float) -> None:
        """Doubles the workers if the cases to come would keep each new one busy for longer than it takes to start."""
        self._left -= cases
        self._done += cases
        if self._done > FIRST_CASES:
            self._timed, self._seconds = self._timed + cases, self._seconds + seconds
        ahead = self._seconds / max(self._timed, 1) * self._left / len(self._lanes)
        alone = self._settings.large or self._settings.device != "cpu"
        known = self._seconds > TURN_SECONDS and self._survival.survived and all(lane.info for lane in self._lanes)
        if known and not alone and ahead > 2 * self._start_seconds:
            for _ in range(len(self._lanes), min(2 * len(self._lanes), self._settings.jobs or len(CORES))):
                self._add_lane()

    def _add_lane(self) -> None:
        self._lanes.append(Lane(self._runs, self._settings, self._search_path, self._survival))
        threading.Thread(target=self._serve, args=(self._lanes[-1],), daemon=True).start()

    def _serve(self, lane: Lane) -> None:
        began, first = time.monotonic(), lane is self._lanes[0]
        try:
            lane.start()
        except Exception as error:
            if first:
                self._ready.set_exception(error)
            return
        self._start_seconds = time.monotonic() - began
        if first:
            self._ready.set_result(cast(Introduction, lane.info))
        # A user's target may spend its time waiting, and a large case takes every core.
        takes_turns = (self.spec.kind == "framework" or lane.spins) and not self._settings.large
        core, at_once = None, 1
        while True:
            lane.pause()
            with self._changed:
                self._changed.wait_for(lambda: self._queue or self._closed)
            if self._closed:
                return
            with turn(core) if takes_turns else nullcontext() as core:
                if jobs := self._take(lane, at_once):
                    at_once = self._run(lane, jobs, core)

    def _take(self, lane: Lane, most: int) -> deque[Job]:
        """The next jobs, but no more than this lane's share of them."""
        jobs: deque[Job] = deque()
        with self._changed:
            for _ in range(min(most, math.ceil(len(self._queue) / len(self._lanes)))):
                if jobs and (lane.needs_own_worker(jobs[0]) or lane.needs_own_worker(self._queue[0])):
                    break
                jobs.append(self._queue.popleft())
        return jobs

    def _run(self, lane: Lane, jobs: deque[Job], core: int | None) -> int:
        """Returns how many such jobs would fill a turn."""
        began, count = time.monotonic(), len(jobs)
        try:
            lane.run(jobs, core)
        except Exception as error:
            lane.rest()  # It may still owe answers, which must not be taken for those of other cases.
            while jobs:
                jobs.popleft().outcomes.set_exception(error)
        with self._changed:
            self._queue.extendleft(reversed(jobs))
            self._changed.notify(len(jobs))
            if not self._closed:
                self._grow(count - len(jobs), time.monotonic() - began)
        return 1 if jobs else math.ceil(count * TURN_SECONDS / (time.monotonic() - began + 1e-6))


def start_target(spec: TargetSpec, settings: Settings) -> Target:
    """Returns at once; a worker starts in the background."""
    if spec.kind != "numpy":
        return WorkerTarget(spec, settings)
    from ..adapters.reference import NumpyAdapter

    return LocalTarget(spec, NumpyAdapter())
