"""A converted checkpoint loads into a model of the real framework, which computes the same; or it is refused."""

import argparse
import copy
import math
import shlex

import mindspore as ms
import numpy as np
import pytest
import torch
import typer
from mindspore.experimental import optim
from tconform.backends.checkpoints import convert, read_tensors, write_tensors
from tconform.backends.checkpoints.formats import ckpt
from tconform.cli.checkpoints import convert as command
from tconform.spec.errors import InputError
from torch import nn
from torch.nn.utils import parametrizations, prune
from typer.testing import CliRunner

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::FutureWarning")


@pytest.fixture(autouse=True)
def _scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    torch.manual_seed(0)


def module(**parts):
    model = nn.ModuleDict(parts).eval()
    for name, tensor in [*model.named_parameters(), *model.named_buffers()]:
        if name.endswith(("weight", "bias", "running_mean", "running_var", "_g", "original0")):
            tensor.data.uniform_(0.5 if name.endswith("var") else -1, 1)
    return model


def cell(**parts):
    model = ms.nn.Cell()
    for name, part in parts.items():
        setattr(model, name, part)
    return model


def run(*arguments):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, arguments, catch_exceptions=False).output


def to_cell(model, destination, like=True, **options):
    torch.save(model.state_dict() if isinstance(model, nn.Module) else model, "in.pt")
    ms.save_checkpoint(destination, "like.ckpt")
    conversion = convert("in.pt", "out.ckpt", "like.ckpt" if like else None, force=True, **options)
    load(destination)
    return conversion


def load(destination):
    assert ms.load_param_into_net(destination, ms.load_checkpoint("out.ckpt"), strict_load=True) == ([], [])


def to_module(source, destination, like=True, **options):
    ms.save_checkpoint(source, "in.ckpt")
    torch.save(destination.state_dict(), "like.pt")
    conversion = convert("in.ckpt", "out.pt", "like.pt" if like else None, force=True, **options)
    destination.load_state_dict(torch.load("out.pt", weights_only=True))
    return conversion


def assert_same(ours, theirs, *shapes):
    inputs = [torch.randn(shape) for shape in shapes]
    expected, output = ours(*inputs), theirs(*(ms.Tensor(x.numpy()) for x in inputs))
    expected, output = (x[0] if isinstance(x, tuple) else x for x in (expected, output))
    np.testing.assert_allclose(output.asnumpy(), expected.detach(), atol=1e-4, rtol=1e-4)


def follow(refusal):
    """Run the command that a refusal prints."""
    run(*shlex.split(str(refusal.value).rpartition("run: ")[2])[2:])


# Each: torch's module, MindSpore's, the inputs' shapes, and whether each direction is certain without --like.
ORDINARY = {
    "transformer": (
        lambda: nn.Transformer(8, 2, 2, 1, 12),
        lambda: ms.nn.Transformer(8, 2, 2, 1, 12),
        [(3, 2, 8)] * 2,
        1,
        1,
    ),
    "no biases": (
        lambda: nn.Transformer(8, 2, 1, 1, 12, bias=False),
        lambda: ms.nn.Transformer(8, 2, 1, 1, 12),
        [(3, 2, 8)] * 2,
        1,
        None,
    ),
    "attention": (
        lambda: nn.MultiheadAttention(8, 2, kdim=3, vdim=4, add_bias_kv=True),
        lambda: ms.nn.MultiheadAttention(8, 2, kdim=3, vdim=4, add_bias_kv=True),
        [(3, 2, 8), (4, 2, 3), (4, 2, 4)],
        1,
        1,
    ),
    "linear without bias": (lambda: nn.Linear(4, 4, False), lambda: ms.nn.Dense(4, 4, has_bias=False), [(2, 4)], 0, 1),
    "dense with bias": (lambda: nn.Linear(4, 4, False), lambda: ms.nn.Dense(4, 4), [(2, 4)], 0, None),
    "conv1d": (
        lambda: nn.Conv1d(3, 3, 3),
        lambda: ms.nn.Conv1d(3, 3, 3, pad_mode="valid", has_bias=True),
        [(2, 3, 6)],
        0,
        0,
    ),
    "conv2d": (
        lambda: nn.Conv2d(2, 3, 2),
        lambda: ms.nn.Conv2d(2, 3, 2, pad_mode="valid", has_bias=True),
        [(1, 2, 4, 4)],
        1,
        1,
    ),
    "batch norm": (lambda: nn.BatchNorm1d(4), lambda: ms.nn.BatchNorm1d(4), [(3, 4)], 1, 1),
    "bare batch norm": (
        lambda: nn.BatchNorm1d(4, affine=False),
        lambda: ms.nn.BatchNorm1d(4, affine=False),
        [(3, 4)],
        1,
        None,
    ),
    "layer norm": (lambda: nn.LayerNorm(4, 1e-7), lambda: ms.nn.LayerNorm((4,)), [(3, 4)], 1, 1),
    "prelu": (lambda: nn.PReLU(4), lambda: ms.nn.PReLU(4), [(3, 4)], 0, 0),
    "lstm": (lambda: nn.LSTM(3, 4, 2), lambda: ms.nn.LSTM(3, 4, 2), [(5, 2, 3)], 1, 1),
}


