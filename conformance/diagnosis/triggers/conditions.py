"""What a trigger is made of."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ....backends.call import Call


class Condition(NamedTuple):
    text: str  # Completes "only ...".
    holds: Callable[[Call], object]
    # The call with the condition made false, in as many ways as there are. Each is a chance to refute it.
    undone: Callable[[Call], Iterable[Call | None]]
    weak: bool = False  # Nearly every call meets it, so it is told only where there is nothing better.
    simplifies: bool = False  # Undoing it makes a call plainer, so it is a step in shrinking too.
    limit: int = 0  # For "more than" a size.
