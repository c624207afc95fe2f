"""Telling a model's tensors from what a training script saves beside them."""

import re

from ...spec.dtypes import Array, Arrays, is_float
from .contents import Contents
from .stacks import prefixes

OPTIMIZER, PROGRESS, BESIDE = "optimizer state", "training progress", "not in the model's state_dict"

_PARAM_GROUPS = re.compile(r"(.*\.|)param_groups(?:\.|\Z)")
# MindSpore's optimizers keep a tensor per weight, named <slot>.<weight>.
_SLOT = re.compile(
    r"(?:moments?[12]?|accum|accu_grads|adam_[mv]|lamb_[mv]|(?:max_)?exp_avg(?:_sq)?|vhat|stat|mean_square|mean_grad)\."
)
_COUNTER = re.compile(
    r"(?:(?:cur|current|global|best|last_overflow)_)?(?:epoch|step|iterator_step|loss)(?:_num|_scale)?"
    r"|lr|learning_rate(?:_group_[0-9]+)?|beta[12]_power|momentum|scale_sense"
)


def split_training_state(contents: Contents) -> tuple[Arrays, dict[str, str]]:
    """The models' tensors; and for each other tensor, what it is."""
    tensors = contents.tensors
    optimizers = {f"{found[1]}state." for found in map(_PARAM_GROUPS.match, [*tensors, *contents.non_tensors]) if found}
    others: dict[str, str] = {}
    for name, tensor in tensors.items():
        slot = _SLOT.match(name)
        if optimizers.intersection(prefixes(name)) or (slot and name[slot.end() :] in tensors):
            others[name] = OPTIMIZER
        elif tensor.size == 1 and _COUNTER.fullmatch(name):
            others[name] = PROGRESS
    remaining = {name: container for name, container in contents.containers.items() if name not in others}
    state_dicts = {
        container for name, container in remaining.items() if _is_weight(name.removeprefix(container), tensors[name])
    }
    if state_dicts:
        others |= {name: BESIDE for name, container in remaining.items() if container not in state_dicts}
    return {name: tensor for name, tensor in tensors.items() if name not in others}, others


def _is_weight(key: str, tensor: Array) -> bool:
    """Whether this entry makes its dict a state_dict, unlike a loss history or a random generator's state."""
    return "." in key or key.endswith(("weight", "bias")) or (tensor.ndim > 1 and is_float(tensor))
