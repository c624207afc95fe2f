"""Mistakes in layer norm and in the activation."""

import numpy as np

from ....spec.dtypes import Array
from ....spec.formulas import gelu, gelu_tanh, relu
from ....spec.modules import is_gain
from ....spec.reference import Masks
from ..base import Mistake


def _centred(x: Array) -> Array:
    return x - x.mean(-1, keepdims=True)


class WrongEps(Mistake, id="wrong-eps", clause="norm.eps"):
    """Layer norm uses a fixed eps, not layer_norm_eps"""

    values = (1e-7, 1e-5, 1e-6, 1e-8, 1e-12, 1e-4, 1e-3)

    def normalise(self, x: Array, eps: float) -> Array:
        return super().normalise(x, self.value(WrongEps))


class FinalNormWrongEps(Mistake, id="final-norm-wrong-eps", clause="stack.final-norm"):
    """A stack's final norm uses a fixed eps, not layer_norm_eps"""

    values = (1e-5, 1e-7)

    def final_norm(self, x: Array, at: str) -> Array:
        config, self.config = self.config, self.config.but(layer_norm_eps=self.value(FinalNormWrongEps))
        x, self.config = super().final_norm(x, at), config
        return x


class UnbiasedVariance(Mistake, id="unbiased-variance", clause="norm.formula"):
    """Layer norm divides by n − 1 in the variance"""

    def normalise(self, x: Array, eps: float) -> Array:
        share = 1 - 1 / x.shape[-1]
        return super().normalise(x, eps * share) * share**0.5


class EpsOutsideRoot(Mistake, id="eps-outside-root", clause="norm.formula"):
    """Layer norm adds eps to the standard deviation, not to the variance"""

    def normalise(self, x: Array, eps: float) -> Array:
        return super().normalise(x, (2 * x.std(-1, keepdims=True) + eps) * eps)  # type: ignore[arg-type]


class EpsAsFloor(Mistake, id="eps-as-floor", clause="norm.formula"):
    """Layer norm takes the larger of variance and eps, not their sum"""

    def normalise(self, x: Array, eps: float) -> Array:
        return _centred(x) / np.sqrt(np.maximum(x.var(-1, keepdims=True), eps))


class RmsNorm(Mistake, id="rms-norm", clause="norm.formula"):
    """Layer norm does not subtract the mean"""

    def normalise(self, x: Array, eps: float) -> Array:
        return x / np.sqrt((x * x).mean(-1, keepdims=True) + eps)


class NormOverPositionsToo(Mistake, id="norm-over-positions-too", clause="norm.formula"):
    """Layer norm takes its statistics over the whole sequence"""

    def normalise(self, x: Array, eps: float) -> Array:
        return super().normalise(x.reshape(len(x), -1), eps).reshape(x.shape)


class OnePassVariance(Mistake, id="one-pass-variance", clause="precision.float32"):
    """The variance is E[x²] − E[x]², which cancels when the mean is large"""

    symptom = "lower-precision"
    only_for = ("transformer", "encoder", "decoder", "encoder_layer", "decoder_layer")  # Tokens bring no large mean.

    def normalise(self, x: Array, eps: float) -> Array:
        variance = (x * x).mean(-1, keepdims=True) - x.mean(-1, keepdims=True) ** 2
        return _centred(x) / np.sqrt(np.maximum(variance, 0) + eps)


class NormBiasDropped(Mistake, id="norm-bias-dropped", clause="norm.formula"):
    """Layer norm's bias is left out"""

    def weight(self, name: str) -> Array:
        return super().weight(name) * ("norm" not in name or is_gain(name))


class NormWeightDropped(Mistake, id="norm-weight-dropped", clause="norm.formula"):
    """Layer norm's weight is left at 1"""

    def weight(self, name: str) -> Array:
        return np.ones_like(super().weight(name)) if is_gain(name) else super().weight(name)


class NormBiasBeforeWeight(Mistake, id="norm-bias-before-weight", clause="norm.formula"):
    """Layer norm adds its bias before it multiplies by its weight"""

    def norm(self, x: Array, at: str) -> Array:
        return super().norm(x, at) + self.weight(at + "bias") * (self.weight(at + "weight") - 1)


class TanhGelu(Mistake, id="tanh-gelu", clause="activation.gelu"):
    """GELU is the tanh approximation, not the exact form"""

    def activate(self, x: Array) -> Array:
        return gelu_tanh(x) if self.config.activation == "gelu" else super().activate(x)


class SigmoidGelu(Mistake, id="sigmoid-gelu", clause="activation.gelu"):
    """GELU is the approximation x·sigmoid(1.702x)"""

    def activate(self, x: Array) -> Array:
        return x / (1 + np.exp(-1.702 * x)) if self.config.activation == "gelu" else super().activate(x)


class ActivationNotPassedOn(Mistake, id="activation-not-passed-on", clause="activation.gelu"):
    """The layers use ReLU, whatever activation was asked for"""

    def activate(self, x: Array) -> Array:
        return relu(x)


class AlwaysGelu(Mistake, id="always-gelu", clause="activation.relu"):
    """The layers use GELU, whatever activation was asked for"""

    def activate(self, x: Array) -> Array:
        return gelu(x)


class ReluCapped(Mistake, id="relu-capped", clause="activation.relu"):
    """ReLU is capped at 6"""

    def activate(self, x: Array) -> Array:
        return np.clip(x, 0, 6) if self.config.activation == "relu" else super().activate(x)


class ReluLeaks(Mistake, id="relu-leaks", clause="activation.relu"):
    """ReLU lets a share of negative values through"""

    values = (0.01, 0.2)

    def activate(self, x: Array) -> Array:
        return np.maximum(x, self.value(ReluLeaks) * x) if self.config.activation == "relu" else super().activate(x)


class DecoderModuleBecomesRelu(Mistake, id="decoder-module-becomes-relu", clause="activation.form"):
    """An activation given as a module becomes ReLU in the decoder stack"""

    def decoder(self, x: Array, memory: Array, masks: Masks, memory_masks: Masks, at: str) -> Array:
        if self.config.activation_form == "module":
            self.config = self.config.but(activation="relu")
        return super().decoder(x, memory, masks, memory_masks, at)


class TanhModuleRunsExact(Mistake, id="tanh-module-runs-exact", clause="activation.form"):
    """A tanh GELU module runs as the exact GELU"""

    def activate(self, x: Array) -> Array:
        return gelu(x) if self.config.activation == "gelu_tanh" else super().activate(x)
