"""Mistakes in the rarer options, in the is_causal hints, and in what only the bare operator has."""

import math

import numpy as np

from ...spec.config import Config
from ...spec.dtypes import Array
from ...spec.formulas import causal_mask
from ...spec.reference import Masks
from .base import Mistake

Extended = tuple[Array, Array, Masks]


def _hinted(config: Config, at: str) -> bool:
    if "multihead_attn" in at:
        return config.memory_is_causal
    return config.is_causal or (config.src_is_causal if "encoder." in at else config.tgt_is_causal)


class NoBiasDropsGain(Mistake, id="no-bias-drops-gain", clause="config.no-bias"):
    """With bias=False, layer norm loses its weight as well"""

    def norm(self, x: Array, at: str) -> Array:
        return super().norm(x, at) if self.config.bias else self.normalise(x, self.config.layer_norm_eps)


class KeyValueMatricesSwapped(Mistake, id="key-value-matrices-swapped", clause="attention.widths"):
    """k_proj_weight and v_proj_weight are taken for each other"""

    def weight(self, name: str) -> Array:
        return super().weight({"k_proj_weight": "v_proj_weight", "v_proj_weight": "k_proj_weight"}.get(name, name))


class ScaleByOtherWidth(Mistake, id="scale-by-other-width", clause="attention.widths"):
    """Scores are scaled by a head's share of kdim, or in the bare operator of vdim, not of d_model"""

    def score(self, q: Array, k: Array) -> Array:
        other = (self.config.kdim if self.weights else self.config.vdim) or self.config.d_model
        return super().score(q, k) * math.sqrt(self.config.d_model / other)


class BiasKvIgnored(Mistake, id="bias-kv-ignored", clause="attention.bias-kv"):
    """add_bias_kv appends nothing"""

    def extra_keys(self, k: Array, v: Array, masks: Masks, at: str) -> Extended:
        self.config = self.config.but(add_bias_kv=False)
        return super().extra_keys(k, v, masks, at)


class BiasKvAdded(Mistake, id="bias-kv-added", clause="attention.bias-kv"):
    """bias_k and bias_v are added to every key and value, not appended as one more"""

    def extra_keys(self, k: Array, v: Array, masks: Masks, at: str) -> Extended:
        if self.config.add_bias_kv:
            k, v = k + self.weight(at + "bias_k"), v + self.weight(at + "bias_v")
            self.config = self.config.but(add_bias_kv=False)
        return super().extra_keys(k, v, masks, at)


class BiasKvSwapped(Mistake, id="bias-kv-swapped", clause="attention.bias-kv"):
    """bias_k and bias_v are taken for each other"""

    def weight(self, name: str) -> Array:
        return super().weight({"bias_k": "bias_v", "bias_v": "bias_k"}.get(name, name))


class BiasKvPrepended(Mistake, id="bias-kv-prepended", clause="attention.bias-kv"):
    """bias_k and bias_v go first, while the masks are extended at their end"""

    def append_key(self, k: Array, v: Array, masks: Masks, key: Array, value: Array) -> Extended:
        k, v, masks = super().append_key(k, v, masks, key, value)
        return (np.roll(k, 1, axis=1), np.roll(v, 1, axis=1), masks) if key.any() else (k, v, masks)


class ZeroKeyIgnored(Mistake, id="zero-key-ignored", clause="attention.zero-key"):
    """add_zero_attn appends nothing"""

    def extra_keys(self, k: Array, v: Array, masks: Masks, at: str) -> Extended:
        self.config = self.config.but(add_zero_attn=False)
        return super().extra_keys(k, v, masks, at)


class ZeroKeyProjected(Mistake, id="zero-key-projected", clause="attention.zero-key"):
    """The zeros are appended before the projection, so they get its biases"""

    def append_key(self, k: Array, v: Array, masks: Masks, key: Array, value: Array) -> Extended:
        if not key.any():
            _, key, value = self.weight("in_proj_bias").reshape(3, -1)
        return super().append_key(k, v, masks, key, value)


class HintHidesExtraKeys(Mistake, id="hint-hides-extra-keys", clause="hint.causal"):
    """With is_causal and no other mask, the keys of add_bias_kv and add_zero_attn are blocked as later ones"""

    only_for = ("attention",)

    def extra_keys(self, k: Array, v: Array, masks: Masks, at: str) -> Extended:
        k, v, masks = super().extra_keys(k, v, masks, at)
        config = self.config
        if config.is_causal and config.extra_keys and not config.need_weights and masks.padding is None:
            masks = Masks(causal_mask(np.shape(masks.attention)[-2], k.shape[1]))  # type: ignore[arg-type]
        return k, v, masks


class HintDropsPadding(Mistake, id="hint-drops-padding", clause="hint.causal"):
    """With an is_causal hint, the padding mask is ignored"""

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        masks = Masks(masks.attention) if _hinted(self.config, at) else masks
        return super().attention(query, key, value, masks, at, need_weights)


class HintDropsMask(Mistake, id="hint-drops-mask", clause="hint.causal"):
    """With an is_causal hint, the mask is dropped, and no causal mask takes its place"""

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        masks = Masks(None, masks.padding) if _hinted(self.config, at) else masks
        return super().attention(query, key, value, masks, at, need_weights)


