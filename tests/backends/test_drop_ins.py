"""A user's own module or function, with no adapter or a very short one."""

import subprocess
import sys
from collections import Counter

import pytest
import tconform


@pytest.fixture(scope="module")
def run(target_in):
    return lambda name, file="drop_ins", **options: tconform.run(target_in(file, name), **options)


@pytest.mark.parametrize(
    ("name", "component"),
    [
        ("FusedAttention", "attention"),
        ("Wrapper", "encoder_layer"),
        ("Gpt", "attention"),
        ("attention", "attention"),
    ],
)
def test_a_right_module_passes_at_least_200_cases(run, name, component):
    results = run(name)
    assert results.ok, results.failures[:3]
    assert {case.component for case in results.cases.values()} == {component}
    assert Counter(result.verdict for result in results.results)["pass"] >= 200


def test_a_wrapper_of_the_operator_fails_only_where_torch_does_and_is_told_so(run):
    results = run("operator")
    assert Counter(result.verdict for result in results.results)["pass"] >= 200
    assert {result.cause for result in results.failures} == {"rejects-attn_mask"}
    assert "PyTorch's own code does this too" in results.failures[0].message


def test_what_a_class_lacks_is_recorded_as_its_limits(run):
    (target,) = run("FusedAttention", pattern="components/attention-self").targets.values()
    assert target.limits == {"attention": "average_attn_weights=True, batch_first=True, need_weights=False"}


@pytest.mark.parametrize(
    ("name", "pattern", "clause"),
    [
        ("IgnoresPadding", "components/attention-", "mask.padding"),
        ("GptScaledByWidth", "components/attention-", "attention.scale"),
        ("operator_with_inverted_mask", "masks/*holes", "mask.bool"),
    ],
)
def test_a_wrong_module_fails_with_its_cause(run, name, pattern, clause):
    results = run(name, pattern=pattern)
    assert results.exit_code == 1
    assert clause in {result.clause for result in results.failures if result.cause != "unknown"}


def test_a_subclass_of_the_frameworks_class_is_judged_as_that_component(run):
    results = run("SwappedNorms", pattern="components/*-batch-first")
    assert [(result.case, result.verdict) for result in results.results] == [
        ("components/decoder_layer-batch-first", "fail")
    ]


def test_a_mindspore_cell_is_a_drop_in_too(run):
    pattern = ["components/encoder_layer-b", "training/gradients-encoder_layer"]
    assert run("Layer", "on_mindspore", pattern=pattern).ok
    assert run("LayerWithoutResidual", "on_mindspore", pattern=pattern).exit_code == 1


def test_weights_that_have_no_place_are_a_set_up_error(run):
    results = run("GptWithoutNames")
    assert (results.exit_code, results.failures) == (2, [])
    assert "c_attn.weight" in results.notices[-1]


def test_a_class_with_arguments_of_its_own_is_told_the_next_step(run):
    with pytest.raises(tconform.InputError, match="ModuleAdapter"):
        run("Stranger")


def test_a_class_in_python_and_in_pytest(tmp_path, root):
    (tmp_path / "test_mine.py").write_text(
        f"import sys; sys.path.insert(0, {str(root / 'tests' / 'targets')!r})\n"
        "import pytest, tconform\nfrom drop_ins import FusedAttention, IgnoresPadding\n"
        "def test_python():\n    assert tconform.run(FusedAttention, pattern='attention-bool-masks').ok\n"
        "@pytest.mark.tconform('attention')\n@pytest.mark.parametrize('mine', [FusedAttention, IgnoresPadding])\n"
        "def test_mine(assert_conforms, mine):\n    assert_conforms(mine)\n"
    )
    command = [sys.executable, "-m", "pytest", "-k", "python or components/attention-bool-masks"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "1 failed, 2 passed" in done.stdout
    assert "IgnoresPadding" in done.stdout
