"""Making a failing case as small as it can be while it shows the same fault."""

from collections.abc import Callable, Iterator

import numpy as np

from ...backends.call import Call
from ...backends.targets import TargetDead
from ...spec.components import COMPONENTS, ComponentName
from ...spec.config import SIDES, takes
from ...spec.dtypes import is_float
from ...spec.errors import InputError
from ..cases.case import Case, WeightSpec
from ..cases.drawing import draw_call
from ..cases.slicing import mapped, with_positions, with_samples, with_width
from ..trials import Finding, Trial, prepare
from .causes import Diagnoser, Diagnosis
from .formulas.fitting import Observation
from .probing import EVIDENT
from .remaking import as_case
from .symptoms import GARBAGE, HISTORY
from .triggers.sizes import NARROWEST

ATTEMPTS = 400  # A few seconds, and enough to bring any built-in case to its smallest.


def smallest(
    diagnoser: Diagnoser, trial: Trial, finding: Finding, diagnosis: Diagnosis, attempts: int
) -> tuple[Trial, Finding]:
    """Greedy: takes the first simplification that keeps the fault, until none does."""
    if finding.symptom == "timeout" or diagnosis.id == HISTORY:
        return trial, finding  # Every attempt would take as long again, or fail for the attempts before it.
    if finding.verdict == "crash":
        attempts //= 10  # Each costs a new worker.
    same_fault = _same_fault(diagnoser, finding, diagnosis)
    while attempts > 0:
        for case in _simpler(trial, finding):
            try:
                smaller = prepare(case, trial.limits)
            except InputError:
                continue
            if not diagnoser.target.why_not(smaller.calls, smaller.needs):
                submitted = diagnoser.target.submit(smaller.calls)
                attempts -= 1
                if isinstance(submitted.exception(), TargetDead):
                    return trial, finding
                if same_fault(smaller, found := smaller.assess(submitted.result())):
                    trial, finding = smaller, found
                    break
        else:
            break
    return trial, finding


def _same_fault(diagnoser: Diagnoser, before: Finding, diagnosis: Diagnosis) -> Callable[[Trial, Finding], bool]:
    clear = min(before.comparison.worst, EVIDENT) if before.comparison else 0

    def same(trial: Trial, finding: Finding) -> bool:
        if (finding.verdict, finding.symptom, finding.comparison is None) != (
            before.verdict,
            before.symptom,
            before.comparison is None,
        ):
            return False
        if finding.symptom and not diagnosis.model:
            return True
        if finding.symptom or finding.comparison is None:
            return diagnoser.name(trial, finding).id == diagnosis.id
        if finding.comparison.worst < clear:
            return False
        assert finding.call and finding.outcome and finding.rows is not None
        seen = Observation(trial.oracle(finding.call), finding.outcome.arrays, finding.rows)
        if diagnosis.model:
            numbers_stay_numbers = seen.error < np.inf or before.comparison is None or before.comparison.worst == np.inf
            return (
                numbers_stay_numbers and all(map(seen.has_effect, diagnosis.model.parts)) and seen.fits(diagnosis.model)
            )
        if diagnosis.id == GARBAGE:
            return "padding.empty-rows" in trial.clauses
        return (seen.error == np.inf) == (before.comparison is not None and before.comparison.worst == np.inf)

    return same


def _simpler(trial: Trial, finding: Finding) -> Iterator[Case]:
    case = trial.case
    if case.check != "output" and finding.call and finding.comparison:
        yield as_case(finding.call, case.but(check="output"))
    if case.weights.file:  # With a checkpoint's weights the sizes are fixed.
        yield case.but(weights=WeightSpec())
    call = draw_call(case)
    if trial.violation:
        yield from (case.but(config=smaller.config) for smaller in _shallower(call))
        return
    cuts = (_fewer_inputs,) if case.weights.file else (_parts, _shallower, _narrower, _fewer_inputs, _plainer)
    for cut in cuts:
        yield from (as_case(smaller, case) for smaller in cut(call))
    if case.weights != WeightSpec() and not case.weights.file:
        yield case.but(weights=WeightSpec())


