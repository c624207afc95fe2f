"""Counting verdicts by target and area, and disagreements between targets."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ...conformance.results.records import FAILING, JUDGED, WORST_FIRST, Results

# A mark and a word for each verdict, so that no report relies on colour.
MARKS = {"crash": "‼", "fail": "✗", "unsupported": "–", "inconclusive": "?", "differs": "≈", "pass": "✓"}
WORDS = {verdict: verdict for verdict in MARKS} | {"unsupported": "not tested"}
SHOWN_FIRST = sorted(WORST_FIRST, key="unsupported".__eq__)  # What did run comes before what did not.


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
        return next((verdict for verdict in SHOWN_FIRST if self[verdict]), "unsupported")

    @property
    def safe(self) -> bool:
        """It takes a pass: what was not tested is not safe."""
        return self["pass"] > 0 and self.gravest in ("pass", "differs")

    @property
    def parts(self) -> list[str]:
        """Such as "2 fail" and "40 pass", gravest first."""
        return [f"{self[verdict]:,} {WORDS[verdict]}" for verdict in SHOWN_FIRST if self[verdict]]


Row = dict[str, Tally]  # By target.


def empty_rows(results: Results, labels: Iterable[str]) -> dict[str, Row]:
    return {label: {target: Tally() for target in results.targets} for label in dict.fromkeys(labels)}


def summed(tallies: Iterable[Tally]) -> Tally:
    return Tally(sum(tallies, Counter()))


def by_area(results: Results) -> dict[str, Row]:
    rows = empty_rows(results, (case.area for case in results.cases.values()))
    counts = Counter((results.cases[result.case].area, result.target, result.verdict) for result in results.results)
    for (area, target, verdict), count in counts.items():
        rows[area][target][verdict] = count
    return rows


@dataclass
class Agreement:
    """Of the cases judged on both of two targets."""

    compared: int
    disagree: set[str]
    uncompared: int


def by_pair(results: Results, targets: list[str]) -> dict[tuple[str, str], Agreement]:
    judged: dict[str, dict] = defaultdict(dict)
    for result in results.results:
        if result.verdict in JUDGED:
            judged[result.target][result.case] = result
    disagree: dict[frozenset[str], set[str]] = defaultdict(set)
    uncompared: dict[frozenset[str], set[str]] = defaultdict(set)
    for name, case in results.cases.items():
        for found, pairs in ((disagree, case.disagree), (uncompared, case.uncompared)):
            for pair in pairs:
                first, second = (judged[target].get(name) for target in pair)
                if first and second and not first.shares_fault(second):  # Release 0.1 recorded those too.
                    found[frozenset(pair)].add(name)

    def agreement(first: str, second: str) -> Agreement:
        pair, both = frozenset((first, second)), len(judged[first].keys() & judged[second].keys())
        return Agreement(both - len(uncompared[pair]), disagree[pair], len(uncompared[pair]))

    return {(first, second): agreement(first, second) for first in targets for second in targets if first != second}
