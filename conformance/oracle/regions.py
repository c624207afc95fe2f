"""Which output positions are real, and which follow a convention where the docs are silent."""

import numpy as np

from ...backends.call import Call
from ...spec.components import Site
from ...spec.dtypes import Array
from ...spec.formulas import blocks as blocks
from ...spec.formulas import causal_mask
from ...spec.modules import settings_of
from ...spec.rules import false_hints, heads_at

REAL, PADDED, NO_VISIBLE_KEY, POISONED, FALSE_HINT = range(5)
CONVENTIONS = {
    PADDED: "padding.output",
    NO_VISIBLE_KEY: "attention.no-visible-key",
    POISONED: "padding.nan",
    FALSE_HINT: "hint.false",
}

HUGE = 1e15  # Products of larger values overflow float32.


def padded_keys(call: Call, site: Site) -> Array:
    """(N, S)"""
    batch, length, _ = call.sequence(site.keys).shape
    padding = call.inputs.get(site.padding)
    return np.zeros((batch, length), bool) if padding is None else blocks(padding).reshape(batch, length)


def blocked_pairs(call: Call, site: Site) -> Array:
    """(N, H, L, S), where H and L may be 1."""
    blocked = padded_keys(call, site)[:, None, None, :]
    if call.config.causal:
        blocked = blocked | causal_mask(call.sequence(site.queries).shape[1], blocked.shape[3], call.config.causal)
    mask = call.inputs.get(site.mask)
    if mask is None:
        return blocked
    heads, as_given = heads_at(call.component, call.config, site), mask.ndim == 2 or call.definition.bare
    return blocked | (blocks(mask) if as_given else blocks(mask).reshape(len(blocked), heads, *mask.shape[1:]))


def empty_rows(call: Call) -> dict[Site, Array]:
    """For each attention that has them, the (N, L) queries that see no key in some head."""
    found = {}
    for site in () if call.config.extra_keys else call.definition.sites:
        masked = site.mask in call.inputs or site.padding in call.inputs or call.config.causal
        if masked or not call.inputs[site.keys].size:
            empty = blocked_pairs(call, site).all(-1).any(1)
            if empty.any():
                found[site] = np.broadcast_to(empty, call.sequence(site.queries).shape[:2])
    return found


def poisoned_slots(call: Call) -> dict[str, Array]:
    """For each sequence that has them, the (N, L) padded slots that hold NaN, infinity or a huge value."""
    found: dict[str, Array] = {}
    for site in call.definition.sites:
        if site.padding in call.inputs:
            for name in call.definition.attended(site):
                ordinary = np.abs(call.sequence(name).astype(np.float64)) < HUGE
                if not ordinary.all() and (slots := padded_keys(call, site) & ~ordinary.all(-1)).any():
                    found[name] = slots | found.get(name, False)
    return found


def regions(call: Call) -> Array:
    """(N, L): the kind of each output position."""
    sites = call.definition.sites
    queries = sites[-1].queries
    kinds = np.zeros(call.sequence(queries).shape[:2], np.int8)
    for site in sites:
        attends_to_itself = site.keys == queries or (len(sites) == 1 and call.inputs[site.keys] is call.inputs[queries])
        if attends_to_itself and site.padding in call.inputs:
            kinds[padded_keys(call, site)] = PADDED
    if empty := empty_rows(call):
        kinds[_downstream(call, empty)] = NO_VISIBLE_KEY
    for slots in poisoned_slots(call).values():
        kinds[slots.any(1)] = POISONED
    if false_hints(call.component, call.config, call.inputs):
        kinds[:] = FALSE_HINT
    return kinds


def _downstream(call: Call, empty: dict[Site, Array]) -> Array:
    """The output positions whose value depends on what an empty row gives."""
    sites, config = call.definition.sites, call.config
    reached = {name: np.zeros(call.sequence(name).shape[:2], bool) for name in call.definition.sequences}
    for last in {site.queries: site for site in sites}.values():
        queries, side, stacked = last.queries, last.side, call.definition.stacked
        depth = settings_of(call.component, config, side).depth(side) if stacked else max(config.copies, 1)
        visible = {site: ~blocked_pairs(call, site).all(1) for site in sites if site.queries == queries}
        for _ in range(depth):
            for site, sees in visible.items():
                through_keys = (sees & reached[site.keys][:, None, :]).any(-1)
                reached[queries] = reached[queries] | through_keys | empty.get(site, False)
    return reached[sites[-1].queries]
