from typing import Annotated

import typer

from .options import DEFAULT_OUT, Device, Out, Seed, Timeout


def explain(
    case: Annotated[str, typer.Argument(help="A case file, or a built-in case's ID.")],
    target: Annotated[str, typer.Option("--backend", "--target", "-b", metavar="TARGET", help="As for `run`.")],
    out: Out = DEFAULT_OUT,
    seed: Seed = 0,
    device: Device = "cpu",
    timeout: Timeout = None,
) -> None:
    """Say why and where a target fails a case, and write the smallest reproduction as repro.py."""
    from ..conformance.diagnosis.explain import explain
    from .output import check_writable, console, say

    check_writable(out)
    explanation = explain(case, target, out=out, seed=seed, device=device, timeout=timeout)
    say(console, f"{explanation.result.case} on {target}", "bold")
    for label, text in explanation.lines():
        say(console, f"{label + ':':<12}{text}")
    if explanation.traceback:
        say(console, "\n" + explanation.traceback, "dim")
    raise typer.Exit(explanation.exit_code)
