from pathlib import Path
from typing import Annotated

import typer


def diff(
    old: Annotated[Path, typer.Argument(help="The earlier results.json, or its folder.")],
    new: Annotated[Path, typer.Argument(help="The later one.")],
) -> None:
    """List regressions, fixes, and cases that came or went. Exits 1 on a regression."""
    from ..conformance import expectations
    from ..conformance.results_file import read_results
    from ..reports.terminal import show_list
    from .output import console, say

    before, after = read_results(old), read_results(new)
    news = expectations.diff(before, after)
    show_list(console, "Regressions", news.regressions, None)
    show_list(console, "Fixes", news.fixes, None)
    show_list(console, "Other changes", news.changes, None)
    show_list(console, "Came", news.came, None)
    show_list(console, "Went", news.went, None)
    if before.seed != after.seed:
        say(console, f"The seeds differ ({before.seed} and {after.seed}), so the cases had other numbers.")
    if not after.complete:
        say(console, f"{new} is incomplete.", "bold red")
    elif not news.regressions:
        say(console, "No regression.", "bold green")
    raise typer.Exit(1 if news.regressions else 0 if after.complete else 2)