@pytest.mark.parametrize("like", [True, False])
@pytest.mark.parametrize("kind", ORDINARY)
def test_ordinary_modules_go_both_ways(kind, like):
    ours, theirs, shapes, certain, certain_back = ORDINARY[kind]
    model, destination, back = module(part=ours()), cell(part=theirs()), module(part=ours())
    if not (like or certain):
        with pytest.raises(InputError, match=r"part\.weight.* cannot be told.* --like MODEL$"):
            to_cell(model, destination, like)
    to_cell(model, destination, like or not certain)
    assert_same(model["part"], destination.part, *shapes)
    if not like and certain_back == 0:
        with pytest.raises(InputError, match="cannot be told"):
            to_module(destination, back, like)
    to_module(destination, back, like or not certain_back)
    assert_same(back["part"], destination.part, *shapes)


def test_a_trained_bias_has_no_place_in_a_model_without_one():
    with pytest.raises(InputError, match=r"no place for fc\.bias"):
        to_module(cell(fc=ms.nn.Dense(4, 4)), module(fc=nn.Linear(4, 4, bias=False)))


def test_one_lost_bias_is_damage_and_is_not_made_zero():
    state = nn.Transformer(8, 2, 1, 1, 12).state_dict()
    del state["encoder.layers.0.linear2.bias"]
    with pytest.raises(InputError, match=r"nothing fills encoder\.layers\.0\.dense2\.bias"):
        to_cell(state, ms.nn.Transformer(8, 2, 1, 1, 12), like=False)


def test_an_embedding_is_refused_until_its_name_is_given():
    model, destination = module(tokens=nn.Embedding(5, 4)), cell(tokens=ms.nn.Embedding(5, 4))
    with pytest.raises(InputError, match=r"tokens\.weight may be weight \(5, 4\) or embedding_table.*--map"):
        to_cell(model, destination, like=False)
    to_cell(model, destination, like=False, map="tokens.weight=tokens.embedding_table")
    np.testing.assert_array_equal(destination.tokens.embedding_table.asnumpy(), model["tokens"].weight.detach())


NORMS = {
    "weight norm": parametrizations.weight_norm,
    "along another axis": lambda layer: parametrizations.weight_norm(layer, dim=1),
    "of the whole": lambda layer: nn.utils.weight_norm(layer, dim=None),
    "older weight norm": nn.utils.weight_norm,
    "spectral norm": parametrizations.spectral_norm,
    "older spectral norm": nn.utils.spectral_norm,
    "pruning": lambda layer: prune.l1_unstructured(layer, "weight", 0.5),
}


@pytest.mark.parametrize("like", [True, False])
@pytest.mark.parametrize("kind", NORMS)
def test_the_effective_weight_is_written(kind, like):
    model, destination = module(fc=NORMS[kind](nn.Linear(4, 4))), cell(fc=ms.nn.Dense(4, 4))
    assert to_cell(model, destination, like).changed
    assert_same(model["fc"], destination.fc, (3, 4))
    if like and "spectral" not in kind and kind != "pruning":
        back = module(fc=NORMS[kind](nn.Linear(4, 4)))
        to_module(destination, back)
        assert_same(back["fc"], destination.fc, (3, 4))


