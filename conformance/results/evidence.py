"""Which clauses a pass is evidence for: a case cites many that no implementation could break on its inputs."""

from collections.abc import Iterator

import numpy as np

from ...backends.call import Call
from ...spec.clauses import CLAUSES
from ...spec.dtypes import Array
from ..oracle.regions import REAL, blocks, regions
from ..trials import Trial

_USUAL_EPS = 1e-5  # An implementation that ignores layer_norm_eps uses this.


def is_empty(trial: Trial) -> bool:
    """Whether a valid case's output holds no number."""
    return not trial.violation and not trial.call.inputs[trial.call.definition.sites[-1].queries].size


def tested_by(trial: Trial) -> list[str]:
    """The cited clauses that this case could break."""
    if trial.violation:
        return trial.clauses
    if is_empty(trial):
        return [clause for clause in trial.clauses if clause == "layout.empty"]
    idle = set(_idle(trial.call))
    if "norm.eps" in trial.case.clauses:  # Its inputs are small enough to show another default.
        idle.discard("norm.eps")
    if "attention.no-visible-key" in trial.clauses and not (regions(trial.call) == REAL).any():
        idle |= {clause for clause in trial.clauses if CLAUSES[clause].level == "MUST"}
    return [clause for clause in trial.clauses if clause not in idle]


def _idle(call: Call) -> Iterator[str]:
    sites = call.definition.sites
    if all(call.sequence(site.keys).shape[1] == 1 for site in sites):  # A single key gets all the weight.
        yield from ("attention.scale", "attention.softmax", "attention.heads")
    if call.config.nhead == 1:
        yield "attention.heads"
    if call.config.layer_norm_eps == _USUAL_EPS:
        yield "norm.eps"
    masks = {name: mask for name, mask in call.masks.items() if mask.any()}
    attention = [masks[site.mask] for site in sites if site.mask in masks]
    shown = {
        "mask.bool": any(mask.dtype == bool for mask in masks.values()),
        "mask.float": any(map(_is_bias, masks.values())),
        "mask.attention": any(mask.ndim == 2 for mask in attention),
        "mask.per-head": any(mask.ndim > 2 and (mask != mask[:1]).any() for mask in attention),
        "mask.padding": any(site.padding in masks for site in sites),
        "mask.combined": any(site.mask in masks and site.padding in masks for site in sites),
    }
    yield from (clause for clause, breakable in shown.items() if not breakable)


def _is_bias(mask: Array) -> bool:
    """A mask of only 0 and -inf gives the same result whether it is added or read as bool."""
    return mask.dtype != bool and bool(np.any((mask != 0) & ~blocks(mask)))