def _part(call: Call, component: ComponentName, renamed: dict[str, str], **settings: object) -> Call:
    inputs = call.inputs | {new: call.inputs[old] for new, old in renamed.items() if old in call.inputs}
    given = {name: value for name, value in call.config.given().items() if takes(COMPONENTS[component], name)}
    given |= settings
    inputs = {name: inputs[name] for name in COMPONENTS[component].arguments if name in inputs}
    shapes = {name: {"shape": ()} for name in inputs}
    config = Case.model_validate({"component": component, "config": given, "inputs": shapes}).config
    return call.but(component=component, config=config, inputs=inputs)


def _parts(call: Call) -> Iterator[Call]:
    if call.config.copies or call.config.has_custom_stack:
        return
    definition = call.definition
    if definition.whole:
        for side in SIDES if not definition.takes_tokens else ():
            yield from (_part(call, side, {"memory": "src"}, final_norm=norm) for norm in (False, True))
    elif definition.stacked:
        layer = next(other for other in COMPONENTS.values() if other.sides == definition.sides and not other.stacked)
        yield _part(call, layer.name, {})
    elif definition.sides:
        for site in call.definition.sites:
            names = {"query": site.queries, "key": site.keys, "value": site.keys}
            yield _part(
                call,
                "attention",
                {**names, "attn_mask": site.mask, "key_padding_mask": site.padding},
                need_weights=False,
            )


def _shallower(call: Call) -> Iterator[Call]:
    for side in call.definition.stacks:
        depth = call.config.depth(side)
        fewer = (count for count in sorted({1, depth // 2, depth - 1}) if 0 < count < depth)
        yield from (call.configured(**{f"num_{side}_layers": count}) for count in fewer)


def _narrower(call: Call) -> Iterator[Call]:
    config = call.config
    if call.definition.sides and config.dim_feedforward > NARROWEST:
        yield call.configured(dim_feedforward=NARROWEST)
    if not call.config.has_custom_stack:
        head = config.d_model // config.nhead
        for heads, each in ((1, NARROWEST), (2, 2), (config.nhead, 2), (1, head), (2, head), (config.nhead, head // 2)):
            if NARROWEST <= heads * each < config.d_model and heads <= config.nhead:
                yield with_width(call, heads * each, heads)


def _subsets(count: int) -> Iterator[list[int]]:
    every = list(range(count))
    if count > 1:
        yield from (every[:1], every[-1:], every[: (count + 1) // 2], every[count // 2 :])
        for step in dict.fromkeys(max(count >> power, 1) for power in (2, 4, 6, 12)):
            yield every[:-step]
        yield from (every[:at] + every[at + 1 :] for at in range(count - 1 if count <= 8 else 1))


def _fewer_inputs(call: Call) -> Iterator[Call]:
    yield from (call.fed(**{name: None}) for name in call.masks)
    yield from (with_samples(call, samples) for samples in _subsets(call.batch))
    for name in call.definition.sequences:
        yield from (with_positions(call, name, kept) for kept in _subsets(call.sequence(name).shape[1]))
    yield from (call.fed(**{name: mask[0]}) for name, mask in call.masks.items() if mask.ndim > 2 and mask.size)
    for digits in (1, 3, 6):

        def rounded(x: np.ndarray, digits: int = digits) -> np.ndarray:
            with np.errstate(all="ignore"):
                return x.astype(np.float64).round(digits).astype(x.dtype) if is_float(x) else x

        short = mapped(call.inputs, rounded)
        if all(short[name].tobytes() == x.tobytes() for name, x in call.inputs.items()):
            break
        yield call.but(inputs=short)


def _plainer(call: Call) -> Iterator[Call]:
    given = call.config.given()
    optional = ("custom_encoder", "custom_decoder", "activation_form", "norm_first", "layer_norm_eps", "final_norm")
    optional += ("bias", "add_bias_kv", "add_zero_attn", "scale", *(site.hint for site in call.definition.sites))
    for name in (*optional, *(["activation"] if call.config.activation_form == "name" else [])):
        per_head = name.startswith("custom") and any(mask.ndim == 3 for mask in call.masks.values())
        if name in given and not per_head:
            yield call.but(config=type(call.config)(**{key: value for key, value in given.items() if key != name}))
