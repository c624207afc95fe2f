"""Reading results.json."""

from pathlib import Path

from ...spec.errors import InputError
from ..cases.documents import read_document, validated
from .records import FORMAT, UNKNOWN, Change, Record, Results

MAX_BYTES = 512 << 20


def check_format(document: dict, path: Path, kind: str, known: int) -> None:
    version = str(document.get("format"))
    if not version.isdecimal():
        raise InputError(f"{path}: format: is missing, so this is no tconform {kind} file")
    if not 1 <= int(version[:9]) <= known:
        raise InputError(f"{path}: format: is {version}, and this tconform reads {known}; upgrade tconform")


class _Lines(Record):
    regressions: tuple[str, ...] = ()
    stale: tuple[str, ...] = ()


def _upgrade(results: Results, lines: _Lines) -> None:
    """Release 0.1 stored its changes as text alone, and did not mark empty cases."""
    for case in results.cases.values():
        if "layout.empty" in case.clauses:
            case.empty, case.idle = True, [clause for clause in case.clauses if clause != "layout.empty"]
    keys = {f"{result.case} on {result.target}": (result.case, result.target) for result in results.results}
    for index, text in enumerate(lines.regressions + lines.stale):
        start, _, what = text.rpartition(": ")
        case, target = keys.get(start, ("", ""))
        kind = "regression" if index < len(lines.regressions) else "other"
        results.changes.append(Change(kind=kind, case=case, target=target, what=what if case else text))


def read_results(path: str | Path) -> Results:
    """Read a results.json, or the one in a folder."""
    path = Path(path) / "results.json" if Path(path).is_dir() else Path(path)
    document = read_document(path, MAX_BYTES, ".json")
    check_format(document, path, "results", FORMAT)
    results = validated(Results, document, path, tidy=False)
    if "changes" not in document:
        _upgrade(results, validated(_Lines, document, path, tidy=False))
    if not 1 <= results.shard[0] <= results.shard[1]:
        raise InputError(f"{path}: shard: {results.shard[0]}/{results.shard[1]} does not exist")
    causes = {UNKNOWN, *results.causes}
    clauses = {None, *results.clauses}
    seen = set()
    for index, result in enumerate(results.results):
        references = {
            "case": result.case in results.cases,
            "target": result.target in results.targets,
            "cause": causes.issuperset(result.causes),
            "clause": result.clause in clauses,
        }
        for field in (field for field, found in references.items() if not found):
            raise InputError(
                f"{path}: results.{index}.{field}: {getattr(result, field)!r} is not described in the file"
            )
        if (result.case, result.target) in seen:
            raise InputError(f"{path}: results.{index}: {result.case} on {result.target} is given twice")
        seen.add((result.case, result.target))
    cited = [
        *(clause for case in results.cases.values() for clause in case.clauses),
        *(c.clause for c in results.causes.values()),
    ]
    for clause in set(cited) - clauses:
        raise InputError(f"{path}: clauses: {clause!r} is cited but not described")
    return results
