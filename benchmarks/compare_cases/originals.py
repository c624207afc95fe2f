"""Five originals in torch, each with a batch."""

import math

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

WIDTH, HEADS, HIDDEN, WORDS = 32, 4, 64, 50


def sines(length, width=WIDTH):
    angles = torch.arange(length)[:, None] * torch.exp(torch.arange(0, width, 2) * (-math.log(10000.0) / width))
    return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)


class Classifier(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(WORDS, WIDTH)
        self.register_buffer("table", sines(64))
        layer = nn.TransformerEncoderLayer(WIDTH, HEADS, HIDDEN, batch_first=True)
        self.encoder = nn.TransformerEncoder(layer, 2)
        self.norm = nn.LayerNorm(WIDTH)
        self.hidden, self.act, self.head = nn.Linear(WIDTH, WIDTH), nn.GELU(), nn.Linear(WIDTH, 5)

    def forward(self, ids):
        padding = ids == 0
        x = self.embed(ids) * math.sqrt(WIDTH) + self.table[: ids.shape[1]]
        x = self.encoder(x, src_key_padding_mask=padding)
        real = (~padding)[..., None]
        pooled = (x * real).sum(1) / real.sum(1)
        return self.head(self.act(self.hidden(self.norm(pooled))))


class Translator(nn.Module):
    """Sequence first, pre-norm, with lengths and a head that is tied to the embedding."""

    def __init__(self):
        super().__init__()
        self.words, self.places = nn.Embedding(WORDS, WIDTH), nn.Embedding(32, WIDTH)
        self.core = nn.Transformer(WIDTH, HEADS, 2, 2, HIDDEN, activation="gelu", norm_first=True)
        self.generator = nn.Linear(WIDTH, WORDS, bias=False)
        self.generator.weight = self.words.weight

    def embedded(self, ids):
        return (self.words(ids) + self.places(torch.arange(ids.shape[1]))).transpose(0, 1)

    def forward(self, source, target, lengths):
        padding = torch.arange(source.shape[1]) >= lengths[:, None]
        causal = torch.ones(target.shape[1], target.shape[1], dtype=torch.bool).triu(1)
        masks = {"tgt_mask": causal, "src_key_padding_mask": padding, "memory_key_padding_mask": padding}
        x = self.core(self.embedded(source), self.embedded(target), **masks)
        return self.generator(x).transpose(0, 1).log_softmax(-1)


def bert():
    from transformers import BertConfig, BertForSequenceClassification

    sizes = {"hidden_size": WIDTH, "num_attention_heads": HEADS, "intermediate_size": HIDDEN, "num_hidden_layers": 2}
    return BertForSequenceClassification(
        BertConfig(vocab_size=WORDS, max_position_embeddings=32, num_labels=3, **sizes)
    )


def llama():
    from transformers import LlamaConfig, LlamaForCausalLM

    sizes = {"hidden_size": WIDTH, "num_attention_heads": HEADS, "intermediate_size": 48, "num_hidden_layers": 2}
    return LlamaForCausalLM(LlamaConfig(vocab_size=WORDS, num_key_value_heads=2, initializer_range=0.1, **sizes))


class SpeechBlock(nn.Module):
    def __init__(self):
        super().__init__()
        self.before, self.attention = nn.LayerNorm(WIDTH), nn.MultiheadAttention(WIDTH, HEADS, batch_first=True)
        self.feed = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, HIDDEN), nn.SiLU(), nn.Linear(HIDDEN, WIDTH))

    def forward(self, x, padding):
        y = self.before(x)
        x = x + self.attention(y, y, y, key_padding_mask=padding, need_weights=False)[0]
        return x + 0.5 * self.feed(x)


class Speech(nn.Module):
    """Float features, a convolution with batch norm, and two outputs."""

    def __init__(self):
        super().__init__()
        self.conv, self.bn = nn.Conv1d(6, WIDTH, 3, padding=1), nn.BatchNorm1d(WIDTH)
        self.drop = nn.Dropout(0.1)
        self.blocks = nn.ModuleList(SpeechBlock() for _ in range(2))
        self.final, self.frames, self.speaker = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 7), nn.Linear(WIDTH, 3)

    def forward(self, features, padding):
        x = self.drop(F.relu(self.bn(self.conv(features.transpose(1, 2))))).transpose(1, 2)
        for block in self.blocks:
            x = block(x, padding)
        x = self.final(x)
        return {"frames": self.frames(x), "speaker": self.speaker(x[:, 0])}


def tokens(samples=6, length=10, seed=0):
    rng = np.random.default_rng(seed)
    lengths = np.array([length, *rng.integers(3, length, samples - 1)])
    return rng.integers(2, WORDS, (samples, length)) * (np.arange(length) < lengths[:, None]), lengths


BATCHES = {
    "Classifier": lambda: {"ids": tokens()[0]},
    "Translator": lambda: {"source": tokens()[0], "target": tokens(6, 7, 1)[0], "lengths": tokens()[1]},
    "bert": lambda: {"input_ids": tokens()[0], "attention_mask": (tokens()[0] > 0).astype(np.int64)},
    "llama": lambda: {"input_ids": np.random.default_rng(0).integers(2, WORDS, (3, 9))},
    "Speech": lambda: {
        "features": np.random.default_rng(0).standard_normal((6, 10, 6), np.float32),
        "padding": tokens()[0] == 0,
    },
}
