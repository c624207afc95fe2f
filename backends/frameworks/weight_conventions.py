"""What a framework's home says of its weights, so that `convert`, `check` and `compare` need not know the framework.

The home's `weights.py` imports nothing of the framework, and defines two names:

    WEIGHTS = WeightMap({...})  # Its Transformer's weights, which its adapter uses too.
    CONVENTIONS = Conventions(opens={".params": "pickled arrays"}, weights=WEIGHTS, modules={"linear": TRANSPOSED})

Everything is stated as a difference from the spec's names and shapes; what is not stated is the same.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from ...spec.dtypes import Array, Arrays
from ...spec.errors import InputError
from ..weight_map import WeightMap
from . import frameworks

Format = Literal["pt", "ckpt", "safetensors", "npz", "pickled arrays"]  # See backends/checkpoints/formats.
Mark = Literal["null metadata", "npy header without a last comma"]
# The standard modules. The spec's shapes are (out, in) for linear, (out, in, *kernel) for a convolution and
# (in, out, *kernel) for a transposed one. The tensors' roles are weight, bias, running_mean and running_var.
Kind = Literal[
    "linear", "embedding", "bilinear", "norm", "batch_norm", "instance_norm", "prelu",
    "conv1d", "conv2d", "conv3d", "transposed_conv1d", "transposed_conv2d", "transposed_conv3d",
]  # fmt: skip
# For each stored axis, the spec's axis that it is; None for an extra one of length 1.
Axes = tuple[int | None, ...]


@dataclass(frozen=True)
class ModuleStyle:
    """How one kind of module keeps its tensors."""

    names: Mapping[str, str] = field(default_factory=dict)  # From a role to the tensor's name.
    axes: Axes | None = None  # Of its weight: (0, 2, 1) for a channels-last conv1d.
    bias_axes: Axes | None = None
    always: tuple[str, ...] = ()  # Roles that it cannot be built without.
    counters: tuple[str, ...] = ()  # Integer scalars that it saves, on which no output depends.
    common_name: bool = False  # Users give their own parameters this weight's name too.

    def name_of(self, role: str) -> str:
        return self.names.get(role, role)

    def axes_of(self, role: str, rank: int) -> Axes:
        return {"weight": self.axes, "bias": self.bias_axes}.get(role) or tuple(range(rank))


TRANSPOSED = ModuleStyle(axes=(1, 0))


@dataclass(frozen=True)
class Derived:
    """A weight that is stored as parts, and computed from them in each call."""

    name: str
    form: str  # Such as "weight norm". Between two weights of one form, the parts are copied in order.
    parts: tuple[str, ...]  # The first has the weight's shape.
    compute: Callable[..., Array] | None = None  # From the parts. None if the file does not say how.
    split: Callable[..., tuple[Array, ...]] | None = None  # To the parts: takes the weight, then parts of such shapes.

    def value(self, tensors: Mapping[str, Array]) -> Array:
        try:
            if self.compute is None:
                raise InputError(f"is under {self.form}, which only its code can apply")
            return self.compute(*(tensors[part] for part in self.parts))
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from error


@dataclass(frozen=True)
class Conventions:
    opens: Mapping[str, Format]  # The suffixes that it loads from, each with the format to write.
    # The names in its layers, stacks and attention. Only rules that rename, split or transpose are followed.
    # Inside a layer as elsewhere, `modules["linear"].axes` says whether a file's matrices are transposed.
    weights: WeightMap
    modules: Mapping[Kind, ModuleStyle] = field(default_factory=dict)
    label: str | None = None  # The "format" in the metadata of its safetensors files.
    marks: tuple[Mark, ...] = ()  # How else the files that it writes differ from those of others.
    default: bool = False  # A file that several frameworks open is this one's, unless it shows otherwise.
    lower_case_suffix: bool = True  # It does not open OUT.SUFFIX.
    always_biased: bool = False  # Its Transformer layers cannot be built without biases.
    lacks: tuple[str, ...] = ()  # Ends of the spec's names that its layers do not have, such as "in_proj_bias".
    # Given a file's tensors and the names of its other entries: the tensors that belong to training, not to the model.
    training_state: Callable[[Arrays, Collection[str]], Iterable[str]] = lambda tensors, others: ()
    derived: Callable[[Arrays], Iterable[Derived]] = lambda tensors: ()

    def style(self, kind: Kind) -> ModuleStyle:
        return self.modules.get(kind, _AS_IN_THE_SPEC)


_AS_IN_THE_SPEC = ModuleStyle()


@cache
def all_conventions() -> dict[str, Conventions]:
    """By the framework's name, the default first."""
    parts = {name: framework.part("weights") for name, framework in frameworks().items()}
    found = {name: part.CONVENTIONS for name, part in parts.items() if hasattr(part, "CONVENTIONS") and part}
    return dict(sorted(found.items(), key=lambda entry: not entry[1].default))
