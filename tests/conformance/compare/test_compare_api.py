"""What `tconform.compare` promises beside placing slips. Both sides are mostly torch, which is quick."""

import copy
import threading
from collections import OrderedDict
from xml.etree import ElementTree

import numpy as np
import pytest
import tconform
import torch
from compare_cases.designed import CASES, CLASSIFIER, SPEECH
from compare_cases.planting import Edit, batch_of, build, case, run
from torch import nn

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
X = np.random.default_rng(0).standard_normal((3, 5, 8), np.float32)


class Net(nn.Module):
    def __init__(self, between=lambda x: x, eps=1e-5, hidden=12):
        super().__init__()
        self.first, self.norm, self.last = nn.Linear(8, hidden), nn.LayerNorm(hidden, eps), nn.Linear(hidden, 4)
        self.between = between

    def forward(self, x):
        return self.last(self.between(self.norm(self.first(x))))


class Encoder(nn.Module):
    def __init__(self, plain=False):
        super().__init__()
        self.layer = nn.TransformerEncoderLayer(8, 2, 16, batch_first=True)
        if plain:
            self.layer.activation_relu_or_gelu = 0

    def forward(self, x, bias):
        return self.layer(x, bias)


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def only_slip(results):
    (slip,) = results.failures
    return slip


def test_both_models_are_left_as_they_were():
    original, port = build(SPEECH[0]).train(), build(SPEECH[1]).set_train(True)
    original.lock = threading.Lock()  # So it cannot be copied.
    before = copy.deepcopy(original.state_dict()), {p.name: p.asnumpy().copy() for p in port.get_parameters()}
    tconform.compare(original, port, batch_of(SPEECH[0]), gradients=True).assert_ok()
    assert all(torch.equal(tensor, before[0][name]) for name, tensor in original.state_dict().items())
    assert all(np.array_equal(p.asnumpy(), before[1][p.name]) for p in port.get_parameters())
    assert all(module.training and "forward" not in vars(module) for module in original.modules())
    assert all(cell.training and "construct" not in vars(cell) for _, cell in port.cells_and_names())
    assert all(parameter.grad is None for parameter in original.parameters())


def test_a_slip_that_only_a_probe_shows_fails_and_says_so():
    slip = only_slip(tconform.compare(Net, lambda: Net(eps=1e-7), torch.tensor(X * 100)))
    assert (slip.place, slip.cause) == ("norm", "wrong-eps")
    assert slip.trigger.startswith("not visible on this batch")
    assert "test_compare_api.py:" in slip.source


def test_fresh_weights_do_not_hide_a_slip():
    port = Net()
    port.norm = nn.LayerNorm(12, bias=False)
    assert "nothing for `norm.bias`" in only_slip(tconform.compare(Net(), port, X)).message


def test_a_batch_without_padding_does_not_hide_a_dropped_mask():
    port = build(CLASSIFIER[1], [Edit("(x, src_key_padding_mask=padding)", "(x)")])
    slip = only_slip(tconform.compare(build(CLASSIFIER[0]), port, np.arange(2, 38).reshape(4, 9)))
    assert (slip.place, slip.trigger) == ("encoder", "not visible on this batch, only with padding")


def test_a_model_without_weights_or_float64():
    class Turn(nn.Module):
        def __init__(self, base):
            super().__init__()
            self.base = base

        def forward(self, x):
            angles = torch.arange(x.shape[1])[:, None] * self.base ** -torch.linspace(0, 1, 8, dtype=torch.float32)
            return (x * angles.cos()) @ torch.eye(8, dtype=torch.float32), x.argmax(-1)

    assert tconform.compare(Turn(100.0), Turn(100.0), (X,)).ok
    assert "base is 1000.0, not 100.0" in only_slip(tconform.compare(Turn(100.0), Turn(1000.0), (X,))).message


def test_each_sides_own_weights(tmp_path):
    weights = Net().state_dict()
    torch.save({"state_dict": weights}, tmp_path / "original.pt")
    files = {"weights": str(tmp_path / "original.pt"), "port_weights": str(tmp_path / "port.pt")}
    torch.save(weights, files["port_weights"])
    assert tconform.compare(Net, Net, X, **files).ok
    torch.save(weights | {"last.bias": torch.zeros(4)}, files["port_weights"])
    results = tconform.compare(Net, lambda: Net(torch.relu), X, **files)
    assert [(slip.place, slip.cause) for slip in results.failures] == [("last", "weights"), ("last", "activation")]
    assert "last.bias" in results.notices[0]


def test_a_confirmed_pairing_serves_convert(tmp_path):
    own = next(case for case in CASES if case.name == "classifier with its own attention")
    original, port = build(own.original), build(own.port)
    assert tconform.compare(original, port, batch_of(own.original), save_map=tmp_path / "pairs.txt").ok
    torch.save(original.state_dict(), tmp_path / "original.pt")
    import mindspore

    mindspore.save_checkpoint(port, str(tmp_path / "blank.ckpt"))
    tconform.convert(
        tmp_path / "original.pt", tmp_path / "port.ckpt", like=tmp_path / "blank.ckpt", map=tmp_path / "pairs.txt"
    )
    mindspore.load_param_into_net(port, mindspore.load_checkpoint(str(tmp_path / "port.ckpt")))
    (ids,) = batch_of(own.original).values()
    np.testing.assert_allclose(
        port(mindspore.Tensor(ids)).asnumpy(), original.eval()(torch.tensor(ids)).detach(), atol=1e-5
    )