def test_spectral_norm_of_a_transposed_convolution():
    model = module(up=parametrizations.spectral_norm(nn.ConvTranspose2d(3, 3, 2)))
    to_cell(model, cell(up=ms.nn.Conv2dTranspose(3, 3, 2, has_bias=True)))
    np.testing.assert_allclose(read_tensors("out.ckpt")["up.weight"], model["up"].weight.detach(), rtol=1e-5)


def test_a_parametrization_that_only_code_can_apply():
    with pytest.raises(InputError, match="under a parametrization"):
        to_cell(module(fc=parametrizations.orthogonal(nn.Linear(4, 4))), cell(fc=ms.nn.Dense(4, 4)))


def test_a_sequence_out_of_step_is_refused_with_the_command_that_settles_it():
    model = module(mlp=nn.Sequential(nn.Linear(4, 4), nn.ReLU(), nn.Linear(4, 4), nn.ReLU(), nn.Linear(4, 4)))
    destination = cell(mlp=ms.nn.SequentialCell([ms.nn.Dense(4, 4, activation=a) for a in ("relu", "relu", None)]))
    with pytest.raises(InputError, match=r"out of step.* --map mlp\.2=mlp\.1 --map mlp\.4=mlp\.2$") as refusal:
        to_cell(model, destination)
    follow(refusal)
    load(destination)
    assert_same(model["mlp"], destination.mlp, (3, 4))


def test_numbers_in_names_are_a_sequence_too():
    with pytest.raises(InputError, match=r"--map fc1=fc0 --map fc2=fc1$"):
        to_cell(module(fc1=nn.Linear(4, 4), fc2=nn.Linear(4, 4)), cell(fc0=ms.nn.Dense(4, 4), fc1=ms.nn.Dense(4, 4)))


def test_shape_alone_settles_nothing():
    model, destination = module(head=nn.Linear(4, 3)), cell(classifier=ms.nn.Dense(4, 3))
    with pytest.raises(InputError, match="only shape pairs head with classifier") as refusal:
        to_cell(model, destination)
    follow(refusal)
    load(destination)
    assert_same(model["head"], destination.classifier, (3, 4))
    with pytest.raises(InputError, match="cannot tell which of a, b fills x, y"):
        to_cell(module(a=nn.Linear(4, 4), b=nn.Linear(4, 4)), cell(x=ms.nn.Dense(4, 4), y=ms.nn.Dense(4, 4)))


def test_a_learned_module_is_left_out_only_when_that_is_asked():
    model, destination = module(head=nn.Linear(4, 3), norm=nn.BatchNorm1d(4)), cell(head=ms.nn.Dense(4, 3))
    with pytest.raises(InputError, match=r"no place for norm\.weight.* --drop norm$"):
        to_cell(model, destination)
    assert to_cell(model, destination, drop="norm").left_out["norm.running_var"] == "dropped"
    with pytest.raises(InputError, match="--drop nrom names none"):
        to_cell(model, destination, drop="nrom")


def test_a_new_head_keeps_its_values_only_when_that_is_asked():
    model, destination = module(body=nn.Linear(4, 4)), cell(body=ms.nn.Dense(4, 4), head=ms.nn.Dense(4, 2))
    with pytest.raises(InputError, match=r"nothing fills head\.weight \(2, 4\)"):
        to_cell(model, destination)
    assert set(to_cell(model, destination, keep="head").added) == {"head.weight", "head.bias"}


@pytest.mark.parametrize(("depth", "cause"), [(1, "no place for encoder.layers.1"), (3, "fills encoder.layers.2")])
def test_like_of_another_depth(depth, cause):
    with pytest.raises(InputError, match=cause):
        to_cell(nn.Transformer(8, 2, 2, 1, 12), ms.nn.Transformer(8, 2, depth, 1, 12))


