"""The clauses that a valid call exercises, worked out from its settings and masks."""

from collections.abc import Iterator

from ...backends.call import Call
from ...spec.dtypes import HALVES, dtype_named
from ...spec.modules import settings_of
from ...spec.rules import false_hints
from .regions import empty_rows, padded_keys, poisoned_slots


def cited_by(call: Call) -> list[str]:
    return list(dict.fromkeys([*_of_masks(call), *_of_settings(call)]))


def _of_settings(call: Call) -> Iterator[str]:
    config, component = call.config, call.definition
    if not call.inputs[call.definition.sequences[0]].size:
        yield "layout.empty"
    if not component.bare:
        yield "layout." + (("batch-first" if config.batch_first else "sequence-first") if call.batched else "unbatched")
    yield "precision.half" if call.dtype in HALVES else f"precision.{call.dtype}"
    yield from ("output.values", "output.form", "property.inputs-unchanged")
    yield from () if component.bare else ("attention.projection", "attention.heads")
    yield from ("attention.scale", "attention.softmax")
    extras = {
        "training.eval": config.dropout > 0 and not component.bare,  # The operator gets dropout only in training.
        "training.drop-all": config.dropout == 1 and not component.bare,
        "attention.weights": "weights" in component.outputs and config.need_weights,
        "activation.form": config.activation_form != "name",
        "block.cross-attention": len(call.definition.sites) > 1,
        "stack.layers": component.stacked,
        "stack.final-norm": component.stacked,
        "cache.steps": call.action == "step",
        "sdpa.causal-with-mask": config.causal and call.masks,
        "hint.false": false_hints(call.component, config, call.inputs),
        "translation.logits": component.takes_tokens,
    }
    yield from (clause for clause, applies in extras.items() if applies)
    yield from (option.clause for option in config.options_in_use().values() if option.clause)
    for settings in (settings_of(call.component, config, side) for side in component.sides):
        yield from ("norm.formula", "norm.eps", "block.feed-forward")
        yield "block.pre-norm" if settings.norm_first else "block.post-norm"
        yield "activation.relu" if settings.activation == "relu" else "activation.gelu"


def _of_masks(call: Call) -> Iterator[str]:
    if empty_rows(call):
        yield from ("attention.no-visible-key", "padding.empty-rows")
    if poisoned_slots(call):
        yield "padding.nan"
    sites = call.definition.sites
    for site in sites:
        mask, padding = call.inputs.get(site.mask), call.inputs.get(site.padding)
        if mask is not None and padding is not None:
            yield "mask.combined"
            if (mask.dtype == bool) != (padding.dtype == bool):
                yield "mask.mixed"
        if mask is not None and call.definition.bare:
            plain = mask.shape == (call.sequence(site.queries).shape[1], call.sequence(site.keys).shape[1])
            yield "mask.attention" if plain else "sdpa.broadcast"
        elif mask is not None:
            yield "mask.attention" if mask.ndim == 2 else "mask.per-head"
        if padding is not None:
            yield "mask.padding"
            if site.keys == sites[-1].queries:
                yield "padding.output"
    for mask in call.masks.values():
        yield "mask.bool" if mask.dtype == bool else "mask.float"
        if mask.dtype not in (bool, dtype_named(call.dtype)):
            yield "mask.other-float"
    if len(sites) == 3 and sites[0].padding in call.inputs:
        source, _, memory = sites
        if (padded_keys(call, source) & ~padded_keys(call, memory)).any():
            yield "padding.visible-memory"
