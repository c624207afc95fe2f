"""A conversion in plain text."""

from pathlib import Path

from .conversion import Conversion
from .messages import printable, some
from .training_state import OPTIMIZER


def summary(conversion: Conversion, destination: Path) -> str:
    """Names every tensor outside the Transformer and all that was left out; only optimizer state is abridged."""
    written, left_out = conversion.written, conversion.left_out
    unsure = {*conversion.kept, *conversion.matched_by_shape}
    sections = {
        "Outside the Transformer, matched by name:": [
            f"{name} -> {written[name]}" for name in conversion.outside if name not in unsure
        ],
        "Outside the Transformer, matched by shape alone (check these):": [
            f"{name} -> {written[name]}" for name in conversion.matched_by_shape
        ],
        "Outside the Transformer, names kept (if the destination model's differ, pass its checkpoint as --like):": [
            written[name] for name in conversion.kept
        ],
        "Left out:": [f"{name} ({reason})" for name, reason in left_out.items() if reason != OPTIMIZER],
    }
    if optimizer := [name for name, reason in left_out.items() if reason == OPTIMIZER]:
        sections["Left out:"].append(f"{some(optimizer, limit=1)} ({OPTIMIZER})")
    count = f"{len(written)} tensor{'' if len(written) == 1 else 's'}"
    lines = [f"Wrote {count} to {destination} ({len(conversion.renamed)} renamed); read back bit for bit."]
    for heading, items in sections.items():
        if items:
            lines += [heading, *(f"  {item}" for item in items)]
    return "\n".join(map(printable, lines))
