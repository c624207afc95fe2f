"""The options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

DEFAULT_OUT = Path("tconform-out")

Targets = Annotated[
    list[str] | None,
    Option(
        "--backend",
        "--target",
        "-b",
        metavar="TARGET",
        help="numpy, torch, torch:fast, torch:compile, mindspore, mindspore:graph, mindspore==2.9.0, torch@PYTHON or "
        "file.py:name. Repeat for several. Default: numpy, torch, torch:fast and mindspore, as far as installed.",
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
