"""A trial is a case made concrete: the calls to make, and how to assess their outcomes."""

from ...backends.limits import Limits
from ...spec.errors import InputError
from ...spec.rules import violation
from ..cases.case import Case
from ..cases.drawing import draw_call
from .base import Finding, Trial, Unsuitable
from .conventions import CopiesTrial, NanTrial
from .decoding import GreedyTrial, StepTrial
from .dropout import DropoutTrial
from .gradients import GradientTrial
from .properties import PROPERTIES, PropertyTrial
from .rejection import RejectionTrial

__all__ = ["Finding", "Trial", "prepare"]

_TRIALS: dict[str, type[Trial]] = {
    "output": Trial,
    "gradients": GradientTrial,
    "dropout": DropoutTrial,
    "greedy": GreedyTrial,
    "step": StepTrial,
    "nan": NanTrial,
    **dict.fromkeys(PROPERTIES, PropertyTrial),
}


def prepare(case: Case, limits: Limits | None = None) -> Trial:
    limits = limits or Limits()
    call = draw_call(case)
    if broken := violation(call.component, call.config, call.dtype, call.inputs):
        return RejectionTrial(case, call, limits, broken)
    try:
        return (CopiesTrial if call.config.copies else _TRIALS[case.check])(case, call, limits)
    except Unsuitable as error:
        raise InputError(f"{case.origin or case.id}: check: {case.check} needs {error}") from error
