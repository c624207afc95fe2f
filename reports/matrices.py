"""Labelled matrices as aligned text. Widths are counted in terminal cells, so Chinese and accented labels line up."""

import unicodedata
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from .text import one_line

MOST_ROWS, MOST_COLUMNS = 40, 16
_BETWEEN = " │ "


def _label(text: str) -> str:
    return unicodedata.normalize("NFC", one_line(text, 40))


def _number(value: float, decimals: int) -> str:
    return f"{round(value, decimals) + 0.0:.{decimals}f}"  # Adding 0 turns -0.000 into 0.000.


def _block(heading: str, columns: Sequence[str], matrix: list[list[float]], decimals: int) -> list[str]:
    """A heading, the column labels, and the rows, all of one width."""
    rows = [[_number(value, decimals) for value in row] for row in matrix[:MOST_ROWS]]
    grid = [row[:MOST_COLUMNS] + ["…"] * (len(row) > MOST_COLUMNS) for row in [list(map(_label, columns)), *rows]]
    size = max((cell_len(cell) for row in grid for cell in row), default=0)
    lines = [_label(heading), *("  ".join(" " * (size - cell_len(cell)) + cell for cell in row) for row in grid)]
    return _padded(lines)


def _padded(lines: list[str]) -> list[str]:
    width = max(map(cell_len, lines))
    return [line + " " * (width - cell_len(line)) for line in lines]


def matrix_lines(
    rows: Sequence[str], columns: Sequence[str], matrices: dict[str, list[list[float]]], decimals: int, width: int
) -> Iterator[str]:
    """The matrices side by side, as many at a time as fit into `width`."""
    margin = _padded(["", "", *map(_label, rows[:MOST_ROWS])])
    bands: list[list[list[str]]] = []
    for heading, matrix in matrices.items():
        block = _block(heading, columns, matrix, decimals)
        if bands and sum(cell_len(part[0]) + len(_BETWEEN) for part in (*bands[-1], block)) <= width:
            bands[-1].append(block)
        else:
            bands.append([margin, block])
    for band in bands:
        for parts in zip(*band, strict=True):
            if "".join(parts).strip():
                yield "  " + _BETWEEN.join(parts).rstrip()
    if len(rows) > MOST_ROWS:
        yield f"  … and {len(rows) - MOST_ROWS} more rows"
