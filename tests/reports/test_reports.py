"""The Markdown, JUnit and badges, and the counts behind every report. test_page.py shares the samples."""

from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest
import xmlschema
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from tconform.conformance.results.reading import read_results
from tconform.conformance.results.records import Cause, Change, Results
from tconform.conformance.running.runner import run
from tconform.reports.badges import file_names, render_badges
from tconform.reports.junit import UNFINISHED, render_junit
from tconform.reports.markdown import render_markdown
from tconform.reports.paths import without_paths
from tconform.reports.summary.answer import NUMPY_CAVEAT, Answer
from tconform.reports.summary.clauses import by_clause
from tconform.reports.summary.tallies import by_pair
from tconform.reports.text import one_line
from tconform.reports.writing import write_reports
from tconform.spec.errors import InputError
from tconform.spec.files import SIGNATURE

FAST = "torch:fast"
HOSTILE = "</script><!-- <img src=x onerror=alert(1)> | `a` ]]> @user #1 [x](http://a.invalid) **b** &lt; \x1b\0\u202e"
GREEN, GREY = "#1a7240", "#646b75"


@cache
def _real_run():
    names = ("batch-mismatch", "distance-bias", "gelu-module", "source-padding-only", "translation")
    return run(["numpy", FAST], [Path(__file__).parents[1] / "cases" / f"{name}.yaml" for name in names])


def sample():
    """Five cases. On torch:fast three of them silently give wrong numbers; one is invalid, and rejected."""
    return _real_run().model_copy(deep=True)


def edit(results, case, target=FAST, **fields):
    result = next(result for result in results.results if (result.case, result.target) == (case, target))
    for name, value in fields.items():
        setattr(result, name, value)
    return result


def passing():
    results = sample()
    results.cases = {"translation": results.cases["translation"]}
    results.results = [result for result in results.results if result.case == "translation"]
    case = results.cases["translation"]
    results.clauses = {name: results.clauses[name] for name in case.clauses if name not in case.idle}
    case.clauses, case.idle, results.causes = list(results.clauses), [], {}
    return results


def hostile(text=HOSTILE):
    """The sample, with `text` in every place that a user or a target can write to."""
    results = sample()
    results.targets[text] = results.targets.pop(FAST).model_copy(
        update={"typed": text, "version": text, "built_in": None}
    )
    results.cases[text] = results.cases.pop("distance-bias")
    for case in results.cases.values():
        case.description = case.area = text
        case.invalid = case.invalid and text
        case.reproduce = ["explain", text]
        case.config |= {text: text}
        case.disagree = [("numpy", text)] if case.disagree else []
    for result in results.results:
        result.case = result.case.replace("distance-bias", text)
        result.target = result.target.replace(FAST, text)
        result.message = result.known = result.workaround = result.path = text
        result.place = result.trigger = result.source = result.fitted = result.cure = text
        if result.raised:
            result.raised.type = result.raised.message = text
    for cause in results.causes.values():
        cause.title = cause.traceback = text
    results.notices, results.left_out = [text], {text + "2": text}
    results.changes = [Change(kind=kind, case=text, target=text, what=text) for kind in ("regression", "fix")]
    for target in results.targets.values():
        target.description = target.framework = text
        target.conventions = target.settings = target.limits = {text: text}
    results.environment[text] = text
    return results


def with_versions(results, *versions):
    """torch:fast in these versions instead, each with the results of the real one."""
    record, own = results.targets.pop(FAST), [result for result in results.results if result.target == FAST]
    results.results = [result for result in results.results if result.target != FAST]
    for version in versions:
        name = f"{FAST}=={version}"
        results.targets[name] = record.model_copy(update={"version": version, "typed": name})
        results.results += [result.model_copy(update={"target": name}) for result in own]
    for case in results.cases.values():
        case.disagree = [("numpy", f"{FAST}=={version}") for version in versions if case.disagree]
    return results


def multiplied(results, cases, targets=1):
    """Each case and each target that many times over."""
    copies = [(case, target) for case in range(cases) for target in range(targets)]
    results.results = [
        result.model_copy(update={"case": f"{result.case}-{case}", "target": f"{result.target}-{target}"})
        for case, target in copies
        for result in results.results
    ]
    results.cases = {f"{name}-{n}": case for n in range(cases) for name, case in results.cases.items()}
    results.targets = {
        f"{name}-{n}": target.model_copy(update={"built_in": None})
        for name, target in results.targets.items()
        for n in range(targets)
    }
    return results


def junit(results):
    return ElementTree.fromstring(render_junit(Answer(results)).encode())


def is_green(root):
    return root.get("failures") == root.get("errors") == "0"


def test_every_report_is_written_and_the_results_read_back(tmp_path):
    write_reports(sample(), tmp_path)
    written = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    badges = {"badges/overall.svg", "badges/numpy.svg", "badges/torch-fast.svg"}
    assert written == {"results.json", "index.html", "report.md", "junit.xml"} | badges
    assert read_results(tmp_path) == without_paths(sample())[0]


