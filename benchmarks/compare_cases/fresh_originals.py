"""The originals of the fresh set."""

import math

import numpy as np
import torch
from torch import nn
from torch.nn import functional


class Rotary(nn.Module):
    def __init__(self, depth):
        super().__init__()
        self.register_buffer("inv_freq", 10000.0 ** -(torch.arange(0, depth, 2) / depth), persistent=False)

    def forward(self, x):
        angles = torch.arange(x.shape[-2])[:, None] * self.inv_freq
        first, second = x.chunk(2, -1)
        return torch.cat(
            [first * angles.cos() - second * angles.sin(), second * angles.cos() + first * angles.sin()], -1
        )


class GroupedAttention(nn.Module):
    def __init__(self):
        super().__init__()
        self.wq, self.wk, self.wv, self.wo = (nn.Linear(32, size, bias=False) for size in (32, 16, 16, 32))
        self.rope = Rotary(8)

    def forward(self, x):
        q, k, v = (w(x).unflatten(-1, (-1, 8)).transpose(1, 2) for w in (self.wq, self.wk, self.wv))
        y = functional.scaled_dot_product_attention(self.rope(q), self.rope(k), v, is_causal=True, enable_gqa=True)
        return self.wo(y.transpose(1, 2).flatten(2))


class RotaryBlock(nn.Module):
    def __init__(self):
        super().__init__()
        self.attn_norm, self.attn, self.ffn_norm = nn.RMSNorm(32, 1e-5), GroupedAttention(), nn.RMSNorm(32, 1e-5)
        self.w1, self.w3, self.w2 = (nn.Linear(*sizes, bias=False) for sizes in ((32, 48), (32, 48), (48, 32)))

    def forward(self, x):
        x = x + self.attn(self.attn_norm(x))
        h = self.ffn_norm(x)
        return x + self.w2(functional.silu(self.w1(h)) * self.w3(h))


class Lm(nn.Module):
    def __init__(self):
        super().__init__()
        self.tok, self.blocks = nn.Embedding(60, 32), nn.Sequential(RotaryBlock(), RotaryBlock())
        self.norm, self.head = nn.RMSNorm(32, 1e-5), nn.Linear(32, 60, bias=False)
        self.head.weight = self.tok.weight

    def forward(self, tokens):
        hidden = self.norm(self.blocks(self.tok(tokens)))
        return {"logits": self.head(hidden), "hidden": hidden}


class Recogniser(nn.Module):
    def __init__(self):
        super().__init__()
        self.front = nn.Sequential(nn.Conv1d(10, 24, 3, 2, 1), nn.BatchNorm1d(24), nn.GELU())
        self.front[1].running_mean.normal_()
        self.front[1].running_var.uniform_(0.5, 2)
        self.norm, self.attention = nn.LayerNorm(24), nn.MultiheadAttention(24, 4, batch_first=True)
        self.expand, self.depthwise = nn.Linear(24, 48), nn.Conv1d(24, 24, 5, padding=2, groups=24)
        self.ctc = nn.Linear(24, 12)

    def forward(self, features, lengths):
        x, lengths = self.front(features.transpose(1, 2)).transpose(1, 2), (lengths + 1) // 2
        padded = torch.arange(x.shape[1]) >= lengths[:, None]
        h = self.norm(x)
        x = x + self.attention(h, h, h, padded, need_weights=False)[0]
        h = functional.glu(self.expand(x)).masked_fill(padded[..., None], 0)
        x = x + 0.5 * self.depthwise(h.transpose(1, 2)).transpose(1, 2)
        return self.ctc(x).log_softmax(-1), lengths


class Reader(nn.Module):
    def __init__(self):
        super().__init__()
        self.words, self.places, self.kinds = nn.Embedding(50, 32), nn.Embedding(40, 32), nn.Embedding(2, 32)
        self.norm = nn.LayerNorm(32, 1e-12)
        layer = nn.TransformerEncoderLayer(32, 4, 64, activation="gelu", batch_first=True)
        self.encoder = nn.TransformerEncoder(layer, 2, enable_nested_tensor=False)
        self.pooler, self.spans = nn.Sequential(nn.Linear(32, 32), nn.Tanh()), nn.Linear(32, 2)

    def forward(self, ids, types, mask):
        x = self.words(ids) * math.sqrt(32) + self.places(torch.arange(ids.shape[1])) + self.kinds(types)
        x = self.encoder(self.norm(x), src_key_padding_mask=mask == 0)
        return {"pooled": self.pooler(x[:, 0]), "spans": self.spans(x)}


def _words():
    rng, mask = np.random.default_rng(0), np.arange(9) < np.array([[9], [5], [7], [3]])
    return {"ids": rng.integers(1, 50, (4, 9)) * mask, "types": (np.arange(9) > 3) * mask * 1, "mask": mask * 1}


BATCHES = {
    "Lm": lambda: {"tokens": np.random.default_rng(0).integers(0, 60, (3, 11))},
    "Recogniser": lambda: {
        "features": np.random.default_rng(0).standard_normal((3, 22, 10), np.float32),
        "lengths": np.array([22, 15, 9]),
    },
    "Reader": _words,
}
