"""Originals in other styles: two more from Hugging Face, a recurrent tagger, two towers, and a mixture of experts."""

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

from .originals import WORDS, tokens


def gpt2():
    from transformers import GPT2Config, GPT2LMHeadModel

    sizes = {"n_embd": 24, "n_head": 3, "n_layer": 3, "n_positions": 40, "bos_token_id": 1, "eos_token_id": 1}
    return GPT2LMHeadModel(GPT2Config(vocab_size=WORDS, initializer_range=0.1, **sizes))


def vit():
    from transformers import ViTConfig, ViTForImageClassification

    sizes = {"hidden_size": 16, "num_attention_heads": 2, "intermediate_size": 48, "num_hidden_layers": 2}
    return ViTForImageClassification(ViTConfig(image_size=8, patch_size=4, num_labels=4, **sizes))


class Tagger(nn.Module):
    def __init__(self):
        super().__init__()
        self.embedding = nn.Embedding(WORDS, 12, padding_idx=0)
        self.rnn = nn.LSTM(12, 10, batch_first=True, bidirectional=True)
        self.energy, self.context = nn.Linear(20, 20), nn.Parameter(torch.randn(20))
        self.tags, self.topic = nn.Linear(40, 6), nn.Linear(20, 3)

    def forward(self, words, keep):
        states, _ = self.rnn(self.embedding(words))
        weights = (torch.tanh(self.energy(states)) @ self.context).masked_fill(~keep, -1e9).softmax(1)
        summary = (weights[..., None] * states).sum(1)
        return self.tags(torch.cat([states, summary[:, None].expand_as(states)], -1)), self.topic(summary)


class Tower(nn.Module):
    def __init__(self):
        super().__init__()
        self.net = nn.Sequential(
            nn.Linear(8, 8), nn.ELU(), nn.Dropout(0.2), nn.Linear(8, 8), nn.GroupNorm(2, 8), nn.Linear(8, 8)
        )

    def forward(self, x):
        return F.normalize(self.net(x), dim=-1)


class Towers(nn.Module):
    def __init__(self):
        super().__init__()
        self.left, self.right, self.heat = Tower(), Tower(), nn.Parameter(torch.tensor(1.5))

    def forward(self, a, b):
        return self.left(a) @ self.right(b).T * self.heat.exp()


class Experts(nn.Module):
    """Attention with a bias by distance, then the best two of four experts. Batch and length are equal."""

    def __init__(self):
        super().__init__()
        self.project, self.norm1, self.norm2 = nn.Linear(5, 16), nn.RMSNorm(16, 1e-6), nn.RMSNorm(16, 1e-6)
        self.to_q, self.to_kv, self.to_out = nn.Linear(16, 16), nn.Linear(16, 32), nn.Linear(16, 16)
        self.router = nn.Linear(16, 4, bias=False)
        self.experts = nn.ModuleList(nn.Sequential(nn.Linear(16, 24), nn.GELU(), nn.Linear(24, 16)) for _ in range(4))
        self.register_buffer("slopes", 2.0 ** -torch.arange(1.0, 5), persistent=False)

    def forward(self, x):
        x = self.project(x)
        y = self.norm1(x)
        q, k, v = (t.unflatten(-1, (4, 4)).transpose(1, 2) for t in (self.to_q(y), *self.to_kv(y).chunk(2, -1)))
        places = torch.arange(x.shape[1])
        bias = -self.slopes[:, None, None] * (places - places[:, None]).abs()
        x = x + self.to_out(F.scaled_dot_product_attention(q, k, v, bias).transpose(1, 2).flatten(2))
        y = self.norm2(x)
        best, chosen = self.router(y).topk(2)
        shares = torch.zeros_like(y[..., :4]).scatter(-1, chosen, best.softmax(-1))
        return x + sum(shares[..., at, None] * expert(y) for at, expert in enumerate(self.experts))


def normal(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape, np.float32)


BATCHES = {
    "gpt2": lambda: {"input_ids": np.random.default_rng(1).integers(1, WORDS, (2, 11))},
    "vit": lambda: {"pixel_values": normal(3, 3, 8, 8)},
    "Tagger": lambda: {"words": tokens(5, 9)[0], "keep": tokens(5, 9)[0] > 0},
    "Towers": lambda: {"a": normal(7, 8), "b": normal(7, 8, seed=1)},
    "Experts": lambda: {"x": normal(6, 6, 5)},
}
