"""Decoding: greedily from tokens, and in steps with a KV cache."""

from dataclasses import replace

import numpy as np

from ...backends.call import Call
from ...backends.outcome import Outcome
from ...spec.dtypes import Array
from ...spec.formulas import acts_as_causal, causal_mask
from ...spec.reference import Reference
from ..cases.drawing import stream
from ..oracle.tolerance import by_position
from .base import Finding, Trial, Unsuitable, gravest
from .properties import another_input


class GreedyTrial(Trial):
    """Decodes from the first token of `tgt` to its length. The last call is the teacher-forced one.

    Each step is fed the reference's tokens so far, so one near tie cannot derail the rest.
    """

    about = ("translation.greedy",)

    def plan(self) -> list[Call]:
        call = self.call
        sized_by_target = call.masks.keys() & {"tgt_mask", "tgt_key_padding_mask", "memory_mask"}
        if sized_by_target or not call.definition.takes_tokens:
            raise Unsuitable("the translation component, and no mask that depends on the target's length")
        tokens, steps = call.sequence("tgt")[:, :1], []
        for _ in range(call.sequence("tgt").shape[1]):
            steps.append(step := self._feeding(tokens))
            logits = by_position(step, Reference(call.config, call.weights)(call.component, step.inputs))[0]
            tokens = np.concatenate([tokens, logits[:, -1:].argmax(-1, keepdims=True)], axis=1)
        return steps

    def _feeding(self, tokens: Array) -> Call:
        causal = causal_mask(tokens.shape[1], tokens.shape[1])
        return self.call.fed(tgt=np.ascontiguousarray(self.call.laid_out(tokens)), tgt_mask=causal)

    def assess(self, outcomes: list[Outcome]) -> Finding:
        finding = super().assess(outcomes)
        if finding.verdict != "fail" or finding.comparison is None:
            return finding  # Logits within the budget choose the same token, or one tied with it.
        for step, (call, outcome) in enumerate(zip(self.calls, outcomes, strict=False), 1):
            if self.assess_call(call, outcome).comparison is None:
                break
            oracle = self.oracle(call)
            logits, chosen = oracle.rows[0, :, -1], by_position(call, outcome.arrays)[0, :, -1].argmax(-1)
            behind = logits.max(-1) - logits[np.arange(len(logits)), chosen]
            for sample in np.flatnonzero(behind > 2 * oracle.budget[0, :, -1]):
                tokens = f"token {chosen[sample]}, not {logits[sample].argmax()}"
                return replace(finding, message=f"step {step} of sample {sample} decodes {tokens}; {finding.message}")
        return finding


class StepTrial(Trial):
    """One model makes the full causal pass, then decodes in steps: that sequence, another, and the first again."""

    about = ("cache.steps", "cache.clean")

    def plan(self) -> list[Call]:
        call, site = self.call, self.call.definition.causal_site
        if not call.definition.decodes:
            raise Unsuitable("an attention, a layer or one stack")
        mask = call.inputs.get(site.mask)
        if mask is None or not mask.size or mask.shape != mask.shape[:1] * 2 or not acts_as_causal(mask):
            raise Unsuitable(f"a square, causal {site.mask}")
        if any(getattr(call.config, site.hint) for site in call.definition.sites):
            raise Unsuitable("a config without hints")
        if "weights" in call.definition.outputs:
            self.call = call = call.configured(need_weights=False)
        stepped = call.but(action="step")
        return [call, stepped, another_input(stepped, stream(self.case.seed, "variation")), stepped]

    def assess(self, outcomes: list[Outcome]) -> Finding:
        findings = [self.assess_call(call, outcome) for call, outcome in zip(self.calls, outcomes, strict=False)]
        finding, verdicts = gravest(findings), [finding.verdict for finding in findings]
        if finding.verdict != "fail" or finding is findings[0] or finding.clause:
            return finding
        if verdicts[1] != "fail" and verdicts[3:] == ["fail"]:
            message = f"the same steps are wrong after another sequence: {findings[3].message}"
            return replace(findings[3], message=message, clause="cache.clean", symptom="stale-cache")
        return replace(finding, message=f"in steps, but not in one pass: {finding.message}", clause="cache.steps")
