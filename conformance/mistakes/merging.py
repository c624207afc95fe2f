"""Mistakes in merging an attention mask with a padding mask, and in reading the result."""

import numpy as np

from ...spec.dtypes import Array
from ...spec.reference import Masks
from .base import Mistake
from .masks import both_are


class MaskReplacesPadding(Mistake, id="mask-replaces-padding", clause="mask.combined"):
    """The padding mask is ignored when there is an attention mask"""

    def merge_masks(self, masks: Masks) -> Array | None:
        return super().merge_masks(Masks(masks.attention) if both_are(masks, "bf", "bf") else masks)


class PaddingReplacesMask(Mistake, id="padding-replaces-mask", clause="mask.combined"):
    """The attention mask is ignored when there is a padding mask"""

    def merge_masks(self, masks: Masks) -> Array | None:
        return super().merge_masks(Masks(None, masks.padding) if both_are(masks, "bf", "bf") else masks)


class MasksIntersected(Mistake, id="masks-intersected", clause="mask.combined"):
    """A key is blocked only if both masks block it"""

    def merge_masks(self, masks: Masks) -> Array | None:
        if not both_are(masks, "b", "b"):
            return super().merge_masks(masks)
        return np.maximum(super().merge_masks(Masks(masks.attention)), super().merge_masks(Masks(None, masks.padding)))  # type: ignore


class MasksCombinedByMinimum(Mistake, id="masks-combined-by-minimum", clause="mask.combined"):
    """Two float masks are combined by their minimum, not their sum"""

    def merge_masks(self, masks: Masks) -> Array | None:
        if not both_are(masks, "f", "f"):
            return super().merge_masks(masks)
        return np.minimum(super().merge_masks(Masks(masks.attention)), super().merge_masks(Masks(None, masks.padding)))  # type: ignore


class MasksCancel(Mistake, id="masks-cancel", clause="mask.combined"):
    """A key that both masks block is visible: they are joined by exclusive or"""

    def merge_masks(self, masks: Masks) -> Array | None:
        if not both_are(masks, "b", "b"):
            return super().merge_masks(masks)
        first, second = super().merge_masks(Masks(masks.attention)), super().merge_masks(Masks(None, masks.padding))
        return self.additive(np.asarray(first != second))


class MergedMasksInverted(Mistake, id="merged-masks-inverted", clause="mask.combined"):
    """The two masks are merged, and True in the result is read as allowed"""

    def merge_masks(self, masks: Masks) -> Array | None:
        merged = super().merge_masks(masks)
        return self.additive(np.asarray(merged == 0)) if both_are(masks, "b", "b") else merged


class MergedMasksTransposed(Mistake, id="merged-masks-transposed", clause="mask.combined"):
    """The two masks are merged, and the result is transposed"""

    def merge_masks(self, masks: Masks) -> Array | None:
        merged = super().merge_masks(masks)
        square = merged is not None and both_are(masks, "bf", "bf") and merged.shape[-1] == merged.shape[-2]
        return np.swapaxes(merged, -1, -2) if square else merged  # type: ignore[arg-type]


class MergedMasksHeadMajor(Mistake, id="merged-masks-head-major", clause="mask.combined"):
    """The two masks are merged, and the result is read as (H, N, L, S), not (N, H, L, S)"""

    def merge_masks(self, masks: Masks) -> Array | None:
        merged = super().merge_masks(masks)
        if merged is None or masks.padding is None or masks.attention is None or masks.attention.ndim == 2:
            return merged  # Beside a 2-D mask, that cannot be told from padding that is tiled over the heads.
        return merged.reshape(self.config.nhead, -1, *merged.shape[2:]).swapaxes(0, 1)
