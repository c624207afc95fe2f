"""A mask or a setting that is not passed on, reaches only some layers, or defaults to another."""

from collections.abc import Callable

from ....spec.config import Config
from ....spec.dtypes import Array
from ....spec.formulas import causal_mask
from ....spec.reference import Masks
from ..base import Mistake


def _in_later_layer(at: str) -> bool:
    return "layers." in at and "layers.0." not in at


class SourceMaskDropped(Mistake, id="source-mask-dropped", clause="mask.attention"):
    """src_mask is not passed on"""

    def encoder_layer(self, x: Array, masks: Masks, at: str) -> Array:
        return super().encoder_layer(x, masks._replace(attention=None), at)


class SourcePaddingDropped(Mistake, id="source-padding-dropped", clause="mask.padding"):
    """src_key_padding_mask is not passed on"""

    def encoder_layer(self, x: Array, masks: Masks, at: str) -> Array:
        return super().encoder_layer(x, masks._replace(padding=None), at)


class TargetMaskDropped(Mistake, id="target-mask-dropped", clause="mask.attention"):
    """tgt_mask is not passed on"""

    def decoder_layer(self, x: Array, memory: Array, masks: Masks, memory_masks: Masks, at: str) -> Array:
        return super().decoder_layer(x, memory, masks._replace(attention=None), memory_masks, at)


class TargetPaddingDropped(Mistake, id="target-padding-dropped", clause="mask.padding"):
    """tgt_key_padding_mask is not passed on"""

    def decoder_layer(self, x: Array, memory: Array, masks: Masks, memory_masks: Masks, at: str) -> Array:
        return super().decoder_layer(x, memory, masks._replace(padding=None), memory_masks, at)


class MemoryMaskDropped(Mistake, id="memory-mask-dropped", clause="mask.attention"):
    """memory_mask is not passed on"""

    def cross_attention(self, x: Array, memory: Array, masks: Masks, at: str) -> Array:
        return super().cross_attention(x, memory, masks._replace(attention=None), at)


class MemoryPaddingDropped(Mistake, id="memory-padding-dropped", clause="mask.padding"):
    """memory_key_padding_mask is not passed on"""

    def cross_attention(self, x: Array, memory: Array, masks: Masks, at: str) -> Array:
        return super().cross_attention(x, memory, masks._replace(padding=None), at)


class SourcePaddingUsedForMemory(Mistake, id="source-padding-used-for-memory", clause="mask.padding"):
    """Cross-attention uses src_key_padding_mask in place of memory_key_padding_mask"""

    def transformer(
        self, src: Array, tgt: Array, src_masks: Masks, tgt_masks: Masks, memory_masks: Masks, at: str
    ) -> Array:
        return super().transformer(src, tgt, src_masks, tgt_masks, memory_masks._replace(padding=src_masks.padding), at)


class MasksInFirstLayerOnly(Mistake, id="masks-in-first-layer-only", clause="stack.layers"):
    """Only the first layer of a stack gets the masks"""

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        return super().attention(query, key, value, Masks() if _in_later_layer(at) else masks, at, need_weights)


class CausalByDefault(Mistake, id="causal-by-default", clause="block.cross-attention"):
    """The decoder is causal even without a tgt_mask"""

    def decoder_layer(self, x: Array, memory: Array, masks: Masks, memory_masks: Masks, at: str) -> Array:
        masks = masks._replace(attention=causal_mask(x.shape[1], x.shape[1])) if masks.attention is None else masks
        return super().decoder_layer(x, memory, masks, memory_masks, at)


class TargetMaskTakenForCausal(Mistake, id="target-mask-taken-for-causal", clause="mask.attention"):
    """Any tgt_mask is replaced by the causal mask"""

    def decoder_layer(self, x: Array, memory: Array, masks: Masks, memory_masks: Masks, at: str) -> Array:
        masks = masks if masks.attention is None else masks._replace(attention=causal_mask(x.shape[1], x.shape[1]))
        return super().decoder_layer(x, memory, masks, memory_masks, at)


class MaskIgnored(Mistake, id="mask-ignored", clause="mask.attention"):
    """attn_mask is ignored"""

    only_for = ("attention",)

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        return super().attention(query, key, value, masks if at else Masks(None, masks.padding), at, need_weights)