def test_a_prefix_and_a_renamed_transformer():
    model = module(model=module(core=nn.Transformer(8, 2, 1, 1, 12), head=nn.Linear(8, 3)))
    destination = cell(net=ms.nn.Transformer(8, 2, 1, 1, 12), head=ms.nn.Dense(8, 3))
    to_cell(model, destination)
    assert_same(model["model"]["core"], destination.net, (3, 2, 8), (4, 2, 8))


def test_inner_names_do_not_move_a_module_to_another_parent():
    def parts(make, linear, first, second):
        return make(a=make(**{name: linear(4, 4) for name in first}), b=make(**{name: linear(4, 4) for name in second}))

    with pytest.raises(InputError, match="shape"):
        to_cell(parts(module, nn.Linear, "pq", "xy"), parts(cell, ms.nn.Dense, "xy", "pq"))


@pytest.mark.parametrize("names", ["q_proj k_proj v_proj out_proj", "wq wk wv wo", "query key value proj", "a b c d"])
def test_separate_projections_both_ways(names):
    q, k, v, o = names.split()
    model = module(attn=module(**{name: nn.Linear(8, 8, bias=name != k) for name in (v, o, q, k)}))
    destination, back = cell(attn=ms.nn.MultiheadAttention(8, 2)), copy.deepcopy(model)
    links = [("attn.a+attn.b+attn.c", "attn"), ("attn.d", "attn.out_proj")] if q == "a" else []
    to_cell(model, destination, map=["=".join(link) for link in links])

    def by_hand(*inputs):
        heads = (
            model["attn"][name](x).view(-1, 2, 4).transpose(0, 1) for name, x in zip((q, k, v), inputs, strict=True)
        )
        return model["attn"][o](nn.functional.scaled_dot_product_attention(*heads).transpose(0, 1).reshape(-1, 8))

    assert_same(by_hand, destination.attn, (3, 8), (5, 8), (5, 8))
    to_module(destination, module(**back), map=["=".join(link[::-1]) for link in links])
    torch.testing.assert_close(back.state_dict(), model.state_dict())


def test_a_map_file_with_a_transposition(tmp_path):
    (tmp_path / "names.map").write_bytes("\ufeff# (in, out)\r\n\r\n table.T = fc.weight \r\n".encode())
    table = torch.randn(4, 4)
    to_cell({"table": table}, cell(fc=ms.nn.Dense(4, 4)), map="names.map")
    np.testing.assert_array_equal(read_tensors("out.ckpt")["fc.weight"], table.T)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("fc", "neither"),
        ("fc=", "should be SOURCE="),
        ("fcc=fc", r"no tensor or module fcc \(but fc\)"),
        ("fc=fc.bias", "both"),
    ],
)
def test_bad_links(link, cause):
    with pytest.raises(InputError, match=cause):
        to_cell(module(fc=nn.Linear(4, 4)), cell(fc=ms.nn.Dense(4, 4)), map=link)


def tied():
    model, destination = (
        module(embed=nn.Embedding(5, 4), head=nn.Linear(4, 5)),
        cell(embed=ms.nn.Embedding(5, 4), head=ms.nn.Dense(4, 5)),
    )
    model["head"].weight, destination.head.weight = model["embed"].weight, destination.embed.embedding_table
    return model, destination


def test_tied_weights():
    (model, destination), (back, _) = tied(), tied()
    assert to_cell(model, destination).left_out == {"head.weight": "tied to embed.weight"}
    to_module(destination, back)
    assert_same(back["head"], destination.head, (3, 4))
    torch.testing.assert_close(back.state_dict(), model.state_dict())
    with pytest.raises(InputError, match="tied"):
        to_module(destination, back, like=False)


def test_untied_weights_do_not_go_into_a_tied_model():
    model, destination = tied()
    with pytest.raises(InputError, match=r"no place for head\.weight"):
        to_cell(module(embed=nn.Embedding(5, 4), head=nn.Linear(4, 5)), destination)
    with pytest.raises(InputError, match=r"ties it to embed\.weight"):
        to_module(cell(embed=ms.nn.Embedding(5, 4), head=ms.nn.Dense(4, 5)), model)


