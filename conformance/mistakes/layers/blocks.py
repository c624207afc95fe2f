"""Mistakes in how blocks, layers and stacks are put together."""

from collections.abc import Callable

from ....spec.config import Side
from ....spec.dtypes import Array
from ....spec.reference import Masks, Reference
from ..base import Mistake

Branch = Callable[[Array], Array]


class ResidualAfterNorm(Mistake, id="residual-after-norm", clause="block.pre-norm"):
    """With norm_first, the residual is taken after the norm"""

    def block(self, x: Array, branch: Branch, norm_at: str) -> Array:
        result = super().block(x, branch, norm_at)
        return result - x + self.norm(x, norm_at) if self.config.norm_first else result


class NormFirstIgnored(Mistake, id="norm-first-ignored", clause="block.pre-norm"):
    """norm_first is ignored: every block is post-norm"""

    def block(self, x: Array, branch: Branch, norm_at: str) -> Array:
        return self.norm(x + self.dropout(branch(x)), norm_at)


class AlwaysNormFirst(Mistake, id="always-norm-first", clause="block.post-norm"):
    """Every block is pre-norm, whatever norm_first says"""

    def block(self, x: Array, branch: Branch, norm_at: str) -> Array:
        return x + self.dropout(branch(self.norm(x, norm_at)))


class NormBeforeResidual(Mistake, id="norm-before-residual", clause="block.post-norm"):
    """A post-norm block normalises the branch alone, then adds the residual"""

    def block(self, x: Array, branch: Branch, norm_at: str) -> Array:
        if self.config.norm_first:
            return super().block(x, branch, norm_at)
        return x + self.norm(self.dropout(branch(x)), norm_at)


class KeysNotNormalised(Mistake, id="keys-not-normalised", clause="block.pre-norm"):
    """With norm_first, self-attention takes its keys and values from before the norm"""

    def block(self, x: Array, branch: Branch, norm_at: str) -> Array:
        self.block_input = x
        return super().block(x, branch, norm_at)

    def self_attention(self, x: Array, masks: Masks, at: str) -> Array:
        raw = getattr(self, "block_input", x)
        return self.attention(x, raw, raw, masks, at + "self_attn.")[0]


class MemoryNormalisedAgain(Mistake, id="memory-normalised-again", clause="block.pre-norm"):
    """With norm_first, the decoder's norm2 is applied to the memory too"""

    def cross_attention(self, x: Array, memory: Array, masks: Masks, at: str) -> Array:
        memory = self.norm(memory, at + "norm2.") if self.config.norm_first else memory
        return super().cross_attention(x, memory, masks, at)


class CrossQueryBeforeAddAndNorm(Mistake, id="cross-query-before-add-and-norm", clause="block.cross-attention"):
    """Cross-attention takes its queries from self-attention's output, before add-and-norm"""

    def self_attention(self, x: Array, masks: Masks, at: str) -> Array:
        self.attended = super().self_attention(x, masks, at)
        return self.attended

    def cross_attention(self, x: Array, memory: Array, masks: Masks, at: str) -> Array:
        return super().cross_attention(getattr(self, "attended", x), memory, masks, at)


class CrossQueryFromLayerInput(Mistake, id="cross-query-from-layer-input", clause="block.cross-attention"):
    """Cross-attention takes its queries from the layer's input"""

    def self_attention(self, x: Array, masks: Masks, at: str) -> Array:
        self.entered = x
        return super().self_attention(x, masks, at)

    def cross_attention(self, x: Array, memory: Array, masks: Masks, at: str) -> Array:
        return super().cross_attention(getattr(self, "entered", x), memory, masks, at)


class CrossUsesSelfWeights(Mistake, id="cross-uses-self-weights", clause="block.cross-attention"):
    """Cross-attention uses the weights of self-attention"""

    def weight(self, name: str) -> Array:
        return super().weight(name.replace("multihead_attn", "self_attn"))


class FirstNormReused(Mistake, id="first-norm-reused", clause="norm.formula"):
    """norm1 is used in place of norm2"""

    def norm(self, x: Array, at: str) -> Array:
        return super().norm(x, at.replace("norm2", "norm1"))


class SecondNormReused(Mistake, id="second-norm-reused", clause="block.cross-attention"):
    """The decoder's norm2 is used in place of norm3"""

    def norm(self, x: Array, at: str) -> Array:
        return super().norm(x, at.replace("norm3", "norm2"))


class FeedForwardResidualDropped(Mistake, id="feed-forward-residual-dropped", clause="block.feed-forward"):
    """The feed-forward block has no residual connection"""

    def block(self, x: Array, branch: Branch, norm_at: str) -> Array:
        last = norm_at.endswith("norm3.") or (norm_at.endswith("2.") and norm_at[:-2] + "3.weight" not in self.weights)
        return super().block(x, (lambda y: branch(y) - x) if last else branch, norm_at)


class ActivationAfterSecondLinear(Mistake, id="activation-after-second-linear", clause="block.feed-forward"):
    """The activation is applied after linear2 as well"""

    def feed_forward(self, x: Array, at: str) -> Array:
        return self.activate(super().feed_forward(x, at))


class FinalNormSkipped(Mistake, id="final-norm-skipped", clause="stack.final-norm"):
    """A stack's final norm is left out"""

    def final_norm(self, x: Array, at: str) -> Array:
        return x


class FinalNormTwice(Mistake, id="final-norm-twice", clause="stack.final-norm"):
    """A stack's final norm is applied twice"""

    def final_norm(self, x: Array, at: str) -> Array:
        return super().final_norm(super().final_norm(x, at), at)


class LayersShareWeights(Mistake, id="layers-share-weights", clause="stack.layers"):
    """Every layer of a stack has the first layer's weights"""

    def layers(self, side: Side, at: str) -> list[str]:
        return super().layers(side, at)[:1] * self.config.depth(side)


class LayersReversed(Mistake, id="layers-reversed", clause="stack.layers"):
    """A stack runs its layers in reverse"""

    def layers(self, side: Side, at: str) -> list[str]:
        return super().layers(side, at)[::-1]


class LayersSortedAsText(Mistake, id="layers-sorted-as-text", clause="stack.layers"):
    """Layers are ordered by name, so layer 10 runs before layer 2"""

    def layers(self, side: Side, at: str) -> list[str]:
        return sorted(super().layers(side, at))


class LastLayerSkipped(Mistake, id="last-layer-skipped", clause="stack.layers"):
    """The last layer of a stack is left out"""

    def layers(self, side: Side, at: str) -> list[str]:
        return super().layers(side, at)[:-1]


class EncoderDepthUsedForDecoder(Mistake, id="encoder-depth-used-for-decoder", clause="stack.layers"):
    """The decoder runs at most num_encoder_layers layers"""

    only_for = ("transformer", "translation")

    def layers(self, side: Side, at: str) -> list[str]:
        return super().layers(side, at)[: self.config.num_encoder_layers if self.side else None]


class CustomSettingsIgnored(Mistake, id="custom-settings-ignored", clause="stack.custom"):
    """A custom stack runs with the outer model's activation, eps and norm order"""

    def half(self, side: Side) -> Reference:
        model = super().half(side)
        outer = {name: getattr(self.config, name) for name in ("activation", "layer_norm_eps", "norm_first")}
        model.config = model.config.but(**outer)
        return model
