"""Cases remade to fit a target's limits."""

import numpy as np
import pytest
from tconform.backends.admission import admits, exceeded
from tconform.backends.limits import Limits
from tconform.conformance.cases.builder import make_case
from tconform.conformance.cases.drawing import draw_call
from tconform.conformance.cases.limits import fitted
from tconform.conformance.cases.selection import Demand, find_case, select
from tconform.conformance.commands.generator import random_case
from tconform.conformance.commands.selftest import model_target
from tconform.conformance.trials import prepare
from tconform.spec.reference import Reference

GPT = ["causal", "self_attention", "batch_first", "batched", "no_masks", "no_padding", "no_weights"]
MIXED = [
    GPT,
    ["causal", "float_masks", "sequence_first", {"max_length": 6}],
    ["bool_masks", "no_head_masks", "no_biases", {"norm_first": True, "final_norm": True, "layer_norm_eps": 1e-5}],
    [{"d_model": 20}],
    [{"nhead": 5, "vocab_size": 7}],
]


class BlocksWithABillion(Reference):
    def mask(self, scores, bias):
        return np.where(bias == -np.inf, self.dtype(-1e9), scores + bias)


def fitted_trials(component, words):
    limits = Limits.of(words)
    cases = (fitted(case, limits) for case in select([], None, 0, [Demand([component], in_full=True)]))
    return [trial for trial in (prepare(case, limits) for case in cases if case) if not trial.violation]


def verdicts(model, trials):
    target = model_target("model", model)
    runnable = (trial for trial in trials if trial.needs <= target.features)
    return {trial.case.id: trial.assess(target.submit(trial.calls).result()).verdict for trial in runnable}


def test_a_causal_attention_is_judged_on_200_cases_that_differ_in_more_than_their_seed():
    def kind(trial):
        case, query = trial.case, trial.call.inputs["query"]
        size = round(np.log2(np.abs(query.astype(float)).mean() + 1e-30)) if query.size else 0
        return case.config.d_model, case.config.nhead, query.shape, size, case.dtype, case.weights, case.check

    trials = fitted_trials("attention", GPT)
    found = verdicts(BlocksWithABillion, trials)  # The commonest way to write it, which must not fail.
    assert set(found.values()) == {"pass"}
    plain = (
        trial
        for trial in trials
        if trial.case.id in found and not trial.case.config.options_in_use().keys() - {"need_weights"}
    )
    assert len({kind(trial) for trial in plain if trial.case.dtype == "float32"}) >= 200


def test_fitting_makes_no_case_inconclusive():
    assert set(verdicts(Reference, fitted_trials("encoder_layer", MIXED[2])).values()) == {"pass"}


@pytest.mark.parametrize("words", MIXED)
def test_any_case_is_fitted_or_left_out_and_stays_as_valid_as_it_was(words):
    limits, kept = Limits.of(words), 0
    for case in (random_case(3, index) for index in range(0, 4000, 13)):
        if remade := fitted(case, limits):
            kept += 1
            assert remade.id == case.id
            assert admits(draw_call(remade), limits)
            before, after = prepare(case).violation, prepare(remade, limits).violation
            assert (before and before.clause) == (after and after.clause), case.id
    assert kept > 200


@pytest.mark.parametrize(
    ("case_id", "words"),
    [
        ("masks/attention-self-attn_mask-holes", ["causal"]),
        ("masks/attention-self-attn_mask-bias", ["bool_masks"]),
        ("masks/src_key_padding_mask-left", ["no_padding"]),
        ("masks/src_mask-holes-3d", ["no_head_masks"]),
        ("layouts/sequence-first-post-norm-relu", ["batch_first"]),
        ("layouts/batch-first-post-norm-relu", [{"norm_first": True}]),
        ("components/attention-weights-per-head", ["no_weights"]),
        ("options/attention-widths", ["self_attention"]),
        ("training/dropout-attention", [{"dropout": 0.0}]),
        ("errors/attention-zero-heads", [{"nhead": 2}]),
    ],
)
def test_a_case_that_would_lose_its_subject_is_left_out(case_id, words):
    assert fitted(find_case(case_id, 0), Limits.of(words)) is None


def test_another_layout_or_form_of_mask_keeps_the_numbers():
    case = find_case("masks/all-square", 0)
    before, after = draw_call(case), draw_call(fitted(case, Limits.of(["sequence_first", "float_masks"])))
    assert {mask.dtype for mask in after.masks.values()} == {np.dtype("float32")}
    first, second = (Reference(c.config, c.weights)(c.component, c.inputs)["output"] for c in (before, after))
    assert np.allclose(first, second.swapaxes(0, 1), rtol=0, atol=1e-12)


def test_self_attention_keeps_the_longer_sequence():
    call = draw_call(fitted(find_case("sizes/attention-cross-length-1030-source", 0), Limits.of(GPT)))
    assert call.inputs["query"].shape[1] == 1030
    assert call.inputs["query"] is call.inputs["key"] is call.inputs["value"]


def test_fixed_options_reach_a_custom_stack():
    case = fitted(find_case("components/custom-encoder", 0), Limits.of([{"final_norm": True}]))
    assert case.config.custom_encoder.final_norm


def test_a_users_own_case_is_never_changed():
    case = make_case("mine", "attention").named("mine", "mine.yaml")
    assert fitted(case, Limits.of(["batch_first"])) is case
    assert fitted(case, Limits.of(["causal"])) is None
    assert exceeded(draw_call(case), Limits.of(["batch_first", {"max_length": 6}])) == "max_length"


def test_a_checkpoint_is_never_judged_as_another_model(tmp_path):
    np.savez(tmp_path / "model.npz", **draw_call(make_case("drawn", "encoder")).weights)
    case = make_case("stored", "encoder", weights={"file": tmp_path / "model.npz"})
    assert not fitted(case, Limits.of(["sequence_first"])).config.batch_first
    for fixed in ({"norm_first": True}, {"layer_norm_eps": 1e-6}, {"nhead": 3}, {"bias": False}):
        assert fitted(case, Limits.of([fixed])) is None
