"""The conditions on a call's options, and on which of its sequences are one array."""

from collections.abc import Callable, Iterator
from functools import partial

from ....backends.call import Call
from ....spec.config import OPTIONS, Config, takes
from ....spec.dtypes import HALVES
from ...cases.changes import CHANGES, as_float32, fast_path_off
from ...cases.drawing import standard, stream
from ..remaking import with_option
from .conditions import Condition
from .sizes import LENGTHS


def option_conditions() -> Iterator[Condition]:
    for change in (*CHANGES, fast_path_off(None)):
        # Such a change applies to some masks of its kind only, so it does not tell which calls have one.
        if change.clause not in ("mask.bool", "mask.float", "mask.attention", "mask.padding"):
            yield Condition(f"when {change.when}", change.apply, lambda call, change=change: [change.apply(call)])
    yield Condition("in half precision", lambda call: call.dtype in HALVES, lambda call: [as_float32(call)])
    yield Condition("when decoding in steps", lambda c: c.action == "step", lambda call: [call.but(action="forward")])
    yield _on_option("when a step has several positions", "chunks", lambda sizes: max(sizes) > 1, (1,))
    for name, option in OPTIONS.items():
        default = Config.model_fields[name].default
        # Turning a rare option on changes so much that it cures faults by accident.
        values = (not default, default) if option.universal else (not default,)
        for value in values if isinstance(default, bool) else ():
            yield _on_option(f"when {name} is {value}", name, partial(bool.__eq__, value), not value)
        if default is None:
            yield _on_option(f"when {name} is given", name, lambda value: value is not None, None)
    yield from _identity_conditions()


def _on_option(text: str, name: str, has: Callable[..., bool], instead: object) -> Condition:
    return Condition(
        text,
        lambda call: takes(call.definition, name) and has(getattr(call.config, name)),
        lambda call: [with_option(call, name, instead)],
    )


def _shares(first: str, second: str, call: Call) -> bool | None:
    """Whether two sequences are one array; None if the call has not both."""
    return call.inputs[first] is call.inputs[second] if {first, second} <= call.inputs.keys() else None


def _parted(first: str, second: str, call: Call) -> list[Call]:
    x = call.inputs[second]
    other = (x.astype(float) + standard(stream(0, second), x.shape)).astype(x.dtype)
    return [call.fed(**{name: other for name in (second, "value") if call.inputs[name] is x})]


def _joined(first: str, second: str, call: Call) -> list[Call | None]:
    site = call.definition.sites[0]
    if call.inputs[first].shape[-1] != call.inputs["value"].shape[-1]:
        return []
    equal = LENGTHS[site.queries].ways[0](call, call.sequence(site.keys).shape[1]) if first == site.queries else call
    return [equal and equal.fed(**dict.fromkeys((first, second, "value"), equal.inputs[first]))]


def _identity_conditions() -> Iterator[Condition]:
    for first, second in (("key", "value"), ("query", "key")):
        shares = partial(_shares, first, second)
        same, other = f"when `{first}` and `{second}` are one array", f"when `{second}` differs from `{first}`"
        yield Condition(same, shares, partial(_parted, first, second), simplifies=True)
        yield Condition(other, lambda call, shares=shares: shares(call) is False, partial(_joined, first, second))
