"""tconform convert"""

from pathlib import Path
from typing import Annotated

import typer


def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", help="A torch, safetensors, NumPy or MindSpore checkpoint.")],
    destination: Annotated[
        Path, typer.Argument(metavar="OUT", help="A .ckpt gets MindSpore's names; .pt, .safetensors and .npz torch's.")
    ],
    like: Annotated[
        Path | None,
        typer.Option(metavar="CHECKPOINT", help="A checkpoint of the destination model, whose names to use."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")] = False,
) -> None:
    """Convert a checkpoint to another format or framework, bit for bit."""
    from ..backends import checkpoints
    from ..backends.checkpoints.summary import summary

    typer.echo(summary(checkpoints.convert(source, destination, like, force), destination))
