from pathlib import Path
from typing import Annotated

from typer import Argument

from .options import Pattern, Seed


def export(
    folder: Annotated[Path, Argument(metavar="DIR", help="The folder to write into.")],
    pattern: Pattern = None,
    seed: Seed = 0,
) -> None:
    """Write the suite as safetensors and JSON, for an implementation in any language."""
    from ..conformance.export import export
    from .output import console, progress_bar, say

    with progress_bar("Exporting") as progress:
        count = export(folder, pattern=pattern, seed=seed, progress=progress)
    say(console, f"Wrote {count} vectors; {folder / 'manifest.json'} lists them.")
