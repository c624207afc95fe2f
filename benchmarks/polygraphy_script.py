"""Polygraphy's Comparator, with a runner for each of the three targets."""

import sys
from functools import partial

import torch
from plain_script import run_mindspore, run_torch
from polygraphy.backend.base import BaseRunner
from polygraphy.common import TensorMetadata
from polygraphy.comparator import Comparator, CompareFunc
from polygraphy.logger import G_LOGGER
from workload import draw_weights, read_cases, run_numpy


class Runner(BaseRunner):
    def __init__(self, name, run, inputs):
        super().__init__(name=name)
        self.run, self.inputs = run, inputs

    def get_input_metadata_impl(self):
        return TensorMetadata.from_feed_dict(self.inputs)

    def infer_impl(self, feed_dict):
        self.inference_time = 0.0
        return {"output": self.run(dict(feed_dict))}


def compare(config, inputs, rng):
    model = torch.nn.Transformer(**config)
    weights = draw_weights(model, rng)
    runs = {"numpy": (run_numpy, config), "torch": (run_torch, model), "mindspore": (run_mindspore, config)}
    runners = [Runner(name, partial(run, first, weights), inputs) for name, (run, first) in runs.items()]
    results = Comparator.run(runners, data_loader=[inputs])
    return bool(Comparator.compare_accuracy(results, compare_func=CompareFunc.simple(atol=1e-4)))


if __name__ == "__main__":
    G_LOGGER.module_severity = G_LOGGER.ERROR
    sys.exit(not all([compare(*case) for case in read_cases(sys.argv[1])]))  # noqa: C419
