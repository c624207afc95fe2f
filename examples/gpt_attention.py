"""tconform run -b examples/gpt_attention.py:Target"""

import tconform
import torch
from torch import nn


class CausalSelfAttention(nn.Module):
    def __init__(self, width, heads):
        super().__init__()
        self.c_attn, self.c_proj, self.heads = nn.Linear(width, 3 * width), nn.Linear(width, width), heads

    def forward(self, x):
        q, k, v = (part.unflatten(-1, (self.heads, -1)).transpose(1, 2) for part in self.c_attn(x).chunk(3, -1))
        mixed = torch.nn.functional.scaled_dot_product_attention(q, k, v, is_causal=True)
        return self.c_proj(mixed.transpose(1, 2).flatten(2))


class Target(tconform.ModuleAdapter):
    components, weights = ("attention",), {"in_proj": "c_attn", "out_proj": "c_proj"}
    limits = ("causal", "self_attention", "batch_first", "batched", "no_padding", "no_weights", {"dropout": 0})

    def build(self, component, config, dtype):
        return CausalSelfAttention(config.d_model, config.nhead)
