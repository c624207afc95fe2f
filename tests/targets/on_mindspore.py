"""A user's own adapter that computes with MindSpore."""

from mindspore import nn
from tconform.backends.frameworks.mindspore.adapter import MindSporeAdapter


class Port(MindSporeAdapter):
    """It is known by its file, as any user's adapter is."""


class Layer(nn.TransformerEncoderLayer):
    """A drop-in."""


class LayerWithoutResidual(Layer):
    def construct(self, src, src_mask=None, src_key_padding_mask=None):
        x = self.norm1(self._sa_block(src, src_mask, src_key_padding_mask))
        return self.norm2(x + self._ff_block(x))
