"""What a target is asked to do. Workers import this, so it needs only NumPy."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from ..spec.components import (
    CAUSAL_EXTRAS,
    CAUSAL_WITH_MASK,
    COMPONENTS,
    Component,
    ComponentName,
    from_batch_major,
    to_batch_major,
)
from ..spec.dtypes import Array, Arrays
from ..spec.formulas import acts_as_causal
from .features import Feature

if TYPE_CHECKING:
    from ..spec.config import Config

Action = Literal["forward", "gradients", "training", "step"]

# From this many bytes of weights, a model is mapped from a file, and no second one is kept beside it.
LARGE_WEIGHTS = 8 << 20


class Weights(dict[str, Array]):
    """A model's weights. Calls that share this object share its packed form, so it must not change."""

    packed: Any = None

    @property
    def nbytes(self) -> int:
        return sum([weight.nbytes for weight in self.values()])


@dataclass(frozen=True, eq=False)
class Call:
    component: ComponentName
    config: Config
    dtype: str
    weights: Weights
    inputs: Arrays
    action: Action = "forward"
    cotangent: Array | None = None  # For gradients: the loss is sum(output * cotangent).
    fast_path: bool = True

    @property
    def definition(self) -> Component:
        return COMPONENTS[self.component]

    @property
    def sequences(self) -> Arrays:
        return {name: self.inputs[name] for name in self.definition.sequences}

    @property
    def batch(self) -> int:
        return len(self.sequence(self.definition.sequences[0]))

    @property
    def masks(self) -> Arrays:
        return {name: self.inputs[name] for name in self.definition.masks if name in self.inputs}

    @property
    def batched(self) -> bool:
        return self.definition.with_features(self.inputs[self.definition.sequences[0]]).ndim == 3

    @property
    def output_shape(self) -> tuple[int, ...]:
        shape = self.inputs[self.definition.sites[-1].queries].shape
        config = self.config
        if self.definition.bare:
            return (*shape[:-1], config.features("value") // config.key_heads * config.nhead)
        return (*shape, config.vocab_size) if self.definition.takes_tokens else shape

    @property
    def differentiates_single_key(self) -> bool:
        return self.action == "gradients" and any(self.sequence(s.keys).shape[1] == 1 for s in self.definition.sites)

    def sequence(self, name: str) -> Array:
        """An input as (N, L, E)."""
        return to_batch_major(self.definition.with_features(self.inputs[name]), self.config.batch_first)

    def laid_out(self, sequence: Array) -> Array:
        """An (N, L, E) array as this call takes it."""
        sequence = from_batch_major(sequence, self.config.batch_first, self.batched)
        return sequence[..., 0] if self.definition.takes_tokens else sequence

    def but(self, **changes: Any) -> Call:
        return replace(self, **changes)

    def configured(self, **changes: Any) -> Call:
        return self.but(config=self.config.but(**changes))

    def fed(self, **changes: Array | None) -> Call:
        """With some inputs replaced; None removes one. A hint goes when its mask goes, or stops being causal."""
        inputs = {name: array for name, array in (self.inputs | changes).items() if array is not None}
        stale = {
            site.hint: False
            for site in self.definition.sites
            if site.hint and site.mask in changes and getattr(self.config, site.hint)
            if site.mask not in inputs or (self._causal(site.mask) and not acts_as_causal(inputs[site.mask]))
        }
        return self.but(inputs=inputs, config=self.config.but(**stale) if stale else self.config)

    def _causal(self, mask: str) -> bool:
        return mask in self.inputs and acts_as_causal(self.inputs[mask])

    def loaded(self, changes: Arrays) -> Call:
        return self.but(weights=Weights(self.weights | changes))

    def needs(self) -> set[Feature]:
        options = self.config.options_in_use().items()
        return {
            Feature("component", self.component),
            Feature("dtype", self.dtype),
            Feature("action", self.action),
            Feature("activation_form", self.config.activation_form),
            *(Feature("extra", option.extra or name) for name, option in options if not option.universal),
            *(Feature("extra", name) for name in self._causal_extras()),
        }

    def _causal_extras(self) -> Iterator[str]:
        """The two alignments differ only where the lengths do."""
        if alignment := self.config.causal:
            if self.sequence("query").shape[1] != self.sequence("key").shape[1]:
                yield CAUSAL_EXTRAS[alignment]
            if self.masks:
                yield CAUSAL_WITH_MASK
