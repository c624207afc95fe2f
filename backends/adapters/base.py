"""The class that connects an implementation to the harness."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, get_args

import numpy as np

from ...spec.components import COMPONENTS
from ...spec.dtypes import ROUNDOFF, Array, Arrays
from ..call import Action
from ..features import EVERY, Feature, features_of
from ..frameworks import framework_of, loaded_frameworks
from ..limits import Limits

if TYPE_CHECKING:
    from ...spec.config import Config
    from ..messages import Request


class Adapter:
    """Subclass this and write `build`, `load` and `forward`; the class attributes opt into more cases.

    An adapter passes things on as they are: one that validates or repairs hides what the harness is looking for.
    Any method may itself raise NotImplementedError, which makes the case `unsupported`.
    """

    components: ClassVar[Collection[str]] = ("transformer",)
    dtypes: ClassVar[Collection[str]] = ("float32",)
    activation_forms: ClassVar[Collection[str]] = ("name",)
    extras: ClassVar[Collection[str]] = ()
    """The options that it takes beyond the usual ones, such as "custom_stacks"."""
    limits: ClassVar[Collection[str | Mapping[str, Any]]] = ()
    """What it always is, such as "causal" or {"norm_first": True}. Cases are made to fit."""
    errors: ClassVar[bool | Collection[str]] = False
    """Whether invalid cases are sent, which `build` or `forward` must reject by raising; or of which clauses."""

    device: str = "cpu"
    """The value of --device."""
    path: str | None = None
    """Set this during a call to record which code path ran."""

    def build(self, component: str, config: Config, dtype: str) -> Any:
        """Construct the model."""
        raise NotImplementedError("the adapter has no build()")

    def load(self, model: Any, weights: Arrays) -> None:
        """Load every weight. The names are those of torch's state_dict."""
        raise NotImplementedError("the adapter has no load()")

    def convert(self, array: Array) -> Any:
        """Turn one input into what `forward` takes. An exception here is never a rejection."""
        return array

    def forward(self, model: Any, inputs: dict[str, Any]) -> Array | tuple[Array, Array | None]:
        """Call the model in eval mode. `attention` returns its output and its weights."""
        raise NotImplementedError("the adapter has no forward()")

    def gradients(self, model: Any, inputs: dict[str, Any], cotangent: Any) -> Arrays:
        """Optional: the gradients of sum(output * cotangent) in eval mode, by weight name and by sequence name."""
        raise NotImplementedError

    def training(self, model: Any, inputs: dict[str, Any]) -> Array | tuple[Array, Array | None]:
        """Optional: as `forward`, but in training mode, with dropout."""
        raise NotImplementedError

    def step(self, model: Any, inputs: dict[str, Any], cache: Any) -> tuple[Array, Any]:
        """Optional: the causal output at the new positions, and the KV cache, which is None at a sequence's start."""
        raise NotImplementedError

    # What follows is for the built-in adapters.

    reusable: ClassVar[bool] = False  # Whether one model may serve many cases.
    built_in: tuple[str, str] | None = None
    drop_in: str | None = None
    request: Request  # The call that is being made.

    def start(self, threads: int) -> None:
        """Set the process up, once `device` is set."""

    def features(self) -> set[Feature]:
        actions = (name for name in get_args(Action) if getattr(type(self), name) is not getattr(Adapter, name))
        return {
            *features_of("component", self.components),
            *features_of("dtype", self.dtypes),
            *features_of("action", ["forward", *actions]),
            *features_of("activation_form", self.activation_forms),
            *features_of("extra", self.extras),
            *features_of("errors", [EVERY] if self.errors is True else self.errors or ()),
        }

    def limits_for(self, component: str) -> Limits:
        return Limits.of(self.limits)

    def read_config(self, given: dict[str, Any]) -> Any:
        from ...spec.config import Config  # Imported late: a framework's worker may have no pydantic.

        return Config(**given)

    def framework(self) -> tuple[str, str] | None:
        """The name and version of the framework whose own classes this runs."""
        return self.built_in

    def settings(self) -> dict[str, str]:
        """What bears on precision off the CPU."""
        parts = [framework.part("tensors") for framework in loaded_frameworks() if self.device != "cpu"]
        return {name: value for part in filter(None, parts) for name, value in part.precision().items()}

    def use_fast_path(self, allowed: bool) -> None:
        """Allow or forbid the framework's optimised path, if it has one."""

    def as_array(self, converted: Any) -> Array | None:
        """What a converted input holds now, if that can be read."""
        if isinstance(converted, np.ndarray):
            return converted
        tensors = _tensors_for(type(converted))
        return tensors and tensors.to_numpy(converted)

    def own_packages(self) -> set[str]:
        """Those whose NotImplementedError declines a case, even where they are installed like a library."""
        return {kind.__module__.partition(".")[0] for kind in type(self).__mro__}


@cache
def _tensors_for(kind: type) -> Any:
    home = framework_of(kind)
    return home and home.part("tensors")


class CompleteAdapter(Adapter):
    """Takes every kind of case, as the built-in adapters do."""

    components = tuple(name for name, component in COMPONENTS.items() if not component.bare)
    dtypes = tuple(ROUNDOFF)
    activation_forms = ("name", "function", "module")
    extras = ("custom_stacks", "copies", "keyword_call")
    errors = True
    reusable = True
