"""The reference against torch in float64, and against figures worked out elsewhere."""

import itertools
import tracemalloc

import numpy as np
import pytest
import torch
from tconform.conformance.cases.builder import make_case
from tconform.conformance.cases.documents import read_document
from tconform.conformance.cases.drawing import draw_call
from tconform.conformance.commands.exercise import read_exercises
from tconform.conformance.suite.shared import DEEP, LAYOUTS, every_mask
from tconform.spec import attention
from tconform.spec.reference import Reference


def output_of(call):
    return Reference(call.config, call.weights)(call.component, call.inputs)["output"]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("norm_first", [False, True])
@pytest.mark.parametrize("activation", ["relu", "gelu"])
def test_matches_torch_in_float64_over_the_option_grid(layout, norm_first, activation):
    attention = [None, "holes", "holes:3d", "bias-holes", "bias-holes:3d"]
    for mask, padding, eps in itertools.product(attention, [None, "holes", "bias-holes"], [1e-5, 0.1]):
        options = {"norm_first": norm_first, "activation": activation, "layer_norm_eps": eps, **LAYOUTS[layout], **DEEP}
        call = draw_call(make_case("grid", dtype="float64", **options, **every_mask("transformer", mask, padding)))
        model = torch.nn.Transformer(**call.config.given(), dtype=torch.float64).eval()
        model.load_state_dict({name: torch.tensor(weight) for name, weight in call.weights.items()})
        theirs = model(**{name: torch.tensor(array) for name, array in call.inputs.items()}).detach().numpy()
        assert np.abs(output_of(call) - theirs).max() < 1e-10, (mask, padding, eps)


def test_worked_example(root):
    path = root / "examples" / "worked-attention.yaml"
    encoder, decoder = (output_of(exercise.call()) for exercise in read_exercises(read_document(path), path))
    assert np.allclose(encoder, [[0.231448, 0.342172], [0.232232, 0.343348], [0.233015, 0.344523]], 0, 1e-6)
    assert np.allclose(decoder, [[0.11, 0.16], [0.150690, 0.221035], [0.123721, 0.180582]], 0, 1e-6)


def test_softmax_of_blocked_keys():
    weights = Reference(None, {}).softmax(np.array([[1, 0, -np.inf], [-np.inf] * 3]))
    assert weights.round(3).tolist() == [[0.731, 0.269, 0], [0, 0, 0]]


def test_queries_in_pieces_give_the_same_output(monkeypatch):
    call = draw_call(make_case("pieces", **every_mask("transformer", "bias-holes:3d")))
    whole = output_of(call)
    monkeypatch.setattr(attention, "SCORES_AT_ONCE", 90)
    assert np.allclose(output_of(call), whole, 0, 1e-14)


def test_length_4096_does_not_hold_all_scores():
    call = draw_call(make_case("long", "encoder_layer", batch=1, source=4096, d_model=16, nhead=4, src_mask="causal"))
    tracemalloc.start()
    output = output_of(call)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert np.isfinite(output).all()
    assert peak < 4 * 4096**2 * 8 / 2
