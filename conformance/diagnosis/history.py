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
from ..trials.base import Finding, Trial, assess_output
from .probing import Prober, alike, is_cured
from .remaking import scaled, with_plain_values

REPLAYS = 3  # A fault that strikes at random is unlikely to strike on each of these.


class History(ExitStack):
    def __init__(self, target: Target) -> None:
        super().__init__()
        self.target = target
        self.witness: Target | None = None  # The second worker.
        self.matters = False  # Whether the target has been shown to remember earlier calls.

    def explains(self, trial: Trial, finding: Finding, recent: Sequence[Call]) -> bool:
        """`recent` are the calls that the target got before this trial."""
        call, outcome = finding.call, finding.outcome
        if not (call and outcome and call.action == "forward" and call in trial.calls) or finding.verdict == "crash":
            return False
        if trial.violation and call is trial.call:
            return False
        untouched = self.witness is None
        if self.witness is None:
            self.witness = self.enter_context(self.target.fresh())
            self.callback(setattr, self, "witness", None)
        if self.matters:  # Or both workers might hold the same stale state.
            self.witness.run(Prober(self.witness).fitted(_decoy(call)))
        oracle, second = trial.oracle(call), self.witness.run(call)
        if second.status in ("unsupported", "crashed") or alike(oracle, outcome, second):
            return False
        if not self.matters and is_cured(assess_output(oracle, second), finding):
            own = trial.calls[: len(trial.calls) - trial.calls[::-1].index(call)]
            replays = [own] if trial.violation is None else [[call]]
            self.matters = any(self._recurs(trial, calls, untouched) for calls in (*replays, [*recent, call]))
        return self.matters

    def _recurs(self, trial: Trial, calls: Sequence[Call], was_untouched: bool) -> bool:
        """Whether these calls, in order, always make the last one fail. That tells history from chance.

        A cache that grows gives other numbers each time, as dropout does. Only the first call of a worker parts them.
        """
        oracle, outcomes = trial.oracle(calls[-1]), []
        for _ in range(REPLAYS):
            outcomes.append(self.target.submit(calls, urgent=True).result()[-1])
            if assess_output(oracle, outcomes[-1]).verdict not in ("fail", "differs"):
                return False
        return was_untouched or alike(oracle, *outcomes[-2:])


def _decoy(call: Call) -> Call:
    """The same shapes and options, with other inputs, masks and weights."""
    masks = {name: np.flip(mask).copy() for name, mask in call.masks.items()}
    return scaled(with_plain_values(call), 0.5, call.weights).fed(**masks)
