"""Faults that are no wrong formula, named by their trigger and symptom."""

from functools import partial

import numpy as np

from ...backends.targets import Target
from ...spec.clauses import CLAUSES
from ...spec.dtypes import Array, Arrays, is_float
from ..cases.changes import Change, changes_for, merge_empty_rows
from ..cases.drawing import standard, stream
from ..cases.slicing import mapped
from ..oracle.tolerance import Oracle, by_position, distance
from ..results.records import Cause
from ..trials.base import Finding, assess_output
from .probing import attempt, cured

GARBAGE = "empty-row-garbage"
MIXED_GARBAGE = "mixed-masks-garbage"
_SYMPTOMS: dict[str, tuple[str, str | None]] = {
    "worker-died": ("The worker died", None),
    "timeout": ("The call did not finish in time", None),
    "adapter-error": ("The adapter raised an exception of its own", None),
    "wrong-type": ("The result is not the expected NumPy array", "output.form"),
    "wrong-shape": ("The output has the wrong shape", "output.form"),
    "wrong-dtype": ("The output has the wrong dtype", "output.form"),
    "modifies-inputs": ("The call modifies its inputs", "property.inputs-unchanged"),
    "wrong-gradient": ("The output is right, but its gradients are not", "training.gradients"),
    "wrong-dropout": ("Dropout in training has the wrong statistics", "training.dropout"),
    "dropout-in-eval": ("Dropout stays on in eval mode: the output is right only with dropout=0", "training.eval"),
    "swallows-nan": ("The activation turns NaN into a number", "activation.nan"),
    "stack-drops-weights": ("A stack built from a layer does not keep that layer's weights", "stack.copies"),
    "float64-as-float32": ("A float64 model is only as accurate as float32", "precision.float64"),
    "lower-precision": (
        "Rounding errors are far larger than the dtype's: some step loses precision",
        "precision.float32",
    ),
    "nondeterministic": ("The same call gives different outputs", "property.repeat"),
    "nan-in-padding": ("NaN or a huge value in a padded slot reaches other positions", "padding.nan"),
    "empty-row-convention": ("A query with no visible key gets weights other than zero", "attention.no-visible-key"),
    MIXED_GARBAGE: (
        "When mixed masks, cast to bool, would block a whole row, outputs follow no formula",
        "mask.combined",
    ),
    GARBAGE: (
        "When a query has no visible key, outputs follow no formula, as if read from uninitialised memory",
        "padding.empty-rows",
    ),
}
_JIGGLE = 2.0**-7


def symptom_cause(symptom: str, finding: Finding) -> dict[str, Cause]:
    if symptom in _SYMPTOMS:
        title, clause = _SYMPTOMS[symptom]
    else:
        clause = finding.clause
        title = f"Does not enforce the rule: {CLAUSES[str(clause)].text.rstrip('.')}"
    error = finding.outcome and finding.outcome.error
    return {symptom: Cause(kind="symptom", title=title, clause=clause, traceback=error.traceback if error else None)}


def rejection_causes(finding: Finding, triggers: list[Change]) -> dict[str, Cause]:
    assert finding.outcome and finding.outcome.error
    error = finding.outcome.error
    cause = partial(Cause, kind="symptom", traceback=error.traceback)
    named = {f"rejects-{t.id}": cause(title=f"Raises an exception when {t.when}", clause=t.clause) for t in triggers}
    return named or {f"raises-{error.type}": cause(title=f"Raises {error.type} on valid calls")}


def cured_by(target: Target, finding: Finding, change_id: str) -> bool:
    assert finding.call
    changed = next(change for change in changes_for(finding.call) if change.id == change_id).apply(finding.call)
    return changed is not None and cured(target, changed, finding)


def empty_rows_trigger(target: Target, finding: Finding) -> bool:
    """Opening the rows also rewrites the masks, so the rewriting alone must not be the cure."""
    assert finding.call
    control = merge_empty_rows(finding.call, opened=False)
    if control is None or not cured_by(target, finding, "empty-rows"):
        return False
    return any(attempt(target, control).verdict in ("fail", "differs") for _ in range(3))


def unsteady(target: Target, finding: Finding, oracle: Oracle) -> str | None:
    """The symptom, if the call gives something else when it is made again."""
    assert finding.outcome and finding.rows is not None
    call, again = oracle.call, target.run(oracle.call)
    if assess_output(oracle, again).comparison is None:
        return None
    first, second = (by_position(call, outcome.arrays)[:, finding.rows] for outcome in (finding.outcome, again))
    moved = distance(*(np.nan_to_num(rows, nan=1e38, posinf=1e38, neginf=1e38) for rows in (first, second)))
    if not (moved > 2 * oracle.budget[:, finding.rows]).any():
        return None
    if empty_rows_trigger(target, finding):
        return GARBAGE
    return "dropout-in-eval" if cured_by(target, finding, "dropout") else "nondeterministic"


def triggered(target: Target, finding: Finding, oracle: Oracle) -> str | None:
    """The symptom, if a known trigger is what makes the call go wrong."""
    if cured_by(target, finding, "nan-in-padding"):
        return "nan-in-padding"
    if empty_rows_trigger(target, finding):
        return GARBAGE if finding.verdict == "fail" else "empty-row-convention"
    if cured_by(target, finding, "dropout"):
        return "dropout-in-eval"
    return "lower-precision" if _is_rounding(target, finding, oracle) else None


def _is_rounding(target: Target, finding: Finding, oracle: Oracle) -> bool:
    """A wrong formula's error moves smoothly with the inputs and weights. Rounding error starts afresh."""
    assert finding.outcome and finding.rows is not None
    call, rng = oracle.call, stream(0, "jiggle")

    def error(oracle: Oracle, outputs: Arrays) -> Array:
        rows = (by_position(call, outputs) - oracle.rows) / np.maximum(oracle.size, 1e-30)[..., None]
        return rows[:, finding.rows].ravel()

    def jiggled(x: Array) -> Array:
        return (x + _JIGGLE * x.std() * standard(rng, x.shape)).astype(x.dtype) if is_float(x) else x

    first = error(oracle, finding.outcome.arrays)
    if not np.abs(first).max() < 0.1 or finding.verdict != "fail":
        return False
    for _ in range(2):
        moved = call.fed(**mapped(call.sequences, jiggled)).loaded(mapped(call.weights, jiggled))
        after, outcome = Oracle(moved), target.run(moved)
        if assess_output(after, outcome).comparison is None:
            return False
        second = error(after, outcome.arrays)
        sizes = np.linalg.norm(first), np.linalg.norm(second)
        if not (0.1 < sizes[1] / sizes[0] < 10 and abs(first @ second) < 0.7 * sizes[0] * sizes[1]):
            return False
    return True
