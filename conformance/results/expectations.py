"""Baselines: what a run is expected to give, and what has changed against that."""

import math
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from ...spec.config import Schema
from ...spec.errors import InputError
from ...spec.files import write_text
from ..cases.documents import read_document, validated, yaml_text
from .pairing import paired
from .reading import check_format
from .records import FAILING, UNKNOWN, Change, Result, Results

FORMAT = 2  # It added `errors`.
ANOTHER_FAULT = 10  # Times the error. One fault's error on one case differs far less between machines and versions.
_HEADER = """\
# What `tconform run --expect` expects: by target, verdict and cause, the cases that do not pass.
# Every other case must pass. An unstable case may pass or fail, but not crash.
"""

Listed = Literal["fail", "crash", "differs", "inconclusive", "unsupported", "unstable"]


class Expected(NamedTuple):
    verdict: str = "pass"
    cause: str = ""
    error: float | None = None  # All that tells one unknown cause from another. Infinite for NaN.

    def __str__(self) -> str:
        size = "" if self.error is None else f", error {self.error:.2g}" if self.error < math.inf else ", NaN"
        return self.verdict if self.cause in ("", "any") else f"{self.verdict} ({self.cause}{size})"

    @classmethod
    def of(cls, result: Result) -> "Expected":
        if result.unstable and result.verdict != "crash":
            return cls("unstable", "any")
        error = (math.inf if result.not_finite else result.error) if result.cause == UNKNOWN else None
        return cls(result.verdict, result.cause or ("" if result.verdict == "pass" else "any"), error)

    def change_to(self, result: Result) -> Change | None:
        """None if the result is as expected."""
        now = Expected.of(result)
        if "unstable" in (self.verdict, now.verdict) and now.verdict not in ("crash", "unsupported"):
            return None
        same_cause = self.cause in (now.cause, *result.candidates) or result.cause is None
        if self.error is not None and now.cause == UNKNOWN:
            same_cause = self.error / ANOTHER_FAULT <= (now.error or 0) <= self.error * ANOTHER_FAULT
        if self.verdict == now.verdict and same_cause:
            return None
        if self.verdict in ("pass", "unstable") or now.verdict in FAILING:
            kind = "regression"
        else:
            better = now.verdict == "pass" or (now.verdict == "differs" and self.verdict in FAILING)
            kind = "fix" if better else "other"
        return Change(kind=kind, case=result.case, target=result.target, what=f"{self} → {now}")


class ExpectationsFile(Schema):
    format: int
    targets: dict[str, dict[Listed, dict[str, list[str] | None] | None] | None]
    errors: dict[str, dict[str, float | Literal["NaN"]] | None] | None = None  # By target and case, if `unknown`.


@dataclass
class Differences:
    """What `tconform.diff` returns. Each entry is one line of text."""

    regressions: list[str]
    fixes: list[str]
    changes: list[str]  # Neither better nor worse, such as `differs` for another cause.
    came: list[str]  # Only the later run has them,
    went: list[str]  # or only the earlier.


def _vanished(targets: list[str]) -> list[Change]:
    return [Change(kind="regression", target=name, what="is in the baseline, but did not run") for name in targets]


@dataclass
class Expectations:
    path: Path
    targets: dict[str, dict[str, Expected]]

    def apply(self, results: Results, whole_suite: bool) -> None:
        """For the targets that it lists, the file takes the place of the known deviations."""
        listed = paired(results.targets, self.targets)
        results.changes = _vanished([name for name in self.targets if name not in listed.values()])
        for result in results.results:
            if name := listed.get(result.target):
                change = self.targets[name].get(result.case, Expected()).change_to(result)
                result.expected = not change and result.verdict in (*FAILING, "inconclusive")
                results.changes += [change] if change else []
        for name in dict.fromkeys(listed.values()) if whole_suite else ():
            ran = (case for case, expected in self.targets[name].items() if expected.verdict != "unsupported")
            absent = (case for case in ran if case not in results.cases)
            results.changes += [Change(kind="removed", case=case, target=name, what="no such case") for case in absent]
        results.notices += [f"{self.path} does not list {name}." for name in results.targets if name not in listed]


