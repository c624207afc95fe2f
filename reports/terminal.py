"""Results as one screen."""

from collections import Counter, defaultdict

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..conformance.results.records import FAILING, JUDGED, Result, Results
from .summary.answer import FEW_CASES, safety
from .summary.findings import Group, command, conclusion, groups, headline, not_tested
from .text import counted, one_line, visible

LISTED = 12
_STYLES = {"pass": "green", "fail": "red", "crash": "red", "differs": "yellow", "inconclusive": "yellow"}
_OPT_IN = "To opt in, subclass tconform.Adapter: see docs/your-implementation.md."


def say(console: Console, text: str, style: str = "", indent: int = 0) -> None:
    """Print text as it is: no markup, no highlighting and no control characters."""
    console.print(Text(" " * indent + visible(text), style), soft_wrap=True)


def show_results(console: Console, results: Results) -> None:
    assumptions = results.notices if results.kind == "check" else []
    for line in assumptions:
        say(console, line)
    say(console, "\n" * bool(assumptions) + headline(results), "bold")
    if results.results:
        console.print(_table(results))
    found = groups(results)
    failing = [group for group in found if group.failing]
    if failing:
        say(console, f"\nFailures, by cause ({len(failing)})", "bold")
    for group in failing[:LISTED]:
        _show_group(console, results, group)
    if len(failing) > LISTED:
        say(console, f"… and {len(failing) - LISTED} more causes in the report.")
    console.print()
    for line in _remarks(results, [group for group in found if not group.failing]):
        say(console, line)
    show_list(console, "Stale entries in the expectations", results.stale)
    show_list(console, "Regressions", results.regressions)
    say(console, conclusion(results), "bold " + ("green" if results.ok else "red"))


def show_list(console: Console, title: str, lines: list[str], limit: int | None = LISTED) -> None:
    if lines:
        say(console, f"{title} ({len(lines)})", "bold")
        for line in lines[:limit]:
            say(console, "  " + one_line(line, 400))
        if limit and len(lines) > limit:
            say(console, f"  … and {len(lines) - limit} more in the report")


def _table(results: Results) -> Table:
    by_case = len(results.cases) <= FEW_CASES or results.kind == "check"
    cells: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for result in results.results:
        case = results.cases[result.case]
        label = (case.description if results.kind == "check" else "") or (result.case if by_case else case.area)
        cells[label][result.target].append(result)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True, padding=(0, 1))
    table.add_column("call" if results.kind == "check" else "case" if by_case else "passed/judged", overflow="fold")
    for name in results.targets:
        table.add_column(Text(one_line(name)), overflow="fold")
    for label, row in cells.items():
        shown = (_verdict(results, row[name]) if by_case else _counts(row[name]) for name in results.targets)
        table.add_row(Text(one_line(label)), *shown)
    return table


def _verdict(results: Results, cell: list[Result]) -> Text:
    if not cell:
        return Text("")
    result = cell[0]
    word = safety(results, result) if results.kind == "check" else result.verdict
    if result.raised and result.verdict == "pass":
        word += " (rejected)" if result.raised.deliberate else " (rejected by accident)"
    return Text(word, _STYLES.get(result.verdict, "dim"))


def _counts(cell: list[Result]) -> Text:
    counts = Counter(result.verdict for result in cell)
    judged = sum(counts[verdict] for verdict in JUDGED)
    if not judged:
        return Text("not tested", "dim")
    failed = sum(counts[verdict] for verdict in FAILING)
    text = Text(f"{counts['pass']}/{judged}", "red" if failed else "yellow" if counts["differs"] else "green")
    return text.append(f" {failed} fail" if failed else "")


def _show_group(console: Console, results: Results, group: Group) -> None:
    example = group.example
    tags = [group.id, *(["known"] if group.known or example.expected else [])]
    if group.cause and group.cause.kind == "symptom":
        tags.insert(1, "a symptom")
    where = ", ".join(f"{one_line(target)} ×{count}" for target, count in group.targets.items())
    say(console, f"✗ {where}: {group.title} [{', '.join(tags)}]", "red" if group.unexpected else "")
    if group.unexpected:
        say(console, f"{one_line(example.case)}: {one_line(example.message, 300)}", indent=4)
        if example.candidates:
            say(console, f"These fit it, but the evidence is too thin: {', '.join(example.candidates[:5])}", indent=4)
        if group.cause and group.cause.clause and group.cause.kind == "formula" and not group.known:
            say(console, f"The spec: {results.clauses[group.cause.clause].text}", indent=4)
    if group.workaround:
        advice, cured, cases = group.workaround
        say(console, f"Workaround{f' for {cured} of {cases}' if cured < cases else ''}: {advice}", "cyan", 4)
    if group.unexpected:
        say(console, f"    More: {command(results, example)}", "dim")


def _remarks(results: Results, departures: list[Group]) -> list[str]:
    lines = []
    if departures:
        names = ", ".join(dict.fromkeys(group.id for group in departures))
        count = sum(result.verdict == "differs" for result in results.results)
        lines.append(f"{counted(count, 'result')} differ only from a convention, and do not fail: {names}.")
    if results.kind == "check" and any(r.verdict == "differs" and not r.raised for r in results.results):
        lines.append("* Real positions are right; padded ones differ.")
    if len(results.cases) <= FEW_CASES:  # So that a typing slip does not pass unnoticed as a rejected call.
        lines += [
            f"{one_line(name)} is an error case: {case.invalid}."
            for name, case in results.cases.items()
            if case.invalid
        ]
    unsure = [result for result in results.results if result.verdict == "inconclusive"]
    lines += [f"Inconclusive: {one_line(r.case)} on {one_line(r.target)}: {r.message}." for r in unsure[:3]]
    if partly := {result.case for result in results.results if result.unjudged and result.verdict == "pass"}:
        lines.append(f"In {counted(len(partly), 'case')}, some padded positions are too ill-conditioned to judge.")
    for target, reasons in not_tested(results).items():
        listed = ", ".join(f"{one_line(reason, 80)} ({count})" for reason, count in reasons.most_common(8))
        advice = "" if results.targets[target].built_in else f" {_OPT_IN}"
        lines.append(f"Not tested on {one_line(target)}: {listed}.{advice}")
    return [*_tracebacks(results), *lines, *(results.notices if results.kind != "check" else [])]


def _tracebacks(results: Results) -> list[str]:
    """Each distinct exception in a user's own code, once."""
    failed = (r for r in results.failures if not results.targets[r.target].built_in)
    causes = {cause for result in failed for cause in result.causes} & results.causes.keys()
    texts = (results.causes[cause].traceback for cause in sorted(causes))
    by_place = {text.rsplit('File "', 1)[-1].partition("\n")[0]: text for text in texts if text}
    return [f"{text}\n" for text in by_place.values()]
