"""Which clauses a pass is evidence for: a call cites many that no implementation could break on its inputs."""

import math

import numpy as np

from ...backends.call import Call
from ...spec.clauses import CLAUSES
from ...spec.components import Side, Site
from ...spec.config import Config
from ...spec.dtypes import Array
from ...spec.formulas import blocks
from ...spec.modules import settings_of
from ...spec.rules import heads_at
from .regions import NO_VISIBLE_KEY, REAL, blocked_pairs, padded_keys, regions

_USUAL_EPS = Config.model_fields["layer_norm_eps"].default  # An implementation that ignores the option uses this.


def breakable(call: Call, cited: list[str]) -> list[str]:
    """Those of the cited clauses that a wrong implementation could break on this valid call."""
    if not math.prod(call.output_shape):
        return [clause for clause in cited if clause == "layout.empty"]
    shown = _of_settings(call) | _of_masks(call)
    if "attention.no-visible-key" in cited:  # Only if such a query reaches the output.
        shown["attention.no-visible-key"] = (regions(call) == NO_VISIBLE_KEY).any()
    if {"attention.no-visible-key", "padding.nan", "hint.false"} & {*cited} and not (regions(call) == REAL).any():
        cited = [clause for clause in cited if CLAUSES[clause].level != "MUST"]
    return [clause for clause in cited if shown.get(clause, True)]


def _of_settings(call: Call) -> dict[str, object]:
    definition, config = call.definition, call.config
    sides: dict[Side, Config] = {side: settings_of(call.component, config, side) for side in definition.sides}
    # The numbers of heads of the attentions that have a choice: a single visible key gets all the weight.
    heads = [heads_at(call.component, config, site) for site in definition.sites if _has_choice(call, site)]
    lengths = [call.sequence(name).shape[1] for name in definition.sequences]
    return {
        "attention.softmax": heads,
        "attention.heads": any(count > 1 for count in heads),
        "attention.scale": config.scale is None and any(count < config.d_model for count in heads),  # √1 is 1.
        "attention.widths": any(config.features(name) != config.features("key" if definition.bare else "query")
                                for name in ("key", "value")),
        "sdpa.scale": heads and config.scale != (config.d_model / config.nhead) ** -0.5,
        "sdpa.groups": 1 < config.key_heads < config.nhead,
        "sdpa.causal": lengths[-1] > 1 and (config.causal == "top-left" or lengths[0] > 1),
        "cache.steps": config.chunks[0] < lengths[0],
        "norm.eps": any(settings.layer_norm_eps != _USUAL_EPS for settings in sides.values()),
        "activation.gelu": any(settings.activation == "gelu" for settings in sides.values()),
        "activation.relu": any(settings.activation == "relu" for settings in sides.values()),
        "stack.layers": any(settings.depth(side) > 1 for side, settings in sides.items()),
        "stack.final-norm": any(settings.final_norm for settings in sides.values()),
        **dict.fromkeys(("layout.batch-first", "layout.sequence-first"), max(call.batch, *lengths) > 1),
    }  # fmt: skip


def _has_choice(call: Call, site: Site) -> bool:
    keys = call.sequence(site.keys).shape[1] + call.config.extra_keys
    if keys < 2 or not (call.config.causal or site.mask in call.inputs or site.padding in call.inputs):
        return keys > 1
    return keys - blocked_pairs(call, site).sum(-1).min() > 1


def _of_masks(call: Call) -> dict[str, object]:
    sites = call.definition.sites
    masks = {name: mask for name, mask in call.masks.items() if mask.any()}
    attention = {site: masks[site.mask] for site in sites if site.mask in masks}
    padded = [site for site in sites if site.padding in masks]
    return {
        "mask.bool": any(mask.dtype == bool for mask in masks.values()),
        "mask.float": any(map(_is_bias, masks.values())),
        "mask.attention": any(mask.ndim == 2 for mask in attention.values()),
        "mask.per-head": any(_orders_heads(mask, call.batch) for mask in attention.values()),
        "mask.padding": padded,
        "mask.combined": attention.keys() & padded,
        "padding.output": any(site.keys == sites[-1].queries and padded_keys(call, site).any() for site in padded),
        **dict.fromkeys(("sdpa.broadcast", "sdpa.causal-with-mask", "hint.causal"), attention),
    }


def _is_bias(mask: Array) -> bool:
    """A mask of only 0 and -inf gives the same result whether it is added or read as bool."""
    return mask.dtype != bool and bool(np.any((mask != 0) & ~blocks(mask)))


def _orders_heads(mask: Array, batch: int) -> bool:
    """With one sample or one head, or with equal entries, every order of the entries is the right one."""
    return mask.ndim == 3 and 1 < batch < len(mask) and bool((mask != mask[:1]).any())
