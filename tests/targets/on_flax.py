"""A user's own Flax layer: once right, and once for each trap that Flax sets for a port."""

from functools import partial

import tconform
from flax import nnx
from tconform.backends.frameworks.one_mask import Options
from tconform.spec.components import COMPONENTS


class EncoderLayer(nnx.Module):
    def __init__(self, config, norm, gelu):
        width, rngs = config.d_model, nnx.Rngs(0)
        more = {"rngs": rngs, "kernel_init": nnx.initializers.zeros}  # Random ones take long to compile.
        self.self_attn = nnx.MultiHeadAttention(config.nhead, width, decode=False, **more)
        self.linear1 = nnx.Linear(width, config.dim_feedforward, **more)
        self.linear2 = nnx.Linear(config.dim_feedforward, width, **more)
        self.norm1, self.norm2 = (nnx.LayerNorm(width, rngs=rngs, **norm) for _ in range(2))
        self.activate = nnx.relu if config.activation == "relu" else partial(nnx.gelu, **gelu)

    @nnx.jit
    def __call__(self, src, mask):
        x = self.norm1(src + self.self_attn(src, mask=mask))
        return self.norm2(x + self.linear2(self.activate(self.linear1(x))))


class Layer(tconform.ModuleAdapter):
    components = ("encoder_layer",)
    limits = ("batched", "batch_first", "no_padding", "no_head_masks", {"norm_first": False})
    norm, gelu = {"epsilon": 1e-5, "use_fast_variance": False}, {"approximate": False}

    def read_config(self, given):
        return Options.of(COMPONENTS["encoder_layer"], given)  # The pinned environment has no pydantic.

    def build(self, component, config, dtype):
        return EncoderLayer(config, self.norm, self.gelu)

    def call(self, model, inputs):
        return model(inputs["src"], self.mask(inputs["src_mask"]) if "src_mask" in inputs else None)

    def mask(self, given):
        return given == 0


class DefaultEps(Layer):
    norm = {"use_fast_variance": False}


class DefaultVariance(Layer):
    norm = {"epsilon": 1e-5}


class DefaultGelu(Layer):
    gelu = {}


class MaskAsItIs(Layer):
    def mask(self, given):
        return ~given if given.dtype == bool else given
