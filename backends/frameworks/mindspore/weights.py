"""The only map between canonical weight names (torch's state_dict) and MindSpore's. Nothing is transposed."""

import re

from ...weight_map import WeightMap

# (module, parameter) in torch, and the same pair in MindSpore. Every other name is the same in both.
_PAIRS = [
    *(((f"linear{n}", leaf), (f"dense{n}", leaf)) for n in (1, 2) for leaf in ("weight", "bias")),
    *(((f"norm{n}", "weight"), (f"norm{n}", "gamma")) for n in ("", 1, 2, 3)),
    *(((f"norm{n}", "bias"), (f"norm{n}", "beta")) for n in ("", 1, 2, 3)),
    *(((f"{side}_embedding", "weight"), (f"{side}_embedding", "embedding_table")) for side in ("src", "tgt")),
]
_TO_MINDSPORE = {".".join(ours): ".".join(theirs) for ours, theirs in _PAIRS}
WEIGHTS = WeightMap(_TO_MINDSPORE)
_FROM_MINDSPORE = {theirs: ours for ours, theirs in _TO_MINDSPORE.items()}
_LAST_TWO_PARTS = re.compile(r"(?<![^.])[^.]+\.[^.]+\Z")

# What torch calls the parameters of MindSpore's embeddings and norms, in a module of any name.
TORCH_LEAVES = {
    "embedding_table": "weight",
    "gamma": "weight",
    "beta": "bias",
    "moving_mean": "running_mean",
    "moving_variance": "running_var",
}


def _renamed(name: str, table: dict[str, str]) -> str:
    return _LAST_TWO_PARTS.sub(lambda tail: table.get(tail[0], tail[0]), name)


def to_mindspore(name: str) -> str:
    """MindSpore's name for a weight of a Transformer, a stack or a layer, at any prefix."""
    return _renamed(name, _TO_MINDSPORE)


def from_mindspore(name: str) -> str:
    """The inverse of `to_mindspore`. A canonical name comes back unchanged."""
    return _renamed(name, _FROM_MINDSPORE)
