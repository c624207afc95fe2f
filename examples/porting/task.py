"""A toy translation task, and greedy decoding, shared by the torch and MindSpore halves of the example.

A sentence is three to six digits. Its translation is the same digits in reverse, each raised by one.
"""

import os

import numpy as np

PAD, START, END, FIRST_DIGIT, VOCABULARY, LENGTH = 0, 1, 2, 3, 13, 8
SETTINGS = {"d_model": 32, "nhead": 4, "num_encoder_layers": 2, "num_decoder_layers": 2, "dim_feedforward": 64}
SETTINGS |= {"dropout": 0.0, "batch_first": True}
# With DISTANCE_BIAS=1 in the environment, both models pass a float mask beside the bool padding mask.
DISTANCE_BIAS = bool(os.environ.get("DISTANCE_BIAS"))


def sentences(count, seed):
    rng = np.random.default_rng(seed)
    source, target = np.zeros((2, count, LENGTH), np.int64)
    for row, length in enumerate(rng.integers(3, 7, count)):
        digits = rng.integers(0, 10, length)
        source[row, : length + 1] = [*digits + FIRST_DIGIT, END]
        target[row, : length + 2] = [START, *(digits[::-1] + 1) % 10 + FIRST_DIGIT, END]
    return source, target


def causal_mask(length):
    return ~np.tri(length, dtype=bool)


def distance_bias(length):
    places = np.arange(length, dtype=np.float32)
    return -0.1 * abs(places - places[:, None])


def translate(logits_of, file):
    """Decodes 200 unseen sentences, writes their tokens to `file`, and says how many are right."""
    source, expected = sentences(200, seed=10**6)
    target = expected[:, :1]
    while target.shape[1] < LENGTH:
        finished = (target == END).any(1)
        target = np.column_stack([target, np.where(finished, PAD, logits_of(source, target)[:, -1].argmax(-1))])
    np.savetxt(file, target, "%d")
    print(f"{(target == expected).all(1).sum()} of {len(source)} sentences are right")
