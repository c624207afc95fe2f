from typing import Annotated

import typer

from .options import Seed


def selftest(
    seed: Seed = 0,
    every: Annotated[bool, typer.Option("--all", help="List every case that catches a mistake, not three.")] = False,
) -> None:
    """Show that the suite catches every known mistake and fails no correct rewrite."""
    from ..conformance.selftest import selftest
    from .output import console, progress_bar, say

    with progress_bar("Measuring") as progress:
        measurements = selftest(seed, None if every else 3, progress)
    for found in measurements:
        if not found.correct:
            outcome = f"caught by {', '.join(found.cases)}" if found.ok else "MISSED"
        elif found.ok:
            outcome = f"passes every case, using at most {found.worst:.0%} of a budget"
        else:
            outcome = f"WRONGLY FAILED by {', '.join(found.cases)}"
        say(console, f"{'✓' if found.ok else '✗'} {found.name}: {found.title}", "" if found.ok else "red")
        say(console, f"    {outcome}", "dim" if found.ok else "red")
    mistakes, rewrites = ([found.ok for found in measurements if found.correct == kind] for kind in (False, True))
    say(
        console,
        f"Caught {sum(mistakes)} of {len(mistakes)} mistakes; passed {sum(rewrites)} of {len(rewrites)} rewrites.",
        "bold",
    )
    raise typer.Exit(0 if all(found.ok for found in measurements) else 1)
