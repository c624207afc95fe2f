"""Faults that are no wrong formula, named by what is seen of them."""

from functools import partial
from typing import NamedTuple

import numpy as np

from ...spec.clauses import CLAUSES
from ...spec.dtypes import Array, Arrays, is_float
from ..cases.changes import CHANGE, Change, merge_empty_rows
from ..cases.drawing import standard, stream
from ..cases.slicing import mapped
from ..oracle.tolerance import Oracle, by_position, distance
from ..results.records import Cause
from ..trials.base import Finding, assess_output
from .probing import Prober, alike
from .remaking import with_values

HISTORY = "depends-on-earlier-call"
DROPOUT = "dropout-in-eval"
RANDOM = "nondeterministic"
ROUNDING = "lower-precision"
GARBAGE = "empty-row-garbage"
MIXED_GARBAGE = "mixed-masks-garbage"


class Description(NamedTuple):
    title: str
    clause: str | None = None
    trigger: str | None = None  # If naming the symptom took showing this.
    steady: bool = True  # Whether follow-up calls can show when it occurs.


_EMPTY_ROW = "only when a query has no visible key"
# fmt: off
SYMPTOMS = {
    "worker-died": Description("The worker died"),
    "timeout": Description("The call did not finish in time", steady=False),
    "adapter-error": Description("The adapter raised an exception of its own"),
    "wrong-type": Description("The result is not the expected NumPy array", "output.form"),
    "wrong-shape": Description("The output has the wrong shape", "output.form"),
    "wrong-dtype": Description("The output has the wrong dtype", "output.form"),
    "modifies-inputs": Description("The call modifies its inputs", "property.inputs-unchanged"),
    "wrong-gradient": Description("The output is right, but its gradients are not", "training.gradients"),
    "wrong-dropout": Description("Dropout in training has the wrong statistics", "training.dropout", steady=False),
    DROPOUT: Description("Dropout stays on in eval mode: the output is right only with dropout=0",
                                   "training.eval", "only when dropout is above 0"),
    "swallows-nan": Description("The activation turns NaN into a number", "activation.nan", steady=False),
    "stack-drops-weights": Description("A stack built from a layer does not keep that layer's weights", "stack.copies",
                                       steady=False),
    "float64-as-float32": Description("A float64 model is only as accurate as float32", "precision.float64",
                                      steady=False),
    ROUNDING: Description("Rounding errors are far larger than the dtype's: some step loses precision",
                                   "precision.float32"),
    RANDOM: Description("The same call gives different outputs", "property.repeat", steady=False),
    HISTORY: Description("The output depends on an earlier call, as with a stale cache or state that is never reset",
                         "property.repeat", "only after an earlier call"),
    "stale-cache": Description("A second sequence does not start with a clean cache", "cache.clean",
                               "only after an earlier call"),
    "nan-in-padding": Description("NaN or a huge value in a padded slot reaches other positions", "padding.nan",
                                  "only when a padded slot holds NaN or a huge value"),
    "nan-on-large-scores": Description("Very large inputs or scores give NaN or infinity", "attention.softmax"),
    "empty-row-convention": Description("A query with no visible key gets weights other than zero",
                                        "attention.no-visible-key", _EMPTY_ROW),
    MIXED_GARBAGE: Description("When mixed masks, cast to bool, would block a whole row, outputs follow no formula",
                               "mask.combined", steady=False),
    GARBAGE: Description("When a query has no visible key, other outputs go wrong too, and follow no known formula",
                         "padding.empty-rows", _EMPTY_ROW),
}
# fmt: on
_TRIES = 16  # A fault that hits one call in four stays away so often once in a hundred times.
_VERY_LARGE = 1e3  # Such inputs give scores of a million.
_JIGGLE = 2.0**-7  # One step of bfloat16, the coarsest dtype, so that every rounding comes out anew.


def symptom_cause(symptom: str, finding: Finding) -> dict[str, Cause]:
    rule = finding.clause and f"Does not enforce the rule: {CLAUSES[finding.clause].text.rstrip('.')}"
    title, clause, *_ = SYMPTOMS.get(symptom) or (rule or symptom, finding.clause)
    error = finding.outcome and finding.outcome.error
    return {symptom: Cause(kind="symptom", title=title, clause=clause, traceback=error.traceback if error else None)}


