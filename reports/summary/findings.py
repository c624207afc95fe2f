"""What every report says: the counts, the findings grouped by cause, and the conclusion."""

import shlex
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from ...conformance.results.records import FAILING, JUDGED, UNKNOWN, Cause, Result, Results
from ..text import counted

NUMPY_CAVEAT = "numpy runs the reference's own code, so its passes are no independent evidence."


@dataclass
class Group:
    """The results that share a cause. Those of an unknown cause are grouped by target."""

    id: str
    cause: Cause | None
    results: list[Result]
    in_common: list[str]  # For an unknown cause: the clauses that set its cases apart from the passing ones.

    @property
    def title(self) -> str:
        if self.cause:
            return self.cause.title
        return "Unknown cause" + (f"; every case involves {', '.join(self.in_common)}" if self.in_common else "")

    @cached_property
    def failing(self) -> list[Result]:
        return [result for result in self.results if result.verdict in FAILING]

    @cached_property
    def example(self) -> Result:
        """A result that shows this cause alone, if there is one, and at its gravest."""
        return min(self.results, key=lambda r: (not r.unexpected, r.verdict not in FAILING, len(r.causes)))

    @property
    def unexpected(self) -> bool:
        return self.example.unexpected

    @property
    def silent(self) -> bool:
        """Whether it gives wrong numbers and no error."""
        in_training = self.id in ("wrong-gradient", "wrong-dropout")  # These have no budget by position.
        return any((in_training or result.budget is not None) and result.raised is None for result in self.failing)

    @property
    def known(self) -> str | None:
        return self.example.known

    @property
    def targets(self) -> Counter[str]:
        """How many cases show it on each target. If any fail, only those count."""
        return Counter(result.target for result in self.failing or self.results)

    @property
    def workaround(self) -> tuple[str, int, int] | None:
        """The advice that cured the most cases, how many, and out of how many."""
        results = self.failing or self.results
        cured = Counter(result.workaround for result in results if result.workaround).most_common(1)
        return (*cured[0], len(results)) if cured else None


def groups(results: Results) -> list[Group]:
    """Unexpected failures first, then silent ones, then the other failures, then departures from conventions."""
    members: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in results.results:
        for cause in result.causes:
            members[cause, result.target if cause == UNKNOWN else ""].append(result)
    found = [
        Group(cause, results.causes.get(cause), shared, _in_common(results, shared) if cause == UNKNOWN else [])
        for (cause, _), shared in members.items()
    ]
    return sorted(found, key=lambda g: (not g.unexpected, not g.failing, not g.silent, -len(g.results), g.id))


def _in_common(results: Results, failed: list[Result]) -> list[str]:
    target = failed[0].target
    passed = [results.cases[r.case] for r in results.results if r.target == target and r.verdict == "pass"]
    valid = [case for case in passed if not case.invalid]
    shared = set.intersection(*(set(results.cases[result.case].clauses) for result in failed))
    rarity = {clause: sum(clause in case.clauses for case in valid) for clause in sorted(shared)}
    return sorted((clause for clause in rarity if rarity[clause] < len(valid) / 2), key=rarity.__getitem__)[:3]


def command(results: Results, result: Result) -> str:
    """The shell command that reproduces a result."""
    typed = results.targets[result.target].typed
    return shlex.join(["tconform", *results.cases[result.case].reproduce, *(["-b", typed] if typed else [])])


def not_tested(results: Results) -> dict[str, Counter[str]]:
    """For each target with unsupported cases, how many there are for each reason."""
    gaps: dict[str, Counter[str]] = defaultdict(Counter)
    for result in results.results:
        if result.verdict == "unsupported":
            gaps[result.target][result.message] += 1
    return dict(gaps)


def headline(results: Results) -> str:
    judged = sum(result.verdict in JUDGED for result in results.results)
    shard = ", shard {}/{}".format(*results.shard) if results.shard[1] > 1 else ""
    scope = f"{counted(len(results.cases), 'case')} on {counted(len(results.targets), 'target')}"
    return f"Judged {judged:,} of {len(results.results):,} ({scope}, seed {results.seed}{shard})"


def conclusion(results: Results) -> str:
    """One sentence that matches the exit code."""
    expected = sum(result.expected and result.verdict in FAILING for result in results.results)
    unsure = sum(result.verdict == "inconclusive" and not result.expected for result in results.results)
    if results.regressions:
        said = f"{counted(len(results.regressions), 'regression')} against the expectations."
    elif results.failures:
        said = f"{counted(len(results.failures), 'unexpected failure')}."
    elif results.unjudged_targets:
        said = f"Nothing was judged on {', '.join(results.unjudged_targets)}."
    elif unsure:
        said = f"{counted(unsure, 'result')} could not be judged."
    elif expected:
        said = f"No unexpected failure; {counted(expected, 'failure')} known in advance."
    else:
        said = "No failure."
    return said if results.complete else f"Incomplete run. {said}"
