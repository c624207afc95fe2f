"""Everything that can be said about one case on one target: cause, place, trigger, workaround and reproduction."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from ...backends.target_spec import TargetLike
from ...backends.targets import Settings, Target
from ...spec.clauses import CLAUSES
from ...spec.errors import InputError
from ...spec.files import SIGNATURE, check_replaceable, remove_ours, write_text
from ..cases.case_files import write_case
from ..cases.selection import find_case
from ..diagnosis.causes import Diagnosis
from ..diagnosis.history import decoy
from ..diagnosis.place import positions
from ..diagnosis.probing import Prober
from ..diagnosis.repro import write_repro
from ..diagnosis.shrinking import ATTEMPTS
from ..diagnosis.symptoms import HISTORY
from ..results.records import FAILING, JUDGED, Result
from ..running.judge import Judge, Judgement
from ..running.session import session
from ..running.stream import trial_for
from ..trials import Finding, Trial


@dataclass
class Explanation:
    """What `tconform.explain` returns. Only `result` is set if nothing is wrong."""

    result: Result
    cause: str | None = None
    spec: str | None = None  # The broken clause: what the target should do.
    place: str | None = None
    positions: str | None = None
    trigger: str | None = None
    traceback: str | None = None
    shrunk: str | None = None
    files: list[Path] = field(default_factory=list)

    @property
    def exit_code(self) -> int:
        return 1 if self.result.verdict in FAILING else 0 if self.result.verdict in JUDGED else 2

    def lines(self) -> list[tuple[str, str]]:
        """Labelled lines to show."""
        result = self.result
        place = self.place or ("undetermined" if self.positions else None)
        path = f" ({result.path} path)" if result.path else ""
        within = f"error {result.error:.2g} within a budget of {result.budget:.1e}" if result.error is not None else ""
        lines = {
            "Verdict": f"{result.verdict}{path}: {result.message or within}",
            "Cause": self.cause,
            "Known": result.known,
            "The spec": self.spec,
            "Place": place,
            "Positions": self.positions,
            "Trigger": self.trigger,
            "Workaround": result.workaround and f"{result.workaround} (Run on this case: it passes.)",
            "Shrunk to": self.shrunk,
            "Wrote": ", ".join(map(str, self.files)),
        }
        return [(label, text) for label, text in lines.items() if text]


def explain(
    case: str | Path,
    target: TargetLike,
    *,
    out: str | Path | None = None,
    seed: int = 0,
    device: str = "cpu",
    timeout: float | None = None,
) -> Explanation:
    """Explain a case file or built-in case, as `tconform explain` does. With `out`, write a reproduction there."""
    found = find_case(case, seed)
    case_file = out and Path(out) / "repro.yaml"
    if case_file and found.origin and case_file.resolve() == Path(found.origin).resolve():
        raise InputError(f"{case}: would be overwritten by its shrunk form; choose another --out")
    if case_file:
        check_replaceable(*_files(case_file))
    with session([target], Settings(device=device, timeout=timeout, large=found.large)) as started:
        judge = Judge(started.ready()[0])
        trial = trial_for(judge.target, found)
        judgement = judge.judge(trial)
        if judgement.result.verdict == "pass" and not (judge.record.built_in or trial.violation):
            return _after_another_call(judge, trial) or Explanation(judgement.result)
        explanation = Explanation(judgement.result)
        if judgement.diagnosis:
            judge.finish(thorough=True)
            _describe(explanation, judgement)
            smallest, finding = judge.shrink(trial, judgement, ATTEMPTS)
            explanation.shrunk = _sizes(smallest)
            if case_file:
                explanation.files = _write(case_file, judge.target, smallest, finding, judgement.diagnosis)
        return explanation


def _after_another_call(judge: Judge, trial: Trial) -> Explanation | None:
    """A case that failed in a run may pass alone, for want of an earlier call. No file could show that."""
    judge.target.rest()
    earlier = Prober(judge.target).fitted(decoy(trial.call))
    judge.target.run(earlier)
    judge.casebook.recent.append(earlier)
    judgement = judge.judge(trial)
    if judgement.result.cause != HISTORY:
        return None
    judge.finish()
    explanation = Explanation(judgement.result)
    _describe(explanation, judgement)
    return explanation


def _files(case_file: Path) -> list[Path]:
    return [case_file.with_suffix(suffix) for suffix in (".yaml", ".safetensors", ".py", ".npz")]


def _write(case_file: Path, target: Target, trial: Trial, finding: Finding, diagnosis: Diagnosis) -> list[Path]:
    title = next((cause.title for cause in diagnosis.causes.values()), "Wrong output")
    case = trial.case.but(description=title)
    if checkpoint := case.weights.file:  # It may be a link, and need the files beside the link.
        nearby = Path(os.path.relpath(checkpoint.parent.resolve() / checkpoint.name, case_file.parent.resolve()))
        case = case.but(weights=case.weights.model_copy(update={"file": nearby}))
    remove_ours(*_files(case_file))
    write_case(case, case_file)
    write_text(case_file, f"# {SIGNATURE}\n{case_file.read_text('utf-8')}")
    if target.spec.kind == "object":  # A script could not name it.
        return [case_file]
    return [case_file, write_repro(case_file, target, trial, finding, diagnosis.id, title)]


def _describe(explanation: Explanation, judgement: Judgement) -> None:
    result, finding, diagnosis = judgement.result, judgement.finding, judgement.diagnosis
    assert diagnosis and result.clause
    kinds = {"formula": "the reference with this mistake reproduces the output", "symptom": "a symptom, not a formula"}
    causes = [f"{cause.title} [{name}: {kinds[cause.kind]}]" for name, cause in diagnosis.causes.items()]
    fitting = f"; these fit, on too little evidence: {', '.join(result.candidates)}" if result.candidates else ""
    explanation.cause = "; and ".join(causes) or "unknown" + (fitting or ": no known mistake reproduces the output")
    explanation.place, explanation.trigger = result.place, result.trigger
    explanation.traceback = next((cause.traceback for cause in diagnosis.causes.values()), None)
    if diagnosis.causes and result.verdict != "crash":
        explanation.spec = f"{CLAUSES[result.clause].text} ({result.clause}, {CLAUSES[result.clause].level})"
    if finding.comparison and finding.rows is not None:
        explanation.positions = positions((finding.comparison.ratio > 1).any(0) & finding.rows)


def _sizes(trial: Trial) -> str:
    shapes = ", ".join(f"{name} {trial.call.inputs[name].shape}" for name in trial.case.inputs)
    return f"{trial.case.component} with d_model={trial.case.config.d_model}; {shapes}"
