"""A running target: something that takes calls and gives outcomes."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass

from ..spec.clauses import CLAUSES
from ..spec.errors import InputError
from .adapters.base import Adapter
from .adapters.executor import Executor
from .admission import exceeded
from .call import Call
from .features import EVERY, Feature, features_of, gap
from .limits import Limits
from .messages import Introduction, Request, SetUpProblem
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


class TargetDead(InputError):
    """The target cannot go on."""


class Target:
    info: Introduction

    def __init__(self, spec: TargetSpec) -> None:
        self.spec, self.name = spec, spec.name
        self.features: set[Feature] = set()
        self.limits: dict[str, Limits] = {}  # By component.

    def wait_until_ready(self) -> None:
        """Fill `info`, `features` and `limits`, or raise InputError."""
        self.features, self.limits = {Feature(*feature) for feature in self.info.features}, self.info.limits
        if Feature("errors", EVERY) in self.features:
            self.features |= features_of("errors", CLAUSES)

    def why_not(self, calls: Sequence[Call], needs: set[Feature] | None = None) -> str | None:
        """Why it cannot take these calls, if it cannot. `needs` stands in for theirs."""
        if missing := (needs or set().union(*(call.needs() for call in calls))) - self.features:
            return gap(missing)
        outside = (exceeded(call, self.limits[call.component]) for call in calls if call.component in self.limits)
        return next((f"outside its limit {limit}" for limit in outside if limit), None)

    def submit(self, calls: Sequence[Call], urgent: bool = False) -> "Future[list[Outcome]]":
        """Run one case's calls in order. The list ends early if the worker dies."""
        raise NotImplementedError

    def run(self, call: Call) -> Outcome:
        if reason := self.why_not([call]):
            return Outcome("unsupported", note=reason)
        return self.submit([call], urgent=True).result()[0]

    @contextmanager
    def fresh(self) -> Iterator["Target"]:
        """The same target, in a worker that has made no call yet. Its `rest` forgets the calls made since."""
        yield self

    def expect(self, cases: int) -> None:
        """Told how many cases will come, a target may add workers."""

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
        answers = (self._executor.run(Request.of(call, index > 0)) for index, call in enumerate(calls))
        future.set_result([as_outcome(answer, self.name) for answer in answers])
        return future


def as_outcome(answer: Outcome | SetUpProblem, target: str) -> Outcome:
    if isinstance(answer, SetUpProblem):
        raise TargetDead(f"target {target!r} cannot go on: {answer.problem}")
    return answer
