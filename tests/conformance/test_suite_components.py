"""The suite on each component, and which cases a run takes."""

import hashlib
from collections import Counter

import pytest
from tconform.conformance.cases.drawing import draw_call
from tconform.conformance.cases.selection import Demand, find_case, select
from tconform.conformance.suite import built_in, default_set, recipes
from tconform.conformance.trials import prepare
from tconform.spec.clauses import CLAUSES
from tconform.spec.components import COMPONENTS
from tconform.spec.errors import InputError


def test_released_cases_keep_their_ids_settings_and_arrays(root):
    def digest(case):
        call = draw_call(case)
        arrays = sorted((call.weights | call.inputs).items())
        settings = case.component, sorted(case.config.given().items()), case.check, case.dtype
        content = b"".join(name.encode() + str(x.shape).encode() + x.tobytes() for name, x in arrays)
        return hashlib.sha256(content + repr(settings).encode()).hexdigest()[:8]

    released = dict(line.split() for line in (root / "tests/stored/released-cases.txt").read_text().splitlines())
    assert {case.id: digest(case) for case in select([], None, 0) if case.id in released} == released


def test_ids_are_unique_and_none_reads_as_a_file_name():
    counts = Counter(recipe.id for recipe in built_in(COMPONENTS))
    assert [case_id for case_id, count in counts.items() if count > 1 or "." in case_id] == []


@pytest.mark.parametrize("component", COMPONENTS)
def test_a_component_gets_200_valid_cases_and_each_of_its_required_clauses(component):
    trials = [prepare(case) for case in select([], None, 0, [Demand([component], in_full=True)])]
    assert {trial.case.component for trial in trials} == {component}
    assert [trial.case.id for trial in trials if bool(trial.violation) != trial.case.id.startswith("errors/")] == []
    assert sum(not trial.violation for trial in trials) >= 200
    required = {clause.id for clause in CLAUSES.values() if clause.level == "MUST" and component in clause.components}
    assert required - {clause for trial in trials for clause in trial.clauses} == set()


def test_a_repeat_plays_one_of_the_transformers_attentions():
    as_target = find_case("sizes/encoder_layer-target-length-530-causal", 0)
    assert {name: spec.shape for name, spec in as_target.inputs.items()} == {"src": (1, 530, 8), "src_mask": (530, 530)}
    across = find_case("masks/attention-cross-key_padding_mask-left", 0)
    shapes = {"query": (3, 5, 12), "key": (3, 7, 12), "value": (3, 7, 12), "key_padding_mask": (3, 7)}
    assert {name: spec.shape for name, spec in across.inputs.items()} == shapes
    with pytest.raises(InputError, match="neither a file nor a built-in case"):
        find_case("masks/decoder-src_mask-holes", 0)


def test_cases_that_no_target_takes_are_not_built(monkeypatch):
    built, make_case = [], recipes.make_case
    monkeypatch.setattr(recipes, "make_case", lambda *given, **more: built.append(given) or make_case(*given, **more))
    framework, module = Demand(["encoder"]), Demand(["sdpa"], in_full=True)
    cases = select([], None, 0, [framework, module])
    assert len(built) == len(cases)
    assert {case.id for case in cases if framework.takes(case)} == {
        recipe.id for recipe in default_set().values() if recipe.component == "encoder"
    }
    assert all(framework.takes(case) != module.takes(case) for case in cases)


def test_a_pattern_reaches_past_the_default_set():
    (case,) = select([], "masks/decoder-long-packed-causal", 0)
    assert case.id not in default_set()
    assert select([], case.id, 0, [Demand(["attention"], in_full=True)]) == []
