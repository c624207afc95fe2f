"""Finding the conditions that some failures need.

A condition is part of a trigger if every failing call meets it, and if undoing it cures them. Guesses are cheap: any
condition that the failing calls share is one. So the work goes into refuting them. Each is undone in every way that it
can be, on several of the failures, and each follow-up call that fails joins the evidence that all guesses must fit.
A limit, as in "more than 4 layers", is first found by bisection, and then treated like any other guess.
"""

import math
import time
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from ....backends.call import Call
from ....spec.errors import InputError
from ....spec.rules import violation
from ...cases.case import Case
from ...oracle.regions import REAL, empty_rows, regions
from ...trials import Finding, prepare
from ..probing import EVIDENT, Prober, is_cured
from ..remaking import as_case, with_fitting_weights, with_new_weights
from .conditions import Condition
from .magnitudes import MAGNITUDES
from .masks import mask_conditions
from .options import option_conditions
from .size_conditions import above, size_conditions
from .sizes import LENGTHS, POSITIONS, Size, Way, products_of, sizes_of

TRAITS = [*mask_conditions(), *option_conditions(), *MAGNITUDES]  # The conditions that are not about sizes.
OTHERS = 3  # Besides the shrunk one, a condition is undone on this many failures.
GROWTH = 1 << 22  # No follow-up call is made with more values than this, unless the failure itself had more.
_REVISIONS = 3  # Of a limit, each time that a smaller call is found to fail.


class Symptom(NamedTuple):
    """What makes two failures look the same. Wrong numbers have neither field."""

    name: str | None
    exception: str | None

    @classmethod
    def of(cls, finding: Finding) -> "Symptom":
        error = finding.outcome and finding.outcome.error
        return cls(finding.symptom, error.type if error else None)


class Failure(NamedTuple):
    case: Case
    call: Call
    whole_check: bool  # It shows only in the case's own check, such as that of gradients, not in one call.
    excess: float  # Times the budget; infinite for a failure that is no matter of degree.


class Answer(NamedTuple):
    """What a follow-up call showed. One that was declined, or that failed in another way, shows nothing."""

    verdict: Literal["fails", "passes", "nothing"]
    excess: float = 0.0


def excess_of(finding: Finding) -> float:
    return finding.comparison.worst if finding.comparison and not finding.symptom else math.inf


