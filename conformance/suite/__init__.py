"""The built-in suite: one file per area, each a few tables of what varies."""

from functools import cache

from ..cases.case import Case
from . import components, errors, layouts, masks, numerics, precision, properties, sizes, training, translation

_AREAS = (layouts, masks, numerics, sizes, components, translation, properties, training, precision, errors)


@cache
def built_in_cases() -> tuple[Case, ...]:
    return tuple(case for area in _AREAS for case in area.cases())