class FalseHintTrusted(Mistake, id="false-hint-trusted", clause="hint.false"):
    """An is_causal hint replaces the mask that was given by the causal one"""

    convention = harmless = True
    values = ("no padding mask and no returned weights", "any call")

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        plain = masks.padding is None and not need_weights
        if _hinted(self.config, at) and (plain or self.value(FalseHintTrusted) == "any call"):
            masks = masks._replace(attention=causal_mask(query.shape[1], key.shape[1]))
        return super().attention(query, key, value, masks, at, need_weights)


class OperatorMaskIgnored(Mistake, id="operator-mask-ignored", clause="attention.softmax"):
    """Without is_causal, the operator ignores its mask"""

    def sdpa(self, query: Array, key: Array, value: Array, masks: Masks, at: str) -> Array:
        return super().sdpa(query, key, value, masks if self.config.causal else Masks(), at)


class MaskReadPerSample(Mistake, id="mask-read-per-sample", clause="sdpa.broadcast"):
    """The operator reads a 3-D mask as one for each sample, not for each head"""

    def broadcast_mask(self, mask: Array, queries: int, keys: int) -> Array:
        return super().broadcast_mask(mask[:, None] if mask.ndim == 3 else mask, queries, keys)


class BroadcastMaskCut(Mistake, id="broadcast-mask-cut", clause="sdpa.broadcast"):
    """The operator uses only a part of its mask, and broadcasts that"""

    values = ("the first head's", "the first sample's")

    def broadcast_mask(self, mask: Array, queries: int, keys: int) -> Array:
        mask = super().broadcast_mask(mask, queries, keys)
        return mask if mask.ndim < 4 else mask[:, :1] if "head" in self.value(BroadcastMaskCut) else mask[:1]


class CausalIgnored(Mistake, id="causal-ignored", clause="sdpa.causal"):
    """Without a mask, the operator ignores is_causal"""

    def block_later_keys(self, mask: Array | None, queries: int, keys: int) -> Array | None:
        return None if mask is None else super().block_later_keys(mask, queries, keys)


class CausalOtherCorner(Mistake, id="causal-other-corner", clause="sdpa.causal"):
    """Where the lengths differ, is_causal is aligned to the other corner than the declared one"""

    def block_later_keys(self, mask: Array | None, queries: int, keys: int) -> Array | None:
        self.config = self.config.but(causal="bottom-right" if self.config.causal == "top-left" else "top-left")
        return super().block_later_keys(mask, queries, keys)


class CausalTooWeak(Mistake, id="causal-too-weak", clause="sdpa.causal"):
    """is_causal only subtracts 10,000 from later keys, so a large score sees the future"""

    def block_later_keys(self, mask: Array | None, queries: int, keys: int) -> Array | None:
        later = super().block_later_keys(None, queries, keys)
        return np.where(later, -1e4, 0) + (0 if mask is None else self.additive(mask))  # type: ignore[arg-type]


class CausalBeforeScale(Mistake, id="causal-before-scale", clause="sdpa.scale"):
    """is_causal writes −∞ before the scores are scaled, so a scale of 0 or less gives NaN"""

    def mask(self, scores: Array, bias: Array) -> Array:
        masked, scale = super().mask(scores, bias), self.config.scale
        spoilt = self.config.causal and scale is not None and scale <= 0
        return np.where(np.isneginf(bias), np.nan, masked) if spoilt else masked


class CausalDropsMask(Mistake, id="causal-drops-mask", clause="sdpa.causal-with-mask"):
    """With is_causal, the operator ignores its mask"""

    def block_later_keys(self, mask: Array | None, queries: int, keys: int) -> Array | None:
        return super().block_later_keys(None, queries, keys)


class MaskDropsCausal(Mistake, id="mask-drops-causal", clause="sdpa.causal-with-mask"):
    """With a mask, the operator ignores is_causal"""

    def block_later_keys(self, mask: Array | None, queries: int, keys: int) -> Array | None:
        return super().block_later_keys(None, queries, keys) if mask is None else mask


class GivenScaleIgnored(Mistake, id="given-scale-ignored", clause="sdpa.scale"):
    """The operator ignores a scale other than 0"""

    def sdpa(self, query: Array, key: Array, value: Array, masks: Masks, at: str) -> Array:
        self.config = self.config.but(scale=None) if self.config.scale else self.config
        return super().sdpa(query, key, value, masks, at)


class ZeroScaleMeansDefault(Mistake, id="zero-scale-means-default", clause="sdpa.scale"):
    """A scale of 0 is taken for none, so the default applies"""

    def sdpa(self, query: Array, key: Array, value: Array, masks: Masks, at: str) -> Array:
        self.config = self.config.but(scale=self.config.scale or None)
        return super().sdpa(query, key, value, masks, at)


class GivenScaleDivides(Mistake, id="given-scale-divides", clause="sdpa.scale"):
    """Scores are divided by the given scale, not multiplied"""

    def score(self, q: Array, k: Array) -> Array:
        return super().score(q, k) / (self.config.scale or 1) ** 2


class GivenScaleOnTop(Mistake, id="given-scale-on-top", clause="sdpa.scale"):
    """The given scale is applied on top of the default one"""

    def score(self, q: Array, k: Array) -> Array:
        return super().score(q, k) / (1 if self.config.scale is None else math.sqrt(q.shape[-1]))


class GroupsInterleaved(Mistake, id="groups-interleaved", clause="sdpa.groups"):
    """The heads of keys and values are tiled, not repeated, so each serves every kv_heads-th head"""

    def share_heads(self, x: Array) -> Array:
        return np.tile(x, (1, self.config.nhead // x.shape[1], 1, 1))
