"""Over random pairs of a model and its port: a conversion that is not refused gives the same function.

The port has the habits of real ones: other names, fused activations that shift the numbers, biases that only one side
has, a module more or less. All widths are equal, so that no wrong pairing shows in a shape.
"""

import random

import mindspore as ms
import numpy as np
import pytest
import torch
from tconform.backends.checkpoints import convert
from tconform.spec.errors import InputError
from torch import nn

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
WIDTH = 4
PARTS = {
    "linear": (lambda: nn.Linear(4, 4), lambda: ms.nn.Dense(4, 4)),
    "no bias": (lambda: nn.Linear(4, 4, bias=False), lambda: ms.nn.Dense(4, 4, has_bias=False)),
    "bias added": (lambda: nn.Linear(4, 4, bias=False), lambda: ms.nn.Dense(4, 4, bias_init="ones")),
    "bias lost": (lambda: nn.Linear(4, 4), lambda: ms.nn.Dense(4, 4, has_bias=False)),
    "normed": (lambda: nn.utils.parametrizations.weight_norm(nn.Linear(4, 4)), lambda: ms.nn.Dense(4, 4)),
    "layer norm": (lambda: nn.LayerNorm(4), lambda: ms.nn.LayerNorm((4,), epsilon=1e-5)),
    "conv": (lambda: nn.Conv1d(4, 4, 1), lambda: ms.nn.Conv1d(4, 4, 1, has_bias=True)),
    "prelu": (lambda: nn.PReLU(4), lambda: ms.nn.PReLU(4)),
    "layer": (lambda: nn.TransformerEncoderLayer(4, 2, 4, bias=False), lambda: ms.nn.TransformerEncoderLayer(4, 2, 4)),
}


class Chain(nn.Module):
    def forward(self, x):
        for part in self.children():
            x = part(x)
        return x


class CellChain(ms.nn.Cell):
    def construct(self, x):
        for part in self.cells():
            x = part(x)
        return x


def random_pair(dice, faithful, depth=0):
    """Unless `faithful`, the port may be named otherwise and may lack or add a module."""

    def slips(chance):
        return not faithful and dice.random() < chance

    ours, theirs = Chain(), CellChain()
    stem, shift = dice.choice(["", "fc", None]), int(slips(0.15))
    words = dice.sample(["head", "norm", "proj", "body", "linear1", "encoder", "out", "stem", "neck"], 9)
    for at in range(dice.randint(1, 3)):
        kinds = [kind for kind in PARTS if not (faithful and kind == "bias lost")]
        nested = depth < 2 and dice.random() < 0.3
        pair = random_pair(dice, faithful, depth + 1) if nested else [make() for make in PARTS[dice.choice(kinds)]]
        names = [words[at], words[at + 3 * slips(0.2)]]
        if stem is not None:
            names = [f"{stem}{len(ours._modules)}", f"{stem}{len(theirs.cells()) + shift}"]
        ours.add_module(names[0], pair[0])
        if not slips(0.05):
            theirs.insert_child_to_cell(names[1], pair[1])
            pair[1].update_parameters_name(names[1] + ".")
        if slips(0.2) and stem is not None:  # The port has this module's place fused away.
            ours.add_module(f"{stem}{len(ours._modules)}", nn.Identity())
    if slips(0.05):
        theirs.extra = ms.nn.Dense(4, 4)
    return ours.eval(), theirs


@pytest.mark.parametrize("faithful", [True, False])
def test_no_conversion_computes_something_else(tmp_path, faithful):
    source, like, out, back = (tmp_path / name for name in ("in.pt", "like.ckpt", "out.ckpt", "back.pt"))
    converted = 0
    for seed in range(count := 40 if faithful else 150):
        torch.manual_seed(seed)
        model, port = random_pair(random.Random(seed), faithful)
        if not port.trainable_params():
            continue
        for parameter in model.parameters():
            parameter.data.uniform_(-1, 1)
        torch.save(model.state_dict(), source)
        ms.save_checkpoint(port, str(like))
        try:
            convert(source, out, like, force=True)
        except InputError:
            continue
        converted += 1
        assert ms.load_param_into_net(port, ms.load_checkpoint(str(out)), strict_load=True) == ([], []), seed
        x = torch.randn(2, WIDTH, WIDTH)
        expected = model(x).detach()
        np.testing.assert_allclose(port(ms.Tensor(x.numpy())).asnumpy(), expected, 1e-3, 1e-3, err_msg=str(seed))
        convert(out, back, source, force=True)
        model.load_state_dict(torch.load(back))
        np.testing.assert_allclose(model(x).detach(), expected, 1e-3, 1e-3, err_msg=str(seed))
    assert converted == count if faithful else count / 5 < converted < count * 4 / 5
