"""The categories of error: what a target must reject, and what tconform itself refuses."""

from typing import Literal

Category = Literal["constructor", "shape", "dtype"]

CATEGORIES: dict[Category, str] = {
    "constructor": "An argument of the constructor is out of range. It may be rejected at build or at the first call.",
    "shape": "The shapes of a call's arguments do not fit each other or the model.",
    "dtype": "An argument has an element type that the model does not take.",
}


class InputError(ValueError):
    """Bad usage or input. The message is one line that names the file, the field and the cause."""
