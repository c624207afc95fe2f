"""Giving a trigger and a place to failures, once all of a target's cases are judged.

Failures that look the same are first taken to come of one fault. If they share no telling condition, the plainest of
them is examined alone, those that meet its best condition are split off as a group, and the rest are tried again.
"""

import time
from collections import defaultdict
from typing import NamedTuple

from ....backends.call import Call
from ...oracle.tolerance import Oracle
from ...results.records import FAILING, UNKNOWN
from ...trials import Finding
from ..casebook import Casebook, Sighting
from ..formulas.fitting import Model, Observation
from ..place import place_from_outside
from ..probing import EVIDENT, Prober, wrong_output_alone
from ..symptoms import ROUNDING, SYMPTOMS
from .conditions import Condition
from .inquiry import Failure, Inquiry, Symptom, excess_of

MOST_GROUPS = 4  # For one symptom. A target with more faults than that is better mended a few at a time.
MOST_CONDITIONS = 3  # A longer trigger is no longer read.
PLACES = 3  # A group's place is found on this many of its failures.
PASSES_TRIED = 60  # On this many passing calls, a formula is checked for a failure that it predicts.
MOSTLY = 0.8  # If a smaller share of the calls that meet a trigger fail, it says that it is not the whole story.
EVERY_CALL = "on the plainest call: no change of size, option or mask makes it pass"


class Trigger(NamedTuple):
    conditions: list[Condition]  # Every failure of the group meets them all.
    always: bool  # Whether most calls that meet them fail.


