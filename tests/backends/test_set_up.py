"""What did not run is not green, and a broken set-up is no failure."""

import os
import subprocess
import sys

import pytest
import tconform
from tconform.backends.workers import cores, lane

ONE = "components/attention-self"
ADAPTER = """
import os, pathlib, tconform
from tconform.backends.adapters.reference import NumpyAdapter

class Mine(NumpyAdapter):
    reusable = False
    def framework(self):
        return None
"""


@pytest.fixture
def adapter(tmp_path):
    """A right adapter, with more lines in its class."""

    def write(*lines):
        (tmp_path / "mine.py").write_text(ADAPTER + "".join(f"    {line}\n" for line in lines))
        return f"{tmp_path / 'mine.py'}:Mine"

    return write


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('extras = ("custom_stack",)', "did you mean custom_stacks"),
        ('components = ("attention")', "should be a tuple"),
        ('dtypes = ("fp32",)', "there is no 'fp32'"),
        ('component = ("attention",)', "did you mean components"),
        ('limits = ("casual",)', "'casual' is neither"),
        ('limits = ({"norm_frist": True},)', "did you mean norm_first"),
        ('limits = ({"nhead": "many"},)', "limits: nhead"),
        ('errors = "yes"', "True or False"),
    ],
)
def test_a_wrong_declaration_is_refused(adapter, line, message):
    with pytest.raises(tconform.InputError, match=message):
        tconform.run(adapter(line), pattern=ONE)


def test_an_option_that_a_target_lacks_is_unsupported(adapter, tmp_path):
    (tmp_path / "case.yaml").write_text(
        "component: attention\nconfig: {d_model: 4, nhead: 2, add_zero_attn: true}\ninputs: {query: {shape: [3, 4]}}"
    )
    results = tconform.run(adapter("extras = ()"), tmp_path / "case.yaml")
    assert [(result.verdict, result.message) for result in results.results] == [("unsupported", "add_zero_attn")]
    assert results.exit_code == 2


@pytest.mark.parametrize(
    ("statement", "verdict"),
    [
        ("raise NotImplementedError('no')", "unsupported"),
        ("import torch; torch.ones(1) | torch.ones(1)", "fail"),
        ("import numbers; numbers.Real.__float__(None)", "fail"),
    ],
)
def test_only_the_targets_own_code_can_decline(adapter, statement, verdict):
    results = tconform.run(adapter("def forward(self, model, inputs):", f"    {statement}"), pattern=f"{ONE}-masked")
    assert [result.verdict for result in results.results] == [verdict]


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("import not_installed_here", "not_installed_here"),
        ("raise RuntimeError('CUDA out of memory. Tried to allocate 2 GiB')", "ran out of memory"),
    ],
)
def test_a_broken_set_up_is_no_failure(adapter, statement, message):
    results = tconform.run(adapter("def forward(self, model, inputs):", f"    {statement}"), pattern=ONE)
    assert (results.exit_code, results.failures) == (2, [])
    assert message in " ".join(results.notices)


def test_a_device_that_no_framework_has_exits_2(cli):
    done = cli("run", "-k", ONE, "--device", "cuda:63")
    assert done.returncode == 2
    assert "no target computes there" in done.stderr


def test_an_installed_framework_that_does_not_start_exits_2(cli, tmp_path):
    (tmp_path / "mindspore.py").write_text("raise OSError('libgomp is missing')")
    paths = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    done = cli("run", "-k", ONE, env=os.environ | {"PYTHONPATH": paths})
    assert done.returncode == 2
    assert "libgomp is missing" in tconform.read_results(tmp_path / "tconform-out").left_out["mindspore"]


def test_the_time_limit_covers_a_hang_at_import(tmp_path, monkeypatch):
    monkeypatch.setattr(lane, "SLOWEST_IMPORT", 0)
    (tmp_path / "hangs.py").write_text("import time; time.sleep(600)")
    with pytest.raises(tconform.InputError, match="no answer within 3 s while it was imported"):
        tconform.run(f"{tmp_path / 'hangs.py'}:forward", timeout=3)


