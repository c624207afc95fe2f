"""What `tconform watch` adds to a training step, and what the cures add to a call at the default model size.

Both patch classes, so one process switches them on and off between steps, and takes the median ratio of the pairs.
Usage: python benchmarks/watch.py (torch | mindspore)
"""

import importlib
import statistics
import sys
import tempfile
import time
import warnings
from pathlib import Path

import numpy as np
from tconform.backends.frameworks import frameworks
from tconform.spec.components import CLASSES

SECONDS = 10  # For each figure.
SMALL = {"d_model": 32, "nhead": 4, "num_encoder_layers": 2, "num_decoder_layers": 2, "dim_feedforward": 64}

warnings.simplefilter("ignore")
home = frameworks()[sys.argv[1]]
framework, tensors = importlib.import_module(home.module), home.part("tensors")
functions = framework.nn.functional if home.name == "torch" else framework.ops.function.nn_func
PATCHED = [functions, *(getattr(framework.nn, name) for name in CLASSES.values())]


def snapshot():
    return [dict(vars(thing)) for thing in PATCHED]


def restore(state):
    for thing, names in zip(PATCHED, state, strict=True):
        for name in vars(thing).keys() - names.keys():
            delattr(thing, name)
        for name, value in names.items():
            if vars(thing).get(name) is not value:
                setattr(thing, name, value)


def workload(settings, batch, length, training):
    """A step with the usual masks: padding, and a causal target."""
    model, rng = framework.nn.Transformer(**settings, batch_first=True), np.random.default_rng(0)
    tensors.set_training(model, training)
    x = tensors.from_numpy(rng.normal(size=(batch, length, model.d_model)).astype(np.float32))
    padding = tensors.from_numpy(np.arange(length) >= np.linspace(length / 2, length, batch)[:, None])
    masks = {"src_key_padding_mask": padding, "memory_key_padding_mask": padding}
    masks["tgt_mask"] = tensors.from_numpy(~np.tri(length, dtype=bool))
    weights = list(tensors.parameters(model).values())

    def train():
        tensors.to_numpy(tensors.gradients(lambda y: model(y, y, **masks), [x], weights, x)[0])

    def infer():
        with framework.no_grad() if home.name == "torch" else framework._no_grad():
            tensors.to_numpy(model(x, x, **masks))

    return train if training else infer


def overhead(title, step, patched):
    def timed(state):
        restore(state)
        began = time.perf_counter()
        step()
        return time.perf_counter() - began

    timed(stock), timed(patched)  # The first call is recorded, once.
    pairs, end = [], time.monotonic() + SECONDS
    while time.monotonic() < end or len(pairs) < 6:
        order = -1 if len(pairs) % 2 else 1
        pairs.append([timed(state) for state in (stock, patched)[::order]][::order])
    added, plain = statistics.median(b / a for a, b in pairs) - 1, statistics.median(a for a, _ in pairs)
    print(f"{home.name}, {title}: {added:+.1%} on {1000 * plain:.0f} ms ({len(pairs)} pairs)")
    restore(stock)


stock = snapshot()
with tempfile.TemporaryDirectory() as folder:
    home.part("watching").RECORDER(Path(folder)).install()
    watched = snapshot()
    overhead("watch, training a toy model", workload(SMALL, 64, 8, True), watched)
    overhead("watch, training the default model", workload({}, 4, 32, True), watched)
home.part("fixes")
cured = snapshot()
overhead("cures, training the default model", workload({}, 4, 32, True), cured)
overhead("cures, inference with the default model", workload({}, 4, 32, False), cured)
