"""Letting the run choose between the pairings that order and shape allow."""

from collections.abc import Iterator
from dataclasses import replace

from ..budget import MISSHAPEN
from ..examination import Examination
from ..locating.survey import Survey
from ..locating.trace import Trace
from .pairing import Pairing

_MOST_GUESSES = 64
_BETTER = 0.9  # Where a slip leaves every pairing wrong, one that leaves less of the error than this is likelier.


def guess_again(exam: Examination, trace: Trace) -> bool:
    """Try other pairings where the present one leaves something wrong. Returns whether one was better."""
    if exam.pairing is None or not any(True for _ in exam.pairing.rivals()):
        return False
    first = best = exam.pairing
    (wrong, error), tried, seen = _wrong_places(exam, trace), set(), {str(best.links())}

    def untried() -> Iterator[Pairing]:
        for names, guess in best.rivals():
            if guess not in tried and len(seen) < _MOST_GUESSES and (not names or names & set().union(*wrong)):
                tried.add(guess)
                if str((rival := Pairing(best.pairer, guess)).links()) not in seen:
                    seen.add(str(rival.links()))
                    yield rival

    while wrong and (rival := next(untried(), None)):
        if sum(len(rival.lone(side)) - len(best.lone(side)) for side in (0, 1)) <= 0:
            exam.pairing = rival
            rival.copy()
            now, left = _wrong_places(exam, trace)
            if len(now) < len(wrong) or (len(now) == len(wrong) and left < _BETTER * error):
                best, wrong, error = rival, now, left
    exam.pairing = best
    best.copy()
    return best is not first


def _wrong_places(exam: Examination, trace: Trace) -> tuple[list[set[str]], float]:
    """With each module fed the original's values: for each that differs, the weights to suspect; and the error."""
    assert exam.pairing is not None
    bench = exam.bench(trace)
    bench.forced = frozenset(point for point, link in bench.links.items() if link.innermost)
    survey = Survey(bench, replace(exam.repairs, slips={}))
    wrong = [found for found in survey.order if found.wrong and (found.link.firm or found.link.innermost)]
    unreached = [set()] * (len(bench.links) - len(survey.sightings))
    error = sum(found.spread for found in wrong if found.gap is not MISSHAPEN)
    return [*(exam.pairing.near(found.link.originals[0], trace.calls) for found in wrong), *unreached], error