def sines(length, base=10000):
    angles = torch.arange(length)[:, None] * torch.exp(torch.arange(0, 16, 2) * -math.log(base) / 16)
    return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)


def test_buffers_of_positions():
    state = module(fc=nn.Linear(4, 4)).state_dict()
    buffers = {"pe": sines(5000)[:, None], "ids": torch.arange(9)[None], "mask": torch.ones(1, 6, 6).tril()}
    destination = cell(fc=ms.nn.Dense(4, 4))
    assert to_cell(state | buffers, destination).left_out.keys() == buffers.keys()
    with pytest.raises(InputError, match="no place for pe"):
        to_cell(state | {"pe": sines(50) + 1e-4 * torch.randn(50, 16) * (torch.arange(50) > 0)[:, None]}, destination)
    back = module(fc=nn.Linear(4, 4))
    back.register_buffer("pe", sines(20))
    assert list(to_module(destination, back).added) == ["pe"]
    with_table = cell(fc=ms.nn.Dense(4, 4), table=ms.Parameter(sines(64).numpy()))
    to_cell(state | buffers, with_table)
    with pytest.raises(InputError, match="table"):
        to_cell(state | {"pe": sines(64, base=100)}, with_table)


def test_a_training_checkpoint():
    model = module(core=nn.Transformer(8, 2, 1, 1, 12))["core"]
    optimizer = torch.optim.Adam(model.parameters(), torch.tensor(0.1))
    sum(parameter.sum() for parameter in model.parameters()).backward()
    optimizer.step()
    state = {f"module._orig_mod.{name}": tensor for name, tensor in model.state_dict().items()}
    extras = {
        "epoch": 3,
        "args": argparse.Namespace(lr=1),
        "rng": torch.get_rng_state(),
        "graph": torch.eye(2).to_sparse(),
    }
    destination = ms.nn.Transformer(8, 2, 1, 1, 12)
    conversion = to_cell({"net": state, "optimizer": optimizer.state_dict(), **extras}, destination, like=False)
    assert_same(model, destination, (3, 2, 8), (4, 2, 8))
    assert conversion.renamed["net.module._orig_mod.encoder.norm.weight"] == "encoder.norm.gamma"
    assert conversion.left_out["optimizer.state.0.exp_avg"] == "training state"
    assert extras.keys() <= conversion.left_out.keys()


def test_an_unreadable_weight_is_refused():
    with pytest.raises(InputError, match=r"fc\.weight is not a plain dense tensor"):
        to_cell({"fc.weight": torch.eye(2).to_sparse()}, cell(fc=ms.nn.Dense(2, 2)))


@pytest.mark.parametrize("like", [True, False])
@pytest.mark.parametrize("form", ["dicts", "modules", "beside"])
def test_an_average_beside_the_model(form, like):
    model, destination = module(fc=nn.Linear(4, 4)), cell(fc=ms.nn.Dense(4, 4))
    average = torch.optim.swa_utils.AveragedModel(module(fc=nn.Linear(4, 4)))
    saved = {
        "dicts": {"model": model.state_dict(), "ema": average.state_dict()},
        "modules": nn.ModuleDict({"model": model, "ema": average.module}).state_dict(),
        "beside": model.state_dict() | average.module.state_dict(prefix="ema."),
    }[form]
    with pytest.raises(InputError, match="holds 2 models") as refusal:
        to_cell(saved, destination, like)
    follow(refusal)
    load(destination)
    assert_same(model["fc"], destination.fc, (3, 4))
    to_cell(saved, destination, like, prefix="ema")
    assert_same(average.module["fc"], destination.fc, (3, 4))


OPTIMIZERS = [
    *(
        getattr(ms.nn, name)
        for name in [
            "Adam",
            "AdamWeightDecay",
            "SGD",
            "ASGD",
            "Rprop",
            "FTRL",
            "RMSProp",
            "Adagrad",
            "AdaFactor",
            "Adadelta",
        ]
    ),
    *(getattr(optim, name) for name in ["AdamW", "Adagrad", "ASGD", "Adamax", "RMSprop", "NAdam"]),
    lambda weights: ms.nn.Lamb(weights, 0.1),
]


