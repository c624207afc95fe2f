"""How Flax names and stores weights. It has no Transformer, so beyond attention these are its standard modules'."""

from ...weight_map import Stored, WeightMap

_PROJECTIONS = ("query", "key", "value")

WEIGHTS = WeightMap(
    {
        "in_proj_weight": Stored(*(f"{name}.kernel" for name in _PROJECTIONS), transposed=True, heads="out"),
        "in_proj_bias": Stored(*(f"{name}.bias" for name in _PROJECTIONS), heads="out"),
        **{f"{name[0]}_proj_weight": Stored(f"{name}.kernel", transposed=True, heads="out") for name in _PROJECTIONS},
        "out_proj.weight": Stored("out.kernel", transposed=True, heads="in"),
        "out_proj.bias": "out.bias",
        **{f"linear{number}.weight": Stored(f"linear{number}.kernel", transposed=True) for number in (1, 2)},
        **{f"norm{number}.weight": f"norm{number}.scale" for number in ("", 1, 2, 3)},
    }
)