@pytest.mark.parametrize(
    ("between", "words"),
    [(torch.Tensor.detach, "it is zero in the port"), (lambda x: 2 * x - x.detach(), "2 times the original's")],
)
def test_gradients(between, words):
    assert tconform.compare(Net, lambda: Net(between), X).ok
    slip = only_slip(tconform.compare(Net, lambda: Net(between), X, gradients=True))
    assert slip.place == "norm"
    assert words in slip.message


def test_the_originals_two_paths_come_first_and_the_ports_are_the_frameworks_fault():
    inputs = {"x": X, "bias": np.random.default_rng(1).standard_normal((5, 5), np.float32)}
    results = tconform.compare(Encoder, lambda: Encoder(plain=True), inputs)
    assert results.ok
    assert results.notices[0].startswith("The original disagrees with itself")
    slip = only_slip(tconform.compare(lambda: Encoder(plain=True), Encoder, inputs))
    assert (slip.place, slip.cause) == ("layer", "framework")
    assert "set_fastpath_enabled(False)" in slip.workaround


def test_mindspores_mixed_masks_are_its_own_fault():
    mixed = "(x, {}(np.zeros((ids.shape[1],) * 2, np.float32)), src_key_padding_mask=padding)"
    slip = only_slip(run(case("", CLASSIFIER, Edit("(x, src_key_padding_mask=padding)", mixed.format("ms.Tensor")))))
    assert slip.message.startswith("MindSpore is at fault, not the port")
    assert "as float masks" in slip.workaround


@pytest.mark.parametrize(
    ("between", "words"),
    [(nn.functional.dropout, "random in eval mode, first in the input of `last`"), (lambda x: x * np.nan, "NaN")],
)
def test_no_verdict_without_a_sound_original(between, words):
    results = tconform.compare(Net(between), Net(between), X)
    assert results.exit_code == 2
    assert words in results.results[0].message


def test_a_port_that_raises():
    slip = only_slip(tconform.compare(Net, lambda: Net(lambda x: x[..., 1:]), X))
    assert (slip.place, slip.verdict) == ("last", "crash")


@pytest.mark.parametrize(
    ("port", "inputs", "message"),
    [
        (Net, None, r"give --inputs FILE.* x=\.\.\."),
        (nn.Linear, X, r"the port: Linear needs arguments \(in_features, out_features\)"),
        (Net, {"y": X}, r"the inputs have y, but the original's forward\(x\)"),
        (Net, X[..., :7], "the original raises on these inputs"),
        (lambda: Net(hidden=16), X, r"cannot be paired: nothing fits the port's first.weight \(16, 8\)"),
        (Encoder, X, "the port's forward needs bias"),
        (lambda: 3, X, "no framework's module"),
        ("port.txt", X, "name a model as in"),
    ],
)
def test_bad_input(port, inputs, message):
    with pytest.raises(tconform.InputError, match=message):
        tconform.compare(Net, port, inputs)


def test_reports_baselines_and_diffs(tmp_path):
    right, wrong = (tconform.compare(Net(), Net(between), X) for between in (lambda x: x, lambda x: x / 2))
    with pytest.raises(AssertionError, match=r"input of `last` is 0\.5 times"):
        wrong.assert_ok()
    assert tconform.diff(right, wrong).regressions
    assert tconform.diff(wrong, right).fixes
    tconform.baseline(wrong, tmp_path / "known.yaml")
    assert tconform.compare(Net(), Net(lambda x: x / 2), X, expect=tmp_path / "known.yaml").ok
    assert not tconform.compare(Net(), Net(lambda x: x / 2, 1e-3), X, expect=tmp_path / "known.yaml").ok
    wrong.failures[0].message += " <script>"
    tconform.write_reports(wrong, tmp_path / "out")
    assert ElementTree.parse(tmp_path / "out" / "junit.xml").getroot().get("failures") == "1"
    assert tconform.read_results(tmp_path / "out").failures[0].place == "last"
    for page in ((tmp_path / "out" / "index.html").read_text(), wrong._repr_html_()):
        assert page.count('<circle class="slip"') == 1
        assert "<script>" not in page


def test_names_that_both_sides_use_are_not_paired_away():
    class Gated(nn.Module):
        def __init__(self, swapped):
            super().__init__()
            self.gate, self.up, self.swapped = nn.Linear(8, 8), nn.Linear(8, 8), swapped

        def forward(self, x):
            first, second = (self.up, self.gate) if self.swapped else (self.gate, self.up)
            return first(x).sigmoid() * second(x)

    def stack(prefix, swapped):
        return nn.Sequential(OrderedDict((f"{prefix}_{name}", Gated(swapped)) for name in "ab"))

    assert tconform.compare(stack("block", False), stack("stage", False), X).ok
    assert not tconform.compare(stack("block", False), stack("stage", True), X).ok


def test_weight_norm_and_half_precision():
    original = Net()
    nn.utils.parametrizations.weight_norm(original.first)
    assert tconform.compare(original, Net(), X).ok
    assert only_slip(tconform.compare(original, Net(eps=1e-3), X)).place == "norm"
    assert tconform.compare(Net(), Net().half(), X).ok
    assert not tconform.compare(Net(), Net(torch.relu).half(), X).ok
