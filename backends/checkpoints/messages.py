"""Wording for messages that quote a user's file."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...spec.errors import InputError


def printable(text: str) -> str:
    """Escape control characters, so that a tensor's name can neither break a line nor drive the terminal."""
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in text)


def some(names: Iterable[str], limit: int = 4) -> str:
    """The first few names, and how many follow."""
    listed = list(names)
    rest = f" and {len(listed) - limit} more" if len(listed) > limit else ""
    return ", ".join(listed[:limit]) + rest


@contextmanager
def about(path: str | Path) -> Iterator[None]:
    """Put the file's name before any refusal raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(printable(f"{path}: {error}")) from error
