"""A user's own MLX attention, as GPT writes it."""

import mlx.core as mx
import tconform
from mlx import nn
from tconform.backends.frameworks import frameworks


class CausalAttention(nn.Module):
    def __init__(self, width, heads, scaled):
        super().__init__()
        self.heads, self.scale = heads, (width // heads) ** -0.5 if scaled else 1.0
        self.qkv, self.proj = nn.Linear(width, 3 * width), nn.Linear(width, width)

    def __call__(self, x):
        q, k, v = (mx.unflatten(part, -1, (self.heads, -1)).swapaxes(1, 2) for part in self.qkv(x).split(3, -1))
        heads = mx.fast.scaled_dot_product_attention(q, k, v, scale=self.scale, mask="causal")
        return self.proj(heads.swapaxes(1, 2).reshape(x.shape))


class Right(tconform.ModuleAdapter):
    components = ("attention",)
    limits = ("causal", "self_attention", "batched", "batch_first", "no_padding", "no_weights", {"dropout": 0.0})
    weights = {"in_proj": "qkv", "out_proj": "proj"}
    scaled = True

    def build(self, component, config, dtype):
        return CausalAttention(config.d_model, config.nhead, self.scaled)


class Unscaled(Right):
    scaled = False


class LeftAtDefaults(tconform.ModuleAdapter):
    """Its limits are what the porting table says."""

    declared = frameworks()["mlx"].conventions
    components = ("encoder_layer",)
    extras = ("attention_bias",)
    defaults = {
        "norm_first": declared.norm_order == "pre-norm",
        "layer_norm_eps": float(declared.layer_norm_eps.partition(";")[0]),
        "activation": {"exact": "gelu"}[declared.gelu],
    }
    limits = ("batched", "batch_first", "no_masks", "no_padding", defaults, {"attention_bias": False})

    def build(self, component, config, dtype):
        return nn.TransformerEncoderLayer(config.d_model, config.nhead, config.dim_feedforward, activation=nn.GELU())

    def call(self, model, inputs):
        return model(inputs["src"], None)
