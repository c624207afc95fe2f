"""Checking a user's checkpoint: on their own inputs, or on the usual ways of calling a model."""

import os
from collections.abc import Sequence
from pathlib import Path

from ....backends.call import LARGE_WEIGHTS
from ....backends.checkpoints import find_model
from ....backends.saved_output import RecordedTarget
from ....backends.target_spec import TargetLike
from ....backends.targets import Settings
from ....spec.dtypes import ROUNDOFF
from ....spec.errors import InputError
from ....spec.files import SIGNATURE, check_replaceable, remove_ours, write_text
from ...cases.case import Case
from ...cases.case_files import write_case
from ...cases.drawing import draw_call
from ...cases.selection import Patterns, matching
from ...results.expectations import read_expectations
from ...results.records import FAILING, Results
from ...running.collecting import digest, start_results
from ...running.judge import Judge
from ...running.runner import Progress, as_list, collect
from ...running.session import Session, session
from ...running.stream import judged
from .call_styles import usual_calls
from .own_inputs import own_calls
from .settings import model_settings
from .verdicts import for_a_model, remarks


def check(
    checkpoint: str | Path,
    targets: Sequence[TargetLike] | TargetLike = (),
    *,
    nhead: int | None = None,
    activation: str | None = None,
    norm_first: bool | None = None,
    batch_first: bool | None = None,
    layer_norm_eps: float | None = None,
    config: str | Path | None = None,
    prefix: str | None = None,
    inputs: str | Path | None = None,
    outputs: str | Path | None = None,
    pattern: Patterns = None,
    dtype: str = "float32",
    device: str = "cpu",
    jobs: int | None = None,
    timeout: float | None = None,
    expect: str | Path | None = None,
    strict: bool = False,
    out: str | Path | None = None,
    progress: Progress | None = None,
) -> Results:
    """Check a checkpoint, as `tconform check` does. What was assumed heads the results' `notices`.

    With `out`, each failing call is written to that folder as a case file, for `explain`.
    """
    if outputs and not inputs:
        raise InputError("--outputs needs --inputs: the arrays that those outputs were computed from")
    if dtype not in ROUNDOFF:
        raise InputError(f"--dtype: {dtype!r} is not one of {', '.join(ROUNDOFF)}")
    expectations = None if expect is None else read_expectations(Path(expect))
    flags = {"nhead": nhead, "activation": activation, "norm_first": norm_first, "layer_norm_eps": layer_norm_eps}
    flags = {name: value for name, value in (flags | {"batch_first": batch_first}).items() if value is not None}
    found = find_model(checkpoint, prefix)
    layouts, notices = model_settings(Path(checkpoint), found, config, flags, dtype)
    model = {"component": found.component, "dtype": dtype, "weights": {"file": checkpoint, "prefix": found.prefix}}
    del found  # Its packed weights are copies, and the cases read their own.
    if inputs:
        cases = own_calls(Path(inputs), model, layouts, notices, just_one=bool(outputs))
    else:
        cases = usual_calls(model, layouts)
    cases = matching(cases, pattern)
    needs = draw_call(cases[0]).needs()
    recorded = [RecordedTarget(Path(outputs), dtype, needs)] if outputs else []
    large = 4 * cases[0].parameters > LARGE_WEIGHTS or cases[0].large
    with session(as_list(targets), Settings(jobs, device, timeout, large), defaults=not recorded) as started:
        if not (targets or recorded):
            _require_a_framework(started)
        for target in started.ready():
            if target.info.function:  # The port is of this model, whatever its kind.
                target.features |= needs
        judges = [Judge(target, strict) for target in (*started.ready(), *recorded)]
        assigned = _assigned(cases, judges, notices)
        cases = [case for case in cases if any(case.id in own for own in assigned.values())]
        results = start_results(judges, 0, digest(cases), kind="check", left_out=started.left_out)
        results.notices[:0] = notices + started.notices
        stream = for_a_model(judged(cases, len(cases), judges, assigned), results)
        collect(results, stream, range(len(cases)), lambda _: [], progress)
    results.notices += remarks(results)
    if expectations:
        expectations.apply(results, whole_suite=not pattern)
    if out and not recorded:
        _write_failing(cases, results, Path(out) / "calls")
    return results


def _require_a_framework(started: Session) -> None:
    if not any(target.spec.framework for target in started.ready()):
        reasons = "; ".join(f"{name}: {reason}" for name, reason in started.left_out.items()) or "none is installed"
        raise InputError(
            f"no framework can run the model ({reasons}), and the reference alone shows nothing; see `tconform doctor`"
        )


def _assigned(cases: list[Case], judges: list[Judge], notices: list[str]) -> dict[Judge, set[str]]:
    """A plain function is a port of one model, which has one layout, so it is not tried in the other."""
    layout = cases[0].config.batch_first
    every, first = {case.id for case in cases}, {case.id for case in cases if case.config.batch_first == layout}
    ports = [judge for judge in judges if judge.record.function and first != every]
    notices += [f"{judge.target.name} was given only batch_first={layout}; see --batch-first." for judge in ports]
    return {judge: first if judge in ports else every for judge in judges}


def _write_failing(cases: list[Case], results: Results, folder: Path) -> None:
    remove_ours(*folder.glob("*"))
    failing = {result.case for result in results.results if result.verdict in FAILING}
    for case in (case for case in cases if case.id in failing and case.weights.file):
        path = folder / f"{case.id.removeprefix('calls/').replace('/', '-')}.yaml"
        check_replaceable(path, path.with_suffix(".safetensors"))
        nearby = Path(os.path.relpath(str(case.weights.file), folder.resolve()))
        write_case(case.but(weights=case.weights.model_copy(update={"file": nearby})), path)
        write_text(path, f"# {SIGNATURE}\n{path.read_text('utf-8')}")
        results.cases[case.id].reproduce = ["explain", str(path)]
