"""Shards, baselines, diffs, stored files and pinned environments."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import tconform
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from tconform.backends.workers.environments import interpreter_for
from tconform.conformance.results.expectations import read_expectations
from tconform.conformance.results.pairing import paired
from tconform.conformance.results.records import Change

SELECTION = {"targets": ["numpy", "torch:fast"], "pattern": "masks/src_mask-*a*"}
FAILING = "masks/src_mask-distance"


def saved(results, folder):
    tconform.write_reports(results, folder)
    return folder


def edited(results, case, **changes):
    copy = results.model_copy(deep=True)
    at = next(at for at, r in enumerate(copy.results) if (r.case, r.target) == (case, "torch:fast"))
    copy.results[at] = copy.results[at].model_copy(update=changes)
    return copy


@pytest.fixture(scope="module")
def whole():
    return tconform.run(**SELECTION)


@pytest.fixture(scope="module")
def shards(tmp_path_factory):
    return [saved(tconform.run(**SELECTION, shard=f"{n}/2"), tmp_path_factory.mktemp("shard")) for n in (1, 2)]


def test_shards_merge_into_the_unsharded_results(whole, shards):
    merged = tconform.merge(shards[::-1])
    assert any(result.verdict == "fail" for result in whole.results)
    assert [(r.case, r.target, r.verdict, r.cause, r.expected) for r in merged.results] == [
        (r.case, r.target, r.verdict, r.cause, r.expected) for r in whole.results
    ]
    assert merged.cases == whole.cases


def test_a_merge_refuses_gaps_overlaps_and_other_runs(cli, tmp_path, shards):
    other_seed = saved(tconform.run("numpy", pattern=SELECTION["pattern"], seed=1), tmp_path / "seed")
    other_cases = saved(tconform.run("numpy", pattern=FAILING), tmp_path / "cases")
    refusals = {
        "2/2 of numpy is missing": [],
        "overlaps": shards,
        "another seed": [other_seed],
        "other cases": [other_cases],
    }
    for message, others in refusals.items():
        done = cli("report", shards[0], *others)
        assert (done.returncode, message in done.stderr) == (2, True), done.stderr


def test_one_name_on_two_pythons_is_told_apart(tmp_path, whole):
    other = whole.model_copy(deep=True)
    for target in other.targets.values():
        target.python = "3.9.1"
    merged = tconform.merge([saved(whole, tmp_path / "a"), saved(other, tmp_path / "b")])
    assert len(merged.targets) == 4
    assert ("numpy (Python 3.9)", "torch:fast (Python 3.9)") in merged.cases[FAILING].disagree


def test_nothing_judged_is_decided_at_the_merge(tmp_path, cases, target_in):
    files = [cases / "batch-mismatch.yaml", cases / "feature-mismatch.yaml"]
    parts = [tconform.run(target_in("unruly", "right"), files, shard=f"{n}/2") for n in (1, 2)]
    assert [part.exit_code for part in parts] == [0, 0]
    assert tconform.merge([saved(part, tmp_path / str(n)) for n, part in enumerate(parts)]).exit_code == 2


def test_a_baseline_excuses_a_users_own_failure(cli, cases, target_in):
    run = ["run", cases, "-b", target_in("unruly", "wrong_shape")]
    assert cli(*run).returncode == 1
    assert cli("baseline", "tconform-out", "expected.yaml").returncode == 0
    assert cli(*run, "--expect", "expected.yaml").returncode == 0


@pytest.mark.parametrize(
    ("case", "changes", "code", "stale"),
    [
        (FAILING, {}, 0, 0),
        (FAILING, {"cause": "wrong-eps"}, 1, 0),
        (FAILING, {"verdict": "crash", "cause": "worker-died"}, 1, 0),
        (FAILING, {"verdict": "pass", "cause": None}, 0, 1),
        ("masks/src_mask-causal", {"verdict": "unsupported"}, 1, 0),
        ("masks/src_mask-causal", {"verdict": "differs", "cause": "unknown"}, 1, 0),
        ("masks/src_mask-causal", {"verdict": "fail", "cause": "float-mask-as-bool", "expected": True}, 1, 0),
        ("masks/src_mask-causal", {"verdict": "fail", "cause": "unknown", "unstable": True}, 0, 0),
        ("masks/src_mask-causal", {"verdict": "crash", "cause": "worker-died", "unstable": True}, 1, 0),
    ],
)
def test_only_a_regression_fails_under_a_baseline_or_in_a_diff(tmp_path, whole, case, changes, code, stale):
    tconform.baseline(whole, tmp_path / "expected.yaml")
    later = edited(whole, case, **changes)
    news = tconform.diff(whole, later)
    read_expectations(tmp_path / "expected.yaml").apply(later, whole_suite=True)
    assert (later.exit_code, len(later.stale)) == (code, stale)
    assert (len(news.regressions), len(news.fixes)) == (code, stale)


def gated(earlier, later, folder):
    """The regressions under a baseline of the stored earlier run, which must be those of a diff."""
    earlier = tconform.read_results(saved(earlier, folder))
    tconform.baseline(earlier, str(folder / "expected.yaml"))
    in_diff = tconform.diff(earlier, later).regressions
    read_expectations(folder / "expected.yaml").apply(later, whole_suite=True)
    assert (later.regressions, later.exit_code) == (in_diff, int(bool(in_diff)))
    return in_diff


def renamed(results, name):
    return tconform.Results.model_validate_json(results.model_dump_json().replace("torch:fast", name))


@pytest.mark.parametrize(
    ("before", "after", "regression"),
    [
        (1e-4, 3e-4, None),
        (None, None, None),
        (0.1, 1e-4, "fail (unknown, error 0.1) → fail (unknown, error 0.0001)"),
        (1e-4, None, "fail (unknown, error 0.0001) → fail (unknown, NaN)"),
        (1e-4, 0.5, "fail (unknown, error 0.0001) → fail (unknown, error 0.5)"),
        (None, 0.5, "fail (unknown, NaN) → fail (unknown, error 0.5)"),
    ],
)
def test_an_unknown_failure_that_became_another_is_a_regression(tmp_path, whole, before, after, regression):
    runs = (edited(whole, FAILING, cause="unknown", error=error) for error in (before, after))
    assert gated(*runs, tmp_path) == ([f"{FAILING} on torch:fast: {regression}"] if regression else [])


def test_a_crash_on_an_unstable_case_is_a_regression(tmp_path, whole):
    unstable = edited(whole, FAILING, unstable=True)
    crashed = edited(unstable, FAILING, verdict="crash", cause=None)
    assert gated(unstable, crashed, tmp_path) == [f"{FAILING} on torch:fast: unstable → crash"]


def test_a_target_that_vanished_is_a_regression(tmp_path, whole):
    later = whole.model_copy(deep=True)
    del later.targets["torch:fast"]
    later.results = [result for result in later.results if result.target == "numpy"]
    assert gated(whole, later, tmp_path) == ["torch:fast: is in the baseline, but did not run"]
    assert "did not run" in (saved(later, tmp_path) / "junit.xml").read_text()


@pytest.mark.parametrize("before", ["port.py:f", "/srv/ci/src/port.py:f"])
@pytest.mark.parametrize("after", ["./port.py:f", "/srv/other/src/port.py:f@/srv/env/bin/python", "src.port:f"])
def test_a_target_is_held_to_its_baseline_however_it_is_spelt(tmp_path, whole, before, after):
    assert gated(renamed(whole, before), renamed(whole, after), tmp_path) == []
    failing = renamed(edited(whole, "masks/src_mask-causal", verdict="fail", cause="unknown"), after)
    assert len(gated(renamed(whole, before), failing, tmp_path)) == 1


def test_namesakes_are_paired_by_folder_version_and_interpreter():
    pairs = {
        "/srv/a/port.py:f": "…/a/port.py:f",
        "./b/port.py:f": "b/port.py:f",
        "torch@/srv/old/bin/python": "torch@…/old/bin/python",
        "torch@/srv/new/bin/python": "torch@…/new/bin/python",
        "mindspore==2.9.0": "mindspore==2.9.0",
        "mindspore==2.10.0": "mindspore==2.8.0",
    }
    assert paired([*pairs, "torch:fast", "port.py:g"], list(pairs.values())) == pairs


def test_a_merge_keeps_regressions_with_their_target_and_what_was_left_out(tmp_path, whole):
    other = whole.model_copy(deep=True, update={"left_out": {"mindspore": "it did not start"}})
    other.changes = [Change(kind="regression", case=FAILING, target="torch:fast", what="pass → fail")]
    for target in other.targets.values():
        target.python = "3.9.1"
    merged = tconform.merge([saved(whole, tmp_path / "a"), saved(other, tmp_path / "b")])
    assert merged.regressions == [f"{FAILING} on torch:fast (Python 3.9): pass → fail"]
    assert merged.left_out == other.left_out


def test_diff_pairs_versions_and_lists_added_and_removed_cases(cli, tmp_path, whole):
    text = edited(whole, FAILING, verdict="pass", cause=None).model_dump_json()
    (tmp_path / "old.json").write_text(text.replace("torch:fast", "torch:fast==2.12.1").replace("-faint", "-gone"))
    done = cli("diff", "old.json", saved(whole, tmp_path / "new"))
    assert done.returncode == 1
    assert f"{FAILING} on torch:fast: pass → fail (float-mask-as-bool)" in done.stdout
    assert "Only in the later run (2)" in done.stdout
    assert "Only in the earlier run (2)" in done.stdout


def test_baseline_overwrites_only_a_baseline(tmp_path, whole):
    (tmp_path / "notes.yaml").write_text("mine: 1\n")
    with pytest.raises(tconform.InputError, match="only an expectations file is overwritten"):
        tconform.baseline(whole, tmp_path / "notes.yaml")


def test_files_of_format_1_still_open(root):
    stored = root / "tests" / "stored"
    results = tconform.read_results(stored / "results-1.json")
    assert json.loads(
        results.model_dump_json(exclude_unset=True, exclude={"cases": {"__all__": {"empty"}}})
    ) == json.loads((stored / "results-1.json").read_text())
    read_expectations(stored / "expectations-1.yaml").apply(results, whole_suite=True)
    assert (results.exit_code, results.stale) == (0, [])


def test_the_regressions_of_release_0_1_become_records(root, tmp_path):
    document = json.loads((root / "tests" / "stored" / "results-1.json").read_text())
    lines = {
        "regressions": ["gelu-module on torch:fast: pass → fail (a)", "gelu-module on renamed: pass → fail"],
        "stale": ["gone on numpy: no such case"],
    }
    (tmp_path / "results.json").write_text(json.dumps(document | lines))
    results = tconform.read_results(saved(tconform.read_results(tmp_path), tmp_path))
    assert (results.regressions, results.stale, results.exit_code) == (*lines.values(), 1)
    assert (results.changes[0].case, results.changes[0].target) == ("gelu-module", "torch:fast")


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck), database=None)
@given(data=st.data())
def test_a_damaged_results_file_is_reported_or_refused(tmp_path, root, data):
    parent = document = json.loads((root / "tests" / "stored" / "results-1.json").read_text())
    while True:
        key = data.draw(st.sampled_from(sorted(parent) if isinstance(parent, dict) else range(len(parent))))
        if not (isinstance(parent[key], dict | list) and parent[key] and data.draw(st.integers(0, 4))):
            break
        parent = parent[key]
    parent[key] = data.draw(st.sampled_from([None, 0, -1, 2, "", "x", [], {}, 1e308, True]))
    (tmp_path / "results.json").write_text(json.dumps(document))
    try:
        tconform.write_reports(tconform.merge([tmp_path]), tmp_path / "out")
        assert (tmp_path / "out" / "index.html").stat().st_size
    except tconform.InputError as error:
        assert "\n" not in str(error)


def test_an_interpreter_that_the_user_has(cases):
    (result,) = tconform.run(f"torch:fast@{sys.executable}", cases / "distance-bias.yaml").results
    assert result.cause == "float-mask-as-bool"


def test_installs_survive_interruption_and_each_other(tmp_path, monkeypatch, capfd):
    """A small package stands in for a framework's gigabytes."""
    monkeypatch.setenv("TCONFORM_CACHE", str(tmp_path))
    toolz = tconform.Framework("toolz", "Toolz", __name__, "toolz")
    with ThreadPoolExecutor() as pool:
        (python,) = set(pool.map(interpreter_for, [toolz] * 2, ["0.12.1"] * 2))
    assert capfd.readouterr().err.count("Downloading toolz==0.12.1") == 1
    folder = Path(python).parent.parent
    (folder / "finished").unlink()
    next(folder.rglob("toolz/__init__.py")).unlink()
    assert interpreter_for(toolz, "0.12.1") == python
    assert subprocess.run([python, "-c", "from toolz import pipe"]).returncode == 0
    with pytest.raises(tconform.InputError, match="cannot be installed"):
        interpreter_for(toolz, "0.0.99")
