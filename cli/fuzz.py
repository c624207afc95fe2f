from typing import Annotated

from typer import Option

from .options import DEFAULT_OUT, Device, Jobs, Out, Targets, Timeout


def fuzz(
    targets: Targets = None,
    cases: Annotated[int, Option(metavar="N", help="How many random cases to run.")] = 1000,
    seed: Annotated[int, Option(metavar="N", help="Another seed gives other cases.")] = 0,
    out: Out = DEFAULT_OUT,
    jobs: Jobs = None,
    device: Device = "cpu",
    timeout: Timeout = None,
) -> None:
    """Run random cases, and save each distinct fault as a small case file."""
    from ..conformance.fuzz import fuzz
    from .output import produce

    options = {"cases": cases, "seed": seed, "out": out, "jobs": jobs, "device": device, "timeout": timeout}
    produce("Fuzzing", out, lambda progress: fuzz(targets or [], progress=progress, **options))
