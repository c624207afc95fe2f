"""A conversion in plain text."""

from collections import defaultdict
from pathlib import Path

from .conversion import Conversion
from .messages import printable, some


def summary(conversion: Conversion, destination: Path) -> str:
    """All that was more than a renaming, with one line for each reason."""
    count = f"{len(conversion.written)} tensor{'' if len(conversion.written) == 1 else 's'}"
    lines = [
        f"Converted {count} from {conversion.source.title} to {conversion.destination.title} "
        f"({len(conversion.renamed)} renamed); wrote {destination} and read it back bit for bit."
    ]
    sections = {"Changed:": conversion.changed, "Added:": conversion.added, "Left out:": conversion.left_out}
    for heading, reasons in sections.items():
        by_reason: defaultdict[str, list[str]] = defaultdict(list)
        for name, reason in reasons.items():
            by_reason[reason].append(name)
        lines += [heading] * bool(reasons) + [f"  {some(names)} ({reason})" for reason, names in by_reason.items()]
    return "\n".join(map(printable, lines))
