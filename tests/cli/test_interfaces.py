"""The Python API, adapters, the pytest plugin, exported vectors and traces."""

import json
import os
import subprocess
import sys
import unicodedata

import ml_dtypes  # noqa: F401  Lets safetensors read bfloat16.
import numpy as np
import pytest
import tconform
import torch
from rich.cells import cell_len
from safetensors.numpy import load_file


def run_pytest(folder, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "pytest", *map(str, arguments)], cwd=folder, capture_output=True, text=True
    )


def test_every_public_name_exists_and_is_documented(root):
    manual = (root / "docs" / "your-implementation.md").read_text()
    for name in tconform.__all__:
        assert getattr(tconform, name).__doc__
        assert f"`{name}" in manual


def test_importing_the_package_the_cli_and_the_plugin_is_light():
    script = "import sys, tconform.cli.main, tconform.cli.pytest_plugin; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert "tconform" in loaded
    assert not {"numpy", "pydantic", "torch", "mindspore", "jinja2"} & set(loaded)


def test_a_closure_is_a_target(cases):
    fill = 0.5
    results = tconform.run(
        lambda config, weights, inputs: np.full_like(inputs["tgt"], fill), cases / "translation.yaml"
    )
    assert (results.ok, results.failures[0].target) == (False, "<lambda>")


def test_the_example_adapter_passes_every_case_that_it_takes(root):
    path = root / "examples" / "separate_qkv_adapter.py"
    results = tconform.run(f"{path}:SeparateQkv")
    assert results.ok
    assert sum(result.verdict == "pass" for result in results.results) > 250
    assert any(r.verdict == "pass" for r in results.results if r.case == "training/dropout-default")


def test_an_adapter_registered_by_entry_point(cli, tmp_path, root, cases):
    (info := tmp_path / "mine-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: mine\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[tconform.targets]\nmine = unruly:Strict\n")
    environment = os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{root / 'tests' / 'targets'}"}
    done = cli("run", cases / "batch-mismatch.yaml", "-b", "mine", env=environment)
    assert (done.returncode, "pass (rejected)" in done.stdout) == (0, True)


def test_the_plugin_gives_one_test_per_case_under_xdist(tmp_path, target_in):
    target = f"--tconform-target={target_in('unruly', 'wrong_shape')}"
    selection = "batch-first-post-norm-relu or transformer-zero-heads or nan-values"
    done = run_pytest(tmp_path, "--pyargs", "tconform.conformance", target, "-k", selection, "-n", "2")
    assert "1 failed, 2 passed, 1 skipped" in done.stdout
    assert "The output has the wrong shape" in done.stdout


def test_the_plugin_in_a_users_own_file(tmp_path, cases):
    (tmp_path / "test_mine.py").write_text(
        "import pytest\n"
        "def zeros(config, weights, inputs):\n    return 0 * inputs['tgt']\n"
        "def test_reference(assert_conforms):\n    assert_conforms('numpy')\n"
        "@pytest.mark.xfail(strict=True)\ndef test_zeros(assert_conforms):\n    assert_conforms(zeros)\n"
    )
    assert "7 passed, 3 skipped, 4 xfailed" in run_pytest(tmp_path, f"--tconform-cases={cases}").stdout
    assert run_pytest(tmp_path, f"--tconform-cases={cases}", "-k", "zeros and mismatch").returncode == 2


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_exported_vectors_judge_an_implementation_without_the_harness(cli, tmp_path):
    assert cli("export", "vectors", "-k", "layouts/*-deep-masked").returncode == 0
    vectors = json.loads((tmp_path / "vectors" / "manifest.json").read_text())["vectors"]
    vectors = [vector for vector in vectors if vector["component"] == "transformer"]
    assert len(vectors) == 12
    for vector in vectors:
        arrays = load_file(tmp_path / "vectors" / vector["file"])
        weights, inputs = (
            {name.removeprefix(kind): torch.tensor(x) for name, x in arrays.items() if name.startswith(kind)}
            for kind in ("weights.", "inputs.")
        )
        del vector["config"]["activation_form"]
        for eps, right in ((1e-5, True), (1e-3, False)):
            model = torch.nn.Transformer(**vector["config"] | {"layer_norm_eps": eps}).eval()
            model.load_state_dict(weights)
            error = np.abs(model(**inputs).detach().numpy() - arrays["expected.output"])
            assert (error <= arrays["budget.output"])[arrays["real.output"]].all() == right


def test_the_whole_suite_exports(tmp_path):
    count = tconform.export(tmp_path)
    vectors = {vector["id"]: vector for vector in json.loads((tmp_path / "manifest.json").read_text())["vectors"]}
    assert count == len(vectors) == len(list(tmp_path.rglob("*.safetensors")))
    assert vectors["errors/transformer-tgt-batch"]["expect"] == "reject"
    assert vectors["errors/transformer-tgt-batch-valid-twin"]["expect"] == "output"


def test_trace_shows_the_worked_example_beside_each_backend(cli, root):
    done = cli("trace", root / "examples" / "worked-attention.yaml", "-b", "torch", "-b", "mindspore")
    assert done.returncode == 0
    assert "  cười │ 0.233  0.345 │ 0.233  0.345 │ 0.233  0.345\n" in done.stdout
    assert "  smiles │  0.000   0.000    -inf\n" in done.stdout


def test_trace_lines_up_any_script_and_takes_narrow_matrices(cli, tmp_path):
    tokens = unicodedata.normalize("NFD", "[他, 微笑了, cười, [EOS]]")
    matrices = "".join(f"{name}: [[1], [0]]\n" for name in ("WQ", "wk", "W_V"))
    (tmp_path / "mine.yaml").write_text(f"tokens: {tokens}\nembeddings: [[1, 0], [2, 5], [0, 1], [0, 0]]\n{matrices}")
    done = cli("trace", "mine.yaml", "-b", "numpy", "--decimals", "1")
    scores = done.stdout.split("scores = Q·Kᵀ / √1\n")[1].split("\n\n")[0].splitlines()
    assert scores[2].split() == ["微笑了", "│", "2.0", "4.0", "0.0", "0.0"]
    assert len({cell_len(line) for line in scores}) == 1


def test_trace_takes_a_case_file(cli, cases):
    done = cli("trace", cases / "distance-bias.yaml", "-b", "torch:fast", "--sample", "1")
    assert done.returncode == 1
    assert "decoder.layers.0.multihead_attn: attention weights" in done.stdout
    assert "torch:fast: fail" in done.stdout
