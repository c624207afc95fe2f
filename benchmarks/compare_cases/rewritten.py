"""MindSpore ports with names, borders and layouts of their own."""

import mindspore as ms
import numpy as np
from mindspore import nn, ops

from .same_shape import HEADS, HIDDEN, WIDTH, WORDS, sines

DEPTH = WIDTH // HEADS


def heads_of(x):
    return x.reshape(*x.shape[:2], -1, DEPTH).swapaxes(1, 2)


def joined(x):
    return x.swapaxes(1, 2).reshape(x.shape[0], x.shape[2], -1)


class Mixer(nn.Cell):
    """Separate projections with silent names, used in another order. True keeps a key."""

    def __init__(self):
        super().__init__()
        self.a, self.b, self.c, self.d = (nn.Dense(WIDTH, WIDTH) for _ in range(4))

    def construct(self, x, keep):
        v, q, k = heads_of(self.a(x)), heads_of(self.b(x)), heads_of(self.c(x))
        scores = q @ k.swapaxes(-1, -2) / DEPTH**0.5
        scores = ops.where(keep[:, None, None, :], scores, -1e9)
        return self.d(joined(ops.softmax(scores, -1) @ v))


class Stage(nn.Cell):
    def __init__(self):
        super().__init__()
        self.mixer, self.up, self.down = Mixer(), nn.Dense(WIDTH, HIDDEN), nn.Dense(HIDDEN, WIDTH)
        self.first, self.second = (nn.LayerNorm((WIDTH,), epsilon=1e-5) for _ in range(2))

    def construct(self, x, keep):
        x = self.first(x + self.mixer(x, keep))
        x = self.second(x + self.down(ops.relu(self.up(x))))
        return x * keep.expand_dims(-1)  # Padded positions differ from the original's, but nothing reads them.


class Classifier(nn.Cell):
    def __init__(self):
        super().__init__()
        self.lookup, self.waves = nn.Embedding(WORDS, WIDTH), sines(40)
        self.stages = nn.CellList([Stage(), Stage()])
        last = nn.LayerNorm([WIDTH], epsilon=1e-5)
        self.top = nn.SequentialCell(last, nn.Dense(WIDTH, WIDTH), nn.GELU(False), nn.Dense(WIDTH, 5))

    def construct(self, tokens):
        keep = tokens != 0
        x = self.lookup(tokens) * WIDTH**0.5 + self.waves[: tokens.shape[1]]
        for stage in self.stages:
            x = stage(x, keep)
        return self.top(x.sum(1) / keep.astype(ms.float32).sum(1, keepdims=True))


class BertLayer(nn.Cell):
    def __init__(self):
        super().__init__()
        self.qkv, self.out = nn.Dense(WIDTH, 3 * WIDTH), nn.Dense(WIDTH, WIDTH)
        self.ln1 = nn.LayerNorm((WIDTH,), epsilon=1e-12)
        self.fc1, self.fc2 = nn.Dense(WIDTH, HIDDEN), nn.Dense(HIDDEN, WIDTH)
        self.ln2 = nn.LayerNorm([WIDTH], epsilon=1e-12)

    def construct(self, x, bias):
        q, k, v = map(heads_of, ops.chunk(self.qkv(x), 3, -1))
        weights = ops.softmax(q @ k.swapaxes(-1, -2) * DEPTH**-0.5 + bias, axis=-1)
        x = self.ln1(x + self.out(joined(weights @ v)))
        return self.ln2(x + self.fc2(ops.gelu(self.fc1(x))))


class Bert(nn.Cell):
    def __init__(self):
        super().__init__()
        self.tok, self.seg, self.pos = nn.Embedding(WORDS, WIDTH), nn.Embedding(2, WIDTH), nn.Embedding(32, WIDTH)
        self.ln = nn.LayerNorm((WIDTH,), -1, epsilon=1e-12)
        self.stack = nn.CellList([BertLayer(), BertLayer()])
        self.pool, self.cls = nn.Dense(WIDTH, WIDTH, activation="tanh"), nn.Dense(WIDTH, 3)

    def construct(self, input_ids, attention_mask):
        places = ops.arange(input_ids.shape[1])
        x = self.ln(self.tok(input_ids) + self.pos(places) + self.seg(ops.zeros_like(input_ids)))
        bias = (1.0 - attention_mask.astype(ms.float32))[:, None, None, :] * -1e4
        for layer in self.stack:
            x = layer(x, bias)
        return self.cls(self.pool(x[:, 0]))


class BuiltInBert(Bert):
    """On MindSpore's own encoder, with the sequence first."""

    def __init__(self):
        super().__init__()
        layer = nn.TransformerEncoderLayer(WIDTH, HEADS, HIDDEN, activation="gelu", layer_norm_eps=1e-12)
        self.stack = nn.TransformerEncoder(layer, 2)

    def construct(self, input_ids, attention_mask):
        x = self.tok(input_ids) + self.seg.embedding_table[0] + self.pos.embedding_table[: input_ids.shape[1]]
        x = self.stack(self.ln(x).swapaxes(0, 1), src_key_padding_mask=attention_mask == 0)
        return self.cls(self.pool(x[0]))


class Rms(nn.Cell):
    def __init__(self):
        super().__init__()
        self.g = ms.Parameter(ops.ones(WIDTH))

    def construct(self, x):
        return x * ops.rsqrt((x * x).mean(-1, keep_dims=True) + 1e-6) * self.g


def rotated(x):
    angles = np.arange(x.shape[2])[:, None] * 10000.0 ** (-np.arange(0, DEPTH, 2) / DEPTH)
    cos, sin = (ms.Tensor(f(angles), ms.float32) for f in (np.cos, np.sin))
    left, right = ops.chunk(x, 2, -1)
    return ops.cat([left * cos - right * sin, right * cos + left * sin], -1)


class LlamaBlock(nn.Cell):
    """Q, K and V of unequal sizes in one matrix, and the gate with the up projection in another."""

    def __init__(self):
        super().__init__()
        self.n1, self.n2 = Rms(), Rms()
        self.wqkv, self.wo = nn.Dense(WIDTH, 2 * WIDTH, has_bias=False), nn.Dense(WIDTH, WIDTH, has_bias=False)
        self.w13, self.w2 = nn.Dense(WIDTH, 96, has_bias=False), nn.Dense(48, WIDTH, has_bias=False)

    def construct(self, h):
        q, k, v = map(heads_of, ops.split(self.wqkv(self.n1(h)), [WIDTH, WIDTH // 2, WIDTH // 2], -1))
        q, k = rotated(q), rotated(k)
        k, v = (ops.repeat_interleave(part, 2, 1) for part in (k, v))
        future = ms.Tensor(~np.tri(h.shape[1], dtype=bool))
        scores = ops.masked_fill(q @ k.swapaxes(-1, -2) / np.sqrt(DEPTH), future, -np.inf)
        h = h + self.wo(joined(ops.softmax(scores) @ v))
        gate, up = ops.chunk(self.w13(self.n2(h)), 2, -1)
        return h + self.w2(ops.silu(gate) * up)


class Llama(nn.Cell):
    def __init__(self):
        super().__init__()
        self.emb, self.blocks = nn.Embedding(WORDS, WIDTH), nn.SequentialCell(LlamaBlock(), LlamaBlock())
        self.last, self.unembed = Rms(), nn.Dense(WIDTH, WORDS, has_bias=False)

    def construct(self, input_ids):
        return self.unembed(self.last(self.blocks(self.emb(input_ids))))
