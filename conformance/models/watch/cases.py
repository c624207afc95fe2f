"""Making a trial of a recorded call."""

from dataclasses import replace

import numpy as np
from pydantic import ValidationError

from ....backends.call import Call, Weights
from ....backends.limits import Limits
from ....backends.outcome import Outcome
from ....backends.watching.structure import OutsideSpec
from ....spec.config import Config
from ....spec.dtypes import Array, dtype_named, is_float
from ....spec.modules import weight_shapes
from ...cases.array_specs import Given
from ...cases.case import Case
from ...cases.slicing import mapped, with_samples
from ...oracle.regions import empty_rows, padded_keys
from ...oracle.tolerance import by_position
from ...trials import Trial

# The reference does this many in about a second, and runs from three to ten times for a call.
MOST_OPERATIONS = 1e10


def trial_of(call: Call, name: str, remarks: list[str]) -> Trial:
    """The case has an origin, as a user's own has, so that a known deviation still counts as a failure."""
    return Trial(_case_of(call).but(description="; ".join(remarks)).named(name, origin=name), call, Limits())


def widened(call: Call) -> Call:
    def wide(array: Array) -> Array:
        return array.astype(np.float32) if is_float(array) else array

    return call.but(dtype="float32", weights=Weights(mapped(call.weights, wide)), inputs=mapped(call.inputs, wide))


def _case_of(call: Call) -> Case:
    inputs = {name: Given.exactly(array) for name, array in call.inputs.items()}
    try:
        return Case(component=call.component, config=call.config, dtype=call.dtype, inputs=inputs)  # type: ignore
    except ValidationError as error:
        raise OutsideSpec(error.errors()[0]["msg"].removeprefix("Value error, ")) from error


def affordable(call: Call, outcome: Outcome) -> tuple[Call, Outcome]:
    """Samples do not affect each other in the spec, so of a large batch only the most telling ones are kept."""
    if not call.batched or call.batch < 2:
        return call, outcome
    count = max(1, int(MOST_OPERATIONS // max(_case_of(with_samples(call, [0])).operations, 1)))
    if count >= call.batch:
        return call, outcome
    samples = sorted(_most_telling(call, outcome)[:count].tolist())
    axes = {"output": 0 if call.config.batch_first else 1, "weights": 0}
    arrays = {name: array.take(samples, axes[name]) for name, array in outcome.arrays.items()}
    return with_samples(call, samples), replace(outcome, arrays=arrays)


def as_ported(trial: Trial) -> Trial:
    """For a target that lacks them, a port would leave the hints out and set the biases to zero."""
    call = trial.call
    hints = {site.hint for site in call.definition.sites}
    config = Config(**{name: value for name, value in call.config.given().items() if name not in {"bias", *hints}})
    absent = weight_shapes(call.component, config).items()
    zeros = {name: np.zeros(shape, dtype_named(call.dtype)) for name, shape in absent if name not in call.weights}
    return Trial(trial.case.but(config=config), call.loaded(zeros).but(config=config), trial.limits)


def _most_telling(call: Call, outcome: Outcome) -> Array:
    """First those whose output is not finite, then those with an empty row, then those with the most padding."""
    padding = np.sum([padded_keys(call, site).sum(1) for site in call.definition.sites], axis=0)
    none = np.zeros(call.batch, bool)
    empty = np.any([none, *(rows.any(1) for rows in empty_rows(call).values())], axis=0)
    broken = ~np.isfinite(by_position(call, outcome.arrays)).all((0, 2, 3)) if outcome.arrays else none
    return np.lexsort((padding, empty, broken))[::-1]
