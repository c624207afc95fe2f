"""The definition of the Transformer, one overridable method per step. The steps of attention are in attention.py.

Inside, sequences are (N, L, E): batch, length, features. `at` is the prefix of a step's weight names.
"""

import copy
import math
from collections.abc import Callable, Mapping

import numpy as np

from .attention import Attention
from .attention import Masks as Masks
from .components import COMPONENTS, ComponentName, from_batch_major, to_batch_major
from .config import Side
from .dtypes import Array, Arrays
from .formulas import ACTIVATIONS, positional_encoding


class Reference(Attention):
    def __call__(self, component: ComponentName, inputs: Mapping[str, Array]) -> Arrays:
        """Run a valid call. The result has "output", and for `attention` with need_weights, "weights"."""
        definition, config = COMPONENTS[component], self.config
        sequences = [definition.with_features(inputs[name]) for name in definition.sequences]
        batched = sequences[0].ndim == 3
        sequences = [self.read_sequence(sequence) for sequence in sequences]
        masks = [Masks(inputs.get(site.mask), inputs.get(site.padding)) for site in definition.sites]
        outputs: Arrays = {}
        with np.errstate(all="ignore"):
            if "weights" in definition.outputs:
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
