"""How Paddle names and stores weights."""

from ...weight_map import Stored, WeightMap
from ..weight_conventions import TRANSPOSED, Conventions, ModuleStyle

_PROJECTIONS = ("q_proj", "k_proj", "v_proj")
_LINEAR = ("out_proj", "linear1", "linear2", "generator")

WEIGHTS = WeightMap(
    {
        "in_proj_weight": Stored(*(f"{name}.weight" for name in _PROJECTIONS), transposed=True),
        "in_proj_bias": Stored(*(f"{name}.bias" for name in _PROJECTIONS)),
        **{f"{name}_weight": Stored(f"{name}.weight", transposed=True) for name in _PROJECTIONS},
        **{f"{name}.weight": Stored(f"{name}.weight", transposed=True) for name in _LINEAR},
    },
    modules={"multihead_attn": "cross_attn"},
)

CONVENTIONS = Conventions(
    opens={".pdparams": "pickled arrays"},
    weights=WEIGHTS,
    modules={
        "linear": TRANSPOSED,
        "batch_norm": ModuleStyle({"running_mean": "_mean", "running_var": "_variance"}),
        "instance_norm": ModuleStyle({"weight": "scale"}, common_name=True),
        "bilinear": ModuleStyle(bias_axes=(None, 0)),
        "prelu": ModuleStyle({"weight": "_weight"}),
    },
    lower_case_suffix=False,
)
