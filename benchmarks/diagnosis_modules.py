"""Correct torch modules as people write them, in small steps, for the faulty ones to override."""

import copy

import torch
import torch.nn.functional as F
from torch import nn


class Attention(nn.Module):
    def __init__(self, embed_dim, num_heads, dropout=0.0, batch_first=False):
        super().__init__()
        self.width, self.heads, self.p, self.batch_first = embed_dim, num_heads, dropout, batch_first
        self.in_proj_weight = nn.Parameter(torch.zeros(3 * embed_dim, embed_dim))
        self.in_proj_bias = nn.Parameter(torch.zeros(3 * embed_dim))
        self.out_proj = nn.Linear(embed_dim, embed_dim)

    def project(self, query, key, value):
        parts = zip((query, key, value), self.in_proj_weight.chunk(3), self.in_proj_bias.chunk(3), strict=True)
        return [F.linear(*part) for part in parts]

    def split(self, x):
        return x.unflatten(-1, (self.heads, self.width // self.heads)).transpose(1, 2)

    def additive(self, mask, like):
        if mask.dtype == torch.bool:
            return torch.zeros(mask.shape, dtype=like.dtype).masked_fill(mask, -torch.inf)
        return mask.to(like.dtype)

    def spread(self, mask, scores):
        return mask.reshape(scores.shape) if mask.ndim == 3 else mask

    def masked(self, scores, mask, padding):
        if mask is not None:
            scores = scores + self.spread(self.additive(mask, scores), scores)
        if padding is not None:
            scores = scores + self.additive(padding, scores)[:, None, None]
        return scores

    def score(self, q, k):
        return q / q.shape[-1] ** 0.5 @ k.mT

    def softmax(self, scores):
        empty = scores.isneginf().all(-1, keepdim=True)
        return scores.masked_fill(empty, 0).softmax(-1).masked_fill(empty, 0)

    def attend(self, q, k, v, mask, padding):
        weights = F.dropout(self.softmax(self.masked(self.score(q, k), mask, padding)), self.p, self.training)
        return weights @ v, weights

    def merge(self, heads):
        return self.out_proj(heads.transpose(1, 2).flatten(2))

    def returned(self, weights, average):
        return weights.mean(1) if average else weights

    def forward(
        self, query, key, value, key_padding_mask=None, need_weights=True, attn_mask=None, average_attn_weights=True
    ):
        batched, self.need_weights = query.ndim == 3, need_weights
        self.given = query, key, value
        parts = [x[None] if not batched else x if self.batch_first else x.transpose(0, 1) for x in self.given]
        padding = key_padding_mask if batched or key_padding_mask is None else key_padding_mask[None]
        heads, weights = self.attend(*map(self.split, self.project(*parts)), attn_mask, padding)
        output, weights = self.merge(heads), self.returned(weights, average_attn_weights)
        if not batched:
            return output[0], weights[0] if need_weights else None
        return output if self.batch_first else output.transpose(0, 1), weights if need_weights else None


class EncoderLayer(nn.Module):
    attention = Attention

    def __init__(
        self,
        d_model,
        nhead,
        dim_feedforward=2048,
        dropout=0.1,
        activation="relu",
        layer_norm_eps=1e-5,
        batch_first=False,
        norm_first=False,
    ):
        super().__init__()
        self.self_attn = self.attention(d_model, nhead, dropout, batch_first)
        self.linear1, self.linear2 = nn.Linear(d_model, dim_feedforward), nn.Linear(dim_feedforward, d_model)
        self.norm1, self.norm2 = nn.LayerNorm(d_model, layer_norm_eps), nn.LayerNorm(d_model, layer_norm_eps)
        self.drop, self.norm_first, self.batch_first = nn.Dropout(dropout), norm_first, batch_first
        self.activation = getattr(F, activation) if isinstance(activation, str) else activation

    def attend(self, x, mask, padding):
        return self.self_attn(x, x, x, padding, False, mask)[0]

    def feed_forward(self, x):
        return self.linear2(self.drop(self.activation(self.linear1(x))))

    def block(self, x, branch, norm):
        return x + self.drop(branch(norm(x))) if self.norm_first else norm(x + self.drop(branch(x)))

    def forward(self, src, src_mask=None, src_key_padding_mask=None):
        x = self.block(src, lambda x: self.attend(x, src_mask, src_key_padding_mask), self.norm1)
        return self.block(x, self.feed_forward, self.norm2)


class DecoderLayer(EncoderLayer):
    def __init__(self, d_model, nhead, *args, **keywords):
        super().__init__(d_model, nhead, *args, **keywords)
        self.multihead_attn, self.norm3 = copy.deepcopy(self.self_attn), copy.deepcopy(self.norm2)

    def recall(self, x, memory, mask, padding):
        return self.multihead_attn(x, memory, memory, padding, False, mask)[0]

    def forward(
        self, tgt, memory, tgt_mask=None, memory_mask=None, tgt_key_padding_mask=None, memory_key_padding_mask=None
    ):
        x = self.block(tgt, lambda x: self.attend(x, tgt_mask, tgt_key_padding_mask), self.norm1)
        x = self.block(x, lambda x: self.recall(x, memory, memory_mask, memory_key_padding_mask), self.norm2)
        return self.block(x, self.feed_forward, self.norm3)


class Encoder(nn.Module):
    def __init__(self, encoder_layer, num_layers, norm=None):
        super().__init__()
        self.layers, self.norm = nn.ModuleList(copy.deepcopy(encoder_layer) for _ in range(num_layers)), norm

    def run(self, index, x, mask, padding):
        return self.layers[index](x, mask, padding)

    def finish(self, x):
        return x if self.norm is None else self.norm(x)

    def forward(self, src, mask=None, src_key_padding_mask=None):
        for index in range(len(self.layers)):
            src = self.run(index, src, mask, src_key_padding_mask)
        return self.finish(src)
