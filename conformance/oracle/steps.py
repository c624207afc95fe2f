"""Running the reference, or a variant of it, while keeping the result of every step."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from ...spec.components import ComponentName
from ...spec.config import Config
from ...spec.dtypes import Array, Arrays
from ...spec.reference import Masks, Reference

# By (module, step), in the order of the computation. Attention's are (N, H, L, ·), the others (N, L, ·).
Steps = dict[tuple[str, str], Array]

# In a whole call. Three arrays of this size take 400 MB; past it, attentions keep only their other steps.
MOST_SCORES_KEPT = 1 << 24
OVER_KEYS = ("scores", "mask", "attention weights")
_BY_QUERY = ("Q", *OVER_KEYS, "head outputs")


def record_steps(
    model: type[Reference],
    component: ComponentName,
    config: Config,
    weights: Mapping[str, Array],
    inputs: Mapping[str, Array],
) -> Steps:
    steps: Steps = {}
    parts: list[Arrays] = []  # A long attention goes a few queries at a time; these are the steps of each go.
    scores = 0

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
            nonlocal scores
            mixed, attention = super().attend(self.keep("Q", q), self.keep("K", k), self.keep("V", v), masks)
            self.keep("head outputs", mixed)
            module = self.module.rstrip(".")
            scores += math.prod(q.shape[:3]) * k.shape[2]
            for step in OVER_KEYS if scores > MOST_SCORES_KEPT else ():
                steps.pop((module, step), None)
            parts.append({step: steps[module, step] for step in _BY_QUERY if (module, step) in steps})
            return mixed, attention

        def attend_in_parts(self, q: Array, k: Array, v: Array, masks: Masks) -> Array:
            parts.clear()
            heads = super().attend_in_parts(q, k, v, masks)
            for step in parts[-1] if len(parts) > 1 else ():
                self.keep(step, np.concatenate([_by_query(part[step], part["Q"]) for part in parts], axis=-2))
            return heads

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


def _by_query(result: Array, q: Array) -> Array:
    """A mask that all queries share gets a row for each, so that it can be joined with the next part's."""
    result = np.atleast_2d(result)
    return np.broadcast_to(result, (*result.shape[:-2], q.shape[2], result.shape[-1]))
