"""The definition of attention, one overridable method per step. reference.py builds the Transformer on it.

Inside, sequences are (N, L, E): batch, length, features. Heads are (N, H, L, D) and scores (N, H, L, S).
`at` is the prefix of a step's weight names, such as "encoder.layers.0.self_attn.".
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from .components import from_heads, to_heads
from .config import Config
from .dtypes import Array
from .formulas import causal_mask

Cache = dict[str, tuple[Array, Array]]  # By `at`, the projected keys and values so far.
SCORES_AT_ONCE = 1 << 22


class Masks(NamedTuple):
    attention: Array | None = None  # (L, S) or (N·H, L, S); in sdpa, (L, S) or 4-D
    padding: Array | None = None  # (N, S), or (S,) for unbatched input


class Attention:
    cache: Cache | None = None  # Set while a sequence is fed a few positions at a time.

    def __init__(
        self,
        config: Config,
        weights: Mapping[str, Array],
        dtype: Any = np.float64,
        rng: np.random.Generator | None = None,
    ) -> None:
        """With `rng` the model is in training mode, and draws its dropout from it."""
        self.config, self.weights, self.dtype, self.rng = config, weights, dtype, rng

    def read(self, array: Array) -> Array:
        """An input or weight at the working precision. Tokens stay whole numbers."""
        return array if array.dtype.kind == "i" else array.astype(self.dtype, copy=False)

    def weight(self, name: str) -> Array:
        """A model without biases acts as one whose biases are zero."""
        if name not in self.weights and name.endswith("bias"):
            size = 3 * self.config.d_model if "in_proj" in name else len(self.weights[name[:-4] + "weight"])
            return np.zeros(size, self.dtype)
        return self.read(self.weights[name])

    def affine(self, x: Array, weight: Array, bias: Array) -> Array:
        return x @ weight.T + bias

    def linear(self, x: Array, at: str) -> Array:
        return self.affine(x, self.weight(at + "weight"), self.weight(at + "bias"))

    def dropout(self, x: Array) -> Array:
        if self.rng is None:
            return x
        kept = self.rng.random(x.shape) >= self.config.dropout
        return np.where(kept, x / (1 - self.config.dropout), 0)

    # Attention

    def project(self, query: Array, key: Array, value: Array, at: str) -> tuple[Array, Array, Array]:
        """The packed projection holds the rows of Q, then those of K, then V's. Unequal widths keep them apart."""
        width = self.config.d_model
        if at + "in_proj_weight" in self.weights:
            w = self.weight(at + "in_proj_weight").reshape(3, width, width)
        else:
            w = [self.weight(f"{at}{part}_proj_weight") for part in "qkv"]
        b = self.weight(at + "in_proj_bias").reshape(3, width)
        return self.affine(query, w[0], b[0]), self.affine(key, w[1], b[1]), self.affine(value, w[2], b[2])

    def append_key(self, k: Array, v: Array, masks: Masks, key: Array, value: Array) -> tuple[Array, Array, Masks]:
        """One more key and value, the same in every sample. No mask blocks it."""

        def longer(x: Array, last: Array) -> Array:
            return np.concatenate([x, np.broadcast_to(last, (len(x), 1, x.shape[2]))], axis=1)

        def wider(mask: Array | None) -> Array | None:
            return None if mask is None else np.concatenate([mask, np.zeros((*mask.shape[:-1], 1), mask.dtype)], -1)

        return longer(k, key), longer(v, value), Masks(*map(wider, masks))

    def extra_keys(self, k: Array, v: Array, masks: Masks, at: str) -> tuple[Array, Array, Masks]:
        if self.config.add_bias_kv:
            k, v, masks = self.append_key(k, v, masks, self.weight(at + "bias_k"), self.weight(at + "bias_v"))
        if self.config.add_zero_attn:
            k, v, masks = self.append_key(k, v, masks, np.zeros(1, self.dtype), np.zeros(1, self.dtype))
        return k, v, masks

    def split_heads(self, x: Array) -> Array:
        return to_heads(x, self.config.nhead)

    def score(self, q: Array, k: Array) -> Array:
        products = q @ k.swapaxes(-1, -2)
        return products / math.sqrt(q.shape[-1]) if self.config.scale is None else products * self.config.scale

    def additive(self, mask: Array) -> Array:
        """True blocks a key. A float mask is added to the scores as it is."""
        return np.where(mask, self.dtype(-np.inf), self.dtype(0)) if mask.dtype == bool else self.read(mask)

    def spread_mask(self, mask: Array) -> Array:
        """A 3-D mask lists all heads of the first sample, then all of the second."""
        return mask if mask.ndim != 3 else mask.reshape(-1, self.config.nhead, *mask.shape[1:])

    def spread_padding(self, padding: Array) -> Array:
        return padding[..., None, None, :]

    def merge_masks(self, masks: Masks) -> Array | None:
        mask = None if masks.attention is None else self.spread_mask(self.additive(masks.attention))
        padding = None if masks.padding is None else self.spread_padding(self.additive(masks.padding))
        if mask is None or padding is None:
            return padding if mask is None else mask
        return mask + padding

    def mask(self, scores: Array, bias: Array) -> Array:
        """A blocked key stays blocked even if its score is NaN."""
        return np.where(bias == -np.inf, bias, scores + bias)

    def softmax(self, scores: Array) -> Array:
        """A query with no visible key gets all zeros."""
        exps = np.exp(scores - scores.max(-1, keepdims=True, initial=np.finfo(scores.dtype).min))
        return exps / np.maximum(exps.sum(-1, keepdims=True), 1)  # The top key gives 1, so only an empty sum is raised.

    def mix(self, weights: Array, v: Array) -> Array:
        """A value reaches only the queries that give it weight, even if it is NaN."""
        finite = np.isfinite(v)
        if finite.all():
            return weights @ v
        return np.where((weights != 0) @ ~finite, np.nan, weights @ np.where(finite, v, 0))

    def merge_heads(self, x: Array) -> Array:
        return from_heads(x)

    def attend(self, q: Array, k: Array, v: Array, masks: Masks) -> tuple[Array, Array]:
        scores, bias = self.score(q, k), self.merge_masks(masks)
        weights = self.dropout(self.softmax(scores if bias is None else self.mask(scores, bias)))
        return self.mix(weights, v), weights

    def attend_in_parts(self, q: Array, k: Array, v: Array, masks: Masks) -> Array:
        """Queries are independent, so long inputs go a few rows at a time, to bound memory."""
        rows = max(1, SCORES_AT_ONCE // max(1, math.prod(k.shape[:3])))
        if rows >= q.shape[2]:
            return self.attend(q, k, v, masks)[0]
        parts = []
        for start in range(0, q.shape[2], rows):
            part = np.s_[..., start : start + rows, :]
            mask = None if masks.attention is None else masks.attention[part]
            parts.append(self.attend(q[part], k, v, Masks(mask, masks.padding))[0])
        return np.concatenate(parts, axis=2)

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        q, k, v = self.project(query, key, value, at)
        if self.cache is not None and "multihead_attn" not in at:
            k, v = self.cache[at] = self.recall(self.cache, k, v, at)
            masks = masks._replace(attention=self.step_mask(q.shape[1], k.shape[1]))
        k, v, masks = self.extra_keys(k, v, masks, at)
        q, k, v = map(self.split_heads, (q, k, v))
        heads, weights = self.attend(q, k, v, masks) if need_weights else (self.attend_in_parts(q, k, v, masks), None)
        return self.linear(self.merge_heads(heads), at + "out_proj."), weights

    def returned_weights(self, weights: Array) -> Array:
        return weights.mean(1) if self.config.average_attn_weights else weights

    # The KV cache

    def recall(self, cache: Cache, k: Array, v: Array, at: str) -> tuple[Array, Array]:
        """The keys and values of the earlier steps, then this step's."""
        if at not in cache:
            return k, v
        return np.concatenate([cache[at][0], k], axis=1), np.concatenate([cache[at][1], v], axis=1)

    def step_mask(self, queries: int, keys: int) -> Array | None:
        """A step's queries are the latest positions."""
        return causal_mask(queries, keys, "bottom-right")

    # The bare operator

    def share_heads(self, x: Array) -> Array:
        """Each head of the keys or values serves a run of consecutive heads of the queries."""
        return x.repeat(self.config.nhead // x.shape[1], axis=1)

    def broadcast_mask(self, mask: Array, queries: int, keys: int) -> Array:
        """Axes are matched from the last, so a 3-D mask is (H, L, S)."""
        mask = np.broadcast_to(mask, (*mask.shape[:-2], queries, keys))
        return mask[None] if mask.ndim == 3 else mask

    def block_later_keys(self, mask: Array | None, queries: int, keys: int) -> Array | None:
        later = causal_mask(queries, keys, self.config.causal or "top-left")
        if mask is None:
            return later
        return mask | later if mask.dtype == bool else np.where(later, -np.inf, mask.astype(self.dtype))

    def sdpa(self, query: Array, key: Array, value: Array, masks: Masks, at: str) -> Array:
        lengths = query.shape[1], key.shape[1]
        mask = None if masks.attention is None else self.broadcast_mask(masks.attention, *lengths)
        if self.config.causal:
            mask = self.block_later_keys(mask, *lengths)
        k, v = (self.share_heads(to_heads(x, self.config.key_heads)) for x in (key, value))
        return from_heads(self.attend_in_parts(to_heads(query, self.config.nhead), k, v, Masks(mask)))
