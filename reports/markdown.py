"""Results as Markdown that fits a pull-request comment."""

import re
from collections.abc import Iterable, Iterator

from ..spec.files import SIGNATURE
from .summary.answer import SAFE_FOOTNOTE, Answer, Section
from .summary.findings import Group, command
from .summary.porting import porting_table
from .summary.tallies import MARKS, Tally
from .text import one_line

# In characters. Two tables, five sections and six lists, with a few short lines, stay under 60,000.
_TABLE, _SECTION, _LIST = 6_000, 6_500, 2_000
_COLUMNS = 12

_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
_MARKUP = re.compile(r"[<>&\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|^[-+#]|(?<=\d)[.)](?= )")
# GitHub finds mentions, issue numbers and links after it has parsed escapes; a zero-width space stops it.
_LINKED = re.compile(r"[@#](?=\S)|:(?=//)|www(?=\.)|gh(?=-\d)", re.IGNORECASE)


def _text(text: str, limit: int = 300) -> str:
    unlinked = _LINKED.sub("\\g<0>\u200b", one_line(text, limit))
    return _MARKUP.sub(lambda found: _ENTITIES.get(found[0], "\\" + found[0]), unlinked)


def _code(text: str) -> str:
    text = one_line(text, 500)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}"


def render_markdown(answer: Answer) -> str:
    results = answer.results
    blocks = [
        f"<!-- {SIGNATURE} -->",
        f"## {answer.title}",
        f"**{answer.lead}** {_text(answer.conclusion)}",
        f"{answer.headline}. {_text(answer.safe)}",
        _list("", [*answer.warnings, *results.notices, *answer.version_notes]),
        *(_list(f"### {title} ({len(lines):,})", lines) for title, lines in answer.lists.items()),
        *_verdicts(answer),
        *(_section(answer, section) for section in answer.sections.values() if section.groups),
        _list("### Not tested", (f"{column.label}: {gaps}" for column, gaps in answer.gaps(6).items())),
        *_porting(answer),
        answer.caveat,
        _text(", ".join(f"{name} {value}" for name, value in answer.provenance.items())),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _fitted(lines: Iterable[str], room: int) -> str:
    kept = []
    for line in lines:
        room -= len(line) + 1
        if room < 0:
            kept.append("\n… and more in index.html.")
            break
        kept.append(line)
    return "\n".join(kept)


def _list(heading: str, lines: Iterable[str]) -> str:
    items = _fitted((f"- {_text(line, 500)}" for line in lines), _LIST)
    return f"{heading}\n\n{items}".lstrip() if items else ""


def _table(heads: list[str], rows: Iterable[list[str]]) -> str:
    lines = [[_text(head, 60) for head in heads], ["---"] * len(heads), *rows]
    return _fitted((f"| {' | '.join(line[: _COLUMNS + 1])} |" for line in lines), _TABLE)


def _verdicts(answer: Answer) -> Iterator[str]:
    if not answer.results.results:
        return
    targets, rows = [column.target for column in answer.columns], []
    for case, row in answer.calls.items():
        cells = (f"{MARKS[row[t].verdict]} {_text(answer.safety(row[t]))}" if t in row else "" for t in targets)
        rows.append([_text(answer.call_name(case), 120), *cells])
    if not answer.calls:
        rows += [[_text(area, 120), *(_counts(row[t]) for t in targets)] for area, row in answer.areas.items()]
        rows.append(["**All**", *(_counts(answer.totals[target]) for target in targets)])
    corner = answer.noun.capitalize() if answer.calls else "Area"
    yield _table([corner, *(column.label for column in answer.columns)], rows)
    if len(targets) > _COLUMNS:
        yield f"These are the first {_COLUMNS} targets; index.html has them all."
    if answer.has_footnote:
        yield _text(SAFE_FOOTNOTE)


def _porting(answer: Answer) -> Iterator[str]:
    labels, frameworks = porting_table(answer.results, answer.columns)
    if answer.about_spec and len(frameworks) > 1:
        rows = ([_text(label), *(_text("; ".join(f.cells.get(label, "–"))) for f in frameworks)] for label in labels)
        yield from ("### Porting between frameworks", _table(["Convention", *(f.name for f in frameworks)], rows))


def _counts(tally: Tally) -> str:
    return f"{MARKS[tally.gravest]} {', '.join(tally.parts) or 'not run'}"


def _section(answer: Answer, section: Section) -> str:
    findings = _fitted((_finding(answer, group) for group in section.groups), _SECTION)
    title, body = f"{section.title} ({len(section.groups)})", f"{section.meaning}\n\n{findings}"
    if section.id == "conventions":
        return f"<details><summary>{title}</summary>\n\n{body}\n\n</details>"
    return f"### {title}\n\n{body}"


def _finding(answer: Answer, group: Group) -> str:
    lines = [f"- **{_text(group.title)}** ({', '.join([_text(group.id), *group.tags])})"]
    lines.append(f"On {_text(answer.where(group), 500)}")
    lines += [f"{label}: {_text(text)}" for label, text in group.evidence(answer.results).items()]
    lines += [f"{remedy.label}: {_text(str(remedy))}" for remedy in group.remedies]
    if group.example.unexpected and (again := command(answer.results, group.example)):
        lines.append(f"Reproduce: {_code(again)}")
    return "\n  - ".join(lines)
