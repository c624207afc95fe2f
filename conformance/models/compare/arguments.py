"""The user's batch as the arguments of both models."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from ....backends.checkpoints.formats import read_contents
from ....backends.checkpoints.messages import about, some
from ....backends.frameworks import framework_of
from ....backends.models.records import Anatomy
from ....backends.models.runner import Inputs
from ....backends.models.trees import leaves, replaced
from ....spec.errors import InputError


def read_inputs(given: Any) -> Inputs | list[Any]:
    """By name, or in order, with arrays in place of tensors."""
    if isinstance(given, (str, Path)):
        return _from_file(Path(given))
    tree = dict(given) if isinstance(given, Mapping) else list(given) if isinstance(given, (tuple, list)) else [given]
    tensors = leaves(tree, lambda thing: framework_of(thing) is not None and hasattr(thing, "shape"))
    return replaced(tree, {path: _to_numpy(tensor) for path, tensor in tensors.items()})


def _to_numpy(tensor: Any) -> Any:
    framework = framework_of(tensor)
    return framework and np.array(framework.part("tensors").to_numpy(tensor))


def _from_file(path: Path) -> Inputs | list[Any]:
    with about(path):
        contents = read_contents(path)
        if contents.non_tensors:
            raise InputError(f"{some(contents.non_tensors)}: is no tensor; store it as one, or fix it in the model")
    # A number or a flag is stored as an array without axes.
    arrays = {name: np.array(array) if array.ndim else array.item() for name, array in contents.tensors.items()}
    if all(re.fullmatch(r"((arr_)?\d+)?", name) for name in arrays):
        return list(arrays.values())
    inputs: Inputs = {}
    for name, array in arrays.items():
        *outer, last = name.split(".")
        inner = inputs
        for key in outer:
            inner = inner.setdefault(key, {})
        inner[last] = array
    return inputs


def what_is_needed(original: Anatomy) -> InputError:
    names = original.required or original.arguments[:2] or ["x"]
    example = ", ".join(f"{name}=..." for name in names)
    return InputError(
        f"give --inputs FILE: one real batch, with an array for each argument of the original's "
        f"forward({some(original.arguments, 8)}), as from numpy.savez('batch.npz', {example})"
    )


def name_inputs(given: Inputs | list[Any], original: Anatomy) -> Inputs:
    """In the order of the original's arguments."""
    signature = f"the original's forward({some(original.arguments, 8)})"
    if isinstance(given, list):
        names = original.arguments or [f"argument_{at + 1}" for at in range(len(given))]
        if len(given) > len(names):
            raise InputError(f"there are {len(given)} inputs, which is too many for {signature}")
        given = dict(zip(names, given, strict=False))
    unknown = [name for name in given if name not in original.arguments]
    if unknown and original.arguments and not original.takes_any:
        raise InputError(f"the inputs have {some(unknown)}, but {signature} does not; name them as its arguments")
    if missing := [name for name in original.required if name not in given]:
        raise InputError(
            f"the inputs lack {some(missing)}, which {signature} needs; they have {some(given) or 'nothing'}"
        )
    return {name: given[name] for name in (*original.arguments, *unknown) if name in given}


def port_arguments(inputs: Inputs, port: Anatomy) -> dict[str, str]:
    """The port's name for each input: the same if it has that, else the next of its arguments that is free."""
    free = [name for name in port.arguments if name not in inputs]
    # What **kwargs would swallow is taken to be meant for it, if the other inputs have the port's own names.
    by_keyword = port.takes_any and not set(free) & set(port.required) and len(free) < len(port.arguments)
    names = {}
    for name in inputs:
        if name in port.arguments or not port.arguments or by_keyword:
            names[name] = name
        elif free:
            names[name] = free.pop(0)
        elif not port.exported:  # An exporter leaves out an input that nothing reads.
            raise InputError(
                f"the port's forward({some(port.arguments, 8)}) has no argument for the input {name}; add one"
            )
    if missing := [name for name in port.required if name in free]:
        raise InputError(f"the port's forward needs {some(missing)}, which the inputs lack; give it a default")
    return names
