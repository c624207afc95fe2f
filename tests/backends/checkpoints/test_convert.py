"""Converted checkpoints load into ordinary models of the real frameworks."""

import argparse

import mindspore as ms
import numpy as np
import pytest
import torch
import typer
from tconform.backends.checkpoints import convert, formats, read_tensors, write_tensors
from tconform.cli.checkpoints import convert as command
from tconform.spec.errors import InputError
from torch import nn
from typer.testing import CliRunner

pytestmark = pytest.mark.filterwarnings("ignore:enable_nested_tensor")


def torch_model():
    parts = {"embed": nn.Embedding(5, 8), "core": nn.Transformer(8, 2, 2, 1, 12), "norm": nn.LayerNorm(8)}
    model = nn.ModuleDict(parts | {"linear1": nn.Linear(8, 7)})
    for parameter in model.parameters():
        nn.init.normal_(parameter)
    return model


def mindspore_model(names=("embed", "core", "norm", "linear1")):
    model = ms.nn.Cell()
    parts = ms.nn.Embedding(5, 8), ms.nn.Transformer(8, 2, 2, 1, 12), ms.nn.LayerNorm((8,)), ms.nn.Dense(8, 7)
    for name, part in zip(names, parts, strict=True):
        setattr(model, name, part)
    return model


def assert_same_weights(module, cell):
    for ours, theirs in zip(module.parameters(), cell.get_parameters(), strict=True):
        np.testing.assert_array_equal(ours.detach(), theirs.asnumpy(), err_msg=theirs.name)


def load_into_cell(cell, path):
    assert ms.load_param_into_net(cell, ms.load_checkpoint(str(path)), strict_load=True) == ([], [])
    return cell


def under(prefix, state):
    return {prefix + name: tensor for name, tensor in state.items()}


@pytest.fixture
def source(tmp_path):
    return tmp_path / "source.pt"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.ckpt"


@pytest.fixture
def like(tmp_path):
    return tmp_path / "like.ckpt"


def test_training_checkpoint_to_mindspore(source, out):
    model = torch_model()["core"]
    optimizer = torch.optim.Adam(model.parameters())
    sum(parameter.sum() for parameter in model.parameters()).backward()
    optimizer.step()
    extras = {"epoch": 3, "args": argparse.Namespace(lr=1), "rng": torch.get_rng_state()}
    state = under("module._orig_mod.", model.state_dict())
    torch.save({"net": state, "optimizer": optimizer.state_dict(), **extras}, source)
    conversion = convert(source, out)
    assert_same_weights(model, load_into_cell(ms.nn.Transformer(8, 2, 2, 1, 12), out))
    assert conversion.renamed["net.module._orig_mod.encoder.norm.weight"] == "encoder.norm.gamma"
    assert conversion.left_out["optimizer.state.0.exp_avg"] == "optimizer state"
    assert {*conversion.written, *conversion.left_out} == {
        *read_tensors(source),
        "epoch",
        "args",
        "optimizer.param_groups",
    }


def test_mindspore_training_checkpoint_to_torch(tmp_path):
    cell, model = mindspore_model(), torch_model()
    training = ms.nn.TrainOneStepCell(cell, ms.nn.Adam(cell.trainable_params()))
    ms.save_checkpoint(training, str(tmp_path / "in.ckpt"), append_dict={"epoch_num": 2, "note": "best"})
    conversion = convert(tmp_path / "in.ckpt", tmp_path / "out.pt")
    model.load_state_dict(torch.load(tmp_path / "out.pt", weights_only=True))
    assert_same_weights(model, cell)
    assert conversion.kept == ["linear1.weight", "linear1.bias"]
    assert {"moment2.norm.gamma", "global_step", "epoch_num", "note"} <= set(conversion.left_out)


def test_bare_stack_and_layers_in_a_list(source, out):
    def parts(framework, norm):
        layer = framework.TransformerEncoderLayer(8, 2, 12)
        return [framework.TransformerEncoder(layer, 2, norm), framework.TransformerDecoderLayer(8, 2, 12)]

    model = nn.ModuleList(parts(nn, nn.LayerNorm(8)))
    torch.save(model.state_dict(), source)
    assert convert(source, out).outside == []
    assert_same_weights(model, load_into_cell(ms.nn.CellList(parts(ms.nn, ms.nn.LayerNorm((8,)))), out))


def test_through_every_format_and_back(source):
    state = torch_model().bfloat16().state_dict()
    state["core.encoder.norm.bias"][:2] = torch.tensor([torch.nan, -0.0])
    torch.save(state, source)
    for suffix in (".CKPT", ".npz", ".safetensors", ".bin"):
        convert(source, source := source.with_suffix(suffix))
    back = torch.load(source, weights_only=True)
    assert set(back) == set(state)
    assert all(torch.equal(back[name].view(torch.int16), state[name].view(torch.int16)) for name in state)


def test_uncertain_names_are_kept(source, out):
    own = {"scale.gamma": torch.ones(8), "scale.beta": torch.ones(8), "head.module.weight": torch.ones(2, 2)}
    torch.save(torch_model().state_dict() | own, source)
    expected = ["embed.weight", "norm.weight", "norm.bias", "linear1.weight", "linear1.bias", *own]
    assert convert(source, out).kept == convert(source, out.with_suffix(".npz")).kept == expected


