"""The frameworks' known deviations, which ship in deviations.yaml."""

from functools import cache
from pathlib import Path

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from ...spec.config import Schema
from ..cases.documents import read_document, validated
from ..results.records import Result, TargetRecord


class Deviation(Schema):
    targets: tuple[str, ...]
    versions: str
    clause: str  # Only cases that cite it are excused,
    cause: str  # and only for this cause,
    unstable: bool = False  # unless the fault varies from run to run: then any verdict on those cases is accepted.
    reason: str


class Deviations(Schema):
    newest: dict[str, str]
    entries: tuple[Deviation, ...]


@cache
def shipped() -> Deviations:
    path = Path(__file__).with_suffix(".yaml")
    return validated(Deviations, read_document(path), path)


class Known:
    """The entries for one target. A version newer than any that was measured inherits the newest one's."""

    def __init__(self, target: TargetRecord) -> None:
        self.entries: list[Deviation] = []
        self.notice: str | None = None
        newest = shipped().newest.get(target.framework or "")
        if newest and target.version:
            version = Version(Version(target.version).base_version)
            if version > Version(newest):
                self.notice = f"{target.framework} {version} is newer than {newest}, and inherits its known deviations."
                version = Version(newest)
            ours = (entry for entry in shipped().entries if target.built_in in entry.targets)
            self.entries = [entry for entry in ours if version in SpecifierSet(entry.versions)]

    def unstable(self, clauses: list[str]) -> Deviation | None:
        return next((entry for entry in self.entries if entry.unstable and entry.clause in clauses), None)

    def reason(self, result: Result, clauses: list[str]) -> str | None:
        """Why the result is known. Of several causes at once, each must be."""
        reasons = {entry.cause: entry.reason for entry in self.entries if entry.clause in clauses}
        for cause in filter(None, (result.cause, *result.candidates)):
            if reasons.keys() >= set(parts := cause.split("+")):
                return " ".join(reasons[part] for part in parts)
        entry = self.unstable(clauses)
        return entry and entry.reason
