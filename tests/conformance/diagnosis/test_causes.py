"""Causes and places."""

import re
import subprocess
import sys

import numpy as np
import pytest
import tconform
from tconform.backends.targets import Settings
from tconform.conformance.cases.builder import make_case
from tconform.conformance.cases.case_files import read_case
from tconform.conformance.cases.selection import find_case, select
from tconform.conformance.commands.generator import random_case
from tconform.conformance.commands.selftest import model_target
from tconform.conformance.mistakes import MISTAKES, Mistake
from tconform.conformance.running.judge import Judge
from tconform.conformance.running.session import session
from tconform.conformance.trials import prepare
from tconform.spec.components import COMPONENTS
from tconform.spec.reference import Reference

DEEP = "layouts/batch-first-post-norm-gelu-deep-masked"
# Pairs that are easy to mistake for each other, each on a case where they agree or nearly do.
LOOK_ALIKES = [
    ("wrong-eps", "layouts/batch-first-pre-norm-relu"),
    ("eps-as-floor", "numerics/tiny-inputs-post-norm"),
    ("scale-by-model-width", "sizes/heads-equal-head-width"),
    ("scale-without-root", "sizes/heads-equal-head-width"),
    ("float-mask-as-bool", "masks/tgt_mask-holes-with-bias"),
    ("float-padding-cast-to-bool", "masks/tgt_mask-holes-with-bias"),
    ("memory-padding-dropped", "masks/memory_key_padding_mask-right"),
    ("mask-replaces-padding", DEEP),
    ("layers-share-weights", DEEP),
    ("activation-not-passed-on", "components/decoder-gelu-module"),
]


def cause_of(mistake, case):
    return Judge(model_target(mistake.id, mistake)).judge(prepare(find_case(case, 5))).result.cause


def run_script(path):
    return subprocess.run([sys.executable, path], capture_output=True, text=True, cwd=path.parent)


@pytest.mark.parametrize(("name", "case"), LOOK_ALIKES)
def test_a_known_mistake_is_named_and_a_held_out_one_is_not(monkeypatch, name, case):
    mistake = MISTAKES[name]
    assert cause_of(mistake, case) == name
    monkeypatch.delitem(MISTAKES, name)
    assert cause_of(mistake, case) == "unknown"


def test_rounding_is_named_as_a_symptom():
    assert cause_of(MISTAKES["products-in-half-precision"], DEEP) == "lower-precision"


def test_a_faint_mistake_in_float64_is_not_taken_for_float32(tmp_path):
    (case := tmp_path / "faint.yaml").write_text(
        "component: encoder_layer\ndtype: float64\n"
        "config: {d_model: 8, nhead: 2, dim_feedforward: 8, batch_first: true}\n"
        "inputs: {src: {shape: [2, 2, 8]}, src_mask: [[0.0, -18.0], [-18.0, 0.0]]}\n"
    )
    result = tconform.explain(case, "torch:fast", out=tmp_path).result
    assert (result.verdict, result.cause) == ("differs", "float-mask-as-bool")
    assert run_script(tmp_path / "repro.py").returncode == 1
    assert tconform.explain(case, "mindspore").result.cause == "float64-as-float32"


def test_a_large_float64_case_gets_its_symptom(tmp_path):
    (case := tmp_path / "large.yaml").write_text(
        "component: encoder_layer\ndtype: float64\n"
        "config: {d_model: 256, nhead: 4, dim_feedforward: 1024, batch_first: true}\n"
        "inputs: {src: {shape: [32, 64, 256]}}\n"
    )
    assert read_case(case).large
    assert tconform.run("mindspore", case).results[0].cause == "float64-as-float32"


def test_many_failures_read_as_the_three_bugs_that_they_are(target_in):
    results = tconform.run(target_in("ports", "three_bugs"), pattern="s/[ab]")
    assert len(results.failures) > 10
    assert {cause for result in results.failures for cause in result.causes} == {
        "wrong-eps",
        "tanh-gelu",
        "mask-head-major",
    }


