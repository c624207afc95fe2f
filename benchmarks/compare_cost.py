"""What `compare` costs.

python benchmarks/compare_cost.py time             against a script that runs both models once and calls allclose
python benchmarks/compare_cost.py memory [PORT]    for BERT-base at batch 8 and length 128; PORT may be with_a_slip
"""

import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

EXAMPLES = Path(__file__).parent.parent / "examples" / "porting"
BERT = Path(__file__).parent / "compare_cases" / "bert_base.py"
COMPARE = [sys.executable, "-m", "tconform", "compare"]
PLAIN_SCRIPT = f"""
import sys; sys.path.insert(0, {str(EXAMPLES)!r})
import numpy as np, torch, mindspore, classifier, classifier_port
ids = np.load("batch.npz")["ids"]
np.allclose(classifier.Net().eval()(torch.tensor(ids)).detach(), classifier_port.Net()(mindspore.Tensor(ids)).asnumpy())
"""


def seconds(command, folder, code):
    start = time.perf_counter()
    assert subprocess.run(command, cwd=folder, capture_output=True).returncode == code
    return time.perf_counter() - start


def measure_time(folder):
    seconds([sys.executable, EXAMPLES / "classifier.py"], folder, 0)
    models = [f"{EXAMPLES / name}.py:Net" for name in ("classifier", "classifier_port")]
    commands = ([sys.executable, "-c", PLAIN_SCRIPT], 0), ([*COMPARE, *models, "--inputs", "batch.npz"], 1)
    plain, ours = np.median([[seconds(command, folder, code) for command, code in commands] for _ in range(3)], 0)
    print(f"the script takes {plain:.1f} s, and compare, finding four slips, {ours:.1f} s: {ours / plain:.2f} times")


def measure_memory(folder, port="port"):
    rng = np.random.default_rng(0)
    mask = np.arange(128) < np.array([128, *rng.integers(32, 128, 7)])[:, None]
    np.savez(Path(folder, "batch.npz"), input_ids=rng.integers(1, 30522, (8, 128)) * mask, attention_mask=mask * 1)
    parent, peaks = (
        psutil.Popen([*COMPARE, f"{BERT}:original", f"{BERT}:{port}", "--inputs", "batch.npz"], cwd=folder),
        [0],
    )
    workers = []
    while parent.poll() is None:
        with contextlib.suppress(psutil.Error):
            workers = workers if len(workers) == 2 else parent.children()
            peaks = max(peaks, [process.memory_info().rss for process in (parent, *workers)], key=sum)
        time.sleep(0.05)
    print(f"peak of all processes together: {sum(peaks) / 1e9:.2f} GB ({' + '.join(f'{p / 1e9:.2f}' for p in peaks)})")


with tempfile.TemporaryDirectory() as scratch:
    {"time": measure_time, "memory": measure_memory}[sys.argv[1]](scratch, *sys.argv[2:])
