"""Explanations that relate the port's value to the original's, or to values that came before."""

import math
from collections.abc import Iterator
from itertools import combinations, permutations

import numpy as np

from .....spec.dtypes import Array, dtype_named, is_float
from ....results.records import UNKNOWN
from ..locating.layouts import layouts, likeness
from ..masks import only_at_padding, paddings
from .scene import Finding, Named, Scene, number
from .settings import in_words, suspect_settings


def by_form(scene: Scene) -> Finding | None:
    expected, actual = scene.expected, scene.actual
    if actual.shape != expected.shape:
        alike = any(
            np.allclose(way.to_original(actual), expected, 1e-3, 1e-4) for way in layouts(expected.shape, actual.shape)
        )
        text = f"{scene.it} has shape {actual.shape}, not {expected.shape}"
        return Finding("shape", text + ", and the same values on other axes" * alike)
    if (broken := ~np.isfinite(actual) & np.isfinite(expected)).any():
        what = "NaN" if np.isnan(actual[broken]).any() else "infinite"
        return Finding(
            "not-finite", f"{scene.it} is {what} at {broken.sum():,} of {broken.size:,} values{_where(scene)}"
        )
    return None


def by_relation(scene: Scene) -> Finding | None:
    expected, actual = scene.expected, scene.actual
    shift = float(np.median(actual - expected))
    if shift and scene.fits(expected + shift):
        return Finding("shift", f"{scene.it} is the original's {'plus' if shift > 0 else 'minus'} {number(abs(shift))}")
    factor = float(np.median((actual / expected)[expected != 0])) if expected.any() else 1.0
    if scene.fits(expected * factor):
        times = number(factor) if abs(factor - 1) > 0.01 else f"{factor:.7g}"
        return Finding("factor", f"{scene.it} is {times} times the original's{_as_a_size(factor, scene)}")
    for label, array in scene.like_it(12):
        if scene.fits(array):
            return Finding("routing", f"{scene.it} is just {label}: a step is skipped, or the wrong value is passed")
    for dtype in ("float16", "bfloat16") if is_float(expected) else ():
        if np.array_equal(actual.astype(dtype_named(dtype)), actual) and np.allclose(actual, expected, 0.02, 0.02):
            return Finding("setting", f"{scene.it} is rounded to {dtype}")
    for label, value, other in (("the port", actual, expected), ("the original", expected, actual)):
        if scene.fits(np.clip(other, value.min(), value.max()), value):
            return Finding("activation", f"{label} clips {scene.it} to [{number(value.min())}, {number(value.max())}]")
    for matrix in scene.maker_weights().values() if scene.inside else ():
        for given in scene.maker_inputs.values() if matrix.ndim == 2 and len(set(matrix.shape)) == 1 else ():
            if given.shape == expected.shape and given.shape[-1] == len(matrix):
                change = given @ (matrix - matrix.T)
                if scene.fits(expected + change) or scene.fits(expected - change):
                    return Finding("layout", f"{scene.doer} uses its weight transposed")
    return None


def _as_a_size(factor: float, scene: Scene) -> str:
    for size in dict.fromkeys((*scene.expected.shape[::-1], *(a.shape[-1] for _, a in scene.earlier if a.ndim))):
        for words, value in ((f"√{size}", math.sqrt(size)), (f"{size}", size)) if size > 2 else ():
            if math.isclose(factor * value, 1, rel_tol=1e-4):
                return f", as if a factor of {words} were missing"
            if math.isclose(factor, value, rel_tol=1e-4):
                return f", which is {words}" if words != str(size) else ""
    return ""


def by_order(scene: Scene) -> Finding | None:
    expected, actual = scene.expected, scene.actual
    if words := scene.best(_reorderings(expected, actual), actual):
        return Finding("layout", f"{scene.it} is the original's, {words}")
    if np.abs(np.sort(actual, None) - np.sort(expected, None)).max() <= scene.tolerance:
        return Finding(
            "layout",
            f"{scene.it} has the original's values in another order, as after a reshape in place of a transposition",
        )
    return None


