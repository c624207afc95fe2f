"""The ways in which people call a Transformer, as cases for their own weights."""

import re
from typing import Any

from ...spec.components import COMPONENTS, ComponentName
from ..cases.builder import make_case
from ..cases.case import Case

# By role: the causal mask is the decoder's, or a lone encoder's own.
_PADDED = {"src_key_padding_mask": "right", "tgt_key_padding_mask": "right", "memory_key_padding_mask": "right"}
_FLOAT_PADDED = dict.fromkeys(_PADDED, "right:float")
_STYLES: dict[str, dict[str, Any]] = {
    "no masks": {},
    "causal mask, bool": {"causal": "causal"},
    "causal mask, float": {"causal": "causal:float"},
    "right padding, bool": _PADDED,
    "causal mask and right padding, all bool": {"causal": "causal", **_PADDED},
    "causal mask and right padding, all float": {"causal": "causal:float", **_FLOAT_PADDED},
    "float causal mask with bool padding": {"causal": "causal:float", **_PADDED},
    "bool causal mask with float padding": {"causal": "causal", **_FLOAT_PADDED},
    "all-zero float src_mask with bool padding": {"src_mask": "none:float", **_PADDED},
    "source padding without memory padding": {"src_key_padding_mask": "right", "only": "transformer"},
    "causal mask and left padding": {"causal": "causal", **dict.fromkeys(_PADDED, "left")},
    "float src_mask as a distance bias": {"src_mask": "distance"},
    "unbatched": {"batch": None},
    "small inputs (×0.02)": {"scale": 0.02},
    "large inputs (×10)": {"scale": 10},
}


def usual_calls(component: ComponentName, **settings: Any) -> list[Case]:
    arguments, cases = COMPONENTS[component].arguments, []
    for description, style in _STYLES.items():
        options = dict(style)
        if options.pop("only", component) != component or ("src_mask" in options and "src_mask" not in arguments):
            continue
        if "causal" in options:
            options["src_mask" if component == "encoder" else "tgt_mask"] = options.pop("causal")
        options = {name: value for name, value in options.items() if name in arguments or "mask" not in name}
        case_id = "calls/" + re.sub(r"\W+", "-", description).strip("-")
        cases.append(
            make_case(case_id, component, description=description, source=14, target=11, **options, **settings)
        )
    return cases
