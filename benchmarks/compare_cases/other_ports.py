"""MindSpore ports of other_originals.py, written as different people would."""

import math

import mindspore as ms
import numpy as np
from mindspore import nn, ops

from .originals import WORDS


class CausalAttention(nn.Cell):
    def __init__(self):
        super().__init__()
        self.query, self.key, self.value = nn.Dense(24, 24), nn.Dense(24, 24, has_bias=False), nn.Dense(24, 24)
        self.proj, self.n_head = nn.Dense(24, 24), 3
        self.lower = ms.Parameter(ms.Tensor(np.tri(40), ms.float32), requires_grad=False)

    def construct(self, x):
        batch, time, width = x.shape
        k, q, v = (
            f(x).view(batch, time, self.n_head, -1).transpose(0, 2, 1, 3) for f in (self.key, self.query, self.value)
        )
        att = ops.matmul(q, k.transpose(0, 1, 3, 2)) * (1.0 / math.sqrt(k.shape[-1]))
        att = ops.softmax(att.masked_fill(self.lower[:time, :time] == 0, float("-inf")), -1)
        return self.proj(ops.matmul(att, v).transpose(0, 2, 1, 3).reshape(batch, time, width))


class Gpt(nn.Cell):
    """Flat: lists of parts, and no cell for a block."""

    def __init__(self):
        super().__init__()
        self.tok_emb, self.pos_emb = nn.Embedding(WORDS, 24), ms.Parameter(ops.zeros((1, 40, 24)))
        self.norms = nn.CellList([nn.LayerNorm([24], epsilon=1e-5) for _ in range(7)])
        self.attns = nn.CellList([CausalAttention() for _ in range(3)])
        self.ups = nn.CellList([nn.Dense(24, 96) for _ in range(3)])
        self.downs = nn.CellList([nn.Dense(96, 24) for _ in range(3)])
        self.gelu = nn.GELU()

    def construct(self, idx):
        x = self.tok_emb(idx) + self.pos_emb[:, : idx.shape[1]]
        for i in range(3):
            x = x + self.attns[i](self.norms[2 * i](x))
            x = x + self.downs[i](self.gelu(self.ups[i](self.norms[2 * i + 1](x))))
        return ops.matmul(self.norms[6](x), self.tok_emb.embedding_table.T)


class Vit(nn.Cell):
    def __init__(self):
        super().__init__()
        self.patches = nn.Conv2d(3, 16, 4, stride=4, has_bias=True, pad_mode="valid")
        self.first, self.where = ms.Parameter(ops.zeros(16)), ms.Parameter(ops.zeros((5, 16)))
        options = {"activation": "gelu", "layer_norm_eps": 1e-12, "batch_first": True, "norm_first": True}
        self.trunk = nn.SequentialCell([nn.TransformerEncoderLayer(16, 2, 48, **options) for _ in range(2)])
        self.fc_norm, self.fc = nn.LayerNorm([16], epsilon=1e-12), nn.Dense(16, 4)

    def construct(self, images):
        grid = self.patches(images).flatten(start_dim=2).swapaxes(1, 2)
        x = ops.cat([self.first.broadcast_to((len(grid), 1, 16)), grid], 1) + self.where
        return self.fc(self.fc_norm(self.trunk(x)[:, 0]))


class Pool(nn.Cell):
    def __init__(self):
        super().__init__()
        self.u, self.lin = ms.Parameter(ops.zeros((20, 1))), nn.Dense(20, 20)

    def construct(self, h, pad):
        e = ops.matmul(ops.tanh(self.lin(h)), self.u)
        return (ops.softmax(e - 1e9 * pad.expand_dims(-1), 0) * h).sum(0)


class Tagger(nn.Cell):
    """With the sequence first."""

    def __init__(self):
        super().__init__()
        self.emb, self.lstm, self.pool = nn.Embedding(WORDS, 12), nn.LSTM(12, 10, bidirectional=True), Pool()
        self.doc_out, self.word_out = nn.Dense(20, 3), nn.Dense(40, 6)

    def construct(self, words, keep):
        h = self.lstm(self.emb(words.T))[0]
        s = self.pool(h, 1 - keep.T.astype(ms.float32))
        doc = self.doc_out(s)
        return [self.word_out(ops.cat([h, s.broadcast_to(h.shape)], 2)).swapaxes(0, 1), doc]


class Branch(nn.Cell):
    def __init__(self):
        super().__init__()
        self.fc1, self.fc2, self.fc3, self.gn = nn.Dense(8, 8), nn.Dense(8, 8), nn.Dense(8, 8), nn.GroupNorm(2, 8)

    def construct(self, x):
        hidden = self.fc2(ops.elu(self.fc1(x)))
        return self.fc3(self.gn(hidden[..., None, None])[..., 0, 0])


class Towers(nn.Cell):
    def __init__(self):
        super().__init__()
        self.query, self.item, self.log_scale = Branch(), Branch(), ms.Parameter(ops.zeros(1))

    def construct(self, a, b):
        v, u = self.item(b), self.query(a)
        u, v = (t / ops.sqrt((t * t).sum(-1, keepdims=True)) for t in (u, v))
        return ops.matmul(u * ops.exp(self.log_scale), v.T)


class Scale(nn.Cell):
    def __init__(self):
        super().__init__()
        self.weight = ms.Parameter(ops.ones(16))

    def construct(self, x):
        return self.weight * x / ops.sqrt(x.pow(2).mean(-1, True) + 1e-6)


class Experts(nn.Cell):
    def __init__(self):
        super().__init__()
        self.project, self.norm1, self.norm2 = nn.Dense(5, 16), Scale(), Scale()
        self.attn, self.router = nn.MultiheadAttention(16, 4), nn.Dense(16, 4, has_bias=False)
        self.w1, self.w2 = (nn.CellList([nn.Dense(*sizes) for _ in range(4)]) for sizes in ((16, 24), (24, 16)))

    def construct(self, x):
        x = self.project(x)
        y = self.norm1(x).swapaxes(0, 1)
        apart = np.abs(np.arange(len(y)) - np.arange(len(y))[:, None])
        alibi = np.tile(-(0.5 ** np.arange(1, 5))[:, None, None] * apart, (len(x), 1, 1))
        x = x + self.attn(y, y, y, attn_mask=ms.Tensor(alibi, ms.float32))[0].swapaxes(0, 1)
        y = self.norm2(x)
        logits = self.router(y)
        gates = ops.softmax(logits.masked_fill(logits < logits.topk(2)[0][..., 1:], -1e9), -1)
        for e in range(4):
            x = x + gates[..., e : e + 1] * self.w2[e](ops.gelu(self.w1[e](y)))
        return x
