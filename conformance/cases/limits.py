"""Remaking a case to fit a target's limits.

Each limit has a step that changes the call as little as it must. The result is kept only if the case is still about
what it was about: it still cites its own clauses, keeps a mask if masks are its subject, and is as valid as before.
"""

import math
from itertools import pairwise

import numpy as np

from ...backends.admission import admits, is_causal, longest, unmet
from ...backends.call import Call, Weights
from ...backends.limits import Limits
from ...spec.components import COMPONENTS
from ...spec.dtypes import Array, dtype_named
from ...spec.errors import InputError
from ...spec.formulas import blocks, causal_mask
from ...spec.rules import violation
from ..oracle.citations import cited_by
from ..oracle.regions import empty_rows
from .array_specs import Given
from .case import Case
from .drawing import draw_input
from .slicing import mapped, with_positions, with_width

ABOUT_MASKS = ("mask.", "padding.", "attention.no-visible-key")
# Inputs past this give scores that overcome the usual penalty of -1e9. Such a case is about range, and has no mask.
_BEYOND_PENALTY = 1e4
# A case with a few queries and more keys than this would, with as many queries, take longer than all others together.
_LONGEST_SQUARE = 4096
# With any other option changed, a checkpoint's weights would be judged as another model. Biases of 0 may go.
_SAME_MODEL = {
    "batch_first",
    "dropout",
    "need_weights",
    "average_attn_weights",
    "activation_form",
    "bias",
    "attention_bias",
}


def fitted(case: Case, limits: Limits) -> Case | None:
    """The case within the limits, under the same ID; None if that would lose its point. A user's is never changed."""
    if not limits:
        return case
    call = _without_weights(case)
    if admits(call, limits):
        return case
    squared = (limits.causal or limits.self_attention) and not call.definition.sides
    if case.origin or (squared and min(longest(call), limits.max_length or math.inf) > _LONGEST_SQUARE):
        return None
    broken = _broken_clause(call)
    remade = _with_options(call, limits) if broken else fitted_call(call, limits)
    if _broken_clause(remade) != broken or not admits(remade, limits):
        return None
    if not broken and not _keeps_subject(case, call, remade, limits):
        return None
    if case.weights.file and unmet(call, limits).keys() - _SAME_MODEL:
        return None
    case = _as_case(case, call, remade)
    return case if broken or _can_run(case, limits) else None


def fitted_call(call: Call, limits: Limits) -> Call:
    """The nearest call within the limits to a valid one. Its weights are left as they are, and may no longer fit."""
    for step in (_with_sizes, _with_options, _with_sequences, _with_masks):
        call = step(call, limits)
    return call


def _without_weights(case: Case) -> Call:
    with np.errstate(over="ignore"):
        arrays = {name: draw_input(case, name) for name in case.inputs}
    inputs = {name: arrays[case.argument(name)] for name in COMPONENTS[case.component].sequences} | arrays
    return Call(case.component, case.config, case.dtype, Weights(), inputs)


def _broken_clause(call: Call) -> str | None:
    broken = violation(call.component, call.config, call.dtype, call.inputs)
    return broken and broken.clause


def _with_sizes(call: Call, limits: Limits) -> Call:
    """A fixed width or number of heads moves the other to the nearest that divides."""
    config, fixed = call.config, unmet(call, limits)
    if "vocab_size" in fixed:
        call = call.fed(**mapped(call.sequences, lambda tokens: tokens % fixed["vocab_size"]))
    if fixed.keys().isdisjoint(("d_model", "nhead")):
        return call
    heads = limits.fixed.get("nhead") or math.gcd(config.nhead, fixed["d_model"])
    width = limits.fixed.get("d_model") or math.ceil(config.d_model / heads) * heads
    return with_width(call, width, heads)


def _with_options(call: Call, limits: Limits) -> Call:
    fixed = unmet(call, limits)
    if "batch_first" in fixed:
        batched = {name: x for name, x in call.sequences.items() if call.definition.with_features(x).ndim == 3}
        call = call.fed(**mapped(batched, lambda x: x.swapaxes(0, 1)))
    return call.configured(**fixed)