def test_two_models_are_both_converted(source, out):
    state = torch_model()["core"].state_dict()
    torch.save({"model": under("module.", state), "ema": state, "step": torch.tensor(5)}, source)
    convert(source, out)
    names = set(read_tensors(out))
    assert len(names) == 2 * len(state) and {"model.encoder.norm.gamma", "ema.encoder.norm.gamma"} <= names


def test_an_empty_vector_is_reported_not_written(source, out):
    torch.save({"weight": torch.ones(2), "device_probe": torch.empty(0)}, source)
    assert list(convert(source, out).left_out) == ["device_probe"]
    assert list(read_tensors(out)) == ["weight"]


def test_colliding_names(source, out):
    torch.save({"a.weight": torch.ones(1), "_orig_mod.a.weight": torch.ones(1)}, source)
    with pytest.raises(InputError, match=r"would both be named a\.weight"):
        convert(source, out)


@pytest.mark.parametrize(
    ("names", "by_shape"),
    [
        (("embed", "core", "norm", "linear1"), []),
        (("tokens", "net", "last", "linear1"), ["model.embed.weight", "model.norm.weight", "model.norm.bias"]),
    ],
)
def test_like(source, out, like, names, by_shape):
    model, cell = torch_model(), mindspore_model(names)
    torch.save(under("model.", model.state_dict() | {"positions": torch.ones(9, 8)}), source)
    ms.save_checkpoint(cell, str(like))
    conversion = convert(source, out, like)
    assert_same_weights(model, load_into_cell(cell, out))
    assert (conversion.matched_by_shape, conversion.kept) == (by_shape, [])
    assert conversion.left_out == {"model.positions": f"no counterpart in {like}"}
    convert(source, out.with_suffix(".safetensors"), like)
    assert set(read_tensors(out.with_suffix(".safetensors"))) == set(read_tensors(like))


def test_like_with_the_stacks_under_other_names(source, out, like):
    state = torch_model()["core"].state_dict()
    torch.save(state, source)
    torch.save({name.replace("coder.", "."): tensor for name, tensor in state.items()}, like)
    assert convert(source, out, like).written == {name: name.replace("coder.", ".") for name in state}


@pytest.mark.parametrize(
    ("offered", "wanted", "cause"),
    [
        ({"a.weight": (2, 3)}, {"a.weight": (3, 2)}, r"a.weight has shape \(3, 2\), but .* has \(2, 3\)"),
        (
            {"a.weight": 2, "b.weight": 2},
            {"x.weight": 2, "y.weight": 2},
            "x.weight, y.weight is ambiguous.*a.weight, b",
        ),
        ({"a.weight": 2}, {"a.weight": 2, "a.bias": 2}, r"nothing in the source fills a.bias \(2,\)"),
        ({"a.bias": 2}, {"b.gamma": 2}, "nothing in the source fills b.gamma"),
    ],
)
def test_like_that_does_not_fit(source, out, like, offered, wanted, cause):
    write_tensors(source, {name: np.ones(shape) for name, shape in offered.items()})
    write_tensors(like, {name: np.ones(shape) for name, shape in wanted.items()})
    with pytest.raises(InputError, match=f"like.ckpt: .*{cause}"):
        convert(source, out, like)
    assert not out.exists()


@pytest.mark.parametrize(("depth", "cause"), [(1, "no place for .*encoder.layers.1"), (3, "fills encoder.layers.2")])
def test_like_of_another_depth(source, out, like, depth, cause):
    torch.save(torch_model()["core"].state_dict(), source)
    ms.save_checkpoint(ms.nn.Transformer(8, 2, depth, 1, 12), str(like))
    with pytest.raises(InputError, match=cause):
        convert(source, out, like)


def test_overwrites_only_with_force(source):
    torch.save({"module.weight": torch.ones(2)}, source)
    with pytest.raises(InputError, match="exists; pass --force"):
        convert(source, source)
    convert(source, source, force=True)
    assert list(read_tensors(source)) == ["weight"]


def test_a_faulty_write_replaces_nothing(source, out, monkeypatch):
    write = formats.writer_for(out)
    monkeypatch.setitem(formats._WRITERS, ".ckpt", lambda path, tensors: write(path, {"weight": -tensors["weight"]}))
    torch.save({"weight": torch.zeros(2)}, source)
    out.write_text("earlier")
    with pytest.raises(InputError, match="weight did not read back"):
        convert(source, out, force=True)
    assert out.read_text() == "earlier" and set(out.parent.iterdir()) == {source, out}


def test_command_prints_names_as_text(source, out):
    torch.save({"model": {"[red]\x1b[2J.weight": torch.ones(2)}, "epoch": 3}, source)
    app = typer.Typer()
    app.command()(command)
    result = CliRunner().invoke(app, [str(source), str(out), "--force"])
    assert result.output.splitlines() == [
        f"Wrote 1 tensor to {out} (1 renamed); read back bit for bit.",
        "Outside the Transformer, names kept (if the destination model's differ, pass its checkpoint as --like):",
        r"  [red]\x1b[2J.weight",
        "Left out:",
        "  epoch (not a tensor)",
    ]
