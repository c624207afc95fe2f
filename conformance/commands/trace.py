"""Each step of the reference as a labelled table, with the targets' results beside it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...backends.call import Call
from ...backends.target_spec import TargetLike
from ...backends.targets import Settings, Target
from ...spec.dtypes import Array
from ...spec.errors import InputError
from ...spec.reference import Reference
from ...spec.rules import violation
from ..cases.documents import read_document
from ..cases.drawing import draw_call
from ..cases.selection import find_case
from ..cases.slicing import with_samples
from ..oracle.steps import OVER_KEYS, record_steps
from ..oracle.tolerance import Oracle, by_position
from ..running.session import session
from ..trials.base import assess_output
from .exercise import Exercise, read_exercises

MOST_SCORES = 1 << 20
_FORMULAS = {
    "Q": "Q = X·WQ",
    "K": "K = X·WK",
    "V": "V = X·WV",
    "scores": "scores = Q·Kᵀ / √{}",
    "attention weights": "attention weights = softmax(scores + mask)",
    "output": "output = attention weights · V",
}


class Sheet(NamedTuple):
    """A title, or with rows a table. Its matrices, by who computed them, stand side by side."""

    title: str
    rows: Sequence[str] = ()
    columns: Sequence[str] = ()
    matrices: dict[str, list[list[float]]] | None = None


def trace(file: str, targets: Sequence[TargetLike], sample: int = 0) -> tuple[list[Sheet], bool]:
    """The sheets for a case or an exercise, and whether every target that ran it agrees with the reference."""
    document = read_document(Path(file)) if Path(file).is_file() else {}
    if {key.lower() for key in document} & {"tokens", "embeddings", "parts", "wq"}:
        traced = [(exercise.call(), exercise) for exercise in read_exercises(document, Path(file))]
    else:
        traced = [(_one_sample(file, sample), None)]
    sheets, agreed = [], True
    with session(targets, Settings()) as started:
        for call, exercise in traced:
            results, remarks, right = _results(call, started.ready())
            sheets += [*(_exercise(call, exercise, results) if exercise else _case(call, results)), *remarks]
            agreed &= right
        return [*sheets, *map(Sheet, started.notices)], agreed


def _one_sample(file: str, sample: int) -> Call:
    call = draw_call(find_case(file, 0))
    if broken := violation(call.component, call.config, call.dtype, call.inputs):
        raise InputError(f"{file}: is an error case, so it has no steps: {broken.message}")
    if not 0 <= sample < call.batch:
        raise InputError(f"--sample: {file} has {call.batch} samples, counted from 0")
    if call.config.nhead * max(call.sequence(name).shape[1] for name in call.sequences) ** 2 > MOST_SCORES:
        raise InputError(f"{file}: is too long to trace: the limit is {MOST_SCORES:,} scores in one attention")
    return with_samples(call, [sample]) if call.batched else call


def _results(call: Call, targets: list[Target]) -> tuple[dict[str, Array], list[Sheet], bool]:
    oracle = Oracle(call)
    results, verdicts, right = {"reference": oracle.rows[:, 0]}, [], True
    for target in targets:
        finding = assess_output(oracle, outcome := target.run(call))
        if finding.comparison:
            results[target.name] = by_position(call, outcome.arrays)[:, 0]
        message = f" ({finding.message.splitlines()[0]})" if finding.message else ""
        verdicts.append(f"{target.name}: {finding.verdict}{message}")
        right &= finding.verdict not in ("fail", "crash")
    return results, [Sheet("; ".join(verdicts))], right


def _beside(results: dict[str, Array], output: int, columns: int) -> dict[str, list[list[float]]]:
    return {name: rows[output, :, :columns].tolist() for name, rows in results.items()}


def _exercise(call: Call, exercise: Exercise, results: dict[str, Array]) -> Iterator[Sheet]:
    steps = {
        step: x
        for (_, step), x in record_steps(Reference, call.component, call.config, call.weights, call.inputs).items()
    }
    tokens, keys, values = exercise.tokens, exercise.wk.shape[1], exercise.wv.shape[1]
    if exercise.name:
        yield Sheet(f"== {exercise.name} ==")
    shown = {
        "X (embeddings)": exercise.embeddings,
        "Q": steps["Q"][0, 0, :, :keys] / exercise.query_factor,
        "K": steps["K"][0, 0, :, :keys],
        "V": steps["V"][0, 0, :, :values],
        "scores": steps["scores"][0, 0],
        "mask": np.broadcast_to(steps["mask"], (len(tokens), len(tokens))),
    }
    for step, matrix in shown.items():
        title = _FORMULAS.get(step, step).format(keys)
        yield Sheet(title, tokens, tokens if step in OVER_KEYS else (), {"": matrix.tolist()})
    yield Sheet(_FORMULAS["attention weights"], tokens, tokens, _beside(results, 1, len(tokens)))
    yield Sheet(_FORMULAS["output"], tokens, (), _beside(results, 0, values))


def _case(call: Call, results: dict[str, Array]) -> Iterator[Sheet]:
    steps = record_steps(Reference, call.component, call.config, call.weights, call.inputs)
    sites = call.definition.sites

    def labels(name: str) -> list[str]:
        return [f"{name}[{at}]" for at in range(call.sequence(name).shape[1])]

    for (module, step), result in steps.items():
        if step.startswith("returned") or step in ("input", "linear1", "head outputs"):
            continue
        site = call.definition.site_in(module)
        keys = labels(site.keys) + [f"added[{at}]" for at in range(call.config.extra_keys)]
        rows = keys if step in ("K", "V") else labels(site.queries)
        if step == "mask":
            result = np.broadcast_to(result, steps[module, "scores"].shape)
        heads = {"": result[0]} if result.ndim == 3 else {f"head {at}": head for at, head in enumerate(result[0])}
        columns = keys if step in OVER_KEYS else ()
        yield Sheet(f"{module or 'attention'}: {step}", rows, columns, {name: x.tolist() for name, x in heads.items()})
    yield Sheet("output", labels(sites[-1].queries), (), _beside(results, 0, call.output_shape[-1]))
