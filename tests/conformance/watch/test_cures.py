"""`tconform fix`, and the targets that run its files."""

import subprocess
import sys
from pathlib import Path

import pytest
import tconform

PROGRAMS = Path(__file__).parent / "programs"


def python(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)


def test_the_fixed_targets_fail_none_of_the_cases_that_the_others_fail(suite_results):
    failing = sorted({result.case for result in suite_results.results if result.verdict == "fail"})
    results = tconform.run(["torch:fixed", "mindspore:fixed"], pattern=failing, strict=True)
    assert len(results.cases) >= len(failing) > 50
    assert [(result.target, result.case, result.cause) for result in results.failures] == []
    assert results.ok


def test_every_failure_of_the_frameworks_points_to_its_cure(suite_results):
    failures = [result for result in suite_results.results if result.verdict == "fail"]
    assert [(result.case, result.cause) for result in failures if not result.cure] == []


def test_the_cures_compile_in_graph_mode():
    results = tconform.run(
        "mindspore:fixed-graph", pattern=["attention-mixed-masks", "attention-empty-row"], strict=True
    )
    assert {(result.verdict, result.path) for result in results.results} == {("pass", "graph")}


@pytest.mark.parametrize("framework", ["torch", "mindspore"])
def test_checkpoints_fast_paths_and_compilers_keep_working(cli, tmp_path, framework):
    assert cli("fix", framework, "cures.py").returncode == 0
    (tmp_path / "main.py").write_text((PROGRAMS / f"with_{framework}_cures.py").read_text())
    done = python(tmp_path, "main.py")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("framework", ["torch", "mindspore"])
def test_the_file_needs_only_its_framework_and_warns_of_another_version(cli, tmp_path, framework):
    cli("fix", framework, "cures.py")
    code = f"import sys, {framework}; {framework}.__version__ = '9.9'; sys.modules['tconform'] = None; import cures"
    done = python(tmp_path, "-c", code)
    assert done.returncode == 0 and "not on 9.9" in done.stderr


@pytest.mark.parametrize(
    ("framework", "file", "message"),
    [
        ("keras", "cures.py", "give mindspore or torch"),
        ("torch", "my-cures.py", "could not be imported"),
        ("torch", "torch.py", "would hide"),
        ("torch", "mine.py", "not written by tconform"),
    ],
)
def test_bad_input_writes_nothing(cli, tmp_path, framework, file, message):
    (tmp_path / "mine.py").write_text("mine = 1\n")
    done = cli("fix", framework, file)
    assert done.returncode == 2 and message in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine = 1\n"]
