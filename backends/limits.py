"""What a target always is, such as causal. It gets cases made to fit that, instead of losing them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from ..spec.errors import InputError

# Words for common values of `fixed`.
_SHORTHANDS: dict[str, dict[str, Any]] = {
    "batch_first": {"batch_first": True},
    "sequence_first": {"batch_first": False},
    "no_biases": {"bias": False},
    "no_weights": {"need_weights": False},
}


@dataclass(frozen=True)
class Limits:
    causal: bool = False  # Its first self-attention, or a Transformer's decoder's, has the causal mask and no other.
    self_attention: bool = False  # query, key and value are one array.
    batched: bool = False
    no_masks: bool = False  # No attention mask, but for the one that `causal` implies.
    no_padding: bool = False  # No padding mask.
    no_head_masks: bool = False  # No 3-D attention mask.
    bool_masks: bool = False
    float_masks: bool = False
    max_length: int | None = None  # Of any sequence.
    # Options that always have this value. One that a component does not take says nothing about that component.
    fixed: dict[str, Any] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        words = (name for name, value in vars(self).items() if value is True)
        values = self.fixed | ({"max_length": self.max_length} if self.max_length else {})
        return ", ".join([*words, *(f"{name}={value}" for name, value in sorted(values.items()))])

    @classmethod
    def of(cls, declared: Iterable[str | Mapping[str, Any]]) -> Limits:
        """From an adapter's `limits`: words, and dicts of options."""
        words = [entry.name for entry in fields(cls) if entry.default is False]
        chosen, fixed = {}, {}
        for limit in declared:
            if isinstance(limit, str) and limit in words:
                chosen[limit] = True
            elif isinstance(limit, Mapping) or (isinstance(limit, str) and limit in _SHORTHANDS):
                fixed |= limit if isinstance(limit, Mapping) else _SHORTHANDS[limit]
            else:
                known = ", ".join([*words, *_SHORTHANDS])
                raise InputError(f"limits: {limit!r} is neither a dict of options nor one of {known}")
        return cls(**chosen, max_length=fixed.pop("max_length", None), fixed=fixed)
