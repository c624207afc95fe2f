"""The built-in suite: what it covers, what it catches, and what it finds in the real frameworks."""

import hashlib
import subprocess
import sys

import pytest
import tconform
from tconform.backends.frameworks import frameworks
from tconform.conformance.cases.case_files import read_case
from tconform.conformance.cases.drawing import draw_call
from tconform.conformance.cases.selection import covering_subset, select
from tconform.conformance.running.deviations import Known
from tconform.conformance.trials import prepare
from tconform.spec.clauses import CLAUSES

FINDINGS = {
    "numpy": "",
    "torch": "decoder-module-becomes-relu nan-on-empty-row nan-in-padding accepts-degenerate rejects-other-float-mask "
    "hint-hides-extra-keys false-hint-trusted causal-before-scale accepts-value-length",
    "torch:fast": "float-mask-as-bool padded-source-zeroed nan-on-empty-row tanh-module-runs-exact rejects-empty-rows "
    "decoder-module-becomes-relu accepts-degenerate rejects-other-float-mask rejects-src_key_padding_mask "
    "accepts-mask-shape accepts-padding-shape hint-hides-extra-keys causal-before-scale accepts-value-length "
    "wrong-type",
    "mindspore": "bool-padding-added-to-float-mask float-padding-cast-to-bool empty-row-garbage rejects-keywords "
    "rejects-activation-module rejects-other-float-mask accepts-byte-mask float64-as-float32 rejects-bfloat16 "
    "stack-drops-weights accepts-degenerate rejects-empty-input swallows-nan nan-in-padding rejects-dropout-of-1 "
    "rejects-single-position wrong-shape wrong-gradient",
}
# By case: the causes on numpy, torch, torch:fast and mindspore; None is a pass.
EXAMPLES = {
    "translation": (None, None, None, None),
    "mixed-masks": (None, None, None, "bool-padding-added-to-float-mask"),
    "distance-bias": (None, None, "float-mask-as-bool", None),
    "source-padding-only": (None, None, "padded-source-zeroed", None),
    "gelu-module": (None, "decoder-module-becomes-relu", "decoder-module-becomes-relu", "rejects-activation-module"),
    "batch-mismatch": (None, None, None, None),
    "feature-mismatch": (None, None, None, None),
}


def test_every_clause_has_a_case(suite_results):
    assert {clause for case in suite_results.cases.values() for clause in case.clauses} == set(CLAUSES)
    assert len(suite_results.cases) == len(select([], None, 0))


def test_the_frameworks_show_only_known_deviations(suite_results):
    assert suite_results.exit_code == 0
    assert [result for result in suite_results.results if result.cause and not result.known] == []
    assert {result.verdict for result in suite_results.results} == {"pass", "fail", "differs", "unsupported"}


@pytest.mark.parametrize("target", FINDINGS)
def test_cases_find_each_known_behaviour(suite_results, target):
    stable = [result for result in suite_results.results if result.target == target and not result.unstable]
    unstable = [result for result in suite_results.results if result.target == target and result.unstable]
    found = {cause for result in stable for cause in result.causes} - {"mixed-masks-garbage"}  # Shows by luck.
    found |= {"empty-row-garbage"} & {result.cause for result in unstable}
    assert found == set(FINDINGS[target].split())


@pytest.mark.parametrize(
    ("case", "target", "advice"),
    [
        ("masks/src_mask-distance", "torch:fast", "fast path off"),
        ("masks/src_mask-none-float-with-right", "mindspore", "one type"),
    ],
)
def test_a_known_fault_gets_its_workaround(suite_results, case, target, advice):
    (result,) = (result for result in suite_results.results if (result.case, result.target) == (case, target))
    assert advice in result.workaround


