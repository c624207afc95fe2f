"""Targets that crash, hang or lie, and runs that are cut short."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest
import tconform

FAULTS = {
    "segfaults": ("crash", "worker-died"),
    "exits": ("crash", "worker-died"),
    "hangs": ("crash", "timeout"),
    "floods": ("crash", "timeout"),
    "modifies": ("fail", "modifies-inputs"),
    "wrong_shape": ("fail", "wrong-shape"),
    "wrong_dtype": ("fail", "wrong-dtype"),
    "returns_list": ("fail", "wrong-type"),
    "returns_none": ("fail", "wrong-type"),
    "returns_masked": ("fail", "wrong-type"),
    "returns_nan": ("fail", "unknown"),
    "one_element_off": ("fail", "unknown"),
    "noisy": ("fail", "nondeterministic"),
    "declines": ("unsupported", None),
}


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_costs_only_its_case(cases, target_in, name):
    files = [cases / f"{case}.yaml" for case in ("distance-bias", "translation")]
    results = tconform.run(target_in("unruly", name), files, timeout=3 if "timeout" in FAULTS[name] else None)
    assert [(result.verdict, result.cause) for result in results.results] == [FAULTS[name], ("pass", None)]


@pytest.mark.parametrize("name", ["segfaults", "exits", "hangs"])
def test_a_fault_among_cases_sent_together_costs_only_its_case(tmp_path, target_in, name):
    masked = {40, 41, 97, 149}
    for index in range(150):
        inputs = {"src": {"shape": [3, 8]}, "tgt": {"shape": [2, 8]}}
        inputs |= {"src_mask": {"shape": [3, 3]}} if index in masked else {}
        config = {"d_model": 8, "nhead": 2, "num_encoder_layers": 1, "num_decoder_layers": 1, "dim_feedforward": 4}
        (tmp_path / f"{index:03}.json").write_text(json.dumps({"config": config, "seed": index, "inputs": inputs}))
    results = tconform.run(target_in("unruly", name), tmp_path, timeout=2)
    assert [result.verdict for result in results.results] == ["crash" if i in masked else "pass" for i in range(150)]


@pytest.mark.parametrize(
    ("name", "verdict", "cause"),
    [
        ("Strict", "pass", None),
        ("Accepts", "fail", "accepts-batch"),
        ("Slips", "fail", "adapter-error"),
        ("Declines", "unsupported", None),
        ("Aborts", "crash", "worker-died"),
        ("RejectsEverything", "fail", "raises-ValueError"),
    ],
)
def test_only_a_real_rejection_passes_an_error_case(cases, target_in, name, verdict, cause):
    (result,) = tconform.run(target_in("unruly", name), cases / "batch-mismatch.yaml").results
    assert (result.verdict, result.cause) == (verdict, cause)


def test_a_constant_passes_no_property(target_in):
    results = tconform.run(target_in("unruly", "constant"), pattern="properties/*-shallow")
    assert {result.verdict for result in results.results} == {"fail"}


def test_a_worker_that_leaks_is_replaced(target_in):
    results = tconform.run(target_in("unruly", "leaks"), pattern="layouts/unbatched-p*-relu", jobs=1)
    assert [result.verdict for result in results.results] == ["pass"] * 4


def test_a_warm_worker_is_replaced_for_a_slow_leak(monkeypatch, target_in):
    monkeypatch.setattr("tconform.backends.workers.process.WARM_CALLS", 5)
    results = tconform.run(target_in("unruly", "drips"), pattern="masks/", jobs=1)
    assert sum(result.verdict == "pass" for result in results.results) > 100
    assert not results.failures


def test_a_run_that_compared_nothing_exits_2(cli, cases, target_in):
    done = cli("run", cases / "batch-mismatch.yaml", "-b", target_in("unruly", "right"))
    assert done.returncode == 2
    assert "Nothing was judged" in done.stdout


def test_a_target_that_always_dies_ends_the_run(cli, tmp_path, target_in):
    done = cli("run", "-b", target_in("unruly", "dies"))
    results = tconform.read_results(tmp_path / "tconform-out")
    assert (done.returncode, done.stdout.count("died on every case"), results.complete) == (1, 1, False)
    assert len(results.results) < 20


def test_a_traceback_is_shown_once(cli, target_in):
    done = cli("run", "-b", target_in("unruly", "raises"), "-k", "layouts/")
    assert (done.returncode, done.stdout.count("Traceback")) == (1, 1)
    assert 'weights["no such weight"]' in done.stdout


def test_a_file_that_cannot_be_imported_exits_2(cli, tmp_path):
    (tmp_path / "broken.py").write_text("import no_such_module\n")
    done = cli("run", "-b", "broken.py:forward")
    assert done.returncode == 2
    assert "no_such_module" in done.stderr


def start(tmp_path, target):
    environment = os.environ | {"PID_FILE": str(tmp_path / "pids")}
    command = [sys.executable, "-m", "tconform", "run", "-b", target]
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A shell's background jobs ignore it.
    return subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.DEVNULL, preexec_fn=heed_ctrl_c)


def pids(tmp_path):
    return list(map(int, (tmp_path / "pids").read_text().split())) if (tmp_path / "pids").exists() else []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_keeps_finished_results_and_leaves_no_worker(tmp_path, target_in, stop):
    run = start(tmp_path, target_in("unruly", "slow"))
    wait_for(lambda: len(pids(tmp_path)) > 15)
    run.send_signal(stop)
    assert run.wait(60) == 130
    saved = json.loads((tmp_path / "tconform-out" / "results.json").read_text())
    assert saved["complete"] is False
    assert {result["verdict"] for result in saved["results"]} == {"pass"}
    assert all(map(gone, pids(tmp_path)))


def test_a_killed_parent_leaves_no_worker(tmp_path, target_in):
    run = start(tmp_path, target_in("unruly", "hangs"))
    wait_for(lambda: pids(tmp_path))
    workers = [child.pid for child in psutil.Process(run.pid).children()]
    run.kill()
    run.wait()
    wait_for(lambda: all(map(gone, workers)))
    assert pids(tmp_path)[0] in workers


def test_a_full_disk_leaves_the_earlier_report_whole(cli, tmp_path, cases):
    def tiny_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    def report():
        return {path: path.read_bytes() for path in (tmp_path / "tconform-out").rglob("*") if path.is_file()}

    assert cli("run", cases / "translation.yaml", "-b", "numpy").returncode == 0
    before = report()
    done = cli("run", cases / "mixed-masks.yaml", "-b", "numpy", preexec_fn=tiny_disk)
    assert done.returncode == 2
    assert "cannot be written" in done.stderr
    junit = tmp_path / "tconform-out" / "junit.xml"
    assert report() | {junit: None} == before | {junit: None}
    assert "<error" in junit.read_text()  # The earlier, green one must not pass for this run's.


def test_an_unwritable_folder_is_refused_before_the_run(cli, tmp_path):
    (tmp_path / "file").touch()
    done = cli("run", "--out", "file/report")
    assert (done.returncode, done.stdout) == (2, "")


def test_one_gradient_case_cannot_spoil_the_next_on_a_mindspore_port(tmp_path, target_in):
    for name, keys in (("a-single-key", 1), ("b-ordinary", 3)):
        inputs = {"query": {"shape": [4, 2, 8]}, "key": {"shape": [keys, 2, 8]}}
        case = {"component": "attention", "config": {"d_model": 8, "nhead": 2}, "check": "gradients", "inputs": inputs}
        (tmp_path / f"{name}.json").write_text(json.dumps(case))
    assert tconform.run(target_in("on_mindspore", "Port"), tmp_path, jobs=1).results[1].verdict == "pass"
