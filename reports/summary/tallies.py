"""Counting verdicts by target, area and clause, and disagreements between targets."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from ...conformance.results.records import FAILING, JUDGED, Results

# A mark and a word for each verdict, gravest first, so that no report relies on colour.
MARKS = {"fail": "✗", "crash": "‼", "inconclusive": "?", "differs": "≈", "pass": "✓", "unsupported": "–"}
WORDS = {verdict: verdict for verdict in MARKS} | {"unsupported": "not tested"}


class Tally(Counter[str]):
    """How many results have each verdict."""

    @property
    def judged(self) -> int:
        return sum(self[verdict] for verdict in JUDGED)

    @property
    def failed(self) -> int:
        return sum(self[verdict] for verdict in FAILING)

    @property
    def gravest(self) -> str:
        return next((verdict for verdict in MARKS if self[verdict]), "unsupported")

    @property
    def safe(self) -> bool:
        """It takes a pass: what was not tested is not safe."""
        return self["pass"] > 0 and self.gravest in ("pass", "differs")

    @property
    def parts(self) -> list[str]:
        """Such as "2 fail" and "40 pass", gravest first."""
        return [f"{self[verdict]:,} {WORDS[verdict]}" for verdict in MARKS if self[verdict]]


Row = dict[str, Tally]  # By target.


def _rows(results: Results, labels: Iterable[str]) -> dict[str, Row]:
    return {label: {target: Tally() for target in results.targets} for label in dict.fromkeys(labels)}


def summed(tallies: Iterable[Tally]) -> Tally:
    return Tally(sum(tallies, Counter()))


def by_area(results: Results) -> dict[str, Row]:
    rows = _rows(results, (case.area for case in results.cases.values()))
    counts = Counter((results.cases[result.case].area, result.target, result.verdict) for result in results.results)
    for (area, target, verdict), count in counts.items():
        rows[area][target][verdict] = count
    return rows


def by_clause(results: Results) -> dict[str, Row]:
    """A result with a cause counts for the clause that it breaks alone; any other, for all that its case cites."""
    cited: dict[tuple[str, str], list[list[str]]] = defaultdict(list)
    for result in results.results:
        if result.clause:
            cited[result.target, result.verdict].append([result.clause])
        elif result.verdict == "pass" or result.verdict not in JUDGED:
            cited[result.target, result.verdict].append(results.cases[result.case].clauses)
    rows = _rows(results, results.clauses)
    for (target, verdict), lists in cited.items():
        for clause, count in Counter(chain.from_iterable(lists)).items():
            rows[clause][target][verdict] = count
    involved = set(chain.from_iterable(case.clauses for case in results.cases.values()))
    return {clause: row for clause, row in rows.items() if clause in involved or any(row.values())}


@dataclass
class Agreement:
    """Of the cases judged on both of two targets."""

    compared: int
    disagree: int
    uncompared: int


def by_pair(results: Results) -> dict[tuple[str, str], Agreement]:
    judged: dict[str, set[str]] = {target: set() for target in results.targets}
    for result in results.results:
        if result.verdict in JUDGED:
            judged[result.target].add(result.case)
    disagree = Counter(frozenset(pair) for case in results.cases.values() for pair in case.disagree)
    uncompared = Counter(frozenset(pair) for case in results.cases.values() for pair in case.uncompared)

    def agreement(first: str, second: str) -> Agreement:
        pair = frozenset((first, second))
        return Agreement(len(judged[first] & judged[second]) - uncompared[pair], disagree[pair], uncompared[pair])

    return {(first, second): agreement(first, second) for first in judged for second in judged if first != second}
