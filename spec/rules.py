"""Which calls are invalid, and by which clause."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from .clauses import CLAUSES
from .components import COMPONENTS, ComponentName, Site, to_batch_major
from .config import Config, takes
from .dtypes import Array, dtype_named, is_float
from .formulas import ACTIVATION_FORMS, acts_as_causal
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
    elif config.nhead % config.key_heads:
        yield Violation("reject.groups", f"nhead={config.nhead} is not divisible by kv_heads={config.kv_heads}")
    sizes = {"kdim": config.kdim, "vdim": config.vdim, "dim_feedforward": config.dim_feedforward}
    for name, size in sizes.items():
        if size is not None and size <= 0 and takes(definition, name):
            yield Violation("reject.size" if size else "reject.degenerate", f"{name}={size} is not positive")
    if not 0 <= config.dropout <= 1:
        clause = "reject.dropout" if definition.sides else "reject.degenerate"
        yield Violation(clause, f"dropout={config.dropout} is not between 0 and 1")
    if not definition.sides:
        return
    if config.activation_form == "name" and config.activation not in ACTIVATION_FORMS["name"]:
        yield Violation("reject.activation", f"activation={config.activation!r} is neither 'relu' nor 'gelu'")
    if config.layer_norm_eps < 0:
        yield Violation("reject.degenerate", f"layer_norm_eps={config.layer_norm_eps} is negative")
    for side in definition.stacks:
        if config.depth(side) <= 0:
            yield Violation("reject.degenerate", f"the {side} has {config.depth(side)} layers")


def outside_operator(config: Config, shapes: Mapping[str, tuple[int, ...]]) -> str | None:
    """Why a call cannot be put to the bare operator at all, not even to be rejected.

    The operator takes sequences that are already split into heads, and may broadcast their batch axes.
    """
    if {len(shape) for shape in shapes.values()} not in ({2}, {3}):
        return "query, key and value should be (N, L, heads · features of a head), with the heads side by side"
    if len({shape[0 if config.batch_first else 1] for shape in shapes.values() if len(shape) == 3}) > 1:
        return "query, key and value should have one batch size"
    for name, shape in shapes.items():
        heads = config.nhead if name == "query" else config.key_heads
        if name != "key" and shape[-1] != config.features(name):
            return f"{name} has {shape[-1]} features; set {'d_model' if name == 'query' else 'vdim'} to that"
        if heads <= 0 or not shape[-1] or shape[-1] % heads:
            return f"the {shape[-1]} features of {name} cannot be split into {heads} heads"
    return None if 0 <= config.dropout <= 1 else f"dropout={config.dropout} is not between 0 and 1"


def false_hints(component: ComponentName, config: Config, inputs: Mapping[str, Array]) -> list[Site]:
    """The attentions whose mask is declared causal, and is not."""
    hinted = (site for site in COMPONENTS[component].sites if site.hint and getattr(config, site.hint))
    return [site for site in hinted if site.mask in inputs and not acts_as_causal(inputs[site.mask])]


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
        if shape[2] != (width := config.features(name)):
            wanted = f"d_model={width}" if width == config.d_model else width
            yield Violation("reject.features", f"{name} has {shape[2]} features, not {wanted}")
        if inputs[name].dtype != dtype_named(dtype):
            yield Violation("reject.input-dtype", f"{name} is {inputs[name].dtype}, not {dtype}")
    if "value" in shapes and shapes["key"][1] != shapes["value"][1]:
        yield Violation("reject.value-length", f"key has length {shapes['key'][1]}, value {shapes['value'][1]}")
    for site in definition.sites:
        (batch, queries, _), keys = shapes[site.queries], shapes[site.keys][1]
        if site.hint and getattr(config, site.hint) and site.mask not in inputs:
            yield Violation("reject.hint", f"{site.hint} is set, but there is no {site.mask}")
        if site.mask in inputs and definition.bare:
            yield from _broadcast_violations(site.mask, inputs[site.mask], (batch, config.nhead, queries, keys))
        elif site.mask in inputs:
            allowed = [(queries, keys), (batch * heads_at(component, config, site), queries, keys)]
            yield from _mask_violations(site.mask, inputs[site.mask], allowed, "reject.mask-shape")
        if site.padding in inputs:
            allowed = [(batch, keys) if ranks == {3} else (keys,)]
            yield from _mask_violations(site.padding, inputs[site.padding], allowed, "reject.padding-shape")


def _broadcast_violations(name: str, mask: Array, scores: tuple[int, ...]) -> Iterator[Violation]:
    fits = mask.ndim <= 4 and all(size in (1, full) for size, full in zip(mask.shape[::-1], scores[::-1], strict=False))
    return _mask_violations(name, mask, [mask.shape if fits else scores], "reject.broadcast")


def _mask_violations(name: str, mask: Array, allowed: list, shape_clause: str) -> Iterator[Violation]:
    if mask.shape not in allowed:
        yield Violation(shape_clause, f"{name} has shape {mask.shape}, not {' or '.join(map(str, allowed))}")
    if mask.dtype != bool and not is_float(mask):
        byte = mask.dtype == "uint8" and shape_clause != "reject.padding-shape"
        yield Violation("reject.byte-mask" if byte else "reject.mask-dtype", f"{name} is {mask.dtype}")
