"""The commands about the suite itself."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from .options import Pattern, Seed


def export(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder to write into.")],
    pattern: Pattern = None,
    seed: Seed = 0,
) -> None:
    """Write the suite as safetensors and JSON, for an implementation in any language."""
    from ..conformance.commands.export import export
    from .output import console, progress_bar, say

    with progress_bar("Exporting") as progress:
        count = export(folder, pattern=pattern, seed=seed, progress=progress)
    say(console, f"Wrote {count} vectors; {folder / 'manifest.json'} lists them.")


def selftest(
    seed: Seed = 0,
    components: Annotated[
        list[str] | None, Option("--component", "-c", help="Only this component; repeatable.")
    ] = None,
    every: Annotated[bool, Option("--all", help="List every case that catches a mistake, which is slow.")] = False,
) -> None:
    """Show that on each component, the suite catches every known mistake and fails no correct rewrite."""
    from ..conformance.commands.selftest import selftest
    from .output import console, progress_bar, say

    with progress_bar("Measuring") as progress:
        measurements = selftest(seed, None if every else 1, progress, components or ())
    for found in measurements:
        cases = ", ".join(case for cases in found.cases.values() for case in cases)
        if not found.correct:
            outcome = f"caught by {cases}" if found.ok else f"MISSED on {', '.join(found.surprises)}"
        elif found.ok:
            outcome = f"passes every case, using at most {found.worst:.0%} of a budget"
        else:
            outcome = f"WRONGLY FAILED by {cases}"
        say(console, f"{'✓' if found.ok else '✗'} {found.name}: {found.title}", "" if found.ok else "red")
        say(console, f"    {outcome}", "dim" if found.ok else "red")
    mistakes, rewrites = ([found.ok for found in measurements if found.correct == kind] for kind in (False, True))
    say(
        console,
        f"Caught {sum(mistakes)} of {len(mistakes)} mistakes; passed {sum(rewrites)} of {len(rewrites)} rewrites.",
        "bold",
    )
    raise Exit(0 if all(found.ok for found in measurements) else 1)
