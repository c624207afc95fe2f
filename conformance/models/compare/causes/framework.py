"""Slips that are a framework's fault.

Where both models give a stock module the same job, neither author is to blame for a difference in it. Each side's call
is then replayed on its framework and judged by the spec's reference, which says which side is wrong, and why.
"""

import sys
from collections.abc import Iterator
from typing import NamedTuple

from .....backends.call import Call
from .....backends.frameworks import frameworks
from .....backends.models.runner import Runner
from .....backends.outcome import Outcome
from .....backends.targets import Settings
from .....backends.watching.structure import OutsideSpec
from .....spec.errors import InputError
from .....spec.rules import violation
from ....results.records import FAILING
from ..locating.links import without_numbers
from ..locating.stock import StockPair, lies_in, same_job, stock_pairs
from ..locating.survey import Survey
from ..masks import marked

_SIDES = ("original", "port")


class Fault(NamedTuple):
    text: str  # With "`{module}`" for the module.
    cure: str | None
    grave: bool  # More than another convention.


def framework_faults(survey: Survey, differs: bool) -> Iterator[tuple[StockPair, Fault]]:
    """`differs` says that the port's output does. Of modules that lie in each other, only the outermost is given."""
    blamed = list(survey.bench.excused)
    faults: dict[str, Fault | None] = {}  # The layers of a stack are replayed once.
    for pair in stock_pairs(survey):
        name = without_numbers(pair.port.module)
        if any(lies_in(pair.port, end) for end in blamed) or not faults.get(name, True):
            continue
        wrong = differs and _differs_in(survey, pair)
        if wrong or _may_be_unstable(survey, pair):
            calls = same_job(survey, pair)
            fault = faults[name] = calls and (faults.get(name) or _arbitrate(survey, *calls, wrong))
            if fault:
                blamed.append(pair.port)
                yield pair, fault


def _differs_in(survey: Survey, pair: StockPair) -> bool:
    crashed = any(call.point("output") == pair.port and not call.finished for call in survey.calls)
    return crashed or any(found.wrong and lies_in(found.link.port, pair.port) for found in survey.order)


def _may_be_unstable(survey: Survey, pair: StockPair) -> bool:
    """What a query without a visible key gets may be right by luck. It takes a mask that blocks the first key."""
    inside = (found for found in survey.order if lies_in(found.link.port._replace(side="output"), pair.port))
    masks = (mask for found in inside for mask in found.masks.values() if mask.ndim and mask.size)
    deviations = frameworks()[survey.bench.port.anatomy.framework].deviations
    return any(entry.unstable for entry in deviations) and any(marked(mask[..., 0]).any() for mask in masks)


def _arbitrate(survey: Survey, ours: Call, theirs: Call, wrong: bool) -> Fault | None:
    from ....oracle.regions import empty_rows  # Imported late, as most comparisons never get here.

    if violation(theirs.component, theirs.config, theirs.dtype, theirs.inputs) or not (wrong or empty_rows(theirs)):
        return None
    try:
        port = _replay(survey.bench.port, theirs, is_port=True)
        if not wrong or (port and port.grave):
            return port if port and port.grave else None
        original = _replay(survey.bench.trace.original, ours, is_port=False)
    except (OutsideSpec, InputError):  # The call is beyond the spec's limits, or no worker starts.
        return None
    return original if original and (original.grave or not port) else port


def _replay(runner: Runner, call: Call, is_port: bool) -> Fault | None:
    from ....running.judge import Judge
    from ....running.session import session
    from ...watch.cases import affordable, trial_of

    framework = frameworks()[runner.anatomy.framework]
    python = "" if runner.python == sys.executable else f"@{runner.python}"
    trial = trial_of(affordable(call, Outcome("returned"))[0], "compared", [])
    with session([framework.name + python], Settings(1, large=True)) as started:
        judgement = Judge(started.ready()[0]).judge(trial)
    result = judgement.result
    if result.verdict not in (*FAILING, "differs"):
        return None
    cure = result.workaround
    if result.cure:
        with session([f"{framework.name}:fixed{python}"], Settings(1, large=True)) as started:
            if trial.assess(started.ready()[0].submit(trial.calls).result()).verdict == "pass":
                cure = f"Run `{result.cure}`, and import that file before the {_SIDES[is_port]} is built."
    titles = [cause.title for cause in judgement.diagnosis.causes.values()] if judgement.diagnosis else []
    why = f"{'; '.join(titles)} ({result.cause}). {result.known or ''}".strip() if titles else result.message
    text = (
        f"{framework.title} is at fault, not the port: `{{module}}` has the same settings and inputs on both sides, "
        f"and the {_SIDES[is_port]}'s departs from the spec. {why}"
    )
    text = text.removesuffix(".")
    if not is_port:
        text += ". If the original was trained that way, its weights expect the fault, and the port must copy it"
    elif "garbage" in str(result.cause):
        text += ". A run may still be right by luck"
    return Fault(text, cure, result.verdict in FAILING or bool(result.not_finite) or "garbage" in str(result.cause))
