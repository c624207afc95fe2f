"""Mistakes in reading masks."""

import math
from collections.abc import Mapping

import numpy as np

from ...spec.components import ComponentName
from ...spec.dtypes import Array, Arrays
from ...spec.formulas import acts_as_causal
from ...spec.reference import Masks
from .base import Mistake
from .projections import WITH_WEIGHTS


def _inverted(mask: Array | None) -> Array | None:
    return ~mask if mask is not None and mask.dtype == bool else mask


def both_are(masks: Masks, attention: str, padding: str) -> bool:
    """Whether both masks are given, and of these kinds: "b" for bool, "f" for float, "bf" for either."""
    kinds = ["-" if mask is None else "b" if mask.dtype == bool else "f" for mask in masks]
    return kinds[0] in attention and kinds[1] in padding


def is_future(bias: Array) -> bool:
    """Whether it is the square causal mask, with whatever penalty."""
    return bias.shape == bias.shape[:1] * 2 and acts_as_causal(bias)


class MaskInverted(Mistake, id="mask-inverted", clause="mask.bool"):
    """True in an attention mask is read as allowed, not as blocked"""

    def merge_masks(self, masks: Masks) -> Array | None:
        return super().merge_masks(masks._replace(attention=_inverted(masks.attention)))


class PaddingInverted(Mistake, id="padding-inverted", clause="mask.bool"):
    """True in a padding mask is read as a real token"""

    only_for = WITH_WEIGHTS

    def merge_masks(self, masks: Masks) -> Array | None:
        return super().merge_masks(masks._replace(padding=_inverted(masks.padding)))


class BoolMaskAdded(Mistake, id="bool-mask-added", clause="mask.bool"):
    """Every bool mask is added to the scores as 0 and 1"""

    def additive(self, mask: Array) -> Array:
        return super().additive(mask.astype(self.dtype))


class BlockingTooWeak(Mistake, id="blocking-too-weak", clause="mask.bool"):
    """Blocked keys get a finite penalty that a large score overcomes"""

    values = (1e4, 1e3, 100, 20, 1e9)

    def additive(self, mask: Array) -> Array:
        return super().additive(mask * self.dtype(-self.value(BlockingTooWeak)) if mask.dtype == bool else mask)


class BlockedScoresZeroed(Mistake, id="blocked-scores-zeroed", clause="mask.bool"):
    """The scores of blocked keys are set to 0, not to −∞"""

    def mask(self, scores: Array, bias: Array) -> Array:
        return np.where(np.isneginf(bias), 0, super().mask(scores, bias))


class MaskAfterSoftmax(Mistake, id="mask-after-softmax", clause="mask.bool"):
    """Blocked keys are zeroed after softmax, so the weights do not sum to 1"""

    def attend(self, q: Array, k: Array, v: Array, masks: Masks) -> tuple[Array, Array]:
        bias = self.merge_masks(masks)
        if bias is None:
            return super().attend(q, k, v, masks)
        visible = ~np.isneginf(bias)
        weights = self.dropout(self.softmax(self.score(q, k) + np.where(visible, bias, 0)) * visible)
        return self.mix(weights, v), weights


class FloatMaskAsBool(Mistake, id="float-mask-as-bool", clause="mask.float"):
    """A float mask is read as bool, so every value but 0 blocks its key"""

    values = ("each mask cast", "the masks' sum cast")

    def merge_masks(self, masks: Masks) -> Array | None:
        if self.value(FloatMaskAsBool) == "each mask cast":
            return super().merge_masks(Masks(*(None if mask is None else mask != 0 for mask in masks)))
        merged = super().merge_masks(masks)
        return None if merged is None else self.additive(merged != 0)


class FiniteBiasDropped(Mistake, id="finite-bias-dropped", clause="mask.float"):
    """A float mask only blocks; its moderate values are not added"""

    def additive(self, mask: Array) -> Array:
        return super().additive(mask if mask.dtype == bool else self.read(mask) <= -1e4)


class PositiveBiasDropped(Mistake, id="positive-bias-dropped", clause="mask.float"):
    """Positive values in a float mask are ignored"""

    def additive(self, mask: Array) -> Array:
        return np.minimum(super().additive(mask), 0)


class MaskScaledWithScores(Mistake, id="mask-scaled-with-scores", clause="mask.float"):
    """A float mask is added before the scores are scaled"""

    def mask(self, scores: Array, bias: Array) -> Array:
        return super().mask(scores, bias / math.sqrt(self.config.d_model / self.config.nhead))


class MaskTransposed(Mistake, id="mask-transposed", clause="mask.attention"):
    """A square attention mask is transposed"""

    def spread_mask(self, mask: Array) -> Array:
        return super().spread_mask(mask.swapaxes(-1, -2) if mask.shape[-1] == mask.shape[-2] else mask)


class DiagonalAlwaysVisible(Mistake, id="diagonal-always-visible", clause="mask.attention"):
    """A position always sees itself, whatever the attention mask says"""

    only_for = WITH_WEIGHTS

    def spread_mask(self, mask: Array) -> Array:
        itself = np.eye(*mask.shape[-2:], dtype=bool) & (self.site == "self")
        return super().spread_mask(np.where(itself & np.isneginf(mask), 0, mask))


