"""The porting table: each framework's declared conventions, beside what was measured."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from ...conformance.results.records import FAILING, Result, Results
from .columns import Column

_NO_VISIBLE_KEY = ("attention.no-visible-key", "padding.empty-rows")
_MEASURED = "A query with no visible key (measured, with bool masks)"


@dataclass
class Framework:
    name: str
    columns: list[Column]
    cells: dict[str, list[str]]  # By the row's label: the cell's lines.


def porting_table(results: Results, columns: list[Column]) -> tuple[list[str], list[Framework]]:
    """The rows' labels, and the frameworks. Versions and modes share a place while their conventions are the same."""
    sharing: dict[tuple, list[Column]] = defaultdict(list)
    for column in columns:
        if column.record.conventions:
            sharing[column.record.framework or column.name, tuple(column.record.conventions.items())].append(column)
    measured, frameworks = _no_visible_key(results), []
    for (name, conventions), own in sharing.items():
        seen = [f"{column.brief}: " * (len(own) > 1) + measured.get(column.target, "not tested") for column in own]
        frameworks.append(Framework(name, own, {label: [text] for label, text in conventions} | {_MEASURED: seen}))
    labels = dict.fromkeys(label for framework in frameworks for label in framework.cells)
    return sorted(labels, key=_MEASURED.__eq__), frameworks


def _no_visible_key(results: Results) -> dict[str, str]:
    """Float masks are left out: one of -1e9 hides every key only in name, and has other right answers."""
    cases = {
        name
        for name, case in results.cases.items()
        if _NO_VISIBLE_KEY[0] in case.clauses
        and _NO_VISIBLE_KEY[0] not in case.idle
        and all(kind.startswith("bool") for argument, kind in case.inputs.items() if "mask" in argument)
    }
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for result in results.results:
        if result.case in cases and (outcome := _outcome(results, result)):
            seen[result.target][outcome] += 1
    return {
        target: ", ".join(f"{outcome} ({count} of {counts.total()})" for outcome, count in counts.most_common())
        for target, counts in seen.items()
    }


def _outcome(results: Results, result: Result) -> str | None:
    """None if the result says nothing of such a query, as when it fails for another reason."""
    if result.unstable:
        return "arbitrary values"
    if result.verdict == "pass":
        fitted_away = result.clauses is not None and _NO_VISIBLE_KEY[0] not in result.clauses
        return None if fitted_away or result.unjudged else "zeros"
    if result.verdict not in (*FAILING, "differs") or result.clause not in _NO_VISIBLE_KEY:
        return None
    if result.raised or result.verdict == "crash":
        return "an error"
    cause = results.causes.get(result.cause or "")
    formula = cause.title.removeprefix("A query with no visible key ") if cause and cause.kind == "formula" else None
    return "NaN" if result.not_finite else formula or "other numbers"
