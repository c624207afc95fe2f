"""Running a live model in the ways that a comparison needs, and leaving it as it was."""

from __future__ import annotations

import inspect
import platform
import sys
import traceback
import warnings
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, Protocol

import numpy as np

from ...spec.dtypes import ROUNDOFF, Array, Arrays, dtype_named, is_float
from ...spec.errors import InputError
from ..frameworks.framework import Framework
from ..watching.structure import OutsideSpec
from .model import Export, Model, Refusal
from .records import Anatomy, Mode, ModuleInfo, Point, Run, TensorInfo, Visitor
from .tracing import Tracer, is_users, signature_of, users_line
from .trees import leaves, replaced

Inputs = dict[str, Any]  # The forward's arguments by name, with arrays in place of tensors.
_PATTERN = 65521  # Nudges repeat after this many elements: a prime, so that they line up with no matrix's rows.


class Runner(Protocol):
    """A model in this process or in a worker. `LocalRunner` says what each method does."""

    python: str  # Its interpreter.

    @property
    def anatomy(self) -> Anatomy: ...
    def read(self, name: str) -> Array: ...
    def write(self, name: str, array: Array) -> None: ...
    def run(
        self, inputs: Inputs, mode: Mode, visitor: Visitor | None = None, only: Collection[Point] | None = None
    ) -> Run: ...
    def gradients(self, inputs: Inputs, mode: Mode, cotangents: Arrays) -> tuple[Arrays, Arrays]: ...
    def close(self) -> None: ...


