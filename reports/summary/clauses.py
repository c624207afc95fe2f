"""What the results show about each clause. A clause is safe only if a case that could break it passed."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from ...conformance.results.records import FAILING, JUDGED, CaseRecord, Result, Results
from .columns import Column
from .tallies import Row, empty_rows

Bearing = tuple[tuple[str, tuple[str, ...]], ...]  # Verdicts, each with the clauses that it counts for.


def _tested(case: CaseRecord, result: Result) -> list[str]:
    """The clauses that the case could break, as this target got it."""
    if result.clauses is not None:
        return result.clauses
    return [clause for clause in case.clauses if clause not in case.idle] if case.idle else case.clauses


def bearing(case: CaseRecord, result: Result) -> Bearing:
    """What one result says about the clauses.

    A failure breaks the clause that its cause names, and wrong numbers break `output.values` as well. The clauses that
    the case was written to test are then left open, as they are by a pass that may be luck.
    """
    if result.verdict == "differs":
        return (("differs", (result.clause,) if result.clause else ()),)
    tested = _tested(case, result)
    if result.verdict in FAILING or (result.unstable and result.verdict in JUDGED):
        numbers = "output.values" if result.budget is not None and "output.values" in case.clauses else None
        broken = tuple(filter(None, dict.fromkeys([result.clause, numbers]))) if result.verdict in FAILING else ()
        left_open = tuple(clause for clause in case.about if clause in tested and clause not in broken)
        return (result.verdict, broken), ("inconclusive", left_open)
    return ((result.verdict, tuple(tested)),)


def by_clause(results: Results) -> dict[str, Row]:
    rows = empty_rows(results, results.clauses)
    alike = Counter((result.target, bearing(results.cases[result.case], result)) for result in results.results)
    for (target, verdicts), count in alike.items():
        for verdict, clauses in verdicts:
            for clause in rows.keys() & clauses:
                rows[clause][target][verdict] += count
    return rows


@dataclass
class Standing:
    """The required clauses of one target's components."""

    required: list[str] = field(default_factory=list)
    safe: list[str] = field(default_factory=list)
    untested: list[str] = field(default_factory=list)
    outside_limits: list[str] = field(default_factory=list)  # Those of the untested that its own limits rule out.


def _standings(results: Results, rows: dict[str, Row]) -> dict[str, Standing]:
    """Where components were not recorded, as in release 0.1, they are read off the cases."""
    ran: dict[str, set[str]] = defaultdict(set)
    cut: dict[str, set[str]] = defaultdict(set)
    tried: dict[str, set[str]] = defaultdict(set)  # In a case that failed, for whatever cause.
    for result in results.results:
        case = results.cases[result.case]
        if result.verdict != "unsupported":
            ran[result.target].add(case.component)
        if result.verdict in FAILING:
            tried[result.target].update(_tested(case, result))
        if result.fitted:
            cut[result.target].update(case.clauses)
    citing: dict[str, set[str]] = defaultdict(set)
    for component, clauses in {(case.component, tuple(case.clauses)) for case in results.cases.values()}:
        for clause in clauses:
            citing[clause].add(component)
    found = {name: Standing() for name in results.targets}
    for name, standing in found.items():
        components = set(results.targets[name].components) or ran[name]
        for clause, record in results.clauses.items():
            tally, of = rows[clause][name], record.components or citing[clause]
            evidence = tally.judged or tally["inconclusive"] or clause in tried[name]
            if record.level == "MUST" and (evidence or not of or not components.isdisjoint(of)):
                standing.required.append(clause)
                standing.safe += [clause] * tally.safe
                standing.untested += [clause] * (not evidence)
        standing.outside_limits = [clause for clause in standing.untested if clause in cut[name]]
    return found


class Coverage:
    """The clauses, across all targets."""

    def __init__(self, results: Results, columns: list[Column]) -> None:
        self.results, self.columns = results, columns
        self.rows = by_clause(results)
        self.standings = _standings(results, self.rows)

    @cached_property
    def required(self) -> dict[str, list[Column]]:
        """Each required clause, with the columns that it applies to."""
        found = {
            clause: [c for c in self.columns if clause in self.standings[c.target].required] for clause in self.rows
        }
        return {clause: columns for clause, columns in found.items() if columns}

    def unsafe_on(self, clause: str) -> list[Column]:
        return [c for c in self.required[clause] if any(clause not in self.standings[t].safe for t in c.targets)]

    @property
    def tables(self) -> tuple[dict[str, list[Column]], ...]:
        """The broken requirements, the conventions not followed and the other clauses, each with where it is broken."""
        broken, departed, others = {}, {}, {}
        for clause, row in self.rows.items():
            where = [column for column in self.columns if row[column.target].failed or row[column.target]["differs"]]
            if where:
                (broken if self.results.clauses[clause].level == "MUST" else departed)[clause] = where
            elif any(row.values()):
                others[clause] = where
        return broken, departed, others
