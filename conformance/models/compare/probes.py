"""Other inputs and weights, which show what one batch hides. The original says what is right for each."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from ....backends.models.runner import Inputs, Runner
from ....backends.models.trees import leaves, replaced
from ....spec.dtypes import Array, Arrays, is_float
from .masks import is_additive, is_named_as_mask, marked, masks_among, paddings, written_like

# The sizes that modules' values are scaled to. At the first an eps shows, at the second the curve of an activation, and
# at the third a clamp or a mask's penalty that is too small. Scores then stay below the customary penalty of 1e4.
SIZES = {"with tiny values": 1e-3, "with values around 1": 1.0, "with large values": 8.0}


@dataclass
class Probe:
    trigger: str
    inputs: Inputs
    padded: list[Array] = field(default_factory=list)  # The positions that it padded, whose outputs are not judged.


def arrays_in(inputs: Inputs) -> Arrays:
    return leaves(inputs, lambda thing: isinstance(thing, np.ndarray))


def _masks(arrays: Arrays) -> Arrays:
    return masks_among({"": np.zeros(0)} | arrays)


def longest_axis(inputs: Inputs) -> int:
    """Of those that may be the sequence's."""
    return max((size for array in arrays_in(inputs).values() for size in array.shape[:2]), default=1)


def input_probes(inputs: Inputs, pad_token: int) -> Iterator[Probe]:
    arrays = arrays_in(inputs)
    yield from _padded(inputs, arrays, pad_token)
    data = {name: array for name, array in arrays.items() if is_float(array) and name not in _masks(arrays)}
    for trigger, factor in (("with tiny inputs", 1e-3), ("with large inputs", 16.0)) if data else ():
        yield Probe(trigger, replaced(inputs, {name: array * factor for name, array in data.items()}))


def size_probes(inputs: Inputs) -> Iterator[Probe]:
    arrays = arrays_in(inputs)
    first = next((array for array in arrays.values() if array.ndim > 1), None)
    if first is not None:
        rows, columns = first.shape[:2]
        square = any(mask.ndim > 1 and mask.shape[-1] == mask.shape[-2] for mask in _masks(arrays).values())
        # A stretched mask between positions would no longer be the one that a port may take for granted.
        for shape in (
            ((rows + 1) // 2, (2 * columns + 2) // 3),
            (1, columns),
            *([] if square else [(min(rows, 2), 2 * columns)]),
        ):
            if shape != (rows, columns):
                yield Probe(f"with inputs of size {shape[0]} × {shape[1]}", resized(inputs, *shape))


def resized(inputs: Inputs, rows: int, columns: int | None = None) -> Inputs:
    """With other sizes for the first input's first two axes, and for the axes of other inputs that go with them."""
    arrays = arrays_in(inputs)
    old = next((array.shape[:2] for array in arrays.values() if array.ndim > 1), (0, 0))
    picks = [
        np.linspace(0, size - 1, new or size).round().astype(int)
        for size, new in zip(old, (rows, columns), strict=True)
    ]
    new = {}
    for name, array in arrays.items():
        is_mask = name in _masks(arrays)
        if array.ndim == 1 and array.dtype.kind in "iu" and array.size:  # Perhaps lengths.
            for size, pick in zip(old[::-1], picks[::-1], strict=True):
                if len(array) != size or old[0] == old[1]:
                    array = (
                        np.maximum(np.searchsorted(pick, array), 1).astype(array.dtype)
                        if array.max() <= size
                        else array
                    )
                    break
        between_positions = is_mask and array.ndim == 2 and array.shape[0] == array.shape[1] and old[0] != old[1]
        for axis, size in enumerate(array.shape if is_mask else array.shape[:2]):
            fitting = [at for at in (0, 1) if old[at] == size]
            if fitting and (size > 1 or axis < 2 or between_positions):
                array = array.take(picks[fitting[0 if axis == 0 else -1]], axis)
        new[name] = array
    return replaced(inputs, new)


def _padded(inputs: Inputs, arrays: Arrays, pad_token: int) -> Iterator[Probe]:
    """If no sample is padded: with a third cut off the end of every other one."""
    masks = {name: mask for name, mask in _masks(arrays).items() if mask.dtype == bool or is_named_as_mask(name)}
    tokens = {
        name: a for name, a in arrays.items() if a.dtype.kind in "iu" and a.ndim == 2 and name not in _masks(arrays)
    }
    blank = {
        name: mask for name, mask in masks.items() if mask.ndim == 2 and mask.size and np.ptp(marked(mask) * 1) == 0
    }
    widths = {array.shape[1] for array in arrays.values() if array.ndim > 1}
    lengths = {
        name: a for name, a in arrays.items() if a.ndim == 1 and a.dtype.kind in "iu" and set(a.tolist()) <= widths
    }
    ends_in_padding = any((array[:, [0, -1]] == pad_token).any() for array in tokens.values())
    if not (blank or lengths) and (ends_in_padding or any(True for _ in paddings(masks)) or not tokens):
        return

    def tail(shape: tuple[int, ...]) -> Array:
        return (np.arange(shape[0])[:, None] % 2 == (shape[0] > 1)) & (np.arange(shape[1]) >= shape[1] - shape[1] // 3)

    new = {name: np.where(tail(array.shape), pad_token, array).astype(array.dtype) for name, array in tokens.items()}
    for name, mask in blank.items():
        if is_additive(mask) and mask.any():
            continue
        if (
            mask.shape[0] != mask.shape[1]
            or "pad" in name
            or any(mask.shape == a.shape[:2] for a in arrays.values() if a is not mask)
        ):
            new[name] = written_like(mask, marked(mask) ^ tail(mask.shape))
    new |= {name: (~tail((len(array), array.max()))).sum(1).astype(array.dtype) for name, array in lengths.items()}
    shapes = [array.shape for array in new.values() if array.ndim == 2] + [(len(a), a.max()) for a in lengths.values()]
    if new:
        yield Probe("with padding", replaced(inputs, new), [tail(shape) for shape in shapes])


def shake(original: Runner, names: list[str]) -> bool:
    """Give other values to fresh weights, which hide slips: gains of 1, biases of 0, layers that are copies of one.

    Returns whether there were any.
    """
    rng, seen, shaken = np.random.default_rng(0), set(), False
    for name in names:
        weight = original.read(name)
        if not is_float(weight) or not weight.size:
            continue
        digest = zlib.crc32(weight.tobytes())
        if digest in seen or (weight == weight.flat[0]).all():
            noise = rng.standard_normal(weight.shape, np.float32)
            original.write(name, weight * np.exp(0.2 * noise) if weight.any() else 0.1 * noise)
            shaken = True
        seen.add(digest)
    return shaken
