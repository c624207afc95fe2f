"""The definition of the Transformer, one overridable method per step.

Inside, sequences are (N, L, E): batch, length, features. Heads are (N, H, L, D) and scores (N, H, L, S).
`at` is the prefix of a step's weight names, such as "encoder.layers.0.norm1.".
"""

import copy
import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from .components import COMPONENTS, ComponentName, from_batch_major, to_batch_major
from .config import Config, Side
from .dtypes import Array, Arrays
from .formulas import ACTIVATIONS, positional_encoding
from .formulas import gelu as gelu
from .formulas import gelu_tanh as gelu_tanh
from .formulas import relu as relu

SCORES_AT_ONCE = 1 << 22


class Masks(NamedTuple):
    attention: Array | None = None  # (L, S) or (N·H, L, S)
    padding: Array | None = None  # (N, S), or (S,) for unbatched input


class Reference:
    def __init__(
        self,
        config: Config,
        weights: Mapping[str, Array],
        dtype: Any = np.float64,
        rng: np.random.Generator | None = None,
    ) -> None:
        """With `rng` the model is in training mode, and draws its dropout from it."""
        self.config, self.weights, self.dtype, self.rng = config, weights, dtype, rng

    def __call__(self, component: ComponentName, inputs: Mapping[str, Array]) -> Arrays:
        """Run a valid call. The result has "output", and for `attention` with need_weights, "weights"."""
        definition, config = COMPONENTS[component], self.config
        sequences = [definition.with_features(inputs[name]) for name in definition.sequences]
        batched = sequences[0].ndim == 3
        sequences = [self.read_sequence(sequence) for sequence in sequences]
        masks = [Masks(inputs.get(site.mask), inputs.get(site.padding)) for site in definition.sites]
        outputs: Arrays = {}
        with np.errstate(all="ignore"):
            if not definition.sides:
                query, key, value = sequences
                x, weights = self.attention(query, key, value, masks[0], "", config.need_weights)
                if weights is not None:
                    weights = self.returned_weights(weights)
                    outputs["weights"] = weights if batched else weights[0]
            else:
                x = sequences[0]
                for _ in range(max(config.copies, 1)):
                    x = getattr(self, component)(x, *sequences[1:], *masks, "")
        return {"output": from_batch_major(x, config.batch_first, batched), **outputs}

    def read_sequence(self, sequence: Array) -> Array:
        return to_batch_major(self.read(sequence), self.config.batch_first)

    def read(self, array: Array) -> Array:
        """An input or weight at the working precision. Tokens stay whole numbers."""
        return array if array.dtype.kind == "i" else array.astype(self.dtype, copy=False)

    def weight(self, name: str) -> Array:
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
        """The packed projection holds the rows of Q, then those of K, then those of V."""
        width = self.config.d_model
        w = self.weight(at + "in_proj_weight").reshape(3, width, width)
        b = self.weight(at + "in_proj_bias").reshape(3, width)
        return self.affine(query, w[0], b[0]), self.affine(key, w[1], b[1]), self.affine(value, w[2], b[2])

    def split_heads(self, x: Array) -> Array:
        batch, length, width = x.shape
        return x.reshape(batch, length, self.config.nhead, width // self.config.nhead).swapaxes(1, 2)

    def score(self, q: Array, k: Array) -> Array:
        return q @ k.swapaxes(-1, -2) / math.sqrt(q.shape[-1])

    def additive(self, mask: Array) -> Array:
        """True blocks a key. A float mask is added to the scores as it is."""
        return np.where(mask, self.dtype(-np.inf), self.dtype(0)) if mask.dtype == bool else self.read(mask)

    def spread_mask(self, mask: Array) -> Array:
        """A 3-D mask lists all heads of the first sample, then all of the second."""
        return mask if mask.ndim == 2 else mask.reshape(-1, self.config.nhead, *mask.shape[1:])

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
        batch, heads, length, depth = x.shape
        return x.swapaxes(1, 2).reshape(batch, length, heads * depth)

    def attend(self, q: Array, k: Array, v: Array, masks: Masks) -> tuple[Array, Array]:
        scores, bias = self.score(q, k), self.merge_masks(masks)
        weights = self.dropout(self.softmax(scores if bias is None else self.mask(scores, bias)))
        return self.mix(weights, v), weights

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        q, k, v = map(self.split_heads, self.project(query, key, value, at))
        # Queries are independent, so long inputs go a few rows at a time, to bound memory.
        rows = max(1, SCORES_AT_ONCE // max(1, math.prod(k.shape[:3])))
        if need_weights or rows >= q.shape[2]:
            heads, weights = self.attend(q, k, v, masks)
        else:
            parts = []
            for start in range(0, q.shape[2], rows):
                part = np.s_[..., start : start + rows, :]
                mask = None if masks.attention is None else masks.attention[part]
                parts.append(self.attend(q[part], k, v, Masks(mask, masks.padding))[0])
            heads, weights = np.concatenate(parts, axis=2), None
        return self.linear(self.merge_heads(heads), at + "out_proj."), weights if need_weights else None

    def returned_weights(self, weights: Array) -> Array:
        return weights.mean(1) if self.config.average_attn_weights else weights

    # Layers

    def normalise(self, x: Array, eps: float) -> Array:
        width = x.shape[-1]
        centred = x - x.sum(-1, keepdims=True) / width
        return centred / np.sqrt((centred * centred).sum(-1, keepdims=True) / width + eps)

    def norm(self, x: Array, at: str) -> Array:
        return self.normalise(x, self.config.layer_norm_eps) * self.weight(at + "weight") + self.weight(at + "bias")

    def activate(self, x: Array) -> Array:
        return ACTIVATIONS[self.config.activation](x)

    def feed_forward(self, x: Array, at: str) -> Array:
        return self.linear(self.dropout(self.activate(self.linear(x, at + "linear1."))), at + "linear2.")

    def block(self, x: Array, branch: Callable[[Array], Array], norm_at: str) -> Array:
        if self.config.norm_first:
            return x + self.dropout(branch(self.norm(x, norm_at)))
        return self.norm(x + self.dropout(branch(x)), norm_at)

    def self_attention(self, x: Array, masks: Masks, at: str) -> Array:
        return self.attention(x, x, x, masks, at + "self_attn.")[0]

    def cross_attention(self, x: Array, memory: Array, masks: Masks, at: str) -> Array:
        return self.attention(x, memory, memory, masks, at + "multihead_attn.")[0]

    def encoder_layer(self, x: Array, masks: Masks, at: str) -> Array:
        x = self.block(x, lambda y: self.self_attention(y, masks, at), at + "norm1.")
        return self.block(x, lambda y: self.feed_forward(y, at), at + "norm2.")

    def decoder_layer(self, x: Array, memory: Array, masks: Masks, memory_masks: Masks, at: str) -> Array:
        x = self.block(x, lambda y: self.self_attention(y, masks, at), at + "norm1.")
        x = self.block(x, lambda y: self.cross_attention(y, memory, memory_masks, at), at + "norm2.")
        return self.block(x, lambda y: self.feed_forward(y, at), at + "norm3.")

    # Stacks

    def layers(self, side: Side, at: str) -> list[str]:
        return [f"{at}layers.{index}." for index in range(self.config.depth(side))]

    def final_norm(self, x: Array, at: str) -> Array:
        return self.norm(x, at + "norm.") if self.config.final_norm else x

    def encoder(self, x: Array, masks: Masks, at: str) -> Array:
        for layer in self.layers("encoder", at):
            x = self.encoder_layer(x, masks, layer)
        return self.final_norm(x, at)

    def decoder(self, x: Array, memory: Array, masks: Masks, memory_masks: Masks, at: str) -> Array:
        for layer in self.layers("decoder", at):
            x = self.decoder_layer(x, memory, masks, memory_masks, layer)
        return self.final_norm(x, at)

    def half(self, side: Side) -> "Reference":
        """The model that runs the encoder or the decoder, which may have settings of its own."""
        model = copy.copy(self)
        model.config = self.config.stack(side)
        return model

    def transformer(
        self, src: Array, tgt: Array, src_masks: Masks, tgt_masks: Masks, memory_masks: Masks, at: str
    ) -> Array:
        memory = self.half("encoder").encoder(src, src_masks, at + "encoder.")
        return self.half("decoder").decoder(tgt, memory, tgt_masks, memory_masks, at + "decoder.")

    # Translation

    def embed(self, tokens: Array, at: str) -> Array:
        width = self.config.d_model
        positions = self.read(positional_encoding(tokens.shape[1], width))
        return self.weight(at + "weight")[tokens[..., 0]] * math.sqrt(width) + positions

    def translation(
        self, src: Array, tgt: Array, src_masks: Masks, tgt_masks: Masks, memory_masks: Masks, at: str
    ) -> Array:
        src, tgt = self.embed(src, at + "src_embedding."), self.embed(tgt, at + "tgt_embedding.")
        hidden = self.transformer(src, tgt, src_masks, tgt_masks, memory_masks, at + "transformer.")
        return self.linear(hidden, at + "generator.")