def test_errors_are_recorded_with_phase_and_intent(suite_results):
    raised = {(result.case, result.target): result.raised for result in suite_results.results}
    heads, batch = (
        raised["errors/transformer-zero-heads", "mindspore"],
        raised["errors/transformer-tgt-batch", "mindspore"],
    )
    assert (heads.phase, heads.type, heads.deliberate) == ("build", "ZeroDivisionError", False)
    assert (batch.phase, batch.type, batch.documented, batch.deliberate) == ("call", "ValueError", "ValueError", False)
    assert raised["errors/transformer-tgt-batch", "torch"].deliberate
    assert raised["errors/transformer-zero-encoder-layers", "torch"].type == "IndexError"


def test_the_path_that_ran_is_recorded(suite_results):
    paths = {(result.case, result.target): result.path for result in suite_results.results}
    assert paths["layouts/batch-first-post-norm-relu", "torch:fast"] == "fast"
    assert paths["layouts/sequence-first-post-norm-relu", "torch:fast"] == "ordinary"
    assert "fast" not in {path for (_, target), path in paths.items() if target == "torch"}


def test_example_cases_give_their_verdicts(cases):
    results = tconform.run(cases=cases, seed=3)
    for case, causes in EXAMPLES.items():
        got = [(result.verdict, result.cause) for result in results.results if result.case == case]
        assert got == [("fail" if cause else "pass", cause) for cause in causes], case
    assert results.exit_code == 1  # Known deviations never excuse a user's own case.
    assert results.cases["mixed-masks"].disagree == [(name, "mindspore") for name in ("numpy", "torch", "torch:fast")]


def test_strict_ignores_known_deviations():
    assert tconform.run("torch:fast", pattern="src_mask-distance", strict=True).exit_code == 1


def test_an_entry_excuses_one_cause_in_its_versions(suite_results):
    record = suite_results.targets["torch:fast"]
    result = next(result for result in suite_results.results if result.cause == "float-mask-as-bool")
    assert Known(record).reason(result, ["mask.float"])
    assert not Known(record).reason(result, ["mask.bool"])
    assert not Known(record).reason(result.model_copy(update={"cause": "float-mask-as-bool+wrong-eps"}), ["mask.float"])
    assert "older" in Known(record.model_copy(update={"version": "1.0"})).notice
    newer = Known(record.model_copy(update={"version": "9.0.0+cpu"}))
    assert newer.entries == Known(record).entries
    assert "inherits" in newer.notice
    assert {entry.clause for framework in frameworks().values() for entry in framework.deviations} <= set(CLAUSES)


def test_a_seed_means_the_same_arrays_everywhere(cases):
    def digest(case):
        call = draw_call(case)
        return hashlib.sha256(b"".join(x.tobytes() for x in (call.weights | call.inputs).values())).hexdigest()[:16]

    case = read_case(cases / "translation.yaml")
    assert digest(case) == "a4d23605607d8f10"
    assert digest(case.reseeded(1)) != digest(case)


def test_the_subset_for_compiled_modes_cites_every_clause():
    cases = select([], None, 0)
    trials = {case.id: prepare(case) for case in cases}
    subset = covering_subset(cases, set().union(*(trial.needs for trial in trials.values())))
    assert {clause for case in subset for clause in trials[case].clauses} == set(CLAUSES)
    assert len(subset) < 60


@pytest.mark.parametrize(("target", "path"), [("mindspore:graph", "graph"), ("torch:compile", "compiled")])
def test_compiled_modes_really_compile(target, path):
    (result,) = tconform.run(target, pattern="components/attention-bool-masks").results
    assert (result.verdict, result.path) == ("pass", path)


def test_a_compiled_mode_that_falls_back_is_no_pass(monkeypatch):
    monkeypatch.setenv("TORCHDYNAMO_DISABLE", "1")
    results = tconform.run("torch:compile", pattern="components/attention-bool-masks")
    assert (results.results[0].verdict, results.exit_code) == ("unsupported", 2)


def test_generated_docs_are_current(root):
    assert subprocess.run([sys.executable, root / "tools" / "generate_docs.py", "--check"]).returncode == 0
