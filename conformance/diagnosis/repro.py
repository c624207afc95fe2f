"""A failing case as a short script that needs only NumPy and the target."""

import textwrap
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from ...backends.frameworks.torch_style import FrameworkAdapter
from ...backends.targets import Target
from ...spec.config import TransformerConfig
from ...spec.dtypes import Array
from ...spec.files import replacing, write_text
from ..oracle.tolerance import BEYOND_FLOAT32
from ..trials import Finding, Trial

WRITTEN_OUT = 200  # Values; a larger array goes into repro.npz.
_ACTIVATIONS = {
    "torch": ("nn.functional.relu", "nn.functional.gelu", "nn.ReLU()", "nn.GELU()", 'nn.GELU("tanh")'),
    "mindspore": ("ms.ops.relu", "ms.ops.gelu", "nn.ReLU()", "nn.GELU(approximate=False)", "nn.GELU(approximate=True)"),
}
_FORMS = (("relu", "function"), ("gelu", "function"), ("relu", "module"), ("gelu", "module"), ("gelu_tanh", "module"))


class _Source:
    """Stands for a Python expression; using it gives the expression of that use."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text

    def __getattr__(self, name: str) -> "_Source":
        return _Source(f"{self._text}.{name}")

    def __call__(self, *args: Any, **keywords: Any) -> "_Source":
        arguments = [*map(repr, args), *(f"{name}={value!r}" for name, value in keywords.items())]
        return _Source(f"{self._text}({', '.join(arguments)})")


class _SourceAdapter(FrameworkAdapter):
    """Writes down what the real adapter would do, by running the adapter's own code."""

    nn = _Source("nn")

    def __init__(self, framework: str) -> None:
        self.torch = framework == "torch"
        texts = zip(_FORMS, _ACTIVATIONS[framework], strict=True)
        self.activations = {form: lambda text=text: _Source(text) for form, text in texts}  # type: ignore[misc]

    def placement(self, dtype: str) -> dict[str, Any]:
        return {} if dtype == "float32" else {"dtype": _Source(f"{'torch' if self.torch else 'ms'}.{dtype}")}

    def layer_norm(self, width: int, eps: float, dtype: str) -> Any:
        return self.nn.LayerNorm((width,), **{"eps" if self.torch else "epsilon": eps}, **self.placement(dtype))

    def named_parameters(self, module: Any, prefix: str) -> list:
        return []


def _wrapped(line: str, indent: int = 4) -> str:
    return textwrap.fill(line, 116, subsequent_indent=" " * indent, break_long_words=False, break_on_hyphens=False)


def _numbers(array: Array, digits: int | None) -> str:
    if array.ndim:
        return f"[{', '.join(_numbers(np.asarray(row), digits) for row in array)}]"
    return f"{float(array):.{digits}g}" if digits else str(array[()])


def write_repro(folder: Path, target: Target, trial: Trial, finding: Finding, title: str, case_file: Path) -> Path:
    """The script prints what was expected and what came, and exits 1 while the fault is there."""
    call, spec, stored = finding.call or trial.call, target.spec, {}
    rejects = trial.violation and call is trial.call

    def literal(name: str, array: Array, digits: int | None = None) -> str:
        if array.dtype.kind == "V":
            array = array.astype(np.float32)
        if rejects and array.size > 12:  # Only the shape and dtype matter.
            return f"np.zeros({array.shape}, {array.dtype.name!r})"
        if array.size > WRITTEN_OUT:
            stored[name] = array
            return f"stored[{name!r}]"
        values = _numbers(array, digits) if array.size else f"np.zeros({array.shape})"
        return f"np.array({values}" + (
            ")"
            if array.dtype in (bool, np.float64) and array.size and digits is not None
            else f", {array.dtype.name!r})"
        )

    framework = target.info.framework if spec.kind == "framework" else None
    standalone = (framework or target.info.function) and call.action == "forward" and call.component != "translation"
    crafted = trial.case.weights.file or (trial.case.check == "nan" and call is not trial.call)
    values: dict[str, Any] = {
        "call": call,
        "case": trial.case,
        "spec": spec,
        "framework": framework,
        "finding": finding,
    }
    if standalone:
        values |= _model(target, framework, trial, finding)
        first_name = {id(array): name for name, array in reversed(call.inputs.items())}
        values["inputs"] = {
            name: literal(name, x) if first_name[id(x)] == name else None for name, x in call.inputs.items()
        }
        values["same_as"] = {name: first_name[id(x)] for name, x in call.inputs.items()}
        values |= {name: literal(name, *value) for name, value in _expected(trial, finding).items()}
        if crafted or trial.case.check == "gradients" or call.weights is not trial.call.weights:
            stored |= {
                f"weight{index}": weight.astype(np.float64) for index, weight in enumerate(call.weights.values())
            }
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"repr": repr, "wrapped": _wrapped}
    heading = " ".join(f"{target.name} {target.info.version or ''}: {title}.".split())
    text = environment.get_template("repro.py.jinja").render(
        heading=heading, standalone=standalone, stored=stored, case_file=case_file.name, device=target.info.device,
        rejects=rejects, target=_typed(target), **values,
    )  # fmt: skip
    if stored:
        with replacing(folder / "repro.npz") as draft:
            np.savez(draft, **stored)
    write_text(folder / "repro.py", text)
    return folder / "repro.py"


def _typed(target: Target) -> str:
    return target.spec.source if target.spec.kind == "file" else target.name


def _model(target: Target, framework: str | None, trial: Trial, finding: Finding) -> dict[str, Any]:
    call = finding.call or trial.call
    if framework is None:
        config = {name: getattr(call.config, name) for name in TransformerConfig.model_fields}
        location, _, name = target.spec.source.rpartition(":")
        shapes = {name: weight.shape for name, weight in call.weights.items()}
        return {"config": config, "shapes": shapes, "location": location, "function": name}
    adapter = _SourceAdapter(framework)
    built = adapter.build(call.component, call.config.given(), call.dtype)
    arguments: dict[str, Any] = {name: _Source(name) for name in call.inputs}
    if call.component == "attention":
        arguments |= {name: value for name, value in call.config.given().items() if name.endswith("_weights")}
    return {"construction": repr(built.net), "invocation": repr(adapter.invoke(built, _Source("model"), arguments))}


def _expected(trial: Trial, finding: Finding) -> dict[str, tuple[Array, int]]:
    """The reference's output and each position's budget, which is infinite where nothing is demanded."""
    call = finding.call or trial.call
    if (trial.violation and call is trial.call) or finding.symptom == "swallows-nan":
        return {}
    oracle = trial.oracle(call)
    rows = oracle.real if finding.rows is None else finding.rows
    beyond = finding.symptom == "float64-as-float32"
    budget = np.where(rows, oracle.budget * (BEYOND_FLOAT32 if beyond else 1), np.inf)
    only_weights = finding.comparison and not beyond and not ((finding.comparison.ratio[0] > 1) & rows).any()
    name, label = ("weights", "expected_weights") if only_weights else ("output", "expected")
    spread = oracle.spread(budget[int(bool(only_weights))], name)
    return {label: (oracle.outputs[name], 17 if beyond else 8), "budget": (spread, 2)}
