"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ..backends.frameworks import built_in_frameworks

DEFAULT_OUT = Path("tconform-out")
_MODES = {name: mode for framework in built_in_frameworks() for name, mode in framework.modes.items()}

Targets = Annotated[
    list[str] | None,
    Option(
        "--backend",
        "--target",
        "-b",
        metavar="TARGET",
        help=f"numpy, {', '.join(_MODES)}; NAME==VERSION, NAME@PYTHON or file.py:name. Repeat for several. Default: "
        f"numpy, {', '.join(name for name, mode in _MODES.items() if mode.default)}, as far as installed.",
    ),
]
Out = Annotated[Path, Option("--out", metavar="DIR", help="The folder to write into.")]
Pattern = Annotated[
    list[str] | None,
    Option("-k", metavar="PATTERN", help="Only cases whose ID has this; * is a wildcard. Repeat for more."),
]
Seed = Annotated[int, Option(metavar="N", help="Added to each case's own seed.")]
Jobs = Annotated[int | None, Option(metavar="N", help="The most workers for a target. Default: one per core.")]
Device = Annotated[str, Option(metavar="D", help="Such as cpu, cuda, cuda:1 or ascend.")]
Timeout = Annotated[
    float | None, Option(metavar="S", help="Seconds for one call. Default: 60; 600 if large or compiled.")
]
Strict = Annotated[bool, Option("--strict", help="Count the frameworks' known deviations as failures.")]