@pytest.mark.parametrize("optimizer", OPTIMIZERS)
def test_optimizer_state_is_told_by_its_structure(optimizer):
    own = {} if optimizer in (ms.nn.SGD, ms.nn.RMSProp) else {"momentum": ms.Parameter(np.float32([0.3]))}
    model = cell(linear=ms.nn.Dense(2, 2), stat=ms.nn.Dense(2, 2), **own)
    training = ms.nn.TrainOneStepCell(model, optimizer(model.trainable_params()))
    ms.save_checkpoint(training, "in.ckpt", append_dict={"epoch_num": 2, "lr": 0.1, "note": "best"})
    assert convert("in.ckpt", "out.pt").written.keys() == model.parameters_dict().keys()


@pytest.mark.parametrize("name", ["momentum", "lr", "step"])
def test_a_learned_scalar_is_a_weight(name):
    destination = cell(fc=ms.nn.Dense(2, 2), **{name: ms.Parameter(np.array(0.3, "f"))})
    to_cell(module(fc=nn.Linear(2, 2)).state_dict() | {name: torch.tensor(0.5)}, destination, like=False)
    convert("out.ckpt", "back.pt")
    assert read_tensors("back.pt")[name] == 0.5


def test_through_every_format_and_back():
    state = module(core=nn.Transformer(8, 2, 1, 1, 12), norm=nn.LayerNorm(8)).bfloat16().state_dict()
    state["core.encoder.norm.bias"][:2] = torch.tensor([torch.nan, -0.0])
    torch.save(state, source := "a.pt")
    for name, to in (
        ("a.ckpt", None),
        ("b.safetensors", "mindspore"),
        ("a.npz", None),
        ("a.safetensors", None),
        ("a.BIN", None),
    ):
        convert(source, source := name, to_framework=to)
    back = torch.load(source, weights_only=True)
    assert set(back) == set(state)
    assert all(torch.equal(back[name].view(torch.int16), state[name].view(torch.int16)) for name in state)


def test_a_file_whose_framework_is_in_doubt():
    write_tensors("in.npz", {"film.gamma": np.ones(2), "film.beta": np.ones(2)})
    with pytest.raises(InputError, match=r"--from mindspore$"):
        convert("in.npz", "out.pt")
    assert convert("in.npz", "out.pt", from_framework="torch").renamed == {}


def test_an_empty_vector_is_reported_not_written():
    torch.save({"scale": torch.ones(2), "device_probe": torch.empty(0)}, "in.pt")
    assert list(convert("in.pt", "out.ckpt").left_out) == ["device_probe"]
    assert list(read_tensors("out.ckpt")) == ["scale"]


def test_colliding_names():
    torch.save({"a.weight": torch.ones(1), "_orig_mod.a.weight": torch.ones(1)}, "in.pt")
    with pytest.raises(InputError, match=r"would both be named a\.weight"):
        convert("in.pt", "out.ckpt")


@pytest.mark.parametrize(("name", "like"), [("OUT.CKPT", None), ("out.pt", "like.ckpt"), ("out.ckpt", "in.pt")])
def test_a_name_that_the_framework_would_not_open(name, like):
    to_cell(module(fc=nn.Linear(2, 2)), cell(fc=ms.nn.Dense(2, 2)))
    with pytest.raises(InputError, match="would not open this name; write to"):
        convert("in.pt", name, like, force=True)


def test_what_is_replaced(tmp_path):
    to_cell(module(fc=nn.Linear(2, 2)), cell(fc=ms.nn.Dense(2, 2)))
    (tmp_path / "link.pt").symlink_to("in.pt")
    for name, like in (("in.pt", None), ("link.pt", None), ("like.ckpt", "like.ckpt")):
        with pytest.raises(InputError, match="is one of the inputs"):
            convert("in.pt", name, like, force=True)
    with pytest.raises(InputError, match="exists; pass --force"):
        convert("in.pt", "out.ckpt")
    (tmp_path / "out.ckpt").chmod(0o640)
    convert("in.pt", "out.ckpt", force=True)
    assert (tmp_path / "out.ckpt").stat().st_mode & 0o777 == 0o640


