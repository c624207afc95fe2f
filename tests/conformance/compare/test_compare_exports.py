"""An exported file as the port."""

import numpy as np
import pytest
import tconform
import torch
from torch import nn

pytestmark = pytest.mark.filterwarnings("ignore")
X = torch.tensor(np.random.default_rng(0).standard_normal((4, 6, 8), np.float32))


class Net(nn.Module):
    def __init__(self, baked=False):
        super().__init__()
        self.baked, self.head = baked, nn.Linear(8, 3)

    def forward(self, x):
        return self.head(x.sum(1) / (int(x.shape[1]) if self.baked else x.shape[1]))


def to_onnx(net, path, dynamic=True):
    axes = {"features": {0: "batch", 1: "length"}} if dynamic else None
    torch.onnx.export(net, (X,), path, input_names=["features"], dynamic_axes=axes, dynamo=False)
    return path


def test_a_length_that_the_exporter_baked_in(tmp_path):
    net = Net().eval()
    assert tconform.compare(net, to_onnx(net, tmp_path / "right.onnx"), X[:3, :5]).ok
    net.baked = True
    (slip,) = tconform.compare(net, to_onnx(net, tmp_path / "baked.onnx"), X).failures
    assert "only with inputs of size" in slip.trigger


def test_fixed_sizes_and_other_weights(tmp_path):
    net = Net().eval()
    path = to_onnx(net, tmp_path / "fixed.onnx", dynamic=False)
    results = tconform.compare(net, path, X)
    assert results.ok
    assert any("Not judged with inputs of size" in notice for notice in results.notices)
    with pytest.raises(tconform.InputError, match="export it with dynamic axes"):
        tconform.compare(net, path, X[:2])
    with pytest.raises(tconform.InputError, match="give the exported ones with --weights"):
        tconform.compare(Net(), path, X)


def test_a_saved_program(tmp_path):
    net, free = Net().eval(), torch.export.Dim.AUTO
    torch.export.save(torch.export.export(net, (X,), dynamic_shapes=({0: free, 1: free},)), tmp_path / "net.pt2")
    assert tconform.compare(net, tmp_path / "net.pt2", X[:3, :5]).ok
