"""Making a case from sizes and mask patterns."""

from typing import Any

from ...spec.components import COMPONENTS, ComponentName
from ...spec.config import SIDES
from ...spec.rules import heads_at
from .array_specs import Drawn, Given
from .case import Case
from .drawing import stream
from .patterns import make_mask

# Batch, both lengths, heads, head width, width and hidden width all differ, so no swapped axis goes unnoticed.
BATCH, SOURCE, TARGET = 3, 7, 5
MODEL = {"d_model": 12, "nhead": 2, "dim_feedforward": 20, "num_encoder_layers": 1, "num_decoder_layers": 1}
DEFAULT = object()  # As a setting: leave the argument to the constructor's default.

_SHAPING = {"batch": BATCH, "source": SOURCE, "target": TARGET, "scale": 1.0, "offset": 0.0, "about": ""}
_CASE_KEYS = Case.model_fields.keys() - {"config", "inputs", "component"}


def make_case(case_id: str, component: ComponentName = "transformer", /, **rest: Any) -> Case:
    """`rest` holds any of _SHAPING, keys of a case, constructor arguments, and inputs.

    A mask is named by its pattern; a sequence is drawn unless it is given, or None. `batch=None` is unbatched.
    """
    batch, source, target, scale, offset, about = (rest.pop(name, default) for name, default in _SHAPING.items())
    definition = COMPONENTS[component]
    keys = {key: rest.pop(key) for key in _CASE_KEYS & rest.keys()}
    given = {name: rest.pop(name) for name in definition.arguments if name in rest}
    config = {name: value for name, value in (_base_settings(component) | rest).items() if value is not DEFAULT}
    lengths = {name: target if name in ("tgt", "query") else source for name in definition.sequences}
    if given.get("key", "") is None:
        lengths["key"] = target
    features = () if component == "translation" else (config.get("d_model", 512),)
    inputs: dict[str, Any] = {}
    for name, length in lengths.items():
        axes = (length,) if batch is None else (batch, length) if config.get("batch_first") else (length, batch)
        inputs[name] = given.pop(name, Drawn(shape=(*axes, *features), scale=scale, offset=offset))
    keys = {"seed": int(stream(0, case_id).random() * 1e6), "clauses": about.split(), **keys}
    inputs = {name: spec for name, spec in inputs.items() if spec is not None}
    case = Case.model_validate({"component": component, "config": config, "inputs": inputs, **keys})
    samples = 1 if batch is None else batch
    for site in definition.sites:
        batch_heads = samples * heads_at(component, case.config, site)
        for name, rows in ((site.mask, lengths[site.queries]), (site.padding, samples)):
            mask = given.get(name)
            if isinstance(mask, str):
                # Each mask has a stream of its own, so that masks of one pattern still differ.
                data = make_mask(mask, stream(case.seed, name), rows, lengths[site.keys], batch_heads)
                mask = Given(data=data[0] if name == site.padding and batch is None else data)
            if mask is not None:
                case.inputs[name] = mask
    return case.named(case_id)


def _base_settings(component: ComponentName) -> dict[str, Any]:
    unused = [f"num_{side}_layers" for side in SIDES if side not in COMPONENTS[component].stacks]
    if component == "attention":
        unused.append("dim_feedforward")
    return {"batch_first": True, **{name: value for name, value in MODEL.items() if name not in unused}}
