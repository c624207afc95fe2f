"""Saying what a slip is, in the user's terms. `describe` tries each kind of explanation, the most telling first."""

import numpy as np

from .attention import by_attention
from .formulas import by_formula
from .relations import by_extent, by_form, by_order, by_relation, by_terms
from .scene import Finding, Scene
from .settings import by_settings, with_default


def describe(scene: Scene) -> Finding:
    with np.errstate(all="ignore"):
        explanations = (by_form, by_settings, by_formula, by_relation, by_attention, by_order, by_terms)
        found = next(filter(None, (explain(scene) for explain in explanations)), None) or by_extent(scene)
    return with_default(found, scene)
