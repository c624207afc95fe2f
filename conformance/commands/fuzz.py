"""Running random cases, and keeping one small case file for each distinct fault."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from ...backends.target_spec import TargetLike
from ...backends.targets import Settings
from ...spec.errors import InputError
from ..cases.case_files import write_case
from ..diagnosis.shrinking import ATTEMPTS
from ..results.records import UNKNOWN, Results
from ..running.collecting import digest, start_results
from ..running.judge import Judge, Judgement
from ..running.runner import Progress, as_list, collect
from ..running.session import session
from ..running.stream import judged
from ..trials import Trial
from .generator import random_cases


def fuzz(
    targets: Sequence[TargetLike] | TargetLike = (),
    *,
    cases: int = 1000,
    seed: int = 0,
    out: str | Path | None = None,
    jobs: int | None = None,
    device: str = "cpu",
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Results:
    """Run random cases, as `tconform fuzz` does. With `out`, each fault is shrunk and saved in new/ or known/ there."""
    if cases < 1 or seed < 0:
        raise InputError(f"--cases: {cases} is not positive" if cases < 1 else f"--seed: {seed} is negative")
    with session(as_list(targets), Settings(jobs, device, timeout)) as started:
        judges = [Judge(target, workarounds=10) for target in started.ready()]
        results = start_results(
            judges, seed, f"{digest([])}-fuzz-{cases}", kind="fuzz", notices=started.notices, left_out=started.left_out
        )
        components = {name for judge in judges for kind, name in judge.target.features if kind == "component"}
        saved: dict[str, list[Path]] = {"new": [], "known": []}
        seen: set[tuple] = set()

        def stream() -> Iterator[tuple[Trial, list[Judgement]]]:
            for trial, judgements in judged(islice(random_cases(seed, components), cases), cases, judges):
                for judge, judgement in zip(judges, judgements, strict=True):
                    result = judgement.result
                    result.expected |= result.verdict == "inconclusive"  # Some random cases are ill-conditioned.
                    if out and (kinds := _kinds(judgement) - seen):
                        seen.update(kinds)
                        age = "known" if result.known else "new"
                        saved[age].append(_save(Path(out) / age, judge, judgement))
                yield trial, judgements

        collect(results, stream(), range(cases), lambda case: ["explain", case.id], progress)
    if saved["known"]:
        results.notices.append(f"Known faults: {len(saved['known'])}, shrunk and saved in {saved['known'][0].parent}.")
    results.notices += [f"New fault: {path}" for path in saved["new"]]
    return results


def _kinds(judgement: Judgement) -> set[tuple]:
    """What makes a fault distinct. Without a cause, NaN and wrong numbers are taken for different faults."""
    result = judgement.result
    if result.known and result.cause == UNKNOWN:
        return set()
    kind = result.target, "known" if result.known else result.verdict
    return {(*kind, cause, cause == UNKNOWN and result.error is None) for cause in result.causes}


def _save(folder: Path, judge: Judge, judgement: Judgement) -> Path:
    result = judgement.result
    smallest, finding = judge.shrink(judgement.trial, judgement, ATTEMPTS // 16 if result.known else ATTEMPTS)
    name = re.sub(r"[^\w+]+", "-", f"{result.target[-40:]}-{result.cause}-{result.case.partition('/')[2]}").strip("-")
    path = folder / f"{name}.yaml"
    write_case(
        smallest.case.but(description=f"{result.verdict} on {result.target}: {finding.message.splitlines()[0][:200]}"),
        path,
    )
    return path
