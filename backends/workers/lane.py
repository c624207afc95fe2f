"""Keeping one worker going: starting it, feeding it cases, and replacing it when it dies or swells."""

import importlib.util
import threading
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import NamedTuple

from ...spec.errors import InputError
from ..adapters.exceptions import spoils_device
from ..call import Call
from ..frameworks import built_in_frameworks
from ..messages import Introduction, Request, SetUpProblem, Start
from ..outcome import Outcome
from ..target_spec import TargetSpec
from ..targets import Settings, TargetDead, as_outcome
from .cores import CORES
from .process import WorkerLost, WorkerProcess

TIMEOUT = 60.0
START_TIMEOUT = 120.0
SLOWEST_IMPORT = 10.0  # Seconds that one large shared library may take to load, however short --timeout is.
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
        self._timeout = settings.timeout or (10 * TIMEOUT if settings.large or spec.compiled else TIMEOUT)
        self._worker: WorkerProcess | None = None
        self._set_aside: WorkerProcess | None = None
        self._closing = threading.Lock()
        self._closed = False
        self.info: Introduction | None = None

    def start(self) -> WorkerProcess:
        spec, settings = self._spec, self._settings
        threads = (settings.jobs or len(CORES)) if settings.large else 1
        with self._closing:
            if self._closed:
                raise TargetDead(f"{spec.name} was closed")
            worker = self._worker = WorkerProcess(spec.python, threads)
        try:
            worker.send([Start(spec.kind, spec.source, self._search_path, settings.device, threads, *_home(spec))])
            answer = worker.receive(max(settings.timeout, SLOWEST_IMPORT) if settings.timeout else START_TIMEOUT)
        except WorkerLost as lost:
            answer = SetUpProblem(" ".join([f"{lost} while it was imported.", *lost.output.splitlines()[-1:]]))
        if isinstance(answer, SetUpProblem):
            self.rest()
            raise InputError(f"target {spec.name!r}: {answer.problem}")
        self.info = answer
        worker.note_start()
        return worker

    @property
    def spins(self) -> bool:
        return bool(self.info and self.info.quirks.spins)

    def needs_own_worker(self, job: Job) -> bool:
        keeps = bool(self.info and self.info.quirks.keeps_first_gradient)
        return keeps and any(call.differentiates_single_key for call in job.calls)

    def run(self, jobs: deque[Job], core: int | None) -> None:
        """Finished jobs leave `jobs`. Those that remain had not been reached when the worker went."""
        if not self.needs_own_worker(jobs[0]):
            return self._run(jobs, core)
        self.pause() if self._settings.device == "cpu" else self.rest()
        self._set_aside, self._worker = self._worker, None
        try:
            self._run(jobs, core)
        finally:
            self.rest()
            with self._closing:
                self._worker, self._set_aside = self._set_aside, None

    def _run(self, jobs: deque[Job], core: int | None) -> None:
        survival, name = self._survival, self._spec.name
        if survival.deaths >= DEATHS_TO_GIVE_UP and not survival.survived:
            raise TargetDead(f"{name} died on every case so far, so the run was stopped: {survival.last_death}")
        try:
            worker = self._worker or self.start()
        except InputError as error:
            raise TargetDead(f"The run was stopped, as a new worker did not start: {error}") from error
        if core is not None and self.spins:
            worker.pin(core)
        outcomes: list[Outcome] = []
        try:
            worker.send([Request.of(call, index > 0) for job in jobs for index, call in enumerate(job.calls)])
            while jobs and self._worker:
                outcomes = []
                for _ in jobs[0].calls:
                    outcomes.append(as_outcome(worker.receive(self._timeout), name))
                survival.survived |= outcomes[0].status != "unsupported"
                if self._device_is_spoilt(outcomes) or worker.has_swollen(3 * jobs[0].calls[0].weights.nbytes):
                    self.rest()
                jobs.popleft().outcomes.set_result(outcomes)
        except WorkerLost as lost:
            self._worker = None
            survival.deaths += 3 if lost.timed_out else 1
            survival.last_death = str(lost)
            crash = Outcome("crashed", note=str(lost), output=lost.output, timed_out=lost.timed_out)
            jobs.popleft().outcomes.set_result([*outcomes, crash])

    def _device_is_spoilt(self, outcomes: list[Outcome]) -> bool:
        return self._settings.device != "cpu" and any(spoils_device(done.error) for done in outcomes if done.error)

    def pause(self) -> None:
        if self.spins and (worker := self._worker):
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


def _home(spec: TargetSpec) -> tuple[str | None, str | None]:
    """The module that holds the target's framework record, and for a plugin, the file of its top-level package."""
    if spec.framework is None or spec.framework in built_in_frameworks():
        return spec.framework and spec.framework.home, None
    package = importlib.util.find_spec(spec.framework.home.partition(".")[0])
    return spec.framework.home, package and package.origin
