"""The conditions on a call's masks."""

from collections.abc import Callable, Iterator

import numpy as np

from ....backends.admission import is_causal
from ....backends.call import Call
from ....spec.components import COMPONENTS
from ....spec.dtypes import Array, dtype_named
from ....spec.formulas import acts_as_causal, blocks, causal_mask
from .conditions import Condition
from .magnitudes import LARGE_SCORE, PLAIN

_Names = Callable[[Call], list[str]]


def _attention(call: Call) -> list[str]:
    return [site.mask for site in call.definition.sites]


def _padding(call: Call) -> list[str]:
    return [site.padding for site in call.definition.sites]


_KINDS = {"an attention mask": _attention, "a padding mask": _padding, "a mask": lambda call: list(call.masks)}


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
    return causal_mask(mask.shape[-2], mask.shape[-1])


def _largest_bias(mask: Array) -> float:
    return abs(mask[~blocks(mask)].astype(float)).max(initial=0)


def _with_hole(mask: Array) -> Array:
    """The last query loses its first key."""
    holed = blocks(mask).copy()
    holed[..., -1, 0] = True
    return _blocking(holed, mask)


def _fullest(padding: Array) -> Array:
    return np.broadcast_to(padding[blocks(padding).sum(-1).argmax()], padding.shape).copy()


def _of_values(kind: str, names: _Names) -> Iterator[Condition]:
    def on(text: str, has: Callable[[Array], object], cure: Callable[[Array], Array]) -> Condition:
        return _on_masks(f"{kind} {text}", names, has, cure)

    yield on("is bool", lambda m: m.dtype == bool, lambda m: np.where(m, -np.inf, 0))
    yield on("is float", lambda m: m.dtype != bool, blocks)
    yield on("holds a finite bias", lambda m: _largest_bias(m) > 0, lambda m: _blocking(blocks(m), m))
    yield on("holds positive values", lambda m: m.dtype != bool and (m > 0).any(), lambda m: np.negative(abs(m)))
    yield on("holds -inf", lambda m: (m == -np.inf).any(), lambda m: np.maximum(m, -1e4))
    yield on(
        "blocks with a large finite number",
        lambda m: m.dtype != bool and (blocks(m) & (m > -np.inf)).any(),
        lambda m: np.where(blocks(m), -np.inf, m),
    )
    yield on(
        "holds a large bias",
        lambda m: _largest_bias(m) > LARGE_SCORE,
        lambda m: np.where(blocks(m), m, m * PLAIN / _largest_bias(m)),
    )


def _of_attention_masks() -> Iterator[Condition]:
    def on(text: str, has: Callable[[Array], object], *cures: Callable[[Array], Array]) -> Condition:
        return _on_masks(f"an attention mask {text}", _attention, lambda m: m.ndim > 1 and m.size and has(m), *cures)

    yield Condition("when the mask broadcasts", _broadcasts, _per_head)
    yield on("is 4-D", lambda m: m.ndim == 4, lambda m: m[0, 0], lambda m: m[-1, -1])
    yield on("is 3-D", lambda m: m.ndim == 3, lambda m: m[0], lambda m: m[-1])
    yield on("is 2-D", lambda m: m.ndim == 2)._replace(undone=_per_head)
    yield on("is causal", is_causal, _with_hole, lambda m: m.T.copy())
    yield on("blocks every later key", lambda m: (blocks(m) | ~_future(m)).all(), lambda m: m.swapaxes(-1, -2).copy())
    yield on("is not causal", lambda m: not acts_as_causal(m), lambda m: _blocking(_future(m), m))


def mask_conditions() -> Iterator[Condition]:
    """Where two say the same of some failures, the earlier one is told."""
    for name in dict.fromkeys(name for component in COMPONENTS.values() for name in component.masks):
        yield _given(f"`{name}`", lambda _, name=name: [name])._replace(simplifies=True)
    for kind, names in _KINDS.items():
        yield _given(kind, names)
    for kind, names in _KINDS.items():
        yield from _of_values(kind, names)
    yield from _of_attention_masks()
    yield _on_masks(
        "the padding is not all at the end",
        _padding,
        lambda m: (np.diff(blocks(m).astype(int)) < 0).any(),
        lambda m: np.take_along_axis(m, blocks(m).argsort(kind="stable"), -1),
    )
    yield _on_masks("samples differ in their padding", _padding, lambda m: m.ndim == 2 and (m != m[:1]).any(), _fullest)
    yield Condition(
        "when an attention has both its masks",
        _doubly_masked,
        lambda call: (call.fed(**dict.fromkeys(names)) for names in zip(*_doubly_masked(call), strict=True)),
    )


def _given(kind: str, names: _Names) -> Condition:
    return _on_masks(f"{kind} is given", names, lambda _: True, lambda _: None)


def _full_shape(call: Call) -> tuple[int, ...]:
    return call.batch, call.config.nhead, call.sequence("query").shape[1], call.sequence("key").shape[1]


def _broadcasts(call: Call) -> bool:
    return call.definition.bare and any(mask.shape != _full_shape(call) for mask in call.masks.values())


def _per_head(call: Call) -> list[Call]:
    if call.definition.bare:
        return [call.fed(attn_mask=np.broadcast_to(call.inputs["attn_mask"], _full_shape(call)).copy())]
    flat = {name: mask for name, mask in call.masks.items() if name in _attention(call) and mask.ndim == 2}
    return [call.fed(**{name: np.repeat(mask[None], call.batch * call.config.nhead, 0) for name, mask in flat.items()})]


def _doubly_masked(call: Call) -> list[tuple[str, str]]:
    return [(site.mask, site.padding) for site in call.definition.sites if {site.mask, site.padding} <= {*call.inputs}]
