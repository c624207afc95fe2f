"""Starting a set of targets, and stopping them whatever happens."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field

from threadpoolctl import threadpool_limits

from ...backends.features import Feature
from ...backends.frameworks import frameworks
from ...backends.target_spec import TargetLike, default_targets, parse_target
from ...backends.targets import Settings, Target
from ...backends.workers.pool import start_target
from ...backends.workers.process import require_posix
from ...spec.components import COMPONENTS
from ...spec.errors import InputError
from ..results.records import TargetRecord


@dataclass
class Session:
    starting: list[Target]
    device: str
    notices: list[str] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)  # Default targets that did not start, with the reason.

    def ready(self) -> list[Target]:
        """The targets that started. One that was asked for by name must, and one must compute on the device."""
        for target in list(self.starting):
            try:
                target.wait_until_ready()
            except InputError as error:
                if not target.spec.optional:
                    raise
                self.starting.remove(target)
                self.left_out[target.name] = str(error).partition(": ")[2]
        told = [target for target in self.starting if target.info.device == self.device and not target.info.function]
        if self.starting and not told and self.device.partition(":")[0] != "cpu":
            reasons = dict.fromkeys(self.left_out.values()) or ["the reference and plain functions take no device"]
            raise InputError(f"--device {self.device}: no target computes there: {'; '.join(reasons)}")
        return self.starting


def target_record(target: Target) -> TargetRecord:
    spec, info = target.spec, target.info
    conventions = spec.framework and spec.framework.conventions
    return TargetRecord(
        built_in=spec.built_in,
        framework=info.framework,
        version=info.version,
        python=info.python,
        numpy=info.numpy,
        device=info.device,
        typed="" if spec.kind == "recorded" else target.name,
        description=spec.mode.description if spec.mode else "",
        components=[name for name in COMPONENTS if Feature("component", name) in target.features],
        limits={component: str(limits) for component, limits in target.limits.items()},
        function=info.function and not info.declared,
        settings=info.settings,
        conventions=conventions.labelled() if conventions else {},
    )


@contextmanager
def session(targets: Sequence[TargetLike], settings: Settings, defaults: bool = True) -> Iterator[Session]:
    """Workers start in the background, so the caller can read its cases meanwhile."""
    require_posix()
    specs = [parse_target(target) for target in dict.fromkeys(targets)] or (default_targets() if defaults else [])
    names = {spec.name for spec in specs}
    if len(names) < len(specs):
        raise InputError("two targets have the same name; give them different names")
    usual = (name for name, home in frameworks().items() if any(mode.default for mode in home.modes.values()))
    absent = [name for name in usual if defaults and not targets and name not in names]
    with ExitStack() as stack:
        if not settings.large:  # On small arrays, BLAS threads only spin on the workers' cores.
            stack.enter_context(threadpool_limits(1, "blas"))
        started = [stack.enter_context(closing(start_target(spec, settings))) for spec in specs]
        notices = [f"{name} is not installed; `tconform doctor` says how." for name in absent]
        yield Session(started, settings.device, notices)
