"""A target that runs in workers: a queue of cases, and as many lanes as it takes to keep up with it."""

import math
import sys
import threading
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..call import Call
from ..outcome import Outcome
from ..target_spec import TargetSpec
from ..targets import LocalTarget, Settings, Target
from . import wire
from .cores import CORES, turn
from .lane import Job, Lane, Survival

TURN_SECONDS = 0.3  # A worker is sent about this much work at once, so that it never waits for this process.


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
        self._ready: Future[dict[str, Any]] = Future()
        self._closed = self._holds_up = False
        self._start_seconds = 0.0
        self._watch = time.monotonic(), 0, 0.0  # Since this time and this many cases, the runner has waited so long.
        if not spec.version:  # A download waits until the caller has read its input and found it good.
            self._add_lane()

    def wait_until_ready(self) -> None:
        if self.spec.version and not self._lanes:
            from .environments import interpreter_for

            python = interpreter_for(self.spec.source.partition(":")[0], self.spec.version)
            self._runs = replace(self.spec, python=python)
            self._add_lane()
        self.info = self._ready.result()
        super().wait_until_ready()

    def submit(self, calls: Sequence[Call], urgent: bool = False) -> "Future[list[Outcome]]":
        job = Job(calls, Future())
        for call in calls:
            wire.pack(call.weights)
        with self._changed:
            (self._queue.appendleft if urgent else self._queue.append)(job)
            self._changed.notify()
        return job.outcomes

    def expect(self, cases: int) -> None:
        self._watch = time.monotonic(), 0, 0.0
        if self.info["least_seconds"] * cases > 2 * self._start_seconds:
            self._double()

    def note_wait(self, seconds: float, done: int, left: int) -> None:
        now, (began, done_before, waited) = time.monotonic(), self._watch
        self._watch = began, done_before, waited + seconds
        if done < 2:  # The first calls are slow for other reasons.
            self._watch = now, done, 0.0
        elif now - began > 0.25:
            held_up, self._holds_up = self._holds_up, waited + seconds > 0.5 * (now - began)
            holds_up = held_up and self._holds_up  # Once may be a first call that imports something.
            worth_it = (waited + seconds) / (done - done_before + 1) * left > 4 * self._start_seconds
            if holds_up and worth_it and self._survival.survived:
                self._double()
            self._watch = now, done, 0.0

    def rest(self) -> None:
        for lane in self._lanes:
            lane.rest()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for lane in self._lanes:
            lane.close()

    def _double(self) -> None:
        """Unless some are still starting: until then, nothing shows that there are too few."""
        if all(lane.info for lane in self._lanes) and not self._settings.large:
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
            self._ready.set_result(lane.info)
        # A user's target may spend its time waiting, and a large case takes every core.
        takes_turns = (self.spec.kind == "framework" or lane.info["spins"]) and not self._settings.large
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
        return 1 if jobs else math.ceil(count * TURN_SECONDS / (time.monotonic() - began + 1e-6))


def start_target(spec: TargetSpec, settings: Settings) -> Target:
    """Returns at once; a worker starts in the background."""
    if spec.kind != "numpy":
        return WorkerTarget(spec, settings)
    from ..reference_adapter import NumpyAdapter

    return LocalTarget(spec, NumpyAdapter())
