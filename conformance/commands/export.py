"""The built-in suite as portable vectors: a JSON manifest, and one safetensors file for each call."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from ... import __version__
from ...backends.call import Call
from ...backends.checkpoints import write_tensors
from ...spec.clauses import CLAUSES, OPTIONAL
from ...spec.config import ONLY_FOR, OPTIONS
from ...spec.dtypes import Arrays
from ...spec.files import check_replaceable, write_text
from ..cases.selection import Patterns, select
from ..oracle.tolerance import JUDGEABLE, Oracle
from ..running.runner import Progress
from ..trials import Trial, prepare

FORMAT = 1
_NOT_PORTABLE = {
    "dropout": "it is a test of statistics",
    "gradients": "it needs a backward pass",
    "nan": "it expects NaN",
    "step": "it needs a KV cache",
}
# Other options are listed only where they are used, so that a reader which does not know them is not troubled.
_ALWAYS_LISTED = ("custom_encoder", "custom_decoder", "copies", "keyword_call")


def export(folder: str | Path, *, pattern: Patterns = None, seed: int = 0, progress: Progress | None = None) -> int:
    """Write the vectors, as `tconform export` does. Returns how many there are."""
    folder, cases = Path(folder), select([], pattern, seed)
    check_replaceable(folder / "manifest.json", *(folder / f"{case.id}.safetensors" for case in cases))
    vectors, left_out = [], {}
    for done, case in enumerate(cases, 1):
        if case.check in _NOT_PORTABLE:
            left_out[case.id] = _NOT_PORTABLE[case.check]
            continue
        trial = prepare(case)
        for number, call in enumerate(dict.fromkeys(trial.calls), 1):
            name = (
                case.id if number == 1 else f"{case.id}-valid-twin" if trial.violation else f"{case.id}-call-{number}"
            )
            tensors = {f"weights.{n}": x for n, x in call.weights.items()} | {
                f"inputs.{n}": x for n, x in call.inputs.items()
            }
            rejected = trial.violation is not None and number == 1
            if not rejected:
                tensors |= _expected(trial.oracle(call))
            check_replaceable(folder / f"{name}.safetensors")
            write_tensors(folder / f"{name}.safetensors", tensors)
            vectors.append({"id": name, "file": f"{name}.safetensors", **_description(trial, call, rejected)})
        if progress:
            progress(done, len(cases))
    clauses = {clause.id: {"level": clause.level, "text": clause.text} for clause in CLAUSES.values()}
    manifest = {"format": FORMAT, "tconform": __version__, "seed": seed, "vectors": vectors, "left_out": left_out}
    write_text(folder / "manifest.json", json.dumps({**manifest, "clauses": clauses}, indent=1, ensure_ascii=False))
    return len(vectors)


def _description(trial: Trial, call: Call, rejected: bool) -> dict[str, Any]:
    clauses = trial.clauses if rejected or not trial.violation else ["output.values"]
    convention = CLAUSES[clauses[0]].level == "SHOULD" if rejected else call.config.copies > 0
    others = {name for name, components in ONLY_FOR.items() if call.component not in components}
    rare = {name for name, option in OPTIONS.items() if not option.universal} - {*_ALWAYS_LISTED}
    return {
        "component": call.component,
        "config": call.config.model_dump(exclude=others | (rare - call.config.options_in_use().keys())),
        "extras": sorted(name for kind, name in call.needs() if kind == "extra"),
        "dtype": call.dtype,
        "expect": "reject" if rejected else "output",
        "level": "SHOULD" if convention else "MUST",
        "may_reject": not rejected and not set(clauses).isdisjoint(OPTIONAL),
        "clauses": clauses,
    }


def _expected(oracle: Oracle) -> Arrays:
    """`budget.*` and `real.*` have the shape of `expected.*`, so that a reader needs no broadcasting."""
    budgets = np.where(oracle.within(oracle.budget, JUDGEABLE), oracle.budget, np.inf)
    tensors = {}
    for (name, output), budget in zip(oracle.outputs.items(), budgets, strict=True):
        tensors[f"expected.{name}"] = output
        for kind, rows in (("budget", budget), ("real", oracle.real)):
            tensors[f"{kind}.{name}"] = np.broadcast_to(oracle.spread(rows, name), output.shape).copy()
    return tensors
