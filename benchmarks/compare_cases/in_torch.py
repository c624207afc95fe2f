"""Ports within torch: a rewritten module, held to its original."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import nn

from .originals import HEADS, HIDDEN, WIDTH


def bare(*shape):
    return nn.Parameter(torch.zeros(shape))


class BareBlock(nn.Module):
    """No modules inside, and matrices stored as (in, out)."""

    def __init__(self):
        super().__init__()
        self.g1, self.b1, self.g2, self.b2 = (bare(WIDTH) for _ in range(4))
        self.w_in, self.b_in, self.w_mix, self.b_mix = (
            bare(WIDTH, 3 * WIDTH),
            bare(3 * WIDTH),
            bare(WIDTH, WIDTH),
            bare(WIDTH),
        )
        self.w_up, self.b_up, self.w_down, self.b_down = (
            bare(WIDTH, HIDDEN),
            bare(HIDDEN),
            bare(HIDDEN, WIDTH),
            bare(WIDTH),
        )

    def forward(self, x, keep):
        packed = F.layer_norm(x, (WIDTH,), self.g1, self.b1) @ self.w_in + self.b_in
        q, k, v = packed.unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        mixed = F.scaled_dot_product_attention(q, k, v, keep[:, None, None, :])
        x = x + mixed.transpose(1, 2).flatten(2) @ self.w_mix + self.b_mix
        hidden = F.silu(F.layer_norm(x, (WIDTH,), self.g2, self.b2) @ self.w_up + self.b_up)
        return x + (hidden @ self.w_down + self.b_down) / 2


@dataclass
class Heard:
    speaker: torch.Tensor
    frames: torch.Tensor


class Speech(nn.Module):
    def __init__(self):
        super().__init__()
        self.front = nn.Sequential(
            nn.ConstantPad1d(1, 0.0), nn.Conv1d(6, WIDTH, 3), nn.BatchNorm1d(WIDTH), nn.ReLU(inplace=True)
        )
        self.body = nn.ModuleList([BareBlock(), BareBlock()])
        self.out_norm, self.who, self.what = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3), nn.Linear(WIDTH, 7)

    def forward(self, features, padding):
        x = self.front(features.mT).mT
        for block in self.body:
            x = block(x, ~padding)
        x = self.out_norm(x)
        return Heard(self.who(x)[:, 0], self.what(x))
