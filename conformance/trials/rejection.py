"""An invalid call must be rejected, and its valid twin must run."""

from functools import cached_property

import numpy as np

from ...backends.call import Call
from ...backends.features import Feature
from ...backends.limits import Limits
from ...backends.outcome import Outcome
from ...spec.clauses import CLAUSES
from ...spec.components import COMPONENTS
from ...spec.config import Config, CustomStack
from ...spec.formulas import ACTIVATION_FORMS, causal_mask
from ...spec.rules import Violation, heads_at
from ..cases.array_specs import Drawn, Given
from ..cases.case import Case, WeightSpec
from ..cases.drawing import draw_call
from ..oracle.tolerance import Oracle
from .base import Finding, Trial, assess_output, malformed, trouble


class RejectionTrial(Trial):
    def __init__(self, case: Case, call: Call, limits: Limits, violation: Violation) -> None:
        self.violation = self.broken = violation
        super().__init__(case, call, limits)

    def plan(self) -> list[Call]:
        return [self.call, draw_call(valid_twin(self.case, self.call))]

    @cached_property
    def clauses(self) -> list[str]:
        return [self.broken.clause]

    @cached_property
    def tested(self) -> list[str]:
        return self.clauses

    @cached_property
    def needs(self) -> set[Feature]:
        return self.call.needs() | {Feature("errors", self.broken.clause)}

    def assess(self, outcomes: list[Outcome]) -> Finding:
        outcome, clause = outcomes[0], self.broken.clause
        verdict = "fail" if CLAUSES[clause].level == "MUST" else "differs"
        if outcome.status in ("returned", "malformed"):
            symptom = "accepts-" + clause.removeprefix("reject.")
            return Finding(verdict, f"accepted although {self.broken.message}", clause, symptom, self.call, outcome)
        if outcome.error is None:
            return trouble(self.call, outcome) or Finding("unsupported")
        raised = f"{outcome.error.type}: {outcome.error.message}"
        if outcome.error.phase == "adapter":
            message = f"the adapter's own exception is no rejection: {raised}"
            return Finding(verdict, message, clause, "adapter-error", self.call, outcome)
        if twin := _did_not_run(self.calls[1], outcomes[1]):
            twin.message = f"the same call with valid input did not run, so the rejection shows nothing: {twin.message}"
            return twin
        how = "deliberately" if outcome.error.deliberate else "by accident"
        return Finding("pass", f"rejected {how} at {outcome.error.phase}: {raised}", call=self.call, outcome=outcome)


def _did_not_run(call: Call, outcome: Outcome) -> Finding | None:
    """Wrong numbers from the twin are other cases' business, as long as they are numbers of the right form."""
    shapes = {name: array.shape for name, array in outcome.arrays.items()} | {"output": call.output_shape}
    if problem := trouble(call, outcome) or malformed(call, outcome, shapes):
        return problem
    return None if np.isfinite(outcome.arrays["output"]).all() else assess_output(Oracle(call), outcome)


def valid_twin(case: Case, call: Call) -> Case:
    """The nearest valid case: the same component, sizes and kinds of mask."""
    config = _repaired(case.config, max(case.config.d_model, 0) or 8)
    if config.nhead % config.key_heads:
        config = config.but(kv_heads=1)
    definition = COMPONENTS[case.component]
    shapes = {name: definition.with_features(call.inputs[name]).shape for name in definition.sequences}
    lead = shapes[definition.sequences[0]]
    batched = len(lead) != 2
    batch = max(lead[0 if config.batch_first else 1], 1) if len(lead) == 3 else 1
    lengths = {
        name: max(shape[1 if len(shape) == 3 and config.batch_first else 0], 1) if shape else 1
        for name, shape in shapes.items()
    }
    if "value" in lengths:
        lengths["value"] = lengths["key"]
    inputs: dict[str, Drawn | Given] = {}
    for name in lengths:
        if name not in case.inputs and config.features(name) == config.features(case.argument(name)):
            continue
        features = () if definition.takes_tokens else (config.features(name),)
        axes = (lengths[name],) if not batched else (batch, lengths[name])[:: 1 if config.batch_first else -1]
        inputs[name] = Drawn(shape=(*axes, *features))
    for site in definition.sites:
        queries, keys = lengths[site.queries], lengths[site.keys]
        if site.hint and getattr(config, site.hint):
            inputs[site.mask] = Given(data=causal_mask(queries, keys))
        elif site.mask in call.inputs:
            flat = call.inputs[site.mask].ndim != 3 or definition.bare
            per_head = () if flat else (batch * heads_at(case.component, config, site),)
            inputs[site.mask] = Given(data=np.zeros((*per_head, queries, keys), bool))
        if site.padding in call.inputs:
            inputs[site.padding] = Given(data=np.zeros((batch, keys) if batched else keys, bool))
    weights = case.weights if config == case.config else WeightSpec()
    return case.but(config=config, inputs=inputs, weights=weights)


def _repaired(settings: Config | CustomStack, width: int) -> Config:
    repairs = {
        "d_model": lambda _: width,
        "nhead": lambda heads: heads if heads > 0 and width % heads == 0 else 1,
        "dim_feedforward": lambda hidden: max(hidden, 0) or 8,
        **dict.fromkeys(("kdim", "vdim"), lambda size: size if size is None or size > 0 else 8),
        "dropout": lambda p: p if 0 <= p <= 1 else 0.1,
        "layer_norm_eps": abs,
        "activation": lambda name: name if name in ACTIVATION_FORMS["name"] else "relu",
        **dict.fromkeys(("num_layers", "num_encoder_layers", "num_decoder_layers"), lambda count: max(count, 1)),
        **dict.fromkeys(("custom_encoder", "custom_decoder"), lambda stack: stack and _repaired(stack, width)),
    }
    fixed = {name: repairs[name](value) for name, value in settings if name in repairs}
    changes = {name: value for name, value in fixed.items() if value != getattr(settings, name)}
    return settings.model_copy(update=changes)  # type: ignore[return-value]
