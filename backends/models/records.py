"""What is said about a live model. These records hold only plain values and arrays, so they can cross processes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ...spec.dtypes import Array, Arrays
from ..watching.reading import LiveCall

# Learned by training; saved in a checkpoint but not learned, as a running mean is; or made by the constructor.
Keeping = Literal["learned", "saved", "constant"]
ROOT = ""  # The name of the model itself among its modules.


@dataclass
class ModuleInfo:
    kind: str  # Its class's name.
    built_in: bool  # The framework's own code computes it.
    source: str | None  # "file:line" of its forward, unless it is built in.
    settings: dict[str, Any]  # Its attributes that are numbers, flags or words.
    defaults: list[str]  # The settings that are as the constructor has them by default.


@dataclass
class TensorInfo:
    owner: str  # The module that holds it.
    shape: list[int]
    dtype: str
    keeping: Keeping
    same_as: str | None  # The first name of a tensor that has several.


@dataclass
class Anatomy:
    framework: str
    version: str
    python: str
    numpy: str
    dtype: str  # The coarsest that it computes in.
    modules: dict[str, ModuleInfo]
    tensors: dict[str, TensorInfo]
    arguments: list[str]  # Of its forward.
    required: list[str]
    takes_any: bool  # It has **kwargs.
    fused_path_off: str | None  # How to turn off the fused kernels, if the framework has such a second path.
    exported: bool  # Its weights are fixed, and its modules cannot be seen.


class Point(NamedTuple):
    """The input or the output of one call of a module."""

    module: str
    occurrence: int
    side: Literal["input", "output"]


@dataclass
class ModuleCall:
    module: str
    occurrence: int
    parent: int  # Its caller's index among the calls; -1 for the root.
    source: str | None  # "file:line" of the user's code that led to it.
    finished: bool = False

    def point(self, side: Literal["input", "output"]) -> Point:
        return Point(self.module, self.occurrence, side)


@dataclass
class Event:
    """A traced run has reached a point. Arrays are named by their path, such as "mask" or "states.0"."""

    point: Point
    arrays: Arrays
    absent: list[str]  # Arguments that are None.

    def __post_init__(self) -> None:
        self.point = Point(*self.point)  # From another process it comes as a list.


@dataclass
class Change:
    """What to go on with instead."""

    replace: dict[str, Array | None] = field(default_factory=dict)
    # Written into the tensor itself, which also corrects the caller's variable, such as a residual.
    overwrite: Arrays = field(default_factory=dict)


@dataclass
class Mode:
    fused: bool = False  # Let the framework take its fused kernels, as it does for users.
    float64: bool = False
    nudge: float = 0.0  # Move every weight and input up or down by this share,
    seed: int = 0  # in the directions that this gives.
    note_reads: bool = False
    read_call: Point | None = None  # A stock module's call, which a traced run is to read into the spec's terms.


@dataclass
class Run:
    outputs: Arrays = field(default_factory=dict)
    calls: list[ModuleCall] = field(default_factory=list)  # Of a traced run, in the order in which they began.
    # The tensors that it fetched from their modules, in order, each with the number of calls that had begun by then.
    reads: dict[str, int] = field(default_factory=dict)
    error: str | None = None
    error_source: str | None = None
    refused: bool = False  # The error only says that the model is declared not to take such inputs.
    read_call: LiveCall | None = None  # None also if the spec does not cover it.


Visitor = Callable[[Event], "Change | None"]
