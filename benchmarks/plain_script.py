"""What most people write: for each case, build both models, load, run and compare."""

import sys

import mindspore as ms
import torch
from tconform.backends.frameworks.mindspore.weights import WEIGHTS
from workload import agree, draw_weights, read_cases, run_numpy


def run_torch(model, weights, inputs):
    model.load_state_dict({name: torch.tensor(weight) for name, weight in weights.items()})
    return model.eval()(**{name: torch.tensor(array) for name, array in inputs.items()}).detach().numpy()


def run_mindspore(config, weights, inputs):
    model = ms.nn.Transformer(**config)
    parameters = dict(model.parameters_and_names())
    for name, weight in WEIGHTS.store(weights).items():
        parameters[name].set_data(ms.Tensor(weight))
    return model(**{name: ms.Tensor(array) for name, array in inputs.items()}).asnumpy()


def compare(config, inputs, rng):
    model = torch.nn.Transformer(**config)
    weights = draw_weights(model, rng)
    outputs = run_torch(model, weights, inputs), run_mindspore(config, weights, inputs)
    return agree(run_numpy(config, weights, inputs), *outputs)


if __name__ == "__main__":
    sys.exit(not all([compare(*case) for case in read_cases(sys.argv[1])]))  # noqa: C419
