"""The built-in suite: the default set, which the built-in frameworks run, and further cases for a user's own target."""

from collections.abc import Collection
from functools import cache

from ...spec.components import COMPONENTS, ComponentName
from .areas import (
    components,
    decoding,
    errors,
    layouts,
    masks,
    numerics,
    options,
    precision,
    properties,
    sdpa,
    sizes,
    training,
)
from .recipes import Recipe
from .repeats import repeats

_AREAS = (layouts, masks, numerics, sizes, components, options, sdpa, decoding, properties, training, precision, errors)


@cache
def default_set() -> dict[str, Recipe]:
    return {recipe.id: recipe for area in _AREAS for recipe in area.default()}


@cache
def _further() -> list[Recipe]:
    return [recipe for area in _AREAS if hasattr(area, "further") for recipe in area.further()]


@cache
def _beyond_default(component: ComponentName) -> list[Recipe]:
    own = [recipe for recipe in _further() if recipe.component == component]
    repeated = [recipe for recipe in (*default_set().values(), *_further()) if recipe.repeated]
    return own + list(repeats((recipe for recipe in repeated if recipe.component != component), COMPONENTS[component]))


def built_in(in_full: Collection[str] = ()) -> list[Recipe]:
    """The default set, and every other case of the components `in_full`, area by area."""
    recipes = [*default_set().values(), *(r for name in COMPONENTS if name in in_full for r in _beyond_default(name))]
    areas = list(dict.fromkeys(recipe.id.partition("/")[0] for recipe in recipes))
    return sorted(recipes, key=lambda recipe: areas.index(recipe.id.partition("/")[0]))
