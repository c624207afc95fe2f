"""Finding each target of a run in a baseline, where it may have another version, interpreter or spelling."""

import re
from collections.abc import Collection, Iterable
from itertools import takewhile

_VERSION = re.compile(r"==[^:]*|@.*| \(.*\)$")


def _parts(name: str) -> list[str]:
    """From the end: `./src/port.py:Net` and `src.port:Net` both give "port:net", then "src"."""
    location, _, attribute = _VERSION.sub("", name.strip()).lower().rpartition(":")
    *folders, module = re.split(r"[/.]", location.removesuffix(".py"))
    return [f"{module}:{attribute}", *(folder for folder in folders[::-1] if folder)]


def _shared(first: Iterable[str], second: Iterable[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))))


def _closeness(name: str, other: str, ours: Collection[str]) -> tuple[int, ...]:
    version = name.partition("==")[2] == other.partition("==")[2]
    interpreters = (target.partition("@")[2].split("/")[::-1] for target in (name, other))  # Reports keep their ends.
    return other == name, other not in ours, _shared(_parts(name), _parts(other)), version, _shared(*interpreters)


def paired(ours: Collection[str], theirs: Collection[str]) -> dict[str, str]:
    """For each of our targets, theirs of the same name; failing that, the one that is spelt most like it."""
    pairs = {}
    for name in ours:
        closeness = {other: _closeness(name, other, ours) for other in theirs if _parts(other)[0] == _parts(name)[0]}
        best = [other for other in closeness if closeness[other] == max(closeness.values())]
        if len(best) == 1:
            pairs[name] = best[0]
    return pairs
