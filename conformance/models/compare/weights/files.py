"""Each side's own weights: loading them from a file, and saying which differ."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from .....backends.checkpoints import read_model
from .....backends.checkpoints.matching import match
from .....backends.checkpoints.matching.fixed_tables import table_kind
from .....backends.checkpoints.messages import about, some
from .....backends.frameworks import frameworks
from .....backends.models.remote import read_saved
from .....backends.models.runner import Runner
from .....spec.dtypes import ROUNDOFF, Array, Arrays
from .....spec.errors import InputError
from ..causes.scene import number


def load_weights(runner: Runner, path: Path, whose: str) -> None:
    tensors, saved = runner.anatomy.tensors, read_model(path)
    saved.contents.require(saved.stored_names.values())
    shapes = {name: tuple(info.shape) for name, info in tensors.items()}
    arrays = {name: array for name, array in saved.tensors.items() if shapes.get(name) == array.shape}

    def unfilled() -> list[str]:
        filled = {tensors[name].same_as or name for name in arrays}
        return [
            name for name, info in tensors.items() if info.keeping == "learned" and (info.same_as or name) not in filled
        ]

    with about(path):
        if unfilled() and (rivals := saved.rivals()):
            raise InputError(f"holds several models ({some(rivals)}); pick one with `tconform convert --prefix`")
        if unfilled():  # It is another framework's file, or has a prefix.
            matching = match(saved.tensors, saved.framework, read_saved(runner), frameworks()[runner.anatomy.framework])
            arrays = matching.to_destination(saved.tensors)
        if missing := unfilled():
            wanted = some(f"{name} {shapes[name]}" for name in missing)
            raise InputError(f"has nothing for the {whose}'s {wanted}; is it a checkpoint of this model?")
    for name, array in arrays.items():
        runner.write(name, array)


def differing_weights(wanted: Arrays, port: Arrays) -> dict[str, str]:
    """How each of the port's tensors differs from what it should hold."""
    found = {}
    for name, expected in wanted.items():
        actual = port[name]
        if actual.dtype.name in ROUNDOFF and expected.size == actual.size and not table_kind(expected):
            roundoff = max(ROUNDOFF[actual.dtype.name], ROUNDOFF.get(expected.dtype.name, 0))
            expected, actual = expected.reshape(actual.shape).astype(np.float32), actual.astype(np.float32)
            # A few roundings, as when weight norm was applied on the way.
            if not np.allclose(
                actual, expected, 8 * max(roundoff, ROUNDOFF["float32"]), 1e-7 + roundoff**2, equal_nan=True
            ):
                found[name] = next(_how(expected, actual, name, wanted))
    return found


def _how(expected: Array, actual: Array, name: str, wanted: Arrays) -> Iterator[str]:
    if expected.ndim == 2 and np.array_equal(actual.ravel(), expected.T.ravel()):
        yield "is transposed"
    if (actual == actual.flat[0]).all():
        yield f"is all {number(float(actual.flat[0]))}, as if it was never loaded"
    for other, array in wanted.items():
        if other != name and array.size == actual.size and np.array_equal(array.ravel(), actual.ravel()):
            yield f"holds what belongs in `{other}`"
    wrong = ~np.isclose(actual, expected, 1e-6, 0)
    extent = "" if wrong.mean() > 0.9 else f" in {wrong.sum():,} of {wrong.size:,} values"
    yield f"differs by up to {number(float(np.abs(actual - expected).max()))}{extent}"
