"""Modules as users write them: with a framework's signature, or with one of their own."""

import tconform
import torch
import torch.nn.functional as F
from torch import nn


class FusedAttention(nn.Module):
    """Right. It returns no weights, takes only batch-first input, and has no argument that says so."""

    def __init__(self, embed_dim, num_heads, dropout=0.0):
        super().__init__()
        self.heads, self.p = num_heads, dropout
        self.in_proj_weight = nn.Parameter(torch.randn(3 * embed_dim, embed_dim) / 3)
        self.in_proj_bias = nn.Parameter(torch.zeros(3 * embed_dim))
        self.out_proj = nn.Linear(embed_dim, embed_dim)

    def bias(self, mask, like):
        return torch.zeros(mask.shape).masked_fill(mask, -torch.inf).to(like) if mask.dtype == torch.bool else mask

    def forward(self, query, key, value, key_padding_mask=None, need_weights=False, attn_mask=None):
        parts = zip((query, key, value), self.in_proj_weight.chunk(3), self.in_proj_bias.chunk(3), strict=True)
        q, k, v = (F.linear(*part).unflatten(-1, (self.heads, -1)).transpose(-2, -3) for part in parts)
        bias = torch.zeros(q.shape[-2], k.shape[-2]).to(q)
        if attn_mask is not None:
            bias = self.bias(attn_mask, q).reshape(*(q.shape[:-2] if attn_mask.ndim == 3 else ()), *bias.shape)
        if key_padding_mask is not None:
            bias = self.padded(bias, self.bias(key_padding_mask, q)[..., None, None, :])
        mixed = F.scaled_dot_product_attention(q, k, v, bias.to(q), self.p * self.training)
        return self.out_proj(mixed.transpose(-2, -3).flatten(-2)), None

    def padded(self, bias, padding):
        return bias + padding


class IgnoresPadding(FusedAttention):
    def padded(self, bias, padding):
        return bias


class Wrapper(nn.Module):
    """Right as far as torch's own layer is."""

    def __init__(self, d_model, nhead, dim_feedforward, batch_first=False, norm_first=False):
        super().__init__()
        self.inner = nn.TransformerEncoderLayer(
            d_model, nhead, dim_feedforward, batch_first=batch_first, norm_first=norm_first
        )

    def forward(self, src, src_mask=None, src_key_padding_mask=None):
        return self.inner(src, src_mask, src_key_padding_mask)


class SwappedNorms(nn.TransformerDecoderLayer):
    def forward(self, *args, **keywords):
        self.norm2, self.norm3 = self.norm3, self.norm2
        try:
            return super().forward(*args, **keywords)
        finally:
            self.norm2, self.norm3 = self.norm3, self.norm2


class CausalSelfAttention(nn.Module):
    def __init__(self, width, heads, scale=None):
        super().__init__()
        self.c_attn, self.c_proj = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.heads, self.scale = heads, scale

    def forward(self, x):
        q, k, v = (part.unflatten(-1, (self.heads, -1)).transpose(1, 2) for part in self.c_attn(x).chunk(3, -1))
        mixed = F.scaled_dot_product_attention(q, k, v, is_causal=True, scale=self.scale)
        return self.c_proj(mixed.transpose(1, 2).flatten(2))


class Gpt(tconform.ModuleAdapter):
    components, weights = ("attention",), {"in_proj": "c_attn", "out_proj": "c_proj"}
    limits = ("causal", "self_attention", "batch_first", "batched", "no_padding", "no_weights", {"dropout": 0.0})

    def build(self, component, config, dtype):
        return CausalSelfAttention(config.d_model, config.nhead)


class GptScaledByWidth(Gpt):
    def build(self, component, config, dtype):
        return CausalSelfAttention(config.d_model, config.nhead, config.d_model**-0.5)


class GptWithoutNames(Gpt):
    weights = {}


@tconform.declare(components=("attention",), limits=("no_weights",))
def attention(config, weights, inputs):
    """Right; written with the public helpers."""
    sequences = (tconform.to_batch_major(inputs[name], config.batch_first) for name in ("query", "key", "value"))
    packed = (weights[f"in_proj_{leaf}"].reshape(3, config.d_model, -1) for leaf in ("weight", "bias"))
    parts = zip(sequences, *packed, strict=True)
    q, k, v = (torch.tensor(x @ w.T + b[:, 0]).unflatten(-1, (config.nhead, -1)).transpose(1, 2) for x, w, b in parts)
    mask = tconform.merged_mask(inputs.get("attn_mask"), inputs.get("key_padding_mask"), config.nhead, true_keeps=True)
    mixed = F.scaled_dot_product_attention(q, k, v, None if mask is None else torch.tensor(mask))
    output = mixed.transpose(1, 2).flatten(2).numpy() @ weights["out_proj.weight"].T + weights["out_proj.bias"]
    return tconform.from_batch_major(output, config.batch_first, inputs["query"].ndim == 3)


def operator(query, key, value, attn_mask=None, is_causal=False):
    """Right."""
    return F.scaled_dot_product_attention(query, key, value, attn_mask, is_causal=is_causal)


def operator_with_inverted_mask(query, key, value, attn_mask=None):
    inverted = attn_mask is not None and attn_mask.dtype == torch.bool
    return F.scaled_dot_product_attention(query, key, value, ~attn_mask if inverted else attn_mask)


class Stranger(nn.Module):
    def __init__(self, config):
        super().__init__()

    def forward(self, x):
        return x