def read_expectations(path: Path) -> Expectations:
    document = read_document(path, suffix=".yaml")
    check_format(document, path, "expectations", FORMAT)
    if "results" in document:
        raise InputError(f"{path}: holds results; make an expectations file of it with `tconform baseline`")
    file = validated(ExpectationsFile, document, path, tidy=False)
    targets: dict[str, dict[str, Expected]] = {}
    for name, verdicts in file.targets.items():
        entries = targets[name] = {}
        sizes = {case: float(error) for case, error in ((file.errors or {}).get(name) or {}).items()}
        errors = {case: error if math.isfinite(error) else math.inf for case, error in sizes.items()}
        for verdict, causes in (verdicts or {}).items():
            for cause, case in ((cause, case) for cause, cases in (causes or {}).items() for case in cases or ()):
                expected = Expected(verdict, cause, errors.get(case) if cause == UNKNOWN else None)
                if entries.setdefault(case, expected) != expected:
                    raise InputError(f"{path}: targets.{name}: {case} is listed twice")
    return Expectations(path, targets)


def baseline(results: Results, path: str | Path) -> int:
    """Write an expectations file for these results, as `tconform baseline` does. Returns how many entries it has."""
    if not results.complete or results.shard[1] > 1:
        raise InputError("a baseline needs a complete run; merge shards with `tconform report` first")
    for name in (*results.left_out, *results.unjudged_targets):
        raise InputError(f"a baseline needs a complete run, but nothing was judged on {name}")
    if Path(path).is_file() and Path(path).stat().st_size:
        try:
            read_expectations(Path(path))
        except InputError as error:
            raise InputError(f"{error}; only an expectations file is overwritten") from error
    entries = [(r.target, expected, r.case) for r in results.results if (expected := Expected.of(r)).verdict != "pass"]
    targets: dict[str, dict] = {name: {} for name in sorted(results.targets)}
    errors: dict[str, dict] = defaultdict(dict)
    for target, (verdict, cause, error), case in sorted(entries, key=lambda entry: (entry[0], entry[1][:2], entry[2])):
        targets[target].setdefault(verdict, {}).setdefault(cause, []).append(case)
        if error is not None:
            errors[target][case] = error if error < math.inf else "NaN"
    document = {"format": FORMAT if errors else 1, "targets": targets} | ({"errors": dict(errors)} if errors else {})
    write_text(Path(path), _HEADER + yaml_text(document, inline_rows=False))
    return len(entries)


def diff(old: Results, new: Results) -> Differences:
    """What changed between two runs, as `tconform diff` lists it."""
    earlier = paired(new.targets, old.targets)
    if len(old.targets) == len(new.targets) == 1:
        earlier = dict(zip(new.targets, old.targets, strict=True))
    before = {(result.case, result.target): result for result in old.results}
    changes, matched = _vanished([name for name in old.targets if name not in earlier.values()]), set()
    for result in new.results:
        if (key := (result.case, earlier.get(result.target, ""))) in before:
            matched.add(key)
            changes += filter(None, [Expected.of(before[key]).change_to(result)])
        elif result.verdict in FAILING and new.kind in ("compare", "watch"):  # There the model makes the cases.
            changes.append(
                Change(kind="regression", case=result.case, target=result.target, what=str(Expected.of(result)))
            )
        else:
            changes.append(Change(kind="added", case=result.case, target=result.target, what=result.verdict))
    for (case, target), result in before.items():
        if (case, target) not in matched and target in earlier.values() and result.verdict != "unsupported":
            changes.append(Change(kind="removed", case=case, target=target, what=f"was {result.verdict}"))
    if not matched:
        raise InputError("the two results have no case and target in common, so nothing was compared")
    kinds = ("regression", "fix", "other", "added", "removed")
    return Differences(*([str(change) for change in changes if change.kind == kind] for kind in kinds))
