"""Where "may I call my model so?" asks more than conformance does."""

import numpy as np

from ....backends.call import Call
from ....spec.dtypes import is_float
from ...models.watch.misuse import Misuse, misuses
from ...oracle.regions import CONVENTIONS, NO_VISIBLE_KEY, PADDED, REAL, regions
from ...results.records import FAILING, JUDGED, UNKNOWN, Cause, Result, Results
from ...running.judge import Judgement
from ...running.stream import Stream
from .call_styles import PLAINEST

# With the other misuses the numbers still mean something, so they are only mentioned.
_UNSAFE_MISUSES = ("inverted-mask", "undefined-mask", "false-causal-hint")
_NOTHING_REAL = "no-real-position"
_NOT_FINITE = "not-finite"


def for_a_model(stream: Stream, results: Results) -> Stream:
    for trial, judgements in stream:
        if trial.case.origin:
            slips = misuses(trial.call)
            mentions = (
                f"{slip.title}: {slip.message}. {slip.cure}" for slip in slips if slip.id not in _UNSAFE_MISUSES
            )
            results.notices += [mention for mention in mentions if mention not in results.notices]
            causes, message, cure = _objections(trial.call, [slip for slip in slips if slip.id in _UNSAFE_MISUSES])
            for judgement in judgements:
                if causes and judgement.result.verdict != "unsupported":
                    results.causes |= causes
                    _blame_the_call(judgement.result, list(causes), message, cure)
                _count_nan(judgement, results)
        elif trial.case.description.startswith(PLAINEST):
            for judgement in judgements:  # No way of calling it avoids this fault, so being known is no excuse.
                judgement.result.expected = False
        yield trial, judgements


def _objections(call: Call, slips: list[Misuse]) -> tuple[dict[str, Cause], str, str]:
    """What makes the call itself unsafe on any target: the causes, the evidence and the cure."""
    causes = {slip.id: Cause(kind="misuse", title=slip.title) for slip in slips}
    messages, cures = [slip.message for slip in slips], [slip.cure for slip in slips]
    kinds = regions(call)
    if kinds.size and not (kinds == REAL).any() and "false-causal-hint" not in causes:
        blocked = (kinds == NO_VISIBLE_KEY).any()
        why = "a mask blocks every key of a query" if blocked else "all are padded, or beside NaN"
        messages.append(f"no output position is left that the spec defines: {why}")
        if not causes:
            causes[_NOTHING_REAL] = Cause(kind="misuse", title="The masks leave no real position")
            cures.append("Leave each query a key: True, or -inf, blocks one.")
    return causes, "; ".join(messages), " ".join(dict.fromkeys(cures))


def _blame_the_call(result: Result, causes: list[str], message: str, cure: str) -> None:
    further = result.causes if result.verdict in FAILING and result.cause != UNKNOWN else []
    result.verdict = "crash" if result.verdict == "crash" else "fail"
    result.cause = "+".join(dict.fromkeys([*causes, *further]))
    result.message, result.workaround = "; ".join(filter(None, (message, result.message))), cure
    if not further:
        result.clause = result.known = result.cure = None


def _count_nan(judgement: Judgement, results: Results) -> None:
    """A convention may put anything at a padded position. But NaN there reaches the user's pooling and loss."""
    result, finding = judgement.result, judgement.finding
    if result.verdict in FAILING or not (finding.call and finding.outcome and finding.comparison):
        return
    reference = judgement.trial.oracle(finding.call).outputs
    arrays = ((array, reference[name]) for name, array in finding.outcome.arrays.items() if is_float(array))
    if count := sum(np.count_nonzero(np.isfinite(right) & ~np.isfinite(array)) for array, right in arrays):
        result.verdict, result.message = "fail", f"{count:,} values are NaN or infinite where the reference is finite"
        if result.cause in (None, UNKNOWN):
            result.cause = _NOT_FINITE
            results.causes[_NOT_FINITE] = Cause(kind="symptom", title="NaN or infinity where the reference is finite")


def remarks(results: Results) -> list[str]:
    """What a table of `safe` would hide."""
    lines = []
    unreal = (CONVENTIONS[PADDED], CONVENTIONS[NO_VISIBLE_KEY])
    if differing := dict.fromkeys(r.target for r in results.results if r.verdict == "differs" and r.clause in unreal):
        lines.append(
            f"Padded positions hold other values on {', '.join(differing)}. A model that pools over all positions, as "
            "with mean(1), then gives other results there. Cure: pool over real positions only, by setting the padded "
            "ones to 0 (masked_fill, since NaN survives a product) and dividing by the true lengths."
        )
    for name, target in results.targets.items():
        paths = [r.path for r in results.results if r.target == name and r.verdict in JUDGED]
        if paths and (target.built_in or "").endswith(":fast") and "fast" not in paths:
            lines.append(f"The fast path was not tested: no call on {name} took it. {target.description}")
    return lines
