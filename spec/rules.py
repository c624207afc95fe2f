"""Which calls are invalid, and by which clause."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from .clauses import CLAUSES
from .components import COMPONENTS, ComponentName, Site, to_batch_major
from .config import Config
from .dtypes import Array, dtype_named, is_float
from .formulas import ACTIVATION_FORMS
from .modules import settings_of


class Violation(NamedTuple):
    clause: str
    message: str


def violation(component: ComponentName, config: Config, dtype: str, inputs: Mapping[str, Array]) -> Violation | None:
    """The rule that a call breaks, a MUST before a SHOULD; None if the call is valid."""
    found = [*config_violations(component, config), *_input_violations(component, config, dtype, inputs)]
    return min(found, key=lambda broken: CLAUSES[broken.clause].level != "MUST", default=None)


def config_violations(component: ComponentName, config: Config) -> Iterator[Violation]:
    definition = COMPONENTS[component]
    if definition.whole:
        for side in definition.sides:
            yield from config_violations(side, config.stack(side))
        return
    if config.d_model <= 0 or config.nhead <= 0:
        yield Violation("reject.size", f"d_model={config.d_model} and nhead={config.nhead} are not both positive")
    elif config.d_model % config.nhead:
        yield Violation("reject.heads", f"d_model={config.d_model} is not divisible by nhead={config.nhead}")
    if not 0 <= config.dropout <= 1:
        clause = "reject.dropout" if definition.sides else "reject.degenerate"
        yield Violation(clause, f"dropout={config.dropout} is not between 0 and 1")
    if not definition.sides:
        return
    if config.dim_feedforward <= 0:
        clause = "reject.size" if config.dim_feedforward else "reject.degenerate"
        yield Violation(clause, f"dim_feedforward={config.dim_feedforward} is not positive")
    if config.activation_form == "name" and config.activation not in ACTIVATION_FORMS["name"]:
        yield Violation("reject.activation", f"activation={config.activation!r} is neither 'relu' nor 'gelu'")
    if config.layer_norm_eps < 0:
        yield Violation("reject.degenerate", f"layer_norm_eps={config.layer_norm_eps} is negative")
    for side in (side for side in definition.stacks if config.depth(side) <= 0):
        yield Violation("reject.degenerate", f"the {side} has {config.depth(side)} layers")


def heads_at(component: ComponentName, config: Config, site: Site) -> int:
    return settings_of(component, config, site.side).nhead


def _input_violations(
    component: ComponentName, config: Config, dtype: str, inputs: Mapping[str, Array]
) -> Iterator[Violation]:
    definition = COMPONENTS[component]
    sequences = {name: definition.with_features(inputs[name]) for name in definition.sequences}
    ranks = {sequence.ndim for sequence in sequences.values()}
    if ranks not in ({2}, {3}):
        yield Violation("reject.rank", ", ".join(f"{name} is {x.ndim}-D" for name, x in sequences.items()))
        return
    shapes = {name: to_batch_major(sequence, config.batch_first).shape for name, sequence in sequences.items()}
    if len({shape[0] for shape in shapes.values()}) > 1:
        yield Violation("reject.batch", ", ".join(f"{name} has batch size {s[0]}" for name, s in shapes.items()))
    for name, shape in () if definition.takes_tokens else shapes.items():
        if shape[2] != config.d_model:
            yield Violation("reject.features", f"{name} has {shape[2]} features, not d_model={config.d_model}")
        if inputs[name].dtype != dtype_named(dtype):
            yield Violation("reject.input-dtype", f"{name} is {inputs[name].dtype}, not {dtype}")
    if "value" in shapes and shapes["key"][1] != shapes["value"][1]:
        yield Violation("reject.value-length", f"key has length {shapes['key'][1]}, value {shapes['value'][1]}")
    for site in definition.sites:
        (batch, queries, _), keys = shapes[site.queries], shapes[site.keys][1]
        if site.mask in inputs:
            allowed = [(queries, keys), (batch * heads_at(component, config, site), queries, keys)]
            yield from _mask_violations(site.mask, inputs[site.mask], allowed, "reject.mask-shape")
        if site.padding in inputs:
            allowed = [(batch, keys) if ranks == {3} else (keys,)]
            yield from _mask_violations(site.padding, inputs[site.padding], allowed, "reject.padding-shape")


def _mask_violations(name: str, mask: Array, allowed: list, shape_clause: str) -> Iterator[Violation]:
    if mask.shape not in allowed:
        yield Violation(shape_clause, f"{name} has shape {mask.shape}, not {' or '.join(map(str, allowed))}")
    if mask.dtype != bool and not is_float(mask):
        byte = mask.dtype == "uint8" and shape_clause == "reject.mask-shape"
        yield Violation("reject.byte-mask" if byte else "reject.mask-dtype", f"{name} is {mask.dtype}")
