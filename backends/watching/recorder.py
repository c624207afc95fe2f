"""Recording the first of each distinct call in a running program, without changing what the program computes.

The classes' own methods are wrapped, since hooks would turn torch's fast path off. A call is recorded at the outermost
module that the spec covers. A module that it does not cover is noted, and the calls that it makes are recorded instead.
"""

from __future__ import annotations

import os
import threading
import weakref
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from ...spec.components import CLASSES, COMPONENTS
from ..adapters.exceptions import describe
from ..outcome import Outcome
from .journal import Entry, Journal, Recording, unjudged
from .patching import disguised
from .places import Place, Places, hide_from_tracebacks
from .reading import Reader
from .structure import OutsideSpec
from .traits import traits


class _State(threading.local):
    recorded = False  # Inside a call that is recorded as a whole.
    within: tuple[str, ...] = ()  # The components around this call, none of which is judged as a whole.
    latest: Any = None  # Within those, the output of the last recorded call.
    path: str | None = None


@dataclass
class Made:
    """A call that the program has just made."""

    module: Any
    method: Callable[..., Any]
    args: tuple
    kwargs: dict[str, Any]
    returned: Any = None
    error: Exception | None = None

    def run(self) -> Any:
        return self.method(self.module, *self.args, **self.kwargs)


