"""The blocks of Hugging Face models, read as the spec's Transformer, give those models' own outputs."""

import json
from pathlib import Path

import mindspore as ms
import numpy as np
import pytest
import tconform
import torch
import transformers
from huggingface_hub import snapshot_download
from tconform.backends.call import Call, Weights
from tconform.backends.checkpoints import convert, find_model
from tconform.backends.checkpoints.families import _FAMILIES
from tconform.conformance.commands.check.settings import model_settings
from tconform.conformance.oracle.tolerance import Oracle
from tconform.spec.errors import InputError

BERT = {"hidden_size": 12, "num_hidden_layers": 2, "num_attention_heads": 3, "intermediate_size": 20}
BERT |= {"layer_norm_eps": 0.01, "vocab_size": 30}
BART = {"d_model": 12, "encoder_layers": 2, "decoder_layers": 1, "encoder_attention_heads": 3, "vocab_size": 30}
BART |= {"decoder_attention_heads": 2, "encoder_ffn_dim": 20, "decoder_ffn_dim": 16, "activation_function": "relu"}
BART |= {"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2, "decoder_start_token_id": 1}
VIT = BERT | {"image_size": 8, "patch_size": 4}
TINY = [
    *((name, BERT) for name in ("bert", "roberta", "xlm-roberta", "camembert", "electra")),
    ("bert", BERT | {"hidden_act": "gelu_new"}),
    ("bert", BERT | {"is_decoder": True, "add_cross_attention": True}),
    ("distilbert", {"dim": 12, "n_layers": 2, "n_heads": 3, "hidden_dim": 20, "vocab_size": 30}),
    ("vit", VIT),
    ("deit", VIT | {"qkv_bias": False}),
    *((name, BART) for name in ("bart", "mbart", "marian")),
    ("whisper", BART | {"max_source_positions": 6, "num_mel_bins": 4}),
]


def tiny(model_type, settings, folder, **saving):
    torch.manual_seed(0)
    model = transformers.AutoModel.from_config(transformers.AutoConfig.for_model(model_type, **settings)).eval()
    for parameter in model.parameters():
        parameter.data += 0.3 * torch.randn_like(parameter)
    model.save_pretrained(folder, **saving)
    return model


def own_run(model):
    """What enters the first block of each stack, named as the spec's arguments; and the model's output."""
    config, tokens = model.config, torch.randint(3, 30, (2, 6))
    stacks = [part for name, part in model.named_modules() if name.rpartition(".")[2] in ("layer", "layers")]
    entering = []
    for stack in stacks:
        stack[0].register_forward_pre_hook(lambda _, given: entering.append(given[0]))
    arguments = {"input_ids": tokens}
    if hasattr(config, "num_mel_bins"):
        arguments = {"input_features": torch.randn(2, config.num_mel_bins, 2 * config.max_source_positions)[:1]}
    elif hasattr(config, "image_size"):
        arguments = {"pixel_values": torch.randn(2, 3, 8, 8)}
    if config.is_encoder_decoder:
        arguments["decoder_input_ids"] = tokens[: len(next(iter(arguments.values()))), :4]
    elif getattr(config, "is_decoder", False):
        arguments["encoder_hidden_states"] = torch.randn(2, 5, 12)
    with torch.no_grad():
        output = model(**arguments).last_hidden_state
    inputs = dict(zip(("src", "tgt"), entering, strict=False))
    if "encoder_hidden_states" in arguments:
        inputs = {"tgt": entering[0], "memory": arguments["encoder_hidden_states"]}
    if "tgt" in inputs:
        inputs["tgt_mask"] = torch.ones((inputs["tgt"].shape[1],) * 2, dtype=bool).triu(1)
    return {name: tensor.numpy() for name, tensor in inputs.items()}, output.numpy()


def assert_reference_agrees(folder, model):
    inputs, output = own_run(model)
    found = find_model(folder)
    (config,), _ = model_settings(Path(folder), found, None, {}, "float32")
    call = Call(found.component, config, "float32", Weights(found.weights), inputs)
    np.testing.assert_allclose(Oracle(call).outputs["output"], output, atol=2e-5 * np.abs(output).max())


def test_every_listed_type_is_tested():
    assert {name for name, _ in TINY} == set(_FAMILIES)


@pytest.mark.parametrize(("model_type", "settings"), TINY, ids=[name for name, _ in TINY])
def test_a_tiny_model_of_each_type(tmp_path, model_type, settings):
    assert_reference_agrees(tmp_path, tiny(model_type, settings, tmp_path, max_shard_size="4KB"))


@pytest.mark.parametrize("name", ["sentence-transformers/all-MiniLM-L6-v2", "openai/whisper-tiny"])
def test_public_models(name):
    folder = snapshot_download(name, allow_patterns=["config.json", "model.safetensors"])
    assert_reference_agrees(folder, transformers.AutoModel.from_pretrained(folder).eval())
    results = tconform.check(folder, "torch", pattern="causal-mask-and-right-padding-all-bool")
    assert [result.verdict for result in results.results] == ["pass"]
    assert any(line.startswith("Not checked") and "embed" in line for line in results.notices)


@pytest.mark.parametrize("like", [True, False])
def test_a_vit_becomes_the_frameworks_own_encoder(tmp_path, like):
    inputs, output = own_run(tiny("vit", VIT | {"hidden_act": "relu"}, tmp_path / "vit"))
    layer = ms.nn.TransformerEncoderLayer(12, 3, 20, layer_norm_eps=0.01, batch_first=True, norm_first=True)
    model = ms.nn.Cell()
    model.encoder = ms.nn.TransformerEncoder(layer, 2, ms.nn.LayerNorm((12,), epsilon=0.01))
    ms.save_checkpoint(model, str(tmp_path / "like.ckpt"))
    convert(tmp_path / "vit", tmp_path / "out.ckpt", like and tmp_path / "like.ckpt", drop=["embeddings", "pooler"])
    assert ms.load_param_into_net(model, ms.load_checkpoint(str(tmp_path / "out.ckpt"))) == ([], [])
    np.testing.assert_allclose(model.encoder(ms.Tensor(inputs["src"])).asnumpy(), output, atol=1e-4)


def test_a_state_dict_goes_into_a_live_models_other_names(tmp_path):
    model = tiny("vit", VIT, tmp_path / "vit")
    torch.save(model.state_dict(), tmp_path / "like.pt")
    convert(tmp_path / "vit", tmp_path / "out.pt", tmp_path / "like.pt")
    torch.testing.assert_close(torch.load(tmp_path / "out.pt"), dict(model.state_dict()))


@pytest.mark.parametrize(
    ("model_type", "settings", "changes", "cause"),
    [
        ("t5", {"d_model": 8, "d_ff": 8, "num_layers": 1, "vocab_size": 9}, {}, "relative position bias"),
        ("llama", BERT | {"num_attention_heads": 2}, {}, "rotary position embeddings"),
        ("bert", BERT, {"model_type": "novel"}, "is none of the types"),
        ("bert", BERT, {"position_embedding_type": "relative_key"}, "relative_key, which is outside the spec"),
        ("bert", BERT, {"hidden_act": "silu"}, "hidden_act is silu"),
        ("bert", BERT, {"num_hidden_layers": 3}, "has 2 encoder layers, but config.json says 3"),
    ],
)
def test_what_is_outside_the_spec_is_refused(tmp_path, model_type, settings, changes, cause):
    tiny(model_type, settings, tmp_path)
    path = tmp_path / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
    with pytest.raises(InputError, match=cause):
        find_model(tmp_path)
