"""Mistakes in weights, layout and heads."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from ...spec.components import COMPONENTS, ComponentName
from ...spec.dtypes import Array, Arrays
from ...spec.rules import violation
from .base import Mistake

WITH_WEIGHTS: tuple[ComponentName, ...] = tuple(c.name for c in COMPONENTS.values() if not c.bare)
TAKING_VECTORS: tuple[ComponentName, ...] = tuple(c.name for c in COMPONENTS.values() if not c.takes_tokens)


def _thirds(weight: Array) -> Array:
    return weight.reshape(3, len(weight) // 3, *weight.shape[1:])


def _packed(name: str, weight: Array, order: list[int]) -> Array:
    return _thirds(weight)[order].reshape(weight.shape) if "in_proj" in name else weight


def _without_bias(name: str, weight: Array, kept: list[int]) -> Array:
    return (_thirds(weight) * np.array(kept, weight.dtype)[:, None]).ravel() if "in_proj_bias" in name else weight


class InProjectionTransposed(Mistake, id="in-projection-transposed", clause="attention.projection"):
    """The Q, K and V matrices are applied as x·W, not x·Wᵀ"""

    def weight(self, name: str) -> Array:
        weight = super().weight(name)
        return _thirds(weight).swapaxes(1, 2).reshape(weight.shape) if "in_proj_weight" in name else weight


class OutProjectionTransposed(Mistake, id="out-projection-transposed", clause="attention.projection"):
    """Attention's output matrix is applied as x·W, not x·Wᵀ"""

    def weight(self, name: str) -> Array:
        return super().weight(name).T if "out_proj.weight" in name else super().weight(name)


class FeedForwardReshaped(Mistake, id="feed-forward-reshaped", clause="block.feed-forward"):
    """The feed-forward matrices are reshaped to (in, out) instead of transposed"""

    def weight(self, name: str) -> Array:
        weight = super().weight(name)
        return weight.reshape(weight.shape[::-1]).T if "linear" in name else weight


class KeyFromQuerySlice(Mistake, id="key-from-query-slice", clause="attention.projection"):
    """K is projected with Q's slice of the packed projection"""

    def weight(self, name: str) -> Array:
        return _packed(name, super().weight(name), [0, 0, 2])


class KeyFromValueSlice(Mistake, id="key-from-value-slice", clause="attention.projection"):
    """K is projected with V's slice of the packed projection"""

    def weight(self, name: str) -> Array:
        return _packed(name, super().weight(name), [0, 2, 2])


class KeyValueSwapped(Mistake, id="key-value-swapped", clause="attention.projection"):
    """The packed projection is read as Q, V, K"""

    def weight(self, name: str) -> Array:
        return _packed(name, super().weight(name), [0, 2, 1])


class QueryKeySwapped(Mistake, id="query-key-swapped", clause="attention.projection"):
    """The packed projection is read as K, Q, V"""

    def weight(self, name: str) -> Array:
        return _packed(name, super().weight(name), [1, 0, 2])


class QkvReordered(Mistake, id="qkv-reordered", clause="attention.projection"):
    """The packed projection is read in an order that does not start with Q, and does not end with V"""

    values = ("V, K, Q", "K, V, Q", "V, Q, K")

    def weight(self, name: str) -> Array:
        order = self.value(QkvReordered).split(", ")
        return _packed(name, super().weight(name), [order.index(part) for part in "QKV"])


class QkvInterleavedByHead(Mistake, id="qkv-interleaved-by-head", clause="attention.projection"):
    """The packed projection is read as Q, K, V of the first head, then of the second"""

    def weight(self, name: str) -> Array:
        weight = super().weight(name)
        if "in_proj" not in name:
            return weight
        return weight.reshape(self.config.nhead, 3, -1).swapaxes(0, 1).reshape(weight.shape)


class QkvInterleavedByRow(Mistake, id="qkv-interleaved-by-row", clause="attention.projection"):
    """The packed projection is read as one row each of Q, K and V in turn"""

    def weight(self, name: str) -> Array:
        weight = super().weight(name)
        return np.concatenate([weight[0::3], weight[1::3], weight[2::3]]) if "in_proj" in name else weight


class QueryBiasDropped(Mistake, id="query-bias-dropped", clause="attention.projection"):
    """Q's bias is left out"""

    def weight(self, name: str) -> Array:
        return _without_bias(name, super().weight(name), [0, 1, 1])


class ValueBiasDropped(Mistake, id="value-bias-dropped", clause="attention.projection"):
    """V's bias is left out"""

    def weight(self, name: str) -> Array:
        return _without_bias(name, super().weight(name), [1, 1, 0])


class OutBiasDropped(Mistake, id="out-bias-dropped", clause="attention.projection"):
    """The bias of attention's output projection is left out"""

    def weight(self, name: str) -> Array:
        return super().weight(name) * ("out_proj.bias" not in name)


