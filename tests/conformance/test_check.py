"""Checking a user's checkpoint."""

import numpy as np
import pytest
import tconform
import torch
from tconform.backends.target_spec import parse_target
from tconform.conformance.running import session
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
    inputs = tmp_path / "inputs.npz"
    results = tconform.check(tmp_path / "large.pt", ["torch", "mindspore"], nhead=8, batch_first=False, inputs=inputs)
    assert [result.verdict for result in results.results] == ["pass", "pass"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "give --nhead"),
        ({"nhead": 3}, "not divisible by nhead=3"),
        ({"nhead": 2, "activation": "swish"}, "neither 'relu' nor 'gelu'"),
        ({"nhead": 2, "outputs": "outputs.npz"}, "--outputs needs --inputs"),
        ({"nhead": 2, "inputs": "inputs.npz", "batch_first": False}, r"batch size .* \(read with batch_first=False\)"),
        ({"nhead": 2, "inputs": "outputs.npz"}, "inputs.output: is no argument"),
    ],
)
def test_it_never_guesses(monkeypatch, saved, options, message):
    monkeypatch.chdir(saved)
    with pytest.raises(tconform.InputError, match=message):
        tconform.check("model.pt", "numpy", **options)


@pytest.fixture
def own(saved, tmp_path):
    """Checks the saved model on these arguments."""

    def check(targets, layout=True, **arguments):
        torch.manual_seed(0)
        torch.save({"src": torch.randn(2, 5, 16), "tgt": torch.randn(2, 5, 16)} | arguments, tmp_path / "own.pt")
        return tconform.check(saved / "model.pt", targets, nhead=2, batch_first=layout, inputs=tmp_path / "own.pt")

    return check


CAUSAL = torch.ones(5, 5, dtype=bool).triu(1)


def test_an_inverted_mask_is_unsafe_on_every_target(own):
    results = own(["numpy", "torch:fast"], src_mask=~CAUSAL)
    assert [(result.verdict, result.cause) for result in results.results] == [("fail", "inverted-mask")] * 2
    assert "blocks every key of a query" in results.results[1].message and results.exit_code == 1


def test_a_call_with_no_real_position_is_unsafe(own):
    results = own("numpy", src_mask=(torch.arange(5) == 2)[:, None].expand(5, 5))
    assert [(result.verdict, result.cause) for result in results.results] == [("fail", "no-real-position")]


def test_nan_at_padded_positions_is_unsafe_on_own_inputs(saved, tmp_path):
    padding = torch.arange(4) >= torch.tensor([[4], [2]])
    inputs = {"src": torch.randn(2, 5, 16), "tgt": torch.randn(2, 4, 16), "tgt_key_padding_mask": padding}
    model = nn.Transformer(16, num_encoder_layers=1, num_decoder_layers=1, dim_feedforward=8, **SETTINGS).eval()
    torch.save(model.state_dict(), tmp_path / "model.pt")
    np.savez(tmp_path / "inputs.npz", **inputs)
    for filler, verdict in ((torch.nan, "fail"), (0, "differs")):
        np.savez(tmp_path / "out.npz", model(**inputs).detach().masked_fill(padding[..., None], filler))
        files = {"inputs": tmp_path / "inputs.npz", "outputs": tmp_path / "out.npz"}
        results = tconform.check(tmp_path / "model.pt", **SETTINGS, **files)
        assert [result.verdict for result in results.results] == [verdict]
    assert any("pools over all positions" in line and "Cure" in line for line in results.notices)


def test_a_hint_is_passed_on_and_a_false_one_is_unsafe(own):
    window = torch.ones(5, 5).tril().triu(-1) == 0
    results = own("torch", tgt_mask=window, tgt_is_causal=True, src_mask=None)
    assert [(r.verdict, r.cause) for r in results.results] == [("fail", "false-causal-hint"), ("pass", None)]
    results = own(["torch", "mindspore"], tgt_mask=CAUSAL, tgt_is_causal=torch.tensor(True))
    assert results.cases["own"].config["tgt_is_causal"] and results.exit_code == 0


