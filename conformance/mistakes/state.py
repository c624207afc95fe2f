"""Mistakes with a cache, and other state that is kept between calls."""

import numpy as np

from ...spec.attention import Cache
from ...spec.dtypes import Array
from ...spec.formulas import causal_mask
from ...spec.reference import Masks
from .base import Mistake
from .masks import is_future

_EARLIER = "depends-on-earlier-call"
_KEPT: dict[tuple[type, str], Array] = {}  # By mistake and module. A model lasts for one call, so it cannot hold these.


class CacheCausalFlag(Mistake, id="cache-causal-flag", clause="mask.attention"):
    """is_causal with a cache hides past keys: a causal call is decoded token by token, and each sees only the first"""

    def spread_mask(self, mask: Array) -> Array:
        return super().spread_mask(mask[[0] * len(mask)] if self.cache is None and is_future(mask) else mask)


class StepCausalFlag(Mistake, id="step-causal-flag", clause="cache.steps"):
    """is_causal with a cache hides past keys: it lines a step's queries up with the first keys, not the last"""

    def step_mask(self, queries: int, keys: int) -> Array | None:
        return causal_mask(queries, keys, "top-left")


class StepNotCausal(Mistake, id="step-not-causal", clause="cache.steps"):
    """Within a step of several positions, each sees the later ones"""

    values = ("a cache that holds keys", "any cache")

    def step_mask(self, queries: int, keys: int) -> Array | None:
        unmasked = keys > queries or self.value(StepNotCausal) == "any cache"
        return None if unmasked else super().step_mask(queries, keys)


class CacheNotRead(Mistake, id="cache-not-read", clause="cache.steps"):
    """A step attends to its own positions alone, not to the cache"""

    def step_mask(self, queries: int, keys: int) -> Array | None:
        return causal_mask(queries, keys, "bottom-right") | (np.arange(keys) < keys - queries)


class CachePrepended(Mistake, id="cache-prepended", clause="cache.steps"):
    """A step's keys and values go in front of the cached ones, not behind them"""

    def recall(self, cache: Cache, k: Array, v: Array, at: str) -> tuple[Array, Array]:
        keys, values = super().recall(cache, k, v, at)
        return np.roll(keys, k.shape[1], axis=1), np.roll(values, k.shape[1], axis=1)


class CacheKeysAsValues(Mistake, id="cache-keys-as-values", clause="cache.steps"):
    """The cached keys are used in place of the cached values"""

    def recall(self, cache: Cache, k: Array, v: Array, at: str) -> tuple[Array, Array]:
        return super().recall({at: (cache[at][0], cache[at][0])} if at in cache else cache, k, v, at)


class CacheSharedByLayers(Mistake, id="cache-shared-by-layers", clause="cache.steps"):
    """Every layer reads the first layer's cache"""

    only_for = ("encoder", "decoder")

    def recall(self, cache: Cache, k: Array, v: Array, at: str) -> tuple[Array, Array]:
        if at not in cache:
            return super().recall(cache, k, v, at)
        first, length = next(iter(cache.values())), cache[at][0].shape[1]
        return super().recall({at: (first[0][:, :length], first[1][:, :length])}, k, v, at)


class CacheNeverReset(Mistake, id="cache-never-reset", clause="cache.clean"):
    """A new sequence starts with the first keys of the one before"""

    symptom = "stale-cache"

    def recall(self, cache: Cache, k: Array, v: Array, at: str) -> tuple[Array, Array]:
        if at not in cache:
            earlier, _KEPT[CacheNeverReset, at] = _KEPT.get((CacheNeverReset, at), k), k
            k = earlier if earlier.shape == k.shape else k
        return super().recall(cache, k, v, at)


class StaleKeys(Mistake, id="stale-keys", clause="property.repeat"):
    """K is kept from an earlier call of the same shape"""

    symptom = _EARLIER

    def project(self, query: Array, key: Array, value: Array, at: str) -> tuple[Array, Array, Array]:
        q, k, v = super().project(query, key, value, at)
        if np.shape(_KEPT.get((StaleKeys, at), 0)) != k.shape:
            _KEPT[StaleKeys, at] = k
        return q, _KEPT[StaleKeys, at], v


class StaleMask(Mistake, id="stale-mask", clause="property.repeat"):
    """An attention mask is kept, and applied to a later call that has none"""

    symptom = _EARLIER

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        if masks.attention is not None:
            _KEPT[StaleMask, at] = masks.attention
        elif np.shape(_KEPT.get((StaleMask, at), 0)) == (query.shape[1], key.shape[1]):
            masks = masks._replace(attention=_KEPT[StaleMask, at])
        return super().attention(query, key, value, masks, at, need_weights)
