from pathlib import Path
from typing import Annotated

import typer

from .options import DEFAULT_OUT, Out


def report(
    results: Annotated[list[Path], typer.Argument(help="results.json files, or the folders that hold them.")],
    out: Out = DEFAULT_OUT,
) -> None:
    """Merge the results of shards or matrix jobs, and write the report."""
    from ..conformance.merging import merge
    from .output import publish

    merged = merge(results)
    publish(merged, out)
    raise typer.Exit(merged.exit_code)
