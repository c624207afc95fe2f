"""What a framework provides so that its models can be compared.

Put a subclass of `Model` in the framework's home, in models.py, and name it MODEL. For a file format, do the same in
exports.py, with a subclass of `Export` named EXPORT.
"""

from __future__ import annotations

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from ...spec.dtypes import Array
from .records import ROOT, Keeping

Forward = Callable[..., Any]


class Held(NamedTuple):
    tensor: Any
    owner: str
    keeping: Keeping


class Refusal(Exception):
    """The inputs are not of the kind that the model is declared to take."""


class Model(ABC):
    module_type: ClassVar[type]  # The base class of the framework's modules.
    method: ClassVar[str] = "forward"
    fused_path_off: ClassVar[str | None] = None  # The statement that turns fused kernels off, if there are any.

    def __init__(self, net: Any) -> None:
        self.net = net

    @abstractmethod
    def modules(self) -> dict[str, Any]:
        """Every module once, by its dotted name, in the order of declaration. The model itself is ROOT."""

    @abstractmethod
    def tensors(self) -> dict[str, Held]:
        """Every tensor that a module holds, by its name in a checkpoint. A tied tensor comes under each name."""

    @abstractmethod
    def is_tensor(self, thing: Any) -> bool: ...

    @abstractmethod
    def layout(self, tensor: Any) -> tuple[tuple[int, ...], str]:
        """Its shape, and NumPy's name for its dtype."""

    @abstractmethod
    def to_numpy(self, tensor: Any) -> Array:
        """A copy."""

    @abstractmethod
    def from_numpy(self, array: Array) -> Any:
        """A copy, where the model computes."""

    @abstractmethod
    def assign(self, tensor: Any, array: Array) -> None:
        """Change a weight or an intermediate result in place. The array has its shape and dtype."""

    @abstractmethod
    def evaluating(self, fused: bool) -> AbstractContextManager:
        """Eval mode, without recording gradients. The caller restores the modules' attributes afterwards."""

    def in_float64(self) -> AbstractContextManager:
        """Compute in float64 for a while, if the framework can."""
        raise NotImplementedError("no float64")

    def gradients(self, loss: Callable[[list], Any], inputs: list, weights: list) -> list[Any | None]:
        """Those of `loss(inputs)` for each input, then each weight; None where there is none."""
        raise NotImplementedError("no gradients")

    def settings(self, module: Any) -> dict[str, Any]:
        """What was chosen for a module. A dropout's `p` is the share that it drops."""
        plain = (bool, int, float, str, tuple, type(None))
        return {
            name: value
            for name, value in vars(module).items()
            if not name.startswith("_") and name != "training" and isinstance(value, plain)
            if not isinstance(value, tuple) or all(isinstance(item, int) for item in value)
        }

    def defaults(self, module: Any) -> dict[str, Any]:
        """The settings that a built-in module has unless its constructor is told otherwise."""
        return {
            name: argument.default for name, argument in inspect.signature(type(module).__init__).parameters.items()
        }

    def forward_of(self, module: Any) -> Forward:
        return getattr(module, self.method)

    @contextmanager
    def intercepted(self, wrap: Callable[[str, Forward], Forward]) -> Iterator[None]:
        """Each module computes `wrap(its name, its forward)`. The caller restores the modules' attributes."""
        for name, module in self.modules().items():
            if hasattr(module, self.method):
                vars(module)[self.method] = wrap(name, self.forward_of(module))
        yield


class Export(Model):
    """A model in a file: one function with fixed weights. Importing a subclass must not import its framework."""

    suffix: ClassVar[str]

    def __init__(self, path: Path) -> None:
        def forward(**inputs: Any) -> Any:
            return self.compute(inputs)

        named = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in self.open(path)]
        forward.__signature__ = inspect.Signature(named)  # type: ignore[attr-defined]
        self.forward = forward
        super().__init__(lambda **inputs: self.forward(**inputs))

    @abstractmethod
    def open(self, path: Path) -> list[str]:
        """Read the file, and return the names of its inputs."""

    @abstractmethod
    def compute(self, inputs: dict[str, Any]) -> Any:
        """Raise Refusal for sizes that the file declares it does not take."""

    def modules(self) -> dict[str, Any]:
        return {ROOT: self}

    def settings(self, module: Any) -> dict[str, Any]:
        return {}

    def assign(self, tensor: Any, array: Array) -> None:
        raise NotImplementedError("an export is judged as it is")

    def evaluating(self, fused: bool) -> AbstractContextManager:
        return nullcontext()
