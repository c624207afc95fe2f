"""Explanations that name the function which each side applied to the same earlier value."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from .....spec.dtypes import Array, is_float
from .....spec.formulas import gelu, gelu_tanh, relu
from ..masks import paddings
from .scene import Finding, Scene, eps_text

Candidates = Iterator[tuple[str, Array]]


def _sigmoid(x: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(x / 2)


_ACTIVATIONS: dict[str, Callable[[Array], Array]] = {
    "no activation": lambda x: x,
    "ReLU": relu,
    "the exact GELU": gelu,
    "the tanh GELU": gelu_tanh,
    "the quick GELU, x·sigmoid(1.702x)": lambda x: x * _sigmoid(1.702 * x),
    "SiLU": lambda x: x * _sigmoid(x),
    "tanh": np.tanh,
    "the sigmoid": _sigmoid,
    "ReLU6": lambda x: np.clip(x, 0, 6),
    "the squared ReLU": lambda x: relu(x) ** 2,
    "ELU": lambda x: np.where(x > 0, x, np.expm1(x)),
    "softplus": lambda x: np.logaddexp(0, x),
    "Mish": lambda x: x * np.tanh(np.logaddexp(0, x)),
    "hard swish": lambda x: x * np.clip(x + 3, 0, 6) / 6,
    **{f"a leaky ReLU of slope {s}": lambda x, s=s: np.maximum(x, s * x) for s in (0.01, 0.1, 0.2)},
}


def by_formula(scene: Scene) -> Finding | None:
    if not is_float(scene.expected) or not scene.expected.ndim:
        return None
    return _activation(scene) or _pooling(scene) or _norm(scene)


def _both(scene: Scene, candidates: Callable[[], Candidates]) -> tuple[str | None, str | None]:
    """The original's formula and the port's. The second is not sought without the first."""
    original = scene.best(candidates(), scene.expected)
    port = original and scene.best(candidates(), scene.actual)
    return (original, port) if port != original else (None, None)


def _activation(scene: Scene) -> Finding | None:
    def plain(x: Array) -> Candidates:
        yield from ((name, function(x)) for name, function in _ACTIVATIONS.items())
        for axis in reversed(range(x.ndim)):
            logs = x - np.logaddexp.reduce(x, axis, keepdims=True) if x.size < 1e6 else x
            yield from ((f"softmax over axis {axis}", np.exp(logs)), (f"log-softmax over axis {axis}", logs))

    def gated(first: Array, second: Array) -> Candidates:
        for name, function in _ACTIVATIONS.items():
            yield f"{name} on the gate", function(first) * second
            yield f"{name} on the other branch", function(second) * first

    alike = [named.array for named in scene.like_it(3)]
    doubled = (*scene.expected.shape[:-1], 2 * scene.expected.shape[-1])
    pairs = [np.split(array, 2, -1) for _, array in scene.earlier[:2] if array.shape == doubled]
    pairs += [(alike[at], alike[0]) for at in range(1, len(alike))]
    for family in (*(lambda x=x: plain(x) for x in alike), *(lambda pair=pair: gated(*pair) for pair in pairs)):
        original, port = _both(scene, family)
        if original and port:
            verb = "applies" if port == "no activation" or not scene.inside else "is"
            return Finding("activation", f"{scene.doer} {verb} {port}, not {original}", setting="approximate")
    return None


def _pooling(scene: Scene) -> Finding | None:
    masks = [padded for arguments in (scene.maker_inputs, *scene.arguments) for padded in paddings(arguments)]
    for _, array in scene.earlier[:4]:
        for x in (array, array.swapaxes(0, 1), array.swapaxes(1, 2)) if array.ndim == 3 and is_float(array) else ():
            if x.shape[::2] == scene.expected.shape:
                fitting = [padded for mask in masks for padded in (mask, mask.T) if padded.shape == x.shape[:2]]
                original, port = _both(scene, lambda x=x, fitting=fitting: _poolings(x, fitting[:4]))
                if original and port:
                    return Finding("pooling", f"{scene.doer} takes {port}, not {original}")
    return None


def _poolings(x: Array, masks: list[Array]) -> Candidates:
    everywhere = "all positions, padding included" if masks else "all positions"
    yield from (
        (f"the {name} over {everywhere}", f(x, 1))
        for name, f in (("mean", np.mean), ("sum", np.sum), ("maximum", np.max))
    )
    yield "the first position", x[:, 0]
    yield "the last position" + ", even if it is padding" * bool(masks), x[:, -1]
    yield "the second position", x[:, min(1, x.shape[1] - 1)]
    for padded in masks:
        for which, chosen in (("real", ~padded[..., None]), ("padded", padded[..., None])):
            total, count = np.where(chosen, x, 0).sum(1), np.maximum(chosen.sum(1), 1)
            yield f"the mean over the {which} positions", total / count
            yield f"the sum over the {which} positions", total
            yield f"the maximum over the {which} positions", np.where(chosen, x, -np.inf).max(1)
            yield f"the sum over the {which} positions divided by the padded length", total / x.shape[1]
            yield f"the sum over all positions divided by the number of {which} ones", x.sum(1) / count
        yield "the maximum with padding set to 0", np.where(padded[..., None], 0, x).max(1)
        for words, offset in (("the last real position", 1), ("the position after the last real one", 0)):
            yield words, x[np.arange(len(x)), np.minimum((~padded).sum(1) - offset, x.shape[1] - 1)]


class _Norm(NamedTuple):
    form: str
    eps: float
    resolved: bool  # The values are small enough for eps to show.


def _norm(scene: Scene) -> Finding | None:
    vectors = [array for array in scene.maker_weights().values() if array.shape == scene.expected.shape[-1:]]
    for _, x in scene.like_it(1):
        affines = (
            [(1.0, 0.0)] if not vectors else [(vectors[0], 0.0)] if len(vectors) == 1 else [vectors[:2], vectors[1::-1]]
        )
        for gain, bias in affines:
            original, port = (_fit_norm(scene, x.astype(float), gain, bias, y) for y in (scene.expected, scene.actual))
            if original and port and original.form != port.form:
                return Finding("norm", f"{scene.doer} is {port.form}, not {original.form}", vague=not port.resolved)
            if original and port and original.eps != port.eps and max(original.eps, port.eps) < 0.5:
                text = f"in {scene.doer}, eps is {eps_text(port.eps)}, not {eps_text(original.eps)}"
                return Finding("wrong-eps", text, vague=not (original.resolved and port.resolved), setting="eps")
    return None


def _fit_norm(scene: Scene, x: Array, gain: Array | float, bias: Array | float, y: Array) -> _Norm | None:
    centred, width = x - x.mean(-1, keepdims=True), x.shape[-1]
    forms = {
        "a layer norm": (centred, width),
        "an RMS norm": (x, width),
        "an L2 normalisation": (x, 1),
        "a layer norm with the unbiased variance": (centred, width - 1),
    }

    def candidates() -> Iterator[tuple[_Norm, Array]]:
        for outside in (False, True):
            for name, (top, count) in forms.items():
                square = (top * top).sum(-1, keepdims=True) / max(count, 1)
                scaled = top * gain
                divisor = (scaled * scaled).sum(-1, keepdims=True) / ((y - bias) * scaled).sum(-1, keepdims=True)
                base = np.sqrt(square) if outside else square
                estimate = float(np.median(np.nan_to_num((divisor if outside else divisor**2) - base)))
                # Below some roundings of the variance, an estimate is only noise.
                resolved = estimate > 5e-7 * float(np.median(base))
                eps = float(f"{estimate:.0e}") if resolved else 0.0
                bottom = base + eps if outside else np.sqrt(base + eps)
                yield _Norm(name + " with eps outside the square root" * outside, eps, resolved), scaled / bottom + bias

    return scene.best(candidates(), y)