class Inquiry:
    """Into failures that are taken to come of one fault. The first of them is the one that is shrunk."""

    def __init__(
        self,
        prober: Prober,
        failures: list[Failure],
        original: Finding,
        explained: Callable[[Finding], bool],
        deadline: float,
        mixed: bool,
    ) -> None:
        """`explained` says of a finding whether it is the work of another fault, one that has a name.

        If `mixed`, there are other faults without a name, which only the plainest failures are likely to be free of.
        """
        self.prober, self.original, self.explained, self.deadline = prober, original, explained, deadline
        self.failing, self.passing = list(failures), list[Call]()
        self.witness, self.others = failures[0], _varied(failures[1 : 2 if mixed else None])
        self.evident = min(self.witness.excess, EVIDENT)

    @property
    def in_time(self) -> bool:
        return time.monotonic() < self.deadline

    def conditions(self) -> list[Condition]:
        self._shrink()
        call = self.witness.call
        found = [condition for condition in TRAITS if self._confirms(condition)]
        if self._is_sturdy():
            limits = list(filter(None, map(self._limit, sizes_of(call))))
            found += limits
            if not any(limit.limit > 1 for limit in limits):
                found += [limit for limit in map(self._limit, products_of(call)) if limit and not limit.weak]
            found += filter(self._confirms, size_conditions(self.witness.call))
        return list(filter(self._fits_evidence, found))

    def _shrink(self) -> None:
        """To a plain call of the usual sizes, as far as the fault allows."""
        for size in sizes_of(self.witness.call):
            if (size.of(self.witness.call) or 0) > size.usual:
                self._adopt(way(self.witness.call, size.usual) for way in size.ways)
        for trait in TRAITS:
            if trait.simplifies and trait.holds(self.witness.call):
                self._adopt(trait.undone(self.witness.call))

    def _adopt(self, calls: Iterable[Call | None]) -> None:
        for call in calls:
            if self._ask(self.witness, call).excess >= self.evident:
                self.witness = self.failing[-1]
                return

    def _is_sturdy(self) -> bool:
        """Most changes of size draw new weights. If that alone cures the fault, such a cure says nothing of sizes."""
        case, call, *_ = self.witness
        redrawn = [] if case.weights.file else [with_new_weights(call, case, seed) for seed in (2, 3)]
        return all(self._ask(self.witness, each, keep=False).verdict == "fails" for each in redrawn)

    def _fits_evidence(self, condition: Condition) -> bool:
        return all(condition.holds(failure.call) for failure in reversed(self.failing))

    def _confirms(self, condition: Condition, *also: Failure) -> bool:
        if not self.in_time or not self._fits_evidence(condition):
            return False
        cured = False
        for failure in (self.witness, *also, *self.others):
            for call in condition.undone(failure.call):
                verdict = self._ask(failure, call, unless=condition).verdict
                if verdict == "fails":
                    return False
                cured |= verdict == "passes"
        return cured and self.in_time

    def _limit(self, size: Size) -> Condition | None:
        if not all(size.of(failure.call) for failure in self.failing):
            return None
        for revision in range(_REVISIONS):
            self._bisect(size, size.ways[0], self.witness if not revision else self._lowest(size))
            for way in size.ways[1:]:
                self._bisect(size, way, self._lowest(size))
            lowest = self._lowest(size)
            count = size.of(lowest.call) or 0
            below = (size.of(call) or 0 for way in size.ways if count > 1 and (call := way(lowest.call, count - 1)))
            limit = max((each for each in below if each < count), default=0)
            if lowest.excess < EVIDENT:  # The error grows with the size, so where it passes the budget is chance.
                limit //= 2
            if limit < size.telling_from:  # Of such limits, only "more than 1 position" says anything.
                limit = min(limit, 1) if size in (POSITIONS, *LENGTHS.values()) else 0
            if not limit:
                return None
            if self._confirms(condition := above(size, limit), *[lowest] * (lowest is not self.witness)):
                if limit > size.usual:  # Later questions are quicker on a call that is only just past it.
                    self._adopt(way(self.witness.call, count) for way in size.ways)
                return condition
            if self._lowest(size) is lowest:
                break
        return None

    def _lowest(self, size: Size) -> Failure:
        """The failure in which the size is least; of equals, the shrunk one or the first."""
        return min((self.witness, *self.failing), key=lambda failure: size.of(failure.call) or math.inf)

    def _bisect(self, size: Size, way: Way, failure: Failure) -> None:
        """Adds the smallest failing call to the evidence. Most sizes do not matter, so the very smallest come first."""
        passes, fails = 0, size.of(failure.call) or 0
        while fails - passes > 1 and self.in_time:
            count = passes + 1 if passes < 2 else fails - 1 if way is not size.ways[0] and passes == 2 else None
            count = count or round(math.sqrt(passes * fails) if fails > 4 * passes else (passes + fails) / 2)
            if self._ask(failure, way(failure.call, count)).verdict == "fails":
                fails = count
            else:
                passes = count

    def _ask(self, failure: Failure, call: Call | None, unless: Condition | None = None, keep: bool = True) -> Answer:
        """Runs a changed form of a failure, and keeps it as evidence."""
        call = self._runnable(failure, call) if self.in_time else None
        if call is None or (unless and unless.holds(call)):
            return Answer("nothing")
        try:
            finding = self._whole_check(failure.case, call) if failure.whole_check else self.prober.attempt(call)
        except Unrunnable:
            return Answer("nothing")
        same = finding.verdict == self.original.verdict and Symptom.of(finding) == Symptom.of(self.original)
        if same and not self.explained(finding):
            self.failing.append(failure._replace(call=call, excess=excess_of(finding)))
            return Answer("fails", excess_of(finding))
        # Where the fault is an exception or a wrong shape, wrong numbers are another matter.
        formed = finding.comparison and any(Symptom.of(self.original)) and not failure.whole_check
        if same or formed or is_cured(finding, self.original):
            self.passing += [call] * keep
            return Answer("passes")
        return Answer("nothing")

    def _runnable(self, failure: Failure, call: Call | None) -> Call | None:
        if call is None or call is failure.call or violation(call.component, call.config, call.dtype, call.inputs):
            return None
        call = with_fitting_weights(self.prober.fitted(call), failure.case)
        if call is None or _values(call) > max(GROWTH, 4 * _values(failure.call)):
            return None
        if self.original.verdict != "differs" and not (regions(call) == REAL).any():
            return None
        # Cutting a mask may leave a query with no key, which has faults of its own.
        return None if empty_rows(call) and not empty_rows(failure.call) else call

    def _whole_check(self, like: Case, call: Call) -> Finding:
        try:
            trial = prepare(as_case(call, like), self.prober.target.limits.get(call.component))
        except InputError as error:
            raise Unrunnable from error
        if self.prober.target.why_not(trial.calls):
            raise Unrunnable
        return trial.assess(self.prober.target.submit(trial.calls, urgent=True).result())


class Unrunnable(Exception):
    """The check cannot be made of the changed call."""


def _values(call: Call) -> int:
    """Roughly: the weights, and the scores of one attention."""
    lengths = [call.sequence(name).shape[1] for name in call.sequences]
    return sum(weight.size for weight in call.weights.values()) + call.batch * call.config.nhead * max(lengths) ** 2


def _varied(failures: list[Failure]) -> list[Failure]:
    """A few that are spread over the list, and clear and small enough to work with."""
    clear = [failure for failure in failures if failure.excess >= EVIDENT and _values(failure.call) < GROWTH >> 5]
    return clear[:: -max(1, len(clear) // OTHERS)][:OTHERS]
