"""Writing files so that nothing is lost: a failure leaves the earlier file whole, and a user's file is not replaced."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import InputError

SIGNATURE = "Written by tconform, which may replace this file."  # For a comment at the top of a text file.

_HEAD = 4096  # Bytes, within which each of these must be found.
_OURS = re.compile(
    "|".join(
        (
            re.escape(SIGNATURE),
            # Files without that comment: formats that have none, and the files of release 0.1.
            r'\A\{\s*"format": ?\d+,\s*"(kind": ?"\w+",\s*"created|tconform)"',  # results.json and manifest.json
            r'(?s:\A.{8})\{"(budget|expected|inputs|real|weights)\.',  # An exported vector
            r'<testsuites name="tconform"',
            r'class="tconform-badge"',
            r" · tconform</title>",
            r"\A## (nn.Transformer (conformance|fuzzing)|Is this model safe to run\?)\n\n\*\*.*\n\nJudged \d",
            r"\n# Exits 1 while the fault is there\.\n",
        )
    ).encode()
)


def is_ours(path: Path) -> bool:
    """Whether tconform wrote this file. Arrays carry no signature: they are ours if our file beside them names them."""
    if path.suffix in (".npz", ".safetensors"):
        users = (path.with_suffix(suffix) for suffix in (".py", ".yaml"))
        if any(is_ours(user) and path.name.encode() in user.read_bytes() for user in users):
            return True
    if not path.is_file():
        return False
    with path.open("rb") as file:
        if _OURS.search(file.read(_HEAD)):
            return True
    script = path.with_suffix(".py")  # Release 0.1 signed neither file of a reproduction, but its script is known.
    return path.name == "repro.yaml" and is_ours(script) and SIGNATURE.encode() not in script.read_bytes()


def check_replaceable(*paths: Path) -> None:
    """Refuse if a file that tconform did not write is at any of these paths. Call it before a long run."""
    for path in paths:
        if path.exists() and not is_ours(path) and (path.is_dir() or path.stat().st_size):
            raise InputError(f"{path}: was not written by tconform, so it is not replaced; move it, or write elsewhere")


def remove_ours(*paths: Path) -> None:
    """Remove what an earlier run wrote, and leave every other file."""
    for path in list(filter(is_ours, paths)):  # All are asked first, since one file can vouch for another.
        path.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path beside `path`, which takes its place only if the block succeeds."""
    draft = path.with_name(f".{secrets.token_hex(4)}.{path.name}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield draft
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else str(error)
        raise InputError(f"{path}: cannot be written: {reason}") from error


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")
