"""Declared weight conventions, in both directions."""

import numpy as np
import pytest
from tconform import Stored, WeightMap

WIDTH, HEADS = 6, 2
RNG = np.random.default_rng(0)
SHAPES = {"in_proj_weight": (18, 6), "in_proj_bias": (18,), "out_proj.weight": (6, 6), "out_proj.bias": (6,)}
WEIGHTS = {f"layers.0.self_attn.{name}": RNG.random(shape) for name, shape in SHAPES.items()}
PACKED = WEIGHTS["layers.0.self_attn.in_proj_weight"]
MAPS = {
    "renamed": WeightMap.of({"self_attn": "attn", "in_proj": "c_attn", "out_proj": "c_proj"}),
    "split": WeightMap.of({"in_proj": ("q", "k", "v")}),
    "by head": WeightMap.of({"in_proj": Stored("qkv", by_head=True)}),
    "flax": WeightMap.of(
        {
            "in_proj": Stored("q", "k", "v", transposed=True, heads="out"),
            "out_proj": Stored("out", transposed=True, heads="in"),
        }
    ),
}


def stored(name):
    return {key.removeprefix("layers.0."): x for key, x in MAPS[name].store(WEIGHTS, HEADS).items()}


@pytest.mark.parametrize("name", MAPS)
def test_restoring_undoes_storing(name):
    held = MAPS[name].store(WEIGHTS, HEADS)
    restored = MAPS[name].restore(held, HEADS)
    assert held.keys() != WEIGHTS.keys() == restored.keys()
    assert all(np.array_equal(restored[key], weight) for key, weight in WEIGHTS.items())


def test_each_form_holds_the_right_rows():
    assert list(stored("renamed")) == [f"attn.{m}.{leaf}" for m in ("c_attn", "c_proj") for leaf in ("weight", "bias")]
    assert np.array_equal(stored("split")["self_attn.k.weight"], PACKED[6:12])
    assert np.array_equal(stored("by head")["self_attn.qkv.weight"][:9], PACKED[[0, 1, 2, 6, 7, 8, 12, 13, 14]])
    flax = stored("flax")
    assert np.array_equal(flax["self_attn.v.weight"][:, 1], PACKED[15:18].T)
    assert [flax[f"self_attn.{name}"].shape for name in ("q.bias", "out.weight", "out.bias")] == [
        (2, 3),
        (2, 3, 6),
        (6,),
    ]


def test_weights_of_one_shape_can_be_packed():
    packing, weights = WeightMap({("k_proj_weight", "v_proj_weight"): "kv"}), {"k_proj_weight": PACKED[6:12]}
    assert np.array_equal(packing.store(weights | {"v_proj_weight": PACKED[12:]})["kv"], PACKED[6:])
    assert np.array_equal(packing.restore({"kv": PACKED[6:]})["v_proj_weight"], PACKED[12:])
    assert "kv" not in packing.store(weights | {"v_proj_weight": PACKED[12:, :3]})


def test_a_rule_matches_whole_parts_of_a_name_only():
    weights = {"norm.weight": PACKED, "prenorm.weight": PACKED}
    assert list(WeightMap({"norm.weight": "norm.gamma"}).store(weights)) == ["norm.gamma", "prenorm.weight"]
