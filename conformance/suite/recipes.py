"""A recipe is a case that has not been built yet, so that it costs nothing in a run that does not take it."""

from typing import Any, NamedTuple

from ...spec.components import ComponentName
from ..cases.builder import make_case
from ..cases.case import Case


class Recipe(NamedTuple):
    id: str
    component: ComponentName
    options: dict[str, Any]  # For make_case.
    repeated: bool = False

    def build(self) -> Case:
        return make_case(self.id, self.component, **self.options)


def once(case_id: str, component: ComponentName = "transformer", /, **options: Any) -> Recipe:
    return Recipe(case_id, component, options)


def everywhere(case_id: str, /, **options: Any) -> Recipe:
    """A case of the whole Transformer, which repeats.py repeats on each other component."""
    return Recipe(case_id, "transformer", options, repeated=True)
