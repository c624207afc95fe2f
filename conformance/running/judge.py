"""Judging one trial on one target. `run`, `check`, `fuzz`, `explain` and the pytest plugin all come through here."""

import math
import time
from collections import Counter
from concurrent.futures import Future
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ...backends.frameworks.framework import Framework
from ...backends.outcome import Outcome
from ...backends.targets import Target
from ...spec.clauses import CLAUSES
from ..diagnosis.casebook import Casebook
from ..oracle.citations import cited_by
from ..results.records import FAILING, ExceptionRecord, Result
from ..trials import Finding, Trial
from .deviations import Known, inherited
from .pictures import error_map
from .session import target_record

if TYPE_CHECKING:
    from ..diagnosis.causes import Diagnoser, Diagnosis


@dataclass
class Judgement:
    """A result, with the evidence behind it that is too large to store."""

    result: Result
    trial: Trial
    finding: Finding
    diagnosis: "Diagnosis | None" = None


class Judge:
    def __init__(self, target: Target, strict: bool = False, workarounds: int | None = None) -> None:
        """`workarounds` limits how many results of each cause are searched for one."""
        self.target, self.strict, self.workarounds = target, strict, workarounds
        self.seen: Counter[str] = Counter()
        self.record = target_record(target)
        self.known = Known(self.record)
        self.began = time.monotonic()
        self.casebook = Casebook()

    @cached_property
    def diagnoser(self) -> "Diagnoser":
        from ..diagnosis.causes import Diagnoser  # Imported late: a run without failures never needs it.

        return Diagnoser(self.target, self.casebook, self.known.entries)

    def submit(self, trial: Trial) -> "Future[list[Outcome]] | str":
        """The outcomes to come, or why the target cannot run this kind of case."""
        return self.target.why_not(trial.calls, trial.needs) or self.target.submit(trial.calls)

    def judge(self, trial: Trial) -> Judgement:
        return self.conclude(trial, self.submit(trial))

    def finish(self, thorough: bool = False) -> None:
        """After the last trial: fills in the triggers and places of failures that no formula names.

        If `thorough`, of any result that is not a pass.
        """
        if self.casebook.sightings:
            with np.errstate(all="ignore"):
                self.diagnoser.finish(time.monotonic() - self.began, thorough)

    def shrink(self, trial: Trial, judgement: Judgement, attempts: int) -> tuple[Trial, Finding]:
        from ..diagnosis.shrinking import smallest

        assert judgement.diagnosis
        return smallest(self.diagnoser, trial, judgement.finding, judgement.diagnosis, attempts)

    def conclude(self, trial: Trial, submitted: "Future[list[Outcome]] | str") -> Judgement:
        finding = Finding("unsupported", submitted) if isinstance(submitted, str) else trial.assess(submitted.result())
        result = Result(
            case=trial.case.id,
            target=self.target.name,
            verdict=finding.verdict,
            cause=None,
            message=finding.message,
            **_evidence(trial, finding, self.target.spec.framework),
        )
        judgement = Judgement(result, trial, finding)
        if finding.verdict in (*FAILING, "differs"):
            with np.errstate(all="ignore"):  # Wrong outputs overflow and hold NaN.
                self._explain(trial, judgement)
        if result.verdict == "fail" and not self.record.built_in:
            result.message += inherited(result, trial.clauses, self.target.info.imported)
        if self.known.entries and finding.verdict != "unsupported":
            self._recognise(trial, judgement)
        if finding.verdict != "unsupported":
            self.casebook.note(result, trial, finding)
        return judgement

    def _explain(self, trial: Trial, judgement: Judgement) -> None:
        result, finding = judgement.result, judgement.finding
        diagnosis = judgement.diagnosis = self.diagnoser.diagnose(trial, finding)
        result.cause, result.candidates = diagnosis.id, diagnosis.candidates
        result.trigger, result.place = diagnosis.trigger, diagnosis.place and str(diagnosis.place)
        if diagnosis.optional:
            result.verdict = "differs"
        # The broken clause has the verdict's level: a SHOULD is never said to fail, nor a MUST to differ.
        level = "SHOULD" if result.verdict == "differs" else "MUST"
        blamed = [*(cause.clause for cause in diagnosis.causes.values()), finding.clause]
        if finding.clause and finding.clause.startswith("property."):
            blamed.reverse()
        result.clause = next(
            (c for c in (*blamed, *trial.case.clauses) if c and CLAUSES[c].level == level), "output.values"
        )
        if diagnosis.model and diagnosis.model.details:
            result.message += f"; reproduced {', '.join(diagnosis.model.details)}"
        if finding.outcome and finding.outcome.output:
            result.message += f"; its last output was:\n{finding.outcome.output}"
        if finding.comparison and finding.rows is not None:
            result.heat = error_map(finding.comparison.ratio.max(0))
        self.seen[diagnosis.id] += 1
        if finding.symptom is None and self.seen[diagnosis.id] <= (self.workarounds or math.inf):
            result.workaround = self.diagnoser.workarounds.find(trial, finding, diagnosis.id)

    def _recognise(self, trial: Trial, judgement: Judgement) -> None:
        result, call = judgement.result, judgement.finding.call
        if result.cause:
            twin = cited_by(call) if trial.violation and call and call is not trial.call else []
            result.known = self.known.reason(result, trial.clauses + twin)
            if result.verdict == "fail" and self.known.is_documented(result, trial.clauses):
                result.verdict = "differs"
            result.cure = self.known.cure(result, trial.clauses + twin)
        if not (trial.case.origin or self.strict):
            result.unstable = result.verdict != "crash" and self.known.unstable(trial.clauses) is not None
            result.expected = result.known is not None and result.verdict in FAILING


def _evidence(trial: Trial, finding: Finding, framework: Framework | None) -> dict:
    evidence: dict = {}
    if outcome := finding.outcome:
        evidence["path"] = outcome.path
        if outcome.error:
            broken, documented = trial.violation, None
            if framework and broken:
                documented = framework.documented_error(trial.call.component, broken.clause, broken.message.split()[0])
            evidence["raised"] = ExceptionRecord(**asdict(outcome.error), documented=documented)
    if (comparison := finding.comparison) and comparison.judged.any():
        ratio = comparison.ratio if finding.rows is None else np.where(finding.rows, comparison.ratio, 0)
        worst = np.where(comparison.judged, ratio, -1).argmax()
        error = float(comparison.error.flat[worst])
        evidence["error"] = float(f"{error:.3g}") if error < np.inf else None
        evidence["budget"] = float(f"{comparison.budget.flat[worst]:.3g}")
        evidence["unjudged"] = int(np.count_nonzero(~comparison.judged.all(0)))
    return evidence
