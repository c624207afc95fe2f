"""What the page and the Markdown open with: what is safe, what is not, and what to do about it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from ...conformance.results.records import Result, Results
from ..text import counted
from .findings import NUMPY_CAVEAT, Group, conclusion, groups, headline, not_tested
from .tallies import WORDS, Row, by_area, by_clause, summed

FEW_CASES = 20  # Up to this many cases get a row each; more are counted by area.
SAFE_FOOTNOTE = "* It departs from a convention only, such as what a padded position holds."

_TITLES = {
    "run": "nn.Transformer conformance",
    "check": "Is this model safe to run?",
    "fuzz": "nn.Transformer fuzzing",
    "compare": "Does the port compute what the original does?",
    "watch": "Does this program hit a fault?",
}
_SECTIONS = {
    "silent": ("Silently wrong", "Wrong numbers, and no error. Each workaround was run on the failing cases."),
    "loud": ("Rejected loudly", "Calls that should work, but raise or crash. You will notice these."),
    "other": ("Other failures", "A requirement is broken without an error, as when invalid input is accepted."),
    "conventions": ("Conventions that differ", "The frameworks' docs are silent on these, so they are not failures."),
}


@dataclass
class Section:
    id: str
    title: str
    meaning: str
    groups: list[Group]


def _section_of(group: Group) -> str:
    if not group.failing:
        return "conventions"
    if group.silent:
        return "silent"
    return "loud" if all(result.raised or result.verdict == "crash" for result in group.failing) else "other"


def tags(group: Group) -> dict[str, str]:
    """The labels that qualify a finding, with what each means."""
    labels = {
        ("unexpected", "It fails the run."): group.unexpected,
        ("known", "It was known before this run."): group.known or group.example.expected,
        ("symptom", "It describes the behaviour; no formula reproduces it."): (
            group.cause and group.cause.kind == "symptom"
        ),
        ("unstable", "It varies from run to run, so a pass may be luck."): any(
            result.unstable for result in group.failing or group.results
        ),
    }
    return dict(label for label, applies in labels.items() if applies)


def advice(group: Group) -> str | None:
    """The workaround, and how far it helped if it did not cure every case."""
    if not group.workaround:
        return None
    text, cured, cases = group.workaround
    return text if cured == cases else f"{text} This cured {cured:,} of {cases:,}."


def safety(results: Results, result: Result) -> str:
    """One result as the answer to "may I call the model this way?"."""
    if result.verdict == "pass":
        return "rejected" if result.raised else "unstable" if result.unstable else "safe"
    if result.raised and result.verdict in ("fail", "differs"):
        return "raises"
    # A checked model is called in ordinary ways, where a convention can only concern padded positions.
    if result.verdict == "differs" and results.kind == "check":
        return "safe*"
    return "UNSAFE" if result.verdict == "fail" else WORDS[result.verdict]


class Answer:
    def __init__(self, results: Results) -> None:
        self.results = results
        self.title = _TITLES[results.kind]
        self.headline, self.conclusion, self.gaps = headline(results), conclusion(results), not_tested(results)
        self.areas = by_area(results)
        self.totals = {target: summed(row[target] for row in self.areas.values()) for target in results.targets}
        self.clauses = by_clause(results)
        self.sections = {key: Section(key, *words, []) for key, words in _SECTIONS.items()}
        for group in groups(results):
            self.sections[_section_of(group)].groups.append(group)

    def version(self, target: str) -> str:
        """Empty if the name already says it."""
        version = self.results.targets[target].version or ""
        return "" if version.partition("+")[0] in target else version

    def label(self, target: str) -> str:
        return f"{target} {self.version(target)}".rstrip()

    @cached_property
    def calls(self) -> dict[str, dict[str, Result]]:
        """Each case's results by target, if there are few enough cases to give each a row."""
        rows: dict[str, dict[str, Result]] = defaultdict(dict)
        if self.results.kind == "check" or len(self.results.cases) <= FEW_CASES:
            for result in self.results.results:
                rows[result.case][result.target] = result
        return dict(rows)

    def call_name(self, case: str) -> str:
        return (self.results.cases[case].description if self.results.kind == "check" else "") or case

    @property
    def has_footnote(self) -> bool:
        return any(safety(self.results, result) == "safe*" for row in self.calls.values() for result in row.values())

    @cached_property
    def unbroken_clauses(self) -> list[str]:
        return [c for c, row in self.clauses.items() if not any(t.failed or t["differs"] for t in row.values())]

    @property
    def broken_clauses(self) -> dict[str, list[str]]:
        broken = [clause for clause in self.clauses if clause not in self.unbroken_clauses]
        return {
            "Requirements that are broken": [clause for clause in broken if clause in self.required],
            "Conventions that are not followed": [clause for clause in broken if clause not in self.required],
        }

    @cached_property
    def required(self) -> dict[str, Row]:
        return {clause: row for clause, row in self.clauses.items() if self.results.clauses[clause].level == "MUST"}

    @cached_property
    def safe_count(self) -> tuple[int, int, str]:
        """How many calls, or else required clauses, are safe on every target; out of how many; and which of the two."""
        if not self.calls:
            return len(_safe_everywhere(self.required)), len(self.required), "required clause"
        sound = ("safe", "safe*", "rejected")
        safe = sum(
            len(row) == len(self.results.targets)
            and all(safety(self.results, result) in sound for result in row.values())
            for row in self.calls.values()
        )
        return safe, len(self.calls), "call" if self.results.kind == "check" else "case"

    @property
    def safe(self) -> str:
        safe, total, noun = self.safe_count
        where = "every target" if len(self.results.targets) != 1 else next(iter(self.results.targets))
        return f"Safe on {where}, as far as tested: {safe:,} of {counted(total, noun)}."

    @cached_property
    def safe_areas(self) -> list[str]:
        return [] if self.calls else _safe_everywhere(self.areas)

    @property
    def lead(self) -> str:
        """The one thing to know before porting a model."""
        silent = self.sections["silent"].groups
        if silent:
            affected = {target for group in silent for target in group.targets}
            where = f", on {len(affected)} of {len(self.results.targets)} targets" if len(self.totals) > 1 else ""
            verb = "gives" if len(silent) == 1 else "give"
            return f"{counted(len(silent), 'fault')} silently {verb} wrong numbers{where}."
        if failed := sum(tally.failed for tally in self.totals.values()):
            return f"{counted(failed, 'result')} failed."
        if any(tally.judged for tally in self.totals.values()):
            return "Nothing that was judged fails."
        return "Nothing was judged."

    @cached_property
    def warnings(self) -> list[str]:
        """Why these results may not be the whole story."""
        results, lines = self.results, []
        if not results.complete:
            lines.append("This run is incomplete: it stopped early, and the remaining cases were not run.")
        if results.shard[1] > 1:
            lines.append("This is shard {} of {} alone. tconform report merges the shards.".format(*results.shard))
        lines += [f"Nothing was judged on {target}." for target in results.unjudged_targets]
        if unsure := sum(tally["inconclusive"] for tally in self.totals.values()):
            lines.append(f"Inconclusive, and counted as neither pass nor failure: {counted(unsure, 'result')}.")
        return lines

    @property
    def news(self) -> dict[str, list[str]]:
        lists = {"Regressions": self.results.regressions, "Stale entries in the expectations": self.results.stale}
        return {title: lines for title, lines in lists.items() if lines}

    @property
    def caveat(self) -> str | None:
        return NUMPY_CAVEAT if any(target.built_in == "numpy" for target in self.results.targets.values()) else None

    @property
    def provenance(self) -> dict[str, str]:
        results = self.results
        return {"date": results.created, "seed": str(results.seed), "suite": results.suite, **results.environment}


def _safe_everywhere(rows: dict[str, Row]) -> list[str]:
    return [label for label, row in rows.items() if row and all(tally.safe for tally in row.values())]
