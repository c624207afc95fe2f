"""A Transformer written from scratch in torch, with separate Q, K and V, and names of its own."""

import torch
from torch import nn
from torch.nn import functional


def as_bias(mask):
    return torch.zeros(mask.shape).masked_fill(mask, -torch.inf) if mask.dtype == torch.bool else mask


class Attention(nn.Module):
    def __init__(self, width, heads, dropout):
        super().__init__()
        self.heads, self.dropout = heads, dropout
        self.q, self.k, self.v, self.out = (nn.Linear(width, width) for _ in range(4))

    def forward(self, x, context, mask, padding):
        q, k, v = (
            y.unflatten(2, (self.heads, -1)).transpose(1, 2) for y in (self.q(x), self.k(context), self.v(context))
        )
        bias = torch.zeros(1, 1)
        if mask is not None:
            bias = as_bias(mask if mask.ndim == 2 else mask.unflatten(0, (-1, self.heads)))
        if padding is not None:
            bias = bias + as_bias(padding)[..., None, None, :]
        mixed = functional.scaled_dot_product_attention(q, k, v, bias, self.dropout if self.training else 0)
        return self.out(mixed.transpose(1, 2).flatten(2))


class Layer(nn.Module):
    def __init__(self, config, decoder):
        super().__init__()
        width, self.norm_first = config.d_model, config.norm_first
        self.attend = Attention(width, config.nhead, config.dropout)
        self.cross = Attention(width, config.nhead, config.dropout) if decoder else None
        self.up, self.down = nn.Linear(width, config.dim_feedforward), nn.Linear(config.dim_feedforward, width)
        self.activation, self.dropout = getattr(functional, config.activation), nn.Dropout(config.dropout)
        for number in range(1, 4 if decoder else 3):
            self.add_module(f"norm{number}", nn.LayerNorm(width, config.layer_norm_eps))

    def forward(self, x, masks, memory=None, memory_masks=None):
        branches = [lambda y: self.attend(y, y, *masks)]
        if self.cross:
            branches.append(lambda y: self.cross(y, memory, *memory_masks))
        branches.append(lambda y: self.down(self.dropout(self.activation(self.up(y)))))
        for number, branch in enumerate(branches, 1):
            norm = getattr(self, f"norm{number}")
            x = x + self.dropout(branch(norm(x))) if self.norm_first else norm(x + self.dropout(branch(x)))
        return x


class Stack(nn.Module):
    def __init__(self, config, depth, decoder):
        super().__init__()
        self.layers = nn.ModuleList(Layer(config, decoder) for _ in range(depth))
        self.norm = nn.LayerNorm(config.d_model, config.layer_norm_eps)

    def forward(self, x, *rest):
        for layer in self.layers:
            x = layer(x, *rest)
        return self.norm(x)


class Transformer(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.batch_first = config.batch_first
        self.encoder = Stack(config, config.num_encoder_layers, decoder=False)
        self.decoder = Stack(config, config.num_decoder_layers, decoder=True)

    def forward(self, src, tgt, **masks):
        def pair(name):
            return masks.get(f"{name}_mask"), masks.get(f"{name}_key_padding_mask")

        def swapped(x):
            return x if self.batch_first else x.transpose(0, 1)

        source, target = (x[None] if x.ndim == 2 else swapped(x) for x in (src, tgt))
        output = self.decoder(target, pair("tgt"), self.encoder(source, pair("src")), pair("memory"))
        return output[0] if tgt.ndim == 2 else swapped(output)
