"""The plain trial, which compares each call's outputs with the reference."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...backends.admission import admits
from ...backends.call import Call
from ...backends.features import Feature
from ...backends.limits import Limits
from ...backends.outcome import Outcome
from ...spec.clauses import CLAUSES
from ...spec.dtypes import Array, dtype_named
from ...spec.rules import Violation
from ..cases.case import Case
from ..cases.changes import merge_empty_rows
from ..oracle.citations import cited_by
from ..oracle.evidence import breakable
from ..oracle.regions import CONVENTIONS, REAL
from ..oracle.tolerance import BEYOND_FLOAT32, Comparison, Oracle
from ..results.records import WORST_FIRST, Verdict


class Unsuitable(Exception):
    """The case lacks something that its check needs."""


@dataclass
class Finding:
    verdict: Verdict
    message: str = ""
    clause: str | None = None  # The clause that is broken, as far as the outcome alone shows it.
    symptom: str | None = None  # Set where the fault is plain without a search for its cause.
    call: Call | None = None
    outcome: Outcome | None = None
    comparison: Comparison | None = None
    rows: Array | None = None  # (N, L): the positions that the verdict rests on.

    @property
    def worst_sample(self) -> int:
        assert self.comparison and self.rows is not None
        return int(np.where(self.rows, self.comparison.ratio, 0).max((0, 2)).argmax())


def gravest(findings: list[Finding]) -> Finding:
    """The first of the gravest verdict; among passes, the one nearest to its budget."""

    def gravity(finding: Finding) -> tuple[int, float]:
        near = finding.comparison.worst if finding.verdict == "pass" and finding.comparison else 0
        return -WORST_FIRST.index(finding.verdict), near

    return findings[0] if len(findings) == 1 else max(findings, key=gravity)


def trouble(call: Call, outcome: Outcome) -> Finding | None:
    """What is wrong with the outcome of a valid call, before any number is looked at."""
    if outcome.status == "returned" and not outcome.modified:
        return None
    finding = Finding("fail", outcome.note, call=call, outcome=outcome)
    if outcome.status == "unsupported":
        return replace(finding, verdict="unsupported")
    if outcome.status == "crashed":
        return replace(finding, verdict="crash", symptom="timeout" if outcome.timed_out else "worker-died")
    if outcome.error:
        return replace(finding, message=f"{outcome.error.type}: {outcome.error.message}")
    if outcome.status == "malformed":
        return replace(finding, clause="output.form", symptom="wrong-type")
    message = f"the call modified {', '.join(outcome.modified)}"
    return replace(finding, message=message, clause="property.inputs-unchanged", symptom="modifies-inputs")


def malformed(call: Call, outcome: Outcome, shapes: dict[str, tuple[int, ...]]) -> Finding | None:
    def finding(symptom: str, message: str) -> Finding:
        return Finding("fail", message, "output.form", symptom, call, outcome)

    if outcome.arrays.keys() != shapes.keys():
        missing, extra = shapes.keys() - outcome.arrays.keys(), outcome.arrays.keys() - shapes.keys()
        return finding("wrong-type", f"{min(missing)} is missing" if missing else f"{min(extra)} was not asked for")
    for name, array in outcome.arrays.items():
        if array.shape != shapes[name]:
            return finding("wrong-shape", f"{name} has shape {array.shape}, not {shapes[name]}")
        if array.dtype != dtype_named(call.dtype):
            return finding("wrong-dtype", f"{name} is {array.dtype}, not {call.dtype}")
    return None


def assess_output(oracle: Oracle, outcome: Outcome) -> Finding:
    call = oracle.call
    shapes = {name: output.shape for name, output in oracle.outputs.items()}
    if problem := trouble(call, outcome) or malformed(call, outcome, shapes):
        return problem
    comparison = oracle.compare(outcome.arrays)
    finding = Finding("pass", call=call, outcome=outcome, comparison=comparison)
    all_judged = comparison.judged.all()
    if comparison.worst <= 1 and all_judged and call.dtype != "float64":
        return finding
    wrong, real = (comparison.ratio > 1).any(0), oracle.real
    if (wrong & real).any():
        return replace(finding, verdict="fail", message=_excess(comparison, real, "positions"), rows=real)
    unjudged = ~comparison.judged.all(0)
    if (unjudged & real).any() or (unjudged.size and unjudged.all()):
        message = f"{unjudged.sum()} of {unjudged.size} positions are too ill-conditioned to judge, or not finite"
        return replace(finding, verdict="inconclusive", message=message)
    if wrong.any():
        region = int(oracle.regions[wrong].max())
        rows = oracle.regions == region
        message = _excess(comparison, rows, "positions that follow a convention")
        rows = rows | (oracle.regions == REAL)
        return replace(finding, verdict="differs", message=message, clause=CONVENTIONS[region], rows=rows)
    if call.dtype == "float64" and comparison.worst > BEYOND_FLOAT32:
        message = f"an error of {comparison.error[comparison.judged].max():.1g} passes in float32, but not in float64"
        return replace(
            finding, verdict="differs", message=message, clause="precision.float64", symptom="float64-as-float32"
        )
    return finding if all_judged else replace(finding, message=f"{unjudged.sum()} padded positions were not judged")


def _excess(comparison: Comparison, rows: Array, what: str) -> str:
    ratio = np.where(rows, comparison.ratio, 0)
    worst = np.unravel_index(ratio.argmax(), ratio.shape)
    error = comparison.error[worst]
    size = (
        f"error {error:.2g} against a budget of {comparison.budget[worst]:.1e}" if error < np.inf else "NaN or infinity"
    )
    return f"{size}, at {(ratio > 1).any(0).sum()} of {rows.sum()} {what}"


class Trial:
    """Subclasses choose other calls, and add to or replace the assessment."""

    about: tuple[str, ...] = ()
    violation: Violation | None = None

    def __init__(self, case: Case, call: Call, limits: Limits) -> None:
        """The calls that a trial adds to the case's own stay within the target's `limits`."""
        self.case, self.call, self.limits = case, call, limits
        self._oracles: dict[Call, Oracle] = {}
        self.calls = self.plan()

    def plan(self) -> list[Call]:
        # Uninitialised memory is often zero, which looks right. A call without empty rows fills it first.
        opened = merge_empty_rows(self.call) if "attention.no-visible-key" in self.clauses else None
        return [self.call, opened, self.call] if opened and admits(opened, self.limits) else [self.call]

    @cached_property
    def clauses(self) -> list[str]:
        """Those that the trial involves, and that a failure may be laid to."""
        return list(dict.fromkeys([*self.case.clauses, *self.about, *self._cited]))

    @cached_property
    def _cited(self) -> list[str]:
        return cited_by(self.call)

    @cached_property
    def tested(self) -> list[str]:
        """The clauses that this trial could break, and that its passing is therefore evidence for."""
        derived = [clause for clause in self.clauses if clause in self.about or clause in self._cited]
        tested = breakable(self.call, derived)
        # Whether the inputs are such that a wrong default would show, only the case's author knows.
        claimed = {"config.defaults", "norm.eps"} & {*self.case.clauses} if "output.values" in tested else ()
        return [
            c for c in self.clauses if c in tested or (c in claimed and self.call.component in CLAUSES[c].components)
        ]

    @property
    def empty(self) -> bool:
        """Whether this is a valid case whose output holds no number."""
        return not self.violation and 0 in self.call.output_shape

    @cached_property
    def needs(self) -> set[Feature]:
        return set().union(*(call.needs() for call in self.calls))

    def oracle(self, call: Call) -> Oracle:
        if call not in self._oracles:
            self._oracles[call] = Oracle(call)
        return self._oracles[call]

    def anticipate(self) -> None:
        """Compute ahead of the outcomes what assessing them is sure to need."""
        if not self.violation:
            _ = self.oracle(self.calls[0]).first_budget

    def assess(self, outcomes: list[Outcome]) -> Finding:
        """There are fewer outcomes than calls if the worker died."""
        pairs = zip(self.calls, outcomes, strict=False)
        return gravest([self.assess_call(call, outcome) for call, outcome in pairs])

    def assess_call(self, call: Call, outcome: Outcome) -> Finding:
        return assess_output(self.oracle(call), outcome)