class Recorder:
    """Each framework's `watching` module has a subclass, named RECORDER."""

    reader: ClassVar[Reader]
    framework: ClassVar[Any]  # Its module.
    usual_path: ClassVar[str]

    def __init__(self, folder: Path) -> None:
        self.folder, self.state = folder, _State()
        self.places = Places(self.framework.__file__)
        self.kinds = [getattr(self.reader.nn, name) for name in CLASSES.values()]
        self.outermost: dict[type, Any] = {}
        self.models: dict[int, tuple[int, str | OutsideSpec]] = {}  # By module: its calls so far, and its config.
        self._start_process()
        os.register_at_fork(after_in_child=self._start_process)

    def _start_process(self) -> None:
        self._lock = threading.RLock()
        self._journal: Journal | None = None

    def is_compiling(self) -> bool:
        """Whether a compiler is tracing this code. If so, the program's real calls will not come here."""
        return False

    def is_repeat(self) -> bool:
        """Whether the framework is making an earlier call again, as for gradient checkpointing."""
        return False

    def drops(self, module: Any) -> bool:
        raise NotImplementedError

    def without_dropout(self, module: Any) -> AbstractContextManager[Any]:
        """In it a call takes the same path, but runs no hook, draws no random number and builds no gradient."""
        raise NotImplementedError

    def is_finite(self, tensor: Any) -> bool:
        raise NotImplementedError

    def device(self, module: Any) -> str:
        raise NotImplementedError

    def settings(self) -> tuple[str, ...]:
        """The framework's global state that affects a call, as phrases."""
        return ()

    def plain(self, component: str, arguments: dict[str, Any], returned: Any) -> tuple[dict[str, Any], Any]:
        """The same call with ordinary tensors, where the framework has passed a special kind between its modules."""
        return arguments, returned

    # Wrapping

    def install(self) -> None:
        hide_from_tracebacks()
        for kind in self.kinds:
            self._wrap_method(kind)
            self._wrap_call(kind)

    def _wrap_method(self, kind: type) -> None:
        recorder, original = self, getattr(kind, self.reader.method)

        def watched(module: Any, /, *args: Any, **kwargs: Any) -> Any:
            if recorder.is_compiling() or recorder.outermost[kind] is not watched:
                return original(module, *args, **kwargs)
            return recorder.observe(module, original, args, kwargs)

        watched = self.outermost[kind] = disguised(watched, original)
        setattr(kind, self.reader.method, watched)
        if code := getattr(original, "__code__", None):
            self.places.patches[id(code)] = code

    def _wrap_call(self, kind: Any) -> None:
        """Only here can one see a subclass with a method of its own, or a patch that came after the wrapper."""
        own = vars(kind).get("__call__")

        def proceed(module: Any, /, *args: Any, **kwargs: Any) -> Any:
            return own(module, *args, **kwargs) if own else super(kind, module).__call__(*args, **kwargs)

        def call(module: Any, /, *args: Any, **kwargs: Any) -> Any:
            if self.is_compiling() or self.state.recorded:
                return proceed(module, *args, **kwargs)
            return self.enter(kind, Made(module, proceed, args, kwargs))

        kind.__call__ = call

    def enter(self, kind: type, made: Made) -> Any:
        method = self.reader.method
        if getattr(kind, method) is not self.outermost[kind]:
            self._wrap_method(kind)
        if getattr(type(made.module), method) is self.outermost[kind]:
            return made.run()
        returned = self._run_parts(made)
        latest, self.state.latest = self.state.latest, None
        if latest is None or _output(returned) is not latest:  # Otherwise it only passes a recorded call's output on.
            self.note(made.module, OutsideSpec(f"{type(made.module).__name__} has a {method} of its own"))
        return returned

    # Recording

    def observe(self, module: Any, method: Any, args: tuple, kwargs: dict[str, Any], path: str | None = None) -> Any:
        if self.state.recorded or self.is_repeat():
            return method(module, *args, **kwargs)
        made, config = Made(module, method, args, kwargs), self._config(module)
        if isinstance(config, OutsideSpec):
            self.note(module, config)
            return self._run_parts(made)
        self.state.recorded, self.state.path = True, path or self.usual_path
        try:
            made.returned = made.run()
        except Exception as error:
            self._record(replace(made, error=error), config)
            raise
        else:
            self._record(made, config)
            self.state.latest = _output(made.returned) if self.state.within else None
            return made.returned
        finally:
            self.state.recorded = False

    def _run_parts(self, made: Made) -> Any:
        outer = self.state.within
        self.state.within = (*outer, self.reader.component(made.module))
        try:
            return made.run()
        finally:
            self.state.within = outer

    def note(self, module: Any, reason: Exception) -> None:
        """Say that a call is not judged."""
        place = self.places.here()
        with suppress(OSError), self._journalling() as journal:  # A process that outlives the watch finds no folder.
            if not (self.is_repeat() or journal.count(key := (place, type(module).__name__, str(reason)))):
                journal.add(unjudged(self._entry(module, place, key), reason))

    def note_compiled(self, switch: str) -> None:
        """`switch` is the setting that turns this compiler off. How often the compiled code runs is not known."""
        place, reason = self.places.here(), f"compiled code cannot be watched; set {switch} to run it uncompiled"
        with suppress(OSError), self._journalling() as journal:
            if (key := (place, reason)) not in journal.numbers and not journal.count(key):
                journal.add(replace(self._entry(None, place, key), module="compiled model", unjudged=reason))

    def _config(self, module: Any) -> str | OutsideSpec:
        """Reading a module costs more than all the rest, so that is done at its calls number 1, 2, 4, 8 and so on."""
        calls, config = self.models.get(id(module), (0, ""))
        if not calls:
            weakref.finalize(module, self.models.pop, id(module), None)
        if calls & (calls + 1) == 0:
            try:
                config = repr(self.reader.read_model(module, inherited=True).config)
            except OutsideSpec as reason:
                config = reason.with_traceback(None)
            except Exception as error:  # Such as a part that was deleted.
                config = OutsideSpec(f"it is not built as the framework builds it ({type(error).__name__})")
        self.models[id(module)] = calls + 1, config
        return config

    def _record(self, made: Made, config: str) -> None:
        """Whatever goes wrong in here must not reach the program."""
        try:
            component = self.reader.component(made.module)
            given = self.reader.arguments(component, made.args, made.kwargs)
            arguments, returned = self.plain(component, given, made.returned)
            place, phrases = self.places.here(), tuple(self._traits(made, component, arguments, returned))
            with self._journalling() as journal:
                if not journal.count(key := (place, type(made.module).__name__, config, phrases)):
                    entry = self._entry(made.module, place, key)
                    entry.device, entry.traits = self.device(made.module), phrases
                    try:
                        journal.add(entry, self._recording(made, component, given))
                    except Exception as error:
                        journal.add(unjudged(entry, error))
        except Exception as error:
            self.note(made.module, error)

    def _traits(self, made: Made, component: Any, arguments: dict[str, Any], returned: Any) -> Iterator[str]:
        definition = COMPONENTS[component]
        yield "training" if made.module.training else "eval"
        yield from [f"{self.state.path} path"] if self.state.path != self.usual_path else []
        yield from self.settings()
        yield from traits(definition, arguments, self.reader.to_numpy)
        if made.error:
            yield f"raising {type(made.error).__name__}"
        elif arguments.keys() & definition.masks and not self.is_finite(_output(returned)):
            yield "output not finite"

    def _recording(self, made: Made, component: str, given: dict[str, Any]) -> Recording:
        module, returned, path = made.module, made.returned, self.state.path
        model = self.reader.read_model(module, inherited=True)
        arguments, returned = self.plain(component, given, returned)
        call = self.reader.live_call(module, model, arguments)
        if replayed := not made.error and self.drops(module):
            with self.without_dropout(module):
                returned = made.run()
        if made.error:
            outcome = Outcome("raised", error=describe(made.error, "call"), path=path)
        else:
            outcome = Outcome("returned", self.reader.read_outputs(returned, call.dtype), path=path)
        return Recording(call, outcome, replayed, padded_here=arguments is not given)

    def _entry(self, module: Any, place: Place, key: Hashable) -> Entry:
        framework, version = self.framework.__name__, str(self.framework.__version__)
        component = self.reader.component(module) or ""
        return Entry(framework, version, place, key, type(module).__name__, component, self.state.within)

    @contextmanager
    def _journalling(self) -> Iterator[Journal]:
        with self._lock:
            self._journal = self._journal or Journal(self.folder)
            yield self._journal


def _output(returned: Any) -> Any:
    return returned[0] if isinstance(returned, tuple) and returned else returned
