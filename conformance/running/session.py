"""Starting a set of targets, and stopping them whatever happens."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field

from threadpoolctl import threadpool_limits

from ...backends.target_spec import TargetLike, default_targets, parse_target
from ...backends.targets import Settings, Target
from ...backends.workers.pool import start_target
from ...spec.errors import InputError


@dataclass
class Session:
    starting: list[Target]
    notices: list[str] = field(default_factory=list)

    def ready(self) -> list[Target]:
        """The targets that started. One that was asked for by name must."""
        for target in list(self.starting):
            try:
                target.wait_until_ready()
            except InputError as error:
                if not target.spec.optional:
                    raise
                self.starting.remove(target)
                self.notices.append(f"Left out {error}")
        return self.starting


@contextmanager
def session(targets: Sequence[TargetLike], settings: Settings, defaults: bool = True) -> Iterator[Session]:
    """Workers start in the background, so the caller can read its cases meanwhile."""
    specs = [parse_target(target) for target in dict.fromkeys(targets)] or (default_targets() if defaults else [])
    if len({spec.name for spec in specs}) < len(specs):
        raise InputError("two targets have the same name; give them different names")
    absent = [
        name
        for name in ("torch", "mindspore")
        if defaults and not targets and name not in {spec.name for spec in specs}
    ]
    with ExitStack() as stack:
        if not settings.large:  # On small arrays, BLAS threads only spin on the workers' cores.
            stack.enter_context(threadpool_limits(1, "blas"))
        started = [stack.enter_context(closing(start_target(spec, settings))) for spec in specs]
        yield Session(started, [f"{name} is not installed; `tconform doctor` says how." for name in absent])
