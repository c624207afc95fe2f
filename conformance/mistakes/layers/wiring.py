"""A step that is given the wrong tensor, or is left out."""

from collections.abc import Callable

from ....spec.config import Side
from ....spec.dtypes import Array
from ....spec.reference import Masks
from ..base import Mistake

Branch = Callable[[Array], Array]
Projected = tuple[Array, Array, Array]
_ACROSS = ("transformer", "translation", "decoder", "decoder_layer", "attention")  # Queries and keys can differ.


class KeysAndValuesFromQuery(Mistake, id="keys-and-values-from-query", clause="attention.projection"):
    """Keys and values are projected from the query"""

    only_for = _ACROSS

    def project(self, query: Array, key: Array, value: Array, at: str) -> Projected:
        return super().project(query, query, query, at)


class KeysFromQuery(Mistake, id="keys-from-query", clause="attention.projection"):
    """K alone is projected from the query"""

    only_for = _ACROSS

    def project(self, query: Array, key: Array, value: Array, at: str) -> Projected:
        return super().project(query, query, value, at)


class ValuesFromQuery(Mistake, id="values-from-query", clause="attention.projection"):
    """V alone is projected from the query"""

    only_for = _ACROSS

    def project(self, query: Array, key: Array, value: Array, at: str) -> Projected:
        return super().project(query, key, query, at)


class ValueFromKeyInput(Mistake, id="value-from-key-input", clause="attention.projection"):
    """V is projected from `key`, not from `value`"""

    only_for = ("attention",)

    def project(self, query: Array, key: Array, value: Array, at: str) -> Projected:
        return super().project(query, key, key, at)


class KeyFromValueInput(Mistake, id="key-from-value-input", clause="attention.projection"):
    """K is projected from `value`, not from `key`"""

    only_for = ("attention",)

    def project(self, query: Array, key: Array, value: Array, at: str) -> Projected:
        return super().project(query, value, value, at)


class KeyValueInputsSwapped(Mistake, id="key-value-inputs-swapped", clause="attention.projection"):
    """`key` and `value` are taken for each other"""

    only_for = ("attention",)

    def project(self, query: Array, key: Array, value: Array, at: str) -> Projected:
        return super().project(query, value, key, at)


class KeysMixedAsValues(Mistake, id="keys-mixed-as-values", clause="attention.projection"):
    """The attention weights mix K, not V"""

    def project(self, query: Array, key: Array, value: Array, at: str) -> Projected:
        q, k, _ = super().project(query, key, value, at)
        return q, k, k


class ProjectionSkipped(Mistake, id="projection-skipped", clause="attention.projection"):
    """One of Q, K and V is used without its projection"""

    values = ("V unprojected", "K unprojected", "Q unprojected")

    def project(self, query: Array, key: Array, value: Array, at: str) -> Projected:
        q, k, v = super().project(query, key, value, at)
        skipped = self.value(ProjectionSkipped)[0]
        return query if skipped == "Q" else q, key if skipped == "K" else k, value if skipped == "V" else v


class ResidualFromLayerInput(Mistake, id="residual-from-layer-input", clause="block.feed-forward"):
    """A layer's later blocks add the layer's input as their residual, not the previous block's result"""

    def block(self, x: Array, branch: Branch, norm_at: str) -> Array:
        if norm_at.endswith("norm1."):
            self.layer_input = x
        return super().block(x, lambda y: branch(y) - x + getattr(self, "layer_input", x), norm_at)


class FeedForwardFromLayerInput(Mistake, id="feed-forward-from-layer-input", clause="block.feed-forward"):
    """The feed-forward block reads what self-attention read, not the previous block's result"""

    def self_attention(self, x: Array, masks: Masks, at: str) -> Array:
        self.first_read = x
        return super().self_attention(x, masks, at)

    def feed_forward(self, x: Array, at: str) -> Array:
        return super().feed_forward(getattr(self, "first_read", x), at)


class NormsSwapped(Mistake, id="norms-swapped", clause="norm.formula"):
    """Two of a layer's norms are taken for each other"""

    values = ("norm1 and norm2", "norm2 and norm3")

    def norm(self, x: Array, at: str) -> Array:
        first, second = self.value(NormsSwapped).split(" and ")
        other = at.replace(first, second) if first in at else at.replace(second, first)
        return super().norm(x, other if other + "weight" in self.weights else at)


class LayersNotChained(Mistake, id="layers-not-chained", clause="stack.layers"):
    """Every layer reads the stack's input, so only the last one counts"""

    def layers(self, side: Side, at: str) -> list[str]:
        return super().layers(side, at)[-1:]


class SourceUsedAsMemory(Mistake, id="source-used-as-memory", clause="block.cross-attention"):
    """The decoder attends to the encoder's input, not to its output"""

    only_for = ("transformer", "translation")

    def encoder(self, x: Array, masks: Masks, at: str) -> Array:
        return x


class MemoryFromPreviousLayer(Mistake, id="memory-from-previous-layer", clause="block.cross-attention"):
    """Later decoder layers attend to the previous layer's output, not to the memory"""

    only_for = ("transformer", "translation", "decoder")

    def decoder_layer(self, x: Array, memory: Array, masks: Masks, memory_masks: Masks, at: str) -> Array:
        later = "layers." in at and "layers.0." not in at
        return super().decoder_layer(x, x if later else memory, masks, memory_masks, at)


class SoftmaxSkipped(Mistake, id="softmax-skipped", clause="attention.softmax"):
    """The scores mix the values without a softmax"""

    def softmax(self, scores: Array) -> Array:
        return scores


class SoftmaxTwice(Mistake, id="softmax-twice", clause="attention.softmax"):
    """Softmax is applied twice"""

    def softmax(self, scores: Array) -> Array:
        return super().softmax(super().softmax(scores))


class ActivationSkipped(Mistake, id="activation-skipped", clause="block.feed-forward"):
    """The feed-forward block has no activation"""

    def activate(self, x: Array) -> Array:
        return x


class NormSkipped(Mistake, id="norm-skipped", clause="norm.formula"):
    """One of a layer's norms is left out"""

    values = ("no norm2", "no norm1", "no norm3")

    def norm(self, x: Array, at: str) -> Array:
        return x if self.value(NormSkipped).removeprefix("no ") in at else super().norm(x, at)


class AttentionResidualDropped(Mistake, id="attention-residual-dropped", clause="output.values"):
    """Self-attention has no residual connection"""

    def block(self, x: Array, branch: Branch, norm_at: str) -> Array:
        return super().block(x, (lambda y: branch(y) - x) if norm_at.endswith("norm1.") else branch, norm_at)


class CrossResidualDropped(Mistake, id="cross-residual-dropped", clause="block.cross-attention"):
    """Cross-attention has no residual connection"""

    def block(self, x: Array, branch: Branch, norm_at: str) -> Array:
        cross = norm_at.endswith("norm2.") and norm_at.replace("norm2.", "norm3.weight") in self.weights
        return super().block(x, (lambda y: branch(y) - x) if cross else branch, norm_at)


class CrossAttentionSkipped(Mistake, id="cross-attention-skipped", clause="block.cross-attention"):
    """Cross-attention adds nothing"""

    def cross_attention(self, x: Array, memory: Array, masks: Masks, at: str) -> Array:
        return 0 * x


class FirstLayerSkipped(Mistake, id="first-layer-skipped", clause="stack.layers"):
    """The first layer of a stack is left out"""

    def layers(self, side: Side, at: str) -> list[str]:
        return super().layers(side, at)[1:]
