"""What every report says: what is wrong, what to do about it, what is safe, and what was not tested."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from ...conformance.results.records import FAILING, Result, Results
from ..text import counted, one_line, some
from .clauses import Coverage
from .columns import Column, fold, labels
from .findings import Group, groups
from .tallies import WORDS, by_area, summed

FEW_CASES = 20  # Up to this many cases get a row each; more are counted.
SAFE_FOOTNOTE = "* It departs from a convention only, such as what a padded position holds."
NUMPY_CAVEAT = "numpy runs the reference's own code, so its passes are no independent evidence."

_TITLES = {
    "run": "nn.Transformer conformance",
    "check": "Is this model safe to run?",
    "fuzz": "nn.Transformer fuzzing",
    "compare": "Does the port compute what the original does?",
    "watch": "Does this program hit a fault?",
}
_SECTIONS = {
    "silent": ("Silently wrong", "Wrong numbers, and no error. Each workaround was run on the failing cases."),
    "misuse": ("Misuse in your call", "The framework does as it is told, but that is unlikely to be what you meant."),
    "loud": ("Rejected loudly", "Calls that should work, but raise or crash. You will notice these."),
    "other": ("Other failures", "A requirement is broken without an error, as when invalid input is accepted."),
    "conventions": ("Conventions that differ", "The frameworks' docs leave these open, so they are not failures."),
}


@dataclass
class Section:
    id: str
    title: str
    meaning: str
    groups: list[Group]


class Answer:
    def __init__(self, results: Results) -> None:
        self.results, self.title = results, _TITLES[results.kind]
        self.columns, self.upgrades = fold(results)
        self.column_of = {target: column for column in self.columns for target in column.targets}
        self.labels = labels(results)
        self.areas = by_area(results)
        self.totals = {target: summed(row[target] for row in self.areas.values()) for target in results.targets}
        self.groups = groups(results)
        self.sections = {
            key: Section(key, *words, [group for group in self.groups if group.section == key])
            for key, words in _SECTIONS.items()
        }
        # The other kinds answer for one model or program, and claim nothing about the spec as a whole.
        self.about_spec = results.kind in ("run", "fuzz")
        self.coverage = Coverage(results, self.columns)
        self.standings = self.coverage.standings if self.about_spec else {}

    @property
    def lead(self) -> str:
        """The one thing to know before porting a model."""
        if silent := self.sections["silent"].groups:
            affected = {result.target for group in silent for result in group.results}
            where = f", on {len(affected)} of {len(self.totals)} targets" if len(self.totals) > 1 else ""
            return f"{counted(len(silent), 'fault')} silently give{'s' * (len(silent) == 1)} wrong numbers{where}."
        if failed := sum(tally.failed for tally in self.totals.values()):
            return f"{counted(failed, 'result')} failed."
        judged = any(tally.judged for tally in self.totals.values())
        return (
            "Nothing that was judged fails."
            if judged and len(self.unjudged) < len(self.totals)
            else "Nothing was judged."
        )

    @property
    def headline(self) -> str:
        results, judged = self.results, sum(tally.judged for tally in self.totals.values())
        shard = ", shard {}/{}".format(*results.shard) if results.shard[1] > 1 else ""
        seed = f", seed {results.seed}" if self.about_spec else ""
        scope = f"{counted(len(results.cases), self.noun)} on {counted(len(results.targets), 'target')}"
        return f"Judged {judged:,} of {len(results.results):,} ({scope}{seed}{shard})"

    @cached_property
    def unjudged(self) -> list[str]:
        return self.results.unjudged_targets

    @cached_property
    def conclusion(self) -> str:
        """One sentence that matches the exit code."""
        results = self.results
        expected = sum(result.expected and result.verdict in FAILING for result in results.results)
        unsure = sum(result.verdict == "inconclusive" and not result.expected for result in results.results)
        if results.regressions:
            said = f"{counted(len(results.regressions), 'regression')} against the expectations."
        elif results.failures:
            said = f"{counted(len(results.failures), 'unexpected failure')}."
        elif missing := [*results.left_out, *self.unjudged]:
            said = f"Nothing was judged on {', '.join(missing)}."
        elif unsure:
            said = f"{counted(unsure, 'result')} could not be judged."
        elif expected:
            said = f"No unexpected failure; {counted(expected, 'failure')} known in advance."
        else:
            said = "No failure." if results.targets else "No target ran."
        return said if results.complete else f"Incomplete run. {said}"

    @cached_property
    def warnings(self) -> list[str]:
        """Why these results may not be the whole story."""
        results, lines = self.results, []
        if not results.complete:
            lines.append("This run is incomplete: it stopped early, and the remaining cases were not run.")
        if results.shard[1] > 1:
            lines.append("This is shard {} of {} alone. tconform report merges the shards.".format(*results.shard))
        lines += [f"{target} was left out: {reason}" for target, reason in results.left_out.items()]
        lines += [
            f"{target} answered only cases with empty arrays." for target in self.unjudged if self.totals[target].judged
        ]
        if unsure := [result for result in results.results if result.verdict == "inconclusive"]:
            first = f"{unsure[0].case} on {unsure[0].target}: {unsure[0].message}"
            lines.append(
                f"Inconclusive, so neither a pass nor a failure: {counted(len(unsure), 'result')}, such as {first}."
            )
        return lines

    @cached_property
    def lists(self) -> dict[str, list[str]]:
        """What a reader must not miss, by title. A typing slip in a case must not pass as a rejected call."""
        cases = self.results.cases.items()
        lists = {
            "Regressions": self.results.regressions,
            "Stale entries in the expectations": self.results.stale,
            "Your cases with invalid input, which pass by being rejected": [
                f"{name} is an error case: {case.invalid}." for name, case in cases if case.invalid and "/" not in name
            ],
        }
        if self.results.kind == "watch":
            skipped = (result for result in self.results.results if result.verdict == "unsupported")
            lists["Not judged"] = [f"{self.call_name(r.case)} on {r.target}: {r.message}" for r in skipped]
        return {title: lines for title, lines in lists.items() if lines}

    @cached_property
    def version_notes(self) -> list[str]:
        """What changed between the versions of a target, and what did not."""
        same = [f"{c.name} {c.versions[0]} to {c.versions[-1]}" for c in self.columns if len(c.versions) > 1]
        unchanged = [f"No verdict changed from {', or from '.join(same)}."] if same else []
        return [*(upgrade.note(self.labels) for upgrade in self.upgrades), *unchanged]

    def affected(self, group: Group) -> dict[Column, tuple[str, int]]:
        """For each column with this finding, the target that shows it most, and in how many cases."""
        counts = Counter(result.target for result in group.results)
        most = {self.column_of[target]: (target, count) for target, count in counts.most_common()[::-1]}
        return {column: most[column] for column in self.columns if column in most}

    def where(self, group: Group) -> str:
        return ", ".join(
            f"{column.brief} ({counted(count, self.noun)})" if count > 1 else column.brief
            for column, (_, count) in self.affected(group).items()
        )

    @property
    def modes(self) -> list[Column]:
        """The modes of a framework, such as a fast path, that are silently wrong: a reader must learn what they are."""
        wrong = {column for group in self.sections["silent"].groups for column in self.affected(group)}
        return [
            column for column in self.columns if column in wrong and ":" in column.name and column.record.description
        ]

    @property
    def noun(self) -> str:
        return "call" if self.results.kind in ("check", "watch") else "case"

    @cached_property
    def calls(self) -> dict[str, dict[str, Result]]:
        """Each case's results by target, if there are few enough cases to give each a row."""
        rows: dict[str, dict[str, Result]] = defaultdict(dict)
        if not self.about_spec or len(self.results.cases) <= FEW_CASES:
            for result in self.results.results:
                rows[result.case][result.target] = result
        return dict(rows)

    def call_name(self, name: str) -> str:
        case = self.results.cases[name]
        if self.results.kind == "watch":
            return f"{name} ({', '.join(filter(None, (case.description, counted(case.calls, 'call'))))})"
        return (case.description if self.results.kind == "check" else "") or name

    def safety(self, result: Result) -> str:
        """One result as the answer to "may I call the model this way?"."""
        bypassed = self.column_of[result.target].name.endswith(":fast") and result.path not in (None, "fast")
        safe = "safe (fast path not taken)" if bypassed else "safe"
        if result.verdict == "pass":
            return "rejected" if result.raised else "unstable" if result.unstable else safe
        if result.raised and result.verdict in ("fail", "differs"):
            return "raises"
        # A user's model is called in ordinary ways, where a convention can only concern padded positions.
        if result.verdict == "differs" and self.noun == "call":
            return f"{safe}*"
        return "UNSAFE" if result.verdict == "fail" else WORDS[result.verdict]

    @property
    def has_footnote(self) -> bool:
        return any(self.safety(result).endswith("*") for row in self.calls.values() for result in row.values())

    @cached_property
    def safe_everywhere(self) -> tuple[list[str], int]:
        """The calls, or else the required clauses, that are safe on every target; and out of how many."""
        if self.calls:
            sound = Counter(
                result.case for result in self.results.results if self.safety(result).startswith(("safe", "rejected"))
            )
            return [case for case, count in sound.items() if count == len(self.totals)], len(self.calls)
        required = self.coverage.required
        return [clause for clause in required if not self.coverage.unsafe_on(clause)], len(required)

    @property
    def safe(self) -> str:
        safe, total = self.safe_everywhere
        where = "every target" if len(self.columns) != 1 else self.columns[0].name
        return f"Safe on {where}: {len(safe):,} of {counted(total, self.noun if self.calls else 'required clause')}."

    def gaps(self, most: int) -> dict[Column, str]:
        """For each column that has them, what was not tested, with at most so many clauses named."""
        reasons: dict[str, Counter[str]] = defaultdict(Counter)
        for result in self.results.results:
            if result.verdict == "unsupported" and self.results.kind != "watch":  # That kind lists each call.
                limited = result.message.startswith("outside its limit")
                reasons[result.target]["outside its limits" if limited else one_line(result.message, 80)] += 1
        found = {}
        for column in self.columns:
            kinds = [f"{reason} ({count:,})" for reason, count in reasons[column.target].most_common()]
            said = [f"Not tested: {some(kinds, most)}."] if kinds else []
            if limits := dict.fromkeys(column.record.limits.values()):
                said.append(f"Tested only within its limits: {'; '.join(limits)}.")
            if (standing := self.standings.get(column.target)) and self.results.shard[1] == 1:
                inside = [clause for clause in standing.untested if clause not in standing.outside_limits]
                lists = {"outside those limits": standing.outside_limits, "untested": inside}
                said += [
                    f"{counted(len(c), 'required clause')} {how}: {some(c, most)}." for how, c in lists.items() if c
                ]
            found[column] = " ".join(said)
        return {column: text for column, text in found.items() if text}

    @property
    def caveat(self) -> str | None:
        return NUMPY_CAVEAT if any(target.built_in == "numpy" for target in self.results.targets.values()) else None

    @property
    def provenance(self) -> dict[str, str]:
        results = self.results
        return {"date": results.created, "seed": str(results.seed), "suite": results.suite, **results.environment}