def test_a_failed_write_replaces_nothing(tmp_path):
    (tmp_path / "index.html").write_text(SIGNATURE)
    (tmp_path / "badges").write_text("a file in the folder's place")
    with pytest.raises(InputError, match="cannot be written"):
        write_reports(sample(), tmp_path)
    assert (tmp_path / "index.html").read_text() == SIGNATURE
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", "badges"}


def test_a_run_with_no_targets_is_reported_as_such(tmp_path):
    write_reports(sample().model_copy(update={"targets": {}, "cases": {}, "results": []}), tmp_path)
    for name in ("index.html", "report.md"):
        assert "Nothing was judged." in (tmp_path / name).read_text(encoding="utf-8")
    assert not is_green(ElementTree.parse(tmp_path / "junit.xml").getroot())


def test_a_failure_counts_against_its_own_clause_and_the_values():
    results = sample()
    assert {"mask.float", "mask.attention"} <= set(results.cases["distance-bias"].clauses)
    rows = by_clause(results)
    assert rows["mask.float"][FAST]["fail"] == 1
    assert rows["mask.attention"][FAST] == {"pass": rows["mask.attention"]["numpy"]["pass"] - 1}
    assert rows["output.values"] == {"numpy": {"pass": 4}, FAST: {"pass": 1, "fail": 3}}


def test_what_is_not_tested_is_neither_a_pass_nor_safe():
    results = passing()
    assert Answer(results).safe_everywhere == (["translation"], 1)
    edit(results, "translation", verdict="unsupported", message="masks")
    answer = Answer(results)
    assert answer.safe_everywhere == ([], 1)
    assert answer.coverage.rows["output.values"][FAST] == {"unsupported": 1}
    assert not answer.totals[FAST].safe
    assert "Not tested: masks (1)" in render_markdown(answer)
    assert GREEN not in render_badges(answer)["torch-fast.svg"]


def test_findings_are_sorted_by_how_they_show():
    results = sample()
    raised = edit(results, "batch-mismatch").raised
    edit(results, "gelu-module", raised=raised, budget=None, unstable=True)
    edit(results, "source-padding-only", verdict="differs")
    edit(results, "batch-mismatch", verdict="fail", cause="accepts-batch", raised=None)
    results.causes["accepts-batch"] = Cause(kind="symptom", title="Does not enforce the rule")
    sections = Answer(results).sections
    assert {key: [group.id for group in section.groups] for key, section in sections.items()} == {
        "silent": ["float-mask-as-bool"],
        "misuse": [],
        "loud": ["decoder-module-becomes-relu"],
        "other": ["accepts-batch"],
        "conventions": ["padded-source-zeroed"],
    }
    assert list(sections["loud"].groups[0].tags) == ["unexpected", "known", "unstable"]
    assert list(sections["other"].groups[0].tags) == ["unexpected", "symptom"]


def test_pairs_leave_out_what_was_not_compared():
    results = sample()
    results.cases["translation"].uncompared = [(FAST, "numpy")]
    edit(results, "batch-mismatch", verdict="unsupported")
    pairs = by_pair(results, ["numpy", FAST])
    pair = pairs["numpy", FAST]
    assert (len(pair.disagree), pair.compared, pair.uncompared) == (3, 3, 1)
    assert pair == pairs[FAST, "numpy"]


def test_markdown_gives_the_answer_then_the_table_then_the_workarounds():
    text = render_markdown(Answer(sample()))
    parts = ("3 faults silently give", "| distance-bias | ✓ safe | ✗ UNSAFE |", "Workaround: Turn the", NUMPY_CAVEAT)
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


def test_markdown_fits_a_comment_however_much_there_is_to_say():
    results = multiplied(hostile("<" * 80), 20, 10)
    results.kind = "check"
    raised = next(result.raised for result in results.results if result.raised)
    shapes = ({}, {"raised": raised}, {"budget": None}, {"verdict": "differs"}, {"verdict": "unsupported"})
    for n, result in enumerate(results.results):
        results.causes[f"c{n}"] = Cause(kind="symptom", title="<" * 400)
        fields = {"verdict": "fail", "cause": f"c{n}", "budget": 1.0, "raised": None} | shapes[n % 5]
        results.results[n] = result.model_copy(update=fields)
    results.notices = ["<" * 400] * 1000
    results.changes *= 1000
    text = render_markdown(Answer(results))
    assert 30_000 < len(text) < 60_000
    assert "and more in index.html" in text


def markdown_tokens(results):
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return [inner for token in parser.parse(render_markdown(Answer(results))) for inner in token.children or [token]]


