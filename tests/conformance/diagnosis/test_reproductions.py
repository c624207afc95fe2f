"""A reproduction runs on its own, and exits 1 exactly while the fault is there."""

import runpy
import subprocess
import sys
from dataclasses import replace

import pytest
import tconform
from tconform.backends.targets import Settings
from tconform.conformance.cases.case_files import read_case
from tconform.conformance.cases.selection import Demand, find_case, select
from tconform.conformance.diagnosis.repro import write_repro
from tconform.conformance.running.judge import Judge
from tconform.conformance.running.session import session
from tconform.conformance.trials import prepare
from tconform.spec.errors import InputError

FRAMEWORK_FAULTS = [
    ("masks/src_mask-none-float-with-right", "mindspore", "bool-padding-added-to-float-mask"),
    ("masks/tgt_mask-holes-with-bias", "mindspore", "float-padding-cast-to-bool"),
    ("masks/empty-target-row-post-norm", "mindspore", "empty-row-garbage"),
    ("components/encoder-from-layer", "mindspore", "stack-drops-weights"),
    ("precision/float64-post-norm", "mindspore", "float64-as-float32"),
    ("errors/attention-attn_mask-uint8", "mindspore", "accepts-byte-mask"),
    ("masks/src_mask-distance", "torch:fast", "float-mask-as-bool"),
    ("masks/src_key_padding_mask-right", "torch:fast", "padded-source-zeroed"),
    ("masks/left-padded-causal-post-norm", "torch:fast", "nan-on-empty-row"),
    ("components/encoder-gelu_tanh-module", "torch:fast", "tanh-module-runs-exact"),
    ("components/transformer-gelu-module", "torch", "decoder-module-becomes-relu"),
    ("masks/nan-values-in-padded-slots", "torch", "nan-in-padding"),
]


def run_script(path):
    return subprocess.run([sys.executable, path], capture_output=True, text=True, cwd=path.parent)


def exit_code_here(path):
    try:
        runpy.run_path(str(path))
    except SystemExit as stop:
        return stop.code
    return 0


@pytest.fixture(scope="module")
def judges():
    with session(["torch", "torch:fast", "mindspore"], Settings()) as started:
        yield {target.name: Judge(target) for target in started.ready()}


@pytest.mark.parametrize(("case", "target", "cause"), FRAMEWORK_FAULTS)
def test_each_framework_fault_gets_its_cause_and_a_short_reproduction(tmp_path, judges, case, target, cause):
    judge, trial = judges[target], prepare(find_case(case, 0))
    judgement = judge.judge(trial)
    assert judgement.result.cause == cause
    script = write_repro(tmp_path / "repro.yaml", judge.target, *judge.shrink(trial, judgement, 400), cause, "Title")
    assert len(script.read_text().splitlines()) <= 40
    assert "import tconform" not in script.read_text() and "subprocess" not in script.read_text()
    done = run_script(script)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "actual:" in done.stdout + done.stderr


def test_the_script_of_a_call_that_passes_exits_0_whatever_its_options(tmp_path, judges):
    judge, kinds = judges["torch"], {}
    for case in select([], None, 0, [Demand()]):
        ranks = [len(spec.shape) for spec in case.inputs.values()] if case.component == "sdpa" else []
        kind = (case.component, case.dtype, case.weights.uniform, *case.config.options_in_use(), *ranks)
        kinds.setdefault(kind, []).append(case)
    ran = set()
    for cases in kinds.values():
        trial = prepare(cases[0])
        judgement = judge.judge(trial)
        if judgement.result.verdict == "pass" and cases[0].check == "output" and cases[0].component != "translation":
            script = write_repro(tmp_path / "repro.yaml", judge.target, trial, judgement.finding, "", "Title")
            assert exit_code_here(script) == 0, cases[0].id
            ran |= {cases[0].component, *cases[0].config.options_in_use()}
    assert ran >= {"sdpa", "attention", "decoder", "bias", "kdim", "add_bias_kv", "is_causal", "kv_heads"}


def test_a_framework_needs_only_a_template_given_as_text(tmp_path, judges, monkeypatch):
    target, trial = judges["torch"].target, prepare(find_case("components/attention-self", 0))
    finding = judges["torch"].judge(trial).finding
    template = """{% block run %}
x = query @ weight("in_proj_weight", None).T + weight("in_proj_bias", None)
q, k, v = x.reshape(*x.shape[:2], 3, {{ call.config.nhead }}, -1).transpose(2, 0, 3, 1, 4)
p = np.exp(q @ k.swapaxes(2, 3) / q.shape[3] ** POWER)
heads = (p / p.sum(3, keepdims=True) @ v).swapaxes(1, 2).reshape(query.shape)
actual = heads @ weight("out_proj.weight", None).T + weight("out_proj.bias", None)
{% endblock %}"""
    for power, code in (("0.5", 0), ("1", 1)):
        framework = replace(target.spec.framework, reproduction=template.replace("POWER", power))
        monkeypatch.setattr(target, "spec", replace(target.spec, framework=framework))
        assert exit_code_here(write_repro(tmp_path / "repro.yaml", target, trial, finding, "", "Title")) == code


def test_a_reproduction_keeps_the_device_and_the_fast_path(cli, tmp_path, cases):
    done = cli("explain", cases / "distance-bias.yaml", "-b", "torch:fast", "--device", "cpu:0")
    assert done.returncode == 1
    assert "encoder.layers.0.self_attn, step: mask" in done.stdout
    assert "set_fastpath_enabled(False)" in done.stdout
    script = tmp_path / "tconform-out" / "repro.py"
    assert "device='cpu:0'" in script.read_text()
    assert run_script(script).returncode == 1
    script.write_text("import torch\ntorch.backends.mha.set_fastpath_enabled(False)\n" + script.read_text())
    assert run_script(script).returncode == 0


def test_a_reproduction_for_a_users_function(tmp_path, target_in, root):
    explanation = tconform.explain("masks/src_mask-holes", target_in("ports", "rolled_mask"), out=tmp_path)
    assert "`src_mask` is given" in explanation.trigger
    assert read_case(tmp_path / "repro.yaml").config.d_model == 4
    done = run_script(script := tmp_path / "repro.py")
    assert (done.returncode, "expected:" in done.stdout) == (1, True)
    assert f"'{root}" not in script.read_text() and f" {root}" not in script.read_text()
    script.write_text(script.read_text().replace(").rolled_mask", ").right"))
    assert run_script(script).returncode == 0


def test_explain_replaces_its_own_files_and_no_others(tmp_path):
    (port := tmp_path / "port.py").write_text("def forward(config, weights, inputs):\n    return inputs['tgt']\n")
    for _ in range(2):
        tconform.explain("masks/src_mask-holes", f"{port}:forward", out=tmp_path)
    (tmp_path / "repro.py").write_text("mine")
    with pytest.raises(InputError, match="not written by tconform"):
        tconform.explain("masks/src_mask-holes", f"{port}:forward", out=tmp_path)
    assert (tmp_path / "repro.py").read_text() == "mine"


def test_explaining_a_pass_writes_nothing(cli, tmp_path):
    assert cli("explain", "masks/src_mask-holes", "-b", "numpy").returncode == 0
    assert list(tmp_path.iterdir()) == []
