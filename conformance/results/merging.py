"""Merging the results of shards, and of the jobs of a CI matrix."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from ...spec.errors import InputError
from .reading import read_results
from .records import FAILING, JUDGED, Result, Results, TargetRecord

Identity = tuple[str, str | None, str, str]


def _identity(name: str, target: TargetRecord) -> Identity:
    return name, target.version, target.python.rpartition(".")[0], target.device


def merge(paths: Sequence[str | Path]) -> Results:
    """Read and merge results files, as `tconform report` does. Every target must have each of its shards once."""
    parts = [(Path(path), read_results(path)) for path in paths]
    if not parts:
        raise InputError("there are no results to merge")
    first_path, first = parts[0]
    for path, part in parts:
        for field, what in (("seed", "another seed"), ("suite", "other cases, or another tconform")):
            if getattr(part, field) != getattr(first, field):
                raise InputError(f"{path}: {field}: it ran with {what} than {first_path}")
    names = _names(parts)
    merged = first.model_copy(update={"shard": (1, 1), "targets": {}, "cases": {}, "results": []})
    job_of: dict[tuple[str, str], int] = {}
    for job, (_, part) in enumerate(parts):
        renamed = {name: names[_identity(name, target)] for name, target in part.targets.items()}
        merged.targets |= {renamed[name]: target for name, target in part.targets.items()}
        merged.causes = part.causes | merged.causes
        for case_id, case in part.cases.items():
            kept = merged.cases.setdefault(case_id, case.model_copy(update={"disagree": [], "uncompared": []}))
            kept.masks = kept.masks or case.masks
            for pairs, own in ((kept.disagree, case.disagree), (kept.uncompared, case.uncompared)):
                pairs += [(renamed.get(a, a), renamed.get(b, b)) for a, b in own]
        for result in part.results:
            result.target = renamed[result.target]
            job_of[result.case, result.target] = job
        merged.results += part.results
        for change in part.changes:
            change.target = renamed.get(change.target, change.target)
        merged.left_out = part.left_out | merged.left_out
    merged.changes = list({str(change): change for _, part in parts for change in part.changes}.values())
    merged.complete = all(part.complete for _, part in parts)
    merged.notices = list(dict.fromkeys(notice for _, part in parts for notice in part.notices))
    merged.cases = dict(sorted(merged.cases.items(), key=lambda item: item[1].position))
    order = {name: index for index, name in enumerate(merged.targets)}
    merged.results.sort(key=lambda result: (merged.cases[result.case].position, order[result.target]))
    _compare_across_jobs(merged, job_of)
    return merged


def _names(parts: list[tuple[Path, Results]]) -> dict[Identity, str]:
    """One name can stand for several versions or Pythons in a matrix; those get told apart."""
    shards: dict[Identity, list[tuple[Path, tuple[int, int]]]] = defaultdict(list)
    for path, part in parts:
        for name, target in part.targets.items():
            shards[_identity(name, target)].append((path, part.shard))
    names = {}
    for identity, found in shards.items():
        namesakes = [other for other in shards if other[0] == identity[0]]
        labels = (str(identity[1]), f"Python {identity[2]}", identity[3])
        differing = [label for at, label in enumerate(labels, 1) if len({other[at] for other in namesakes}) > 1]
        names[identity] = name = identity[0] + (f" ({', '.join(differing)})" if differing else "")
        count = found[0][1][1]
        times = Counter(shard for _, shard in found)
        for path, (index, of) in found[::-1]:
            if of != count or times[index, of] > 1:
                raise InputError(f"{path}: shard: {index}/{of} of {name} overlaps with another file's")
        if len(times) < count:
            missing = next(index for index in range(1, count + 1) if (index, count) not in times)
            raise InputError(f"shard {missing}/{count} of {name} is missing; {len(times)} of {count} were given")
    return names


def _compare_across_jobs(merged: Results, job_of: dict[tuple[str, str], int]) -> None:
    """Outputs are not stored, so targets from different jobs are compared as far as their verdicts settle it."""
    by_case: dict[str, list[Result]] = defaultdict(list)
    for result in merged.results:
        if result.verdict in JUDGED:
            by_case[result.case].append(result)
    for case_id, results in by_case.items():
        for first, second in combinations(results, 2):
            others = [result for result in (first, second) if result.verdict != "pass"]
            apart = job_of[case_id, first.target] != job_of[case_id, second.target]
            if others and apart and not first.shares_fault(second):
                wrong = others[0]
                far = wrong.error is None or wrong.error > 3 * (wrong.budget or 0)
                settled = len(others) == 1 and wrong.verdict in FAILING and far
                case = merged.cases[case_id]
                (case.disagree if settled else case.uncompared).append((first.target, second.target))
