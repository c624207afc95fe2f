"""A program for `watch`, with comments as in on_torch.py. Given the name of a module, it imports that first."""

import importlib
import sys

import mindspore as ms
import numpy as np
from mindspore import nn

for name in sys.argv[1:]:
    importlib.import_module(name)
ms.set_seed(0)
ms.manual_seed(0)
x = ms.Tensor(np.random.default_rng(0).normal(size=(4, 6, 16)).astype(np.float32))
padding = ms.Tensor(np.arange(6) >= np.array([6, 3, 4, 2])[:, None])
one_empty = ms.Tensor(np.arange(6) >= np.array([6, 0, 4, 2])[:, None])
zeros = ms.Tensor(np.zeros((6, 6), np.float32))
encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(16, 2, 32, batch_first=True), 1).set_train()
encoder.layers[0].self_attn.dropout = 0.0  # Unlike the layer's other dropouts, this one ignores the seed.


def loss():
    return encoder(x, src_key_padding_mask=padding)[..., 0].square().mean()  # pass x3


for _ in range(3):
    value, gradients = ms.value_and_grad(loss, None, encoder.trainable_params())()
print(value, gradients[0].sum())
encoder.set_train(False)
encoder(x, zeros, padding)  # bool-padding-added-to-float-mask x1
encoder(x, None, one_empty)  # empty-row-garbage x1


@ms.jit
def compiled(x):
    return encoder(x)


print(compiled(x)[..., 0].sum())  # unsupported x1
ms.set_context(mode=ms.GRAPH_MODE)
encoder(x, zeros, padding)  # bool-padding-added-to-float-mask x1
