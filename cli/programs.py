"""The commands for a user's own program."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from .options import DEFAULT_OUT, Out


def watch(
    program: Annotated[
        list[str] | None,
        Argument(metavar="(SCRIPT | -m MODULE) [ARGS]...", help="What you would give to python.", show_default=False),
    ] = None,
    targets: Annotated[
        list[str] | None,
        Option("--backend", "--target", "-b", metavar="TARGET", help="Replay the calls there too. Repeat for several."),
    ] = None,
    out: Out = DEFAULT_OUT,
) -> None:
    """Run a program unchanged, and say which of its Transformer calls go wrong."""
    from ..conformance.models.watch.command import watch
    from .output import produce

    with redirect_stdout(sys.stderr):  # Standard output is the program's.
        produce("Judging", out, lambda progress: watch(program or [], targets or [], progress))


# From the script or -m on, every word is the program's.


def fix(
    framework: Annotated[str, Argument(help="The framework whose faults to cure.")],
    file: Annotated[Path, Argument(metavar="FILE.py", help="The module to write.")],
) -> None:
    """Write one module that cures a framework's faults when it is imported."""
    from ..conformance.models.watch.cures import fix

    cures = fix(framework, file)
    echo("\n".join([f"Wrote {file}, with {len(cures)} cures:", *(f"  {cure}" for cure in cures)]))
    echo(f"Put `import {file.stem}` at the top of your program, before it builds a model.")
