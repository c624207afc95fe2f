"""Outputs that were computed elsewhere, as a target."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from ..spec.dtypes import HALVES, dtype_named, is_float
from ..spec.errors import InputError
from .adapters.base import Adapter
from .call import Call
from .checkpoints import read_tensors
from .checkpoints.messages import some
from .features import Feature
from .outcome import Outcome
from .target_spec import TargetSpec
from .targets import Target
from .workers.worker import introduce


class RecordedTarget(Target):
    """They answer the one call, and no follow-up."""

    def __init__(self, path: Path, dtype: str, features: set[Feature]) -> None:
        super().__init__(TargetSpec(path.name, "recorded", str(path)))
        arrays = read_tensors(path)
        if len(arrays) != 1 and "output" not in arrays:
            raise InputError(f"{path}: should hold one array, or one named output, not {some(list(arrays))}")
        output = arrays["output"] if "output" in arrays else next(iter(arrays.values()))
        if output.dtype.name in HALVES and output.dtype.name != dtype:
            raise InputError(f"{path}: is {output.dtype}; give --dtype {output.dtype} to judge it at that precision")
        self.output = output.astype(dtype_named(dtype)) if is_float(output) else output
        self.info = replace(introduce(Adapter()), device="elsewhere")
        self.features = features

    def submit(self, calls: Sequence[Call], urgent: bool = False) -> "Future[list[Outcome]]":
        future: Future[list[Outcome]] = Future()
        future.set_result([Outcome("unsupported") if urgent else Outcome("returned", {"output": self.output})])
        return future
