"""The user's own arguments as cases. Every entry of their file is used, or refused."""

from pathlib import Path
from typing import Any

from ....backends.checkpoints.formats import read_contents
from ....backends.checkpoints.formats.contents import same_bits
from ....backends.checkpoints.messages import about
from ....spec.components import COMPONENTS, Component
from ....spec.config import Config
from ....spec.dtypes import Arrays, dtype_named, is_float
from ....spec.errors import InputError
from ....spec.rules import violation
from ...cases.array_specs import Given
from ...cases.case import Case
from ...cases.documents import validated
from ...cases.drawing import draw_call


def own_calls(
    path: Path, model: dict[str, Any], layouts: list[Config], notices: list[str], just_one: bool
) -> list[Case]:
    """One for each layout that the shapes allow. With causal hints, also one without, for targets that take none."""
    component = COMPONENTS[model["component"]]
    with about(path):
        arrays, options = _arguments(path, component)
    if recast := [n for n, array in arrays.items() if is_float(array) and array.dtype != dtype_named(model["dtype"])]:
        notices.append(f"Cast to {model['dtype']} from {path.name}: {', '.join(recast)}.")

    def case(config: Config, id_end: str = "", description_end: str = "") -> Case:
        inputs = {name: Given(data=array) for name, array in arrays.items()}
        document = model | {
            "description": f"the arrays in {path.name}{description_end}",
            "config": config,
            "inputs": inputs,
        }
        return validated(Case, document, path, tidy=False).named(path.stem + id_end, str(path))

    def objection(config: Config) -> str | None:
        call = draw_call(case(config))
        broken = violation(call.component, config, call.dtype, call.inputs)
        return broken and broken.message + f" (read with batch_first={config.batch_first})" * (
            "dtype" not in broken.clause
        )

    configs = [layout.but(**options) for layout in layouts]
    objections = [objection(config) for config in configs]
    if all(objections):
        raise InputError(f"{path}: {'; '.join(dict.fromkeys(map(str, objections)))}")
    configs = [config for config, objected in zip(configs, objections, strict=True) if not objected]
    unbatched = arrays[component.sequences[0]].ndim == 2
    if len(layouts) > 1 and (just_one or len(configs) == 1) and not unbatched:
        why = "the shapes allow no other" if len(configs) == 1 else "as assumed; see --batch-first"
        notices.append(f"The inputs are read with batch_first={configs[0].batch_first}: {why}.")
    hints = {site.hint: False for site in component.sites if site.hint and options.get(site.hint)}
    cases = [case(configs[0])]
    if not just_one:
        cases += [case(config, "-batch-first", "; batch first") for config in configs[1:] if not unbatched]
        cases += [
            case(
                c.config.but(**hints),
                c.id.removeprefix(path.stem) + "-no-hint",
                c.description.partition(path.name)[2] + "; no hint",
            )
            for c in cases
            if hints
        ]
    return cases


def _arguments(path: Path, component: Component) -> tuple[Arrays, dict[str, bool]]:
    """The arrays, and the options of the call."""
    contents = read_contents(path)
    contents.require(contents.tensors)
    flags = {*component.call_options, *(site.hint for site in component.sites if site.hint)}
    arrays, options = dict(contents.tensors), {}
    for name in (name for name in contents.tensors if name in flags):
        if arrays[name].size != 1 or arrays[name].item() not in (0, 1):
            raise InputError(f"{name}: should be True or False")
        options[name] = bool(arrays.pop(name).item())
    for name in contents.non_tensors:
        if name in flags and isinstance(flag := contents.flags.get(name), bool):
            options[name] = flag
        elif contents.flags.get(name, ...) is not None or name not in {*flags, *component.masks, "mask"}:
            takes = ", ".join((*component.arguments, *sorted(flags)))
            raise InputError(f"{name}: is neither an array nor a flag that the {component.name} takes ({takes})")
    for name in (name for name, array in arrays.items() if not is_float(array) and array.dtype != bool):
        wanted = "sequences are float, after the embedding, and masks are bool or float"
        raise InputError(f"{name}: is {arrays[name].dtype}, but {wanted}")
    # A file cannot show that query, key and value were one tensor, on which a framework's choice of path depends.
    for name, earlier in (("value", "key"), ("key", "query")):
        if {name, earlier} <= arrays.keys() and same_bits(arrays[name], arrays[earlier]):
            del arrays[name]
    return arrays, options
