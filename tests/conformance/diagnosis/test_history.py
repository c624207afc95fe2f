"""Output that depends on an earlier call is named as that, and chance is not."""

import pytest
import tconform

TARGETS = """
import numpy as np
import tconform
from tconform.spec.config import Config
from tconform.spec.reference import Reference

KEPT, CHANCE = {}, np.random.default_rng(1)

def run(config, weights, inputs, rng=None):
    return Reference(Config(**config.model_dump()), weights, np.float32, rng)("transformer", inputs)["output"]

def stale_weights(config, weights, inputs):
    return run(config, KEPT.setdefault(repr(config), weights), inputs)

def stale_masks(config, weights, inputs):
    masks = {name: KEPT.setdefault((name, x.shape, x.dtype), x) for name, x in inputs.items() if "mask" in name}
    return run(config, weights, inputs | masks)

def drops(config, weights, inputs):
    return run(config, weights, inputs, CHANCE)

def flaky(config, weights, inputs):
    KEPT["calls"] = KEPT.get("calls", 0) + 1
    return run(config, weights, inputs) + np.float32(np.random.default_rng().random() if KEPT["calls"] % 5 == 3 else 0)

class GrowingCache(tconform.Adapter):
    components, limits = ("attention",), ("no_masks", "no_padding", "no_weights", "batch_first", "batched")

    def build(self, component, config, dtype):
        return {"config": config, "seen": []}

    def load(self, model, weights):
        model["weights"] = weights

    def forward(self, model, inputs):
        model["seen"].append((inputs["key"], inputs["value"]))
        key, value = (np.concatenate(parts, 1) for parts in zip(*model["seen"]))
        reference = Reference(model["config"], model["weights"], np.float32)
        return reference("attention", {"query": inputs["query"], "key": key, "value": value})["output"], None
"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    (file := tmp_path_factory.mktemp("history") / "stateful.py").write_text(TARGETS)
    return file


@pytest.fixture
def failures(file):
    return lambda name, pattern: tconform.run(f"{file}:{name}", pattern=pattern, jobs=1).failures


@pytest.mark.parametrize(
    ("name", "pattern"),
    [("stale_weights", "masks/tgt_mask-"), ("stale_masks", "masks/tgt_mask-"), ("GrowingCache", "properties/*repeat")],
)
def test_state_is_named_and_gets_no_workaround(failures, name, pattern):
    told = {(result.cause, result.trigger, result.workaround) for result in failures(name, pattern)}
    assert told == {("depends-on-earlier-call", "only after an earlier call", None)}


def test_explain_makes_the_earlier_call_itself(file):
    assert tconform.explain("masks/tgt_mask-holes", f"{file}:stale_masks").trigger == "only after an earlier call"


def test_dropout_is_not_taken_for_state(failures):
    assert {result.cause for result in failures("drops", "masks/tgt_mask-causal")} == {"dropout-in-eval"}


def test_a_fault_that_comes_and_goes_is_not_taken_for_dropout(failures):
    causes = {result.cause for result in failures("flaky", "masks/tgt_mask-")}
    assert "nondeterministic" in causes
    assert causes <= {"nondeterministic", "depends-on-earlier-call", "unknown"}