def _reorderings(expected: Array, actual: Array) -> Iterator[tuple[str, Array]]:
    for first, second in combinations(range(expected.ndim), 2):
        if expected.shape[first] == expected.shape[second]:
            yield f"with axes {first} and {second} transposed", expected.swapaxes(first, second)
    for axis, size in enumerate(expected.shape):
        yield f"reversed along axis {axis}", np.flip(expected, axis)
        if size % 2 == 0:
            yield f"with the two halves of axis {axis} swapped", np.roll(expected, size // 2, axis)
        for steps in (steps for steps in (1, -1, 2, -2) if size > 2 * abs(steps)):
            moved, edge = (
                np.roll(expected, steps, axis),
                (*[slice(None)] * axis, slice(0, steps) if steps > 0 else slice(steps, None)),
            )
            moved[edge] = actual[edge]
            if np.abs(moved - actual).max() < np.abs(expected - actual).max() / 100:
                yield f"shifted by {steps} along axis {axis}", moved


def by_terms(scene: Scene) -> Finding | None:
    expected, difference = scene.expected, scene.actual - scene.expected
    terms = [Named(label, form) for label, array in scene.earlier[:8] for form in _spread(array, expected.shape)]
    for term in terms if is_float(expected) else ():
        change = _slope(term.array, difference)
        if abs(change) > 0 and scene.fits(expected + change * term.array):
            before = _share_in(expected, term, terms)
            if math.isclose(change, -(before or 1), rel_tol=1e-3):
                return Finding("term", f"{scene.it} lacks {term.label}, which the original adds")
            if before:
                factor = (before + change) / before
                text = (
                    f"in {scene.it}, {term.label} is {number(factor)} times the original's{_as_a_size(factor, scene)}"
                )
                return Finding("factor", text)
            times = "" if math.isclose(change, 1, rel_tol=1e-3) else f"{number(change)} times "
            return Finding("term", f"{scene.it} is the original's plus {times}{term.label}")
    for added, lacking in permutations(terms if is_float(expected) else (), 2):
        if scene.fits(expected + added.array - lacking.array):
            return Finding("term", f"{scene.it} adds {added.label}, where the original adds {lacking.label}")
    return None


def _spread(array: Array, shape: tuple[int, ...]) -> list[Array]:
    usable = is_float(array) and array.size <= math.prod(shape) and np.isfinite(array).all()
    return [way.to_original(array) for way in layouts(shape, array.shape)[:2]] if usable else []


def _slope(x: Array, y: Array) -> float:
    return (
        float(np.nan_to_num(np.median(((x * y).sum(-1) / (x * x).sum(-1))[x.any(-1)]))) if x.ndim and x.any() else 0.0
    )


def _share_in(total: Array, term: Named, terms: list[Named]) -> float | None:
    """The term's factor, if the total is a sum of these terms and perhaps of a table that all samples share."""
    # A multiple of the term, such as an embedding before its scale, would take a part of its factor.
    others = [other for other in terms if other.label != term.label and likeness(other.array, term.array) < 0.9999][:3]
    for axis in (None, 0, 1)[: total.ndim]:
        arrays = [total, term.array, *(other.array for other in others)]
        target, *columns = (
            (array if axis is None else array - array.mean(axis, keepdims=True)).ravel()[:: total.size // 4096 | 1]
            for array in arrays
        )
        matrix = np.stack(columns, 1).astype(float)
        factors = np.linalg.lstsq(matrix, target, rcond=1e-5)[0]
        if np.abs(matrix @ factors - target).max() < 1e-4 * np.abs(target).max():
            return float(factors[0]) if abs(factors[0]) > 1e-4 else None
    return None


def by_extent(scene: Scene) -> Finding:
    """No formula fits, so say where it differs and what else does."""
    expected, difference = scene.expected, scene.actual - scene.expected
    cause, how = UNKNOWN, _where(scene)
    constant = [
        axis
        for axis, size in enumerate(expected.shape[:-1])
        if size > 1 and scene.fits(expected + difference.take([0], axis))
    ]
    if constant and len(constant) == sum(size > 1 for size in expected.shape[:-1]):
        cause, how = "shift", " by the same vector everywhere, as with a wrong or missing bias"
    elif constant and expected.ndim == 3:
        cause, how = (
            "shift",
            f" by an amount that is the same all along axis {constant[0]}, as with a wrong table of positions",
        )
    elif is_float(expected) and expected.ndim > 1 and expected.shape[-1] > 2:
        slopes = (scene.actual * expected).sum(-1, keepdims=True) / (expected * expected).sum(-1, keepdims=True)
        if scene.fits(np.nan_to_num(slopes) * expected):
            low, high = np.nanmin(slopes), np.nanmax(slopes)
            cause, how = "factor", f" by a factor for each row, from {number(low)} to {number(high)}{how}"
    hints = [in_words(name, *values) for depth in (0, 1) for name, values in suspect_settings(scene, depth).items()]
    ours, theirs = scene.modules[0]
    if scene.inside and ours.built_in and theirs.built_in and ours.kind.lower() != theirs.kind.lower():
        hints.append(f"it is a {theirs.kind} and the original a {ours.kind}")
    hints += [f"nothing stands for `{name}`" for name in scene.lacking]
    hints += [f"its table `{name}` is not the original's" for name in scene.other_tables]
    also = f"; in the port, {', and '.join(list(dict.fromkeys(hints))[:3])}" if hints else ""
    subject = f"{scene.doer} gets the right input, but its output" if scene.inside else scene.it
    return Finding(cause, f"{subject} differs{how}{also}", vague=True)


def _where(scene: Scene) -> str:
    rows = scene.gap.rows
    if rows is None or rows.all():
        return ""
    if any(only_at_padding(rows, arguments) for arguments in scene.arguments):
        return " only at padded positions"
    for padded in (padded for arguments in scene.arguments for padded in paddings(arguments)):
        samples = rows.reshape(len(rows), -1).any(1) if rows.ndim else rows
        if np.array_equal(samples, padded.any(1)):
            return " only in samples that have padding"
    if rows.ndim == 2 and not (rows[:, 0].any() and rows[0].any()):
        return " everywhere but at the first position" if rows[1:, 1:].all() else ""
    return f" in {rows.sum():,} of {rows.size:,} rows"