@pytest.mark.parametrize("text", [HOSTILE, "# a\n\n- b", "1. _a_ \\| ~~b~~", "``` <b>", "- - -"])
def test_markup_stays_text_in_markdown(text):
    tokens = markdown_tokens(hostile(text))
    assert [token.type for token in tokens] == [token.type for token in markdown_tokens(hostile("plain"))]
    prose = "".join(token.content for token in tokens if token.type == "text")
    assert one_line(text) in prose.replace("\u200b", "")
    assert not any(live in prose for live in ("@user", "#1", "://", "\x1b"))


@pytest.mark.parametrize(
    ("fields", "outcome"),
    [
        ({"verdict": "fail"}, "failure"),
        ({"verdict": "crash"}, "error"),
        ({"verdict": "inconclusive"}, "error"),
        ({"verdict": "fail", "expected": True}, "skipped"),
        ({"verdict": "crash", "expected": True}, "skipped"),
        ({"verdict": "differs"}, "skipped"),
        ({"verdict": "unsupported"}, "skipped"),
    ],
)
def test_junit_outcomes(fields, outcome):
    results = multiplied(passing(), 2)
    edit(results, "translation-0", f"{FAST}-0", message="the reason", **fields)
    root = junit(results)
    assert [(suite.get("name"), suite.get("tests")) for suite in root] == [("numpy-0", "2"), (f"{FAST}-0", "2")]
    (mark,) = root[1][0]
    assert mark.tag == outcome
    assert "the reason" in mark.attrib["message"]
    assert is_green(root) == results.ok


@pytest.mark.parametrize(
    "trouble",
    [
        {"complete": False},
        {"changes": [Change(kind="regression", case="translation", target=FAST, what="pass → differs")]},
        {"changes": [Change(kind="regression", what="translation on a renamed target: pass → differs")]},
        {"results": []},
    ],
)
def test_a_troubled_run_does_not_look_green(trouble):
    assert is_green(junit(passing()))
    assert GREEN in render_badges(Answer(passing()))["overall.svg"]
    results = passing().model_copy(update=trouble)
    assert not is_green(junit(results))
    badges = render_badges(Answer(results))
    assert GREEN not in badges["overall.svg"] + badges["torch-fast.svg"]


def test_a_target_that_was_left_out_is_not_green():
    results = passing().model_copy(update={"left_out": {"mindspore": "it has no cuda"}})
    answer = Answer(results)
    assert results.exit_code == 2
    assert (
        junit(results).find("testsuite[@name='tconform']/testcase/error").get("message") == "left out: it has no cuda"
    )
    assert all(GREY in render_badges(answer)[name] for name in ("overall.svg", "mindspore.svg"))
    assert "mindspore was left out: it has no cuda" in render_markdown(answer)


def test_junit_is_valid_for_jenkins():
    schema = xmlschema.XMLSchema(Path(__file__).with_name("jenkins-junit.xsd"))
    results = hostile()
    results.complete = False
    edit(results, "translation", HOSTILE, verdict="unsupported")
    for text in (render_junit(Answer(results)), UNFINISHED):
        schema.validate(text)
        assert not schema.is_valid(text.replace("<testsuites ", '<testsuites skipped="0" '))


def test_a_regression_fails_its_own_test():
    results = passing()
    edit(results, "translation", verdict="differs")
    results.changes = [Change(kind="regression", case="translation", target=FAST, what="pass → differs")]
    assert [suite.get("failures") for suite in junit(results)] == ["0", "1"]


def test_hostile_text_stays_text_in_xml():
    results = hostile()
    shown = one_line(HOSTILE)
    assert junit(results).find("testsuite[2]/testcase[2][failure]").attrib == {"classname": shown, "name": shown}
    for badge in render_badges(Answer(results)).values():
        drawn = {part.tag.partition("}")[2] for part in ElementTree.fromstring(badge).iter()}
        assert drawn == {"svg", "title", "rect", "text"}


@settings(deadline=None)
@given(st.sets(st.text() | st.sampled_from(["overall", "A:b", "a-b", "../..", "nul", "", "x" * 300, "x" * 301])))
def test_badge_names_are_safe_and_unique(targets):
    names = list(file_names(targets).values())
    assert len({name.lower() for name in names} - {"overall.svg", "nul.svg"}) == len(targets)
    assert all(name.isascii() and name[0].isalnum() and Path(name).name == name and len(name) < 99 for name in names)


def test_stale_badges_go_and_other_peoples_stay(tmp_path):
    write_reports(multiplied(sample(), 1), tmp_path)
    (tmp_path / "badges/coverage.svg").write_text("<svg/>")
    write_reports(sample(), tmp_path)
    assert {path.stem for path in (tmp_path / "badges").iterdir()} == {"overall", "numpy", "torch-fast", "coverage"}


def test_the_manual_describes_every_field():
    manual = (Path(__file__).parents[2] / "docs/reports.md").read_text(encoding="utf-8")
    schema = Results.model_json_schema()
    fields = {name for model in (schema, *schema["$defs"].values()) for name in model["properties"]}
    assert {name for name in fields if f"`{name}`" not in manual} == set()