class MaskHeadMajor(Mistake, id="mask-head-major", clause="mask.per-head"):
    """A 3-D mask is read as (H, N, L, S), not (N, H, L, S)"""

    def spread_mask(self, mask: Array) -> Array:
        return mask if mask.ndim == 2 else mask.reshape(self.config.nhead, -1, *mask.shape[1:]).swapaxes(0, 1)


class MaskOfFirstHead(Mistake, id="mask-of-first-head", clause="mask.per-head"):
    """Every head gets the 3-D mask of the sample's first head"""

    def spread_mask(self, mask: Array) -> Array:
        return mask if mask.ndim == 2 else super().spread_mask(mask)[:, :1]


class MaskOfFirstSample(Mistake, id="mask-of-first-sample", clause="mask.per-head"):
    """Every sample gets the 3-D mask of the first"""

    def spread_mask(self, mask: Array) -> Array:
        return mask if mask.ndim == 2 else super().spread_mask(mask)[:1]


class PaddingHeadMajor(Mistake, id="padding-head-major", clause="mask.padding"):
    """The padding mask is tiled over heads instead of repeated, so samples get each other's"""

    def spread_padding(self, padding: Array) -> Array:
        return np.tile(padding, (self.config.nhead, 1)).reshape(-1, self.config.nhead, 1, padding.shape[-1])


class PaddingOfFirstSample(Mistake, id="padding-of-first-sample", clause="mask.padding"):
    """Every sample gets the padding mask of the first"""

    def spread_padding(self, padding: Array) -> Array:
        return super().spread_padding(padding if padding.ndim == 1 else padding[:1])


class PaddingAsLengths(Mistake, id="padding-as-lengths", clause="mask.padding"):
    """The padding mask is reduced to lengths, which assumes right padding"""

    def spread_padding(self, padding: Array) -> Array:
        blocked = np.isneginf(padding)
        return super().spread_padding(np.where(np.sort(blocked), -np.inf, np.where(blocked, 0, padding)))


class ZeroRowsTakenForPadding(Mistake, id="zero-rows-taken-for-padding", clause="output.values"):
    """Source positions that are all zero are treated as padding"""

    only_for = ("transformer", "encoder")

    def encoder(self, x: Array, masks: Masks, at: str) -> Array:
        zero = ~x.any(-1)
        return super().encoder(x, masks._replace(padding=zero) if masks.padding is None and zero.any() else masks, at)


class BoolPaddingAddedToFloatMask(Mistake, id="bool-padding-added-to-float-mask", clause="mask.combined"):
    """Beside a float attention mask, a bool padding mask adds 1 to padded keys instead of blocking them"""

    def merge_masks(self, masks: Masks) -> Array | None:
        if masks.padding is not None and both_are(masks, "f", "b"):
            masks = masks._replace(padding=masks.padding.astype(self.dtype))
        return super().merge_masks(masks)


class FloatPaddingCastToBool(Mistake, id="float-padding-cast-to-bool", clause="mask.combined"):
    """Beside a bool attention mask, a float padding mask is cast to bool, so every value but 0 blocks its key"""

    def merge_masks(self, masks: Masks) -> Array | None:
        return super().merge_masks(masks._replace(padding=masks.padding != 0) if both_are(masks, "b", "f") else masks)


class CausalSeesNext(Mistake, id="causal-sees-next", clause="mask.attention"):
    """The causal mask is off by one: each position also sees the next"""

    def spread_mask(self, mask: Array) -> Array:
        return super().spread_mask(np.triu(mask, 2) if is_future(mask) else mask)


class CausalHidesSelf(Mistake, id="causal-hides-self", clause="mask.attention"):
    """The causal mask is off by one: a position does not see itself"""

    def spread_mask(self, mask: Array) -> Array:
        return super().spread_mask(self.additive(~np.tri(len(mask), k=-1, dtype=bool)) if is_future(mask) else mask)


class PenaltyOverflowsInHalf(Mistake, id="penalty-overflows-in-half", clause="precision.half"):
    """The penalty for blocked keys, such as −1e9, overflows to −∞ in float16, which gives NaN"""

    values = ("the penalty filled in", "the penalty multiplied by the mask")
    convention = True

    def __call__(self, component: ComponentName, inputs: Mapping[str, Array]) -> Arrays:
        self.in_float16 = next(iter((self.weights or inputs).values())).dtype == np.float16
        return super().__call__(component, inputs)

    def mask(self, scores: Array, bias: Array) -> Array:
        masked, blocked = super().mask(scores, bias), np.isneginf(bias)
        if not getattr(self, "in_float16", False):
            return masked
        filled = self.value(PenaltyOverflowsInHalf).endswith("filled in")
        return np.where(blocked.all(-1, keepdims=True) if filled else ~blocked, np.nan, masked)


class PaddedSourceZeroed(Mistake, id="padded-source-zeroed", clause="mask.padding"):
    """The encoder's layers output zero at padded positions, which a decoder that can see them reads"""

    convention = True
    values = ("blocked keys as padding", "every value but 0 as padding")

    def encoder(self, x: Array, masks: Masks, at: str) -> Array:
        if masks.padding is not None:
            bias = self.additive(masks.padding)[..., None]
            self.padded = bias != 0 if self.value(PaddedSourceZeroed).startswith("every") else np.isneginf(bias)
        return super().encoder(x, masks, at)

    def final_norm(self, x: Array, at: str) -> Array:
        return super().final_norm(np.where(getattr(self, "padded", False), 0, x), at)
