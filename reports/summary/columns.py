"""The targets as a reader sees them: short names, and one column for versions whose results are the same."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from ...conformance.results.records import FAILING, Result, Results, TargetRecord
from ..text import counted

ByCase = dict[str, Result]


@dataclass(eq=False)
class Column:
    number: int
    name: str
    targets: list[str]  # Oldest first.
    versions: list[str]  # Empty if the name says it.
    record: TargetRecord  # The newest's.
    has_namesake: bool = False

    @property
    def target(self) -> str:
        """The one whose results are shown."""
        return self.targets[-1]

    @property
    def label(self) -> str:
        return f"{self.name} {', '.join(self.versions)}".rstrip()

    @property
    def brief(self) -> str:
        """With its versions only if they tell it from another column."""
        return self.label if self.has_namesake else self.name


@dataclass
class Upgrade:
    """From one version of a target to the next."""

    older: Column
    newer: Column
    changed: list[tuple[Result, Result]]

    def note(self, labels: dict[str, str]) -> str:
        counts = Counter(_direction(old, new) for old, new in self.changed)
        said = ", ".join(f"{counted(count, 'case')} {how}" for how, count in sorted(counts.items()))
        older, newer = labels[self.older.target], labels[self.newer.targets[0]]
        return f"From {older} to {newer}: {said or 'no verdict changed'}."


def _direction(old: Result, new: Result) -> str:
    if old.verdict in FAILING and new.verdict in ("pass", "differs"):
        return "no longer failing"
    return "newly failing" if new.verdict in FAILING and old.verdict not in FAILING else "otherwise changed"


def short_names(targets: Iterable[str]) -> dict[str, str]:
    """Without folders, and an interpreter by its environment's name, unless that makes two names the same."""
    short = {name: re.sub(r"[^@]*/", "", re.sub(r"/bin/python[\d.]*(?=$| \()", "", name)) for name in targets}
    uses = Counter(short.values())
    return {name: brief if brief and uses[brief] == 1 else name for name, brief in short.items()}


def _version(record: TargetRecord) -> str:
    return (record.version or "").partition("+")[0]


def labels(results: Results) -> dict[str, str]:
    """Each target's short name, and a built-in one's version if the name does not say it."""
    found = short_names(results.targets)
    for name, record in results.targets.items():
        if record.built_in and _version(record) not in name:
            found[name] += f" {_version(record)}"
    return found


def _changed(older: ByCase, newer: ByCase) -> list[tuple[Result, Result]]:
    return [(older[case], result) for case, result in newer.items() if case in older and not older[case].like(result)]


def _same(older: ByCase, newer: ByCase) -> bool:
    same_cases = older.keys() == newer.keys() and not _changed(older, newer)
    return same_cases and all(result.unexpected == older[case].unexpected for case, result in newer.items())


def fold(results: Results) -> tuple[list[Column], list[Upgrade]]:
    """The columns, with a framework's modes and versions side by side; and what changed between versions."""
    by_target: dict[str, ByCase] = defaultdict(dict)
    for result in results.results:
        by_target[result.target][result.case] = result
    families: dict[tuple, list[str]] = defaultdict(list)
    for name, record in results.targets.items():
        families[record.built_in or name, record.device].append(name)
    short, columns, upgrades = short_names(results.targets), [], []
    frameworks = [record.framework if record.built_in else name for name, record in results.targets.items()]
    first_of_framework = dict(zip(results.targets, map(frameworks.index, frameworks), strict=True))
    for family in sorted(families.values(), key=lambda family: first_of_framework[family[0]]):
        family.sort(key=lambda name: [int(part) for part in re.findall(r"\d{1,9}", _version(results.targets[name]))])
        runs = [family[:1]]
        for older, newer in pairwise(family):
            if _same(by_target[older], by_target[newer]):
                runs[-1].append(newer)
            else:
                runs.append([newer])
        own = [_column(results, len(columns) + index, run, short) for index, run in enumerate(runs)]
        upgrades += [Upgrade(a, b, _changed(by_target[a.target], by_target[b.target])) for a, b in pairwise(own)]
        columns += own
    uses = Counter(column.label for column in columns)
    for column in [column for column in columns if uses[column.label] > 1]:  # As for one version on two Pythons.
        column.name, column.versions = short[column.target], []
    names = Counter(column.name for column in columns)
    for column in columns:
        column.has_namesake = names[column.name] > 1
    return columns, upgrades


def _column(results: Results, number: int, targets: list[str], short: dict[str, str]) -> Column:
    record = results.targets[targets[-1]]
    versions = [_version(results.targets[name]) for name in targets if record.built_in]
    return Column(
        number, record.built_in or short[targets[-1]], targets, [*filter(None, dict.fromkeys(versions))], record
    )
