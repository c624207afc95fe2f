"""Finding the model in a checkpoint."""

import mindspore as ms
import numpy as np
import pytest
import torch
from tconform.backends.checkpoints import find_model
from tconform.backends.frameworks.mindspore.weights import WEIGHTS
from tconform.spec.config import Config
from tconform.spec.errors import InputError
from tconform.spec.modules import weight_shapes
from torch import nn

pytestmark = pytest.mark.filterwarnings("ignore:enable_nested_tensor")

SIZES = {"d_model": 8, "num_encoder_layers": 3, "num_decoder_layers": 1, "dim_feedforward": 12}


def transformer(**changes):
    return nn.Transformer(nhead=2, **SIZES, **changes)


def encoder(norm=None, width=20):
    return nn.TransformerEncoder(nn.TransformerEncoderLayer(8, 2, width), 2, norm)


def decoder(norm=None):
    return nn.TransformerDecoder(nn.TransformerDecoderLayer(8, 2, 20), 2, norm)


@pytest.fixture
def find(tmp_path):
    def save_and_find(saved, prefix=None):
        torch.save(saved, tmp_path / "model.pt")
        return find_model(tmp_path / "model.pt", prefix)

    return save_and_find


def test_names_are_those_of_the_real_frameworks():
    ours, theirs = transformer().state_dict(), ms.nn.Transformer(nhead=2, **SIZES).parameters_dict()
    assert list(WEIGHTS.store({name: tensor.numpy() for name, tensor in ours.items()})) == list(theirs)


def test_inside_a_training_checkpoint(find):
    model = nn.ModuleDict({"embed": nn.Embedding(5, 8), "core": transformer()}).bfloat16()
    state = {f"module._orig_mod.{name}": tensor for name, tensor in model.state_dict().items()}
    found = find({"model_state_dict": state, "epoch": 3, "loss": torch.ones(())})
    assert (found.component, found.prefix) == ("transformer", "model_state_dict.module._orig_mod.core.")
    assert (found.sizes, found.stacks) == (SIZES, {})
    assert found.unchecked == ["model_state_dict.module._orig_mod.embed.weight", "loss"]
    assert list(found.weights) == list(weight_shapes("transformer", Config(**SIZES)))
    for name, tensor in model["core"].state_dict().items():
        assert found.weights[name].dtype.name == "bfloat16"
        np.testing.assert_array_equal(found.weights[name].astype(np.float32), tensor.float())


def test_wrappers_within_the_model(find):
    state = {
        name.replace("encoder.", "encoder.module.").replace("layers.0.", "layers.0._orig_mod."): tensor
        for name, tensor in transformer().state_dict().items()
    }
    found = find(state)
    assert (found.component, found.sizes, found.unchecked) == ("transformer", SIZES, [])


def test_mindspore_optimizer_moments_are_no_second_model(tmp_path):
    model = ms.nn.Transformer(nhead=2, **SIZES)
    ms.save_checkpoint(ms.nn.TrainOneStepCell(model, ms.nn.Adam(model.trainable_params())), str(tmp_path / "a.ckpt"))
    found = find_model(tmp_path / "a.ckpt")
    assert found.sizes == SIZES and "moment1.encoder.norm.gamma" in found.unchecked
    np.testing.assert_array_equal(
        found.weights["encoder.layers.2.linear1.weight"], model.encoder.layers[2].dense1.weight.asnumpy()
    )


@pytest.mark.parametrize("final_norm", [False, True])
@pytest.mark.parametrize("build", [encoder, decoder])
def test_bare_stack(find, build, final_norm):
    stack, side = build(nn.LayerNorm(8) if final_norm else None), build.__name__
    found = find(stack.state_dict())
    assert (found.component, found.prefix, list(found.weights)) == (side, "", list(stack.state_dict()))
    assert found.sizes == {"d_model": 8, "dim_feedforward": 20, f"num_{side}_layers": 2, "final_norm": final_norm}


def test_custom_stack(find):
    found = find(transformer(custom_encoder=encoder()).state_dict())
    assert found.stacks == {
        "encoder": {"num_layers": 2, "dim_feedforward": 20, "final_norm": False},
        "decoder": {"num_layers": 1, "dim_feedforward": 12, "final_norm": True},
    }
    config = Config(**found.sizes, **{f"custom_{side}": stack for side, stack in found.stacks.items()})
    assert {name: weight.shape for name, weight in found.weights.items()} == weight_shapes("transformer", config)


def test_sibling_stacks_are_two_candidates(find):
    with pytest.raises(InputError, match=r"2 models; choose one with --prefix: enc \(encoder\), dec \(decoder\)"):
        find(nn.ModuleDict({"enc": encoder(), "dec": decoder()}).state_dict())


