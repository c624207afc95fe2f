"""A small attention exercise, as a student would type it: tokens, embeddings, and WQ, WK and WV."""

import math
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import AliasChoices, BeforeValidator, Field, model_validator

from ...backends.call import Call, Weights
from ...spec.config import Config, Schema
from ...spec.dtypes import Array, Arrays
from ...spec.errors import InputError
from ...spec.formulas import causal_mask
from ..cases.array_specs import NestedList
from ..cases.documents import tidy_keys, validated

MOST_TOKENS = 512


def _token(value: Any) -> str:
    """In YAML, an unquoted [EOS] is a list."""
    return f"[{', '.join(map(_token, value))}]" if isinstance(value, list) else "null" if value is None else str(value)


def _tokens(value: Any) -> Any:
    return value.split() if isinstance(value, str) else list(map(_token, value)) if isinstance(value, list) else value


class Exercise(Schema):
    """One head and no biases. Q is X·WQ, and scores are divided by the root of Q's width."""

    name: str = ""
    tokens: Annotated[list[str], BeforeValidator(_tokens), Field(min_length=1, max_length=MOST_TOKENS)]
    embeddings: NestedList
    wq: NestedList = Field(validation_alias=AliasChoices("wq", "w_q"))
    wk: NestedList = Field(validation_alias=AliasChoices("wk", "w_k"))
    wv: NestedList = Field(validation_alias=AliasChoices("wv", "w_v"))
    causal: bool = False

    @model_validator(mode="after")
    def _shapes_fit(self) -> "Exercise":
        for name in ("embeddings", "wq", "wk", "wv"):
            matrix = getattr(self, name)
            if matrix.ndim != 2 or not 0 < matrix.shape[1] <= MOST_TOKENS or not np.isfinite(matrix).all():
                raise ValueError(f"{name}: should be rows of 1 to {MOST_TOKENS} finite numbers")
            rows, each = (len(self.tokens), "token") if name == "embeddings" else (self.embeddings.shape[1], "feature")
            if len(matrix) != rows:
                raise ValueError(f"{name}: has {len(matrix)} rows, and needs {rows}: one for each {each}")
        if self.wq.shape != self.wk.shape:
            raise ValueError(f"wk: has {self.wk.shape[1]} columns, but wq has {self.wq.shape[1]}")
        return self

    @property
    def width(self) -> int:
        return max(*self.wq.shape, self.wv.shape[1])

    @property
    def query_factor(self) -> float:
        """The frameworks' matrices are square. Narrower ones are filled up with zeros, and this restores the scale."""
        return math.sqrt(self.width / self.wq.shape[1])

    def call(self) -> Call:
        width = self.width

        def filled(matrix: Array, rows: int) -> Array:
            return np.pad(matrix, ((0, rows - matrix.shape[0]), (0, width - matrix.shape[1]))).astype(np.float32)

        packed = np.vstack([filled(matrix, width).T for matrix in (self.wq * self.query_factor, self.wk, self.wv)])
        weights = {"in_proj_weight": packed, "in_proj_bias": np.zeros(3 * width)}
        weights |= {"out_proj.weight": np.eye(width), "out_proj.bias": np.zeros(width)}
        inputs: Arrays = dict.fromkeys(("query", "key", "value"), filled(self.embeddings, len(self.tokens)))
        if self.causal:
            inputs["attn_mask"] = causal_mask(len(self.tokens), len(self.tokens))
        loaded = Weights({name: np.ascontiguousarray(weight, np.float32) for name, weight in weights.items()})
        return Call("attention", Config(d_model=width, nhead=1, dropout=0.0), "float32", loaded, inputs)


def _with_tokens(part: Any) -> Any:
    """Embeddings may be given by token."""
    if not isinstance(part, dict):
        raise ValueError("parts: each part should hold keys and values")
    part = {key.lower(): value for key, value in part.items()}
    if isinstance(table := part.get("embeddings"), dict):
        tokens = _tokens(part.get("tokens", list(table)))
        for token in (token for token in tokens if token not in table):
            raise ValueError(f"embeddings: has no entry for {token!r}")
        part |= {"tokens": tokens, "embeddings": [table[token] for token in tokens]}
    return tidy_keys(part)


def read_exercises(document: dict[str, Any], path: Path) -> list[Exercise]:
    """Under `parts` there may be several, which share whatever is given beside that key."""
    shared = {key.lower(): value for key, value in document.items()}
    parts = shared.pop("parts", None) or [{}]
    try:
        merged = [
            _with_tokens(shared | {k.lower(): v for k, v in p.items()} if isinstance(p, dict) else p) for p in parts
        ]
    except (ValueError, TypeError) as error:
        raise InputError(f"{path}: {error}") from error
    return [
        validated(Exercise, part, path if len(merged) == 1 else f"{path}: parts.{at}") for at, part in enumerate(merged)
    ]
