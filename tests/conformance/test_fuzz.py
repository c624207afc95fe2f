"""Random cases: what they span, and which a target gets."""

from itertools import islice

import tconform
from tconform.backends.adapters.reference import NumpyAdapter
from tconform.conformance.cases.selection import find_case
from tconform.conformance.commands.generator import random_cases
from tconform.conformance.mistakes import MISTAKES
from tconform.conformance.trials import prepare
from tconform.spec.components import COMPONENTS
from tconform.spec.config import OPTIONS


class CausalAttention(NumpyAdapter):
    components, limits, errors = ("attention",), ("causal", "self_attention", "no_weights"), False

    def __init__(self):
        super().__init__(MISTAKES["causal-sees-next"])


def test_random_cases_use_every_component_and_option():
    cases = list(islice(random_cases(0, COMPONENTS), 0, 9000, 7))
    assert {case.component for case in cases} == set(COMPONENTS)
    assert OPTIONS.keys() - {name for case in cases for name in case.config.options_in_use()} == {
        "copies",
        "vocab_size",
    }
    assert {"sdpa.broadcast", "cache.steps", "hint.false"} <= {name for case in cases for name in prepare(case).clauses}


def test_a_target_is_fuzzed_on_its_own_component_within_its_limits(tmp_path):
    results = tconform.fuzz(CausalAttention, cases=40, out=tmp_path)
    assert [find_case(case_id, 0).component for case_id in results.cases] == ["attention"] * 40
    assert "causal-sees-next" in {result.cause for result in results.failures}
    assert "causal-sees-next" in {result.cause for result in tconform.run(CausalAttention, tmp_path / "new").failures}
