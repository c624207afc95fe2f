"""A model in a worker of its own: two frameworks then import side by side, and need not get along."""

import os
import re
import sys
from collections.abc import Collection
from contextlib import closing
from pathlib import Path
from typing import Any

from ...spec.dtypes import Array, Arrays
from ...spec.errors import InputError
from ..frameworks import frameworks
from ..frameworks.framework import Framework
from ..target_spec import parse_target
from ..workers.process import WorkerLost, WorkerProcess
from .opening import export_formats
from .records import Anatomy, Change, Event, Mode, Point, Run, Visitor
from .runner import Inputs, Runner
from .serving import Order

TIMEOUT = 600.0  # Seconds for building a model, or for one run.
_NAMED = re.compile(r"(.*\.py|[\w.]{2,}):[\w.]+(@.+)?")


def is_model_spec(text: str) -> bool:
    """Whether it reads as "file.py:name" or "package.module:name", with an optional @PYTHON."""
    return bool(_NAMED.fullmatch(text.strip())) and not Path(text).exists()


class RemoteRunner:
    def __init__(self, spec: str, timeout: float | None = None) -> None:
        """The worker starts in the background."""
        self.spec, self.timeout = spec, timeout or TIMEOUT
        self._anatomy: Any = None
        source, python = _source_of(spec)
        self.python = python
        self._worker = WorkerProcess(python, os.cpu_count() or 1, f"{__package__}.serving:serve", Path.cwd())
        search_path = [str(Path(entry).absolute()) for entry in ("", *(sys.path if python == sys.executable else ()))]
        self._worker.send([Order("open", [source, search_path])])

    @property
    def anatomy(self) -> Anatomy:
        self._anatomy = self._anatomy or self._reply()
        return self._anatomy

    def read(self, name: str) -> Array:
        return self._ask(Order("read", [name]))

    def write(self, name: str, array: Array) -> None:
        self._ask(Order("write", [name, array]))

    def run(
        self, inputs: Inputs, mode: Mode, visitor: Visitor | None = None, only: Collection[Point] | None = None
    ) -> Run:
        return self._ask(Order("run", [inputs, mode], bool(visitor), None if only is None else list(only)), visitor)

    def gradients(self, inputs: Inputs, mode: Mode, cotangents: Arrays) -> tuple[Arrays, Arrays]:
        return self._ask(Order("gradients", [inputs, mode, cotangents]))

    def close(self) -> None:
        self._worker.close()

    def _ask(self, order: Order, visitor: Visitor | None = None) -> Any:
        spins = frameworks()[self.anatomy.framework].quirks.spins and sys.platform == "linux"
        self._worker.send([order])
        value = self._reply(visitor)
        if spins and order.method == "run":
            self._worker.pause()
        return value

    def _reply(self, visitor: Visitor | None = None) -> Any:
        try:
            while isinstance(message := self._worker.receive(self.timeout), Event):
                self._worker.send([(visitor and visitor(message)) or Change()])
        except WorkerLost as lost:
            last = f"; its last words: {lost.output.splitlines()[-1][:200]}" if lost.output else ""
            raise InputError(f"{self.spec}: {lost}{last}") from None
        if message.problem:
            raise InputError(f"{self.spec}: {message.problem}")
        return message.value


def _source_of(spec: str) -> tuple[str, str]:
    """What the worker is to open, and its interpreter."""
    if is_model_spec(spec):
        target = parse_target(spec)
        return target.source, target.python
    path = Path(spec).expanduser()
    if path.suffix.lower() not in export_formats():
        example = f"{spec}:Net" if path.suffix == ".py" else "model.py:Net"
        raise InputError(f"{spec}: name a model as in {example}, or give an export ({', '.join(export_formats())})")
    if not path.is_file():
        raise InputError(f"{spec}: no such file")
    return str(path.absolute()), sys.executable


def read_saved(runner: Runner) -> Arrays:
    """What a checkpoint of the model would hold. Tied names get the same array."""
    arrays: Arrays = {}
    for name, info in runner.anatomy.tensors.items():
        if info.keeping != "constant":
            arrays[name] = arrays[info.same_as] if info.same_as in arrays else runner.read(name)
    return arrays


def saved_tensors(spec: str) -> tuple[Framework, Arrays]:
    """The framework of a model named as "file.py:name", and what a checkpoint of it would hold."""
    with closing(RemoteRunner(spec)) as runner:
        return frameworks()[runner.anatomy.framework], read_saved(runner)
