"""How MindSpore names and stores weights. Nothing is transposed."""

import re
from collections.abc import Collection

from ....spec.dtypes import Arrays
from ...weight_map import WeightMap
from ..weight_conventions import Conventions, ModuleStyle

# (module, parameter) in torch, and the same pair in MindSpore. Every other name is the same in both.
_PAIRS = [
    *(((f"linear{n}", leaf), (f"dense{n}", leaf)) for n in (1, 2) for leaf in ("weight", "bias")),
    *(((f"norm{n}", "weight"), (f"norm{n}", "gamma")) for n in ("", 1, 2, 3)),
    *(((f"norm{n}", "bias"), (f"norm{n}", "beta")) for n in ("", 1, 2, 3)),
    *(((f"{side}_embedding", "weight"), (f"{side}_embedding", "embedding_table")) for side in ("src", "tgt")),
]
WEIGHTS = WeightMap({".".join(ours): ".".join(theirs) for ours, theirs in _PAIRS})

# Each optimizer saves a tensor for each weight in each of its slots, named <slot><weight>, and perhaps some scalars.
_OPTIMIZERS = {
    ("moments.",): ("momentum",),
    ("moments.", "linear."): (),
    ("moment1.", "moment2."): ("beta1_power", "beta2_power"),
    ("moment1.", "moment2.", "vhat."): (),
    ("adam_m.", "adam_v."): (),
    ("lamb_m.", "lamb_v."): (),
    ("accum.",): (),
    ("accum.", "stat."): ("momentum",),
    ("accum.", "accum_update."): (),
    ("accu_grads.",): (),
    ("ax.",): (),
    ("ax_.", "mu_", "eta_"): (),
    ("prev.", "step_size."): (),
    ("mean_square.", "moment."): (),
    ("mean_square.", "moment.", "mean_grad."): (),
    ("exp_avg.", "exp_avg_sq."): (),
    ("exp_avg.", "exp_avg_sq.", "max_exp_avg_sq."): (),
    ("exp_avg.", "exp_inf."): (),
    ("exp_avg_sq_row_", "exp_avg_sq_col_", "exp_avg_sq_"): (),
    ("exp_avg_sq_row_", "exp_avg_sq_col_", "exp_avg_sq_", "exp_avg."): (),
}
_COUNTER = re.compile(
    r"(?:(?:cur|current|global|best|last_overflow|afactor|state)_)?(?:epoch|step|iterator_step)(?:_num)?|step_t"
)
_SCALAR = re.compile(r"learning_rate(?:_group_[0-9]+)?|lr|scale_sense|(?:best_)?loss(?:_scale)?")


def _training_state(tensors: Arrays, _others: Collection[str]) -> set[str]:
    """Names alone would not do: a model may have a module called `linear`, or learn a scalar called `momentum`."""
    counters = {name for name in tensors if _COUNTER.fullmatch(name) and tensors[name].size == 1}
    counted = any(tensors[name].dtype.kind in "iu" or name in ("step_t", "state_step") for name in counters)
    slots: set[str] = set()
    weights: set[str] = set()
    scalars = {*counters, *filter(_SCALAR.fullmatch, tensors)} if counted else set()
    for starts, its_scalars in _OPTIMIZERS.items():
        served = {name for name in tensors if all(start + name in tensors for start in starts)}
        if served and (len(starts) > 1 or counted):
            slots |= {start + name for start in starts for name in served}
            weights |= served
            scalars |= {name for name in (*its_scalars, "learning_rate") if name in tensors}
    return slots | (scalars - weights)


_NORM = {"weight": "gamma", "bias": "beta"}
_WITH_A_HEIGHT = ModuleStyle(axes=(0, 1, None, 2))  # A 1-D convolution is run as a 2-D one.
CONVENTIONS = Conventions(
    opens={".ckpt": "ckpt", ".safetensors": "safetensors", ".npz": "npz"},
    weights=WEIGHTS,
    modules={
        "embedding": ModuleStyle({"weight": "embedding_table"}),
        "norm": ModuleStyle(_NORM, always=("weight", "bias")),
        "instance_norm": ModuleStyle(_NORM, always=("weight", "bias")),
        "batch_norm": ModuleStyle(
            _NORM | {"running_mean": "moving_mean", "running_var": "moving_variance"}, always=("weight", "bias")
        ),
        "prelu": ModuleStyle({"weight": "w"}, common_name=True),
        "conv1d": _WITH_A_HEIGHT,
        "transposed_conv1d": _WITH_A_HEIGHT,
    },
    label="ms",
    always_biased=True,
    training_state=_training_state,
)
