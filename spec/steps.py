"""Running the reference, or a variant of it, while keeping the result of every step."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from .components import ComponentName
from .config import Config
from .dtypes import Array
from .reference import Masks, Reference

# By (module, step), in the order of the computation. Attention's are (N, H, L, ·), the others (N, L, ·).
Steps = dict[tuple[str, str], Array]


def record_steps(
    model: type[Reference],
    component: ComponentName,
    config: Config,
    weights: Mapping[str, Array],
    inputs: Mapping[str, Array],
) -> Steps:
    steps: Steps = {}

    class Recording(model):
        module = ""

        def keep(self, step: str, result: Array, at: str | None = None) -> Array:
            steps[(self.module if at is None else at).rstrip("."), step] = result
            return result

        def attention(
            self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
        ) -> Any:
            self.module = at
            output, returned = super().attention(query, key, value, masks, at, need_weights)
            return self.keep("output", output), returned

        def attend(self, q: Array, k: Array, v: Array, masks: Masks) -> tuple[Array, Array]:
            mixed, attention = super().attend(self.keep("Q", q), self.keep("K", k), self.keep("V", v), masks)
            return self.keep("head outputs", mixed), attention

        def score(self, q: Array, k: Array) -> Array:
            return self.keep("scores", super().score(q, k))

        def merge_masks(self, masks: Masks) -> Array | None:
            bias = super().merge_masks(masks)
            self.keep("mask", np.zeros(()) if bias is None else bias)
            return bias

        def softmax(self, scores: Array) -> Array:
            return self.keep("attention weights", super().softmax(scores))

        def feed_forward(self, x: Array, at: str) -> Array:
            self.module = at + "feed_forward"
            return self.keep("output", super().feed_forward(x, at))

        def activate(self, x: Array) -> Array:
            return self.keep("activation", super().activate(self.keep("linear1", x)))

        def norm(self, x: Array, at: str) -> Array:
            return self.keep("layer norm", super().norm(self.keep("input", x, at), at), at)

        def embed(self, tokens: Array, at: str) -> Array:
            return self.keep("embedding and positions", super().embed(tokens, at), at)

    outputs = Recording(config, weights)(component, inputs)
    return steps | {(component, f"returned {name}"): output for name, output in outputs.items()}
