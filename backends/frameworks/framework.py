"""All that tconform knows of a framework. Reading such a record imports nothing of the framework itself."""

from __future__ import annotations

import importlib
import importlib.util
import shlex
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Literal


@dataclass(frozen=True)
class Mode:
    """One way of running a framework, which is a target of its own."""

    adapter: str | type  # The class; or "module:Class" in the home's folder, so that it is imported late.
    description: str = ""
    default: bool = False  # It runs when no target is named.
    compiled: bool = False  # Each case is slow, so it gets a subset of the suite and a longer time limit.
    always: tuple[str, ...] = ()  # Patterns of the IDs of cases that a compiled mode gets besides that subset.


@dataclass(frozen=True)
class Deviation:
    """A known fault. It excuses one cause, on the cases that cite one clause."""

    clause: str
    cause: str
    reason: str
    targets: tuple[str, ...] | None = None  # None for all of the framework's.
    versions: str = ""  # Such as ">=2.9,<2.12"; empty for all that were measured.
    devices: tuple[str, ...] | None = ("cpu",)  # None if it lies in Python code that every device runs.
    unstable: bool = False  # It varies from run to run, so any verdict but a crash is accepted on those cases.
    documented: bool = False  # The framework's own docs say so, which makes it a convention and no failure.


@dataclass(frozen=True)
class Conventions:
    """What the framework documents. Adapters translate by this, and the report's porting table shows it."""

    true_in_mask: Literal["blocks", "keeps"]
    layout: str
    weights: str
    layer_norm_eps: str
    gelu: str
    norm_order: str
    causal_alignment: str
    float_mask: str = "added to the scores"

    def labelled(self) -> dict[str, str]:
        return {
            "True in a bool mask": f"{self.true_in_mask} the key",
            "A float mask": self.float_mask,
            "Layout": self.layout,
            "Weights": self.weights,
            "Default eps of layer norm": self.layer_norm_eps,
            "Default GELU": self.gelu,
            "Default norm order": self.norm_order,
            "Causal flag when the lengths differ": self.causal_alignment,
        }


@dataclass(frozen=True)
class Quirks:
    """What a worker needs once the framework is loaded in it, whether by its adapter or by a user's port."""

    # Its idle threads keep running, so the worker is kept on one core, and paused between turns.
    spins: bool = False
    # A gradient over a single key would spoil all later ones, so such a case gets a worker of its own.
    keeps_first_gradient: bool = False


@dataclass(frozen=True)
class Framework:
    """A framework's record. Register one from another package under the entry point group `tconform.frameworks`."""

    name: str  # As typed after -b.
    title: str
    home: str  # The module or package that holds this record: pass __name__.
    module: str  # What a program imports.
    modes: Mapping[str, Mode] = field(default_factory=dict)  # By target, such as "torch:fast".
    libraries: tuple[str, ...] = ()  # Other packages that define its modules.
    package: str = ""  # What pip installs, if that differs from the module; it may have extras.
    companions: Callable[[tuple[int, ...]], tuple[str, ...]] = lambda version: ()  # What else that version needs.
    measured: tuple[str, str] | None = None  # The oldest and newest version that the deviations are true of.
    deviations: tuple[Deviation, ...] = ()
    # The exceptions that its docs promise, by component and clause, and by argument where they name one.
    documented_errors: Mapping[tuple[str, ...], str] = field(default_factory=dict)
    conventions: Conventions | None = None
    quirks: Quirks = Quirks()
    environment: Mapping[str, str] = field(default_factory=dict)  # Variables for every worker.
    fast_path_advice: str | None = None  # How to turn its optimised path off.
    reproduction: str | None = None  # A Jinja template; a folder may hold it as repro.py.jinja instead.

    @property
    def requirement(self) -> str:
        return self.package or self.module

    @property
    def distribution(self) -> str:
        return self.requirement.partition("[")[0]

    @property
    def how_to_install(self) -> str:
        pinned = f"-b {self.name}=={self.measured[1] if self.measured else 'VERSION'}"
        command = shlex.join(["pip", "install", self.requirement, *self.companions((sys.maxsize,))])
        return f"run `{command}`, or use {pinned}, which gets an environment of its own"

    def documented_error(self, component: str, clause: str, argument: str) -> str | None:
        errors = self.documented_errors
        return errors.get((component, clause, argument)) or errors.get((component, clause))

    def version(self) -> str:
        """Of the framework that this process imports."""
        from importlib import metadata

        stated = getattr(importlib.import_module(self.module), "__version__", None)
        return str(stated or metadata.version(self.distribution))

    def part(self, name: str) -> Any:
        """A module of the home's folder that only some commands need, such as "models"; None if it has none."""
        home: ModuleType = importlib.import_module(self.home)
        if not hasattr(home, "__path__") or importlib.util.find_spec(f"{self.home}.{name}") is None:
            return None
        return importlib.import_module(f"{self.home}.{name}")

    def adapter(self, target: str) -> type:
        adapter = self.modes[target].adapter
        if isinstance(adapter, type):
            return adapter
        module, _, name = adapter.partition(":")
        return getattr(self.part(module), name)

    def prepare(self) -> None:
        """Import the framework, and do whatever it needs before its first real call."""
        importlib.import_module(self.module)
        if prepare := getattr(self.part("tensors"), "prepare", None):
            prepare()
