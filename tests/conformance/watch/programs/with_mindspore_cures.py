"""Asserts what the suite does not ask of MindSpore's cures, which are in the module `cures`."""

import cures  # noqa: F401
import mindspore as ms
import numpy as np
from mindspore import nn

x, y = map(ms.Tensor, np.random.default_rng(0).normal(size=(2, 3, 2, 8)).astype(np.float32))
attention = nn.MultiheadAttention(8, 2)
padding = ms.Tensor([[False, True, False], [True, True, True]])


def loss(query, mask):
    return attention(query, query, query, mask)[0].sum()


def results():
    attention(x, x, x)
    crossed = attention(x, y, value=y)[0]
    masked, single = ms.grad(loss)(x, padding), ms.grad(loss)(x[:1, :1], None)
    return [tensor.asnumpy().copy() for tensor in (crossed, masked, single)]


eager = results()
ms.set_context(mode=ms.GRAPH_MODE)
for compiled, right in zip(results(), eager, strict=True):
    np.testing.assert_allclose(compiled, right, atol=1e-5, equal_nan=False)

names = [
    list(nn.TransformerEncoder(nn.TransformerEncoderLayer(8, 2, 4, activation=activation), 2).parameters_dict())
    for activation in ("gelu", nn.GELU())
]
assert names[0] == names[1]
