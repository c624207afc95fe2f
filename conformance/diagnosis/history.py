"""Whether a failure comes from an earlier call: a stale cache, or state that is never reset.

Such a target misleads every other kind of diagnosis, since any change to a call may miss the cache and seem a cure.
So at a target's first failure a second worker is started, and that call is the first that it ever gets. Later failures
go to the same worker: its history differs from the first worker's, which is all that the comparison needs.
"""

from collections.abc import Sequence
from contextlib import ExitStack

import numpy as np

from ...backends.call import Call
from ...backends.targets import Target
from ..trials.base import Finding, Trial
from .probing import Prober, alike, is_cured
from .remaking import scaled, with_plain_values

REPLAYS = 10  # Whatever its rate, a fault that strikes at random spares one call and then hits 9 under 4% of the time.


class History(ExitStack):
    def __init__(self, target: Target) -> None:
        super().__init__()
        self.target = target
        self.witness: Target | None = None  # The second worker.
        self.matters = False  # Whether the target has been shown to remember earlier calls.
        self.erratic = False  # Whether it has been shown to fail at random.

    def explains(self, trial: Trial, finding: Finding, recent: Sequence[Call]) -> bool:
        """`recent` are the calls that the target got before this trial."""
        call, outcome = finding.call, finding.outcome
        if not (call and outcome and call in trial.calls) or (trial.violation and call is trial.call):
            return False
        if finding.verdict == "crash" or call.action == "training" or finding.symptom == "stale-cache":
            return False
        untouched = self.witness is None
        if self.witness is None:
            self.witness = self.enter_context(self.target.fresh())
            self.callback(setattr, self, "witness", None)
        if self.matters:  # Or both workers might hold the same stale state.
            (prober := Prober(self.witness)).run(prober.fitted(decoy(call)))
        second = self.witness.run(call)
        right = is_cured(trial.assess_call(call, second), finding)
        if second.status in ("unsupported", "crashed") or (not right and alike(trial.oracle(call), outcome, second)):
            return False
        if right and not (self.matters or self.erratic):
            own = trial.calls[: len(trial.calls) - trial.calls[::-1].index(call)]
            replays = [own] if trial.violation is None else [[call]]
            self.matters = any(self._recurs(trial, finding, calls, untouched) for calls in (*replays, [*recent, call]))
        return self.matters

    def _recurs(self, trial: Trial, finding: Finding, calls: Sequence[Call], was_untouched: bool) -> bool:
        """Whether these calls, in order, always make the last one fail. That tells history from chance.

        A cache that grows gives other numbers each time, as dropout does. Only the first call of a worker parts them.
        """
        call, outcomes = calls[-1], [self.target.submit(calls, urgent=True).result()[-1] for _ in range(REPLAYS)]
        right = {is_cured(trial.assess_call(call, outcome), finding) for outcome in outcomes[1:]}
        self.erratic |= len(right) > 1  # But for the first, each replay came after the same calls.
        steady = was_untouched or all(alike(trial.oracle(call), outcomes[-1], other) for other in outcomes[1:])
        return right == {False} and steady and not self.erratic


def decoy(call: Call) -> Call:
    """The same shapes and options, with other inputs, masks and weights."""
    masks = {name: np.flip(mask).copy() for name, mask in call.masks.items()}
    return scaled(with_plain_values(call), 0.5, call.weights).fed(**masks).but(action="forward")
