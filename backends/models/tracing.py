"""Showing each module's inputs and outputs to a visitor, who may change them."""

from __future__ import annotations

import functools
import inspect
import sys
import sysconfig
import traceback
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from types import FrameType, MethodType
from typing import Any

from ...spec.dtypes import Array, dtype_named, is_float
from .model import Forward, Model
from .records import Change, Event, ModuleCall, Point, Visitor
from .trees import leaves, replaced

_OURS = str(Path(__file__).parent.parent)
_STANDARD_LIBRARY = sysconfig.get_path("stdlib")


class Tracer:
    """One traced run. The visitor sees the points in `only`, or all if that is None."""

    def __init__(self, model: Model, visitor: Visitor, only: Collection[Point] | None, keep: Point | None) -> None:
        """`kept` gets a copy of the arguments of the call `keep`, as the visitor left them."""
        self.model, self.visitor, self.only, self.keep = model, visitor, only, keep
        self.kept: tuple[tuple, dict] | None = None
        self.calls: list[ModuleCall] = []
        self.visitor_error: Exception | None = None  # Not to be taken for the model's.
        self._open = [-1]
        self._counts: Counter[str] = Counter()
        self._overwritten: list[tuple[Any, Array]] = []

    def wrap(self, name: str, forward: Forward) -> Forward:
        @functools.wraps(forward)
        def traced(*args: Any, **kwargs: Any) -> Any:
            frames = traceback.walk_stack(sys._getframe())
            call = ModuleCall(name, self._counts[name], self._open[-1], users_line(self.model, frames))
            self._counts[name] += 1
            self._open.append(len(self.calls))
            self.calls.append(call)
            try:
                if self._wanted(call.point("input")):
                    args, kwargs = self._visit_arguments(call.point("input"), forward, args, kwargs)
                if self.keep and call.point("output") == tuple(self.keep):
                    self.kept = self._copied((args, kwargs))
                output = forward(*args, **kwargs)
                if self._wanted(call.point("output")):
                    output = self._visit(call.point("output"), output, [])
            finally:
                self._open.pop()
            call.finished = True
            return output

        return traced

    def undo(self) -> None:
        """An overwritten tensor may have been a weight or a table of the model's."""
        for tensor, array in reversed(self._overwritten):
            self.model.assign(tensor, array)

    def _copied(self, tree: Any) -> Any:
        """Arguments that are one tensor stay one."""
        tensors = leaves(tree, self.model.is_tensor)
        copies = {id(tensor): self.model.from_numpy(self.model.to_numpy(tensor)) for tensor in tensors.values()}
        return replaced(tree, {path: copies[id(tensor)] for path, tensor in tensors.items()})

    def _wanted(self, point: Point) -> bool:
        return self.only is None or point in self.only

    def _visit_arguments(self, point: Point, forward: Forward, args: tuple, kwargs: dict) -> tuple[tuple, dict]:
        parameters = signature_of(forward).parameters.values()
        names = [p.name for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
        names = [names[at] if at < len(names) else f"argument {at + 1}" for at in range(len(args))]
        given = dict(zip(names, args, strict=True)) | kwargs
        # In the order of the signature, however they were passed.
        named = {p.name: given.get(p.name) for p in parameters if p.name in given or p.default is None} | given
        new = self._visit(point, named, [name for name, value in named.items() if value is None])
        rest = {name: new[name] for name in new if name in kwargs or (name not in given and new[name] is not None)}
        return tuple(new[name] for name in names), rest

    def _visit(self, point: Point, tree: Any, absent: list[str]) -> Any:
        model = self.model
        tensors = leaves(tree, model.is_tensor)
        event = Event(point, {path: model.to_numpy(tensor) for path, tensor in tensors.items()}, absent)
        try:
            change = self.visitor(event) or Change()
        except Exception as error:
            self.visitor_error = error
            raise
        for path, array in change.overwrite.items():
            model.assign(tensors[path], array.astype(event.arrays[path].dtype))
            self._overwritten.append((tensors[path], event.arrays[path]))
        new = {
            path: None if array is None else model.from_numpy(_as_precise_as(event.arrays.get(path), array))
            for path, array in change.replace.items()
        }
        return replaced(tree, new)


def _as_precise_as(old: Array | None, new: Array) -> Array:
    alike = old is not None and (is_float(old), old.dtype == bool) == (is_float(new), new.dtype == bool)
    return new.astype(dtype_named(old.dtype.name), copy=False) if old is not None and alike else new


def signature_of(forward: Forward) -> inspect.Signature:
    return _method_signature(forward.__func__) if inspect.ismethod(forward) else _signature(forward)


@functools.lru_cache(maxsize=1024)
def _method_signature(function: Forward) -> inspect.Signature:
    return _signature(MethodType(function, object()))


def _signature(forward: Forward) -> inspect.Signature:
    try:
        return inspect.signature(forward)
    except ValueError:  # Compiled code may have none.
        return inspect.signature(lambda *args, **kwargs: None)


@functools.cache
def framework_folder(module_type: type | None) -> str:
    package = sys.modules[module_type.__module__.partition(".")[0]] if module_type else None
    return next(iter(package.__path__)) if package else _OURS


def is_users(model: Model, file: str) -> bool:
    library = file.startswith(_STANDARD_LIBRARY) and "site-packages" not in file
    return not library and not file.startswith((_OURS, framework_folder(getattr(model, "module_type", None))))


def users_line(model: Model, frames: Iterable[tuple[FrameType, int]]) -> str | None:
    """The innermost line of a forward that is neither the framework's nor ours. Frames go outwards."""
    for frame, line in frames:
        if is_users(model, frame.f_code.co_filename):
            return f"{frame.f_code.co_filename}:{line}"
        if frame.f_code.co_name == "_call_model":
            break
    return None
