"""The commands that take a checkpoint."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from .options import DEFAULT_OUT, Device, Out, Strict, Targets, Timeout


def check(
    checkpoint: Annotated[Path, Argument(help="A .pt, .safetensors, .npz or .ckpt file.")],
    nhead: Annotated[int | None, Option(metavar="N", help="Required, here or in --config.")] = None,
    activation: Annotated[str | None, Option(metavar="A", help="relu (assumed) or gelu.")] = None,
    norm_first: Annotated[bool | None, Option(help="Assumed off.")] = None,
    batch_first: Annotated[bool | None, Option(help="Assumed off.")] = None,
    layer_norm_eps: Annotated[float | None, Option(metavar="E", help="Assumed 1e-5.")] = None,
    config: Annotated[Path | None, Option(metavar="FILE", help="The constructor's arguments.")] = None,
    prefix: Annotated[str | None, Option(metavar="P", help="Which model, if the file holds several.")] = None,
    inputs: Annotated[Path | None, Option(metavar="FILE", help="Arrays named as the forward arguments.")] = None,
    outputs: Annotated[Path | None, Option(metavar="FILE", help="An output for them, computed elsewhere.")] = None,
    targets: Targets = None,
    out: Out = DEFAULT_OUT,
    dtype: Annotated[str, Option(metavar="T", help="The precision to run at.")] = "float32",
    device: Device = "cpu",
    timeout: Timeout = None,
    strict: Strict = False,
) -> None:
    """Say which ways of calling a trained model are safe on each target."""
    options = {name: value for name, value in locals().items() if name not in ("out", "targets")}
    from ..conformance.commands.check import check
    from .output import produce

    produce("Checking", out, lambda progress: check(targets=targets or [], progress=progress, **options))


def convert(
    source: Annotated[Path, Argument(metavar="IN", help="A torch, safetensors, NumPy or MindSpore checkpoint.")],
    destination: Annotated[
        Path, Argument(metavar="OUT", help="A .ckpt gets MindSpore's names; .pt, .safetensors and .npz torch's.")
    ],
    like: Annotated[
        Path | None,
        Option(metavar="CHECKPOINT", help="A checkpoint of the destination model, whose names to use."),
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace OUT if it exists.")] = False,
) -> None:
    """Convert a checkpoint to another format or framework, bit for bit."""
    from ..backends import checkpoints
    from ..backends.checkpoints.summary import summary

    echo(summary(checkpoints.convert(source, destination, like, force), destination))
