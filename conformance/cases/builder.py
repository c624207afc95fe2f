"""Making a case from sizes and mask patterns."""

from typing import Any

from ...spec.components import COMPONENTS, Component, ComponentName
from ...spec.config import SIDES, Config
from ...spec.rules import heads_at
from .array_specs import Drawn, Given
from .case import Case, WeightSpec
from .drawing import stream
from .patterns import broadcasting_mask, make_mask

# Batch, both lengths, heads, head width, width and hidden width all differ, so no swapped axis goes unnoticed.
BATCH, SOURCE, TARGET = 3, 7, 5
MODEL = {"d_model": 12, "nhead": 2, "dim_feedforward": 20, "num_encoder_layers": 1, "num_decoder_layers": 1}
DEFAULT = object()  # As a setting: leave the argument to the constructor's default.
_USUAL_WEIGHTS = WeightSpec()


def make_case(
    case_id: str,
    component: ComponentName = "transformer",
    /,
    *,
    batch: int | None = BATCH,
    source: int = SOURCE,
    target: int = TARGET,
    scale: float = 1.0,
    offset: float = 0.0,
    weights: Any = _USUAL_WEIGHTS,
    seed: int | None = None,
    dtype: str = "float32",
    check: str = "output",
    about: str = "",
    description: str = "",
    config: dict[str, Any] | None = None,
    **arguments: Any,
) -> Case:
    """`arguments` are the component's own, by the frameworks' names. `config` holds any with a name used above.

    A mask is named by its pattern. A sequence is drawn with `scale` and `offset`, unless it is given, or None.
    `batch=None` is unbatched.
    """
    definition = COMPONENTS[component]
    given = {name: arguments.pop(name) for name in definition.arguments if name in arguments}
    settings = _base_settings(definition) | arguments | (config or {})
    config = {name: value for name, value in settings.items() if value is not DEFAULT}
    lengths = {name: target if name in ("tgt", "query") else source for name in definition.sequences}
    if given.get("key", "") is None:
        lengths["key"] = target
    widths = Config.model_construct(None, **config)
    inputs: dict[str, Any] = {}
    for name, length in lengths.items():
        axes = (length,) if batch is None else (batch, length) if config.get("batch_first") else (length, batch)
        features = () if definition.takes_tokens else (abs(widths.features(name)),)
        inputs[name] = given.pop(name, Drawn(shape=(*axes, *features), scale=scale, offset=offset))
    inputs = {name: spec for name, spec in inputs.items() if spec is not None}
    seed = int(stream(0, case_id).random() * 1e6) if seed is None else seed
    fields = {"dtype": dtype, "check": check, "weights": weights, "clauses": about.split(), "description": description}
    case = Case.model_validate({"component": component, "config": config, "inputs": inputs, "seed": seed, **fields})
    samples = 1 if batch is None else batch
    for site in definition.sites:
        heads = heads_at(component, case.config, site)
        for name, rows in ((site.mask, lengths[site.queries]), (site.padding, samples)):
            mask = given.get(name)
            if isinstance(mask, str):
                # Each mask has a stream of its own, so that masks of one pattern still differ.
                rng, keys = stream(case.seed, name), lengths[site.keys]
                if definition.bare:
                    data = broadcasting_mask(mask, rng, (samples, heads, rows, keys))
                else:
                    data = make_mask(mask, rng, rows, keys, samples * heads)
                mask = Given(data=data[0] if name == site.padding and batch is None else data)
            if mask is not None:
                case.inputs[name] = mask
    return case.named(case_id)


def _base_settings(component: Component) -> dict[str, Any]:
    unused = [f"num_{side}_layers" for side in SIDES if side not in component.stacks]
    unused += [] if component.sides else ["dim_feedforward"]
    return {"batch_first": True, **{name: value for name, value in MODEL.items() if name not in unused}}