class OutProjectionSkipped(Mistake, id="out-projection-skipped", clause="attention.projection"):
    """The joined heads are not projected"""

    def linear(self, x: Array, at: str) -> Array:
        return x if "out_proj" in at else super().linear(x, at)


class HiddenBiasDropped(Mistake, id="hidden-bias-dropped", clause="block.feed-forward"):
    """The bias of linear1 is left out"""

    def weight(self, name: str) -> Array:
        return super().weight(name) * ("linear1.bias" not in name)


class FeedForwardBiasDropped(Mistake, id="feed-forward-bias-dropped", clause="block.feed-forward"):
    """The bias of linear2 is left out"""

    def weight(self, name: str) -> Array:
        return super().weight(name) * ("linear2.bias" not in name)


class LinearBiasesDropped(Mistake, id="linear-biases-dropped", clause="attention.projection"):
    """The biases of all linear maps are left out"""

    def weight(self, name: str) -> Array:
        return super().weight(name) * (not name.endswith("bias") or "norm" in name)


class BatchAndSequenceSwapped(Mistake, id="batch-and-sequence-swapped", clause="output.values"):
    """Batch and sequence axes are swapped, so attention runs across samples"""

    only_for = WITH_WEIGHTS

    def __call__(self, component: ComponentName, inputs: Mapping[str, Array]) -> Arrays:
        self.config = self.config.but(batch_first=not self.config.batch_first)
        if broken := violation(
            component, self.config, next(iter((self.weights or inputs).values())).dtype.name, inputs
        ):
            raise ValueError(broken.message)
        return super().__call__(component, inputs)


class LayoutByReshape(Mistake, id="layout-by-reshape", clause="layout.sequence-first"):
    """(L, N, E) input is reshaped to (N, L, E) instead of transposed"""

    def read_sequence(self, sequence: Array) -> Array:
        right = super().read_sequence(sequence)
        return self.read(sequence).reshape(right.shape)


class HeadsSplitWithoutTranspose(Mistake, id="heads-split-without-transpose", clause="attention.heads"):
    """Heads are split by reshaping straight to (N, H, L, D)"""

    def split_heads(self, x: Array) -> Array:
        return x.reshape(super().split_heads(x).shape)


class HeadsMergedWithoutTranspose(Mistake, id="heads-merged-without-transpose", clause="attention.heads"):
    """Heads are joined by reshaping straight from (N, H, L, D)"""

    def merge_heads(self, x: Array) -> Array:
        return x.reshape(super().merge_heads(x).shape)


class HeadsSplitStrided(Mistake, id="heads-split-strided", clause="attention.heads"):
    """Head h takes every nhead-th feature, not a run of them"""

    def split_heads(self, x: Array) -> Array:
        return x.reshape(*x.shape[:2], -1, self.config.nhead).transpose(0, 3, 1, 2)


class HeadsMergedStrided(Mistake, id="heads-merged-strided", clause="attention.heads"):
    """Heads are joined feature by feature, not one after another"""

    def merge_heads(self, x: Array) -> Array:
        return super().merge_heads(x.transpose(0, 3, 2, 1))


class HeadCountAndWidthSwapped(Mistake, id="head-count-and-width-swapped", clause="attention.heads"):
    """Features are split into d_model / nhead heads of nhead features each"""

    def split_heads(self, x: Array) -> Array:
        return x.reshape(*x.shape[:2], -1, self.config.nhead).swapaxes(1, 2)


class HeadsShareKeys(Mistake, id="heads-share-keys", clause="attention.heads"):
    """Every head uses the first head's keys and values"""

    def attend(self, q: Array, k: Array, v: Array, masks: Any) -> tuple[Array, Array]:
        return super().attend(q, k[:, :1], v[:, :1], masks)


class WeightsSummedOverHeads(Mistake, id="weights-summed-over-heads", clause="attention.weights"):
    """The returned weights are summed over heads, not averaged"""

    def returned_weights(self, weights: Array) -> Array:
        return super().returned_weights(weights) * (self.config.nhead if self.config.average_attn_weights else 1)


class WeightsOfOneHead(Mistake, id="weights-of-one-head", clause="attention.weights"):
    """The returned weights are those of one head, not the mean over heads"""

    values = ("the first head", "the last head")

    def returned_weights(self, weights: Array) -> Array:
        head = 0 if "first" in self.value(WeightsOfOneHead) else -1
        return weights[:, head] if self.config.average_attn_weights else weights


class InputsScaled(Mistake, id="inputs-scaled", clause="output.values"):
    """The inputs are multiplied by √d_model, which belongs to the embedding"""

    only_for = TAKING_VECTORS

    def read_sequence(self, sequence: Array) -> Array:
        return super().read_sequence(sequence) * (1 if sequence.dtype.kind == "i" else math.sqrt(self.config.d_model))
