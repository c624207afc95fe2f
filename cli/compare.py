"""The command that compares two whole models."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from .options import DEFAULT_OUT, Out


def compare(
    original: Annotated[
        str,
        Argument(
            help="file.py:name or package.module:name, with an optional @PYTHON: a model, or a class or function that "
            "makes one without arguments."
        ),
    ],
    port: Annotated[str, Argument(help="The same for the port; or an .onnx or .pt2 file.")],
    inputs: Annotated[
        Path | None, Option(metavar="FILE", help="One real batch: arrays named as the forward's arguments.")
    ] = None,
    weights: Annotated[Path | None, Option(metavar="FILE", help="A checkpoint to load into the original.")] = None,
    port_weights: Annotated[
        Path | None, Option(metavar="FILE", help="The port's own checkpoint. Default: it gets the original's weights.")
    ] = None,
    gradients: Annotated[bool, Option("--gradients", help="Compare the gradients too.")] = False,
    map: Annotated[
        list[str] | None,
        Option(metavar="ORIGINAL=PORT", help="Two weights or modules that belong together, or a file of such pairs."),
    ] = None,
    save_map: Annotated[
        Path | None, Option(metavar="FILE", help="Write the pairs that the run confirmed, for `convert --map`.")
    ] = None,
    expect: Annotated[Path | None, Option(metavar="FILE", help="Accept the slips in this baseline.")] = None,
    timeout: Annotated[
        float | None, Option(metavar="S", help="Seconds for building or running a model once. Default: 600.")
    ] = None,
    out: Out = DEFAULT_OUT,
) -> None:
    """Say whether a port computes what its original does, and find every slip."""
    options: dict[str, Any] = {name: value for name, value in locals().items() if name != "out"} | {"map": map or ()}
    from ..conformance.models.compare import compare
    from .output import produce

    produce("Comparing", out, lambda _: compare(**options))
