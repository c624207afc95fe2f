"""Everything that can be said about one case on one target: cause, place, trigger, workaround and reproduction."""

from dataclasses import dataclass, field
from pathlib import Path

from ...backends.target_spec import TargetLike
from ...backends.targets import Settings
from ...spec.clauses import CLAUSES
from ...spec.errors import InputError
from ..cases.case_files import write_case
from ..cases.selection import find_case
from ..cases.slicing import with_samples
from ..diagnosis.place import Neutraliser, Place, place_of_formula, positions
from ..diagnosis.probing import smallest_change
from ..diagnosis.repro import write_repro
from ..diagnosis.shrinking import shrink
from ..results.records import FAILING, JUDGED, Result
from ..running.judge import Judge, Judgement
from ..running.session import session
from ..trials import Trial, prepare


@dataclass
class Explanation:
    """What `tconform.explain` returns. Only `result` is set if nothing is wrong."""

    result: Result
    cause: str | None = None
    spec: str | None = None  # The broken clause: what the target should do.
    place: Place | None = None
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
        place = str(self.place or "undetermined") if self.positions else None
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
    with session([target], Settings(device=device, timeout=timeout, large=found.large)) as started:
        trial = prepare(found)
        judge = Judge(started.ready()[0])
        judgement = judge.judge(trial)
        explanation = Explanation(judgement.result)
        if judgement.diagnosis:
            _describe(explanation, judge, trial, judgement)
            smallest, finding = shrink(judge, trial, judgement)
            explanation.shrunk = _sizes(smallest)
            if case_file:
                title = next((cause.title for cause in judgement.diagnosis.causes.values()), "Wrong output")
                write_case(smallest.case.but(description=title), case_file)
                explanation.files.append(case_file)
                if judge.target.spec.kind != "object":
                    explanation.files.append(
                        write_repro(case_file.parent, judge.target, smallest, finding, title, case_file)
                    )
        return explanation


def _describe(explanation: Explanation, judge: Judge, trial: Trial, judgement: Judgement) -> None:
    result, finding, diagnosis = judgement.result, judgement.finding, judgement.diagnosis
    assert diagnosis and result.clause
    kinds = {"formula": "the reference with this mistake reproduces the output", "symptom": "a symptom, not a formula"}
    causes = [f"{cause.title} [{name}: {kinds[cause.kind]}]" for name, cause in diagnosis.causes.items()]
    fitting = f"; these fit, on too little evidence: {', '.join(result.candidates)}" if result.candidates else ""
    explanation.cause = "; and ".join(causes) or "unknown" + (fitting or ": no known mistake reproduces the output")
    explanation.traceback = next((cause.traceback for cause in diagnosis.causes.values()), None)
    if diagnosis.causes and result.verdict != "crash":
        explanation.spec = f"{CLAUSES[result.clause].text} ({result.clause}, {CLAUSES[result.clause].level})"
    if finding.symptom or not finding.call:
        return
    if finding.comparison and finding.rows is not None:
        explanation.positions = positions((finding.comparison.ratio > 1).any(0) & finding.rows)
        explanation.place = locate(judge, trial, judgement)
    changes = smallest_change(judge.target, finding, pairs=not trial.case.large)
    when = " or ".join(change.when for change in changes)
    explanation.trigger = f"only when {when}" if changes else "no change of options makes it pass"


def locate(judge: Judge, trial: Trial, judgement: Judgement) -> Place | None:
    finding, diagnosis = judgement.finding, judgement.diagnosis
    assert finding.call and finding.comparison and diagnosis
    call = finding.call
    if trial.case.large and call.batched:
        call = with_samples(call, [finding.worst_sample])
    if diagnosis.model:
        return place_of_formula(call, diagnosis.model)
    return Neutraliser(judge.target, call).find() if finding.verdict == "fail" else None


def _sizes(trial: Trial) -> str:
    shapes = ", ".join(f"{name} {trial.call.inputs[name].shape}" for name in trial.case.inputs)
    return f"{trial.case.component} with d_model={trial.case.config.d_model}; {shapes}"
