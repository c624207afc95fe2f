"""The ways in which people call a Transformer or a part of one, as cases for their own weights."""

import re
from typing import Any, NamedTuple

from ....spec.components import COMPONENTS, Component
from ....spec.config import Config
from ...cases.builder import make_case
from ...cases.case import Case

PLAINEST = "no masks"


class _Style(NamedTuple):
    """Mask patterns by role."""

    causal: str | None = None  # The decoder's mask, or else the only one.
    padding: str | None = None  # Every padding mask.
    source_mask: str | None = None  # The encoder's mask, or attention's.
    options: tuple[tuple[str, Any], ...] = ()
    other_keys: bool = False  # A lone attention otherwise attends to its queries.


_STYLES = {
    PLAINEST: _Style(),
    "causal mask, bool": _Style("causal"),
    "causal mask, float": _Style("causal:float"),
    "right padding, bool": _Style(padding="right"),
    "causal mask and right padding, all bool": _Style("causal", "right"),
    "causal mask and right padding, all float": _Style("causal:float", "right:float"),
    "float causal mask with bool padding": _Style("causal:float", "right"),
    "bool causal mask with float padding": _Style("causal", "right:float"),
    "all-zero float {mask} with bool padding": _Style(padding="right", source_mask="none:float"),
    "source padding without memory padding": _Style(options=(("src_key_padding_mask", "right"),)),
    "causal mask and left padding": _Style("causal", "left"),
    "float {mask} as a distance bias": _Style(source_mask="distance"),
    "unbatched": _Style(options=(("batch", None),)),
    "small inputs (×0.02)": _Style(options=(("scale", 0.02),)),
    "large inputs (×10)": _Style(options=(("scale", 10),)),
}
_OF_ATTENTION = {
    "right padding, need_weights=False": _Style(padding="right", options=(("need_weights", False),)),
    "other keys than queries, with padding": _Style(padding="right", other_keys=True),
}


def usual_calls(model: dict[str, Any], layouts: list[Config]) -> list[Case]:
    component, cases = COMPONENTS[model["component"]], []
    for config in layouts:
        second = config is not layouts[0]
        for description, style in (_STYLES | ({} if component.sides else _OF_ATTENTION)).items():
            arguments = _arguments(component, config, style)
            if arguments is None or (second and "batch" in arguments):
                continue
            description = description.format(mask=component.sites[0].mask)
            case_id = "calls/" + "batch-first/" * second + re.sub(r"\W+", "-", description).strip("-")
            fields = {
                "dtype": model["dtype"],
                "weights": model["weights"],
                "description": description + "; batch first" * second,
            }
            lengths = {"source": 14, "target": 11 if component.sides else 14}
            settings = {name: value for name, value in config.given().items() if name not in arguments}
            cases.append(make_case(case_id, component.name, config=settings, **fields, **lengths, **arguments))
    return cases


def _arguments(component: Component, config: Config, style: _Style) -> dict[str, Any] | None:
    """None if the component cannot be called so."""
    arguments = dict(style.options)
    if (style.source_mask and component.sides == ("decoder",)) or (
        "src_key_padding_mask" in arguments and not component.whole
    ):
        return None
    arguments |= {site.padding: style.padding for site in component.sites if style.padding}
    arguments |= {component.causal_site.mask: style.causal} if style.causal else {}
    arguments |= {component.sites[0].mask: style.source_mask} if style.source_mask else {}
    can_attend_to_itself = not component.sides and config.features("key") == config.features("value") == config.d_model
    if can_attend_to_itself and not style.other_keys:
        arguments |= {"key": None, "value": None}
    return arguments