@pytest.mark.parametrize("entry", [{"scale": 0.5}, {"tgt_is_casual": True}, {"src_mask": [[0.0] * 5] * 5}])
def test_no_input_is_dropped(own, entry):
    with pytest.raises(tconform.InputError, match=f"{next(iter(entry))}: is neither an array nor a flag"):
        own("numpy", **entry)


def test_own_inputs_are_tried_in_the_layouts_that_fit(own):
    assert len(own("numpy", None).cases) == 2
    (case,) = own("numpy", None, src_key_padding_mask=torch.zeros(2, 5, dtype=bool)).cases.values()
    assert case.config["batch_first"]


def test_the_fast_path_is_tested_or_said_not_to_be(saved):
    both = tconform.check(saved / "model.pt", "torch:fast", nhead=2, pattern="distance")
    assert [(r.path, r.verdict) for r in both.results] == [("ordinary", "pass"), ("fast", "fail")]
    one = tconform.check(saved / "model.pt", "torch:fast", nhead=2, pattern="distance", batch_first=False)
    assert any(line.startswith("The fast path was not tested") for line in one.notices)


def test_the_reference_alone_is_no_evidence(saved, monkeypatch):
    with pytest.raises(tconform.InputError, match="no target computes there"):
        tconform.check(saved / "model.pt", nhead=2, device="cuda:99")
    monkeypatch.setattr(session, "default_targets", lambda: [parse_target("numpy")])
    with pytest.raises(tconform.InputError, match="the reference alone shows nothing"):
        tconform.check(saved / "model.pt", nhead=2)


def test_a_known_fault_on_the_plainest_call_is_no_excuse(saved, tmp_path):
    (tmp_path / "config.yaml").write_text("{nhead: 2, activation: gelu_tanh, batch_first: true}")
    results = tconform.check(saved / "model.pt", "torch:fast", config=tmp_path / "config.yaml", pattern="no-masks")
    assert results.results[0].known and results.exit_code == 1


def test_a_failure_has_a_place_a_case_to_explain_and_a_baseline(saved, tmp_path):
    options = {"pattern": "distance", "strict": True, "jobs": 1, **SETTINGS}
    results = tconform.check(saved / "model.pt", "torch:fast", out=tmp_path, **options)
    (result,), (case,) = results.results, results.cases.values()
    assert results.exit_code == 1 and result.place.startswith("encoder.layers.0.self_attn")
    assert case.reproduce[0] == "explain"
    assert tconform.explain(case.reproduce[1], "torch:fast").result.cause == result.cause == "float-mask-as-bool"
    tconform.baseline(results, tmp_path / "baseline.yaml")
    assert tconform.check(saved / "model.pt", "torch:fast", expect=tmp_path / "baseline.yaml", **options).ok


@pytest.mark.parametrize(
    ("build", "component", "fast"),
    [
        (lambda: nn.Transformer(8, 2, 1, 1, 12, bias=False), "transformer", True),
        (lambda: nn.TransformerEncoderLayer(8, 2, 12), "encoder_layer", True),
        (lambda: nn.TransformerDecoderLayer(8, 2, 12), "decoder_layer", True),
        (lambda: nn.MultiheadAttention(8, 2), "attention", True),
        (lambda: nn.MultiheadAttention(8, 2, kdim=3, vdim=5, bias=False), "attention", False),
    ],
)
def test_other_kinds_of_model(tmp_path, build, component, fast):
    torch.save(build().state_dict(), tmp_path / "model.pt")
    results = tconform.check(tmp_path / "model.pt", "torch:fast", nhead=2)
    assert results.exit_code == 0 and {case.component for case in results.cases.values()} == {component}
    assert len(results.cases) > 20 and any(result.path == "fast" for result in results.results) == fast
