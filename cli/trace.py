from typing import Annotated

import typer

from .options import Targets


def trace(
    file: Annotated[str, typer.Argument(help="A case, or a file of tokens, embeddings, WQ, WK and WV.")],
    targets: Targets = None,
    decimals: Annotated[int, typer.Option(min=0, max=15, metavar="N", help="Digits after the point.")] = 3,
    sample: Annotated[int, typer.Option(metavar="N", help="Which sample of a batch to show.")] = 0,
) -> None:
    """Show Q, K, V, scores, mask, attention weights and output, step by step."""
    from ..conformance.trace import trace
    from ..reports.matrices import matrix_lines
    from .output import console, say

    sheets, agreed = trace(file, targets or [], sample)
    for sheet in sheets:
        say(console, sheet.title, "bold")
        if sheet.matrices:
            say(console, "\n".join(matrix_lines(sheet.rows, sheet.columns, sheet.matrices, decimals, console.width)))
        console.print()
    raise typer.Exit(0 if agreed else 1)
