"""Follow-up calls to a target. One that the target declines is no evidence: it has neither passed nor failed."""

from dataclasses import dataclass, replace

import numpy as np

from ...backends.call import Call
from ...backends.frameworks import frameworks
from ...backends.limits import Limits
from ...backends.outcome import Outcome
from ...backends.targets import Target
from ...spec.formulas import acts_as_causal
from ..cases.changes import CHANGES, Change, fast_path_off, merge_empty_rows
from ..cases.limits import fitted_call
from ..oracle.tolerance import Comparison, Oracle, by_position, distance
from ..trials.base import Finding, assess_output, trouble

RIGHT = ("pass", "differs")  # The verdicts with every real position right.
EVIDENT = 8  # Times the budget. A smaller error may come and go with the numbers that were drawn.


@dataclass(frozen=True)
class Prober:
    target: Target
    # The calls say need_weights=False, but the target is asked for weights as it was when it failed, and they are
    # dropped. So it stays on the same path, and wrong weights hide nothing about its output.
    drops_weights: bool = False

    def run(self, call: Call) -> Outcome:
        if call.action == "step" and not _decodes(call):
            return Outcome("unsupported")
        if not self.drops_weights:
            return self.target.run(call)
        return without_weights(self.target.run(call.configured(need_weights=True)))

    def fitted(self, call: Call) -> Call:
        """The nearest call within the target's limits."""
        limits = self.target.limits.get(call.component, Limits())
        limits = replace(limits, causal=True) if call.action == "step" else limits
        fitted = fitted_call(call, limits) if limits else call
        return fitted.configured(need_weights=False) if self.drops_weights else fitted

    def attempt(self, call: Call) -> Finding:
        outcome = self.run(call)
        return trouble(call, outcome) or assess_output(Oracle(call), outcome)

    def passes(self, call: Call) -> bool:
        return self.attempt(call).verdict in RIGHT

    def fails(self, call: Call) -> bool:
        return self.attempt(call).verdict == "fail"

    def cures(self, call: Call | None, before: Finding) -> bool:
        """Whether the fault is gone. A call that raised only has to run: its numbers may show another fault."""
        if call is None:
            return False
        if before.outcome and before.outcome.status != "returned":
            return self.run(call).status == "returned"
        return is_cured(self.attempt(call), before)

    def path_changes(self, finding: Finding) -> list[Change]:
        """The change that turns the fast path off, if the finding's call took it."""
        if not (finding.outcome and finding.outcome.path == "fast"):
            return []
        framework = self.target.spec.framework or frameworks().get(self.target.info.drop_in or "")
        return [fast_path_off(framework and framework.fast_path_advice)]

    def smallest_change(self, finding: Finding) -> list[Change]:
        """The first single change that cures the fault; else all of them, less the needless ones."""
        call = finding.call
        assert call
        changes = [change for change in (*CHANGES, *self.path_changes(finding)) if change.apply(call)]
        if call.definition.bare and self.cures(merge_empty_rows(call, opened=False), finding):
            # Opening the rows also spells out a mask that broadcasts, and that alone is the cure.
            changes = [change for change in changes if change.id != "empty-rows"]
        for change in changes:
            if self.cures(change.apply(call), finding):
                return [change]
        if not self.cures(_applied(call, changes), finding):
            return []
        for change in changes[::-1]:
            fewer = [other for other in changes if other is not change]
            changes = fewer if fewer and self.cures(_applied(call, fewer), finding) else changes
        return changes


def _decodes(call: Call) -> bool:
    """Steps equal the full pass only under a causal mask, and return no weights."""
    mask = call.inputs.get(call.definition.causal_site.mask)
    weights = "weights" in call.definition.outputs and call.config.need_weights
    return mask is not None and mask.shape == mask.shape[:1] * 2 and acts_as_causal(mask) and not weights


def _applied(call: Call, changes: list[Change]) -> Call:
    for change in changes:
        call = change.apply(call) or call
    return call


def is_cured(after: Finding, before: Finding) -> bool:
    return after.verdict == "pass" or (after.verdict == "differs" and before.verdict != "differs")


def without_weights(outcome: Outcome) -> Outcome:
    return replace(outcome, arrays={name: array for name, array in outcome.arrays.items() if name != "weights"})


def wrong_output_alone(finding: Finding) -> Finding | None:
    """For a call that asked for attention weights: the finding on its output alone, if that is wrong as well."""
    call, outcome = finding.call, finding.outcome
    if not (call and outcome and call.action == "forward" and outcome.status == "returned" and not outcome.modified):
        return None
    if "weights" not in call.definition.outputs or not call.config.need_weights:
        return None
    call, outcome, both = call.configured(need_weights=False), without_weights(outcome), finding.comparison
    if both and finding.rows is not None:
        own = Comparison(both.error[:1], both.budget[:1], both.judged[:1])
        return (
            replace(finding, call=call, outcome=outcome, comparison=own)
            if (own.ratio > 1)[0, finding.rows].any()
            else None
        )
    alone = assess_output(Oracle(call), outcome)
    return alone if alone.verdict == finding.verdict and alone.rows is not None else None


def alike(oracle: Oracle, first: Outcome, second: Outcome) -> bool:
    """Whether two runs of a call gave the same, right or wrong, to within what rounding explains."""

    def form(outcome: Outcome) -> tuple:
        return outcome.status, outcome.error and outcome.error.type, {n: x.shape for n, x in outcome.arrays.items()}

    if form(first) != form(second):
        return False
    if all(x.tobytes() == second.arrays[name].tobytes() for name, x in first.arrays.items()):
        return True
    if form(first)[2] != {name: x.shape for name, x in oracle.outputs.items()}:
        return True  # There is no budget for numbers of the wrong shape.
    rows = (by_position(oracle.call, outcome.arrays) for outcome in (first, second))
    moved = distance(*(np.nan_to_num(x, nan=1e38, posinf=1e38, neginf=1e38) for x in rows))
    return not (moved > 2 * oracle.budget).any()
