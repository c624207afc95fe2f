"""Misuse is named, and usual correct calls raise no alarm."""

import numpy as np
import pytest
from tconform.backends.call import Call, Weights
from tconform.conformance.models.watch.misuse import misuses
from tconform.spec.config import Config

N, L, E = 5, 7, 8
RANDOM = np.random.default_rng(0).normal(size=(N, L, E)).astype(np.float32)
CAUSAL = ~np.tri(L, dtype=bool)
AHEAD = np.arange(L) - np.arange(L)[:, None]


def padding(*lengths):
    return np.arange(L) >= np.array(lengths)[:, None]


def additive(mask, blocked=-np.inf):
    return np.where(mask, blocked, 0).astype(np.float32)


def embedded(padded, dropout=0.0):
    """Tokens plus positions, as a model's embedding gives them."""
    rng = np.random.default_rng(1)
    tokens = np.where(padded, 0, rng.integers(1, 50, padded.shape))
    x = rng.normal(size=(50, E))[tokens] + rng.normal(size=(L, E))
    return (x * (rng.random(x.shape) >= dropout)).astype(np.float32)


def found(src=RANDOM, hint=False, batch_first=True, mask=None, padded=None):
    config = Config(d_model=E, nhead=2, batch_first=batch_first, is_causal=hint)
    inputs = {"src": src, "src_mask": mask, "src_key_padding_mask": padded}
    call = Call("encoder_layer", config, "float32", Weights(), {name: x for name, x in inputs.items() if x is not None})
    return [misuse.id for misuse in misuses(call)]


TO_LONGEST, TO_FIXED, WITH_EMPTY = padding(7, 3, 5, 2, 6), padding(6, 3, 5, 2, 4), padding(6, 3, 0, 2, 4)
CORRECT = {
    "causal, hinted": {"mask": CAUSAL, "hint": True},
    "finite causal, hinted": {"mask": additive(CAUSAL, -1e9), "hint": True},
    "right to left": {"mask": CAUSAL.T},
    "strictly causal": {"mask": AHEAD >= 0},
    "no diagonal": {"mask": AHEAD == 0},
    "window": {"mask": abs(AHEAD) > 2},
    "bias": {"mask": -abs(AHEAD).astype(np.float32)},
    "zeros": {"mask": additive(CAUSAL, 0)},
    "ones": {"padded": np.ones((N, L), np.float32)},
    "right": {"padded": TO_LONGEST},
    "an empty sample": {"padded": WITH_EMPTY},
    "left": {"padded": TO_LONGEST[:, ::-1]},
    "left, to a fixed length": {"padded": TO_FIXED[:, ::-1]},
    "left, embedded": {"padded": TO_FIXED[:, ::-1], "src": embedded(TO_FIXED[:, ::-1])},
    "left, embedded, an empty sample": {"padded": WITH_EMPTY[:, ::-1], "src": embedded(WITH_EMPTY[:, ::-1], 0.2)},
    "constant input": {"padded": TO_FIXED, "src": np.ones_like(RANDOM)},
    "holes": {"padded": RANDOM[..., 0] > 0.5},
}
WRONG = {
    "inverted-mask": [
        {"mask": ~CAUSAL},
        {"mask": additive(~CAUSAL)},
        {"mask": abs(AHEAD) <= 2},
        {"mask": np.repeat(~CAUSAL & ~TO_LONGEST[:, None], 2, 0)},
        {"padded": ~TO_LONGEST},
        {"padded": np.ones((N, L), bool)},
        {"padded": ~TO_FIXED, "src": embedded(TO_FIXED, 0.1)},
        {"padded": ~TO_FIXED[:, ::-1], "src": embedded(TO_FIXED[:, ::-1])},
    ],
    "zero-one-float-mask": [{"mask": CAUSAL.astype(np.float32)}, {"padded": (~TO_FIXED).astype(np.float32)}],
    "undefined-mask": [{"mask": np.where(CAUSAL, -np.inf, np.nan).astype(np.float32)}],
    "false-causal-hint": [
        {"mask": mask, "hint": True}
        for mask in (None, abs(AHEAD) > 2, additive(CAUSAL) - abs(AHEAD).astype(np.float32))
    ],
    "wrong-layout": [
        {"batch_first": False, "mask": CAUSAL},
        {"batch_first": False, "padded": TO_LONGEST},
        {"batch_first": False, "padded": TO_LONGEST.T},
    ],
}


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_call_raises_no_alarm(name):
    assert found(**CORRECT[name]) == []


@pytest.mark.parametrize(("expected", "call"), [(name, call) for name, calls in WRONG.items() for call in calls])
def test_misuse_is_named(expected, call):
    assert found(**call) == [expected]
