"""Runs one call on an adapter and records what happened, without judging it."""

from __future__ import annotations

import dis
import traceback
from collections import OrderedDict
from pathlib import Path
from typing import Any

import numpy as np

from ..spec.dtypes import Arrays, is_float
from .adapter import Adapter
from .call import LARGE_WEIGHTS, Call, Weights
from .outcome import Outcome, Phase, Raised

MODELS_KEPT = 256
MESSAGE_LIMIT = 2000
# Unless raised on purpose, these are bugs in the code, and no rejection of the input.
_SLIPS = (NameError, AttributeError, KeyError, ImportError)
_OWN_FOLDER = str(Path(__file__).parent)


def request(call: Call, follows: bool) -> dict[str, Any]:
    """The arguments of Executor.run. A call that `follows` another of the same case gets the same model."""
    return {**vars(call), "config": call.config.given(), "follows": follows}


class Executor:
    def __init__(self, adapter: Adapter) -> None:
        self.adapter = adapter
        self.models: OrderedDict[str, Any] = OrderedDict()

    def run(
        self,
        component: str,
        config: dict[str, Any],
        dtype: str,
        weights: Arrays,
        inputs: Arrays,
        action: str = "forward",
        cotangent: Any = None,
        fast_path: bool = True,
        follows: bool = False,
    ) -> Outcome:
        adapter = self.adapter
        adapter.path = None
        key = repr((component, dtype, sorted(config.items())))
        phase: Phase = "adapter"
        try:
            settings = adapter.read_config(config)
            model = self.models.pop(key, None)
            if not (adapter.reusable or follows):
                model = None
            if not adapter.reusable or Weights(weights).nbytes > LARGE_WEIGHTS:
                self.models.clear()
            if model is None:
                phase = "build"
                model = adapter.build(component, settings, dtype)
            self.models[key] = model
            if len(self.models) > MODELS_KEPT:
                self.models.popitem(last=False)
            phase = "adapter"
            adapter.load(model, weights)
            adapter.use_fast_path(fast_path)
            # Arguments that are one array stay one object: frameworks tell self-attention by identity.
            copies = {id(array): array.copy() for array in inputs.values()}
            converted = {identity: adapter.convert(array) for identity, array in copies.items()}
            arguments = {name: converted[id(array)] for name, array in inputs.items()}
            if component == "attention":
                arguments |= {name: config.get(name, True) for name in ("need_weights", "average_attn_weights")}
            extra = [adapter.convert(cotangent)] if action == "gradients" else []
            phase = "call"
            returned = getattr(adapter, action)(model, arguments, *extra)
        except NotImplementedError as error:
            return Outcome("unsupported", note=str(error)[:MESSAGE_LIMIT] or "raised NotImplementedError")
        except Exception as error:
            slip = isinstance(error, _SLIPS) and not _deliberate(error)
            return Outcome("raised", error=describe(error, "adapter" if slip else phase), path=adapter.path)
        outcome = _read_returned(returned, component, action)
        outcome.path = adapter.path
        outcome.modified = [name for name, array in inputs.items() if array.tobytes() != copies[id(array)].tobytes()]
        return outcome


def _read_returned(returned: Any, component: str, action: str) -> Outcome:
    if action == "gradients" and isinstance(returned, dict):
        arrays = {str(name): value for name, value in returned.items()}
    elif component == "attention" and isinstance(returned, tuple):
        arrays = {name: value for name, value in zip(("output", "weights"), returned) if value is not None}  # noqa: B905
    else:
        arrays = {"output": returned}
    for name, value in arrays.items():
        if not isinstance(value, np.ndarray) or isinstance(value, np.ma.MaskedArray):
            return Outcome("malformed", note=f"{name} is a {type(value).__name__}, not a NumPy array")
        if not is_float(value):
            return Outcome("malformed", note=f"{name} has dtype {value.dtype}")
    return Outcome("returned", arrays)


def _deliberate(error: BaseException) -> bool:
    frame: Any = error.__traceback__
    while frame.tb_next is not None:
        frame = frame.tb_next
    return dis.opname[frame.tb_frame.f_code.co_code[frame.tb_lasti]] == "RAISE_VARARGS"


def describe(error: BaseException, phase: Phase) -> Raised:
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)[-20:]
        if not frame.filename.startswith((_OWN_FOLDER, "<frozen"))
    ]
    for frame in frames:  # Reports get published, and where a library is installed is nobody's business.
        frame.filename = frame.filename.rpartition("site-packages/")[2]
    kind, message = type(error).__name__, str(error).strip()[:MESSAGE_LIMIT].encode(errors="replace").decode()
    text = "".join(["Traceback (most recent call last):\n", *traceback.format_list(frames), f"{kind}: {message}"])
    return Raised(phase, kind, message, _deliberate(error), text)
