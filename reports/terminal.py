"""Results as one screen: what is silently wrong, what to do about it, and then the counts."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..conformance.results.records import Result, Results
from .comparison import comparison_lines
from .summary.answer import SAFE_FOOTNOTE, Answer
from .summary.findings import Group, command
from .summary.tallies import SHOWN_FIRST, WORDS
from .text import counted, one_line, some, visible

ROWS, COLUMNS = 43, 100  # With the line that names the report, and the prompt, a screen of 45 rows.
LISTED = 12
_ALWAYS_SHOWN = 3  # Findings, however little room the rest leaves.
_STYLES = {"pass": "green", "fail": "red", "crash": "red", "differs": "yellow", "inconclusive": "yellow"}
_OPT_IN = "To get more kinds of case, say what it supports with @tconform.declare: see docs/your-implementation.md."


class Line(NamedTuple):
    text: str = ""
    style: str = ""
    indent: int = 0  # Of its further rows, if it is wrapped.
    wraps: bool = True  # A command must stay one line, to be copied.

    def rows(self, width: int) -> list[str]:
        wrap = textwrap.TextWrapper(width, subsequent_indent=" " * self.indent, break_on_hyphens=False).wrap
        return [row for part in visible(self.text).split("\n") for row in wrap(part) or [""]]


def say(console: Console, text: str, style: str = "") -> None:
    """Print text as it is: no markup, no highlighting and no control characters."""
    console.print(Text(visible(text), style), soft_wrap=True)


def show_list(console: Console, title: str, lines: list[str]) -> None:
    for line in _list(title, lines, len(lines)):
        say(console, line.text, line.style)


def show_results(console: Console, results: Results) -> None:
    if results.kind == "compare":
        return _show(console, [Line(*line) for line in comparison_lines(results)])
    answer = Answer(results)
    opening = [*map(Line, results.notices), Line()] if results.notices and not answer.about_spec else []
    opening.append(Line(answer.lead, "bold"))
    table = _table(answer)
    closing = [*_remarks(answer), Line(answer.conclusion, "bold " + ("green" if results.ok else "red"))]
    room = ROWS - _height([*opening, *closing]) - table.row_count - 4
    _show(console, [*opening, *_fitted_findings(answer, room), Line(), Line(answer.headline, "bold")])
    if results.results:
        console.print(table)
    return _show(console, closing)


def _height(lines: list[Line]) -> int:
    return sum(len(line.rows(COLUMNS)) for line in lines)


def _show(console: Console, lines: list[Line]) -> None:
    for line in lines:  # In a log or a pipe each stays whole, to be searched.
        say(
            console,
            "\n".join(line.rows(console.width)) if console.is_terminal and line.wraps else line.text,
            line.style,
        )


def _list(title: str, lines: list[str], limit: int = LISTED) -> Iterator[Line]:
    if lines:
        yield Line(f"{title} ({len(lines):,})", "bold")
        yield from (Line("  " + one_line(line, 400), indent=4) for line in lines[:limit])
    if len(lines) > limit:
        yield Line(f"  … and {len(lines) - limit:,} more in the report")


def _fitted_findings(answer: Answer, room: int) -> list[Line]:
    """To make room, drop the known faults that are loud, then say less of the others, and only then drop more."""
    wrong = [group for group in answer.groups if group.section != "conventions"]
    most = min(len(wrong), 2 * LISTED)
    vital = sum(group.example.unexpected or group.section == "silent" for group in wrong)
    attempts = [(count, False) for count in range(most, vital - 1, -1)]
    attempts += [(count, True) for count in range(most, min(most, _ALWAYS_SHOWN) - 1, -1)]
    lines: list[Line] = []
    for count, brief in attempts:
        lines = list(_findings(answer, wrong, count, brief))
        if _height(lines) <= room or not answer.about_spec:  # The faults of a user's own model are not cut to fit.
            break
    return lines


def _findings(answer: Answer, wrong: list[Group], count: int, brief: bool) -> Iterator[Line]:
    """The `count` that matter most, by section. They are numbered, so that advice which they share is given once."""
    shown, advised = [], defaultdict(list)
    for section in answer.sections.values():
        if own := [group for group in wrong[:count] if group.section == section.id]:
            yield from (Line(), Line(section.title, "bold"))
        for group in own:
            shown.append(group)
            yield from _finding(answer, group, len(shown), brief)
            for _, advice, share in group.remedies[-1:] if brief else group.remedies:  # A cure comes last.
                advised[advice].append(f"{len(shown)} ({share})" if share else str(len(shown)))
    if len(wrong) > count:
        rest = Counter(answer.sections[group.section].title.lower() for group in wrong[count:])
        kinds = ", ".join(f"{title} ({number})" for title, number in rest.items())
        yield Line(f"    … and {len(wrong) - count:,} more in the report: {kinds}", indent=4)
    steps = [Line(f"  For {', '.join(numbers)}: {advice}", "cyan", 4) for advice, numbers in advised.items()]
    for number, group in enumerate(shown, 1):
        if group.example.unexpected and (again := command(answer.results, group.example)):
            steps.append(Line(f"  More on {number}: {again}", "dim", wraps=False))
    yield from (Line(), Line("What to do", "bold"), *steps) if steps else ()
    own_code = (
        g.cause for g in shown if g.example.unexpected and not answer.column_of[g.example.target].record.built_in
    )
    for traceback in [cause.traceback for cause in own_code if cause and cause.traceback][:1]:
        yield from (Line(), Line(traceback, "dim", wraps=False))


def _finding(answer: Answer, group: Group, number: int, brief: bool) -> Iterator[Line]:
    count = len({result.case for result in group.results})
    if len(answer.columns) == 1:
        heading = f"{number:>2}. {group.title}" + f" ({counted(count, answer.noun)})" * (count > 1)
    else:
        names = ", ".join(column.brief for column in answer.affected(group))
        heading = f"{number:>2}. {names if brief else answer.where(group)}: {group.title}"
    if answer.about_spec and not group.example.unexpected:
        yield Line(heading, indent=4)
        return
    yield Line(
        f"{heading} [{', '.join([group.id, *(t for t in group.tags if t != 'unexpected')])}]",
        "red" * group.example.unexpected,
        4,
    )
    for label, text in group.evidence(answer.results).items():
        yield Line(f"    {label}: {one_line(text, 300)}", indent=6)


def _table(answer: Answer) -> Table:
    """A row for each case if there are few, else for each target."""
    if answer.calls:
        heads = [answer.noun, *(column.label for column in answer.columns)]
        rows = [
            [Text(one_line(answer.call_name(case))), *(_verdict(answer, row.get(c.target)) for c in answer.columns)]
            for case, row in list(answer.calls.items())[: 4 * LISTED]
        ]
    else:
        verdicts = [v for v in SHOWN_FIRST if v == "pass" or any(tally[v] for tally in answer.totals.values())]
        heads, rows = ["target", *map(WORDS.__getitem__, verdicts), "required clauses"], []
        for column in answer.columns:
            tally, standing = answer.totals[column.target], answer.standings.get(column.target)
            counts = (Text(f"{tally[v]:,}", _STYLES.get(v, "dim")) if tally[v] else Text("") for v in verdicts)
            safe = f"{len(standing.safe)} of {len(standing.required)} safe" if standing else ""
            rows.append([Text(one_line(column.label)), *counts, Text(safe)])
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, padding=(0, 1))
    for head in heads:
        table.add_column(Text(one_line(head)), overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def _verdict(answer: Answer, result: Result | None) -> Text:
    if not result:
        return Text("")
    word = answer.safety(result) if answer.noun == "call" else WORDS[result.verdict]
    if result.raised and result.verdict == "pass":
        word += " (rejected)" if result.raised.deliberate else " (rejected by accident)"
    return Text(word, _STYLES.get(result.verdict, "dim"))


def _gaps(answer: Answer) -> Iterator[Line]:
    """In full for a user's own targets, and in one line for the built-in ones."""
    gaps = answer.gaps(LISTED // 2)
    own = [column for column in gaps if not column.record.built_in or not answer.about_spec or len(answer.columns) == 1]
    yield from (Line(f"{column.name}: {gaps[column]}", indent=2) for column in own[:LISTED])
    if any(column.record.function and answer.totals[column.target]["unsupported"] for column in own):
        yield Line(_OPT_IN)
    others = [column for column in gaps if column not in own]
    untested = Counter(clause for column in others for clause in answer.standings[column.target].untested)
    if untested and answer.results.shard[1] == 1:
        names = [*dict.fromkeys(column.name for column in others if answer.standings[column.target].untested)]
        clauses = some([clause for clause, _ in untested.most_common()], 4)
        where = "one or more of " * (len(names) > 1) + some(names, 4)
        yield Line(f"Required clauses untested on {where}: {clauses}.", indent=2)


def _remarks(answer: Answer) -> Iterator[Line]:
    results = answer.results
    if len(answer.calls) > 4 * LISTED:
        yield Line(f"… and {len(answer.calls) - 4 * LISTED:,} more in the report")
    if answer.has_footnote:
        yield Line(SAFE_FOOTNOTE)
    yield Line()
    if (conventions := answer.sections["conventions"].groups) and answer.about_spec:
        count = counted(sum(tally["differs"] for tally in answer.totals.values()), "result")
        which = f": {some([group.title for group in conventions], 2, '; ')}" if len(conventions) <= 2 else ""
        yield Line(f"Not failures: in {count}, only a convention differs{which}.", indent=2)
    yield from _gaps(answer)
    notes = (*answer.version_notes, *(results.notices if answer.about_spec else ()))
    yield from (Line(note, indent=2) for note in notes)
    yield from (Line(warning, "yellow", 2) for warning in answer.warnings)
    for title, lines in reversed(answer.lists.items()):  # Regressions last, next to the conclusion.
        yield from _list(title, lines)
