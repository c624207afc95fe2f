"""Faithful ports that differ all the same, since a framework departs from the spec."""

import mindspore as ms
import numpy as np
import pytest
import tconform
import torch
from torch import nn

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
X, MEMORY = np.random.default_rng(0).standard_normal((2, 3, 6, 16), np.float32)
LEFT_PADDING = np.arange(6) < np.array([[0], [2], [3]])
CAUSAL = ~np.tri(6, dtype=bool)


class Causal(nn.Module):
    def __init__(self):
        super().__init__()
        layer = nn.TransformerEncoderLayer(16, 2, 32, batch_first=True)
        self.stack, self.head = nn.TransformerEncoder(layer, 2), nn.Linear(16, 5)

    def forward(self, x, mask, padding):
        return self.head(self.stack(x, mask, padding)[:, -1])


class CausalPort(ms.nn.Cell):
    def __init__(self):
        super().__init__()
        layer = ms.nn.TransformerEncoderLayer(16, 2, 32, batch_first=True)
        self.stack, self.head = ms.nn.TransformerEncoder(layer, 2), ms.nn.Dense(16, 5)

    def construct(self, x, mask, padding):
        return self.head(self.stack(x, mask, padding)[:, -1])


class Decoder(nn.Module):
    def __init__(self, activation):
        super().__init__()
        layer = nn.TransformerDecoderLayer(16, 2, 32, activation=activation, batch_first=True)
        self.stack, self.head = nn.TransformerDecoder(layer, 2), nn.Linear(16, 5)

    def forward(self, x, memory):
        return self.head(self.stack(x, memory))


class DecoderPort(ms.nn.Cell):
    """It is sequence-first."""

    def __init__(self, scale=1.0):
        super().__init__()
        layer = ms.nn.TransformerDecoderLayer(16, 2, 32, activation="gelu")
        self.stack, self.head, self.scale = ms.nn.TransformerDecoder(layer, 2), ms.nn.Dense(16, 5), scale

    def construct(self, x, memory):
        return self.head(self.stack(x.swapaxes(0, 1), memory.swapaxes(0, 1)).swapaxes(0, 1)) * self.scale


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def test_left_padding_under_a_causal_mask_is_mindspores_fault():
    (slip,) = tconform.compare(Causal, CausalPort, (X, CAUSAL, LEFT_PADDING)).failures
    assert slip.cause == "framework"
    assert slip.place.startswith("stack")
    assert slip.message.startswith("MindSpore is at fault, not the port")
    assert "empty-row-garbage" in slip.message
    assert "tconform fix mindspore" in slip.workaround


def test_the_original_can_be_the_wrong_side_and_the_ports_own_slip_is_still_found():
    fault, own = tconform.compare(lambda: Decoder(nn.GELU()), lambda: DecoderPort(2.0), (X, MEMORY)).failures
    assert (fault.place, fault.cause) == ("stack.layers.0.dropout", "framework")
    assert fault.message.startswith("PyTorch is at fault, not the port")
    assert "decoder-module-becomes-relu" in fault.message
    assert "tconform fix torch" in fault.workaround
    assert own.cause == "factor"


def test_another_setting_is_the_ports_fault():
    (slip,) = tconform.compare(lambda: Decoder("relu"), DecoderPort, (X, MEMORY)).failures
    assert slip.cause == "activation"


def test_the_models_may_be_stock_modules_themselves():
    results = tconform.compare(Decoder(nn.GELU()).stack, _stock_decoder(), (X, MEMORY))
    (slip,) = results.failures
    assert "the model has the same settings and inputs" in slip.message
    assert "the original's departs from the spec" in slip.message


def _stock_decoder():
    return ms.nn.TransformerDecoder(ms.nn.TransformerDecoderLayer(16, 2, 32, activation="gelu", batch_first=True), 2)
