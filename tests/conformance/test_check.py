"""Checking a user's checkpoint, and the manual's walk-through."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import tconform
import torch
from torch import nn

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
SETTINGS = {"nhead": 2, "batch_first": True, "activation": "gelu"}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A checkpoint with inputs, and torch's output for them."""
    folder = tmp_path_factory.mktemp("saved")
    torch.manual_seed(0)
    model = nn.Transformer(16, num_encoder_layers=2, num_decoder_layers=1, dim_feedforward=24, **SETTINGS).eval()
    state = nn.ModuleDict({"module": nn.ModuleDict({"body": model, "head": nn.Linear(16, 3)})}).state_dict()
    torch.save({"model_state_dict": state, "epoch": 3}, folder / "model.pt")
    inputs = {"src": torch.randn(2, 5, 16), "tgt": torch.randn(2, 4, 16), "src_mask": torch.zeros(5, 5)}
    inputs["src_key_padding_mask"] = torch.arange(5) >= torch.tensor([[5], [3]])
    np.savez(folder / "inputs.npz", **inputs)
    np.savez(folder / "outputs.npz", output=model(**inputs).detach())
    return folder


def verdicts(results):
    return {(results.cases[r.case].description, r.target): (r.verdict, r.cause) for r in results.results}


def test_says_which_calls_are_safe_and_what_it_assumed(cli, tmp_path, saved):
    done = cli("check", saved / "model.pt", "--nhead", "2", "--batch-first", "-b", "torch:fast", "-b", "mindspore")
    assert done.returncode == 0
    assert done.stdout.startswith("Assumed, since weights cannot show it: activation=relu, norm_first=False")
    assert "head.weight" in done.stdout
    found = verdicts(tconform.read_results(tmp_path / "tconform-out"))
    assert found["causal mask and right padding, all bool", "mindspore"] == ("pass", None)
    assert found["all-zero float src_mask with bool padding", "mindspore"] == (
        "fail",
        "bool-padding-added-to-float-mask",
    )
    assert found["float src_mask as a distance bias", "torch:fast"] == ("fail", "float-mask-as-bool")


def test_the_users_own_inputs_are_not_excused(saved):
    results = tconform.check(saved / "model.pt", ["torch", "mindspore"], inputs=saved / "inputs.npz", **SETTINGS)
    assert [result.cause for result in results.results] == [None, "bool-padding-added-to-float-mask"]
    assert results.exit_code == 1


@pytest.mark.parametrize(("activation", "cause"), [("gelu", None), ("relu", "always-gelu")])
def test_outputs_computed_elsewhere(saved, activation, cause):
    files = {"inputs": saved / "inputs.npz", "outputs": saved / "outputs.npz"}
    results = tconform.check(saved / "model.pt", **SETTINGS | {"activation": activation}, **files)
    assert [(result.target, result.cause) for result in results.results] == [("outputs.npz", cause)]


def test_a_bare_half_precision_encoder_with_a_config_file(tmp_path):
    encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(12, 3, 20), 2).half()
    torch.save(encoder.state_dict(), tmp_path / "encoder.pt")
    (tmp_path / "config.json").write_text('{"nhead": 3, "norm_first": true, "d_model": 12}')
    results = tconform.check(tmp_path / "encoder.pt", "torch", config=tmp_path / "config.json")
    assert {result.verdict for result in results.results} == {"pass"}
    assert {(case.component, case.config["norm_first"]) for case in results.cases.values()} == {("encoder", True)}
    assert any("stored as float16" in line for line in results.notices)


def test_the_default_model_with_batch_8_and_length_128(tmp_path):
    torch.save(nn.Transformer().state_dict(), tmp_path / "large.pt")
    rng = np.random.default_rng(0)
    np.savez(tmp_path / "inputs.npz", src=rng.normal(size=(128, 8, 512)), tgt=rng.normal(size=(128, 8, 512)))
    results = tconform.check(tmp_path / "large.pt", ["torch", "mindspore"], nhead=8, inputs=tmp_path / "inputs.npz")
    assert [result.verdict for result in results.results] == ["pass", "pass"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "give --nhead"),
        ({"nhead": 3}, "not divisible by nhead=3"),
        ({"nhead": 2, "activation": "swish"}, "neither 'relu' nor 'gelu'"),
        ({"nhead": 2, "outputs": "outputs.npz"}, "--outputs needs --inputs"),
        ({"nhead": 2, "inputs": "inputs.npz"}, r"batch size .* \(read with batch_first=False\)"),
        ({"nhead": 2, "inputs": "outputs.npz"}, "inputs.output: is no argument"),
    ],
)
def test_it_never_guesses(monkeypatch, saved, options, message):
    monkeypatch.chdir(saved)
    with pytest.raises(tconform.InputError, match=message):
        tconform.check("model.pt", "numpy", **options)


def test_the_walk_through_in_the_manual(tmp_path, root):
    """Runs each `$` line of the page, and looks for the lines shown under it, where … stands for anything."""
    shutil.copytree(root / "examples", tmp_path / "examples")
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    blocks = "".join(re.findall(r"```console\n(.*?)```", (root / "docs" / "porting.md").read_text(), re.S))
    steps = [step.splitlines() for step in re.split(r"^\$ ", blocks, flags=re.M)[1:]]
    assert len(steps) >= 7
    for command, *shown in steps:
        done = subprocess.run(command, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == ("wrong_eps" in command), done.stdout + done.stderr
        for line in shown:
            assert re.search(
                ".*".join(r"\s+".join(map(re.escape, part.split())) for part in line.split("…")), done.stdout
            )
    assert (tmp_path / "torch.txt").read_text() == (tmp_path / "mindspore.txt").read_text()
