"""The results that are not passes, grouped by cause, and what to say of each group."""

import shlex
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...conformance.results.records import FAILING, UNKNOWN, Cause, Result, Results
from ..text import counted, some

_WITHOUT_BUDGET = ("wrong-gradient", "wrong-dropout")  # Wrong numbers too, but not measured by position.


class Remedy(NamedTuple):
    label: str
    advice: str
    share: str = ""  # Such as "19 of 21 cases", if it did not help in all.

    def __str__(self) -> str:
        return f"{self.advice} This helped in {self.share}." if self.share else self.advice


@dataclass
class Group:
    """The results of one framework that share a cause; or, where that is unknown, a target and a trigger."""

    id: str
    cause: Cause | None
    results: list[Result]  # If any fail, only those.

    @cached_property
    def example(self) -> Result:
        """A result that shows this cause alone, if there is one, and at its gravest."""
        return min(self.results, key=lambda r: (not r.unexpected, len(r.causes), not r.place, not r.trigger))

    @property
    def title(self) -> str:
        if self.cause:
            return self.cause.title
        return f"Wrong output {self.example.trigger}" if self.example.trigger else "Wrong output, of unknown cause"

    @property
    def failing(self) -> bool:
        return self.example.verdict in FAILING

    @property
    def misuse(self) -> bool:
        return self.cause is not None and self.cause.kind == "misuse"

    @cached_property
    def section(self) -> str:
        if self.misuse or not self.failing:
            return "misuse" if self.misuse else "conventions"
        if any((self.id in _WITHOUT_BUDGET or r.budget is not None) and not r.raised for r in self.results):
            return "silent"
        return "loud" if all(result.raised or result.verdict == "crash" for result in self.results) else "other"

    @cached_property
    def tags(self) -> dict[str, str]:
        """The labels that qualify it, with what each means."""
        labels = {
            ("unexpected", "It fails the run."): self.example.unexpected,
            ("known", "It was known before this run."): self.example.known or self.example.expected,
            ("symptom", "It describes the behaviour; no formula reproduces it."): (
                self.cause and self.cause.kind == "symptom"
            ),
            ("unstable", "It varies from run to run, so a pass may be luck."): any(r.unstable for r in self.results),
        }
        return dict(label for label, applies in labels.items() if applies)

    def evidence(self, results: Results) -> dict[str, str]:
        """Labelled lines on what is wrong."""
        example, watched = self.example, results.kind == "watch"
        case = results.cases[example.case]
        calls = sum(results.cases[name].calls for name in {result.case for result in self.results})
        styles = _commonest([results.cases[result.case].description for result in self.results])
        places = _commonest([result.place for result in self.results])
        triggers = _commonest([result.trigger for result in self.results]) if self.cause else []
        formula = self.cause and self.cause.kind == "formula" and not example.known and self.cause.clause
        lines = {
            "Place": some(places, 3, "; "),
            "Code": example.source,
            "Call": watched and ", ".join(filter(None, (case.description, counted(calls, "such call")))),
            "Calls": results.kind == "check" and some(styles, 3, "; "),
            "Trigger": some(triggers, 3, "; "),
            "Why": example.known,
            "Seen": watched and example.message,
            "Example": not watched
            and (example.unexpected or not example.known)
            and f"{example.case}: {example.message}",
            "May be": example.candidates and f"{some(example.candidates, 5)}; the evidence is too thin to say",
            "The spec": formula and results.clauses[formula].text,
        }
        return {label: text for label, text in lines.items() if text}

    @cached_property
    def remedies(self) -> list[Remedy]:
        """What to do: the advice that helped in the most cases, and the file of fixes."""
        found = []
        cases = len({result.case for result in self.results})
        for advice in _commonest([result.workaround for result in self.results])[:1]:
            helped = len({result.case for result in self.results if result.workaround == advice})
            share = f"{helped:,} of {cases:,} cases" if helped < cases else ""
            found.append(Remedy("Cure" if self.misuse else "Workaround", advice, share))
        cures = _commonest([result.cure for result in self.results])
        return found + [Remedy("Cure", f"Run `{cure}`, and import that file first.") for cure in cures]


def _commonest(texts: list[str | None]) -> list[str]:
    return [text for text, _ in Counter(filter(None, texts)).most_common()]


def groups(results: Results) -> list[Group]:
    """Unexpected failures first, then silent ones, then the other failures, then departures from conventions."""
    members: dict[tuple, list[Result]] = defaultdict(list)
    for result in results.results:
        for cause in result.causes:
            target = results.targets[result.target]
            # Each framework has its own reason and cure for a cause, and so has each target of the user's.
            owner = target.framework if target.built_in or results.kind == "watch" else result.target
            unknown = (target.built_in, result.trigger) if cause == UNKNOWN else ()
            apart = {"watch": result.place, "compare": result.case}.get(results.kind)
            members[cause, owner, unknown, apart].append(result)
    found = [
        Group(cause, results.causes.get(cause), [result for result in shared if result.verdict in FAILING] or shared)
        for (cause, *_), shared in members.items()
    ]
    if results.kind == "compare":
        return found  # In the order of execution.
    return sorted(
        found, key=lambda g: (not g.example.unexpected, not g.failing, g.section != "silent", -len(g.results))
    )


def command_parts(results: Results) -> tuple[dict[str, str], dict[str, str]]:
    """By case, how the command that reproduces a result starts; by target, how it ends."""
    starts = {name: _start(results, name) for name in results.cases}
    return starts, {name: _end(results, name) for name in results.targets}


def command(results: Results, result: Result) -> str:
    """The shell command that reproduces a result; empty if there is none."""
    start = _start(results, result.case)
    return start and start + _end(results, result.target)


def _start(results: Results, case: str) -> str:
    arguments = results.cases[case].reproduce
    return shlex.join(["tconform", *arguments]) if arguments else ""


def _end(results: Results, target: str) -> str:
    typed = results.targets[target].typed
    return f" -b {shlex.quote(typed)}" if typed else ""
