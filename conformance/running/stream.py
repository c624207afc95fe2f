"""Judging many cases on many targets: workers stay busy while this process computes the reference and judges."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from concurrent.futures import Future, wait
from typing import NamedTuple

from ...backends.limits import Limits
from ...backends.outcome import Outcome
from ...backends.targets import Target
from ...backends.workers.cores import turn
from ..cases.case import LARGE_OPERATIONS, Case
from ..cases.limits import fitted
from ..trials import Trial, prepare
from .judge import Judge, Judgement

BATCH = 128
LONGEST_WAIT = 1.0  # Seconds for a whole batch; after that, its cases are judged as they come.
ONE_AT_A_TIME = 3e10  # Operations.

Stream = Iterator[tuple[Trial, list[Judgement]]]


class _Sent(NamedTuple):
    judge: Judge
    case: Case  # Before it was fitted to the target.
    trial: Trial
    outcomes: Future[list[Outcome]] | str

    def conclude(self) -> Judgement:
        judgement = self.judge.conclude(self.trial, self.outcomes)
        if self.trial.case is not self.case:
            limits = self.judge.target.limits[self.case.component]
            judgement.result.fitted = f"remade to fit its limits: {limits}"
            judgement.result.clauses = self.trial.tested
        return judgement


def trial_for(target: Target, case: Case) -> Trial:
    """Of the case as remade to fit the target's limits. One that cannot be stays as it is, and is `unsupported`."""
    limits = target.limits.get(case.component, Limits())
    remade = fitted(case, limits)
    return prepare(case) if remade is None else prepare(remade, limits)


def judged(
    cases: Iterable[Case], count: int, judges: list[Judge], assigned: Mapping[Judge, Collection[str]] | None = None
) -> Stream:
    """Each case's judgements, in the order of the cases. One batch is judged while the workers run the next.

    With `assigned`, each target gets only the cases of those IDs.
    """

    def sends(case: Case) -> Iterator[_Sent]:
        trials: dict[Limits | None, Trial] = {}  # Targets with the same limits share the reference and the budget.
        for judge in judges if assigned is None else (judge for judge in judges if case.id in assigned[judge]):
            limits = judge.target.limits.get(case.component)
            trial = trials[limits] = trials.get(limits) or trial_for(judge.target, case)
            yield _Sent(judge, case, trial, judge.submit(trial))

    def begin(batch: list[Case]) -> list[list[_Sent]]:
        with turn():
            begun = [list(sends(case)) for case in batch]
            for sent in (sent for own in begun for sent in own if isinstance(sent.outcomes, Future)):
                sent.trial.anticipate()
        return begun

    def conclude(begun: list[list[_Sent]]) -> Stream:
        wait([sent.outcomes for own in begun[-2:] for sent in own if isinstance(sent.outcomes, Future)], LONGEST_WAIT)
        for own in begun:
            yield _with_trial(own[0].case, [sent.conclude() for sent in own])

    for judge in judges:
        judge.target.expect(count if assigned is None else len(assigned[judge]))
    running: list[list[_Sent]] = []
    for batch in _batches(cases):
        earlier, running = running, []
        if batch[0].operations > ONE_AT_A_TIME:
            yield from conclude(earlier)
            yield _with_trial(batch[0], [_alone(sent) for sent in sends(batch[0])])
        else:
            running = begin(batch)
            yield from conclude(earlier)
    yield from conclude(running)
    for judge in judges:
        judge.finish()


def _with_trial(case: Case, judgements: list[Judgement]) -> tuple[Trial, list[Judgement]]:
    """A report describes the case as it was written, unless no target ran it so."""
    return min((judgement.trial for judgement in judgements), key=lambda trial: trial.case is not case), judgements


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


def _alone(sent: _Sent) -> Judgement:
    """A very large case uses every core on its own, so targets take turns, and give their memory back."""
    judgement = sent.conclude()
    sent.judge.target.rest()
    return judgement
