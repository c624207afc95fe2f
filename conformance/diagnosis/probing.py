"""Follow-up calls: does the target pass once something is changed?"""

from collections.abc import Collection
from itertools import combinations

from ...backends.call import Call
from ...backends.targets import Target
from ..cases.changes import FAST_PATH, Change, changes_for
from ..oracle.tolerance import Oracle
from ..trials.base import Finding, assess_output, trouble


def attempt(target: Target, call: Call) -> Finding:
    outcome = target.run(call)
    return trouble(call, outcome) or assess_output(Oracle(call), outcome)


def cured(target: Target, call: Call, before: Finding) -> bool:
    """Whether the fault is gone. A call that raised only has to run: its numbers may show another fault."""
    if before.outcome and before.outcome.status != "returned":
        return target.run(call).status == "returned"
    return attempt(target, call).verdict in (("pass",) if before.verdict == "differs" else ("pass", "differs"))


def applied(call: Call, changes: list[Change]) -> Call:
    for change in changes:
        call = change.apply(call) or call
    return call


def possible_changes(call: Call, finding: Finding, skip: Collection[str] = ()) -> list[Change]:
    fast = [FAST_PATH] if finding.outcome and finding.outcome.path == "fast" else []
    return [change for change in (*changes_for(call), *fast) if change.id not in skip and change.apply(call)]


def smallest_change(target: Target, finding: Finding, pairs: bool = False) -> list[Change]:
    """The first single change that cures the fault; else, the first pair, or all of them less the needless ones."""
    assert finding.call
    call, changes = finding.call, possible_changes(finding.call, finding)
    for size in (1, 2) if pairs else (1,):
        for chosen in combinations(changes, size):
            if cured(target, applied(call, list(chosen)), finding):
                return list(chosen)
    if not cured(target, applied(call, changes), finding):
        return []
    for change in changes[::-1]:
        fewer = [other for other in changes if other is not change]
        changes = fewer if fewer and cured(target, applied(call, fewer), finding) else changes
    return changes


def workaround(target: Target, finding: Finding, cause: str, skip: set[str]) -> tuple[Change | None, list[Change]]:
    """A change that keeps the real positions' values and made this call pass; and those that did not."""
    call, failed = finding.call, []
    if call is None or call.action != "forward":
        return None, []
    changes = [change for change in possible_changes(call, finding, skip) if change.advice]
    if "empty-row" in cause:  # Arbitrary values may look right by luck, so only the real cures are tried.
        changes = [change for change in changes if change.id in ("empty-rows", "fast-path")]
    for change in sorted(changes, key=lambda change: change is not FAST_PATH):
        verdict = attempt(target, applied(call, [change])).verdict
        if verdict == "pass" or (verdict == "differs" and finding.verdict != "differs"):
            return change, failed
        failed.append(change)
    return None, failed