class Grouping:
    def __init__(self, prober: Prober, casebook: Casebook, formulas: list[Model], seconds: float) -> None:
        """`formulas` are the mistakes that the target is known to make."""
        self.prober, self.casebook, self.formulas, self.passing = prober, casebook, formulas, casebook.passing
        self.deadline = time.monotonic() + seconds

    def describe(self, sightings: list[Sighting], thorough: bool) -> None:
        """Fills in their results. Unless `thorough`, a formula that accounts for every case needs no trigger."""
        steady = (s for s in sightings if all(SYMPTOMS[cause].steady for cause in s.result.causes if cause in SYMPTOMS))
        sightings = sorted((each for each in steady if not each.result.trigger), key=_plainness)
        for each in sightings:
            if each.result.cause == UNKNOWN and self.formulas and (seen := _observation(each.finding)):
                akin = (model.id for model in self.formulas if seen.resembles(model))
                each.result.candidates = sorted({*each.result.candidates, *akin})
        for model in list(self.formulas):
            akin = sum(model.id in each.result.candidates for each in sightings)
            if akin > len(self._named(model, sightings)):
                self._withdraw(model, sightings)
        ids = {model.id for model in self.formulas}
        parts = {part.id for model in self.formulas for part in model.parts}
        alike = defaultdict(list)
        for each in sightings:
            # A failure that is much like one with a formula is a poor sighting of that, with no trigger of its own.
            if parts.isdisjoint(each.result.causes) and ids.isdisjoint(each.result.candidates):
                alike[each.finding.verdict, Symptom.of(each.finding)].append(each)
        for rest in sorted(alike.values(), key=len, reverse=True):
            self._split(rest, sightings)
        for model in {model.id: model for model in self.formulas}.values():
            if (named := self._named(model, sightings)) and (thorough or self._passes_in_spite_of(model)):
                self._split(named, [])

    def _split(self, rest: list[Sighting], others: list[Sighting]) -> None:
        """Gives out triggers. A group may take in some of `others`."""
        for _ in range(MOST_GROUPS):
            group, trigger = self._first_group(rest)
            taken = set(map(id, group))
            rounded = [each for each in group if each.result.cause == ROUNDING]
            for each in rounded if 2 * len(rounded) < len(group) else ():  # Any error looks like rounding now and then.
                _unname(each)
            if not group[0].result.place:
                self._place(group)
            for model in list(self.formulas) if group[0].result.cause == UNKNOWN else ():
                named = self._named(model, others)
                if trigger and 0 < len(named) < len(group) and all(_meets(s.call, trigger.conditions) for s in named):
                    group = group + self._withdraw(model, others)
            text = trigger and self._in_words(trigger)
            for each in group:
                each.result.trigger = text
            if not (rest := [each for each in rest if id(each) not in taken]):
                break

    def _named(self, model: Model, sightings: list[Sighting]) -> list[Sighting]:
        return [each for each in sightings if each.result.cause == model.id]

    def _withdraw(self, model: Model, sightings: list[Sighting]) -> list[Sighting]:
        """A formula that fits only a few of a fault's failures is that fault in a special case, not its cause."""
        self.formulas = [other for other in self.formulas if other.id != model.id]
        named = self._named(model, sightings)
        for each in named:
            _unname(each)
        return named

    def _passes_in_spite_of(self, model: Model) -> bool:
        """Whether the target passed a call that the mistake would clearly fail."""
        for call in self.passing[:: max(1, len(self.passing) // PASSES_TRIED)]:
            oracle = Oracle(call)
            seen = Observation(oracle, oracle.outputs, oracle.real)
            if call.dtype == "float32" and seen.applies(model) and seen.departs(model):
                return True
        return False

    def _first_group(self, sightings: list[Sighting]) -> tuple[list[Sighting], Trigger | None]:
        inquiry, found = self._inquire(sightings, mixed=False)
        if len(sightings) > 1 and self.passing and not _telling(found):
            leads = _telling(self._inquire(sightings[:1], mixed=True)[1])
            shares = [[each for each in sightings if lead.holds(each.call)] for lead in leads]
            # A condition that only a few of the failures meet is the likeliest to be an accident.
            group = max((share for share in shares if len(share) < len(sightings)), key=len, default=None)
            if group and _telling((narrower := self._inquire(group, mixed=True))[1]):
                sightings, (inquiry, found) = group, narrower
        return sightings, self._trigger(inquiry, found, sightings)

    def _inquire(self, group: list[Sighting], mixed: bool) -> tuple[Inquiry, list[Condition]]:
        failures = [Failure(s.case, s.call, s.call is not s.finding.call, excess_of(s.finding)) for s in group]
        others = [model for model in self.formulas if not {p.id for p in model.parts} & {*group[0].result.causes}]

        def explained(finding: Finding) -> bool:
            return bool(others and (seen := _observation(finding)) and seen.first_fit(others))

        inquiry = Inquiry(self.prober, failures, group[0].finding, explained, self.deadline, mixed)
        return inquiry, inquiry.conditions()

    def _trigger(self, inquiry: Inquiry, found: list[Condition], group: list[Sighting]) -> Trigger | None:
        chosen = _fewest(_telling(found) or found, [*self.passing, *inquiry.passing])
        components = {each.call.component for each in group} if not inquiry.witness.whole_check else ()
        meeting = [call for call in self.passing if call.component in components and _meets(call, chosen)]
        always = len(group) >= MOSTLY * (len(group) + len(meeting))
        # That there is no condition is claimed only if the search ran to its end, and the suite agrees.
        unconditional = always and inquiry.in_time and len(inquiry.failing) > len(group)
        return Trigger(chosen, always) if chosen or unconditional else None

    def _in_words(self, trigger: Trigger) -> str:
        conditions, always = trigger
        if not conditions:
            return EVERY_CALL
        if always and not _telling(conditions):
            return f"on every kind of call {_joined(conditions)}"
        failing = (each.call for each in self.casebook.sightings if each.result.verdict in FAILING)
        only = self.casebook.room > 0 and all(_meets(call, conditions) for call in failing)
        return "only " * only + _joined(conditions) + ", though not always" * (not always)

    def _place(self, group: list[Sighting]) -> None:
        """Where those on which it was looked for agree, the rest of their component are given it too."""
        kinds: dict[tuple, Sighting] = {}
        for each in (each for each in group if each.finding.outcome and each.finding.outcome.arrays):
            kinds.setdefault((each.call.component, each.call.config.norm_first, *each.call.masks), each)
        sample = [each for each in list(kinds.values())[:PLACES] if time.monotonic() < self.deadline]
        places = [place_from_outside(self.prober, each.finding, each.case.large) for each in sample]
        for each, place in zip(sample, places, strict=True):
            each.result.place = place and str(place)
        for each in group if len(set(places)) == 1 else ():
            if each.call.component == sample[0].call.component:
                each.result.place = sample[0].result.place


def _unname(sighting: Sighting) -> None:
    result = sighting.result
    result.candidates, result.cause, result.clause = [str(result.cause)], UNKNOWN, "output.values"
    result.place, result.message = None, sighting.finding.message


def _observation(finding: Finding) -> Observation | None:
    if not (finding.call and finding.outcome and finding.outcome.arrays) or finding.rows is None:
        return None
    finding = wrong_output_alone(finding) or finding
    assert finding.call and finding.outcome and finding.rows is not None
    return Observation(Oracle(finding.call), finding.outcome.arrays, finding.rows)


def _plainness(sighting: Sighting) -> tuple:
    call, faint = sighting.call, excess_of(sighting.finding) < EVIDENT
    return faint, call.dtype != "float32", len(call.masks), sum(x.size for x in call.inputs.values()).bit_length() > 11


def _meets(call: Call, conditions: list[Condition]) -> bool:
    return all(condition.holds(call) for condition in conditions)


def _telling(conditions: list[Condition]) -> list[Condition]:
    return [condition for condition in conditions if not condition.weak]


def _fewest(conditions: list[Condition], passing: list[Call]) -> list[Condition]:
    """Each in turn is the one that rules out most of the passing calls left. One that others imply rules out none."""
    meeting = {condition: {at for at, call in enumerate(passing) if condition.holds(call)} for condition in conditions}
    chosen, left = [], set(range(len(passing)))
    while meeting and len(chosen) < MOST_CONDITIONS:
        best = min(meeting, key=lambda condition: len(meeting[condition] & left))
        if meeting[best] >= left:
            break
        chosen.append(best)
        left &= meeting.pop(best)
    return chosen


def _joined(conditions: list[Condition]) -> str:
    """As in "with A and B, when C and D"."""
    by_word = defaultdict(list)
    for word, _, rest in (condition.text.partition(" ") for condition in conditions):
        by_word[word].append(rest)
    return ", ".join(f"{word} {' and '.join(parts)}" for word, parts in by_word.items())
