"""Single changes to a call's options. They find what triggers a fault, and what works around it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ...backends.call import Call, Weights
from ...spec.config import Config
from ...spec.dtypes import Array, dtype_named, is_float
from ...spec.rules import heads_at
from ..oracle.regions import blocked_pairs, empty_rows, poisoned_slots
from .slicing import mapped, with_samples


class Change(NamedTuple):
    id: str
    when: str  # Completes "only when ...", about the call before the change.
    apply: Callable[[Call], Call | None]  # None where it does not apply.
    clause: str
    advice: str | None = None  # Set if real positions keep their values, which makes it a workaround.


def _additive(mask: Array, dtype: str) -> Array:
    return (np.where(mask, -np.inf, 0) if mask.dtype == bool else mask).astype(dtype_named(dtype))


def masks_as_float(call: Call) -> Call | None:
    converted = {name: _additive(mask, call.dtype) for name, mask in call.masks.items() if mask.dtype == bool}
    return call.fed(**converted) if converted else None


def _masks_as_bool(call: Call) -> Call | None:
    floats = {name: mask.astype(np.float64) for name, mask in call.masks.items() if mask.dtype != bool}
    if floats and all(((mask == 0) | (mask <= -1e9)).all() for mask in floats.values()):
        return call.fed(**{name: mask != 0 for name, mask in floats.items()})
    return None


def mixed_pairs(call: Call) -> list[tuple[str, str]]:
    """The (float, bool) names of the masks of each attention that has one of each."""
    masks = call.masks
    pairs = [(site.mask, site.padding) for site in call.definition.sites if masks.keys() >= {site.mask, site.padding}]
    return [
        (second, first) if masks[first].dtype == bool else (first, second)
        for first, second in pairs
        if (masks[first].dtype == bool) != (masks[second].dtype == bool)
    ]


def _one_mask_type(call: Call) -> Call | None:
    converted = {name: _additive(call.inputs[name], call.dtype) for _, name in mixed_pairs(call)}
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
            bias = (mask.reshape(shape) if mask.ndim == 3 else mask) + padding[..., None, None, :]
            merged = np.where(blocked, -np.inf, np.where(empty[..., None], 0, bias)).astype(dtype_named(call.dtype))
        changes |= {site.mask: merged.reshape(-1, queries, keys), site.padding: None}
    return call.fed(**changes) if changes else None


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


def _from_dtype(dtype: str) -> Callable[[Call], Call | None]:
    def narrow(array: Array) -> Array:
        return array.astype(np.float32) if is_float(array) else array

    def apply(call: Call) -> Call | None:
        if call.dtype != dtype:
            return None
        with np.errstate(over="ignore"):
            weights, inputs = Weights(mapped(call.weights, narrow)), mapped(call.inputs, narrow)
        cotangent = None if call.cotangent is None else narrow(call.cotangent)
        return call.but(dtype="float32", weights=weights, inputs=inputs, cotangent=cotangent)

    return apply


def _setting(name: str, new: object, applies: Callable[[Config], object]) -> Callable[[Call], Call | None]:
    return lambda call: call.configured(**{name: new}) if applies(call.config) else None


def _activation_by_name(call: Call) -> Call | None:
    if call.config.activation_form == "name":
        return None
    return call.configured(activation_form="name", activation=call.config.activation.removesuffix("_tanh"))


def _without(name: str) -> Callable[[Call], Call | None]:
    return lambda call: call.fed(**{name: None}) if name in call.inputs else None


def _hide_padded_memory(call: Call) -> Call | None:
    if len(call.definition.sites) < 3 or "src_key_padding_mask" not in call.inputs:
        return None
    return call.fed(memory_key_padding_mask=call.inputs["src_key_padding_mask"])


def changes_for(call: Call) -> list[Change]:
    """Every change to try, the most telling first."""
    config = call.config
    mixed = " and ".join(f"`{first}` is float and `{second}` is bool" for first, second in mixed_pairs(call))
    exact = config.activation != "gelu_tanh"
    layout = "layout.batch-first" if config.batch_first else "layout.sequence-first"
    # fmt: off
    return [
        Change("empty-input", "the input is empty", _fill_empty, "layout.empty"),
        Change("other-float-mask", "a float mask has another dtype than the model", _masks_at_model_dtype,
               "mask.other-float", "Give float masks the model's dtype."),
        *(Change(dtype, f"the dtype is {dtype}", _from_dtype(dtype), clause) for dtype, clause in
          (("bfloat16", "precision.half"), ("float16", "precision.half"), ("float64", "precision.float64"))),
        Change("mixed-masks", mixed, _one_mask_type, "mask.mixed",
               "Give both masks of an attention one type: write a bool mask as floats, with -inf for True."),
        Change("dropout-of-1", "dropout is 1", _setting("dropout", 0.5, lambda c: c.dropout == 1), "training.drop-all"),
        Change(f"activation-{config.activation_form}", f"the activation is given as a {config.activation_form}",
               _activation_by_name, "activation.form", "Give the activation by name." if exact else None),
        Change("single-position", "a gradient is taken through a sequence of one position in all", _second_sample,
               "training.single-position"),
        Change("keywords", "query, key and value are passed by keyword",
               _setting("keyword_call", False, lambda c: c.keyword_call), "attention.keywords",
               "Pass query, key and value by position."),
        Change("empty-rows", "a query has no visible key", merge_empty_rows, "padding.empty-rows",
               "Let every query see one key: merge the padding into a 3-D mask, and unblock a key in each full row."),
        Change("nan-in-padding", "a padded slot holds NaN or a huge value", _clean_padding, "padding.nan",
               "Zero the padded slots before the call."),
        Change("dropout", "dropout is above 0", _setting("dropout", 0.0, lambda c: c.dropout), "training.eval",
               "Build the model with dropout=0." if call.action == "forward" else None),
        Change("float-masks", "a mask is float", _masks_as_bool, "mask.float", "Write the masks as bool."),
        Change("bool-masks", "a mask is bool", masks_as_float, "mask.bool", "Write the masks as floats."),
        Change("visible-memory", "`memory_key_padding_mask` does not hide the padded source", _hide_padded_memory,
               "padding.visible-memory"),
        *(Change(name, f"`{name}` is given", _without(name), "mask.padding" if "padding" in name else "mask.attention")
          for name in call.masks),
        Change("unbatched", "the input is unbatched", _add_batch_axis, "layout.unbatched", "Add a batch axis of 1."),
        Change("gelu", "the activation is GELU", _setting("activation", "relu", lambda c: "gelu" in c.activation),
               "activation.gelu"),
        Change("relu", "the activation is ReLU", _setting("activation", "gelu", lambda c: c.activation == "relu"),
               "activation.relu"),
        Change("eps", f"layer_norm_eps is {config.layer_norm_eps:g}, not the default",
               _setting("layer_norm_eps", 1e-5, lambda c: c.layer_norm_eps != 1e-5), "norm.eps"),
        Change("pre-norm" if config.norm_first else "post-norm", f"norm_first is {config.norm_first}",
               _setting("norm_first", not config.norm_first, lambda _: call.component != "attention"),
               "block.pre-norm" if config.norm_first else "block.post-norm"),
        Change(layout.removeprefix("layout."), f"batch_first is {config.batch_first}", flip_layout, layout,
               f"Use batch_first={not config.batch_first}."),
    ]
    # fmt: on


FAST_PATH = Change(
    "fast-path",
    "torch takes its fast path",
    lambda call: call.but(fast_path=False),
    "output.values",
    "Turn the fast path off: torch.backends.mha.set_fastpath_enabled(False).",
)
