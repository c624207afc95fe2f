"""Budgets, regions and the verdicts that follow from them."""

import numpy as np
import pytest
import tconform
from tconform.backends.adapters.reference import run_at
from tconform.backends.outcome import Outcome
from tconform.conformance.cases.array_specs import Drawn
from tconform.conformance.cases.builder import make_case
from tconform.conformance.cases.drawing import draw_call
from tconform.conformance.mistakes import MISTAKES
from tconform.conformance.oracle import steps
from tconform.conformance.oracle.tolerance import Oracle
from tconform.conformance.trials.base import assess_output
from tconform.spec import attention
from tconform.spec.reference import Reference

LEFT = {"tgt_mask": "causal", "tgt_key_padding_mask": "left"}


def expectation_of(**options):
    return Oracle(draw_call(make_case("tolerance", **options)))


def verdict(oracle, at=None, change=0.0):
    output = oracle.outputs["output"].copy()
    if at:
        output[at] += change
    return assess_output(oracle, Outcome("returned", {"output": output.astype(np.float32)})).verdict


def test_the_budget_is_the_line_between_pass_and_fail():
    oracle = expectation_of()
    budget = oracle.budget[0, 1, 2]
    assert 1e-6 < budget < 3e-5
    assert verdict(oracle, (1, 2, 5), 0.9 * budget) == "pass"
    assert verdict(oracle, (1, 2, 5), 1.1 * budget) == "fail"


@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_one_value_that_is_no_number_fails(value):
    assert verdict(expectation_of(), (2, 4, 11), value) == "fail"


def test_ill_conditioned_padding_does_not_widen_real_positions():
    oracle = expectation_of(tgt_mask="causal:1e9", tgt_key_padding_mask="left:1e9")
    assert oracle.budget[0][oracle.real].max() < 5e-5 < 0.1 < oracle.budget.max()
    assert verdict(oracle) == "pass"
    assert verdict(oracle, (2, 4, 0), 1e-3) == "fail"


def test_a_convention_differs_but_never_excuses_a_real_position():
    oracle = expectation_of(**LEFT)
    assert oracle.real[2].tolist() == [False, False, False, True, True]
    assert verdict(oracle, (2, 0, 0), np.nan) == "differs"
    assert verdict(oracle, (2, slice(None), 0), np.nan) == "fail"


def test_what_can_see_an_empty_row_follows_its_convention():
    assert expectation_of(src_mask="empty-row", memory_mask="only-self").real[0].tolist() == [
        True,
        False,
        True,
        True,
        True,
    ]


def test_padded_memory_that_the_decoder_sees_is_real():
    assert expectation_of(src_key_padding_mask="right").real.all()


def test_an_ill_conditioned_case_is_inconclusive():
    assert verdict(expectation_of(tgt=Drawn(shape=(3, 5, 12), offset=1e7), norm_first=True)) == "inconclusive"


def test_budgets_do_not_depend_on_whether_numpy_is_a_target():
    alone, beside = (tconform.run(targets, pattern="precision/").results for targets in ("torch", ["numpy", "torch"]))
    assert {result.verdict for result in alone} >= {"pass"}
    assert [result.budget for result in alone] == [result.budget for result in beside if result.target == "torch"]


def total(terms):
    return terms.cumsum(-1)[..., -1]


class OneRunningTotal(Reference):
    """Adds everything in order, and divides by softmax's sum last, as a simple kernel does."""

    def affine(self, x, weight, bias):
        terms = x[..., None, :] * weight
        terms[..., 0] += bias
        return total(terms)

    def attend(self, q, k, v, masks):
        scores = self.score(q, k)
        exps = np.exp(scores - scores.max(-1, keepdims=True))
        sums = total(exps)[..., None]
        return total(exps[..., None, :] * v.swapaxes(-1, -2)[:, :, None]) / sums, exps / sums

    def normalise(self, x, eps):
        centred = x - total(x)[..., None] / x.shape[-1]
        return centred / np.sqrt(total(centred * centred)[..., None] / x.shape[-1] + eps)


def verdict_of(model, oracle):
    call = oracle.call
    outputs = run_at("float32", model, call.component, call.config, call.weights, call.inputs)
    return assess_output(oracle, Outcome("returned", outputs))


LONG = {"batch": 1, "target": 8, "d_model": 8, "nhead": 1, "value": None, "need_weights": False}


@pytest.mark.parametrize(
    ("component", "options"),
    [
        ("attention", LONG | {"source": 100_000}),
        ("attention", LONG | {"source": 16_000, "scale": 2.5}),  # Small terms vanish beside the total.
        ("attention", LONG | {"source": 10_000, "scale": 1e-4, "offset": 0.7}),  # Like terms all round one way.
        ("attention", LONG | {"source": 20_000, "need_weights": True}),
        (
            "encoder_layer",
            {
                "batch": 1,
                "source": 4,
                "dim_feedforward": 100_000,
                "weights": {"bias": 12, "scale": 0.3},
                "norm_first": True,
            },
        ),
    ],
)
def test_sums_in_order_pass_where_pairwise_noise_alone_would_fail_them(component, options):
    oracle = Oracle(draw_call(make_case("long", component, **options)))
    finding = verdict_of(OneRunningTotal, oracle)
    assert (finding.comparison.error > oracle.first_budget).any()
    assert finding.verdict == "pass" and finding.comparison.worst < 0.5


def test_long_sums_leave_a_budget_that_still_catches_faint_mistakes():
    oracle = Oracle(draw_call(make_case("long", "attention", **LONG, source=16_390, scale=2)))
    for name in ("last-tile-dropped", "products-in-half-precision", "scores-soft-capped"):
        assert verdict_of(MISTAKES[name], oracle).verdict == "fail", name


def test_nan_in_padding_does_not_spoil_the_budget_of_long_sums():
    call = draw_call(make_case("long", "attention", **LONG | {"batch": 2}, source=300, key_padding_mask="all-right"))
    poisoned = np.where(call.inputs["key_padding_mask"][..., None], np.nan, call.inputs["key"]).astype(np.float32)
    assert Oracle(call.fed(key=poisoned, value=poisoned)).budget.max() < 2 * Oracle(call).budget.max() < 1e-4


def test_torch_passes_on_very_many_keys(tmp_path):
    case = tmp_path / "many-keys.yaml"
    case.write_text(
        "component: attention\nconfig: {d_model: 8, nhead: 1, batch_first: true, need_weights: false}\n"
        "inputs: {query: {shape: [1, 32, 8]}, key: {shape: [1, 70000, 8]}}\n"
    )
    assert [result.verdict for result in tconform.run("torch", [case]).results] == ["pass"]


def test_steps_of_a_long_input_are_whole_or_left_out(monkeypatch):
    call = draw_call(make_case("parts", tgt_mask="causal", src_key_padding_mask="right"))
    arguments = (Reference, call.component, call.config, call.weights, call.inputs)
    whole = steps.record_steps(*arguments)
    monkeypatch.setattr(attention, "SCORES_AT_ONCE", 90)
    joined = steps.record_steps(*arguments)
    assert list(joined) == list(whole)
    assert all(np.allclose(joined[key], whole[key], 0, 1e-12) for key in whole)
    monkeypatch.setattr(steps, "MOST_SCORES_KEPT", 3 * 2 * 7 * 7 + 100)
    limited = steps.record_steps(*arguments)
    assert {module for module, step in limited if step == "scores"} == {"encoder.layers.0.self_attn"}
    assert all(np.allclose(limited[key], whole[key], 0, 1e-12) for key in limited)
    assert ("decoder.layers.0.multihead_attn", "head outputs") in limited