def _with_sequences(call: Call, limits: Limits) -> Call:
    definition, batch_first = call.definition, call.config.batch_first
    if limits.batched and not call.batched:
        paddings = {s.padding: call.inputs[s.padding][None] for s in definition.sites if s.padding in call.inputs}
        call = call.fed(**mapped(call.sequences, lambda x: np.expand_dims(x, int(not batch_first))), **paddings)
    for name in definition.sequences:
        if limits.max_length and call.sequence(name).shape[1] > limits.max_length:
            call = with_positions(call, name, range(limits.max_length))
    site = definition.causal_site
    if (limits.causal or limits.self_attention) and not definition.sides:
        # The longer sequence is what a case of unequal lengths is about, so the shorter is repeated to match it.
        lengths = {name: call.sequence(name).shape[1] for name in (site.queries, site.keys)}
        shorter, longer = sorted(lengths, key=lengths.__getitem__)
        if lengths[shorter] not in (0, lengths[longer]):
            call = with_positions(call, shorter, [at % lengths[shorter] for at in range(lengths[longer])])
        if limits.self_attention:
            call = call.fed(**dict.fromkeys(definition.sequences, call.inputs[longer]))
    return call


def _with_masks(call: Call, limits: Limits) -> Call:
    masks: dict[str, Array | None] = dict(call.masks)
    for site in call.definition.sites:
        mask = masks.get(site.mask)
        if limits.causal and site == call.definition.causal_site:
            length = call.sequence(site.queries).shape[1]
            masks[site.mask] = mask if is_causal(mask) else causal_mask(length, length)
        elif limits.no_masks:
            masks[site.mask] = None
        elif limits.no_head_masks and mask is not None and mask.ndim == 3:
            masks[site.mask] = mask[0] if len(mask) else None
        if limits.no_padding:
            masks[site.padding] = None
    remade = call.fed(**masks)
    for site in empty_rows(remade).keys() - empty_rows(call).keys():
        # Under a causal mask, padding at the start leaves queries without a key, which is another case's subject.
        if (padding := remade.inputs.get(site.padding)) is not None:
            opened = padding.copy()
            opened[..., 0] = 0
            remade = remade.fed(**{site.padding: opened})
    if limits.bool_masks:
        return remade.fed(**{name: blocks(mask) for name, mask in remade.masks.items()})
    if limits.float_masks:
        bools = {name: mask for name, mask in remade.masks.items() if mask.dtype == bool}
        return remade.fed(**mapped(bools, lambda mask: np.where(mask, -np.inf, 0).astype(dtype_named(call.dtype))))
    return remade


def _keeps_subject(case: Case, call: Call, remade: Call, limits: Limits) -> bool:
    def survives(name: str, mask: Array) -> bool:
        replaced = limits.causal and name == call.definition.causal_site.mask and not is_causal(mask)
        lost_bias = limits.bool_masks and mask[~blocks(mask)].any()
        return name in remade.inputs and not (replaced or lost_bias)

    if set(case.clauses) & (set(cited_by(call)) - set(cited_by(remade))):
        return False
    typical = max(np.median(np.abs(x.astype(np.float64))) if x.size else 0 for x in call.sequences.values())
    if limits.causal and typical > _BEYOND_PENALTY:
        return False
    about_masks = any(clause.startswith(ABOUT_MASKS) for clause in case.clauses)
    return not about_masks or any(survives(name, mask) for name, mask in call.masks.items())


def _as_case(case: Case, call: Call, remade: Call) -> Case:
    arrays = remade.inputs
    implied = {later for earlier, later in pairwise(remade.definition.sequences) if arrays[later] is arrays[earlier]}
    inputs = {
        name: case.inputs[name] if name in case.inputs and array is call.inputs[name] else Given.exactly(array)
        for name, array in arrays.items()
        if name not in implied
    }
    return case.but(config=remade.config, inputs=inputs)


def _can_run(case: Case, limits: Limits) -> bool:
    """Whether its check still has what it needs, and a checkpoint's weights still fit."""
    from ..trials import prepare  # Imported late: the trials import this package.

    try:
        plain = case.check == "output" and not case.weights.file
        return plain or all(admits(call, limits) for call in prepare(case, limits).calls)
    except InputError:
        return False
