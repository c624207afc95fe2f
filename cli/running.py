"""The commands that run cases."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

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
    all_cases: Annotated[
        bool, Option("--all", help="Give the frameworks every case, as your own targets get.")
    ] = False,
) -> None:
    """Run cases on each target, compare with the reference, and write a report."""
    from ..conformance.running import runner
    from .output import produce

    options = {"seed": seed, "jobs": jobs, "device": device, "timeout": timeout, "expect": expect, "strict": strict}
    produce(
        "Judging",
        out,
        lambda progress: runner.run(
            targets or [], cases or [], pattern=pattern, shard=shard, all_cases=all_cases, progress=progress, **options
        ),
    )


def explain(
    case: Annotated[str, Argument(help="A case file, or a built-in case's ID.")],
    target: Annotated[str, Option("--backend", "--target", "-b", metavar="TARGET", help="As for `run`.")],
    out: Out = DEFAULT_OUT,
    seed: Seed = 0,
    device: Device = "cpu",
    timeout: Timeout = None,
) -> None:
    """Say why and where a target fails a case, and write the smallest reproduction as repro.py."""
    from ..conformance.commands.explain import explain
    from .output import check_writable, console, say

    check_writable(out)
    explanation = explain(case, target, out=out, seed=seed, device=device, timeout=timeout)
    say(console, f"{explanation.result.case} on {target}", "bold")
    for label, text in explanation.lines():
        say(console, f"{label + ':':<12}{text}")
    if explanation.traceback:
        say(console, "\n" + explanation.traceback, "dim")
    raise Exit(explanation.exit_code)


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
    from ..conformance.commands.fuzz import fuzz
    from .output import produce

    options = {"cases": cases, "seed": seed, "out": out, "jobs": jobs, "device": device, "timeout": timeout}
    produce("Fuzzing", out, lambda progress: fuzz(targets or [], progress=progress, **options))


def trace(
    file: Annotated[str, Argument(help="A case, or a file of tokens, embeddings, WQ, WK and WV.")],
    targets: Targets = None,
    decimals: Annotated[int, Option(min=0, max=15, metavar="N", help="Digits after the point.")] = 3,
    sample: Annotated[int, Option(metavar="N", help="Which sample of a batch to show.")] = 0,
) -> None:
    """Show Q, K, V, scores, mask, attention weights and output, step by step."""
    from ..conformance.commands.trace import trace
    from ..reports.matrices import matrix_lines
    from .output import console, say

    sheets, agreed = trace(file, targets or [], sample)
    for sheet in sheets:
        say(console, sheet.title, "bold")
        if sheet.matrices:
            say(console, "\n".join(matrix_lines(sheet.rows, sheet.columns, sheet.matrices, decimals, console.width)))
        console.print()
    raise Exit(0 if agreed else 1)
