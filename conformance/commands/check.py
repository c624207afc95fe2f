"""Checking a user's checkpoint: on their own inputs, or on the usual ways of calling a model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...backends.call import LARGE_WEIGHTS
from ...backends.checkpoints import FoundModel, find_model, read_tensors
from ...backends.checkpoints.messages import some
from ...backends.saved_output import RecordedTarget
from ...backends.target_spec import TargetLike
from ...backends.targets import Settings
from ...spec.config import Config, TransformerConfig
from ...spec.dtypes import ROUNDOFF, dtype_named, is_float
from ...spec.errors import InputError
from ...spec.rules import config_violations, violation
from ..cases.array_specs import Given
from ..cases.case import Case
from ..cases.documents import read_document, validated
from ..cases.drawing import draw_call
from ..results.records import Results
from ..running.collecting import digest, start_results
from ..running.judge import Judge
from ..running.runner import Progress, as_list, collect
from ..running.session import session
from ..running.stream import judged
from .call_styles import usual_calls

_NOT_IN_WEIGHTS = ("activation", "norm_first", "layer_norm_eps", "batch_first")


def check(
    checkpoint: str | Path,
    targets: Sequence[TargetLike] | TargetLike = (),
    *,
    nhead: int | None = None,
    activation: str | None = None,
    norm_first: bool | None = None,
    batch_first: bool | None = None,
    layer_norm_eps: float | None = None,
    config: str | Path | None = None,
    prefix: str | None = None,
    inputs: str | Path | None = None,
    outputs: str | Path | None = None,
    dtype: str = "float32",
    device: str = "cpu",
    timeout: float | None = None,
    strict: bool = False,
    progress: Progress | None = None,
) -> Results:
    """Check a checkpoint, as `tconform check` does. What was assumed heads the results' `notices`."""
    if outputs and not inputs:
        raise InputError("--outputs needs --inputs: the arrays that those outputs were computed from")
    if dtype not in ROUNDOFF:
        raise InputError(f"--dtype: {dtype!r} is not one of {', '.join(ROUNDOFF)}")
    flags = {"nhead": nhead, "activation": activation, "norm_first": norm_first, "layer_norm_eps": layer_norm_eps}
    flags = {name: value for name, value in (flags | {"batch_first": batch_first}).items() if value is not None}
    found = find_model(Path(checkpoint), prefix)
    settings, notices = _settings(Path(checkpoint), found, config and Path(config), flags, dtype)
    model = {
        "component": found.component,
        "dtype": dtype,
        "weights": {"file": Path(checkpoint), "prefix": found.prefix},
    }
    cases = [_own_case(Path(inputs), model, settings, notices)] if inputs else usual_calls(**model, **settings.given())
    recorded = [RecordedTarget(Path(outputs), dtype, draw_call(cases[0]).needs())] if outputs else []
    large = 4 * cases[0].parameters > LARGE_WEIGHTS or cases[0].large
    with session(as_list(targets), Settings(None, device, timeout, large), defaults=not recorded) as started:
        for target in started.ready():
            if target.info.function:  # The port is of this model, whatever its kind.
                target.features |= draw_call(cases[0]).needs()
        judges = [Judge(target, strict) for target in (*started.ready(), *recorded)]
        results = start_results(
            judges, 0, digest(cases), kind="check", notices=notices + started.notices, left_out=started.left_out
        )
        options = {**flags, "config": config, "prefix": prefix, "inputs": inputs, "outputs": outputs}
        command = ["check", str(checkpoint), *_command_line(options | {"dtype": dtype if dtype != "float32" else None})]
        return collect(results, judged(cases, len(cases), judges), range(len(cases)), lambda _: command, progress)


def _command_line(options: dict[str, Any]) -> list[str]:
    flags = {"--" + name.replace("_", "-"): value for name, value in options.items() if value is not None}
    return [
        flag if value is True else flag.replace("--", "--no-") if value is False else f"{flag}={value}"
        for flag, value in flags.items()
    ]


def _settings(path: Path, found: FoundModel, file: Any, flags: dict[str, Any], dtype: str) -> tuple[Config, list[str]]:
    """The model's config, and the lines that say where each part of it came from."""
    stated: dict[str, Any] = {}
    if file:
        document = read_document(file)
        stated = validated(TransformerConfig, document.get("config", document), file).model_dump(exclude_unset=True)
    stated |= validated(TransformerConfig, flags, "the options").model_dump(exclude_unset=True)
    for name in stated.keys() & found.sizes.keys():
        if stated[name] != found.sizes[name]:
            raise InputError(f"{file}: {name}: is {stated[name]}, but the weights in {path} have {found.sizes[name]}")
    if "nhead" not in stated:
        raise InputError(f"{path}: the number of heads cannot be read off the weights; give --nhead")
    config = Config.model_validate({"batch_first": False} | stated | found.sizes)
    shared = {name: getattr(config, name) for name in ("nhead", "activation", "layer_norm_eps", "norm_first")}
    stacks = {
        f"custom_{side}": shared | sizes | (stated.get(f"custom_{side}") or {}) for side, sizes in found.stacks.items()
    }
    config = Config.model_validate(config.given() | stacks)
    for broken in config_violations(found.component, config):
        raise InputError(f"{path}: {broken.message}")

    def listed(names: Any) -> str:
        return ", ".join(f"{name}={getattr(config, name)}" for name in names)

    place = found.prefix.rstrip(".") or "the top level"
    assumed = [name for name in _NOT_IN_WEIGHTS if name not in stated]
    stored = {weight.dtype.name for weight in found.weights.values()} - {dtype}
    notices = [
        f"Assumed, since weights cannot show it: {listed(assumed)}." if assumed else "",
        f"As given: {listed(name for name in ('nhead', *_NOT_IN_WEIGHTS) if name in stated)}.",
        f"Read off {path}: {found.component} at {place}, with {listed(found.sizes)}.",
        f"The weights are stored as {', '.join(sorted(stored))}, and run as {dtype}." if stored else "",
        f"Not checked, being outside it: {some(found.unchecked)}." if found.unchecked else "",
    ]
    return config, list(filter(None, notices))


def _own_case(path: Path, model: dict[str, Any], config: Config, notices: list[str]) -> Case:
    arrays = read_tensors(path)
    recast = [name for name, array in arrays.items() if is_float(array) and array.dtype != dtype_named(model["dtype"])]
    if recast:
        notices.append(f"Cast to {model['dtype']} from {path}: {', '.join(recast)}.")
    for name in (name for name, array in arrays.items() if not is_float(array) and array.dtype != bool):
        wanted = "sequences are float, after the embedding, and masks are bool or float"
        raise InputError(f"{path}: {name}: is {arrays[name].dtype}, but {wanted}")
    inputs = {name: Given(data=array) for name, array in arrays.items()}
    document = {**model, "description": f"the arrays in {path.name}", "config": config, "inputs": inputs}
    case = validated(Case, document, path, tidy=False).named(path.stem, str(path))
    call = draw_call(case)
    if broken := violation(call.component, config, call.dtype, call.inputs):
        layout = f" (read with batch_first={config.batch_first})" if "dtype" not in broken.clause else ""
        raise InputError(f"{path}: {broken.message}{layout}")
    return case
