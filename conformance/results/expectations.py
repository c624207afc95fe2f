"""Baselines: what a run is expected to give, and what is news against that."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from ...spec.config import Schema
from ...spec.errors import InputError
from ...spec.files import write_text
from ..cases.documents import read_document, validated, yaml_text
from .reading import check_format
from .records import FAILING, Result, Results

FORMAT = 1
_HEADER = """\
# What `tconform run --expect` expects: by target, verdict and cause, the cases that do not pass.
# Every other case must pass. An unstable case may give any verdict.
"""

Listed = Literal["fail", "crash", "differs", "inconclusive", "unsupported", "unstable"]


class Expected(NamedTuple):
    verdict: str = "pass"
    cause: str = ""

    def __str__(self) -> str:
        return f"{self.verdict} ({self.cause})" if self.cause else self.verdict

    @classmethod
    def of(cls, result: Result) -> "Expected":
        if result.unstable:
            return cls("unstable", "any")
        return cls(result.verdict, result.cause or ("" if result.verdict == "pass" else "any"))


class ExpectationsFile(Schema):
    format: int
    targets: dict[str, dict[Listed, dict[str, list[str] | None] | None] | None]


@dataclass
class Differences:
    """What `tconform.diff` returns. Each entry is one line of text."""

    regressions: list[str] = field(default_factory=list)
    fixes: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)  # Neither better nor worse, such as `differs` for another cause.
    came: list[str] = field(default_factory=list)
    went: list[str] = field(default_factory=list)

    def note(self, expected: Expected, result: Result) -> bool:
        """File the result if it is news. Returns whether it was as expected."""
        now = Expected.of(result)
        same_cause = expected.cause in (now.cause, *result.candidates) or result.cause is None
        if "unstable" in (expected.verdict, now.verdict) or (expected.verdict == now.verdict and same_cause):
            return True
        if expected.verdict == "pass" or now.verdict in FAILING:
            news = self.regressions
        else:
            better = now.verdict == "pass" or (now.verdict == "differs" and expected.verdict in FAILING)
            news = self.fixes if better else self.changes
        news.append(f"{result.case} on {result.target}: {expected} → {now}".replace(" (any)", ""))
        return False


def counterpart(name: str, ours: Iterable[str], theirs: Iterable[str]) -> str | None:
    """The target of the same name; failing that, the only other version or interpreter of it, as in an upgrade."""

    def bare(target: str) -> str:
        return re.sub(r"==[^:]*|@.*| \(.*\)$", "", target)

    others = [other for other in theirs if bare(other) == bare(name)]
    if name in others:
        return name
    others = [other for other in others if other not in ours] or others
    return others[0] if len(others) == 1 else None


@dataclass
class Expectations:
    path: Path
    targets: dict[str, dict[str, Expected]]

    def apply(self, results: Results, whole_suite: bool) -> None:
        """For the targets that it lists, the file takes the place of the known deviations."""
        listed = {name: counterpart(name, results.targets, self.targets) for name in results.targets}
        news = Differences()
        for result in results.results:
            if name := listed[result.target]:
                as_expected = news.note(self.targets[name].get(result.case, Expected()), result)
                result.expected = as_expected and result.verdict in (*FAILING, "inconclusive")
        results.regressions = news.regressions
        stale = news.fixes + news.changes
        for name in filter(None, dict.fromkeys(listed.values())) if whole_suite else ():
            stale += [f"{case} on {name}: no such case" for case in self.targets[name] if case not in results.cases]
        results.notices += [f"{self.path} does not list {name}." for name, found in listed.items() if not found]
        results.stale = stale


def read_expectations(path: Path) -> Expectations:
    document = read_document(path, suffix=".yaml")
    check_format(document, path, "expectations", FORMAT)
    if "results" in document:
        raise InputError(f"{path}: holds results; make an expectations file of it with `tconform baseline`")
    targets: dict[str, dict[str, Expected]] = {}
    for name, verdicts in validated(ExpectationsFile, document, path, tidy=False).targets.items():
        entries = targets[name] = {}
        for verdict, causes in (verdicts or {}).items():
            for cause, case in ((cause, case) for cause, cases in (causes or {}).items() for case in cases or ()):
                if entries.setdefault(case, Expected(verdict, cause)) != (verdict, cause):
                    raise InputError(f"{path}: targets.{name}: {case} is listed twice")
    return Expectations(path, targets)


def baseline(results: Results, path: str | Path) -> int:
    """Write an expectations file for these results, as `tconform baseline` does. Returns how many entries it has."""
    if not results.complete or results.shard[1] > 1:
        raise InputError("a baseline needs a complete run; merge shards with `tconform report` first")
    if Path(path).is_file() and Path(path).stat().st_size:
        try:
            read_expectations(Path(path))
        except InputError as error:
            raise InputError(f"{error}; only an expectations file is overwritten") from error
    entries = sorted((r.target, Expected.of(r), r.case) for r in results.results if Expected.of(r).verdict != "pass")
    targets: dict[str, dict] = {name: {} for name in sorted(results.targets)}
    for target, (verdict, cause), case in entries:
        targets[target].setdefault(verdict, {}).setdefault(cause, []).append(case)
    write_text(Path(path), _HEADER + yaml_text({"format": FORMAT, "targets": targets}, inline_rows=False))
    return len(entries)


def diff(old: Results, new: Results) -> Differences:
    """What changed between two runs, as `tconform diff` lists it."""
    paired = {name: counterpart(name, new.targets, old.targets) for name in new.targets}
    if len(old.targets) == len(new.targets) == 1:
        paired = dict(zip(new.targets, old.targets, strict=True))
    before = {(result.case, result.target): result for result in old.results}
    news, matched = Differences(), set()
    for result in new.results:
        key = result.case, str(paired[result.target])
        if key in before:
            matched.add(key)
            news.note(Expected.of(before[key]), result)
        else:
            news.came.append(f"{result.case} on {result.target}: {result.verdict}")
    news.went = [
        f"{case} on {target}: was {r.verdict}" for (case, target), r in before.items() if (case, target) not in matched
    ]
    if not matched:
        raise InputError("the two results have no case and target in common, so nothing was compared")
    return news
