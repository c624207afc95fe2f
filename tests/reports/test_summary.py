"""What the reports claim, and the terminal's form of it."""

import sys

import pytest
import tconform
from rich.console import Console
from tconform.conformance.results.records import Cause
from tconform.reports.badges import render_badges
from tconform.reports.junit import render_junit
from tconform.reports.markdown import render_markdown
from tconform.reports.page import render_page
from tconform.reports.summary.answer import Answer
from tconform.reports.summary.columns import short_names
from tconform.reports.summary.porting import porting_table
from tconform.reports.summary.tallies import by_pair
from tconform.reports.terminal import show_results
from test_reports import FAST, GREEN, GREY, edit, multiplied, passing, sample, with_versions


def screen(results, width=100):
    console = Console(width=width, force_terminal=True, color_system=None)
    with console.capture() as captured:
        show_results(console, results)
    return captured.get()


def every_report(results):
    answer = Answer(results)
    return [screen(results, 1000), render_markdown(answer), render_page(answer), render_junit(answer)]


def only_empty(config, weights, inputs):
    if inputs["tgt"].size:
        raise NotImplementedError("a batch with a sample")
    return inputs["tgt"]


def test_a_target_that_answered_only_empty_arrays_was_not_judged():
    results = tconform.run(only_empty, pattern="layouts/*")
    assert [result.case for result in results.results if result.verdict == "pass"] == ["layouts/empty-batch"]
    assert (results.exit_code, Answer(results).standings["only_empty"].safe) == (2, [])
    assert "answered only cases with empty arrays" in screen(results)
    with pytest.raises(AssertionError, match="nothing was judged on only_empty"):
        results.assert_ok()


def test_a_clause_that_no_passing_case_could_break_is_named_and_keeps_the_badge_from_green():
    results = passing()
    assert GREEN in render_badges(Answer(results))["torch-fast.svg"]
    results.cases["translation"].idle = ["attention.heads"]
    answer = Answer(results)
    assert answer.standings[FAST].untested == ["attention.heads"]
    badge = render_badges(answer)["torch-fast.svg"]
    assert (GREY in badge, "1 required clause untested" in badge, results.exit_code) == (True, True, 0)
    assert all("attention.heads" in report for report in every_report(results)[:2])


def test_only_the_clauses_of_a_targets_components_are_required_of_it():
    results = sample()
    results.targets[FAST].components = ["attention"]
    untested = Answer(results).standings[FAST].untested
    assert ("attention.weights" in untested, "block.pre-norm" in untested) == (True, False)


def test_a_fitted_case_is_evidence_only_for_what_it_still_tests():
    results = passing()
    results.targets[FAST].limits = {"translation": "one head"}
    kept = [clause for clause in results.cases["translation"].clauses if clause != "attention.heads"]
    edit(results, "translation", fitted="nhead=1", clauses=kept)
    assert list(Answer(results).gaps(5).values()) == [
        "Tested only within its limits: one head. 1 required clause outside those limits: attention.heads."
    ]


@pytest.mark.parametrize("fields", [{"verdict": "fail", "clause": "mask.bool"}, {"unstable": True}])
def test_a_clause_is_not_safe_while_a_case_about_it_fails_or_passes_by_luck(fields):
    results = multiplied(passing(), 2)
    results.cases["translation-0"].about = ["attention.heads"]
    assert "attention.heads" in Answer(results).standings[f"{FAST}-0"].safe
    edit(results, "translation-0", f"{FAST}-0", **fields)
    standing = Answer(results).standings[f"{FAST}-0"]
    assert ("attention.heads" in standing.safe, "attention.scale" in standing.safe) == (False, True)


def test_the_suite_calls_nothing_safe_that_its_own_cases_break(suite_results):
    answer = Answer(suite_results)
    assert {"output.values", "padding.visible-memory", "mask.float"}.isdisjoint(answer.standings[FAST].safe)
    assert {"attention.scale", "mask.bool"} <= set(answer.safe_everywhere[0])


def test_the_porting_table_says_what_a_query_with_no_visible_key_gave(suite_results):
    answer = Answer(suite_results)
    labels, (torch, mindspore) = porting_table(suite_results, answer.columns)
    assert labels[:-1] == list(suite_results.targets["torch"].conventions) != []
    plain, fast = torch.cells[labels[-1]]
    assert (plain.startswith("torch: zeros ("), "NaN (" in fast) == (True, True)
    assert mindspore.cells[labels[-1]][0].startswith("arbitrary values")


def test_a_version_does_not_disagree_with_itself():
    twice = ["mindspore", f"mindspore@{sys.executable}"]
    results = tconform.run(twice, pattern=["*empty*row*", "*from-layer*", "*nan*"])
    assert {"empty-row-garbage", "stack-drops-weights", "nan-in-padding"} <= {r.cause for r in results.results}
    assert [name for name, case in results.cases.items() if case.disagree] == []
    assert len(Answer(results).columns) == 1


