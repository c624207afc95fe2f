"""Which cases a run takes: files or the built-in suite, a pattern, a shard, and the subset for compiled modes."""

import re
from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ...backends.features import Feature
from ...spec.components import COMPONENTS
from ...spec.errors import InputError
from .case import Case
from .case_files import read_case, read_cases
from .documents import suggestion

if TYPE_CHECKING:
    from ..suite.recipes import Recipe

Patterns = str | Sequence[str] | None
_Named = TypeVar("_Named", Case, "Recipe")


class Demand(NamedTuple):
    """What one target takes of the built-in suite."""

    components: Collection[str] = tuple(COMPONENTS)
    in_full: bool = False  # Every case of those components, not only the default set.

    def takes(self, case: "Case | Recipe") -> bool:
        from ..suite import default_set

        return case.component in self.components and (self.in_full or case.id in default_set())


def select(
    paths: Sequence[str | Path], pattern: Patterns, seed: int, demands: Sequence[Demand] | None = None
) -> list[Case]:
    """The cases in `paths`, or else the built-in ones that some demand takes; the others are not even built.

    Without demands, that is the default set, or any case that the pattern matches.
    """
    if seed < 0:
        raise InputError(f"--seed: {seed} is negative")
    if paths:
        return [case.reseeded(seed) for case in matching(read_cases(map(Path, paths)), pattern)]
    from ..suite import built_in

    demands = demands or [Demand(in_full=bool(pattern))]
    in_full = COMPONENTS if pattern else {name for demand in demands if demand.in_full for name in demand.components}
    recipes = matching(built_in(in_full), pattern)
    return [recipe.build().reseeded(seed) for recipe in recipes if any(demand.takes(recipe) for demand in demands)]


def matching(cases: Sequence[_Named], pattern: Patterns) -> list[_Named]:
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
    from ..suite import built_in, default_set

    if seed < 0:
        raise InputError(f"--seed: {seed} is negative")
    recipes = default_set() if name in default_set() else {recipe.id: recipe for recipe in built_in(COMPONENTS)}
    if str(name) not in recipes:
        raise InputError(f"{name}: is neither a file nor a built-in case{suggestion(str(name), recipes)}")
    return recipes[str(name)].build().reseeded(seed)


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
