"""The commands that work on stored results."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from .options import DEFAULT_OUT, Out


def report(
    results: Annotated[list[Path], Argument(help="results.json files, or the folders that hold them.")],
    out: Out = DEFAULT_OUT,
) -> None:
    """Merge the results of shards or matrix jobs, and write the report."""
    from ..conformance.results.merging import merge
    from ..reports.writing import claim_folder
    from .output import publish

    claim_folder(out)
    merged = merge(results)
    publish(merged, out)
    raise Exit(merged.exit_code)


def baseline(
    results: Annotated[Path, Argument(help="A results.json, or the folder that holds it.")],
    file: Annotated[Path, Argument(help="The expectations file to write, in YAML.")],
) -> None:
    """Record results as the expectations that `run --expect` reads."""
    from ..conformance.results import expectations
    from ..conformance.results.reading import read_results
    from .output import console, say

    entries = expectations.baseline(read_results(results), file)
    say(console, f"Wrote {file}: {entries} results are expected not to pass.")


def diff(
    old: Annotated[Path, Argument(help="The earlier results.json, or its folder.")],
    new: Annotated[Path, Argument(help="The later one.")],
) -> None:
    """List regressions, fixes, and cases that were added or removed. Exits 1 on a regression."""
    from ..conformance.results import expectations
    from ..conformance.results.reading import read_results
    from ..reports.terminal import show_list
    from .output import console, say

    before, after = read_results(old), read_results(new)
    found = expectations.diff(before, after)
    show_list(console, "Regressions", found.regressions)
    show_list(console, "Fixes", found.fixes)
    show_list(console, "Other changes", found.changes)
    show_list(console, "Only in the later run", found.came)
    show_list(console, "Only in the earlier run", found.went)
    if before.seed != after.seed:
        say(console, f"The seeds differ ({before.seed} and {after.seed}), so the cases had other numbers.")
    missing = [f"Nothing was judged on {name}." for name in (*after.left_out, *after.unjudged_targets)]
    missing += [] if after.complete else [f"{new} is incomplete."]
    for line in missing:
        say(console, line, "bold red")
    if not (missing or found.regressions):
        say(console, "No regression.", "bold green")
    raise Exit(1 if found.regressions else 2 if missing else 0)
