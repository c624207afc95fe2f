"""Comparing two whole models. steps.py has the steps; locating/ finds each slip, and causes/ says what it is."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from ....backends.checkpoints.links import read_links, write_links
from ....backends.models.opening import open_object
from ....backends.models.remote import RemoteRunner
from ....backends.models.runner import Runner
from ....spec.errors import InputError
from ....spec.files import check_replaceable
from ...results.records import Results

__all__ = ["compare"]


def compare(
    original: Any,
    port: Any,
    inputs: Any = None,
    *,
    weights: str | Path | None = None,
    port_weights: str | Path | None = None,
    gradients: bool = False,
    map: Sequence[str | Path] | str | Path = (),
    save_map: str | Path | None = None,
    expect: str | Path | None = None,
    timeout: float | None = None,
) -> Results:
    """Say whether a port computes what its original does, and if not, where and how it differs.

    Each model is a live one, a class or function that makes one, or a name as `tconform compare` takes it. `inputs` is
    one batch: a dict of the forward's arguments, a tuple of them, one tensor, or a file. The port gets the original's
    weights for the comparison, and both models are left as they were.
    """
    entries = [map] if isinstance(map, (str, Path)) else list(map)
    with ExitStack() as stack:
        runners = [
            stack.enter_context(closing(_open(*side, timeout))) for side in ((original, "original"), (port, "port"))
        ]
        # Imported while the workers import their frameworks.
        from ...results.expectations import read_expectations
        from .arguments import name_inputs, port_arguments, read_inputs, what_is_needed
        from .examination import Examination
        from .recording import as_results
        from .steps import Comparison
        from .weights.files import load_weights

        if inputs is None:
            raise what_is_needed(runners[0].anatomy)
        given, links, expectations = (
            read_inputs(inputs),
            read_links(entries),
            expect and read_expectations(Path(expect)),
        )
        check_replaceable(*[Path(save_map)] if save_map else ())
        if runners[0].anatomy.exported or (runners[1].anatomy.exported and port_weights):
            raise InputError("an export can only be the port, and holds its own weights")
        for runner, file, whose in zip(runners, (weights, port_weights), ("original", "port"), strict=True):
            if file:
                load_weights(runner, Path(file), whose)
        named = name_inputs(given, runners[0].anatomy)
        examination = Examination(runners[0], runners[1], named, port_arguments(named, runners[1].anatomy))
        outcome = Comparison(examination, trained=bool(weights)).run(links, bool(port_weights), gradients)
        if save_map and examination.pairing and not outcome.slips and not outcome.others.get("output"):
            write_links(Path(save_map), examination.pairing.links())
        elif save_map:
            outcome.notices.append(f"{save_map} was not written, as only a run without slips confirms a pairing.")
        options = [
            ("inputs", inputs),
            ("weights", weights),
            ("port-weights", port_weights),
            *(("map", e) for e in entries),
        ]
        typed = all(isinstance(thing, (str, Path)) for thing in (original, port, inputs))
        command = (
            ["compare", str(original), str(port), *(f"--{name}={value}" for name, value in options if value)]
            if typed
            else []
        )
        results = as_results(
            outcome, _name(port), runners[1].anatomy, named, command + ["--gradients"] * (typed and gradients)
        )
    if expectations:
        expectations.apply(results, whole_suite=True)
    return results


def _open(model: Any, whose: str, timeout: float | None) -> Runner:
    if isinstance(model, (str, Path)):
        return RemoteRunner(str(model), timeout)
    try:
        return open_object(model, borrowed=True)
    except InputError as error:
        raise InputError(f"the {whose}: {error}") from error


def _name(port: Any) -> str:
    return str(port) if isinstance(port, (str, Path)) else getattr(port, "__name__", type(port).__name__)
