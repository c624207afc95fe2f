"""The originals of the later set."""

import math

import numpy as np
import torch
from torch import nn


class Positions(nn.Module):
    def __init__(self):
        super().__init__()
        angles = torch.arange(50)[:, None] * torch.exp(torch.arange(0, 16, 2) * -math.log(10000) / 16)
        self.register_buffer("pe", torch.stack([angles.sin(), angles.cos()], -1).reshape(50, 1, 16))
        self.dropout = nn.Dropout(0.1)

    def forward(self, x):
        return self.dropout(x + self.pe[: len(x)])


class Translator(nn.Module):
    def __init__(self):
        super().__init__()
        self.src_emb, self.tgt_emb, self.pos = nn.Embedding(30, 16), nn.Embedding(30, 16), Positions()
        self.transformer, self.generator = nn.Transformer(16, 4, 2, 2, 32), nn.Linear(16, 30)

    def forward(self, src, tgt):
        causal, padded = torch.ones(len(tgt), len(tgt)).triu(1).bool(), (src == 0).T
        x, y = self.pos(self.src_emb(src) * 4), self.pos(self.tgt_emb(tgt) * 4)
        return self.generator(self.transformer(x, y, None, causal, None, padded, (tgt == 0).T, padded))


class Forecaster(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.token = nn.Linear(3, 16), nn.Parameter(torch.randn(1, 1, 16))
        layers = (nn.TransformerEncoderLayer(16, 2, 32, 0.1, "gelu", batch_first=True, norm_first=True) for _ in "abc")
        self.layers, self.gru = nn.ModuleList(layers), nn.GRU(16, 16, batch_first=True)
        self.head = nn.Sequential(nn.LayerNorm(16), nn.Linear(16, 16), nn.LeakyReLU(), nn.Dropout(), nn.Linear(16, 3))

    def forward(self, series):
        mean, spread = series.mean(1, keepdim=True), series.std(1, keepdim=True)
        x = torch.cat([self.embed((series - mean) / spread), self.token.expand(len(series), 1, 16)], 1)
        for layer in self.layers:
            x = layer(x)
        return self.head(self.gru(x)[0][:, -1]) * spread[:, 0] + mean[:, 0]


def t5():
    from transformers import T5Config, T5EncoderModel

    return T5EncoderModel(T5Config(vocab_size=40, d_model=16, d_kv=4, d_ff=24, num_layers=2, num_heads=4))


def _tokens(seed, lengths):
    return np.random.default_rng(seed).integers(1, 30, (3, lengths[0])) * (np.arange(lengths[0]) < np.c_[lengths])


BATCHES = {
    "Translator": lambda: {"src": _tokens(0, [7, 4, 6]).T, "tgt": _tokens(1, [5, 5, 2]).T},
    "Forecaster": lambda: {"series": 20 + 5 * np.random.default_rng(0).standard_normal((4, 12, 3), np.float32)},
    "t5": lambda: {"input_ids": _tokens(0, [7, 4, 6]), "attention_mask": np.sign(_tokens(0, [7, 4, 6]))},
}
