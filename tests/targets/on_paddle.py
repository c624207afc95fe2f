"""A user's own Paddle attention, as GPT writes it."""

import paddle
import tconform
from paddle import nn
from tconform.backends.frameworks import frameworks


class CausalAttention(nn.Layer):
    def __init__(self, width, heads, scaled):
        super().__init__()
        self.heads, self.scale = heads, (width // heads) ** -0.5 if scaled else 1.0
        self.q, self.k, self.v, self.proj = (nn.Linear(width, width) for _ in range(4))

    def forward(self, x):
        split = (*x.shape[:2], self.heads, x.shape[2] // self.heads)
        q, k, v = (linear(x).reshape(split).transpose([0, 2, 1, 3]) for linear in (self.q, self.k, self.v))
        future = paddle.triu(paddle.full([x.shape[1]] * 2, float("-inf")), 1)
        weights = nn.functional.softmax(paddle.matmul(q, k, transpose_y=True) * self.scale + future)
        return self.proj((weights @ v).transpose([0, 2, 1, 3]).reshape(x.shape))


class Right(tconform.ModuleAdapter):
    components = ("attention",)
    limits = ("causal", "self_attention", "batched", "batch_first", "no_padding", "no_weights", {"dropout": 0.0})
    weights = {"in_proj": ("q", "k", "v"), "out_proj": "proj"}
    scaled = True

    def build(self, component, config, dtype):
        return CausalAttention(config.d_model, config.nhead, self.scaled)


class Unscaled(Right):
    scaled = False


class LeftAtDefaults(tconform.ModuleAdapter):
    """Its limits are what the porting table says."""

    declared = frameworks()["paddle"].conventions
    components = ("encoder_layer",)
    defaults = {
        "norm_first": declared.norm_order == "pre-norm",
        "layer_norm_eps": float(declared.layer_norm_eps.partition(";")[0]),
        "activation": {"exact": "gelu"}[declared.gelu],
    }
    limits = ("batched", "batch_first", "no_masks", "no_padding", defaults)

    def build(self, component, config, dtype):
        return nn.TransformerEncoderLayer(config.d_model, config.nhead, config.dim_feedforward, activation="gelu")