def test_a_faulty_write_replaces_nothing(tmp_path, monkeypatch):
    write = ckpt.write
    monkeypatch.setattr(ckpt, "write", lambda path, tensors, label: write(path, {"scale": -tensors["scale"]}, label))
    torch.save({"scale": torch.zeros(2)}, "in.pt")
    (tmp_path / "out.ckpt").write_text("earlier")
    with pytest.raises(InputError, match="scale did not read back"):
        convert("in.pt", "out.ckpt", force=True)
    assert (tmp_path / "out.ckpt").read_text() == "earlier" and len(list(tmp_path.iterdir())) == 2


def test_command_prints_names_as_text():
    torch.save({"model": {"a.scale": torch.ones(2)}, "[red]\x1b[2J": 3}, "in.pt")
    assert run("in.pt", "out.ckpt").splitlines() == [
        "Converted 1 tensor from PyTorch to MindSpore (1 renamed); wrote out.ckpt and read it back bit for bit.",
        "Left out:",
        r"  [red]\x1b[2J (not a tensor)",
    ]


def test_a_matrix_beside_the_state_dict_does_not_change_its_names():
    model, destination = module(fc=nn.Linear(4, 4)), cell(fc=ms.nn.Dense(4, 4))
    with pytest.raises(InputError, match=r"--prefix net$"):
        to_cell({"confusion": torch.ones(3, 3), "net": model.state_dict()}, destination, like=False)


def test_a_kernel_that_fits_two_layouts_is_refused_until_its_kind_is_said():
    torch.save(module(conv=nn.Conv1d(4, 4, 3)).state_dict(), "in.pt")
    write_tensors("like.npz", {"conv.weight": np.ones((4, 3, 4), "f"), "conv.bias": np.ones(4, "f")})
    with pytest.raises(InputError, match="depends on the kind of module"):
        convert("in.pt", "out.npz", "like.npz", to_framework="mlx")
    for link, axes in (("conv.weight=conv.weight", (0, 2, 1)), ("conv.weight.T=conv.weight", (1, 2, 0))):
        convert("in.pt", "out.npz", "like.npz", True, to_framework="mlx", map=link)
        expected = read_tensors("in.pt")["conv.weight"].transpose(axes)
        np.testing.assert_array_equal(read_tensors("out.npz")["conv.weight"], expected)


def test_joining_parts_of_unequal_heights():
    model = module(q=nn.Linear(8, 8), kv=nn.Linear(8, 16, bias=False), out=nn.Linear(8, 8))
    to_cell(model, cell(attn=ms.nn.MultiheadAttention(8, 2)), map=["q+kv=attn", "out=attn.out_proj"])
    packed = read_tensors("out.ckpt")
    np.testing.assert_array_equal(packed["attn.in_proj_weight"], torch.cat([model.q.weight, model.kv.weight]).detach())
    np.testing.assert_array_equal(packed["attn.in_proj_bias"], torch.cat([model.q.bias, torch.zeros(16)]).detach())
    to_cell(model, cell(all=ms.nn.Dense(8, 32)), map="out+kv+q=all")
    np.testing.assert_array_equal(read_tensors("out.ckpt")["all.weight"][8:24], model.kv.weight.detach())
    with pytest.raises(InputError, match="joins 24 rows on one side and 32 on the other"):
        to_cell(model, cell(all=ms.nn.Dense(8, 32)), map="kv+q=all")


def test_like_a_live_model(tmp_path):
    (tmp_path / "net.py").write_text(
        "from torch import nn\n"
        "def make():\n"
        "    model = nn.ModuleDict({'embed': nn.Embedding(5, 4), 'head': nn.Linear(4, 5)})\n"
        "    model.head.weight = model.embed.weight\n"
        "    return model\n"
    )
    ms.save_checkpoint(tied()[1], "in.ckpt")
    assert convert("in.ckpt", "out.pt", "net.py:make").added == {"head.weight": "tied to embed.weight"}
