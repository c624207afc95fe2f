"""Collecting judgements into Results."""

import hashlib
import platform
from collections.abc import Iterable
from datetime import datetime, timezone
from functools import cache
from itertools import combinations

from ... import __version__
from ...spec.clauses import CLAUSES
from ..cases.case import Case
from ..oracle.tolerance import by_position, distance
from ..results.records import JUDGED, CaseRecord, ClauseRecord, Results
from ..trials import Trial
from .judge import Judge, Judgement
from .pictures import mask_map

_dtype_name = cache(str)  # NumPy works a name out anew each time.


def digest(cases: Iterable[Case]) -> str:
    """Equal for shards of one selection, wherever their files lie."""
    hashed = hashlib.sha256(__version__.encode())
    for case in cases:
        hashed.update(f"{case.id} {case.component} {case.dtype} {case.seed} {case.check} {vars(case.config)}".encode())
        hashed.update(repr([value for name, value in case.weights if name != "file"]).encode())
        for name, spec in case.inputs.items():
            hashed.update(name.encode())
            for value in vars(spec).values():
                hashed.update(value.tobytes() if hasattr(value, "tobytes") else repr(value).encode())
    return hashed.hexdigest()[:16]


def start_results(judges: list[Judge], seed: int, suite: str, **fields: object) -> Results:
    results = Results(
        created=datetime.now(timezone.utc).isoformat(timespec="seconds"),
        environment={"tconform": __version__, "python": platform.python_version(), "system": _system()},
        seed=seed,
        suite=suite,
        targets={judge.target.name: judge.record for judge in judges},
        clauses={
            c.id: ClauseRecord(level=c.level, text=c.text, components=list(c.components)) for c in CLAUSES.values()
        },
        **fields,  # type: ignore[arg-type]
    )
    results.notices += dict.fromkeys(judge.known.notice for judge in judges if judge.known.notice and not judge.strict)
    return results


def _system() -> str:
    return f"{platform.system()} {platform.machine()}"


def record(results: Results, trial: Trial, judgements: list[Judgement], position: int, reproduce: list[str]) -> None:
    case, call = trial.case, trial.call
    wrong = any(judgement.result.cause for judgement in judgements)
    compared = [judgement for judgement in judgements if judgement.result.verdict in JUDGED]
    pairs = combinations(compared, 2) if wrong else ()
    entry = CaseRecord(
        position=position,
        area=case.id.partition("/")[0] if "/" in case.id else "your cases",
        description=case.description,
        component=case.component,
        dtype=case.dtype,
        config=case.config.given(),
        inputs={name: f"{_dtype_name(call.inputs[name].dtype)} {call.inputs[name].shape}" for name in case.inputs},
        clauses=trial.clauses,
        about=list(case.clauses),
        idle=[clause for clause in trial.clauses if clause not in trial.tested],
        empty=trial.empty,
        invalid=trial.violation and trial.violation.message,
        reproduce=reproduce,
        masks={name: mask_map(mask) for name, mask in call.masks.items()} if wrong else {},
        disagree=[(a.result.target, b.result.target) for a, b in pairs if not _agree(trial, a, b)],
    )
    for judgement in judgements:
        if judgement.diagnosis:
            results.causes = judgement.diagnosis.causes | results.causes
    results.cases[case.id] = entry
    results.results += [judgement.result for judgement in judgements]


def _agree(trial: Trial, first: Judgement, second: Judgement) -> bool:
    """Whether two targets did the same, at real positions and within twice the budget."""
    ours, theirs = first.finding, second.finding
    if ours.verdict == theirs.verdict == "pass" or first.result.shares_fault(second.result):
        return True
    if not (ours.outcome and theirs.outcome):
        return "fail" not in (ours.verdict, theirs.verdict)
    if not (ours.comparison and theirs.comparison and ours.call and ours.call is theirs.call):
        same_ending = ours.outcome.status == theirs.outcome.status != "crashed"
        return same_ending and (
            ours.outcome.status == "raised"
            or first.result.cause == second.result.cause
            or "fail" not in (ours.verdict, theirs.verdict)
        )
    oracle = trial.oracle(ours.call)
    apart = distance(*(by_position(ours.call, outcome.arrays) for outcome in (ours.outcome, theirs.outcome)))
    return not ((apart > 2 * oracle.budget) & ours.comparison.judged & oracle.real).any()
