"""The toy translator in torch."""

import torch
from task import DISTANCE_BIAS, LENGTH, PAD, SETTINGS, VOCABULARY, causal_mask, distance_bias
from torch import nn


class Translator(nn.Module):
    def __init__(self):
        super().__init__()
        width = SETTINGS["d_model"]
        self.tokens, self.positions = nn.Embedding(VOCABULARY, width), nn.Embedding(LENGTH, width)
        self.transformer = nn.Transformer(**SETTINGS)
        self.generator = nn.Linear(width, VOCABULARY)

    def forward(self, source, target):
        src, tgt = (self.tokens(x) + self.positions.weight[: x.shape[1]] for x in (source, target))
        hidden = self.transformer(
            src,
            tgt,
            src_mask=torch.tensor(distance_bias(source.shape[1])) if DISTANCE_BIAS else None,
            tgt_mask=torch.tensor(causal_mask(target.shape[1])),
            src_key_padding_mask=source == PAD,
            memory_key_padding_mask=source == PAD,
        )
        return self.generator(hidden)
