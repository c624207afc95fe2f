"""Single changes to a call's options. They find what triggers a fault, and what works around it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from ...backends.call import Call, Weights
from ...spec.components import COMPONENTS
from ...spec.config import Config, takes
from ...spec.dtypes import Array, dtype_named, is_float
from ...spec.rules import heads_at
from ..oracle.regions import blocked_pairs, empty_rows, padded_keys, poisoned_slots
from .slicing import mapped, with_samples


class Change(NamedTuple):
    id: str
    when: str  # Completes "only when ...", about the call before the change.
    apply: Callable[[Call], Call | None]  # None where it does not apply.
    clause: str
    advice: str | None = None  # Set if real positions keep their values, which makes it a workaround.


def _additive(mask: Array, dtype: str) -> Array:
    return (np.where(mask, -np.inf, 0) if mask.dtype == bool else mask).astype(dtype_named(dtype))


def _finite(mask: Array, dtype: str) -> Array:
    """A bool mask as floats that cannot leave a row all -inf."""
    return np.where(mask, -1e4 if dtype == "float16" else -1e9, 0).astype(dtype_named(dtype))


def _masks_as_finite(call: Call) -> Call | None:
    converted = {name: _finite(mask, call.dtype) for name, mask in call.masks.items() if mask.dtype == bool}
    return call.fed(**converted) if converted else None


def masks_as_float(call: Call) -> Call | None:
    converted = {name: _additive(mask, call.dtype) for name, mask in call.masks.items() if mask.dtype == bool}
    return call.fed(**converted) if converted else None


def _masks_as_bool(call: Call) -> Call | None:
    floats = {name: mask.astype(np.float64) for name, mask in call.masks.items() if mask.dtype != bool}
    if floats and all(((mask == 0) | (mask <= -1e9)).all() for mask in floats.values()):
        return call.fed(**{name: mask != 0 for name, mask in floats.items()})
    return None


def _mixed_pairs(call: Call) -> list[tuple[str, str]]:
    """The (float, bool) names of the masks of each attention that has one of each."""
    masks = call.masks
    pairs = [(site.mask, site.padding) for site in call.definition.sites if masks.keys() >= {site.mask, site.padding}]
    return [
        (second, first) if masks[first].dtype == bool else (first, second)
        for first, second in pairs
        if (masks[first].dtype == bool) != (masks[second].dtype == bool)
    ]


def _one_mask_type(call: Call) -> Call | None:
    converted = {name: _finite(call.inputs[name], call.dtype) for _, name in _mixed_pairs(call)}
    return call.fed(**converted) if converted else None


def _masks_at_model_dtype(call: Call) -> Call | None:
    others = {name: mask for name, mask in call.masks.items() if mask.dtype not in (bool, dtype_named(call.dtype))}
    with np.errstate(over="ignore"):
        return call.fed(**{name: _additive(mask, call.dtype) for name, mask in others.items()}) if others else None


def merge_empty_rows(call: Call, opened: bool = True) -> Call | None:
    """Where a query sees no key, one 3-D mask replaces both masks. If `opened`, that query sees the first key."""
    changes: dict[str, Array | None] = {}
    for site in empty_rows(call):
        (batch, queries, _), keys = call.sequence(site.queries).shape, call.sequence(site.keys).shape[1]
        if not (batch and queries and keys):
            return None
        shape = (batch, heads_at(call.component, call.config, site), queries, keys)
        blocked = np.broadcast_to(blocked_pairs(call, site), shape).copy()
        empty = blocked.all(-1)
        blocked[empty, 0] = not opened
        merged = blocked
        if any(name in call.inputs and call.inputs[name].dtype != bool for name in (site.mask, site.padding)):
            mask, padding = (
                _additive(call.inputs.get(name, np.zeros(1)), "float64") for name in (site.mask, site.padding)
            )
            per_head = mask.ndim == 3 and not call.definition.bare
            bias = (mask.reshape(shape) if per_head else mask) + padding[..., None, None, :]
            merged = np.where(blocked, -np.inf, np.where(empty[..., None], 0, bias)).astype(dtype_named(call.dtype))
        changes |= {
            site.mask: merged if call.definition.bare else merged.reshape(-1, queries, keys),
            site.padding: None,
        }
    if not changes:
        return None
    return (call.configured(causal=None) if call.config.causal else call).fed(**changes)


def _clean_padding(call: Call) -> Call | None:
    cleaned = {}
    for name, slots in poisoned_slots(call).items():
        sequence = call.sequence(name).copy()
        sequence[slots] = 0
        cleaned[id(call.inputs[name])] = np.ascontiguousarray(call.laid_out(sequence))
    return call.fed(**{name: cleaned.get(id(x), x) for name, x in call.sequences.items()}) if cleaned else None


def flip_layout(call: Call) -> Call | None:
    if not call.batched:
        return None
    flipped = mapped(call.sequences, lambda x: np.ascontiguousarray(x.swapaxes(0, 1)))
    return call.fed(**flipped).configured(batch_first=not call.config.batch_first)


def _add_batch_axis(call: Call) -> Call | None:
    if call.batched:
        return None
    paddings = {name: mask[None] for name, mask in call.masks.items() if "padding" in name}
    return call.fed(
        **mapped(call.sequences, lambda x: np.expand_dims(x, 0 if call.config.batch_first else 1)), **paddings
    )


def _fill_empty(call: Call) -> Call | None:
    if all(x.size for x in call.sequences.values()):
        return None
    return call.but(inputs=mapped(call.sequences, lambda x: np.ones([size or 1 for size in x.shape], x.dtype)))


def has_single_position(call: Call) -> bool:
    return any(call.sequence(name).shape[:2] == (1, 1) for name in call.sequences)


def _second_sample(call: Call) -> Call | None:
    if call.cotangent is None or not has_single_position(call):
        return None
    batched, axis = _add_batch_axis(call) or call, 0 if call.config.batch_first else 1
    cotangent = call.cotangent if call.batched else np.expand_dims(call.cotangent, axis)
    return with_samples(batched, [0, 0]).but(cotangent=cotangent.repeat(2, axis))


def as_float32(call: Call) -> Call:
    def narrow(array: Array) -> Array:
        return array.astype(np.float32) if is_float(array) else array

    with np.errstate(over="ignore"):
        weights, inputs = Weights(mapped(call.weights, narrow)), mapped(call.inputs, narrow)
    cotangent = None if call.cotangent is None else narrow(call.cotangent)
    return call.but(dtype="float32", weights=weights, inputs=inputs, cotangent=cotangent)


def _from_dtype(dtype: str) -> Callable[[Call], Call | None]:
    return lambda call: as_float32(call) if call.dtype == dtype else None


def _setting(name: str, new: object, applies: Callable[[Config], object]) -> Callable[[Call], Call | None]:
    return lambda call: call.configured(**{name: new}) if applies(call.config) else None


def _activation_by_name(form: str, call: Call) -> Call | None:
    if call.config.activation_form != form:
        return None
    return call.configured(activation_form="name", activation=call.config.activation.removesuffix("_tanh"))


def _without(name: str) -> Callable[[Call], Call | None]:
    return lambda call: call.fed(**{name: None}) if name in call.inputs else None


def _hide_padded_memory(call: Call) -> Call | None:
    source, memory = call.definition.sites[0], call.definition.sites[-1]
    if not call.definition.whole or not (padded_keys(call, source) & ~padded_keys(call, memory)).any():
        return None
    return call.fed(**{memory.padding: call.inputs[source.padding]})


def _option(id: str, when: str, name: str, old: object, new: object, clause: str, advice: str | None = None) -> Change:
    def apply(call: Call) -> Call | None:
        return (
            call.configured(**{name: new})
            if takes(call.definition, name) and getattr(call.config, name) == old
            else None
        )

    return Change(id, when, apply, clause, advice)


def _layout(batch_first: bool, id: str) -> Change:
    def apply(call: Call) -> Call | None:
        return flip_layout(call) if call.config.batch_first == batch_first else None

    return Change(id, f"batch_first is {batch_first}", apply, f"layout.{id}", f"Use batch_first={not batch_first}.")


def _given(names: Iterable[str], clause: str) -> list[Change]:
    return [Change(name, f"`{name}` is given", _without(name), clause) for name in dict.fromkeys(names) if name]


_SITES = [site for component in COMPONENTS.values() for site in component.sites]
_FINITE = "with -1e9 for True (-1e4 in float16). With -inf, some frameworks give NaN under left padding."

# The most telling first. The IDs are part of causes' IDs, such as "rejects-keywords".
# fmt: off
CHANGES = [
    Change("empty-input", "the input is empty", _fill_empty, "layout.empty"),
    Change("other-float-mask", "a float mask has another dtype than the model", _masks_at_model_dtype,
           "mask.other-float", "Give float masks the model's dtype."),
    *(Change(dtype, f"the dtype is {dtype}", _from_dtype(dtype), clause) for dtype, clause in
      (("bfloat16", "precision.half"), ("float16", "precision.half"), ("float64", "precision.float64"))),
    Change("mixed-masks", "one mask of an attention is float and the other is bool", _one_mask_type, "mask.mixed",
           f"Give both masks of an attention one type: write a bool mask as floats, {_FINITE}"),
    _option("dropout-of-1", "dropout is 1", "dropout", 1, 0.5, "training.drop-all"),
    *(Change(f"activation-{form}", f"the activation is given as a {form}", partial(_activation_by_name, form),
             "activation.form", "Give the activation by name.") for form in ("function", "module")),
    Change("single-position", "a gradient is taken through a sequence of one position in all", _second_sample,
           "training.single-position"),
    _option("keywords", "query, key and value are passed by keyword", "keyword_call", True, False,
            "attention.keywords", "Pass query, key and value by position."),
    Change("empty-rows", "a query has no visible key", merge_empty_rows, "padding.empty-rows",
           "Let every query see one key: merge the padding into a 3-D mask, and unblock a key in each full row."),
    Change("nan-in-padding", "a padded slot holds NaN or a huge value", _clean_padding, "padding.nan",
           "Zero the padded slots before the call."),
    Change("dropout", "dropout is above 0", _setting("dropout", 0.0, lambda c: c.dropout), "training.eval",
           "Build the model with dropout=0."),
    Change("float-masks", "a mask is float", _masks_as_bool, "mask.float", "Write the masks as bool."),
    Change("bool-masks", "a mask is bool", masks_as_float, "mask.bool"),
    Change("visible-memory", "`memory_key_padding_mask` does not hide the padded source", _hide_padded_memory,
           "padding.visible-memory"),
    *_given((site.mask for site in _SITES), "mask.attention"),
    *_given((site.padding for site in _SITES), "mask.padding"),
    Change("unbatched", "the input is unbatched", _add_batch_axis, "layout.unbatched", "Add a batch axis of 1."),
    Change("gelu", "the activation is GELU", _setting("activation", "relu", lambda c: "gelu" in c.activation),
           "activation.gelu"),
    _option("relu", "the activation is ReLU", "activation", "relu", "gelu", "activation.relu"),
    Change("eps", "layer_norm_eps is not the default",
           _setting("layer_norm_eps", 1e-5, lambda c: c.layer_norm_eps != 1e-5), "norm.eps"),
    _option("pre-norm", "norm_first is True", "norm_first", True, False, "block.pre-norm"),
    _option("post-norm", "norm_first is False", "norm_first", False, True, "block.post-norm"),
    _layout(True, "batch-first"),
    _layout(False, "sequence-first"),
]
# fmt: on
# This changes more than the masks' type, so it is good advice but poor evidence.
FINITE_MASKS = Change("finite-masks", "", _masks_as_finite, "mask.bool", f"Write the masks as floats, {_FINITE}")
CHANGE = {change.id: change for change in CHANGES}


def fast_path_off(advice: str | None) -> Change:
    """Only for a call that took a framework's fast path."""
    return Change("fast-path", "the fast path is taken", _slow_path, "output.values", advice)


def _slow_path(call: Call) -> Call | None:
    return call.but(fast_path=False) if call.fast_path else None
