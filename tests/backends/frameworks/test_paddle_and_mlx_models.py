"""`compare` and `convert` between torch and the real Paddle and MLX, on a whole model."""

import numpy as np
import pytest
import tconform
import torch

# A square table, or a kernel with as many inputs as outputs, fits in two layouts. The map picks the plain one.
SETTLED = {"paddle": "embedding.weight=embedding.weight", "mlx": "conv.weight=conv.weight"}
SUFFIXES = {"paddle": ".pdparams", "mlx": ".safetensors"}
INPUTS = {"tokens": np.random.default_rng(0).integers(0, 16, (3, 7)), "padding": np.arange(7) >= np.c_[[7, 4, 5]]}


@pytest.fixture(scope="module")
def original(root):
    from tconform.backends.workers.loading import import_named

    return import_named(f"{root}/tests/targets/tagger_torch.py:trained")()


@pytest.mark.parametrize("name", SUFFIXES)
def test_a_right_port_passes_with_converted_weights_that_convert_back(name, original, target_in, tmp_path):
    saved, converted, back = tmp_path / "saved.pt", tmp_path / f"port{SUFFIXES[name]}", tmp_path / "back.pt"
    torch.save(original.state_dict(), saved)
    port = target_in(f"tagger_{name}", "Tagger")
    tconform.convert(saved, converted, like=port, map=SETTLED[name])
    results = tconform.compare(original, port, INPUTS, port_weights=converted, gradients=True, map=SETTLED[name])
    assert results.exit_code == 0, [result.message for result in results.failures]

    tconform.convert(converted, back, like=saved, map=SETTLED[name])
    torch.testing.assert_close(torch.load(back), original.state_dict(), rtol=0, atol=0)


@pytest.mark.parametrize(
    ("name", "places"),
    [("paddle", ["conv", "encoder", "encoder.norm"]), ("mlx", ["conv", "encoder.layers.0.self_attn"])],
)
def test_planted_slips_are_placed(name, places, original, target_in):
    results = tconform.compare(original, target_in(f"tagger_{name}", "Slipped"), INPUTS, map=SETTLED[name])
    assert list(dict.fromkeys(result.place for result in results.failures)) == places
