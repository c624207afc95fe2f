"""The results for one recorded call: the program's own, and one for each target that replays it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ....backends.call import Call
from ....backends.outcome import Outcome
from ....backends.watching.journal import Entry, Recording
from ....backends.watching.structure import OutsideSpec
from ....spec.dtypes import HALVES
from ....spec.rules import Violation, violation
from ...mistakes import MISTAKES
from ...results.records import FAILING, UNKNOWN, CaseRecord, Cause, Result, Results, Verdict
from ...running.collecting import record
from ...running.judge import Judge, Judgement
from ...trials import Trial
from .answers import ProgramTarget
from .cases import affordable, as_ported, trial_of, widened
from .misuse import Misuse, misuses


@dataclass
class Verdicts:
    """Adds one entry of the journal to the results."""

    results: Results
    entry: Entry
    name: str  # The case's ID.
    place: str
    description: str
    rare: bool  # Most calls from its line are of other kinds.
    own: Judge
    replays: Sequence[Judge]

    def add(self) -> None:
        earlier = len(self.results.results)
        try:
            if self.entry.unjudged:
                raise OutsideSpec(self.entry.unjudged, self.entry.cause)
            self._judge(self.entry.recording())
        except OutsideSpec as reason:
            result = self._alone(str(reason))
            if self.entry.lost:
                result.verdict = "inconclusive"
            if reason.cause:
                self._blame_framework(result, reason.cause)
        case = self.results.cases[self.name]
        case.calls, case.area = self.entry.calls, self.place.rpartition(":")[0]
        case.masks = {}  # They are the user's data.
        for result in self.results.results[earlier:]:
            result.place = self.place

    def _judge(self, recording: Recording) -> None:
        whole, raised = _as_taken(recording.call.call(), recording.outcome), recording.outcome.error
        slips = [slip for slip in misuses(whole) if not (slip.by_chance and self.rare)]
        if broken := violation(whole.component, whole.config, whole.dtype, whole.inputs):
            return self._invalid(broken, slips, bool(raised))
        assert isinstance(self.own.target, ProgramTarget)
        trial, outcome = self._trial(whole, recording, self.own.target)
        self.own.target.answer(trial, outcome)
        # A false hint makes the output follow another mask. No search is needed to learn that.
        hinted = any(slip.id == "false-causal-hint" for slip in slips)
        own = self.own.conclude(trial, "") if hinted else self.own.judge(trial)
        judgements = [own, *(_replay(judge, trial) for judge in self.replays)]
        for judgement in judgements:
            _count_poison(judgement)
        if recording.padded_here and own.finding.clause == "padding.output":
            _overrule(own, "pass")
        if own.result.verdict != "pass" and own.result.known is None and (raised or recording.call.doubt):
            # The program's own code may be behind this, and may mean it.
            reason = f"it raised {raised.type}" if raised else f"{recording.call.doubt}, and the output differs"
            _overrule(own, "unsupported", reason)
        record(self.results, trial, judgements, len(self.results.cases), [])
        return self._blame_caller(own.result, slips)

    def _trial(self, whole: Call, recording: Recording, program: ProgramTarget) -> tuple[Trial, Outcome]:
        """What can be judged of the call, and the program's answer to that."""
        call, outcome = affordable(whole, recording.outcome)
        remarks = [self.description, *(["replayed without dropout"] if recording.replayed else [])]
        remarks += [f"judged on {call.batch} of {whole.batch} samples"] if call is not whole else []
        trial = trial_of(call, self.name, remarks)
        if call.dtype in HALVES and trial.assess([outcome]).verdict == "inconclusive" and _is_finite(outcome):
            wide = trial_of(widened(call), self.name, [*remarks, f"replayed in float32, as {call.dtype} is too coarse"])
            again = program.ask(wide.call, outcome.path)
            # The worker lacks the program's patches, which may be cures.
            if again.status == "returned" and (not recording.call.doubt or wide.assess([again]).verdict == "pass"):
                return wide, again
        return trial, outcome

    def _invalid(self, broken: Violation, slips: list[Misuse], raised: bool) -> None:
        result = self._alone(f"the call is invalid, and raised: {broken.message}")
        if not (slips or raised):
            result.clause, result.message = broken.clause, f"accepted although {broken.message}"
            result.verdict = "fail" if self.results.clauses[broken.clause].level == "MUST" else "differs"
            result.cause = broken.clause.replace("reject.", "accepts-")
            title = f"Does not enforce the rule: {self.results.clauses[broken.clause].text.rstrip('.')}"
            self.results.causes.setdefault(result.cause, Cause(kind="symptom", title=title, clause=broken.clause))
            result.known = self.own.known.reason(result, [broken.clause])
            result.cure = self.own.known.cure(result, [broken.clause])
        self._blame_caller(result, slips)

    def _alone(self, reason: str) -> Result:
        """A case on which the reference did not run."""
        self.results.cases[self.name] = CaseRecord(
            position=len(self.results.cases),
            area="",
            description=self.description,
            component=self.entry.component,
            dtype="",
            config={},
            inputs={},
            clauses=[],
            reproduce=[],
        )
        result = Result(case=self.name, target=self.own.target.name, verdict="unsupported", cause=None, message=reason)
        self.results.results.append(result)
        return result

    def _blame_framework(self, result: Result, cause: str) -> None:
        mistake = MISTAKES[cause]
        self.results.causes.setdefault(cause, Cause(kind="symptom", title=mistake.title, clause=mistake.clause))
        result.verdict, result.cause, result.clause = "fail", cause, mistake.clause
        result.known = self.own.known.reason(result, [mistake.clause])
        result.cure = self.own.known.cure(result, [mistake.clause])

    def _blame_caller(self, result: Result, slips: list[Misuse]) -> None:
        """A fault of the framework's that the slip leads into is named after it."""
        if not slips:
            return
        self.results.causes |= {slip.id: Cause(kind="misuse", title=slip.title) for slip in slips}
        further = result.causes if result.verdict in FAILING and result.cause != UNKNOWN else []
        result.cause = "+".join(dict.fromkeys([*(slip.id for slip in slips), *further]))
        result.verdict, result.message = "fail", "; ".join(slip.message for slip in slips)
        result.workaround = " ".join(dict.fromkeys(slip.cure for slip in slips))
        result.clause = result.known = result.cure = None


def _as_taken(call: Call, outcome: Outcome) -> Call:
    """A framework that takes a uint8 mask takes it for bool."""
    return call if outcome.error else call.fed(**{n: m != 0 for n, m in call.masks.items() if m.dtype == np.uint8})


def _is_finite(outcome: Outcome) -> bool:
    return all(np.isfinite(array).all() for array in outcome.arrays.values())


def _replay(judge: Judge, trial: Trial) -> Judgement:
    judgement = judge.judge(trial)
    return judge.judge(as_ported(trial)) if judgement.result.verdict == "unsupported" else judgement


def _count_poison(judgement: Judgement) -> None:
    """What an empty row gives is a convention. But NaN or garbage, wherever it is, reaches a real program's loss."""
    result = judgement.result
    if result.verdict == "differs" and (result.not_finite or "garbage" in str(result.cause)):
        empty = judgement.finding.clause == "attention.no-visible-key"
        result.verdict, result.clause = "fail", "padding.empty-rows" if empty else "output.values"


def _overrule(judgement: Judgement, verdict: Verdict, message: str = "") -> None:
    old = judgement.result
    judgement.result = Result(case=old.case, target=old.target, verdict=verdict, cause=None, message=message)
    judgement.diagnosis = None
