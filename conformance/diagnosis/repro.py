"""A failing case as a short script that needs only NumPy and the target.

The script is one template, templates/script.py.jinja, which knows no framework. It holds the inputs, the weights, the
reference's output and each position's budget, and ends by comparing them with `actual`. A framework's own template
fills in three blocks: `imports`, `tensor` (how an array becomes its tensor) and `run`, which must set `actual`.
docs/diagnosis.md lists what such a template is given.

Where there is no such template, or the check is more than one forward call, the script runs tconform on the case file.
"""

import importlib
import os
import textwrap
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from ...backends.adapters.arguments import Operands
from ...backends.call import Call
from ...backends.frameworks.framework import Framework
from ...backends.targets import Target
from ...backends.weight_map import WeightMap
from ...spec.config import Config, TransformerConfig
from ...spec.dtypes import Array, Arrays
from ...spec.files import SIGNATURE, replacing, write_text
from ..oracle.tolerance import BEYOND_FLOAT32
from ..trials import Finding, Trial
from .source import Source, torch_style
from .symptoms import HISTORY

WRITTEN_OUT = 200  # Values, about twenty lines of them. A larger array goes into repro.npz.
_SHAPE_ONLY = 12  # In an invalid call, a larger array is written as zeros: only its shape and dtype matter.
_WIDTH = 116
_TEMPLATES = Path(__file__).with_name("templates")


class _NeedsHarness(Exception):
    """A framework's template cannot write this call down."""


def _decline() -> None:
    raise _NeedsHarness


def _wrapped(line: str) -> str:
    return textwrap.fill(line, _WIDTH, subsequent_indent=" " * 4, break_long_words=False, break_on_hyphens=False)


def _numbers(array: Array, digits: int | None) -> str:
    if array.ndim:
        return f"[{', '.join(_numbers(np.asarray(row), digits) for row in array)}]"
    return f"{float(array):.{digits}g}" if digits else str(array[()])


class _Arrays:
    """Writes arrays as expressions, and collects those that go into the file beside the script."""

    def __init__(self, shapes_only: bool) -> None:
        self.shapes_only, self.stored = shapes_only, Arrays()

    def store(self, name: str, array: Array) -> str:
        self.stored[name] = array.astype(np.float32) if array.dtype.kind == "V" else array  # NumPy lacks bfloat16.
        return f"stored({name!r})"

    def literal(self, name: str, array: Array, digits: int | None = None) -> str:
        array = array.astype(np.float32) if array.dtype.kind == "V" else array
        if not array.size or (self.shapes_only and array.size > _SHAPE_ONLY):
            return f"np.zeros({array.shape}, {array.dtype.name!r})"
        if array.size > WRITTEN_OUT:
            return self.store(name, array)
        return f"np.array({_numbers(array, digits)}" + (")" if digits else f", {array.dtype.name!r})")


def write_repro(case_file: Path, target: Target, trial: Trial, finding: Finding, cause: str, title: str) -> Path:
    """The script prints what was expected and what came, and exits 1 while the fault is there."""
    folder, call = case_file.parent, finding.call or trial.call
    typed = portable(target, Path.cwd())
    heading = " ".join(f"{typed} {target.info.version or ''}: {title}.".split())
    common = {"heading": heading, "signature": SIGNATURE, "device": target.info.device}
    arrays, text = _Arrays(bool(trial.violation) and call is trial.call), None
    one_call = call.action == "forward" and not call.definition.takes_tokens and cause != HISTORY
    if one_call and (template := _template(target, call)):
        values = _values(target, trial, finding, arrays) | {"location": _location(target, folder)}
        try:
            for _ in range(2):  # The first time shows whether any array is stored.
                text = _render('{% extends "script.py.jinja" %}\n' + template, common | values)
        except _NeedsHarness:
            arrays.stored.clear()
    if text is None:
        start = os.path.relpath(Path.cwd(), folder) if target.spec.kind == "module" else "."
        harness = {"case_file": case_file.name, "target": portable(target, folder), "start": start}
        text = _render((_TEMPLATES / "harness.py.jinja").read_text("utf-8"), common | harness)
    if arrays.stored:
        with replacing(folder / "repro.npz") as draft:
            np.savez(draft, **arrays.stored)  # type: ignore[arg-type]
    write_text(folder / "repro.py", text)
    return folder / "repro.py"


