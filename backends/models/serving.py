"""The worker that holds one model. It needs only NumPy and the model's own libraries."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from typing import Any

from ..workers.channel import Channel
from .opening import open_named
from .records import Change, Event, Point
from .runner import LocalRunner, one_line


@dataclass
class Order:
    """A call of one of the runner's methods. A traced run sends back each Event, and waits for a Change."""

    method: str
    arguments: list[Any]
    traced: bool = False
    only: list[Point] | None = None


@dataclass
class Reply:
    value: Any = None
    problem: str | None = None


def serve(channel: Channel) -> None:
    ((source, search_path),) = (order.arguments for order in channel.receive())
    sys.path[:0], sys.argv = search_path, [source]
    try:
        with channel.importing():
            runner = open_named(source)
        channel.send(Reply(runner.anatomy))
    except Exception as error:
        return channel.send(Reply(problem=one_line(error)))
    while True:
        for order in channel.receive():
            channel.send(_carry_out(order, runner, channel))


def _carry_out(order: Order, runner: LocalRunner, channel: Channel) -> Reply:
    def visit(event: Event) -> Change:
        channel.send(event)
        return channel.receive()[0]

    tracing = (visit, None if order.only is None else {Point(*point) for point in order.only}) if order.traced else ()
    try:
        return Reply(getattr(runner, order.method)(*order.arguments, *tracing))
    except Exception as error:
        return Reply(problem=one_line(error))