def test_windows_gets_one_line(monkeypatch):
    run = tconform.run
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(tconform.InputError, match="use WSL"):
        run()


def test_a_worker_that_takes_too_much_memory_is_stopped(adapter, monkeypatch):
    monkeypatch.setattr("tconform.backends.workers.process.memory_limit", lambda: 600 << 20)
    hog = adapter("def forward(self, model, inputs):", "    import time; held = b'x' * (400 << 20); time.sleep(600)")
    (result,) = tconform.run(hog, pattern=f"{ONE}-masked").results
    assert result.verdict == "crash"
    assert "GB of memory" in result.message


def test_a_containers_limits_are_respected(tmp_path, monkeypatch):
    monkeypatch.setattr(cores, "CGROUP", tmp_path)
    (tmp_path / "cpu.max").write_text("max 100000")
    assert len(cores.usable_cores()) == len(os.sched_getaffinity(0))
    (tmp_path / "cpu.max").write_text("50000 100000")
    (tmp_path / "memory.max").write_text("1000000")
    assert (len(cores.usable_cores()), cores.memory_limit()) == (1, 1000000)


def test_off_the_cpu_a_target_has_one_worker_until_a_device_error(adapter, tmp_path):
    target = adapter(
        "def forward(self, model, inputs):",
        "    import time; time.sleep(0.02)",
        f"    with open({str(tmp_path / 'pids')!r}, 'a') as file: print(os.getpid(), file=file)",
        "    if inputs['query'].ndim == 4: raise RuntimeError('CUDA error: device-side assert triggered')",
        "    return super().forward(model, inputs)",
    )

    def workers(pattern):
        (tmp_path / "pids").unlink(missing_ok=True)
        assert tconform.run(target, pattern=pattern, device="cpu:0", jobs=2).ok
        return len(set((tmp_path / "pids").read_text().split()))

    assert workers("masks/attention-") == 1
    assert workers(["errors/attention-rank-4", "errors/attention-value-length"]) == 2


def test_a_change_to_the_devices_copy_of_an_input_is_seen(adapter):
    target = adapter(
        "def convert(self, array): import torch; return torch.tensor(array)",
        "def forward(self, model, inputs):",
        "    output = super().forward(model, {n: x.numpy() if hasattr(x, 'numpy') else x for n, x in inputs.items()})",
        "    inputs['query'] += 1",
        "    return output",
    )
    assert {result.cause for result in tconform.run(target, pattern=ONE, device="cpu:0").results} == {"modifies-inputs"}


def test_off_the_cpu_tf32_is_pinned_and_recorded():
    results = tconform.run(["torch", "torch:fast", "mindspore"], pattern="masks/src_mask-distance", device="cpu:0")
    assert {target.settings["tf32"] for target in results.targets.values()} == {"off"}
    assert [(result.path, result.cause) for result in results.results][1] == ("fast", "float-mask-as-bool")
    assert results.ok


def test_a_deviation_of_the_cpus_kernels_excuses_nothing_on_another_device():
    from tconform.conformance.results.records import TargetRecord
    from tconform.conformance.running.deviations import Known

    def causes(device):
        names = dict.fromkeys(("built_in", "framework", "typed"), "mindspore")
        record = TargetRecord(**names, version="2.10.0", python="3", numpy="1", device=device)
        return {entry.cause for entry in Known(record).entries}

    assert "empty-row-garbage" in causes("cpu:0") - causes("cuda")
    assert "float-padding-cast-to-bool" in causes("cuda")


def test_a_worker_needs_none_of_the_main_processs_libraries():
    blocked = ("pydantic", "rich", "scipy", "yaml", "psutil", "packaging", "jinja2", "typer")
    modules = "tconform.backends.workers.worker, tconform.backends.adapters.drop_in"
    script = f"import sys; sys.modules.update(dict.fromkeys({blocked})); import {modules}"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr == ""
