"""Times every command and interface on a small and a large input, with the peak memory of all its processes."""

import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from workload import write_cases

PORT = Path(__file__).parent.parent / "examples" / "porting" / "port.py"
MODELS = """
import numpy, torch
torch.save(torch.nn.Transformer(32, 4, 2, 2, 64).state_dict(), "small.pt")
torch.save(torch.nn.Transformer().state_dict(), "large.pt")
numpy.savez("inputs.npz", **dict(zip(["src", "tgt"], numpy.random.default_rng(0).normal(size=(2, 128, 8, 512)))))
"""
COMMANDS = [
    "tconform --help",
    "tconform run 200 -b numpy --out small",
    "tconform run 2000 -b numpy --out large",
    "tconform run",
    f"tconform run -b {PORT}:forward --out port",
    f"tconform run -b {PORT}:with_wrong_eps --out port",
    "tconform explain masks/src_mask-distance -b torch:fast --out explained",
    "tconform explain sizes/length-140-banded -b torch:fast --out explained",
    "tconform fuzz -b torch --cases 1000 --out fuzzed",
    "tconform check small.pt --nhead 4 --out checked",
    "tconform check large.pt --nhead 8 --inputs inputs.npz --out checked",
    "tconform convert small.pt small.ckpt",
    "tconform convert large.pt large.ckpt",
    "tconform report small --out merged",
    "tconform report tconform-out --out merged",
    "api 200",
    "api 2000",
    "pytest --pyargs tconform.conformance --tconform-target=numpy --tconform-cases=200",
    "pytest --pyargs tconform.conformance --tconform-target=numpy --tconform-cases=2000",
]


def measure(command, folder):
    words = command.split()
    arguments = ["-c", f"import tconform; tconform.run('numpy', '{words[1]}')"] if words[0] == "api" else ["-m", *words]
    began, peak = time.perf_counter(), 0
    process = psutil.Popen([sys.executable, *arguments], cwd=folder, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error, subprocess.TimeoutExpired):
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
            process.wait(0.1)
    shown = command.replace(str(PORT), PORT.name)
    print(f"{time.perf_counter() - began:6.2f} s {peak / 1e9:5.2f} GB  exit {process.returncode}  {shown}", flush=True)


with tempfile.TemporaryDirectory() as scratch:
    subprocess.run([sys.executable, "-W", "ignore", "-c", MODELS], cwd=scratch, check=True)
    for count in (200, 2000):
        Path(scratch, str(count)).mkdir()
        write_cases(Path(scratch, str(count)), count, seed=1)
    for line in COMMANDS:
        measure(line, scratch)
