"""Finding a change that avoids a fault, and keeps the value of every real position."""

from collections import Counter, defaultdict
from collections.abc import Collection

from ...backends.call import Call
from ...backends.targets import Target
from ..cases.changes import CHANGES, FINITE_MASKS
from ..oracle.citations import cited_by
from ..oracle.tolerance import Oracle, distance
from ..trials.base import Finding, Trial, assess_output
from .history import History
from .probing import Prober, is_cured

PATIENCE = 8  # A change that has not helped against a cause in this many tries is not tried for it again.


class Workarounds:
    """For one target. `known_faults` are the clauses on which it has known deviations."""

    def __init__(self, target: Target, history: History, known_faults: Collection[str]) -> None:
        self.target, self.history, self.known_faults = target, history, set(known_faults)
        self.tries: dict[str, Counter[str]] = defaultdict(Counter)
        self.helped: set[tuple[str, str]] = set()

    def find(self, trial: Trial, finding: Finding, cause: str) -> str | None:
        """The advice of the first change with which the whole check passes."""
        call = finding.call
        calls = [call] if trial.violation and call else trial.calls
        if call is None or self.history.matters or any(each.action != "forward" for each in calls):
            return None
        first = Prober(self.target).path_changes(finding)
        changes = [change for change in (*first, *CHANGES, FINITE_MASKS) if change.advice]
        if "empty-row" in cause:  # Arbitrary values may look right by luck, so only the real cures are tried.
            changes = [change for change in changes if change.id == "empty-rows" or change in first]
        for change in changes:
            proven = (cause, change.id) in self.helped
            if not (proven or self.tries[cause][change.id] < PATIENCE) or not (changed := change.apply(call)):
                continue
            self.tries[cause][change.id] += 1
            oracles = {each: Oracle(changed if each is call else change.apply(each) or each) for each in set(calls)}
            if self._is_safe(trial.oracle(call), oracles[call]):
                workers = [self.target, *([] if proven or not self.history.witness else [self.history.witness])]
                if all(_passes(worker, [oracles[each] for each in calls], finding) for worker in workers):
                    self.helped.add((cause, change.id))
                    return change.advice
        return None

    def _is_safe(self, before: Oracle, after: Oracle) -> bool:
        """Whether the change keeps the real positions' values, and leads into no known fault."""
        if self.known_faults & (set(cited_by(after.call)) - set(cited_by(before.call))):
            return False
        return bool((distance(before.rows, after.rows) <= after.first_budget)[:, before.real].all())


def _passes(target: Target, oracles: list[Oracle], before: Finding) -> bool:
    calls: list[Call] = [oracle.call for oracle in oracles]
    if target.why_not(calls):
        return False
    outcomes = target.submit(calls, urgent=True).result()
    findings = [assess_output(oracle, outcome) for oracle, outcome in zip(oracles, outcomes, strict=False)]
    return all(is_cured(finding, before) for finding in findings)
