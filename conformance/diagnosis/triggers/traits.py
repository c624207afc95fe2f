"""The conditions on a call's masks, options and magnitudes."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from ....backends.admission import is_causal
from ....backends.call import Call
from ....spec.components import COMPONENTS
from ....spec.config import OPTIONS, Config, takes
from ....spec.dtypes import HALVES, Array, dtype_named
from ....spec.modules import is_gain, modules_of
from ....spec.reference import Reference
from ...cases.changes import CHANGES, as_float32, fast_path_off
from ...cases.drawing import standard, stream
from ...oracle.regions import blocks
from ...oracle.steps import record_steps
from ..remaking import scaled, scores_scaled, with_option, with_plain_values, with_values
from .conditions import Condition
from .sizes import LENGTHS

# Each lies beyond what inputs and weights of the usual size, a standard deviation of 1, come to.
LARGE_SCORE, LARGE_HIDDEN, LARGE_INPUT, SMALL_INPUT = 10, 5, 4, 0.2
_PLAIN = 2  # What the largest score or hidden value is scaled to.


# Masks

_Names = Callable[[Call], list[str]]
_KINDS: dict[str, _Names] = {
    "an attention mask": lambda call: [site.mask for site in call.definition.sites],
    "a padding mask": lambda call: [site.padding for site in call.definition.sites],
    "a mask": lambda call: list(call.masks),
}


def _on_masks(
    text: str, names: _Names, has: Callable[[Array], object], *cures: Callable[[Array], Array | None]
) -> Condition:
    def having(call: Call) -> dict[str, Array]:
        return {name: call.inputs[name] for name in names(call) if name in call.inputs and has(call.inputs[name])}

    def undone(call: Call) -> Iterator[Call]:
        for cure in cures:
            cured = {name: cure(mask) for name, mask in having(call).items()}
            floats = {name: mask for name, mask in cured.items() if mask is not None and mask.dtype != bool}
            yield call.fed(**cured | {name: mask.astype(dtype_named(call.dtype)) for name, mask in floats.items()})

    return Condition(f"when {text}", having, undone)


def _blocking(blocked: Array, like: Array) -> Array:
    """A mask of the same type as another."""
    blocked = np.broadcast_to(blocked, like.shape).copy()
    return blocked if like.dtype == bool else np.where(blocked, -np.inf, 0)


def _future(mask: Array) -> Array:
    return ~np.tri(*mask.shape[-2:], dtype=bool)


def _biased(mask: Array) -> bool:
    return mask.dtype != bool and bool(mask[~blocks(mask)].any())


def _with_hole(mask: Array) -> Array:
    """The last query loses its first key."""
    holed = blocks(mask).copy()
    holed[..., -1, 0] = True
    return _blocking(holed, mask)


def _fullest(padding: Array) -> Array:
    return np.broadcast_to(padding[blocks(padding).sum(-1).argmax()], padding.shape).copy()


def _mask_conditions() -> Iterator[Condition]:
    named = {f"`{name}`": partial(lambda name, _: [name], name) for c in COMPONENTS.values() for name in c.masks}
    for kind, names in (named | _KINDS).items():
        yield _on_masks(f"{kind} is given", names, lambda _: True, lambda _: None)._replace(simplifies=kind in named)
    for kind, names in _KINDS.items():
        of_kind = partial(lambda kind, names, text, *rest: _on_masks(f"{kind} {text}", names, *rest), kind, names)
        yield of_kind("is bool", lambda m: m.dtype == bool, lambda m: np.where(m, -np.inf, 0))
        yield of_kind("is float", lambda m: m.dtype != bool, blocks)
        yield of_kind("holds a finite bias", _biased, lambda m: _blocking(blocks(m), m))
        yield of_kind("holds positive values", lambda m: m.dtype != bool and (m > 0).any(), lambda m: -abs(m))
        yield of_kind("holds -inf", lambda m: (m == -np.inf).any(), lambda m: np.maximum(m, -1e4))
        yield of_kind(
            "blocks with a large finite number",
            lambda m: m.dtype != bool and (blocks(m) & (m > -np.inf)).any(),
            lambda m: np.where(blocks(m), -np.inf, m),
        )
        yield of_kind(
            "holds a large bias",
            lambda m: _biased(m) and abs(m[~blocks(m)]).max() > LARGE_SCORE,
            lambda m: np.where(blocks(m), m, m * _PLAIN / abs(m[~blocks(m)]).max()),
        )
    attention, padding, _ = _KINDS.values()

    def on(text: str, has: Callable[[Array], object], *cures: Callable[[Array], Array | None]) -> Condition:
        return _on_masks(f"an attention mask {text}", attention, lambda m: m.ndim > 1 and m.size and has(m), *cures)

    yield Condition("when the mask broadcasts", _broadcasts, lambda call: [_per_head(call)])
    yield on("is 4-D", lambda m: m.ndim == 4, lambda m: m[0, 0], lambda m: m[-1, -1])
    yield on("is 3-D", lambda m: m.ndim == 3, lambda m: m[0], lambda m: m[-1])
    yield on("is 2-D", lambda m: m.ndim == 2, lambda m: None)._replace(undone=lambda call: [_per_head(call)])
    yield on("is causal", is_causal, _with_hole, lambda m: m.T.copy())
    yield on("blocks every later key", lambda m: (blocks(m) | ~_future(m)).all(), lambda m: m.swapaxes(-1, -2).copy())
    yield on(
        "is not causal", lambda m: _biased(m) or (blocks(m) != _future(m)).any(), lambda m: _blocking(_future(m), m)
    )
    yield _on_masks(
        "the padding is not all at the end",
        padding,
        lambda m: (np.diff(blocks(m).astype(int)) < 0).any(),
        lambda m: np.take_along_axis(m, blocks(m).argsort(kind="stable"), -1),
    )
    yield _on_masks("samples differ in their padding", padding, lambda m: m.ndim == 2 and (m != m[:1]).any(), _fullest)
    yield Condition(
        "when an attention has both its masks",
        _doubly_masked,
        lambda call: (call.fed(**dict.fromkeys(names)) for names in zip(*_doubly_masked(call), strict=True)),
    )


def _full_shape(call: Call) -> tuple[int, ...]:
    return call.batch, call.config.nhead, call.sequence("query").shape[1], call.sequence("key").shape[1]


def _broadcasts(call: Call) -> bool:
    return call.definition.bare and any(mask.shape != _full_shape(call) for mask in call.masks.values())


def _per_head(call: Call) -> Call:
    if call.definition.bare:
        return call.fed(**{name: np.broadcast_to(mask, _full_shape(call)).copy() for name, mask in call.masks.items()})
    count, names = call.batch * call.config.nhead, (site.mask for site in call.definition.sites)
    masks = {name: call.inputs[name] for name in names if name in call.inputs}
    return call.fed(**{name: np.repeat(mask[None], count, 0) for name, mask in masks.items() if mask.ndim == 2})


def _doubly_masked(call: Call) -> list[tuple[str, str]]:
    return [(site.mask, site.padding) for site in call.definition.sites if {site.mask, site.padding} <= {*call.inputs}]


# Options


def _option_conditions() -> Iterator[Condition]:
    for change in (*CHANGES, fast_path_off(None)):
        # Such a change applies to some masks of its kind only, so it does not tell which calls have one.
        if change.clause not in ("mask.bool", "mask.float", "mask.attention", "mask.padding"):
            yield Condition(f"when {change.when}", change.apply, lambda call, change=change: [change.apply(call)])
    yield Condition("in half precision", lambda call: call.dtype in HALVES, lambda call: [as_float32(call)])
    yield Condition("when decoding in steps", lambda c: c.action == "step", lambda call: [call.but(action="forward")])
    yield _on_option("when a step has several positions", "chunks", lambda sizes: max(sizes) > 1, (1,))
    yield _on_option("when a step has one position", "chunks", lambda sizes: min(sizes) == 1, (1 << 20,))._replace(
        weak=True
    )
    for name, option in OPTIONS.items():
        default = Config.model_fields[name].default
        for value in ((not default, default) if option.universal else (not default,)) * isinstance(default, bool):
            yield _on_option(f"when {name} is {value}", name, partial(bool.__eq__, value), not value)
        if default is None:
            yield _on_option(f"when {name} is given", name, lambda value: value is not None, None)


def _on_option(text: str, name: str, has: Callable[..., bool], instead: object) -> Condition:
    return Condition(
        text,
        lambda call: takes(call.definition, name) and has(getattr(call.config, name)),
        lambda call: [with_option(call, name, instead)],
    )


def _shares(first: str, second: str, call: Call) -> bool | None:
    """Whether two sequences are one array; None if the call has not both."""
    return call.inputs[first] is call.inputs[second] if {first, second} <= call.inputs.keys() else None


def _parted(first: str, second: str, call: Call) -> list[Call]:
    x = call.inputs[second]
    other = (x.astype(float) + standard(stream(0, second), x.shape)).astype(x.dtype)
    return [call.fed(**{name: other for name in (second, "value") if call.inputs[name] is x})]


def _joined(first: str, second: str, call: Call) -> list[Call | None]:
    site = call.definition.sites[0]
    if call.inputs[first].shape[-1] != call.inputs["value"].shape[-1]:
        return []
    equal = LENGTHS[site.queries].ways[0](call, call.sequence(site.keys).shape[1]) if first == site.queries else call
    return [equal and equal.fed(**dict.fromkeys((first, second, "value"), equal.inputs[first]))]


def _identity_conditions() -> Iterator[Condition]:
    for first, second in (("key", "value"), ("query", "key")):
        shares = partial(_shares, first, second)
        same, other = f"when `{first}` and `{second}` are one array", f"when `{second}` differs from `{first}`"
        yield Condition(same, shares, partial(_parted, first, second), simplifies=True)
        yield Condition(other, lambda call, shares=shares: shares(call) is False, partial(_joined, first, second))


# Magnitudes


def _largest(step: str, call: Call) -> float:
    steps = record_steps(Reference, call.component, call.config, call.weights, call.inputs)
    return max((np.nanmax(abs(x), initial=0) for (_, name), x in steps.items() if name == step), default=0)


def _statistics(statistic: Callable[[Array], float], call: Call) -> list[float]:
    sequences = [] if call.definition.takes_tokens else call.sequences.values()
    return [statistic(x.astype(float)) for x in sequences if x.size > 1]


def _unit_inputs(call: Call) -> Iterator[Call]:
    """Also with the scores as large as they were, since those may be what matters."""
    yield (plain := with_values(call, lambda x: x / (x.std() or 1)))
    if (before := _largest("scores", call)) > LARGE_SCORE and (after := _largest("scores", plain)):
        yield scores_scaled(plain, before / after)


def _vectors(call: Call, gains: bool) -> list[str]:
    return [name for name, weight in call.weights.items() if weight.ndim == 1 and is_gain(name) == gains]


def _smaller_hidden(call: Call) -> list[Call]:
    blocks = (module for module in modules_of(call.component, call.config) if module.kind == "feed_forward")
    names = [name for module in blocks for name in module.shapes if name not in module.last]
    return [scaled(call, _PLAIN / _largest("linear1", call), names)]


def _nudged_weights(call: Call) -> list[Call]:
    rng = stream(0, "exact weights")
    moved = {name: (x + 0.1 * standard(rng, x.shape) * np.isin(x, (0, 1))) for name, x in call.weights.items()}
    return [call.loaded({name: x.astype(call.weights[name].dtype) for name, x in moved.items()})]


def _gains(call: Call, function: Callable[[Array], Array]) -> list[Call]:
    return [call.loaded({name: function(call.weights[name]) for name in _vectors(call, gains=True)})]


_MAGNITUDES = [
    Condition(
        "when attention scores are large",
        lambda call: _largest("scores", call) > LARGE_SCORE,
        lambda call: [scores_scaled(call, _PLAIN / _largest("scores", call))],
    ),
    Condition(
        "when the activation's input is large", lambda call: _largest("linear1", call) > LARGE_HIDDEN, _smaller_hidden
    ),
    Condition(
        "when the inputs are large", lambda c: max(_statistics(np.std, c), default=0) > LARGE_INPUT, _unit_inputs
    ),
    Condition(
        "when the inputs are small", lambda c: min(_statistics(np.std, c), default=1) < SMALL_INPUT, _unit_inputs
    ),
    Condition(
        "when the inputs have a mean far from 0",
        lambda call: any(_statistics(lambda x: abs(x.mean()) > LARGE_INPUT * x.std(), call)),
        lambda call: [with_values(call, lambda x: x - x.mean())],
    ),
    Condition(
        "when all features of a position are equal",
        lambda call: any(_statistics(lambda x: x.shape[-1] > 1 and (x == x[..., :1]).all(-1).any(), call)),
        lambda call: [with_plain_values(call)],
    ),
    Condition(
        "when some weights are exactly 0 or 1",
        lambda call: call.dtype not in HALVES and any(np.isin(x, (0, 1)).any() for x in call.weights.values()),
        _nudged_weights,
    ),
    Condition(
        "when the biases are not zero",
        lambda call: any(call.weights[name].any() for name in _vectors(call, gains=False)),
        lambda call: [scaled(call, 0, _vectors(call, gains=False))],
    ),
    Condition(
        "when a norm has negative weights",
        lambda call: any((call.weights[name] < 0).any() for name in _vectors(call, gains=True)),
        lambda call: _gains(call, abs),
    ),
    Condition(
        "when the norms' weights are not 1",
        lambda call: any((call.weights[name] != 1).any() for name in _vectors(call, gains=True)),
        lambda call: _gains(call, np.ones_like),
    ),
]

TRAITS = [*_mask_conditions(), *_option_conditions(), *_identity_conditions(), *_MAGNITUDES]