class LocalRunner:
    def __init__(self, framework: Framework, model: Model, borrowed: bool) -> None:
        """A borrowed model is the caller's own, so `close` gives it its weights back."""
        self.framework, self.model, self.borrowed = framework, model, borrowed
        self._modules, self._tensors = model.modules(), model.tensors()
        self._before: Arrays = {}
        self.python = sys.executable
        self.anatomy = self._describe()

    def read(self, name: str) -> Array:
        return self.model.to_numpy(self._tensors[name].tensor)

    def write(self, name: str, array: Array) -> None:
        info = self.anatomy.tensors[name]
        if self.borrowed and name not in self._before:
            self._before[name] = self.read(name)
        fitted = array.reshape(info.shape).astype(dtype_named(info.dtype), copy=False)
        self.model.assign(self._tensors[name].tensor, fitted)

    def close(self) -> None:
        while self._before:
            name, array = self._before.popitem()
            self.model.assign(self._tensors[name].tensor, array)

    def run(
        self, inputs: Inputs, mode: Mode, visitor: Visitor | None = None, only: Collection[Point] | None = None
    ) -> Run:
        """Without a visitor, nothing is hooked."""
        model, run = self.model, Run()
        tracer = visitor and Tracer(model, visitor, only, mode.read_call)
        try:
            with self._prepared(inputs, mode) as (arguments, stack):
                if tracer:
                    run.calls = tracer.calls
                    stack.callback(tracer.undo)
                    stack.enter_context(model.intercepted(tracer.wrap))
                if mode.note_reads:
                    stack.enter_context(self._noting_reads(run))
                outputs = leaves(self._call_model(arguments), self._is_output)
                run.outputs = {
                    path: model.to_numpy(value) if model.is_tensor(value) else np.array(value)
                    for path, value in outputs.items()
                }
        except Exception as error:
            if tracer and tracer.visitor_error:
                raise tracer.visitor_error from None
            run.error, run.refused = one_line(error), isinstance(error, Refusal)
            run.error_source = users_line(model, reversed(list(traceback.walk_tb(error.__traceback__))))
        if tracer and tracer.kept and mode.read_call and (home := self.framework.part("watching")):
            with suppress(OutsideSpec):
                run.read_call = home.READER.read_call(self._modules[mode.read_call[0]], *tracer.kept)
        return run

    def gradients(self, inputs: Inputs, mode: Mode, cotangents: Arrays) -> tuple[Arrays, Arrays]:
        """Those of the float inputs and of the learned weights, for the sum of each output times its cotangent."""
        model = self.model
        learned = [name for name, info in self._distinct().items() if info.keeping == "learned"]
        try:
            with self._prepared(inputs, mode) as (arguments, _):
                given = leaves(arguments, model.is_tensor)
                paths = [path for path, tensor in given.items() if model.layout(tensor)[1] in ROUNDOFF]

                def loss(tensors: list) -> Any:
                    called = self._call_model(replaced(arguments, dict(zip(paths, tensors, strict=True))))
                    outputs = leaves(called, model.is_tensor)
                    return sum((outputs[path] * model.from_numpy(array)).sum() for path, array in cotangents.items())

                tensors = [given[path] for path in paths], [self._tensors[name].tensor for name in learned]
                found = model.gradients(loss, *tensors)
                arrays = [
                    np.zeros(model.layout(tensor)[0], np.float32) if gradient is None else model.to_numpy(gradient)
                    for tensor, gradient in zip(tensors[0] + tensors[1], found, strict=True)
                ]
        except Exception as error:
            raise InputError(one_line(error)) from error
        return dict(zip(paths, arrays, strict=False)), dict(zip(learned, arrays[len(paths) :], strict=True))

    def _call_model(self, arguments: dict[str, Any]) -> Any:
        """Leading arguments go by position, as users pass them: some modules take them in no other way."""
        arguments, leading = dict(arguments), []
        for name, parameter in signature_of(self.model.forward_of(self._modules[""])).parameters.items():
            if parameter.kind == parameter.VAR_POSITIONAL and not leading and not self.anatomy.takes_any:
                return self.model.net(*arguments.values())
            if name not in arguments or parameter.kind > parameter.POSITIONAL_OR_KEYWORD:
                break
            leading.append(arguments.pop(name))
        return self.model.net(*leading, **arguments)

    def _is_output(self, thing: Any) -> bool:
        return self.model.is_tensor(thing) or isinstance(thing, (np.ndarray, np.number, int, float))

    @contextmanager
    def _prepared(self, inputs: Inputs, mode: Mode) -> Iterator[tuple[dict[str, Any], ExitStack]]:
        model, rng = self.model, np.random.default_rng(mode.seed)
        with ExitStack() as stack:
            stack.enter_context(warnings.catch_warnings())
            warnings.simplefilter("ignore")
            stack.enter_context(self._state_kept())
            for name, info in self._distinct().items() if mode.nudge else ():
                if info.dtype in ROUNDOFF:
                    array, tensor = self.read(name), self._tensors[name].tensor
                    stack.callback(model.assign, tensor, array)
                    model.assign(tensor, nudged(array, mode.nudge, rng))
            stack.enter_context(model.evaluating(mode.fused))
            if mode.float64:
                stack.enter_context(model.in_float64())
            tensors = {}
            for path, array in leaves(inputs, lambda thing: isinstance(thing, np.ndarray)).items():
                if is_float(array):
                    array = array.astype(dtype_named("float64" if mode.float64 else self._input_dtype))
                    array = nudged(array, mode.nudge, rng) if mode.nudge else array
                tensors[path] = model.from_numpy(array)
            yield replaced(inputs, tensors), stack

    @contextmanager
    def _noting_reads(self, run: Run) -> Iterator[None]:
        """Frameworks hand out a module's weights through __getattr__, which shows the order of their use."""
        names = {(id(self._modules[held.owner]), id(held.tensor)): name for name, held in self._tensors.items()}
        classes = getattr(self.model, "module_type", object).__mro__
        base: Any = next((kind for kind in classes if "__getattr__" in vars(kind)), None)
        fetch = getattr(base, "__getattr__", None)

        def noting(module: Any, attribute: str) -> Any:
            found = fetch and fetch(module, attribute)
            if name := names.get((id(module), id(found))):
                run.reads.setdefault(name, len(run.calls))
            return found

        with ExitStack() as stack:
            if base:
                stack.callback(setattr, base, "__getattr__", fetch)
                base.__getattr__ = noting
            yield

    @contextmanager
    def _state_kept(self) -> Iterator[None]:
        """Undo what a run does to the modules: modes, caches, counters and our own wrappers."""
        attributes = [vars(module) for module in self._modules.values()]
        inner = [value for found in attributes for value in found.values() if isinstance(value, (dict, list))]
        copies = [(container, container.copy()) for container in (*attributes, *inner)]
        unlearned = [name for name, info in self._distinct().items() if info.keeping != "learned"]
        values = {} if self.anatomy.exported else {name: self.read(name) for name in unlearned}
        try:
            yield
        finally:
            for container, copy in copies:
                container.clear()
                container.extend(copy) if isinstance(container, list) else container.update(copy)
            for name, array in values.items():
                if self.read(name).tobytes() != array.tobytes():
                    self.model.assign(self._tensors[name].tensor, array)

    def _distinct(self) -> dict[str, TensorInfo]:
        return {name: info for name, info in self.anatomy.tensors.items() if info.same_as is None}

    def _describe(self) -> Anatomy:
        model, first_names, tensors = self.model, {}, {}
        for name, held in self._tensors.items():
            shape, dtype = model.layout(held.tensor)
            first = first_names.setdefault(id(held.tensor), name)
            tensors[name] = TensorInfo(held.owner, list(shape), dtype, held.keeping, first if first != name else None)
        floats = [info.dtype for info in tensors.values() if info.keeping == "learned" and info.dtype in ROUNDOFF]
        self._input_dtype = floats[0] if floats else "float32"
        parameters = signature_of(model.forward_of(self._modules[""])).parameters.values()
        named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
        return Anatomy(
            framework=self.framework.name,
            version=self.framework.version(),
            python=platform.python_version(),
            numpy=np.__version__,
            dtype=max(floats or ["float32"], key=lambda name: ROUNDOFF[name]),
            modules={name: self._module_info(module) for name, module in self._modules.items()},
            tensors=tensors,
            arguments=[p.name for p in named],
            required=[p.name for p in named if p.default is p.empty],
            takes_any=any(p.kind == p.VAR_KEYWORD for p in parameters),
            fused_path_off=model.fused_path_off,
            exported=isinstance(model, Export),
        )

    def _module_info(self, module: Any) -> ModuleInfo:
        model = self.model
        code = getattr(inspect.unwrap(getattr(type(module), model.method, print)), "__code__", None)
        source = f"{code.co_filename}:{code.co_firstlineno}" if code and is_users(model, code.co_filename) else None
        settings = model.settings(module)
        defaults = {} if source else model.defaults(module)
        same = [name for name, value in settings.items() if name in defaults and repr(defaults[name]) == repr(value)]
        return ModuleInfo(type(module).__name__, source is None, source, settings, same)


def nudged(array: Array, share: float, rng: np.random.Generator) -> Array:
    """Whole numbers stay: they are exact, and a mask of 0 and 1 must remain one."""
    wide = array.astype(np.result_type(array.dtype if array.itemsize > 2 else np.float32), copy=False)
    factors = (1 + share * rng.choice([-1.0, 1.0], min(array.size, _PATTERN))).astype(wide.dtype)
    return np.where(wide == np.rint(wide), wide, wide * np.resize(factors, array.shape)).astype(array.dtype, copy=False)


def one_line(error: BaseException) -> str:
    text = " ".join(str(error).partition("\n\n---")[0].split())[:300]
    return text if isinstance(error, (InputError, Refusal)) else f"{type(error).__name__}: {text}"
