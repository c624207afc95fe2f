"""Keeping one worker going: starting it, feeding it cases, and replacing it when it dies or swells."""

import threading
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, NamedTuple

from ...spec.errors import InputError
from ..call import Call
from ..executor import request
from ..outcome import Outcome, Raised
from ..target_spec import COMPILED, TargetSpec
from ..targets import Settings, TargetDead
from .cores import CORES
from .process import WorkerLost, WorkerProcess

TIMEOUT = 60.0
START_TIMEOUT = 120.0
DEATHS_TO_GIVE_UP = 9  # With no case survived. A time-out counts as three.


class Job(NamedTuple):
    """One case's calls, and where their outcomes go."""

    calls: Sequence[Call]
    outcomes: "Future[list[Outcome]]"


@dataclass
class Survival:
    """How the workers of one target have fared."""

    survived: bool = False
    deaths: int = 0
    last_death: str = ""


class Lane:
    def __init__(self, spec: TargetSpec, settings: Settings, search_path: list[str], survival: Survival) -> None:
        self._spec, self._settings, self._search_path, self._survival = spec, settings, search_path, survival
        slow = settings.large or spec.built_in in COMPILED
        self._timeout = settings.timeout or (10 * TIMEOUT if slow else TIMEOUT)
        self._worker: WorkerProcess | None = None
        self._set_aside: WorkerProcess | None = None
        self._closing = threading.Lock()
        self._closed = False
        self.info: dict[str, Any] = {}

    def start(self) -> WorkerProcess:
        spec, settings = self._spec, self._settings
        threads = (settings.jobs or len(CORES)) if settings.large else 1
        with self._closing:
            if self._closed:
                raise TargetDead(f"{spec.name} was closed")
            worker = self._worker = WorkerProcess(spec.python, threads)
        message = {"kind": spec.kind, "source": spec.source, "search_path": self._search_path}
        try:
            worker.send([{**message, "device": settings.device, "threads": threads}])
            self.info = worker.receive(START_TIMEOUT)
        except WorkerLost as lost:
            self.info = {"problem": " ".join([f"{lost} at start.", *lost.output.splitlines()[-1:]])}
        if "problem" in self.info:
            self.rest()
            raise InputError(f"target {spec.name!r}: {self.info['problem']}")
        worker.note_start()
        return worker

    def needs_own_worker(self, job: Job) -> bool:
        return self.info.get("keeps_first_gradient", False) and any(
            call.differentiates_single_key for call in job.calls
        )

    def run(self, jobs: deque[Job], core: int | None) -> None:
        """Finished jobs leave `jobs`. Those that remain had not been reached when the worker went."""
        if not self.needs_own_worker(jobs[0]):
            return self._run(jobs, core)
        self.pause()
        self._set_aside, self._worker = self._worker, None
        try:
            self._run(jobs, core)
        finally:
            self.rest()
            with self._closing:
                self._worker, self._set_aside = self._set_aside, None

    def _run(self, jobs: deque[Job], core: int | None) -> None:
        survival = self._survival
        if survival.deaths >= DEATHS_TO_GIVE_UP and not survival.survived:
            name, death = self._spec.name, survival.last_death
            raise TargetDead(f"{name} died on every case so far, so the run was stopped: {death}")
        try:
            worker = self._worker or self.start()
        except InputError as error:
            raise TargetDead(f"The run was stopped, as a new worker did not start: {error}") from error
        if core is not None and self.info["spins"]:
            worker.pin(core)
        outcomes: list[Outcome] = []
        try:
            worker.send([request(call, index > 0) for job in jobs for index, call in enumerate(job.calls)])
            while jobs and self._worker:
                outcomes = []
                for _ in jobs[0].calls:
                    outcomes.append(_outcome(worker.receive(self._timeout)))
                survival.survived |= outcomes[0].status != "unsupported"
                if worker.has_swollen(allowance=3 * jobs[0].calls[0].weights.nbytes):
                    self.rest()
                jobs.popleft().outcomes.set_result(outcomes)
        except WorkerLost as lost:
            self._worker = None
            survival.deaths += 3 if lost.timed_out else 1
            survival.last_death = str(lost)
            crash = Outcome("crashed", note=str(lost), output=lost.output, timed_out=lost.timed_out)
            jobs.popleft().outcomes.set_result([*outcomes, crash])

    def pause(self) -> None:
        if self.info.get("spins") and (worker := self._worker):
            worker.pause()

    def rest(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()

    def close(self) -> None:
        with self._closing:
            self._closed = True
            if self._set_aside:
                self._set_aside.close()
        self.rest()


def _outcome(answer: dict[str, Any]) -> Outcome:
    return Outcome(**{**answer, "error": answer["error"] and Raised(**answer["error"])})