def test_dropout_left_on(target_in):
    assert tconform.run(target_in("ports", "left_in_training"), pattern=DEEP).results[0].cause == "dropout-in-eval"


def test_a_wrong_gradient_is_named_by_its_weight(target_in):
    (result,) = tconform.run(target_in("ports", "DetachedBias"), pattern="gradients-encoder_layer").results
    assert (result.verdict, result.cause) == ("fail", "wrong-gradient")
    assert result.message.endswith(": norm2.bias")


@pytest.mark.parametrize(
    ("name", "module", "step"),
    [
        ("scaled_feed_forward", "decoder.layers.2.feed_forward", "its input, the linear maps"),
        ("rolled_mask", "encoder.layers.0.self_attn", "mask"),
        ("silu", "encoder.layers.1.feed_forward", "activation"),
    ],
)
def test_an_unknown_fault_in_a_black_box_is_placed(target_in, name, module, step):
    explanation = tconform.explain(DEEP, target_in("ports", name))
    assert explanation.result.cause == "unknown"
    assert explanation.place.startswith(f"{module}, step: {step}")


def test_random_cases_span_the_schema():
    trials = [prepare(random_case(0, index)) for index in range(0, 6000, 7)]
    assert {trial.case.component for trial in trials} == set(COMPONENTS)
    assert len({trial.case.dtype for trial in trials}) == 4
    assert len({trial.violation.clause for trial in trials if trial.violation}) >= 10


def test_fuzz_saves_each_new_fault_once(tmp_path, target_in):
    target = target_in("unruly", "wrong_shape")
    results = tconform.fuzz(target, cases=300, seed=2, out=tmp_path)
    assert len(results.failures) > 3
    (saved,) = (tmp_path / "new").glob("*wrong-shape*")
    assert list(read_case(saved).inputs) == ["src", "tgt", "src_mask"]
    assert tconform.run(target, saved).results[0].cause == "wrong-shape"


def test_fuzz_keeps_known_faults_apart(tmp_path):
    results = tconform.fuzz(["numpy", "torch:fast"], cases=150, out=tmp_path)
    assert results.exit_code == 0
    assert any("float-mask-as-bool" in path.name for path in (tmp_path / "known").iterdir())
    assert not (tmp_path / "new").exists()


def test_a_greedy_decoding_failure_names_its_step_and_tokens():
    (case,) = select([], "translation/greedy", 0)[:1]
    result = Judge(model_target("port", MISTAKES["embedding-not-scaled"])).judge(prepare(case)).result
    assert (result.verdict, result.cause) == ("fail", "embedding-not-scaled")
    assert re.match(r"step \d+ of sample \d+ decodes token \d+, not \d+;", result.message)


def test_the_advice_for_mixed_masks_holds_under_left_padding():
    masks = {"tgt_mask": "causal:float", "tgt_key_padding_mask": "left"}
    trial = prepare(make_case("left", num_decoder_layers=2, **masks))
    with session(["mindspore"], Settings()) as started:
        result = Judge(started.ready()[0]).judge(trial).result
    assert result.cause == "bool-padding-added-to-float-mask"
    assert "with -1e9 for True" in result.workaround


def test_nan_that_spreads_is_not_taken_for_a_mistake_in_the_encoder():
    assert cause_of(Mistake, "masks/encoder-nan-values-in-padded-slots") == "nan-in-padding"


def test_overflow_on_very_large_inputs_is_a_symptom():
    class Overflows(Reference):
        def softmax(self, scores):
            return super().softmax(np.where(abs(scores) > 1e8, np.inf, scores))

    trial = prepare(make_case("huge", "attention", scale=1e5))
    assert Judge(model_target("port", Overflows)).judge(trial).result.cause == "nan-on-large-scores"
