"""The class that connects an implementation to the harness."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, ClassVar, get_args

from ..spec.components import COMPONENTS
from ..spec.dtypes import ROUNDOFF, Array, Arrays
from .call import Action
from .features import ERRORS, Feature, features_of

if TYPE_CHECKING:
    from ..spec.config import Config


class Adapter:
    """Subclass this and write `build`, `load` and `forward`; the class attributes opt into more cases.

    An adapter passes things on as they are: one that validates or repairs hides what the harness is looking for.
    Any method may raise NotImplementedError, which makes the case `unsupported`.
    """

    components: ClassVar[Collection[str]] = ("transformer",)
    dtypes: ClassVar[Collection[str]] = ("float32",)
    activation_forms: ClassVar[Collection[str]] = ("name",)
    extras: ClassVar[Collection[str]] = ()
    """Any of "custom_stacks", "copies" and "keyword_call"."""
    errors: ClassVar[bool] = False
    """Whether invalid cases are sent, which `build` or `forward` must reject by raising."""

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

    # What follows is for the built-in adapters.

    reusable: ClassVar[bool] = False  # Whether one model may serve many cases.

    def features(self) -> set[Feature]:
        actions = (name for name in get_args(Action) if getattr(type(self), name) is not getattr(Adapter, name))
        return {
            *features_of("component", self.components),
            *features_of("dtype", self.dtypes),
            *features_of("action", ["forward", *actions]),
            *features_of("activation_form", self.activation_forms),
            *features_of("extra", self.extras),
            *([ERRORS] if self.errors else []),
        }

    def read_config(self, given: dict[str, Any]) -> Any:
        from ..spec.config import Config  # Imported late: a framework's worker may have no pydantic.

        return Config(**given)

    def framework(self) -> tuple[str, str] | None:
        """The name and version of the framework whose own classes this runs."""
        return None

    def use_fast_path(self, allowed: bool) -> None:
        """Allow or forbid the framework's optimised path, if it has one."""


class CompleteAdapter(Adapter):
    """Takes every kind of case, as the built-in adapters do."""

    components = tuple(COMPONENTS)
    dtypes = tuple(ROUNDOFF)
    activation_forms = ("name", "function", "module")
    extras = ("custom_stacks", "copies", "keyword_call")
    errors = True
    reusable = True


class FunctionAdapter(Adapter):
    """Runs a user's `forward(config, weights, inputs)`."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def read_config(self, given: dict[str, Any]) -> Any:
        from ..spec.config import TransformerConfig

        return TransformerConfig(**{name: given[name] for name in given.keys() & TransformerConfig.model_fields})

    def build(self, component: str, config: Config, dtype: str) -> Any:
        return {"config": config}

    def load(self, model: Any, weights: Arrays) -> None:
        model["weights"] = weights

    def forward(self, model: Any, inputs: dict[str, Any]) -> Array:
        return self.function(model["config"], model["weights"], inputs)
