"""Every check on every component, and what each trial is evidence for."""

import numpy as np
import pytest
from tconform.backends.limits import Limits
from tconform.conformance.cases.array_specs import Drawn
from tconform.conformance.cases.builder import make_case
from tconform.conformance.cases.drawing import draw_call
from tconform.conformance.commands.selftest import model_target
from tconform.conformance.mistakes import MISTAKES
from tconform.conformance.trials import prepare
from tconform.spec.clauses import CLAUSES
from tconform.spec.components import COMPONENTS
from tconform.spec.formulas import causal_mask
from tconform.spec.reference import Reference

DRAWS = {"batch": 256, "source": 4, "target": 4, "check": "dropout", "dropout": 0.25}
NARROW = {"key": Drawn(shape=(256, 4, 5)), "kdim": 5, "add_zero_attn": True, "add_bias_kv": True}


def finding_of(case, model=Reference):
    trial = prepare(case)
    return trial.assess(model_target("model", model).submit(trial.calls).result())


def causal(component):
    return {COMPONENTS[component].causal_site.mask: "causal"}


@pytest.mark.parametrize("component", COMPONENTS)
@pytest.mark.parametrize("check", ["causality", "padding", "batch", "layout", "mask_form", "repeat"])
def test_every_property_holds_of_every_component(component, check):
    masks = {site.padding: "right" for site in COMPONENTS[component].sites if site.padding}
    masks |= causal(component) if masks or check != "padding" else {"attn_mask": "right"}
    if not masks.keys() - {"attn_mask"} and check == "padding":
        masks = {"attn_mask": (np.arange(5) > 2).reshape(1, 5)}
        case = make_case("property", component, source=5, check=check)
        case = case.model_validate({**dict(case), "inputs": case.inputs | masks})
    else:
        case = make_case("property", component, source=5, check=check, **masks)
    first, *_, last = prepare(case).calls
    assert check == "repeat" or any(not np.array_equal(x, last.inputs[name]) for name, x in first.inputs.items())
    assert finding_of(case).verdict == "pass"


@pytest.mark.parametrize(
    ("component", "options"),
    [
        *((component, {}) for component in COMPONENTS),
        *((component, {"bias": False, **causal(component)}) for component in ("attention", "decoder", "transformer")),
        ("attention", NARROW),
        ("sdpa", {"causal": True}),
    ],
)
def test_dropout_is_judged_on_every_component(component, options):
    case = make_case("dropout", component, **DRAWS, **options)
    assert finding_of(case).verdict == "pass"
    for mistake in ("dropout-not-rescaled", "dropout-shared-by-batch"):
        assert finding_of(case, MISTAKES[mistake]).symptom == "wrong-dropout"


class TopLeftSteps(Reference):
    def step_mask(self, queries, keys):
        return causal_mask(queries, keys)


class UnmaskedSteps(Reference):
    def step_mask(self, queries, keys):
        return None


def never_reset():
    kept = {}

    class NeverReset(Reference):
        def recall(self, cache, k, v, at):
            kept[at] = super().recall(kept, k, v, at)
            return kept[at]

    return NeverReset


@pytest.mark.parametrize("component", [name for name, component in COMPONENTS.items() if component.decodes])
def test_steps_are_judged_against_the_full_pass(component):
    own = {"key": None, "value": None} if "key" in COMPONENTS[component].sequences else {}
    single, chunked = (
        make_case("step", component, check="step", chunks=chunks, **causal(component), **own)
        for chunks in ([1], [3, 1])
    )
    assert finding_of(single).verdict == finding_of(chunked).verdict == "pass"
    assert finding_of(single, TopLeftSteps).clause == "cache.steps"
    assert finding_of(single, UnmaskedSteps).verdict == "pass"
    assert finding_of(chunked, UnmaskedSteps).clause == "cache.steps"
    assert finding_of(single, never_reset()).clause == "cache.clean"


def test_a_false_hint_is_a_convention():
    case = make_case("hint", "decoder_layer", tgt_mask="window", tgt_is_causal=True)
    finding = finding_of(case, MISTAKES["target-mask-taken-for-causal"])
    assert (finding.verdict, finding.clause) == ("differs", "hint.false")
    assert "output.values" not in prepare(case).tested


def test_added_calls_stay_within_a_targets_limits():
    limits = Limits(causal=True)
    for options in ({"check": "repeat"}, {"src_key_padding_mask": "left"}):
        trial = prepare(make_case("limits", "encoder_layer", src_mask="causal", **options), limits)
        assert all(np.array_equal(call.inputs["src_mask"], causal_mask(7, 7)) for call in trial.calls)


def test_exact_values_replace_a_share_of_the_same_draws():
    plain, exact = (
        draw_call(make_case("exact", "encoder_layer", weights=weights)).weights
        for weights in ({}, {"zeros": 0.3, "ones": 0.2, "zeroed": ["norm2.weight"]})
    )
    weight = exact["self_attn.in_proj_weight"]
    assert 0.2 < (weight == 0).mean() < 0.4 and 0.12 < (weight == 1).mean() < 0.28
    assert ((weight == 0) | (weight == 1) | (weight == plain["self_attn.in_proj_weight"])).all()
    assert not exact["norm2.weight"].any()


@pytest.mark.parametrize(
    ("clause", "idle", "telling"),
    [
        ("mask.bool", {"src_mask": "none"}, {"src_mask": "holes"}),
        ("mask.padding", {"src_key_padding_mask": "none"}, {"src_key_padding_mask": "right"}),
        ("mask.float", {"src_mask": "causal:float"}, {"src_mask": "bias"}),
        ("mask.per-head", {"src_mask": "holes:3d", "nhead": 1}, {"src_mask": "holes:3d"}),
        ("output.values", {"batch": 0}, {}),
        ("output.values", {"src_key_padding_mask": "every"}, {"src_key_padding_mask": "whole"}),
        ("attention.heads", {"nhead": 1}, {}),
        ("attention.scale", {"nhead": 12}, {}),
        ("attention.softmax", {"source": 1}, {}),
        ("attention.softmax", {"src_mask": "only-self"}, {"src_mask": "causal"}),
        ("stack.layers", {}, {"num_encoder_layers": 2}),
        ("stack.final-norm", {}, {"final_norm": True}),
        ("norm.eps", {}, {"layer_norm_eps": 0.1}),
        ("mask.padding", {"about": "mask.padding"}, {"src_key_padding_mask": "left"}),
    ],
)
def test_a_clause_is_tested_only_by_a_case_that_could_break_it(clause, idle, telling):
    weak, strong = (prepare(make_case("evidence", "encoder", **options)) for options in (idle, telling))
    assert clause in weak.clauses and clause not in weak.tested
    assert clause in strong.tested


@pytest.mark.parametrize("component", COMPONENTS)
def test_a_case_tests_only_clauses_of_its_component(component):
    trial = prepare(make_case("scope", component, **causal(component)))
    assert len(trial.tested) > 5
    assert all(component in CLAUSES[clause].components for clause in trial.tested)
