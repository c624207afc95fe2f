"""Faults outside the catalogue get a trigger that is true of every failure, and a place."""

from functools import cache

import numpy as np
import pytest
from tconform.backends.limits import Limits
from tconform.conformance.cases.builder import make_case
from tconform.conformance.cases.limits import fitted
from tconform.conformance.cases.selection import select
from tconform.conformance.commands.selftest import model_target
from tconform.conformance.diagnosis import causes
from tconform.conformance.mistakes import MISTAKES
from tconform.conformance.running.judge import Judge
from tconform.conformance.trials import prepare
from tconform.spec.reference import Reference


def scores_off(when):
    class Faulty(Reference):
        def score(self, q, k):
            return super().score(q, k) * (1.37 if when(q, k) else 1)

    return Faulty


class FourLayers(Reference):
    def layers(self, side, at):
        return super().layers(side, at)[:4]


class TwoFaults(scores_off(lambda q, k: q.shape[1] > 8)):
    def spread_padding(self, padding):
        return super().spread_padding(np.roll(padding, 1, -1))


class SquashedScores(Reference):
    def score(self, q, k):
        scores = super().score(q, k)
        return np.where(scores > 35, 35 + (scores - 35) / 8, scores)


class FirstHeadsWeights(Reference):
    def returned_weights(self, weights):
        return weights[:, 0] if self.config.average_attn_weights else weights


class WrongScaleAndWeightsTransposed(MISTAKES["scale-missing"]):
    def returned_weights(self, weights):
        return super().returned_weights(weights).swapaxes(-1, -2)


class Silu(Reference):
    def activate(self, x):
        return x / (1 + np.exp(-x))


CASES = [
    {},
    {"key": None, "value": None},
    {"source": 5, "attn_mask": "causal"},
    {"source": 4, "target": 9, "key_padding_mask": "holes"},
    {"key_padding_mask": "right", "batch_first": False},
    {"key_padding_mask": "left:float", "attn_mask": "bias", "average_attn_weights": False},
    {"source": 32, "target": 32, "need_weights": False},
    {"source": 48, "target": 3, "nhead": 3},
    {"source": 45, "target": 50, "batch": 1},
    {"batch": 70, "source": 3, "target": 2},
    {"batch": 30, "nhead": 12, "d_model": 24},
    {"nhead": 18, "d_model": 54, "batch": 2},
    {"nhead": 1, "d_model": 70},
]


@cache
def trials_of(component, limits=Limits()):  # noqa: B008
    cases = (fitted(make_case(str(at), component, **options), limits) for at, options in enumerate(CASES))
    return [prepare(case, limits) for case in cases if case]


def failures_of(model, trials, limits=None):
    judge = Judge(model_target("faulty", model))
    judge.target.limits = limits or {}
    results = [judge.judge(trial).result for trial in trials]
    judge.finish()
    return [result for result in results if result.unexpected]


def told(failures):
    return {(result.cause, result.trigger) for result in failures}


@pytest.mark.parametrize(
    ("when", "trigger"),
    [
        (lambda q, k: k.shape[2] > 21, "only with more than 21 keys"),
        (lambda q, k: len(q) > 9, "only with more than 9 samples"),
        (lambda q, k: q.shape[3] > 40, "only with more than 40 features in a head"),
        (lambda q, k: q.shape[1] % 2, "only when the number of heads is odd"),
        (lambda q, k: k.shape[2] % 16 == 0, "only when the number of keys is a multiple of 16"),
        (lambda q, k: q.shape[2] > k.shape[2], "only with more queries than keys"),
        (lambda q, k: q.shape[2] == k.shape[2], "only when both lengths are equal"),
        (lambda q, k: len(q) * q.shape[1] > 100, "only with more than 100 samples × heads"),
    ],
)
def test_a_fault_that_depends_on_a_size(when, trigger):
    failures = failures_of(scores_off(when), trials_of("attention"))
    assert told(failures) == {("unknown", trigger)}
    assert {result.place for result in failures} == {"attention, step: Q, K, scores or softmax"}


def test_a_fault_that_depends_on_depth_is_placed_in_the_first_layer_that_it_hits():
    trials = [prepare(make_case(str(depth), "encoder", num_encoder_layers=depth)) for depth in (2, 3, 11, 13)]
    failures = failures_of(FourLayers, trials)
    assert told(failures) == {("unknown", "only with more than 4 layers")}
    assert failures[0].place == "layers.4.self_attn, step: has no effect"


def test_a_fault_that_depends_on_a_magnitude():
    trials = [prepare(make_case(str(scale), "attention", scale=scale)) for scale in (1, 2, 10, 30)]
    ((cause, trigger),) = told(failures_of(SquashedScores, trials))
    assert (cause, trigger.partition(",")[0]) == ("unknown", "only when attention scores are large")


def test_two_faults_get_a_group_each_and_neither_says_only():
    triggers = {result.trigger for result in failures_of(TwoFaults, trials_of("attention"))}
    assert triggers == {"with more than 8 heads", "when `key_padding_mask` is given"}


def test_a_fault_on_every_call_gets_no_condition():
    failures = failures_of(Silu, [prepare(make_case(str(seed), "encoder_layer", bias=bool(seed))) for seed in range(3)])
    assert {result.trigger.partition(":")[0] for result in failures} == {"on the plainest call"}
    assert failures[1].place.startswith("feed_forward, step:")


def test_calls_outside_the_limits_are_no_evidence():
    limits = Limits.of(["causal", "self_attention", "batch_first", "batched", "no_padding", "no_weights"])
    failures = failures_of(
        scores_off(lambda q, k: k.shape[2] > 21), trials_of("attention", limits), {"attention": limits}
    )
    assert told(failures) == {("unknown", "only with more than 21 positions")}


def test_wrong_weights_alone_are_placed():
    failures = failures_of(FirstHeadsWeights, trials_of("attention"))
    assert {result.place for result in failures} == {"attention, step: returned weights"}


def test_weights_of_the_wrong_shape_do_not_hide_the_formula():
    (failure,) = failures_of(WrongScaleAndWeightsTransposed, [prepare(make_case("one", "attention"))])
    assert (failure.cause, failure.place) == ("scale-missing+wrong-shape", "attention, step: scores")


def test_a_formula_that_holds_only_in_some_calls_says_in_which():
    class Sometimes(Reference):
        def score(self, q, k):
            return super().score(q, k) * (q.shape[-1] ** 0.5 if len(q) > 9 else 1)

    assert {result.trigger for result in failures_of(Sometimes, trials_of("attention"))} == {
        "only with more than 9 samples"
    }


def test_a_formula_that_fits_a_special_case_is_withdrawn(monkeypatch):
    mistake = MISTAKES["operator-mask-ignored"]
    monkeypatch.delitem(MISTAKES, mistake.id)
    cases = [case for case in select([], "sdpa/", 0) if case.operations < 1e5]
    assert {result.cause for result in failures_of(mistake, map(prepare, cases))} == {"unknown"}


def test_a_search_that_runs_out_of_time_claims_nothing(monkeypatch):
    monkeypatch.setattr(causes, "LEAST_SECONDS", 0)
    judge = Judge(model_target("faulty", Silu))
    result = judge.judge(prepare(make_case("one", "encoder_layer"))).result
    judge.diagnoser.finish(0, thorough=False)
    assert (result.verdict, result.trigger, result.place) == ("fail", None, None)
