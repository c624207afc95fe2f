"""Calls that a framework takes without a word, but that hardly mean what their author wanted.

A false alarm costs as much as a miss, so each rule asks for evidence that no usual, correct call shows.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ....backends.call import Call
from ....spec.dtypes import Array
from ....spec.formulas import blocks
from ....spec.rules import false_hints, violation
from ...oracle.regions import padded_keys

TITLES = {
    "inverted-mask": "A mask looks inverted: it blocks the keys that it should keep",
    "zero-one-float-mask": "A float mask holds only 0 and 1, so it blocks nothing",
    "undefined-mask": "A float mask holds NaN or +inf",
    "false-causal-hint": "An is_causal hint is given for a mask that is not the causal mask",
    "wrong-layout": "A mask contradicts the layout that batch_first gives the inputs",
}
_ALL_BLOCKED = "blocks every key"
_SHAPE_RULES = ("reject.batch", "reject.mask-shape", "reject.padding-shape")


class Misuse(NamedTuple):
    id: str  # A key of TITLES, and the result's cause.
    message: str  # Names arguments and shapes, never their values.
    cure: str
    by_chance: bool = False  # A correct program may make such a call now and then.

    @property
    def title(self) -> str:
        return TITLES[self.id]


def misuses(call: Call) -> list[Misuse]:
    """The call may be invalid."""
    hinted = (site for site in call.definition.sites if site.hint and getattr(call.config, site.hint))
    if bare := [site for site in hinted if site.mask not in call.inputs]:
        message = f"{bare[0].hint}=True is only a hint about {bare[0].mask}, which is not given"
        return [Misuse("false-causal-hint", message, f"Pass the causal mask as {bare[0].mask} too.")]
    if broken := violation(call.component, call.config, call.dtype, call.inputs):
        flipped = call.config.but(batch_first=not call.config.batch_first)
        if broken.clause in _SHAPE_RULES and not violation(call.component, flipped, call.dtype, call.inputs):
            return [_wrong_layout(call, f"{broken.message}; with batch_first={flipped.batch_first} all would fit")]
        return []
    if not all(sequence.size for sequence in call.sequences.values()):
        return []
    return list(dict.fromkeys(_of_valid_call(call)))


def _of_valid_call(call: Call) -> Iterator[Misuse]:
    for name, mask in call.masks.items():
        if mask.dtype != bool:
            yield from _of_float_mask(name, mask.astype(np.float64))
    for site in false_hints(call.component, call.config, call.inputs):
        message = f"{site.hint}=True, but {site.mask} is not just causal; some paths obey the hint, and others the mask"
        yield Misuse("false-causal-hint", message, f"Leave {site.hint} out.")
    for site in call.definition.sites:
        mask = call.inputs.get(site.mask)
        if mask is not None and (evidence := _inverted_attention(blocks(mask))):
            yield _inverted(site.mask, evidence)
        if site.padding in call.inputs:
            padded = padded_keys(call, site)
            if _runs_across_samples(padded):
                yield _wrong_layout(call, f"the padding in {site.padding} runs across the samples, not along each one")
            elif evidence := _inverted_padding(padded, call.sequence(site.keys)):
                yield _inverted(site.padding, evidence)


def _inverted(name: str, evidence: str) -> Misuse:
    cure = f"Invert {name}: True, or -inf, blocks a key."
    return Misuse("inverted-mask", f"{name} {evidence}", cure, by_chance=evidence == _ALL_BLOCKED)


def _wrong_layout(call: Call, message: str) -> Misuse:
    cure = f"Build the model with batch_first={not call.config.batch_first}, or swap the inputs' first two axes."
    return Misuse("wrong-layout", message, f"{cure} A padding mask is (batch, keys) in both layouts.")


def _of_float_mask(name: str, mask: Array) -> Iterator[Misuse]:
    if not (mask < np.inf).all():
        cure = "Fill the blocked entries with -inf; multiplying by it makes NaN of the zeros."
        yield Misuse("undefined-mask", f"{name} holds NaN or +inf, which softmax turns into NaN", cure)
    ones = mask == 1
    if ones.any() and not ones.all() and (ones | (mask == 0)).all():  # Ones alone shift no score against another.
        cure = f"Make {name} bool, with True at the keys to block."
        yield Misuse("zero-one-float-mask", f"{name} is added to the scores, and holds only 0 and 1", cure)


def _inverted_attention(blocked: Array) -> str | None:
    """Blocking the diagonal alone, or the past alone, has its uses, so neither counts."""
    queries, keys = blocked.shape[-2:]
    if blocked.all():
        return _ALL_BLOCKED
    if queries < 2 or keys < queries:
        return None
    ahead = np.arange(keys) - np.arange(keys - queries, keys)[:, None]  # The queries are the last of the keys.
    if not blocked[..., ahead > 0].any() and blocked[..., :2, :][..., np.isin(ahead[:2], (-1, 0))].all():
        return "blocks each query's own key and earlier ones, and shows it all later ones"
    reach = np.count_nonzero(blocked.reshape(-1, keys)[0]) - 1
    if queries == keys and 0 < reach < keys - 2 and (blocked == (abs(ahead) <= reach)).all():
        return "blocks a window around each query, and shows it all that is further away"
    return None


def _inverted_padding(padded: Array, keys: Array) -> str | None:
    """Inverted padding on the right looks like padding on the left, so the keys' values are asked first."""
    hidden, shown = _is_filler(keys, padded), _is_filler(keys, ~padded)
    if hidden or not padded.any(1).all():
        return None
    if shown and hidden is not None:
        return "blocks the keys that vary between samples, and shows those that are all alike"
    if padded.all():
        return _ALL_BLOCKED
    # A batch is mostly padded to its longest sample, which an inverted mask then blocks whole.
    if padded.all(1).any() and _ends_padded(~padded).all():
        return "blocks the start of every sample, and the whole of some"
    return None


def _is_filler(keys: Array, slots: Array) -> bool | None:
    """Whether the (N, S) slots hold zeros, or at each position one vector in all samples. None if they cannot show it.

    Half the features suffice, as dropout after the embedding changes the others.
    """
    if slots.any() and not keys[slots].astype(bool).any():
        return True
    positions, samples = np.nonzero(slots.T)
    pairs = np.flatnonzero(positions[1:] == positions[:-1])
    if len(pairs) < 2:
        return None
    first, second = keys[samples[pairs], positions[pairs]], keys[samples[pairs + 1], positions[pairs]]
    both = (first != 0) & (second != 0)
    return bool((2 * (both & (first == second)).sum(1) > both.sum(1)).all() and both.mean() > 0.25)


def _ends_padded(padded: Array) -> Array:
    """For each row, whether all of its padding is at its end."""
    return (padded[:, 1:] >= padded[:, :-1]).all(1)


def _runs_across_samples(padded: Array) -> bool:
    """Whether the mask is a usual one only when transposed. In a smaller one that happens by chance."""
    ragged = ~(_ends_padded(padded) | _ends_padded(~padded))
    return bool(len(padded) >= 4 and ragged.sum() >= 2 and not padded[0].any() and _ends_padded(padded.T).all())
