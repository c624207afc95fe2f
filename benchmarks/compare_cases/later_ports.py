"""Correct MindSpore ports of the later originals."""

import mindspore as ms
import numpy as np
from mindspore import nn, ops


class Embedder(nn.Cell):
    def __init__(self):
        super().__init__()
        self.table = nn.Embedding(30, 16)
        angles = np.arange(50)[:, None] / 10000 ** (np.arange(8) / 8)
        self.waves = ms.Tensor(np.stack([np.sin(angles), np.cos(angles)], -1).reshape(50, 16), ms.float32)

    def construct(self, ids):
        return self.table(ids) * 4 + self.waves[: ids.shape[1]]


class Translator(nn.Cell):
    def __init__(self):
        super().__init__()
        self.source, self.target, self.logits = Embedder(), Embedder(), nn.Dense(16, 30)
        self.enc = nn.TransformerEncoder(nn.TransformerEncoderLayer(16, 4, 32, batch_first=True), 2)
        self.enc_ln = nn.LayerNorm([16], epsilon=1e-5)
        layer = nn.TransformerDecoderLayer(16, 4, 32, batch_first=True)
        self.dec = nn.TransformerDecoder(layer, 2, nn.LayerNorm((16,), epsilon=1e-5))

    def construct(self, src, tgt):
        src, tgt = src.T, tgt.T
        memory = self.enc_ln(self.enc(self.source(src), src_key_padding_mask=src == 0))
        future = ms.Tensor(~np.tri(tgt.shape[1], dtype=bool))
        y = self.dec(self.target(tgt), memory, future, tgt_key_padding_mask=tgt == 0, memory_key_padding_mask=src == 0)
        return self.logits(y).swapaxes(0, 1)


class Forecaster(nn.Cell):
    def __init__(self):
        super().__init__()
        self.inp, self.query = nn.Dense(3, 16), ms.Parameter(ops.zeros(16))
        layer = nn.TransformerEncoderLayer(16, 2, 32, activation="gelu", batch_first=True, norm_first=True)
        self.encoder, self.rnn = nn.TransformerEncoder(layer, 3), nn.GRU(16, 16, batch_first=True)
        self.ln, self.fc1, self.fc2 = nn.LayerNorm([16], epsilon=1e-5), nn.Dense(16, 16), nn.Dense(16, 3)
        self.act = nn.LeakyReLU(0.01)

    def construct(self, x):
        mean = x.mean(1, True)
        std = ops.sqrt(((x - mean) ** 2).sum(1, keepdims=True) / (x.shape[1] - 1))
        h = ops.cat([self.inp((x - mean) / std), self.query.broadcast_to((len(x), 1, 16))], 1)
        last = self.rnn(self.encoder(h))[1][0]
        return self.fc2(self.act(self.fc1(self.ln(last)))) * std[:, 0] + mean[:, 0]


class T5Norm(nn.Cell):
    def __init__(self):
        super().__init__()
        self.g = ms.Parameter(ops.ones(16))

    def construct(self, x):
        return x / ops.sqrt(ops.square(x).mean(-1, True) + 1e-6) * self.g


class T5Block(nn.Cell):
    def __init__(self):
        super().__init__()
        self.n1, self.n2 = T5Norm(), T5Norm()
        self.query, self.key, self.value, self.merge = (nn.Dense(16, 16, has_bias=False) for _ in range(4))
        self.up, self.down = nn.Dense(16, 24, has_bias=False), nn.Dense(24, 16, has_bias=False)

    def construct(self, x, bias):
        h = self.n1(x)
        q, k, v = (f(h).reshape(*x.shape[:2], 4, 4).swapaxes(1, 2) for f in (self.query, self.key, self.value))
        weights = ops.softmax(ops.matmul(q, k.swapaxes(2, 3)) + bias)
        x = x + self.merge(ops.matmul(weights, v).swapaxes(1, 2).reshape(x.shape))
        return x + self.down(ops.relu(self.up(self.n2(x))))


class T5(nn.Cell):
    def __init__(self):
        super().__init__()
        self.embed, self.relative = nn.Embedding(40, 16), nn.Embedding(32, 4)
        self.blocks, self.last = nn.CellList([T5Block(), T5Block()]), T5Norm()

    def construct(self, input_ids, attention_mask):
        ahead = np.arange(input_ids.shape[1]) - np.arange(input_ids.shape[1])[:, None]
        far = np.minimum(8 + (np.log(np.maximum(abs(ahead), 1) / 8) / np.log(16) * 8).astype(int), 15)
        buckets = 16 * (ahead > 0) + np.where(abs(ahead) < 8, abs(ahead), far)
        bias = self.relative(ms.Tensor(buckets)).transpose(2, 0, 1)
        bias = bias - 1e9 * (1 - attention_mask[:, None, None]).astype(ms.float32)
        x = self.embed(input_ids)
        for block in self.blocks:
            x = block(x, bias)
        return self.last(x)
