"""The watched program as a target."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace

from ....backends.adapters.base import Adapter
from ....backends.call import Call
from ....backends.features import Feature
from ....backends.outcome import Outcome
from ....backends.target_spec import parse_target
from ....backends.targets import Target
from ....backends.watching.journal import Entry
from ....backends.workers.worker import introduce
from ...oracle.regions import empty_rows
from ...trials import Trial


class ProgramTarget(Target):
    """It answers a call with what the program got.

    The program has ended, so the diagnosis puts its further questions to a worker with the same framework. That worker
    may speak for the program only if it goes wrong on the same call.
    """

    def __init__(self, name: str, entry: Entry, start: Callable[[str, str], Target | None]) -> None:
        """`start` gives the running target of a name on a device, or None if that cannot start."""
        framework = parse_target(entry.framework).framework
        assert framework
        # A mode with a fast path can also take the ordinary one, and has the deviations of both.
        mode = next(name for name in (f"{framework.name}:fast", framework.name) if name in framework.modes)
        super().__init__(replace(parse_target(mode), name=name))
        self.info = replace(introduce(Adapter()), framework=framework.name, version=entry.version, device=entry.device)
        self._start = lambda: start(mode, entry.device)
        self._same_fault: bool | None = False

    def answer(self, trial: Trial, outcome: Outcome) -> None:
        """Make this the call in question."""
        self._trial, self._outcome = trial, outcome
        finding = trial.assess([outcome])
        # The fast path's zeros at padded positions are in many right programs, and not worth a worker's start.
        self._same_fault = False if (finding.clause, outcome.path) == ("padding.output", "fast") else None

    def ask(self, call: Call, path: str | None) -> Outcome:
        """What the framework itself gives on that path."""
        worker = self._start()
        return worker.run(call.but(fast_path=call.fast_path and path == "fast")) if worker else Outcome("unsupported")

    def why_not(self, calls: Sequence[Call], needs: set[Feature] | None = None) -> str | None:
        return None

    def submit(self, calls: Sequence[Call], urgent: bool = False) -> "Future[list[Outcome]]":
        future: Future[list[Outcome]] = Future()
        future.set_result([self._follow_up(call) for call in calls] if urgent else [self._outcome])
        return future

    def _follow_up(self, call: Call) -> Outcome:
        own, path = self._trial.call, self._outcome.path
        if self._same_fault is None:
            # What an empty row gives may vary from run to run, and may be right by luck.
            self._same_fault = bool(empty_rows(own)) or self._trial.assess([self.ask(own, path)]).verdict != "pass"
        return self.ask(call, path) if self._same_fault else Outcome("unsupported")
