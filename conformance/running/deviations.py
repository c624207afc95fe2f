"""Recognising a framework's known deviations among its results."""

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from ...backends.frameworks import frameworks
from ...backends.frameworks.framework import Deviation
from ..results.records import Result, TargetRecord


class Known:
    """The entries for one target. A version outside those that were measured inherits the nearest one's."""

    def __init__(self, target: TargetRecord) -> None:
        self.entries: list[Deviation] = []
        self.notice: str | None = None
        self._fixed = f"{target.framework}:fixed"
        self._command: str | None = None
        framework = frameworks().get(target.framework or "")
        if not (framework and framework.measured and target.built_in and target.version):
            return
        oldest, newest = map(Version, framework.measured)
        version, device = Version(Version(target.version).base_version), target.device.partition(":")[0]
        nearest = min(max(version, oldest), newest)
        if nearest != version:
            age = "newer" if version > nearest else "older"
            self.notice = f"{framework.name} {version} is {age} than {nearest}, and inherits its known deviations."
        if self._fixed in framework.modes:
            self._command = f"tconform fix {framework.name} fixes.py"
        self.entries = [
            entry
            for entry in framework.deviations
            if target.built_in in (entry.targets or framework.modes)
            and nearest in SpecifierSet(entry.versions)
            and device in (entry.devices or [device])
        ]

    def unstable(self, clauses: list[str]) -> Deviation | None:
        return next((entry for entry in self.entries if entry.unstable and entry.clause in clauses), None)

    def is_documented(self, result: Result, clauses: list[str]) -> bool:
        documented = {entry.cause for entry in self.entries if entry.documented and entry.clause in clauses}
        return any(
            documented.issuperset(cause.split("+")) for cause in filter(None, (result.cause, *result.candidates))
        )

    def cure(self, result: Result, clauses: list[str]) -> str | None:
        """The command that writes a cure for a known result: the fixed target, which runs it, lacks the deviation."""
        entries = [entry for entry in self.entries if entry.cause in result.causes and entry.clause in clauses]
        cured = {entry.cause for entry in entries if entry.targets and self._fixed not in entry.targets}
        return self._command if result.known and cured.issuperset(result.causes) else None

    def reason(self, result: Result, clauses: list[str]) -> str | None:
        """Why the result is known. Of several causes at once, each must be."""
        reasons = {entry.cause: entry.reason for entry in self.entries if entry.clause in clauses}
        for cause in filter(None, (result.cause, *result.candidates)):
            if reasons.keys() >= set(parts := cause.split("+")):
                return " ".join(reasons[part] for part in parts)
        entry = self.unstable(clauses) if result.verdict != "crash" else None
        return entry and entry.reason


def inherited(result: Result, clauses: list[str], imported: list[str]) -> str:
    """For a user's target, a remark that the framework under it has the same fault. That excuses nothing."""
    for framework in filter(None, map(frameworks().get, imported)):
        for entry in framework.deviations:
            on_usual_path = framework.name in (entry.targets or framework.modes)
            if on_usual_path and entry.cause == result.cause and entry.clause in clauses:
                return f". {framework.title}'s own code does this too, so yours may inherit it: {entry.reason}"
    return ""
