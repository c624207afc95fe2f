"""Mistakes in dropout."""

import numpy as np

from ....spec.dtypes import Array
from ..base import Mistake

_STRAY = np.random.default_rng(0)


class DropoutLeftOn(Mistake, id="dropout-left-on", clause="training.eval"):
    """Dropout stays on in eval mode"""

    symptom = "dropout-in-eval"

    def dropout(self, x: Array) -> Array:
        self.rng = self.rng or _STRAY
        return super().dropout(x)


class DropoutScalesInEval(Mistake, id="dropout-scales-in-eval", clause="training.eval"):
    """In eval mode, dropout multiplies by 1 − p"""

    def dropout(self, x: Array) -> Array:
        if self.rng or self.config.dropout == 1:  # Dropping everything looks the same as dropout that is left on.
            return super().dropout(x)
        return x * (1 - self.config.dropout)


class DropoutNotRescaled(Mistake, id="dropout-not-rescaled", clause="training.dropout"):
    """Kept values are not divided by 1 − p"""

    symptom = "wrong-dropout"

    def dropout(self, x: Array) -> Array:
        return super().dropout(x) * (1 - self.config.dropout if self.rng else 1)


class DropoutKeepsP(Mistake, id="dropout-keeps-p", clause="training.dropout"):
    """p is taken for the probability of keeping a value"""

    symptom = "wrong-dropout"

    def dropout(self, x: Array) -> Array:
        return x * (self.rng.random(x.shape) < self.config.dropout) / self.config.dropout if self.rng else x


class DropoutSharedByBatch(Mistake, id="dropout-shared-by-batch", clause="training.dropout"):
    """All samples share one dropout mask"""

    symptom = "wrong-dropout"

    def dropout(self, x: Array) -> Array:
        return x * super().dropout(np.ones_like(x[:1]))


class AttentionDropoutMissing(Mistake, id="attention-dropout-missing", clause="training.dropout"):
    """The attention weights get no dropout"""

    symptom = "wrong-dropout"

    def dropout(self, x: Array) -> Array:
        return x if x.ndim == 4 else super().dropout(x)
