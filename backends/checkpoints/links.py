"""What the user says belongs together: `--map SOURCE=DESTINATION`, or a file with one such entry a line."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ...spec.errors import InputError
from ...spec.files import SIGNATURE, check_replaceable, write_text
from .messages import printable

TRANSPOSED = ".T"


class Link(NamedTuple):
    """Names of tensors or of modules. Several on one side are joined by rows; one that ends in .T is transposed."""

    source: tuple[str, ...]
    destination: tuple[str, ...]

    def __str__(self) -> str:
        return f"{'+'.join(self.source)}={'+'.join(self.destination)}"

    @property
    def only_renames(self) -> bool:
        names = (*self.source, *self.destination)
        return len(names) == 2 and not any(name.endswith(TRANSPOSED) for name in names)


def read_links(entries: Iterable[str | Path]) -> list[Link]:
    """Each entry is a link or the name of a file of them."""
    links: list[Link] = []
    for entry in map(str, entries):
        if "=" in entry and not Path(entry[:250]).is_file():
            links.append(_link(entry, "--map"))
            continue
        try:
            lines = Path(entry).read_text("utf-8-sig").splitlines()
        except (OSError, UnicodeError) as error:
            cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8 text"
            raise InputError(f"--map {entry}: is neither SOURCE=DESTINATION nor a file of them ({cause})") from error
        texts = (line.partition("#")[0].strip() for line in lines)
        links += [_link(text, f"{entry}, line {number}") for number, text in enumerate(texts, 1) if text]
    return list(dict.fromkeys(links))


def _link(text: str, place: str) -> Link:
    sides = [tuple(name.strip() for name in side.split("+")) for side in text.split("=")]
    if len(sides) != 2 or not all(all(side) for side in sides):
        raise InputError(printable(f"{place}: {text[:200]} should be SOURCE=DESTINATION"))
    return Link(*sides)


def write_links(path: Path, links: Iterable[Link]) -> None:
    check_replaceable(path)
    write_text(path, "".join(f"{line}\n" for line in (f"# For `tconform convert --map`. {SIGNATURE}", *links)))
