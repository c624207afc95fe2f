"""A program for `watch`. A comment says what the report must hold for its line: a verdict or cause, and the calls."""

import copy
import multiprocessing
import sys
import warnings

import torch
from torch import nn
from torch.utils.checkpoint import checkpoint

warnings.simplefilter("ignore")
torch.manual_seed(0)
torch.set_num_threads(1)
print(__name__, sys.argv[1:])


def layer(kind=nn.TransformerEncoderLayer, **options):
    return kind(16, 2, 32, batch_first=True, **options)


def whole(activation):
    return nn.Transformer(16, 2, 1, 1, 32, activation=activation, batch_first=True)


class Doubled(nn.TransformerEncoderLayer):
    def _ff_block(self, x):
        return 2 * super()._ff_block(x)


class SelfAttention(nn.MultiheadAttention):
    def forward(self, x):
        return super().forward(x, x, x)[0]  # pass x1


x, bias = torch.randn(4, 6, 16), -torch.rand(6, 6) * (1 - torch.eye(6))
x[0, 0, 0] = 0.8765432
padding = torch.arange(6) >= torch.tensor([6, 3, 4, 2])[:, None]
causal = nn.Transformer.generate_square_subsequent_mask(6)
encoder, attention = nn.TransformerEncoder(layer(), 2), nn.MultiheadAttention(16, 2, batch_first=True).eval()

hooked = []
hook = encoder.layers[0].linear1.register_forward_hook(lambda *_: hooked.append(1))
optimizer = torch.optim.SGD(encoder.parameters(), 0.1)
for _ in range(20):
    encoder(x, src_key_padding_mask=padding)[..., 0].square().mean().backward()  # pass x20
    optimizer.step()
checkpoint(encoder, x, use_reentrant=False)[..., 0].sum().backward()  # pass x1
hook.remove()
print(len(hooked), encoder.layers[0].linear1.weight.grad.sum().item(), torch.rand(1).item())

encoder.eval()
with torch.no_grad():
    print(encoder(x, src_key_padding_mask=padding)[3, -1, 0].item())  # padded-source-zeroed x1
    for _ in range(3):
        encoder(x, bias)  # float-mask-as-bool x3
    encoder(x, causal, is_causal=True)  # pass x1
    encoder(x, src_key_padding_mask=~padding)  # inverted-mask+nan-on-empty-row x1
    encoder(x, is_causal=True)  # false-causal-hint x1
    for step in range(50):
        attention(x, x, x, padding | ((torch.arange(4) == 1) & (step == 37))[:, None])  # pass x49, nan-on-empty-row x1
    other_eps = nn.TransformerEncoder(layer(layer_norm_eps=1e-6), 2, nn.LayerNorm(16)).eval()
    other_eps(x, src_key_padding_mask=padding)  # unsupported x1, pass x2

encoder(x, torch.ones(6, 6).triu(1))  # zero-one-float-mask x1
encoder(x, causal + bias, is_causal=True)  # false-causal-hint x1
nn.TransformerEncoderLayer(16, 2, 32)(x, causal, is_causal=True)  # wrong-layout x1
whole(nn.GELU())(x, x)  # decoder-module-becomes-relu x1
whole(nn.SiLU())(x, x)  # unsupported x1, pass x2, decoder-module-becomes-relu x1, pass x1
layer(Doubled)(x)  # unsupported x1, pass x1
SelfAttention(16, 2)(x)
layer(bias=False)(x, causal)  # pass x1
nn.MultiheadAttention(16, 2, kdim=8, vdim=4, add_bias_kv=True)(x, x[..., :8], x[..., :4])  # pass x1
copy.deepcopy(encoder).double()(x.double())  # pass x1
with torch.autocast("cpu"):
    encoder(x, causal)  # pass x1
steered = layer(dropout=0.0)
steered.linear1.register_forward_hook(lambda module, inputs, output: 2 * output)
steered(x)  # unsupported x1
print(torch.jit.script(encoder)(x).sum().item())  # unsupported x1
print(torch.compile(encoder, backend="eager", fullgraph=True)(x).sum().item())  # unsupported x1


def evaluate():
    attention(x, x, x)  # pass x2


evaluate()
child = multiprocessing.get_context("fork").Process(target=evaluate)
child.start()
child.join()
print(torch.rand(1).item())
