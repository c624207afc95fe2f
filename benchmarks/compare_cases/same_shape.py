"""MindSpore ports that keep the original's modules and most of its names."""

import math

import mindspore as ms
import numpy as np
from mindspore import nn, ops

WIDTH, HEADS, HIDDEN, WORDS = 32, 4, 64, 50


def sines(length):
    angles = np.arange(length)[:, None] / 10000 ** (np.arange(0, WIDTH, 2) / WIDTH)
    return ms.Tensor(np.stack([np.sin(angles), np.cos(angles)], -1).reshape(length, -1), ms.float32)


class Classifier(nn.Cell):
    def __init__(self):
        super().__init__()
        self.embed, self.table = nn.Embedding(WORDS, WIDTH), sines(64)
        layer = nn.TransformerEncoderLayer(WIDTH, HEADS, HIDDEN, batch_first=True)
        self.encoder = nn.TransformerEncoder(layer, 2)
        self.norm = nn.LayerNorm((WIDTH,), epsilon=1e-5)
        self.hidden, self.act, self.head = nn.Dense(WIDTH, WIDTH), nn.GELU(approximate=False), nn.Dense(WIDTH, 5)

    def construct(self, ids):
        padding = ids == 0
        x = self.embed(ids) * math.sqrt(WIDTH) + self.table[: ids.shape[1]]
        x = self.encoder(x, src_key_padding_mask=padding)
        real = (~padding).astype(ms.float32).expand_dims(-1)
        pooled = (x * real).sum(1) / real.sum(1)
        return self.head(self.act(self.hidden(self.norm(pooled))))


class Translator(nn.Cell):
    def __init__(self):
        super().__init__()
        self.words, self.places = nn.Embedding(WORDS, WIDTH), nn.Embedding(32, WIDTH)
        self.core = nn.Transformer(WIDTH, HEADS, 2, 2, HIDDEN, activation="gelu", norm_first=True)
        self.generator = nn.Dense(WIDTH, WORDS, has_bias=False)

    def embedded(self, ids):
        return (self.words(ids) + self.places(ops.arange(ids.shape[1]))).swapaxes(0, 1)

    def construct(self, source, target, lengths):
        blank = ops.arange(source.shape[1]) >= lengths.expand_dims(1)
        causal = ms.Tensor(~np.tri(target.shape[1], dtype=bool))
        masks = {"tgt_mask": causal, "src_key_padding_mask": blank, "memory_key_padding_mask": blank}
        x = self.core(self.embedded(source), self.embedded(target), **masks)
        return ops.log_softmax(self.generator(x).swapaxes(0, 1), -1)


class SpeechBlock(nn.Cell):
    def __init__(self):
        super().__init__()
        self.before = nn.LayerNorm((WIDTH,), -1, -1, epsilon=1e-5)
        self.attention = nn.MultiheadAttention(WIDTH, num_heads=HEADS, batch_first=True)
        norm = nn.LayerNorm([WIDTH], epsilon=1e-5)
        self.feed = nn.SequentialCell(norm, nn.Dense(WIDTH, HIDDEN), nn.SiLU(), nn.Dense(HIDDEN, WIDTH))

    def construct(self, x, padding):
        y = self.before(x)
        x = x + self.attention(y, y, y, key_padding_mask=padding)[0]
        return x + 0.5 * self.feed(x)


class Speech(nn.Cell):
    def __init__(self):
        super().__init__()
        self.conv, self.bn = nn.Conv1d(6, WIDTH, 3, has_bias=True), nn.BatchNorm1d(WIDTH)
        self.drop = nn.Dropout(p=0.1)
        self.blocks = nn.CellList([SpeechBlock() for _ in range(2)])
        self.final = nn.LayerNorm([WIDTH], -1, epsilon=1e-5)
        self.frames, self.speaker = nn.Dense(WIDTH, 7), nn.Dense(WIDTH, 3)

    def construct(self, features, padding):
        x = self.drop(ops.relu(self.bn(self.conv(features.swapaxes(1, 2))))).swapaxes(1, 2)
        for block in self.blocks:
            x = block(x, padding)
        x = self.final(x)
        return {"frames": self.frames(x), "speaker": self.speaker(x[:, 0])}
