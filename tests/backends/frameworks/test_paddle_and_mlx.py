"""Paddle and MLX as targets. They run in workers and scripts alone: Paddle cannot share a process with MindSpore."""

from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
import tconform
from tconform.backends.frameworks import frameworks
from tconform.backends.frameworks.one_mask import Options
from tconform.backends.targets import Settings
from tconform.conformance.cases.selection import find_case
from tconform.conformance.running.judge import Judge
from tconform.conformance.running.session import session
from tconform.conformance.running.stream import trial_for
from tconform.spec.config import Config


@pytest.fixture(scope="module", params=["paddle", "mlx"])
def name(request):
    return request.param


@pytest.fixture(scope="module")
def results(name):
    return tconform.run(name, jobs=1)


@pytest.fixture(scope="module")
def judge(name):
    with session([name], Settings(jobs=1)) as started:
        yield Judge(started.ready()[0])


def test_all_that_differs_is_a_known_deviation(results):
    assert [(r.case, r.cause) for r in results.results if r.cause and not r.known] == []
    assert results.exit_code == 0


def test_every_area_has_cases_that_pass(name, results):
    passed = {result.case for result in results.results if result.verdict == "pass"}
    areas = {"layouts", "masks", "numerics", "sizes", "components", "options", "sdpa", "translation", "properties"}
    areas |= {"training", "errors", "cache" if name == "paddle" else "precision"}
    assert {case.partition("/")[0] for case in passed} >= areas
    assert len(passed) > 400
    assert any("gradients" in case for case in passed)


def test_rules_that_are_not_their_own_are_not_applied(results):
    verdicts = {result.case: result.verdict for result in results.results}
    assert verdicts["errors/encoder-src_mask-one-row"] == verdicts["errors/encoder-src_mask-int64"] == "unsupported"
    assert verdicts["errors/encoder-heads-do-not-divide"] == "pass"


def test_what_their_docs_state_does_not_fail(name, results):
    case = {"paddle": "sdpa/causal-with-padding", "mlx": "training/dropout-encoder"}[name]
    assert [result.verdict for result in results.results if result.case == case] == ["differs"]


def test_each_deviation_is_found_by_a_case_and_reproduced_without_tconform(name, results, judge, scripts):
    expected = []
    for deviation in frameworks()[name].deviations:
        cases = (result.case for result in results.results if result.known == deviation.reason)
        case = next(cases, Path(__file__).with_name("beyond_the_suite") / f"{name}-{deviation.cause}.yaml")
        trial = trial_for(judge.target, find_case(case, 0))
        judgement = judge.judge(trial)
        assert judgement.result.known == deviation.reason
        if deviation.cause != "wrong-dropout":  # Its statistics take tconform itself.
            scripts.write(judge.target, trial, judgement.finding)
            expected.append(judgement.result.raised.type if deviation.cause.startswith("rejects-") else "exit 1")
    assert scripts.endings() == expected


def test_explain_writes_such_a_script(name, scripts, tmp_path):
    explanation = tconform.explain("masks/left-padded-causal-float-post-norm", name, out=tmp_path)
    assert (explanation.result.verdict, explanation.result.cause) == ("fail", "nan-on-empty-row")
    scripts.files.append(explanation.files[-1])
    assert scripts.endings() == ["exit 1"]


def test_a_reproduction_exits_0_where_nothing_is_wrong(name, judge, scripts):
    cases = ["layouts/batch-first-pre-norm-gelu-deep-masked", "components/custom-decoder", "sdpa/grouped-heads"]
    cases += ["sdpa/causal-top-left" if name == "paddle" else "sdpa/causal-bottom-right"]
    cases += ["options/attention-widths", "options/attention-no-bias", "options/no-attention-bias", "sdpa/bool-mask"]
    cases += ["options/no-bias", "precision/float64-pre-norm"] if name == "paddle" else ["sdpa/bfloat16"]
    for case in cases:
        trial = trial_for(judge.target, find_case(case, 0))
        finding = judge.judge(trial).finding
        assert finding.verdict == "pass", case
        scripts.write(judge.target, trial, finding)
    assert scripts.endings() == ["exit 0"] * len(cases)


@pytest.mark.parametrize("name", ["mlx"], indirect=True)
def test_the_two_dropout_sites_of_mlx_are_right(judge):
    """Its known deviation would excuse any wrong dropout."""
    trial = trial_for(judge.target, find_case("training/dropout-encoder", 0))
    keep, shares = 1 - trial.call.config.dropout, {}
    for call, probe in trial.probes.items():
        draws = trial._draws(call, judge.target.run(call))
        kept = draws > 0.5
        shares[probe.site] = kept.mean()
        assert np.allclose(draws, kept / (1 if kept.all() else keep), atol=1e-3)
    assert shares == {
        "the weights of layers.0.self_attn": pytest.approx(keep, abs=0.06),  # Dropped at the attention's output alone.
        "the output of layers.0.linear2": 1,
        "the input of layers.0.linear2": pytest.approx(keep, abs=0.06),
    }


def test_a_users_own_module(name, target_in):
    right, wrong = (target_in(f"on_{name}", adapter) for adapter in ("Right", "Unscaled"))
    results = tconform.run(
        [right, wrong], pattern=["layouts/attention-self-batch-first", "gradients*attention"], jobs=1
    )
    judged = [result for result in results.results if result.verdict != "unsupported"]
    assert {(result.target, result.cause) for result in judged} == {(right, None), (wrong, "scale-missing")}
    assert any(result.case.startswith("training/") for result in judged)


def test_the_declared_defaults_are_the_real_ones(name, target_in):
    patterns = ["encoder_layer-strong-gelu", "encoder_layer-tiny-inputs"]
    results = tconform.run(target_in(f"on_{name}", "LeftAtDefaults"), pattern=patterns, jobs=1)
    assert {result.verdict for result in results.results} - {"unsupported"} == {"pass"}


def test_the_workers_defaults_are_the_specs():
    assert asdict(Options()) == Config().model_dump(include=set(asdict(Options())))
