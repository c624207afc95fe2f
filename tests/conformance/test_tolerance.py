"""Budgets, regions and the verdicts that follow from them."""

import numpy as np
import pytest
import tconform
from tconform.backends.outcome import Outcome
from tconform.conformance.cases.array_specs import Drawn
from tconform.conformance.cases.builder import make_case
from tconform.conformance.cases.drawing import draw_call
from tconform.conformance.oracle.tolerance import Oracle
from tconform.conformance.trials.base import assess_output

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
