"""Which cases a run takes: files or the built-in suite, a pattern, a shard, and the subset for compiled modes."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from ...backends.features import Feature
from ...spec.errors import InputError
from .case import Case
from .case_files import read_case, read_cases
from .documents import suggestion

Patterns = str | Sequence[str] | None


def select(paths: Sequence[str | Path], pattern: Patterns, seed: int) -> list[Case]:
    if seed < 0:
        raise InputError(f"--seed: {seed} is negative")
    if paths:
        cases = read_cases(map(Path, paths))
    else:
        from ..suite import built_in_cases

        cases = built_in_cases()
    return [case.reseeded(seed) for case in matching(cases, pattern)]


def matching(cases: Sequence[Case], pattern: Patterns) -> list[Case]:
    """The cases that match any of the patterns. Each pattern must match one, so that a typing slip drops nothing."""
    patterns, chosen = [pattern] if isinstance(pattern, str) else pattern or (), set()
    for typed in patterns:
        wanted = typed.lower()
        found = {case.id for case in cases if wanted in case.id.lower() or fnmatchcase(case.id.lower(), f"*{wanted}*")}
        if not found:
            raise InputError(f"-k: no case's ID matches {typed!r}")
        chosen |= found
    return [case for case in cases if case.id in chosen or not patterns]


def find_case(name: str | Path, seed: int) -> Case:
    """A case file, or a built-in case by its ID."""
    if Path(name).exists() or Path(name).suffix:
        return read_case(Path(name)).reseeded(max(seed, 0))
    if fuzzed := re.fullmatch(r"fuzz/(\d+)-(\d+)", str(name)):
        from ..commands.generator import random_case

        return random_case(int(fuzzed[1]), int(fuzzed[2]))
    cases = {case.id: case for case in select([], None, seed)}
    if str(name) not in cases:
        raise InputError(f"{name}: is neither a file nor a built-in case{suggestion(str(name), cases)}")
    return cases[str(name)]


def parse_shard(text: str | None) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", text or "1/1")
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise InputError(f"--shard: {text!r} should be I/N with I from 1 to N, as in 2/4")
    return int(found[1]), int(found[2])


def covering_subset(cases: Sequence[Case], features: set[Feature]) -> set[str]:
    """The IDs of a few cases that between them cite every clause that a target with these features can run."""
    from ..trials import prepare

    cited, cost = {}, {}
    for case in cases:
        trial = prepare(case)
        if trial.needs <= features:
            cited[case.id], cost[case.id] = set(trial.clauses), len(trial.calls) * (1 + len(trial.call.weights)) ** 0.5
    chosen, left = set(), set().union(*cited.values())
    while left:
        best = max(cited, key=lambda case_id: len(cited[case_id] & left) / cost[case_id])
        chosen.add(best)
        left -= cited[best]
    return chosen