class PaddingIgnored(Mistake, id="padding-ignored", clause="mask.padding"):
    """key_padding_mask is ignored"""

    only_for = ("attention",)

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        return super().attention(query, key, value, masks if at else Masks(masks.attention), at, need_weights)


class MaskTakenForCausal(Mistake, id="mask-taken-for-causal", clause="mask.attention"):
    """Any attn_mask is replaced by the causal mask"""

    only_for = ("attention",)

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        if not at and masks.attention is not None:
            masks = masks._replace(attention=causal_mask(query.shape[1], key.shape[1]))
        return super().attention(query, key, value, masks, at, need_weights)


class SourceMaskTakenForCausal(Mistake, id="source-mask-taken-for-causal", clause="mask.attention"):
    """Any src_mask is replaced by the causal mask"""

    def encoder_layer(self, x: Array, masks: Masks, at: str) -> Array:
        masks = masks if masks.attention is None else masks._replace(attention=causal_mask(x.shape[1], x.shape[1]))
        return super().encoder_layer(x, masks, at)


class OneMaskInFirstLayerOnly(Mistake, id="one-mask-in-first-layer-only", clause="stack.layers"):
    """One kind of mask reaches only the first layer of a stack"""

    values = ("padding masks", "attention masks")

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        if _in_later_layer(at):
            masks = masks._replace(**{self.value(OneMaskInFirstLayerOnly).removesuffix(" masks"): None})
        return super().attention(query, key, value, masks, at, need_weights)


class SettingInFirstLayerOnly(Mistake, id="setting-in-first-layer-only", clause="stack.layers"):
    """A setting reaches only the first layer of a stack; the others use its default"""

    values = ("layer_norm_eps", "activation", "norm_first")

    def block(self, x: Array, branch: Callable[[Array], Array], norm_at: str) -> Array:
        config, name = self.config, self.value(SettingInFirstLayerOnly)
        if _in_later_layer(norm_at):
            self.config = config.but(**{name: Config.model_fields[name].default})
        x, self.config = super().block(x, branch, norm_at), config
        return x


class EpsMissesOneNorm(Mistake, id="eps-misses-one-norm", clause="norm.eps"):
    """One of a layer's norms uses the default eps, not layer_norm_eps"""

    values = ("1e-5 in norm2", "1e-5 in norm1", "1e-5 in norm3")

    def norm(self, x: Array, at: str) -> Array:
        config = self.config
        if self.value(EpsMissesOneNorm).split()[-1] in at:
            self.config = config.but(layer_norm_eps=1e-5)
        x, self.config = super().norm(x, at), config
        return x


class MemoryPaddingDefaultsToSource(Mistake, id="memory-padding-defaults-to-source", clause="padding.visible-memory"):
    """Without a memory_key_padding_mask, cross-attention uses src_key_padding_mask"""

    def transformer(
        self, src: Array, tgt: Array, src_masks: Masks, tgt_masks: Masks, memory_masks: Masks, at: str
    ) -> Array:
        if memory_masks.padding is None:
            memory_masks = memory_masks._replace(padding=src_masks.padding)
        return super().transformer(src, tgt, src_masks, tgt_masks, memory_masks, at)


class SourcePaddingDefaultsToMemory(Mistake, id="source-padding-defaults-to-memory", clause="mask.padding"):
    """Without a src_key_padding_mask, the encoder uses memory_key_padding_mask"""

    def transformer(
        self, src: Array, tgt: Array, src_masks: Masks, tgt_masks: Masks, memory_masks: Masks, at: str
    ) -> Array:
        if src_masks.padding is None:
            src_masks = src_masks._replace(padding=memory_masks.padding)
        return super().transformer(src, tgt, src_masks, tgt_masks, memory_masks, at)


class TargetMasksUsedForMemory(Mistake, id="target-masks-used-for-memory", clause="block.cross-attention"):
    """Where the lengths are equal, cross-attention gets one of the target's masks in place of its own"""

    values = ("attention masks", "padding masks")

    def decoder_layer(self, x: Array, memory: Array, masks: Masks, memory_masks: Masks, at: str) -> Array:
        kind = self.value(TargetMasksUsedForMemory).removesuffix(" masks")
        if x.shape[1] == memory.shape[1] and getattr(masks, kind) is not None:
            memory_masks = memory_masks._replace(**{kind: getattr(masks, kind)})
        return super().decoder_layer(x, memory, masks, memory_masks, at)
