"""Conventions that need a call of their own. Each comes after a plain call, which MUST be right."""

from dataclasses import replace

import numpy as np

from ...backends.call import Call
from ...backends.outcome import Outcome
from ...spec.modules import modules_of
from .base import Finding, Trial, Unsuitable, trouble


class NanTrial(Trial):
    """NaN in a weight before the activation should reach the output."""

    about = ("activation.nan",)

    def plan(self) -> list[Call]:
        blocks = [m for m in modules_of(self.call.component, self.call.config) if m.kind == "feed_forward"]
        if not blocks:
            raise Unsuitable("a feed-forward block")
        name = [name for name in blocks[-1].shapes if name not in blocks[-1].last][-1]
        weight = self.call.weights[name].copy()
        weight[0] = np.nan
        return [self.call, self.call.loaded({name: weight})]

    def assess_call(self, call: Call, outcome: Outcome) -> Finding:
        if call is self.call:
            return super().assess_call(call, outcome)
        if outcome.error:  # Refusing the weight shows it just as well.
            return Finding("pass")
        if problem := trouble(call, outcome):
            return problem
        if np.isnan(outcome.arrays["output"].astype(np.float64)).all():
            return Finding("pass")
        return Finding(
            "differs", "NaN before the activation gave numbers", self.about[0], "swallows-nan", call, outcome
        )


class CopiesTrial(Trial):
    """A stack built from a loaded layer should start with that layer's weights."""

    def plan(self) -> list[Call]:
        if self.case.check != "output":
            raise Unsuitable("a config without copies")
        return [self.call.configured(copies=0), self.call]

    def assess_call(self, call: Call, outcome: Outcome) -> Finding:
        finding = super().assess_call(call, outcome)
        if call is self.call and finding.verdict == "fail" and finding.comparison:
            return replace(finding, verdict="differs", clause="stack.copies", symptom="stack-drops-weights")
        return finding
