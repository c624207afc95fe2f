"""Running many cases on many targets: workers stay busy while this process computes the reference and judges."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from ...backends.outcome import Outcome
from ...backends.target_spec import TargetLike
from ...backends.targets import Settings, TargetDead
from ...backends.workers.cores import turn
from ..cases.case import LARGE_OPERATIONS, Case
from ..cases.selection import Patterns, covering_subset, parse_shard, select
from ..results.expectations import read_expectations
from ..results.records import Results
from ..trials import Trial, prepare
from .collecting import digest, record, start_results
from .judge import Judge, Judgement
from .session import session

BATCH = 128
LONGEST_WAIT = 1.0  # Seconds for a whole batch; after that, its cases are judged as they come.
ONE_AT_A_TIME = 3e10  # Operations.
OUTSIDE_SUBSET = "outside the subset for compiled modes"

Progress = Callable[[int, int], None]


class Interrupted(KeyboardInterrupt):
    """Carries the results that were finished."""

    def __init__(self, results: Results) -> None:
        self.results = results


Submitted = Future[list[Outcome]] | str


def judged(
    cases: Iterable[Case], count: int, judges: list[Judge], subsets: dict[Judge, set[str]] | None = None
) -> Iterator[tuple[Trial, list[Judgement]]]:
    """Each case's judgements, in the order of the cases. One batch is judged while the workers run the next."""

    def submit(judge: Judge, trial: Trial) -> Submitted:
        outside = subsets and judge in subsets and trial.case.id not in subsets[judge]
        return OUTSIDE_SUBSET if outside and trial.needs <= judge.target.features else judge.submit(trial)

    def begin(batch: list[Case]) -> tuple[list[Trial], list[list[Submitted]]]:
        with turn():
            trials = [prepare(case) for case in batch]
            submitted = [[submit(judge, trial) for trial in trials] for judge in judges]
            for trial, *own in zip(trials, *submitted, strict=True):
                if any(isinstance(outcomes, Future) for outcomes in own):
                    trial.anticipate()
        return trials, submitted

    def conclude(trials: list[Trial], submitted: list[list[Submitted]]) -> Iterator[tuple[Trial, list[Judgement]]]:
        wait([last for futures in submitted for last in futures[-2:] if isinstance(last, Future)], LONGEST_WAIT)
        for trial, *outcomes in zip(trials, *submitted, strict=True):
            yield trial, [judge.conclude(trial, own) for judge, own in zip(judges, outcomes, strict=True)]

    for judge in judges:
        judge.target.expect(count)
    running = idle = begin([])
    for batch in _batches(cases):
        earlier, running = running, idle
        if batch[0].operations > ONE_AT_A_TIME:
            yield from conclude(*earlier)
            trial = prepare(batch[0])
            yield trial, [_alone(judge, trial, submit(judge, trial)) for judge in judges]
        else:
            running = begin(batch)
            yield from conclude(*earlier)
    yield from conclude(*running)
    for judge in judges:
        judge.finish()


def _batches(cases: Iterable[Case]) -> Iterator[list[Case]]:
    """Working in batches keeps each process in the CPU's caches for longer. A large case is a batch of its own."""
    batch: list[Case] = []
    load, size = 0.0, 2  # The first ones are small, so that progress shows and workers are added early.
    for case in cases:
        cost = case.operations + 50 * case.parameters
        if batch and (len(batch) == size or load + cost > LARGE_OPERATIONS):
            yield batch
            batch, load, size = [], 0.0, min(2 * size, BATCH)
        batch.append(case)
        load += cost
    if batch:
        yield batch


def _alone(judge: Judge, trial: Trial, submitted: Submitted) -> Judgement:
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
    pattern: Patterns = None,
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
    expectations = None if expect is None else read_expectations(Path(expect))
    settings = Settings(jobs, device, timeout)
    with ExitStack() as stack:
        started = stack.enter_context(session(as_list(targets), settings))
        selected = select([cases] if isinstance(cases, str | Path) else cases, pattern, seed)
        positions = range(index - 1, len(selected), shards)
        mine = [selected[position] for position in positions]
        if _mostly_large(mine):
            stack.close()
            started = stack.enter_context(session(as_list(targets), replace(settings, large=True)))
        judges = [Judge(target, strict) for target in started.ready()]
        compiled = [judge for judge in judges if judge.target.spec.compiled and not cases and not pattern]
        subsets = {judge: covering_subset(selected, judge.target.features) for judge in compiled}
        results = start_results(
            judges, seed, digest(selected), shard=(index, shards), notices=started.notices, left_out=started.left_out
        )
        options = [*(["--seed", str(seed)] if seed else []), *(["--device", device] if device != "cpu" else [])]
        stream = judged(mine, len(mine), judges, subsets)
        collect(results, stream, positions, lambda case: ["explain", case.origin or case.id, *options], progress)
    if expectations:
        expectations.apply(results, whole_suite=not pattern and shards == 1)
    return results


def _mostly_large(cases: list[Case]) -> bool:
    """Whether large cases take most of the time. Any case costs about as much as 10⁸ operations in overhead."""
    operations = [case.operations for case in cases]
    return 2 * sum(count for count in operations if count > LARGE_OPERATIONS) > sum(operations) + 1e8 * len(cases)


def as_list(targets: Sequence[TargetLike] | TargetLike) -> Sequence[TargetLike]:
    return targets if isinstance(targets, list | tuple) else [targets]  # type: ignore[list-item]
