"""The reference's options against torch in float64."""

import itertools

import numpy as np
import pytest
import torch
from tconform.backends.adapters.arguments import Operands
from tconform.backends.adapters.reference import evaluate
from tconform.conformance.cases.case import Case
from tconform.conformance.cases.drawing import draw_call
from tconform.conformance.cases.patterns import make_mask
from tconform.conformance.cases.slicing import with_positions, with_samples, with_width
from tconform.conformance.oracle.regions import blocked_pairs
from tconform.spec import attention
from tconform.spec.modules import weight_shapes
from tconform.spec.reference import Reference
from tconform.spec.rules import violation
from torch.nn.attention.bias import causal_lower_right

RNG = np.random.default_rng(0)
SIZES = {"d_model": 12, "nhead": 2, "batch_first": True}


def call_of(component, config, **inputs):
    specs = {name: {"shape": x} if isinstance(x, tuple) else x for name, x in inputs.items() if x is not None}
    document = {"component": component, "config": SIZES | config, "inputs": specs, "dtype": "float64"}
    return draw_call(Case.model_validate(document))


def outputs_of(call):
    assert violation(call.component, call.config, call.dtype, call.inputs) is None
    return evaluate(Reference(call.config, call.weights), call)


def tensors(arrays):
    return {name: torch.tensor(array) for name, array in arrays.items()}


@pytest.mark.parametrize("widths", [{}, {"kdim": 5}, {"kdim": 5, "vdim": 9}, {"kdim": 12, "vdim": 12}])
def test_attention_options_match_torch(widths):
    for bias, bias_kv, zero, mask in itertools.product(*[(False, True)] * 3, ("holes:3d", "bias-holes", "empty-row")):
        if mask == "empty-row" and not (bias_kv or zero):
            continue
        options = {"bias": bias, "add_bias_kv": bias_kv, "add_zero_attn": zero, **widths}
        shapes = {"key": (3, 7, widths.get("kdim", 12)), "value": (3, 7, widths.get("vdim", 12))}
        padding = make_mask("right:float" if "bias" in mask else "right", RNG, 3, 7, 0)
        masks = {"attn_mask": make_mask(mask, RNG, 5, 7, 6), "key_padding_mask": padding}
        call = call_of("attention", options, query=(3, 5, 12), **shapes, **masks)
        model = torch.nn.MultiheadAttention(12, 2, batch_first=True, dtype=torch.float64, **options)
        assert list(model.state_dict()) == list(call.weights)
        model.load_state_dict(tensors(call.weights))
        for ours, theirs in zip(outputs_of(call).values(), model(**tensors(call.inputs)), strict=True):
            assert np.abs(ours - theirs.detach().numpy()).max() < 1e-12, options


def test_a_transformer_without_biases_matches_torch():
    config = {"bias": False, "dim_feedforward": 20, "num_encoder_layers": 2, "num_decoder_layers": 1}
    call = call_of("transformer", config, src=(3, 7, 12), tgt=(3, 5, 12))
    model = torch.nn.Transformer(**call.config.given(), dtype=torch.float64).eval()
    assert list(model.state_dict()) == list(weight_shapes("transformer", call.config))
    model.load_state_dict(tensors(call.weights))
    assert np.abs(outputs_of(call)["output"] - model(**tensors(call.inputs)).detach().numpy()).max() < 1e-12


def operator_calls():
    shapes = [None, (5, 7), (1, 7), (7,), (6, 5, 7), (3, 1, 1, 7), (3, 1, 5, 7), (1, 6, 5, 1)]
    for shape, causal, (kv_heads, vdim) in itertools.product(
        shapes, (None, "top-left", "bottom-right"), ((None, None), (2, 10), (1, None))
    ):
        config = {"nhead": 6, "causal": causal, "kv_heads": kv_heads, "vdim": vdim, "scale": kv_heads and -0.7}
        key = (3, 7, 2 * (kv_heads or 6))
        mask = shape and {"shape": shape, "dtype": "bool" if kv_heads else "float64"}
        yield call_of("sdpa", config, query=(3, 5, 12), key=key, value=(3, 7, vdim or key[2]), attn_mask=mask)


def test_the_bare_operator_matches_torch():
    for call in operator_calls():
        given = call.config.given()
        operands, keywords = Operands(given, call.inputs), call.definition.keywords(given)
        arguments = tensors(operands.inputs)
        if call.config.causal == "bottom-right" or (call.config.causal and call.masks):
            del keywords["is_causal"]
            seen = torch.ones(5, 7).tril().bool()
            if call.config.causal == "bottom-right":
                seen = causal_lower_right(5, 7)._materialize()
            mask = arguments.get("attn_mask", seen)
            arguments["attn_mask"] = mask & seen if mask.dtype == torch.bool else mask.where(seen, -torch.inf)
        with torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.MATH):
            theirs = {"output": torch.nn.functional.scaled_dot_product_attention(**arguments, **keywords).numpy()}
        assert operands.misshapen(theirs) is None
        ours = outputs_of(call)["output"]
        assert ours.shape == call.output_shape
        assert np.abs(ours - operands.joined(theirs)["output"]).max() < 1e-12, given


