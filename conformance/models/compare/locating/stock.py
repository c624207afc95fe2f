"""The calls in which both models use their framework's own Transformer, stack, layer or attention."""

from typing import NamedTuple

import numpy as np

from .....backends.call import Call
from .....backends.models.records import ROOT, Anatomy, Mode, ModuleCall, Point
from .....spec.components import CLASSES
from .....spec.dtypes import Array
from ..masks import additive
from .survey import Survey
from .trace import callers

_BLOCKED = -1e9  # Scores at or below this all mean the same.
_NEAR = 1e-2  # Of an input's size. Only another tensor or layout is to be told; a fainter slip shows where it is made.
# Options that say how a result is laid out or arrived at, and not what it is.
_OF_FORM = ("dropout", "activation_form", "batch_first", "is_causal", "need_weights", "average_attn_weights")


class StockPair(NamedTuple):
    original: Point  # The outputs of the two calls.
    port: Point


def stock_pairs(survey: Survey) -> list[StockPair]:
    """Those of one class and with the same weights, the outer before the inner."""
    bench, pairs = survey.bench, {}
    for link in (found.link for found in survey.order if found.link.firm):
        ours = _stock_around(bench.trace.original.anatomy, bench.trace.calls, link.originals[0])
        for kind, point in _stock_around(bench.port.anatomy, survey.calls, link.port).items():
            if kind in ours:
                pairs[StockPair(ours[kind], point)] = None
    return list(pairs)


def _stock_around(anatomy: Anatomy, calls: list[ModuleCall], point: Point) -> dict[str, Point]:
    around = ((anatomy.modules[call.module], call.point("output")) for call in reversed(callers(calls, point)))
    return {module.kind: end for module, end in around if module.built_in and module.kind in CLASSES.values()}


def lies_in(point: Point, end: Point) -> bool:
    """Whether the point is this output, or belongs to a module below it."""
    return point == end or (point.module != ROOT and point.module.startswith(f"{end.module}." * bool(end.module)))


def same_job(survey: Survey, pair: StockPair) -> tuple[Call, Call] | None:
    """The original's call and the port's in the spec's terms, if by the spec they must give the same."""
    trace = survey.bench.trace
    ours = trace.original.run(trace.inputs, Mode(read_call=pair.original), lambda event: None, ()).read_call
    theirs = ours and Survey(survey.bench, survey.repairs, Mode(read_call=pair.port)).read_call
    if not ours or not theirs or ours.doubt or theirs.doubt:
        return None
    first, second = ours.call(), theirs.call()
    same = (
        _settings(first) == _settings(second)
        and first.inputs.keys() == second.inputs.keys()
        and first.weights.keys() == second.weights.keys()
        and all(np.array_equal(weight, second.weights[name]) for name, weight in first.weights.items())
        and all(np.array_equal(_scores(mask), _scores(second.masks[name])) for name, mask in first.masks.items())
        and all(_near(first.sequence(name), second.sequence(name)) for name in first.sequences)
    )
    return (first, second) if same else None


def _settings(call: Call) -> dict:
    return {name: value for name, value in call.config.model_dump().items() if not name.endswith(_OF_FORM)}


def _scores(mask: Array) -> Array:
    return np.maximum(additive(mask).astype(np.float32), _BLOCKED)


def _near(first: Array, second: Array) -> bool:
    first, second = first.astype(np.float32), second.astype(np.float32)
    return first.shape == second.shape and np.allclose(first, second, _NEAR, _NEAR * np.abs(first).mean())
