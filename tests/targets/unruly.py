"""Targets that crash or lie. Most do so only on calls with a src_mask, and are right otherwise."""

import ctypes
import os
import sys
import time
from pathlib import Path

import numpy as np
import tconform
from tconform.spec.reference import Reference


def right(config, weights, inputs):
    return Reference(tconform.Config(**config.model_dump()), weights, np.float32)("transformer", inputs)["output"]


def sometimes(misbehave):
    def forward(config, weights, inputs):
        output = right(config, weights, inputs)
        return misbehave(output, inputs) if "src_mask" in inputs else output

    return forward


def _hang_in_native_code(*_):
    Path(os.environ.get("PID_FILE", os.devnull)).write_text(str(os.getpid()))
    ctypes.PyDLL(None).sleep(600)  # PyDLL keeps the GIL.


def _flood(*_):
    while True:
        print("x" * 10_000)


def _modify(output, inputs):
    inputs["src"] += 1
    return output


def _decline(*_):
    raise NotImplementedError("no masks here")


segfaults = sometimes(lambda *_: ctypes.string_at(0))
exits = sometimes(lambda *_: sys.exit(0))
hangs = sometimes(_hang_in_native_code)
floods = sometimes(_flood)
modifies = sometimes(_modify)
declines = sometimes(_decline)
wrong_shape = sometimes(lambda output, _: output[:1])
wrong_dtype = sometimes(lambda output, _: output.astype(np.float64))
returns_list = sometimes(lambda output, _: output.tolist())
returns_none = sometimes(lambda *_: None)
returns_masked = sometimes(lambda output, _: np.ma.masked_array(output, True))
returns_nan = sometimes(lambda output, _: output * np.nan)
one_element_off = sometimes(
    lambda output, _: output + np.float32(1e-3) * (np.arange(output.size) == 7).reshape(output.shape)
)
noisy = sometimes(lambda output, _: output + np.random.default_rng().random(output.shape, np.float32))
dies = lambda *_: os._exit(3)  # noqa: E731
constant = lambda config, weights, inputs: np.zeros_like(inputs["tgt"])  # noqa: E731
hoard = []


def leaks(config, weights, inputs):
    hoard.append(np.ones(400 << 20, np.uint8))
    assert len(hoard) <= 3, "this worker should have been replaced"
    return right(config, weights, inputs)


def drips(config, weights, inputs):
    hoard.append(np.ones(4 << 20, np.uint8))
    assert len(hoard) <= 100, "this worker should have been replaced"
    time.sleep(0.005)
    return right(config, weights, inputs)


def slow(config, weights, inputs):
    time.sleep(0.1)
    with Path(os.environ["PID_FILE"]).open("a") as file:
        print(os.getpid(), file=file)
    return right(config, weights, inputs)


def raises(config, weights, inputs):
    return weights["no such weight"]


class Strict(tconform.Adapter):
    """Opts into errors; its subclasses each get rejection wrong in one way."""

    errors = True

    def build(self, component, config, dtype):
        return {"config": config}

    def load(self, model, weights):
        model["weights"] = weights

    def forward(self, model, inputs):
        if len(inputs["src"]) != len(inputs["tgt"]):
            return self.on_mismatch(inputs)
        return Reference(model["config"], model["weights"], np.float32)("transformer", inputs)["output"]

    def on_mismatch(self, inputs):
        raise ValueError("the batch sizes differ")


class Accepts(Strict):
    def on_mismatch(self, inputs):
        return inputs["tgt"]


class Slips(Strict):
    def on_mismatch(self, inputs):
        return self.misspelt


class Declines(Strict):
    def on_mismatch(self, inputs):
        raise NotImplementedError


class Aborts(Strict):
    def on_mismatch(self, inputs):
        os.abort()


class RejectsEverything(Strict):
    def forward(self, model, inputs):
        raise ValueError("no")