def _render(template: str, values: dict[str, Any]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters |= {"repr": repr, "wrapped": _wrapped}
    environment.globals |= {"source": Source, "torch_style": torch_style, "decline": _decline}
    return environment.from_string(template).render(values)


def _template(target: Target, call: Call) -> str | None:
    if framework := target.spec.framework:
        beside = Path(str(importlib.import_module(framework.home).__file__)).with_name("repro.py.jinja")
        return framework.reproduction or (beside.read_text("utf-8") if beside.exists() else None)
    plain = target.info.function and call.dtype != "bfloat16"
    return (_TEMPLATES / "function.py.jinja").read_text("utf-8") if plain else None


def _location(target: Target, folder: Path) -> str:
    """A file's path from the folder; for a module, the working folder's."""
    path = target.spec.source.rpartition(":")[0] if target.spec.kind == "file" else Path.cwd()
    return os.path.relpath(Path(path).resolve(), folder.resolve())


def portable(target: Target, folder: Path) -> str:
    """The target as it is typed in that folder."""
    if target.spec.kind != "file":
        return target.name
    name = target.spec.source.rpartition(":")[2]
    return f"{_location(target, folder)}:{name}{target.name.partition(f'.py:{name}')[2]}"


def _values(target: Target, trial: Trial, finding: Finding, arrays: _Arrays) -> dict[str, Any]:
    call, framework = finding.call or trial.call, target.spec.framework
    operands = Operands(call.config.given(), call.inputs) if call.definition.bare else None
    inputs = operands.inputs if operands else call.inputs
    first_name = {id(array): name for name, array in reversed(inputs.items())}
    expected = _expected(trial, finding) if not arrays.shapes_only and finding.symptom != "swallows-nan" else None
    if expected and operands:
        expected = {"output": operands.split(expected["output"]), "budget": operands.split(expected["budget"], 1)}
    drawn = trial.case.weights.uniform and call.weights is trial.call.weights and trial.case.check != "gradients"
    shared = TransformerConfig if call.definition.whole else Config
    return {
        "call": call,
        "case": trial.case,
        "symptom": finding.symptom,
        "mode": target.spec.source,
        "home": framework,
        "array": arrays.literal,
        "store": arrays.store,
        "stored": arrays.stored,
        "rejects": arrays.shapes_only,
        "inputs": inputs,
        "same_as": {name: first_name[id(array)] for name, array in inputs.items()},
        "weights": _as_stored(call, framework),
        "drawable": drawn,
        "expected": expected,
        "returned": "weights" if expected and "weights" in expected else "output",
        "digits": 17 if finding.symptom == "float64-as-float32" else 8,
        "settings": {name: getattr(call.config, name) for name in Config.model_fields},
        "shared_settings": list(shared.model_fields),
    }


def _as_stored(call: Call, framework: Framework | None) -> Arrays:
    home = framework and (framework.part("weights") or importlib.import_module(framework.home))
    weight_map: WeightMap = getattr(home, "WEIGHTS", WeightMap({}))
    return weight_map.store(call.weights, call.config.nhead)


def _expected(trial: Trial, finding: Finding) -> Arrays:
    """The reference's output, or its weights if only those are wrong; and a budget, infinite where none is demanded."""
    oracle = trial.oracle(finding.call or trial.call)
    rows = oracle.real if finding.rows is None else finding.rows
    beyond = finding.symptom == "float64-as-float32"
    budget = np.where(rows & np.isfinite(oracle.budget), oracle.budget * (BEYOND_FLOAT32 if beyond else 1), np.inf)
    wrong = ((finding.comparison.ratio > 1) & rows).any((1, 2)).tolist() if finding.comparison else []
    only_weights = wrong == [False, True]
    if finding.symptom == "wrong-shape" and finding.outcome and "weights" in oracle.outputs:
        only_weights = finding.outcome.arrays["output"].shape == oracle.call.output_shape
    name = "weights" if only_weights else "output"
    return {name: oracle.outputs[name], "budget": oracle.spread(budget[int(only_weights)], name)}
