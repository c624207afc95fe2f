"""Variations of a call, on which a mistake that fits it only by coincidence stops fitting."""

from collections.abc import Iterator

from ....backends.call import Call
from ....spec.config import Config
from ....spec.dtypes import dtype_named
from ....spec.rules import heads_at
from ...cases.case import Case
from ...cases.changes import CHANGES
from ...cases.drawing import stream
from ...cases.patterns import make_mask
from ...cases.slicing import mapped, with_positions, with_samples, with_width
from ..remaking import with_new_weights, with_option, with_plain_values

_FAINT = 0.001  # Inputs of this size have a variance below the usual eps.
_MASKS = {
    "mask": (
        ("holes", "holes"),
        ("holes", None),
        (None, "holes"),
        ("bias-holes", "bias-holes"),
        ("bias", "holes"),
        ("holes", "bias"),
        ("holes:3d", None),
    ),
    "attention": (("sunken", None), ("steep", None)),
    "padding": (("causal", "left"),),
}


def sibling(case: Case, call: Call, depth: int) -> Call:
    """The same options and masks on a small model of another width and depth."""
    config = call.config
    if not call.config.has_custom_stack:
        per_head = any(mask.ndim > 2 for mask in call.masks.values())
        # Some paths depend on whether the number of heads is even.
        heads = config.nhead if per_head or depth == 1 else 3 + (config.nhead + 1) % 2
        call = with_width(call, heads * (7 if config.d_model != 7 * config.nhead else 5), heads)
    stacks = call.definition.stacks
    call = call.configured(**{f"num_{side}_layers": depth + (side == "decoder" and depth > 2) for side in stacks})
    if call.definition.sides:
        call = call.configured(dim_feedforward=17)
    return with_new_weights(call, case)


def experiments(call: Call) -> Iterator[tuple[str, Call]]:
    """Each with the area that it probes: the first word of its clauses' IDs."""
    roomy = _roomy(call)
    for area, pairs in _MASKS.items():
        yield from ((area, _masked(roomy, *patterns)) for patterns in pairs)
    shorter = roomy
    for name in roomy.sequences:
        if (length := roomy.sequence(name).shape[1]) > 16:
            shorter = with_positions(shorter, name, range(int(0.7 * length)))
    if shorter is not roomy:
        yield "attention", shorter
    if call.definition.sides and not call.definition.takes_tokens:
        yield "norm", call.configured(layer_norm_eps=0.2)
        vectors = {name: weight for name, weight in call.weights.items() if weight.ndim == 1}
        inputs, weights = (
            mapped(arrays, lambda x: (x * _FAINT).astype(x.dtype)) for arrays in (call.sequences, vectors)
        )
        yield "norm", call.fed(**inputs).loaded(weights)
    for change in CHANGES:
        if changed := change.apply(call):
            yield "activation" if change.clause.startswith("activation") else "", changed
    for name in call.config.options_in_use():
        yield "", with_option(call, name, Config.model_fields[name].default)
    if call.config.scale is not None:
        yield "sdpa", call.configured(scale=abs(call.config.scale) / 2 + 0.3)


def one_empty_row(call: Call) -> Call:
    """The last self-attention has one query with no visible key, which no other query sees."""
    name = call.definition.causal_site.mask
    roomy = _roomy(call)
    return roomy.fed(**{name: _masked(roomy, "empty-row", None).inputs[name]})


def _roomy(call: Call) -> Call:
    """Without masks, and with enough samples and positions for any mask to show."""
    call = call.fed(**dict.fromkeys(call.masks))
    if call.batched and call.batch < 3:
        call = with_samples(call, [0, -1, 0])
    for name in call.definition.sequences:
        if (length := call.sequence(name).shape[1]) < 5:
            call = with_positions(call, name, [at % length for at in range(5)])
    return with_plain_values(call)


def _masked(call: Call, attention: str | None, padding: str | None) -> Call:
    masks, rng = {}, stream(0, "experiments")
    for site in call.definition.sites:
        queries, keys = call.sequence(site.queries).shape[1], call.sequence(site.keys).shape[1]
        batch_heads = call.batch * heads_at(call.component, call.config, site)
        for name, pattern, rows in ((site.mask, attention, queries), (site.padding, padding, call.batch)):
            mask = make_mask(pattern, rng, rows, keys, batch_heads) if pattern and name else None
            if mask is not None:
                mask = mask if mask.dtype == bool else mask.astype(dtype_named(call.dtype))
                mask = mask[0] if name == site.padding and not call.batched else mask
                mask = mask.reshape(call.batch, -1, rows, keys) if mask.ndim == 3 and call.definition.bare else mask
            masks[name] = mask
    return call.fed(**masks)