def rejection_causes(finding: Finding, triggers: list[Change]) -> dict[str, Cause]:
    assert finding.outcome and finding.outcome.error
    error = finding.outcome.error
    cause = partial(Cause, kind="symptom", traceback=error.traceback)
    named = {f"rejects-{t.id}": cause(title=f"Raises an exception when {t.when}", clause=t.clause) for t in triggers}
    return named or {f"raises-{error.type}": cause(title=f"Raises {error.type} on valid calls")}


def cured_by(prober: Prober, finding: Finding, change_id: str) -> bool:
    assert finding.call
    return prober.cures(CHANGE[change_id].apply(finding.call), finding)


def empty_rows_trigger(prober: Prober, finding: Finding) -> bool:
    """Opening the rows also rewrites the masks, so the rewriting alone must not be the cure."""
    assert finding.call
    control = merge_empty_rows(finding.call, opened=False)
    if control is None or not cured_by(prober, finding, "empty-rows"):
        return False
    return any(prober.attempt(control).verdict in ("fail", "differs") for _ in range(3))  # Garbage may look right.


def varies(prober: Prober, finding: Finding, oracle: Oracle, reruns: int) -> bool:
    """Whether the call gives other numbers when it is made again."""
    assert finding.outcome
    again = (prober.run(oracle.call) for _ in range(reruns))
    return any(each.status == "returned" and not alike(oracle, finding.outcome, each) for each in again)


def why_it_varies(prober: Prober, finding: Finding, drops: bool) -> str:
    """A fault that comes and goes may stay away by luck, so dropout=0 must keep it away, unless it is known to."""
    if empty_rows_trigger(prober, finding):
        return GARBAGE
    return DROPOUT if all(cured_by(prober, finding, "dropout") for _ in range(1 if drops else _TRIES)) else RANDOM


def triggered(prober: Prober, finding: Finding, oracle: Oracle) -> str | None:
    """The symptom, if a known trigger is what makes the call go wrong."""
    if cured_by(prober, finding, "nan-in-padding"):
        return "nan-in-padding"
    if empty_rows_trigger(prober, finding):
        return GARBAGE if finding.verdict == "fail" else "empty-row-convention"
    if overflows(prober, finding):
        return "nan-on-large-scores"
    return ROUNDING if _is_rounding(prober, finding, oracle) else None


def overflows(prober: Prober, finding: Finding) -> bool:
    assert finding.call and finding.comparison
    size = max(np.abs(x.astype(float)).max(initial=0) for x in finding.call.sequences.values())
    if finding.comparison.worst < np.inf or not _VERY_LARGE < size < np.inf:
        return False
    return prober.cures(with_values(finding.call, lambda x: x / size), finding)


def _is_rounding(prober: Prober, finding: Finding, oracle: Oracle) -> bool:
    """A wrong formula's error moves smoothly with the inputs and weights. Rounding error starts afresh."""
    assert finding.outcome and finding.comparison and finding.rows is not None
    call, rng = oracle.call, stream(0, "jiggle")

    def error(oracle: Oracle, outputs: Arrays) -> Array:
        rows = (by_position(call, outputs) - oracle.rows) / np.maximum(oracle.size, 1e-30)[..., None]
        return rows[:, finding.rows].ravel()

    def jiggled(x: Array) -> Array:
        return (x + _JIGGLE * x.std() * standard(rng, x.shape)).astype(x.dtype) if is_float(x) and x.size else x

    first = error(oracle, finding.outcome.arrays)
    # Rounding reaches nearly every position, and never comes to a tenth of the output's size.
    spread = (finding.comparison.ratio > 1).any(0)[finding.rows].mean()
    if spread < 0.75 or not np.abs(first).max() < 0.1 or finding.verdict != "fail":
        return False
    for _ in range(2):
        moved = call.fed(**mapped(call.sequences, jiggled)).loaded(mapped(call.weights, jiggled))
        after, outcome = Oracle(moved), prober.run(moved)
        if assess_output(after, outcome).comparison is None:
            return False
        # Where the output itself jumps, as under sharp attention, any error starts afresh.
        if not (distance(after.rows, oracle.rows) < 0.1 * oracle.size)[:, finding.rows].all():
            return False
        second = error(after, outcome.arrays)
        sizes = np.linalg.norm(first), np.linalg.norm(second)
        # It must keep its order of magnitude, and turn away by more than 45°.
        if not (0.1 < sizes[1] / sizes[0] < 10 and abs(first @ second) < 0.7 * sizes[0] * sizes[1]):
            return False
    return True
