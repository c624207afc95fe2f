"""What an expert writes: blocking launches, one torch thread, and models reused by config.

It prints the seconds spent inside the two frameworks' forward passes. With --as-worker, MindSpore is set up as in
tconform's own workers, which makes those seconds the floor.
"""

import sys
import time

import mindspore as ms
import torch
import yaml
from tconform.backends.frameworks.mindspore.adapter import MindSporeAdapter
from tconform.backends.frameworks.mindspore.weights import WEIGHTS
from workload import agree, draw_weights, read_cases, run_numpy

if "--as-worker" in sys.argv:
    MindSporeAdapter().start(threads=1)
ms.runtime.launch_blocking()
torch.set_num_threads(1)
models, forward_seconds, right = {}, 0.0, True

for config, inputs, rng in read_cases(sys.argv[1], yaml.CSafeLoader):
    key = repr(config)
    if key not in models:
        ours, theirs = torch.nn.Transformer(**config).eval(), ms.nn.Transformer(**config)
        renamed = WEIGHTS.restore(dict(theirs.parameters_and_names()))
        models[key] = ours, theirs, [(name, p, renamed[name]) for name, p in ours.named_parameters()]
    ours, theirs, parameters = models[key]
    weights = draw_weights(ours, rng)
    for name, torch_parameter, mindspore_parameter in parameters:
        torch_parameter.data = torch.from_numpy(weights[name])
        mindspore_parameter.set_data(ms.Tensor.from_numpy(weights[name]))
    torch_inputs = {name: torch.from_numpy(array) for name, array in inputs.items()}
    mindspore_inputs = {name: ms.Tensor.from_numpy(array) for name, array in inputs.items()}
    began = time.perf_counter()
    outputs = ours(**torch_inputs).detach().numpy(), theirs(**mindspore_inputs).asnumpy()
    forward_seconds += time.perf_counter() - began
    right &= agree(run_numpy(config, weights, inputs), *outputs)

print(forward_seconds)
sys.exit(not right)
