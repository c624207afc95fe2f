from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .options import DEFAULT_OUT, Device, Jobs, Out, Pattern, Seed, Strict, Targets, Timeout


def run(
    cases: Annotated[list[Path] | None, Argument(help="Case files or folders. Default: the built-in suite.")] = None,
    targets: Targets = None,
    pattern: Pattern = None,
    out: Out = DEFAULT_OUT,
    seed: Seed = 0,
    jobs: Jobs = None,
    device: Device = "cpu",
    timeout: Timeout = None,
    expect: Annotated[Path | None, Option(metavar="FILE", help="Fail only on news against this baseline.")] = None,
    strict: Strict = False,
    shard: Annotated[str | None, Option(metavar="I/N", help="Run the I-th of N equal parts.")] = None,
) -> None:
    """Run cases on each target, compare with the reference, and write a report."""
    from ..conformance import runner
    from .output import produce

    options = {"seed": seed, "jobs": jobs, "device": device, "timeout": timeout, "expect": expect, "strict": strict}
    produce(
        "Judging",
        out,
        lambda progress: runner.run(
            targets or [], cases or [], pattern=pattern, shard=shard, progress=progress, **options
        ),
    )