def test_operator_calls_can_be_cut_down_and_taken_in_parts(monkeypatch):
    for call in operator_calls():
        whole = outputs_of(call)["output"]
        assert blocked_pairs(call, call.definition.sites[0]).ndim == 4
        assert np.allclose(outputs_of(with_samples(call, [2, 0]))["output"], whole[[2, 0]])
        if not call.config.causal:
            assert np.allclose(outputs_of(with_positions(call, "query", [4, 1]))["output"], whole[:, [4, 1]])
        for smaller in (with_positions(call, "key", [0, 3]), with_width(call, 3, 3), with_width(call, 4, 1)):
            assert outputs_of(smaller)["output"].shape == smaller.output_shape
        with monkeypatch.context() as patch:
            patch.setattr(attention, "SCORES_AT_ONCE", 260)
            assert np.allclose(outputs_of(call)["output"], whole)


@pytest.mark.parametrize(
    ("keys", "config", "masked", "extras"),
    [
        (5, {"is_causal": True}, False, {"causal"}),
        (7, {"is_causal": "true"}, False, {"causal", "causal_top_left"}),
        (7, {"causal": "Bottom-Right"}, True, {"causal", "causal_bottom_right", "causal_with_mask"}),
        (7, {"is_causal": False, "scale": 0}, True, {"scale"}),
    ],
)
def test_an_operator_call_needs_only_the_conventions_that_it_depends_on(keys, config, masked, extras):
    call = call_of("sdpa", config, query=(3, 5, 12), key=(3, keys, 12), attn_mask=(5, keys) if masked else None)
    assert {feature.name for feature in call.needs() if feature.kind == "extra"} == extras


@pytest.mark.parametrize("chunks", [[1], [3, 1], [2], [9]])
@pytest.mark.parametrize("batch_first", [False, True])
def test_steps_equal_the_full_causal_pass(chunks, batch_first):
    config = {"chunks": chunks, "batch_first": batch_first, "num_layers": 2, "dim_feedforward": 20}
    tgt, memory = ((3, length, 12) if batch_first else (length, 3, 12) for length in (5, 7))
    masks = {
        "tgt_mask": make_mask("causal", RNG, 5, 5, 0),
        "tgt_key_padding_mask": make_mask("left", RNG, 3, 5, 0),
        "memory_mask": make_mask("bias:3d", RNG, 5, 7, 6),
        "memory_key_padding_mask": make_mask("right", RNG, 3, 7, 0),
    }
    call = call_of("decoder", config, tgt=tgt, memory=memory, **masks)
    assert np.allclose(outputs_of(call.but(action="step"))["output"], outputs_of(call)["output"], 0, 1e-12)


@pytest.mark.parametrize(
    ("component", "config", "inputs", "clause"),
    [
        ("attention", {"kdim": 5}, {}, "reject.features"),
        ("attention", {"vdim": -1}, {}, "reject.size"),
        ("attention", {"is_causal": True}, {}, "reject.hint"),
        ("sdpa", {"nhead": 3, "kv_heads": 2}, {"key": (3, 7, 8)}, "reject.groups"),
        ("sdpa", {}, {"key": (3, 7, 10), "value": (3, 7, 12)}, "reject.features"),
        ("sdpa", {}, {"attn_mask": (3, 5, 5)}, "reject.broadcast"),
        ("sdpa", {}, {"attn_mask": (1, 3, 2, 5, 5)}, "reject.broadcast"),
    ],
)
def test_error_rules(component, config, inputs, clause):
    call = call_of(component, config, query=(3, 5, 12), **inputs)
    assert violation(call.component, call.config, call.dtype, call.inputs).clause == clause


@pytest.mark.parametrize(
    ("inputs", "message"),
    [({"query": (3, 2, 5, 6)}, "side by side"), ({"key": (1, 5, 12)}, "one batch size"), ({"key": (3, 5, 7)}, "key")],
)
def test_what_cannot_be_put_to_the_operator_is_refused(inputs, message):
    with pytest.raises(ValueError, match=message):
        call_of("sdpa", {}, **{"query": (3, 5, 12), **inputs})


def test_a_hint_goes_with_its_causal_mask():
    call = call_of("attention", {"is_causal": True}, query=(3, 5, 12), attn_mask=make_mask("causal", RNG, 5, 5, 0))
    assert call.fed(attn_mask=make_mask("causal:1e9", RNG, 5, 5, 0)).config.is_causal
    assert not call.fed(attn_mask=make_mask("window", RNG, 5, 5, 0)).config.is_causal
    assert not call.fed(attn_mask=None).config.is_causal


def test_attention_alone_may_lack_biases():
    call = call_of("encoder_layer", {"attention_bias": False, "dim_feedforward": 20}, src=(3, 7, 12))
    model = torch.nn.TransformerEncoderLayer(12, 2, 20, batch_first=True, dtype=torch.float64)
    model.self_attn = torch.nn.MultiheadAttention(12, 2, bias=False, batch_first=True, dtype=torch.float64)
    model.eval().load_state_dict(tensors(call.weights))
    assert np.abs(outputs_of(call)["output"] - model(**tensors(call.inputs)).detach().numpy()).max() < 1e-12
