"""`tconform run`: which cases each target gets, and collecting what comes of them."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from ... import __version__
from ...backends.target_spec import TargetLike
from ...backends.targets import Settings, TargetDead
from ..cases.case import LARGE_OPERATIONS, Case
from ..cases.selection import Demand, Patterns, covering_subset, parse_shard, select
from ..results.expectations import read_expectations
from ..results.records import Results
from ..trials import Trial
from .collecting import digest, record, start_results
from .judge import Judge, Judgement
from .session import session
from .stream import judged

Progress = Callable[[int, int], None]


class Interrupted(KeyboardInterrupt):
    """Carries the results that were finished."""

    def __init__(self, results: Results) -> None:
        self.results = results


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
    all_cases: bool = False,
    progress: Progress | None = None,
) -> Results:
    """Run case files and folders, or the built-in suite, as `tconform run` does.

    A target is a name as for `-b`, a function, or an Adapter subclass. `progress` is called with (done, total).
    """
    index, shards = parse_shard(shard)
    expectations = None if expect is None else read_expectations(Path(expect))
    settings = Settings(jobs, device, timeout)
    paths = [cases] if isinstance(cases, str | Path) else cases
    with ExitStack() as stack:
        started = stack.enter_context(session(as_list(targets), settings))
        # Before the targets are waited for, so that bad input shows at once. The suite itself depends on them.
        selected = select(paths, pattern, seed, [Demand(components=())])
        if _mostly_large(selected[index - 1 :: shards]):
            stack.close()
            started = stack.enter_context(session(as_list(targets), replace(settings, large=True)))
        judges = [Judge(target, strict) for target in started.ready()]
        taken = dict.fromkeys(judges, selected)
        if not paths:
            selected, taken = _from_suite(judges, pattern, seed, all_cases, started.notices)
        assigned = {judge: {case.id for case in own[index - 1 :: shards]} for judge, own in taken.items()}
        positions = [at for at, case in enumerate(selected) if any(case.id in own for own in assigned.values())]
        suite = digest(selected) if paths else _suite_digest(pattern, all_cases)
        remarks = {"notices": started.notices, "left_out": started.left_out}
        results = start_results(judges, seed, suite, shard=(index, shards), **remarks)
        options = [*(["--seed", str(seed)] if seed else []), *(["--device", device] if device != "cpu" else [])]
        stream = judged((selected[at] for at in positions), len(positions), judges, assigned)
        collect(results, stream, positions, lambda case: ["explain", case.origin or case.id, *options], progress)
    if expectations:
        expectations.apply(results, whole_suite=not pattern and shards == 1)
    return results


def demand_of(judge: Judge, all_cases: bool = False) -> Demand:
    """A user's target gets every case of its components. A framework's parts are tested through its whole, too."""
    return Demand(judge.record.components, all_cases or judge.record.built_in is None)


def _from_suite(
    judges: list[Judge], pattern: Patterns, seed: int, all_cases: bool, notices: list[str]
) -> tuple[list[Case], dict[Judge, list[Case]]]:
    """The built-in cases that any target gets, and each target's own."""
    demands = {judge: demand_of(judge, all_cases or bool(pattern)) for judge in judges}
    selected = select([], pattern, seed, list(demands.values()))
    taken = {judge: list(filter(demand.takes, selected)) for judge, demand in demands.items()}
    for judge in (judge for judge in judges if judge.target.spec.compiled and not demands[judge].in_full):
        subset = covering_subset(taken[judge], judge.target.features)
        always = judge.target.spec.mode.always if judge.target.spec.mode else ()
        subset |= {case.id for case in taken[judge] if any(fnmatchcase(case.id, pattern) for pattern in always)}
        notices.append(f"{judge.target.name} is slow, so it got {len(subset)} cases that cite every clause; see --all.")
        taken[judge] = [case for case in taken[judge] if case.id in subset]
    return selected, taken


def _suite_digest(pattern: Patterns, all_cases: bool) -> str:
    """Equal for jobs that ask for the same part of the suite, whatever their targets take of it."""
    patterns = sorted([pattern] if isinstance(pattern, str) else pattern or ())
    return hashlib.sha256(repr((__version__, patterns, all_cases)).encode()).hexdigest()[:16]


def _mostly_large(cases: list[Case]) -> bool:
    """Whether large cases take most of the time. Any case costs about as much as 10⁸ operations in overhead."""
    operations = [case.operations for case in cases]
    return 2 * sum(count for count in operations if count > LARGE_OPERATIONS) > sum(operations) + 1e8 * len(cases)


def as_list(targets: Sequence[TargetLike] | TargetLike) -> Sequence[TargetLike]:
    return targets if isinstance(targets, list | tuple) else [targets]  # type: ignore[list-item]
