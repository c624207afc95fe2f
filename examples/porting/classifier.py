"""A text classifier in torch. As a script, it writes one batch to batch.npz."""

import numpy as np
import torch
from torch import nn


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        torch.manual_seed(0)
        self.embed = nn.Embedding(100, 32)
        self.encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(32, 4, 64, batch_first=True), 2)
        self.norm, self.act, self.head = nn.LayerNorm(32), nn.GELU(), nn.Linear(32, 5)

    def forward(self, ids):
        x = self.encoder(self.embed(ids) * 32**0.5, src_key_padding_mask=ids == 0)
        return self.head(self.act(self.norm(x[:, 0])))


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    np.savez("batch.npz", ids=rng.integers(1, 100, (16, 12)) * (np.arange(12) < rng.integers(4, 13, (16, 1))))
