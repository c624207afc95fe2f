"""Results as Markdown that fits a pull-request comment."""

import re
from collections.abc import Iterable, Iterator

from ..spec.files import SIGNATURE
from .summary.answer import SAFE_FOOTNOTE, Answer, Section, advice, safety, tags
from .summary.findings import Group, command
from .summary.tallies import MARKS, Tally
from .text import one_line

# In characters. One table, four sections and four lists, with a few short lines, stay under 60,000.
_TABLE, _SECTION, _LIST = 12_000, 8_000, 2_000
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
    gaps = (
        f"{target}: {', '.join(f'{reason} ({count})' for reason, count in reasons.most_common())}"
        for target, reasons in answer.gaps.items()
    )
    blocks = [
        f"<!-- {SIGNATURE} -->",
        f"## {answer.title}",
        f"**{answer.lead}** {_text(answer.conclusion)}",
        f"{answer.headline}. {_text(answer.safe)}",
        answer.safe_areas and _text(f"No case fails in these areas: {', '.join(answer.safe_areas)}."),
        _list("", [*answer.warnings, *results.notices]),
        *(_list(f"### {title} ({len(lines):,})", lines) for title, lines in answer.news.items()),
        *_table(answer),
        *(_section(answer, section) for section in answer.sections.values() if section.groups),
        _list("### Not tested", gaps),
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
    items = _fitted((f"- {_text(line)}" for line in lines), _LIST)
    return f"{heading}\n\n{items}".lstrip() if items else ""


def _table(answer: Answer) -> Iterator[str]:
    targets = list(answer.results.targets)[:_COLUMNS]
    if not answer.results.results:
        return
    rows = [["Call" if answer.results.kind == "check" else "Case" if answer.calls else "Area"], ["---"]]
    rows[0] += [_text(answer.label(target), 60) for target in targets]
    rows[1] += ["---"] * len(targets)
    for case, row in answer.calls.items():
        cells = (
            f"{MARKS[row[t].verdict]} {_text(safety(answer.results, row[t]))}" if t in row else "" for t in targets
        )
        rows.append([_text(answer.call_name(case), 120), *cells])
    if not answer.calls:
        rows += [[_text(area, 120), *(_counts(row[t]) for t in targets)] for area, row in answer.areas.items()]
        rows.append(["**All**", *(_counts(answer.totals[target]) for target in targets)])
    yield _fitted((f"| {' | '.join(row)} |" for row in rows), _TABLE)
    if len(answer.results.targets) > _COLUMNS:
        yield f"These are the first {_COLUMNS} targets; index.html has them all."
    if answer.has_footnote:
        yield _text(SAFE_FOOTNOTE)


def _counts(tally: Tally) -> str:
    return f"{MARKS[tally.gravest]} {', '.join(tally.parts) or 'not run'}"


def _section(answer: Answer, section: Section) -> str:
    findings = _fitted((_finding(answer, group) for group in section.groups), _SECTION)
    title, body = f"{section.title} ({len(section.groups)})", f"{section.meaning}\n\n{findings}"
    if section.id == "conventions":
        return f"<details><summary>{title}</summary>\n\n{body}\n\n</details>"
    return f"### {title}\n\n{body}"


def _finding(answer: Answer, group: Group) -> str:
    where = ", ".join(f"{answer.label(target)} ×{count:,}" for target, count in group.targets.items())
    lines = [f"- **{_text(group.title)}** ({', '.join([_text(group.id), *tags(group)])})", f"On {_text(where, 500)}"]
    if group.known:
        lines.append(f"Why: {_text(group.known)}")
    if workaround := advice(group):
        lines.append(f"Workaround: {_text(workaround)}")
    if group.unexpected:
        lines.append(f"Example: {_text(group.example.case)}: {_text(group.example.message)}")
        lines.append(f"Reproduce: {_code(command(answer.results, group.example))}")
    return "\n  - ".join(lines)
