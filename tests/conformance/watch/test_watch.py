"""`tconform watch`, on real programs."""

import re
import signal
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import tconform
from tconform.backends.call import Call, Weights
from tconform.backends.outcome import Outcome
from tconform.backends.watching import journal
from tconform.backends.watching.places import Line, Place
from tconform.conformance.models.watch import cases
from tconform.spec.config import Config

PROGRAMS = Path(__file__).parent / "programs"
ATTENTION = (
    "import torch\nx = torch.randn(3, 2, 8)\nattention = torch.nn.MultiheadAttention(8, 2)\nattention(x, x, x)\n"
)


def watched(folder, program, *arguments, options=()):
    """Runs it with and without `watch`, in a folder that also serves as the temporary one."""
    (folder / program).write_text((PROGRAMS / program).read_text())
    (folder / "scratch").mkdir()
    python = ["env", f"TMPDIR={folder / 'scratch'}", sys.executable]
    plain, done = (
        subprocess.run([*python, *before, program, *arguments], cwd=folder, capture_output=True, text=True)
        for before in ([], ["-m", "tconform", "watch", *options])
    )
    assert plain.returncode == 0, plain.stderr
    results = tconform.read_results(folder / "tconform-out" / "results.json")
    return SimpleNamespace(folder=folder, program=program, plain=plain, done=done, results=results)


def found(results, target="your program"):
    lines = defaultdict(list)
    for result in results.results:
        if result.target == target:
            lines[result.place].append(f"{result.cause or result.verdict} x{results.cases[result.case].calls}")
    return {place: ", ".join(findings) for place, findings in lines.items()}


def expected(program):
    lines = enumerate((PROGRAMS / program).read_text().splitlines(), 1)
    return {f"{program}:{number}": said[1] for number, line in lines if (said := re.search(r"  # (.* x\d+)$", line))}


@pytest.fixture(scope="module")
def on_torch(tmp_path_factory):
    return watched(tmp_path_factory.mktemp("torch"), "on_torch.py", "-b", "--help", options=["-b", "mindspore"])


@pytest.fixture(scope="module")
def on_mindspore(tmp_path_factory):
    return watched(tmp_path_factory.mktemp("mindspore"), "on_mindspore.py")


@pytest.fixture(params=["on_torch", "on_mindspore"])
def run(request):
    return request.getfixturevalue(request.param)


def test_each_line_gets_its_cause_and_count(run):
    assert found(run.results) == expected(run.program)
    assert run.done.returncode == 1


def test_the_program_computes_and_prints_the_same(run):
    assert run.done.stdout == run.plain.stdout != ""


def test_a_fault_is_printed_with_its_line_and_cure(run):
    fault = next(result for result in run.results.failures if result.known)
    assert fault.place in run.done.stderr
    assert fault.cure.startswith("tconform fix ") and fault.cure in run.done.stderr
    assert fault.workaround


def test_no_tensor_is_left_or_reported(on_torch):
    assert not list((on_torch.folder / "scratch").glob("tconform*"))
    assert not any(case.masks for case in on_torch.results.cases.values())
    for report in (on_torch.folder / "tconform-out").glob("*.*"):
        assert "8765" not in re.sub(r'"suite": ?"\w+"', "", report.read_text())
        assert str(on_torch.folder) not in report.read_text()


def test_calls_are_replayed_on_another_framework(on_torch):
    replayed = found(on_torch.results, "mindspore")
    lines = {said: place for place, said in expected("on_torch.py").items()}
    assert replayed[lines["float-mask-as-bool x3"]] == "pass x3"
    assert replayed[lines["pass x49, nan-on-empty-row x1"]] == "pass x49, empty-row-garbage x1"
    assert replayed[lines["decoder-module-becomes-relu x1"]] == "rejects-activation-module x1"


def test_with_the_cures_imported_the_same_lines_pass(cli, tmp_path):
    cli("fix", "mindspore", "cures.py")
    (tmp_path / "on_mindspore.py").write_text((PROGRAMS / "on_mindspore.py").read_text())
    done = cli("watch", "-m", "on_mindspore", "cures")
    cured = {place: re.sub(r"\S+-\S+", "pass", said) for place, said in expected("on_mindspore.py").items()}
    assert found(tconform.read_results(tmp_path / "tconform-out" / "results.json")) == cured
    assert done.returncode == 0


@pytest.mark.parametrize("ending", ["import os; os.kill(os.getpid(), 9)", "import time; time.sleep(100)"])
def test_a_program_that_is_cut_short_gets_its_report(tmp_path, ending):
    (tmp_path / "train.py").write_text(f"{ATTENTION}print('called', flush=True)\n{ending}\n")
    command = [sys.executable, "-m", "tconform", "watch", "train.py"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "called\n"
        if "sleep" in ending:
            process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 2
    results = tconform.read_results(tmp_path / "tconform-out" / "results.json")
    assert found(results) == {"train.py:4": "pass x1"}


def test_a_program_without_a_call_is_no_pass(cli, tmp_path):
    (tmp_path / "idle.py").write_text(
        "import sys\nassert not {'numpy', 'tconform'} & sys.modules.keys()\nprint(input())"
    )
    done = cli("watch", "idle.py", input="typed\n")
    assert (done.returncode, done.stdout) == (2, "typed\n")
    assert "nothing was judged" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [([], "give the program"), (["absent.py"], "no such script"), (["-b", "trch", "."], "did you mean torch?")],
)
def test_bad_input_is_refused_before_the_program_starts(cli, arguments, message):
    done = cli("watch", *arguments)
    assert done.returncode == 2 and message in done.stderr


def test_the_journal_is_bounded_and_says_so(tmp_path):
    log = journal.Journal(tmp_path)
    for key in range(2 * journal.MOST_CALLS):
        if not log.count(key):
            log.add(journal.Entry("torch", "2", Place(Line("a.py", key)), key, "Transformer", "transformer", ()))
    entries = journal.read_journals(tmp_path)
    assert len(log.numbers) == len(entries) == journal.MOST_CALLS + 1
    assert [entry.calls for entry in entries if entry.lost] == [journal.MOST_CALLS]


def test_of_a_large_batch_the_telling_samples_are_judged(monkeypatch):
    monkeypatch.setattr(cases, "MOST_OPERATIONS", 12_000)
    x = np.arange(20, dtype=np.float32)[None, :, None] * np.ones((6, 1, 8), np.float32)
    padding, output = np.zeros((20, 6), bool), x.copy()
    padding[11], output[0, 17] = True, np.nan
    inputs = {"query": x, "key": x, "value": x, "key_padding_mask": padding}
    call = Call("attention", Config(d_model=8, nhead=2), "float32", Weights(), inputs)
    part, outcome = cases.affordable(call, Outcome("returned", {"output": output}))
    assert part.inputs["query"][0, :, 0].tolist() == outcome.arrays["output"][1, :, 0].tolist() == [11, 17]
