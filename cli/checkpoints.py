"""The commands that take a checkpoint."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from .options import DEFAULT_OUT, Device, Jobs, Out, Pattern, Strict, Targets, Timeout


def check(
    checkpoint: Annotated[Path, Argument(help="A checkpoint: a file, a Hugging Face folder, or any one shard.")],
    nhead: Annotated[int | None, Option(metavar="N", help="Required, unless --config or a config.json has it.")] = None,
    activation: Annotated[str | None, Option(metavar="A", help="relu (assumed) or gelu.")] = None,
    norm_first: Annotated[bool | None, Option(help="Assumed off.")] = None,
    batch_first: Annotated[bool | None, Option(help="Both are tried unless you say.")] = None,
    layer_norm_eps: Annotated[float | None, Option(metavar="E", help="Assumed 1e-5.")] = None,
    config: Annotated[Path | None, Option(metavar="FILE", help="The constructor's arguments.")] = None,
    prefix: Annotated[str | None, Option(metavar="P", help="Which model, if the file holds several.")] = None,
    inputs: Annotated[Path | None, Option(metavar="FILE", help="Arrays named as the forward arguments.")] = None,
    outputs: Annotated[Path | None, Option(metavar="FILE", help="An output for them, computed elsewhere.")] = None,
    targets: Targets = None,
    pattern: Pattern = None,
    out: Out = DEFAULT_OUT,
    dtype: Annotated[str, Option(metavar="T", help="The precision to run at.")] = "float32",
    device: Device = "cpu",
    jobs: Jobs = None,
    timeout: Timeout = None,
    expect: Annotated[Path | None, Option(metavar="FILE", help="Fail only on news against this baseline.")] = None,
    strict: Strict = False,
) -> None:
    """Say which ways of calling a trained model are safe on each target."""
    options = {name: value for name, value in locals().items() if name != "targets"}
    from ..conformance.commands.check import check
    from .output import produce

    produce("Checking", out, lambda progress: check(targets=targets or [], progress=progress, **options))


def convert(
    source: Annotated[Path, Argument(metavar="IN", help="A checkpoint: a file, a folder, or any one shard.")],
    destination: Annotated[Path, Argument(metavar="OUT", help="Its suffix chooses the format and the framework.")],
    like: Annotated[
        str | None, Option(metavar="MODEL", help="The destination model: file.py:name, or a checkpoint of it.")
    ] = None,
    map: Annotated[
        list[str] | None, Option(metavar="A=B", help="The source's tensor or module A is B; or a file of such lines.")
    ] = None,
    drop: Annotated[list[str] | None, Option(metavar="NAME", help="A tensor or module of IN to leave out.")] = None,
    keep: Annotated[list[str] | None, Option(metavar="NAME", help="One of --like that keeps its own values.")] = None,
    prefix: Annotated[str | None, Option(metavar="P", help="Take only this model or module of IN.")] = None,
    from_framework: Annotated[
        str | None, Option("--from", metavar="FRAMEWORK", help="Whose a .safetensors or .npz IN is.")
    ] = None,
    to_framework: Annotated[
        str | None, Option("--to", metavar="FRAMEWORK", help="Whom a .safetensors or .npz OUT is for.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace OUT if it exists.")] = False,
) -> None:
    """Convert a checkpoint so that the destination model computes the same, or say what is in the way."""
    from ..backends import checkpoints
    from ..backends.checkpoints.summary import summary

    conversion = checkpoints.convert(
        source,
        destination,
        like,
        force,
        map=map or (),
        drop=drop or (),
        keep=keep or (),
        prefix=prefix,
        from_framework=from_framework,
        to_framework=to_framework,
    )
    echo(summary(conversion, destination))