@pytest.mark.parametrize(
    ("prefix", "expected"),
    [
        ("state.ema.module.core.", "state.ema.module.core."),
        ("state.ema.core", "state.ema.module.core."),
        ("ema", "state.ema.module.core."),
        ("model.", "state.model.core."),
        ("module.model.core", "state.model.core."),
        ("ema.core.decoder", "state.ema.module.core.decoder."),
        (None, r"--prefix: state.model.core \(transformer\), state.ema.module.core \(transformer\)"),
        ("core", "holds 2 models"),
        ("em", "no model at --prefix em; choose from state.model.core"),
    ],
)
def test_prefix(find, prefix, expected):
    state = transformer().state_dict()
    saved = {"state": {"model.core": state, "ema.module.core": state}}
    if expected.endswith("."):
        assert find(saved, prefix).prefix == expected
    else:
        with pytest.raises(InputError, match=expected):
            find(saved, prefix)


def test_a_dot_picks_the_model_at_the_top(find):
    state = transformer().state_dict()
    assert find(state | {"ema": state}, ".").prefix == ""


@pytest.mark.parametrize(
    ("name", "tensor", "cause"),
    [
        ("encoder.layers.1.linear2.bias", None, "missing encoder.layers.1.linear2.bias$"),
        ("decoder.layers.0.self_attn.in_proj_weight", None, "missing decoder.layers.0.self_attn.in_proj_weight$"),
        ("encoder.layers.1.", None, "encoder.layers.1 is missing, though layers.2 is there"),
        ("encoder.layers.0.self_attn.bias_k", torch.ones(1, 1, 8), "unexpected .*bias_k: .*no such weight"),
        ("encoder.layers.0.self_attn.q_proj_weight", torch.ones(8, 8), "unexpected .*q_proj_weight: .*no such weight"),
        ("encoder.layers.0.gate", torch.ones(1), "unexpected encoder.layers.0.gate"),
        ("decoder.layers.0.linear1.weight", torch.ones(8, 12), r"linear1.weight has shape \(8, 12\).* need \(12, 8\)"),
        ("decoder.layers.0.linear1.bias", torch.ones(5), r"linear1.bias has shape \(5,\)"),
        (
            "encoder.layers.0.self_attn.in_proj_weight",
            torch.ones(8, 8),
            r"in_proj_weight has shape \(8, 8\).* need \(24, 8\)",
        ),
        ("encoder.norm.bias", torch.full((8,), torch.nan).bfloat16(), "encoder.norm.bias holds NaN"),
        ("encoder.norm.bias", torch.full((8,), -torch.inf), "encoder.norm.bias holds infinity"),
        ("encoder.norm.bias", torch.ones(8, dtype=torch.int8), "encoder.norm.bias is int8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_weights_are_named(find, name, tensor, cause):
    state = {key: value for key, value in transformer().state_dict().items() if not key.startswith(name)}
    with pytest.raises(InputError, match=f"model.pt: .*{cause}"):
        find(state if tensor is None else state | {name: tensor})


def test_model_without_biases(find):
    found = find(transformer(bias=False).state_dict())
    assert set(found.zero_biases) == {name for name in transformer().state_dict() if name.endswith("bias")}
    assert not any(found.weights[name].any() for name in found.zero_biases)


@pytest.mark.parametrize(
    ("module", "component", "sizes"),
    [
        (nn.TransformerEncoderLayer(8, 2, 12), "encoder_layer", {"dim_feedforward": 12}),
        (nn.TransformerDecoderLayer(8, 2, 12), "decoder_layer", {"dim_feedforward": 12}),
        (nn.MultiheadAttention(8, 2), "attention", {}),
        (nn.MultiheadAttention(8, 2, kdim=3, add_bias_kv=True), "attention", {"kdim": 3, "add_bias_kv": True}),
    ],
)
@pytest.mark.parametrize("prefix", ["", "block."])
def test_a_lone_layer_or_attention(find, module, component, sizes, prefix):
    state = module.state_dict()
    found = find({prefix + name: tensor for name, tensor in state.items()})
    assert (found.component, found.prefix, found.sizes) == (component, prefix, {"d_model": 8} | sizes)
    assert {name: weight.tolist() for name, weight in found.weights.items()} == {
        n: t.tolist() for n, t in state.items()
    }


def test_a_prefix_picks_a_part(find):
    state = transformer().state_dict()
    assert find(state, "encoder.layers.1").component == "encoder_layer"
    assert find(state, "decoder.layers.0.multihead_attn").component == "attention"


def test_a_plain_list_of_layers_is_a_stack_without_a_final_norm(find):
    blocks = nn.ModuleList(nn.TransformerEncoderLayer(8, 2, 12) for _ in range(2))
    found = find(nn.ModuleDict({"blocks": blocks, "norm": nn.LayerNorm(8)}).state_dict())
    assert (found.component, found.prefix, found.unchecked) == ("encoder", "blocks.", ["norm.weight", "norm.bias"])
    np.testing.assert_array_equal(found.weights["layers.1.linear1.bias"], blocks[1].linear1.bias.detach())


def test_no_transformer(find):
    with pytest.raises(InputError, match=r"holds no Transformer.*it has weight, bias"):
        find(nn.Linear(2, 2).state_dict())
