"""The process that runs one target. It needs only NumPy and the target's own libraries."""

from __future__ import annotations

import platform
import sys

import numpy as np

from ...spec.errors import InputError
from ..adapters.base import Adapter
from ..adapters.exceptions import describe
from ..adapters.executor import Executor
from ..adapters.function import FunctionAdapter
from ..frameworks import loaded_frameworks
from ..frameworks.framework import Quirks
from ..messages import Introduction, SetUpProblem
from ..outcome import Outcome
from . import wire
from .channel import Channel
from .loading import load_adapter


def introduce(adapter: Adapter) -> Introduction:
    framework, version = adapter.framework() or (None, None)
    quirks = [framework.quirks for framework in loaded_frameworks()]
    # Only Linux is sure to end a paused worker when its parent dies.
    can_pause = adapter.device == "cpu" and sys.platform == "linux"
    return Introduction(
        python=platform.python_version(),
        numpy=np.__version__,
        device=adapter.device,
        framework=framework,
        version=version,
        function=isinstance(adapter, FunctionAdapter),
        declared=isinstance(adapter, FunctionAdapter) and adapter.declared,
        imported=[framework.name for framework in loaded_frameworks()],
        drop_in=adapter.drop_in,
        features=sorted(adapter.features()),
        limits={component: limits for component in adapter.components if (limits := adapter.limits_for(component))},
        settings=adapter.settings(),
        quirks=Quirks(can_pause and any(q.spins for q in quirks), any(q.keeps_first_gradient for q in quirks)),
    )


def serve(channel: Channel) -> None:
    (start,) = channel.receive()
    try:
        with channel.importing():
            adapter = load_adapter(start)
        channel.send(introduce(adapter))
    except Exception as error:
        channel.send(
            SetUpProblem(str(error) if isinstance(error, InputError) else describe(error, "adapter").traceback)
        )
        return
    executor = Executor(adapter)
    while True:
        for message in channel.read():
            channel.send(_answer(executor, message))


def _answer(executor: Executor, message: bytes) -> Outcome | SetUpProblem:
    try:
        request = wire.decode(message)
    except ImportError as error:
        return Outcome("unsupported", note=f"the target's interpreter lacks {error.name}")
    return executor.run(request)
