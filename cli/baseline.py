from pathlib import Path
from typing import Annotated

from typer import Argument


def baseline(
    results: Annotated[Path, Argument(help="A results.json, or the folder that holds it.")],
    file: Annotated[Path, Argument(help="The expectations file to write, in YAML.")],
) -> None:
    """Record results as the expectations that `run --expect` reads."""
    from ..conformance import expectations
    from ..conformance.results_file import read_results
    from .output import console, say

    entries = expectations.baseline(read_results(results), file)
    say(console, f"Wrote {file}: {entries} results are expected not to pass.")
