"""What the main process and a target's worker say to each other. The answer to a Request is an Outcome."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from ..spec.components import ComponentName
from ..spec.dtypes import Array, Arrays
from .call import Action, Call
from .features import Feature
from .frameworks.framework import Quirks
from .limits import Limits

TargetKind = Literal["numpy", "framework", "file", "module", "object", "recorded"]


@dataclass
class Start:
    kind: TargetKind
    source: str
    search_path: list[str]
    device: str
    threads: int
    home: str | None = None  # The module that holds the framework's record,
    plugin: str | None = None  # and, if another interpreter may lack that, the file of its top-level package.


@dataclass
class Importing:
    """Sent now and then during the start, to show that the worker does not hang."""


@dataclass
class Introduction:
    python: str
    numpy: str
    device: str
    framework: str | None = None
    version: str | None = None
    function: bool = False
    declared: bool = False  # A function that has declarations.
    drop_in: str | None = None  # For a class that stands in for one of a framework's, that framework.
    imported: list[str] = field(default_factory=list)  # The frameworks that it has loaded.
    features: list[Feature] = field(default_factory=list)
    limits: dict[str, Limits] = field(default_factory=dict)  # By component.
    settings: dict[str, str] = field(default_factory=dict)
    quirks: Quirks = field(default_factory=Quirks)


@dataclass
class SetUpProblem:
    """The target cannot work here, which says nothing about whether it is right."""

    problem: str


@dataclass
class Request:
    component: ComponentName
    config: dict[str, Any]  # The arguments that the case gave.
    dtype: str
    weights: Arrays
    inputs: Arrays
    action: Action = "forward"
    cotangent: Array | None = None
    fast_path: bool = True
    follows: bool = False  # It comes after another call of the same case, and gets the same model.

    @classmethod
    def of(cls, call: Call, follows: bool) -> Request:
        return cls(**{**vars(call), "config": call.config.given(), "follows": follows})
