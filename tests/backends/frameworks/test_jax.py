"""JAX as a target. It needs NumPy 2, so it runs in the environment of its pinned version."""

from unittest.mock import ANY

import pytest
import tconform
from tconform.backends.frameworks import frameworks
from tconform.backends.targets import Settings
from tconform.backends.workers.environments import interpreter_for
from tconform.conformance.cases.selection import find_case
from tconform.conformance.running.judge import Judge
from tconform.conformance.running.session import session
from tconform.conformance.running.stream import trial_for

JAX = frameworks()["jax"]
PINNED = f"jax=={JAX.measured[1]}"
BEYOND_THE_DEFAULT_SET = [
    "masks/attention-cross-nan-values-in-padded-slots",
    "numerics/sdpa-self-beyond-float16",
    "precision/sdpa-self-float64",
]


@pytest.fixture(scope="module")
def python():
    return interpreter_for(JAX, JAX.measured[1])


@pytest.fixture(scope="module")
def results():
    return tconform.run(PINNED, jobs=1)


@pytest.fixture(scope="module")
def judge():
    with session([PINNED], Settings(jobs=1)) as started:
        yield Judge(started.ready()[0])


def test_the_suite_shows_only_known_deviations(results):
    assert [(r.case, r.cause) for r in results.results if r.cause and not r.known] == []
    passed = {result.case for result in results.results if result.verdict == "pass"}
    assert passed >= {
        "components/attention-unbatched",
        "components/attention-weights-per-head",
        "cache/attention-tokens",
        "training/gradients-attention",
        "training/dropout-attention",
        "sdpa/causal-top-left",
        "sdpa/causal-with-padding",
        "sdpa/gradients",
    }


def test_each_deviation_is_found_by_a_case_and_reproduced_without_tconform(results, judge, python, scripts):
    deviating = {result.cause: result.case for result in results.results if result.known}.values()
    right = ["components/attention-weights-per-head", "components/attention-unbatched", "sdpa/causal-with-padding"]
    expected, found = [], set()
    for case in (*deviating, *BEYOND_THE_DEFAULT_SET, *right):
        trial = trial_for(judge.target, find_case(case, 0))
        judgement = judge.judge(trial)
        found.add(judgement.result.known)
        scripts.write(judge.target, trial, judgement.finding)
        expected.append(judgement.result.raised.type if judgement.result.raised else f"exit {int(case not in right)}")
    assert found == {None, *(deviation.reason for deviation in JAX.deviations)}
    assert scripts.endings(python) == expected


@pytest.mark.parametrize(
    ("adapter", "case", "cause"),
    [
        ("DefaultEps", "numerics/encoder_layer-tiny-inputs-post-norm", "wrong-eps"),
        ("DefaultVariance", "numerics/encoder_layer-far-offset-inputs-post-norm", "lower-precision"),
        ("DefaultGelu", "numerics/encoder_layer-strong-gelu-post-norm", "tanh-gelu"),
        ("MaskAsItIs", "masks/encoder_layer-src_mask-holes-float", ANY),
    ],
)
def test_a_case_finds_each_trap_in_a_users_own_layer(adapter, case, cause, python, target_in):
    results = tconform.run(f"{target_in('on_flax', adapter)}@{python}", pattern=case, jobs=1)
    assert [(result.verdict, result.cause) for result in results.results] == [("fail", cause)]


def test_a_right_layer_passes_those_cases(python, target_in):
    patterns = ["tiny-inputs-post", "far-offset-inputs-post", "strong-gelu-post", "src_mask-holes-float"]
    patterns = [*(f"encoder_layer-{pattern}" for pattern in patterns), "training/gradients-encoder_layer"]
    results = tconform.run(f"{target_in('on_flax', 'Layer')}@{python}", pattern=patterns, jobs=1)
    assert [result.verdict for result in results.results] == ["pass"] * 5
