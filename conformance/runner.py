"""Running many cases on many targets: workers stay busy while this process computes the reference and judges."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from ..backends.naming import COMPILED, TargetLike
from ..backends.targets import Settings, TargetDead
from .case import Case
from .judge import Judge, Judgement
from .recording import digest, record, start_results
from .results import Results
from .selection import covering_subset, parse_shard, select
from .session import session
from .trials import Trial, prepare

AHEAD = 48  # Cases that are handed out before the oldest is judged.
AHEAD_OPERATIONS = 1e9  # Fewer of them, if they are large.
ONE_AT_A_TIME = 3e10  # Operations.
OUTSIDE_SUBSET = "outside the subset for compiled modes"

Progress = Callable[[int, int], None]


class Interrupted(KeyboardInterrupt):
    """Carries the results that were finished."""

    def __init__(self, results: Results) -> None:
        self.results = results


def judged(
    cases: Iterable[Case], count: int, judges: list[Judge], subsets: dict[Judge, set[str]] | None = None
) -> Iterator[tuple[Trial, list[Judgement]]]:
    """Each case's judgements, in the order of the cases."""
    waiting: deque[tuple[Trial, list[Any], float]] = deque()
    done = load = 0

    def submit(judge: Judge, trial: Trial) -> Any:
        outside = subsets and judge in subsets and trial.case.id not in subsets[judge]
        return OUTSIDE_SUBSET if outside and trial.needs <= judge.target.features else judge.submit(trial)

    def conclude() -> tuple[Trial, list[Judgement]]:
        nonlocal done, load
        trial, submitted, operations = waiting.popleft()
        judgements = []
        for judge, outcomes in zip(judges, submitted, strict=True):
            if isinstance(outcomes, Future) and not outcomes.done():
                began = time.monotonic()
                outcomes.result()
                judge.target.note_wait(time.monotonic() - began, done, count - done)
            judgements.append(judge.conclude(trial, outcomes))
        done, load = done + 1, load - operations
        return trial, judgements

    for case in cases:
        trial, operations = prepare(case), case.operations
        if operations > ONE_AT_A_TIME:
            while waiting:
                yield conclude()
            yield trial, [_alone(judge, trial, submit(judge, trial)) for judge in judges]
            continue
        waiting.append((trial, [submit(judge, trial) for judge in judges], operations))
        load += operations
        while len(waiting) > AHEAD or load > AHEAD_OPERATIONS:
            yield conclude()
    while waiting:
        yield conclude()


def _alone(judge: Judge, trial: Trial, submitted: Any) -> Judgement:
    """A very large case uses every core on its own, so targets take turns, and give their memory back."""
    judgement = judge.conclude(trial, submitted)
    judge.target.rest()
    return judgement


def collect(
    results: Results,
    stream: Iterable[tuple[Trial, list[Judgement]]],
    positions: Sequence[int],
    reproduce: Callable[[Case], list[str]],
    progress: Progress | None,
) -> Results:
    """Record a stream of judgements. If it is cut short, what was finished is kept, and marked incomplete."""
    try:
        for done, (trial, judgements) in enumerate(stream):
            record(results, trial, judgements, positions[done], reproduce(trial.case))
            if progress:
                progress(done + 1, len(positions))
    except (TargetDead, KeyboardInterrupt) as stop:
        results.complete = False
        results.notices.append(str(stop) or f"Interrupted after {len(results.cases)} of {len(positions)} cases.")
        if isinstance(stop, KeyboardInterrupt):
            raise Interrupted(results) from None
    return results


def run(
    targets: Sequence[TargetLike] | TargetLike = (),
    cases: Sequence[str | Path] | str | Path = (),
    *,
    pattern: str | None = None,
    seed: int = 0,
    jobs: int | None = None,
    device: str = "cpu",
    timeout: float | None = None,
    expect: str | Path | None = None,
    strict: bool = False,
    shard: str | None = None,
    progress: Progress | None = None,
) -> Results:
    """Run case files and folders, or the built-in suite, as `tconform run` does.

    A target is a name as for `-b`, a function, or an Adapter subclass. `progress` is called with (done, total).
    """
    index, shards = parse_shard(shard)
    selected = select([cases] if isinstance(cases, str | Path) else cases, pattern, seed)
    positions = range(index - 1, len(selected), shards)
    mine = [selected[position] for position in positions]
    expectations = None
    if expect is not None:
        from .expectations import read_expectations

        expectations = read_expectations(Path(expect))
    large = 2 * sum(case.operations for case in mine if case.large) > sum(case.operations + 1e8 for case in mine)
    with session(as_list(targets), Settings(jobs, device, timeout, large)) as started:
        judges = [Judge(target, strict) for target in started.ready()]
        compiled = [judge for judge in judges if judge.record.built_in in COMPILED and not cases and pattern is None]
        subsets = {judge: covering_subset(selected, judge.target.features) for judge in compiled}
        results = start_results(judges, seed, digest(selected), shard=(index, shards), notices=started.notices)
        options = [*(["--seed", str(seed)] if seed else []), *(["--device", device] if device != "cpu" else [])]
        stream = judged(mine, len(mine), judges, subsets)
        collect(results, stream, positions, lambda case: ["explain", case.origin or case.id, *options], progress)
    if expectations:
        expectations.apply(results, whole_suite=pattern is None and shards == 1)
    return results


def as_list(targets: Sequence[TargetLike] | TargetLike) -> Sequence[TargetLike]:
    return targets if isinstance(targets, list | tuple) else [targets]  # type: ignore[list-item]
