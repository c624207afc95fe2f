"""How MLX names and stores weights."""

from collections.abc import Mapping

from ....spec.dtypes import Array, Arrays
from ...weight_map import Stored, WeightMap
from ..weight_conventions import Conventions, ModuleStyle

_PROJECTIONS = ("query_proj", "key_proj", "value_proj")


class _WeightMap(WeightMap):
    """A decoder layer calls its first attention `self_attention`, and an encoder layer calls it `attention`."""

    def store(self, weights: Mapping[str, Array], nhead: int = 1) -> Arrays:
        return _in_encoder_layers(super().store(weights, nhead), "self_attention.", "attention.")

    def restore(self, stored: Mapping[str, Array], nhead: int = 1) -> Arrays:
        return super().restore(_in_encoder_layers(stored, "attention.", "self_attention."), nhead)


def _in_encoder_layers(arrays: Mapping[str, Array], old: str, new: str) -> Arrays:
    def renamed(name: str) -> str:
        layer, found, rest = f".{name}".rpartition(f".{old}")
        at = f"{layer}."[1:]
        return at + new + rest if found and f"{at}ln2.weight" in arrays and f"{at}ln3.weight" not in arrays else name

    return {renamed(name): array for name, array in arrays.items()}


WEIGHTS = _WeightMap(
    {
        "in_proj_weight": Stored(*(f"{name}.weight" for name in _PROJECTIONS)),
        "in_proj_bias": Stored(*(f"{name}.bias" for name in _PROJECTIONS)),
        **{f"{name[0]}_proj_weight": f"{name}.weight" for name in _PROJECTIONS},
    },
    modules={
        "self_attn": "self_attention",
        "multihead_attn": "cross_attention",
        **{f"norm{number}": f"ln{number}" for number in ("", 1, 2, 3)},
    },
)

CONVENTIONS = Conventions(
    opens={".safetensors": "safetensors", ".npz": "npz"},
    weights=WEIGHTS,
    modules={  # Every convolution's weight is (out, *kernel, in).
        "conv1d": ModuleStyle(axes=(0, 2, 1)),
        "conv2d": ModuleStyle(axes=(0, 2, 3, 1)),
        "conv3d": ModuleStyle(axes=(0, 2, 3, 4, 1)),
        "transposed_conv1d": ModuleStyle(axes=(1, 2, 0)),
        "transposed_conv2d": ModuleStyle(axes=(1, 2, 3, 0)),
        "transposed_conv3d": ModuleStyle(axes=(1, 2, 3, 4, 0)),
        "bilinear": ModuleStyle(axes=(0, 2, 1)),
    },
    label="mlx",
    marks=("null metadata", "npy header without a last comma"),
    lacks=("in_proj_bias", "out_proj.bias"),
)
