"""Other masks that a module of the port could have been given.

Masks are never compared, since each module has its own convention. A mask is wrong if another one cures the result.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from .....backends.models.records import Point
from .....spec.dtypes import Array, Arrays
from ..budget import Gap
from ..masks import additive, compact, is_additive, is_named_as_mask, marked, masks_among, written_like
from .trace import Seen

Fault = Literal["missing", "inverted", "transposed", "different", "needless", "mixed"]


@dataclass(frozen=True, eq=False)
class MaskFix:
    pattern: tuple[str, str]
    fault: Fault  # "mixed" is the framework's: the masks are right, and work only if they are of one type.
    given: Arrays  # The port's masks there,
    originals: Arrays  # and the original's.
    right: dict[str, Array | None]
    as_original: bool = False  # It gives the original's own masks under their own names, so it is more than a guess.
    cured: Point | None = None  # The original's point that it put right,
    gap: Gap | None = None  # and the gap there.

    def fits(self, masks: Arrays, original_arrays: Arrays) -> bool:
        return _same(masks, self.given) and _same(masks_among(original_arrays), self.originals)

    @property
    def content(self) -> tuple:
        """The same for a fix that is offered again further in, where the masks have only been passed on."""
        masks = (*self.given.values(), None, *self.right.values())
        return self.fault, *(mask is None or marked(mask).tobytes() for mask in masks)


def _same(first: Arrays, second: Arrays) -> bool:
    return first.keys() == second.keys() and all(np.array_equal(first[name], second[name]) for name in first)


def mask_fixes(
    pattern: tuple[str, str], given: Arrays, absent: list[str], original: Seen, built_in: tuple[bool, bool]
) -> Iterator[MaskFix]:
    """`built_in` says that of the original's module and of the port's."""
    originals = masks_among(original.arrays)

    def offers(name: str) -> list[tuple[bool, Array]]:
        """The original's mask of this name; or if it has no such argument, those for which the port has none."""
        if name in originals or name in original.absent:
            return [(True, originals[name])] if name in originals else []
        return [(False, mask) for other, mask in originals.items() if other not in (*given, *absent)]

    def fix(fault: Fault, right: dict, as_original: bool = False) -> MaskFix:
        return MaskFix(pattern, fault, given, originals, right, as_original)

    if built_in[1] and len({is_additive(mask) for mask in given.values()}) > 1:
        yield fix("mixed", {name: additive(mask) for name, mask in given.items()})
    for name in filter(is_named_as_mask, absent):
        for own, mask in offers(name):
            if own and marked(mask).any():
                yield fix("missing", {name: _beside(mask, given)}, as_original=True)
            if marked(mask).any() and not marked(mask).all():
                yield from (fix("missing", {name: _beside(form, given)}) for form in _forms(mask))
    for name, mask in given.items():
        marks = marked(mask)
        if any(
            own and all(built_in) and np.array_equal(additive(mask), additive(other)) for own, other in offers(name)
        ):
            continue
        inverted = any(own and np.array_equal(marked(other), ~marks) for own, other in offers(name))
        yield fix("inverted", {name: written_like(mask, ~marks)}, as_original=inverted and all(built_in))
        for own, other in offers(name):
            for form in _forms(other):
                if form.size == mask.size and not np.array_equal(marks, form := form.reshape(mask.shape)):
                    swapped = mask.ndim > 1 and np.array_equal(marks.swapaxes(-1, -2), form)
                    fault = "missing" if marks.all() or not marks.any() else "transposed" if swapped else "different"
                    yield fix(fault, {name: written_like(mask, form)})
            if own and is_additive(other) and not np.array_equal(mask, other):
                yield fix("different", {name: other})
        if len(given) > len(originals) or name in original.absent:
            yield fix("needless", {name: None})


def _forms(mask: Array) -> list[Array]:
    marks = marked(compact(mask))
    return [marks, ~marks]


def _beside(mask: Array, others: Arrays) -> Array:
    """Of the type that the call's other masks have, as frameworks mishandle a mixture."""
    if any(map(is_additive, others.values())):
        return additive(mask)
    return marked(mask) if not is_additive(mask) or np.array_equal(additive(marked(mask)), mask) else mask
