"""What a target is asked to do, and what came of it. Workers import this, so it needs only NumPy."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from ..spec.dtypes import Array, Arrays
from ..spec.signature import SIGNATURES, Component, Signature, from_batch_major, to_batch_major, with_features

if TYPE_CHECKING:
    from ..spec.config import Config

Action = Literal["forward", "gradients", "training"]
Phase = Literal["build", "call", "adapter"]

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
    component: Component
    config: Config
    dtype: str
    weights: Weights
    inputs: Arrays
    action: Action = "forward"
    cotangent: Array | None = None  # For gradients: the loss is sum(output * cotangent).
    fast_path: bool = True

    @property
    def signature(self) -> Signature:
        return SIGNATURES[self.component]

    @property
    def sequences(self) -> Arrays:
        return {name: self.inputs[name] for name in self.signature.sequences}

    @property
    def batch(self) -> int:
        return len(self.sequence(self.signature.sequences[0]))

    @property
    def masks(self) -> Arrays:
        return {name: self.inputs[name] for name in self.signature.masks if name in self.inputs}

    @property
    def batched(self) -> bool:
        return with_features(self.component, self.inputs[self.signature.sequences[0]]).ndim == 3

    @property
    def differentiates_single_key(self) -> bool:
        return self.action == "gradients" and any(self.sequence(s.keys).shape[1] == 1 for s in self.signature.sites)

    def sequence(self, name: str) -> Array:
        """An input as (N, L, E)."""
        return to_batch_major(with_features(self.component, self.inputs[name]), self.config.batch_first)

    def laid_out(self, sequence: Array) -> Array:
        """An (N, L, E) array as this call takes it."""
        sequence = from_batch_major(sequence, self.config.batch_first, self.batched)
        return sequence[..., 0] if self.component == "translation" else sequence

    def but(self, **changes: Any) -> Call:
        return replace(self, **changes)

    def configured(self, **changes: Any) -> Call:
        return self.but(config=self.config.but(**changes))

    def fed(self, **changes: Array | None) -> Call:
        """With some inputs replaced; None removes one."""
        inputs = {name: array for name, array in (self.inputs | changes).items() if array is not None}
        return self.but(inputs=inputs)

    def loaded(self, changes: Arrays) -> Call:
        return self.but(weights=Weights(self.weights | changes))

    def needs(self) -> set[str]:
        """The features that a target must have; see Adapter.features."""
        config = self.config
        extras = {
            "custom_stacks": config.custom_encoder or config.custom_decoder,
            "copies": config.copies,
            "keyword_call": config.keyword_call,
        }
        form = f"activation as a {config.activation_form}"
        return {self.component, self.dtype, self.action, form, *(name for name, used in extras.items() if used)}


@dataclass
class Raised:
    phase: Phase
    type: str
    message: str
    deliberate: bool  # Raised by a `raise` or `assert` statement, not by an operation that happened to fail.
    traceback: str


@dataclass
class Outcome:
    status: Literal["returned", "malformed", "raised", "unsupported", "crashed"]
    arrays: Arrays = field(default_factory=dict)
    error: Raised | None = None
    note: str = ""  # Why it is malformed, unsupported or crashed.
    path: str | None = None  # Which of the framework's code paths ran.
    modified: list[str] = field(default_factory=list)
    output: str = ""  # The last thing that a crashed worker printed.
    timed_out: bool = False
