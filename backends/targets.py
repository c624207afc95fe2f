"""A running target: something that takes calls and gives outcomes."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from ..spec.errors import InputError
from .adapter import Adapter
from .call import Call
from .executor import Executor, request
from .features import Feature, gap
from .outcome import Outcome
from .target_spec import TargetSpec
from .workers.worker import introduce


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
        self.features: set[Feature] = set()

    def wait_until_ready(self) -> None:
        """Fill `info` and `features`, or raise InputError."""
        self.features = {Feature(*feature) for feature in self.info["features"]}

    def submit(self, calls: Sequence[Call], urgent: bool = False) -> "Future[list[Outcome]]":
        """Run one case's calls in order. The list ends early if the worker dies."""
        raise NotImplementedError

    def run(self, call: Call) -> Outcome:
        if missing := call.needs() - self.features:
            return Outcome("unsupported", note=gap(missing))
        return self.submit([call], urgent=True).result()[0]

    def expect(self, cases: int) -> None:
        """Told how many cases will come, a target may add workers."""

    def note_wait(self, seconds: float, done: int, left: int) -> None:
        """Likewise, when told how long the runner waited for it."""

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
