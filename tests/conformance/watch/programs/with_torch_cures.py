"""Asserts what the suite does not ask of torch's cures, which are in the module `cures`."""

import importlib
import warnings

import torch
from torch import nn
from torch.nn.attention.bias import causal_lower_right
from torch.nn.functional import scaled_dot_product_attention as sdpa

warnings.simplefilter("ignore")
torch.set_num_threads(1)
x, bias = torch.randn(3, 5, 8), torch.randn(5, 5)
padding = torch.arange(5) >= torch.tensor([5, 3, 2])[:, None]
causal = nn.Transformer.generate_square_subsequent_mask(5)


def build():
    torch.manual_seed(0)
    return nn.Transformer(8, 2, 1, 1, 16, batch_first=True)


def train(model):
    model(x, x, tgt_mask=causal, src_key_padding_mask=padding)[..., 0].sum().backward()
    return model.state_dict() | {"gradient": model.encoder.layers[0].linear1.weight.grad, "random": torch.rand(1)}


def kernels(function, *args, **kwargs):
    with torch.no_grad(), torch.profiler.profile() as profile:
        function(*args, **kwargs)
    names = {event.name for event in profile.events()}
    return "aten::_transformer_encoder_layer_fwd" in names, "aten::_nested_tensor_from_mask" in names


before = train(build())
importlib.reload(importlib.import_module("cures"))  # Twice does no harm.
model = build()
after = train(model)
assert list(before) == list(after)
assert all(torch.equal(before[name], after[name]) for name in before)

model.eval()
assert kernels(model, x, x, src_key_padding_mask=padding, memory_key_padding_mask=padding) == (True, True)
assert kernels(model, x, x, src_key_padding_mask=padding) == (True, False)
assert kernels(model.encoder, x, causal.clamp(min=-1e9)) == (True, False)
assert kernels(model.encoder, x, bias) == (False, False)

right = model.encoder(x, bias)
with torch.no_grad():
    torch.testing.assert_close(torch.jit.script(model).encoder(x, bias), right)
    compiled = torch.compile(model.encoder, backend="eager", fullgraph=True)
    torch.testing.assert_close(compiled(x, bias, is_causal=False), right)

torch.testing.assert_close(sdpa(x[:, 3:], x, x, causal_lower_right(2, 5)), sdpa(x, x, x, is_causal=True)[:, 3:])

model.encoder.layers[0].activation = nn.SiLU()
right = model.encoder(x)
with torch.no_grad():
    torch.testing.assert_close(model.encoder(x), right)