def test_one_cause_is_no_disagreement_in_an_earlier_release_s_results_either():
    results = with_versions(sample(), "1", "2")
    pair = (f"{FAST}==1", f"{FAST}==2")
    results.cases["distance-bias"].disagree.append(pair)
    assert by_pair(results, list(pair))[pair].disagree == set()


def test_versions_share_a_column_until_a_verdict_changes():
    results = with_versions(sample(), "2.10.0", "2.9.0", "2.11.0")
    edit(results, "translation", f"{FAST}==2.11.0", verdict="fail", cause="unknown")
    answer = Answer(results)
    assert [column.label for column in answer.columns[1:]] == [f"{FAST} 2.9.0, 2.10.0", f"{FAST} 2.11.0"]
    assert answer.version_notes == [
        f"From {FAST}==2.10.0 to {FAST}==2.11.0: 1 case newly failing.",
        f"No verdict changed from {FAST} 2.9.0 to 2.10.0.",
    ]


def test_unknown_causes_are_grouped_by_trigger_and_every_report_has_the_place():
    results = sample()
    for case, trigger in {
        "distance-bias": "9 layers",
        "gelu-module": "9 layers",
        "source-padding-only": "a tie",
    }.items():
        edit(results, case, cause="unknown", trigger=f"only with {trigger}", place="encoder.norm")
    found = {group.title: len(group.results) for group in Answer(results).groups}
    assert found == {"Wrong output only with 9 layers": 2, "Wrong output only with a tie": 1}
    for report in every_report(results):
        assert ("only with a tie" in report, "encoder.norm" in report) == (True, True)


def test_one_frameworks_reason_and_workaround_are_not_given_for_anothers():
    results = sample()
    fault = edit(results, "distance-bias")
    edit(results, "distance-bias", "numpy", verdict="fail", cause=fault.cause, budget=1.0)
    found = {group.example.target: group for group in Answer(results).groups if group.id == fault.cause}
    assert (found["numpy"].remedies, found[FAST].remedies[0].advice) == ([], fault.workaround)


def test_an_error_case_of_the_users_is_listed_however_many_cases_there_are():
    results = multiplied(sample(), 10)
    for name in [name for name, case in results.cases.items() if case.invalid][1:]:
        results.cases[name] = results.cases[name].model_copy(update={"invalid": None})
    assert all("batch-mismatch-0 is an error case" in report for report in every_report(results)[:3])


def test_a_watched_programs_misuse_and_unjudged_calls_are_shown():
    results = sample().model_copy(update={"kind": "watch"})
    results.causes["inverted"] = Cause(kind="misuse", title="The mask looks inverted")
    results.cases["gelu-module"].calls, results.cases["gelu-module"].reproduce = 1200, []
    edit(results, "gelu-module", cause="inverted", workaround="Negate it.", place="train.py:42")
    edit(results, "translation", verdict="unsupported", message="its forward is overridden")
    for report in every_report(results)[:3]:
        for said in ("Misuse in your call", "train.py:42", "1,200 such calls", "Negate it.", "forward is overridden"):
            assert said in report


@pytest.mark.parametrize("source", ["suite", "published"])
def test_the_answer_fits_45_rows_with_silent_faults_first_and_then_what_to_do(source, suite_results, root):
    results = suite_results if source == "suite" else tconform.read_results(root / "reports/published")
    text = screen(results)
    assert sum(-(-len(row.rstrip()) // 100) or 1 for row in text.splitlines()) < 45
    assert text.index("Silently wrong") < text.index("What to do") < text.index("Judged")
    assert "accepts-degenerate" not in text


def test_the_fast_path_is_not_called_safe_where_it_did_not_run():
    results = sample().model_copy(update={"kind": "check"})
    words = [Answer(results).safety(edit(results, "translation", path=path)) for path in ("fast", "slow")]
    assert words == ["safe", "safe (fast path not taken)"]


def test_a_target_is_advised_to_declare_only_if_it_has_not():
    results = multiplied(passing(), 2)
    edit(results, "translation-0", f"{FAST}-0", verdict="unsupported")
    assert "declare" not in screen(results)
    results.targets[f"{FAST}-0"].function = True
    assert "declare" in screen(results)


def test_short_names_drop_folders_unless_they_tell_targets_apart():
    names = {
        "/srv/ann/mine.py:Layer": "mine.py:Layer",
        "torch@/srv/envs/old/bin/python3": "torch@old",
        "a/port.py:f": "a/port.py:f",
        "b/port.py:f": "b/port.py:f",
    }
    assert short_names(names) == names
