"""Times whole commands side by side, on the same case files, on numpy, torch and mindspore."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from tconform.backends.workers.cores import CORES
from tconform.backends.workers.process import worker_environment
from workload import write_cases

HERE = Path(__file__).parent


def timed(command, folder, environment=None):
    began = time.perf_counter()
    done = subprocess.run(
        [sys.executable, *map(str, command)], cwd=folder, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return time.perf_counter() - began, done.stdout


def scaled(script, folder, options):
    """Start-up is counted once, and the rest in proportion."""
    seconds = []
    for count in (1, options.sample):
        (sample := Path(folder, f"first-{count}")).mkdir(exist_ok=True)
        write_cases(sample, count, options.seed)
        seconds.append(timed([script, sample], folder)[0])
    return seconds[0] + (seconds[1] - seconds[0]) * (options.cases - 1) / (options.sample - 1)


def quick_round(cases, folder):
    tuned = [HERE / "tuned_script.py", cases]
    yield (
        "tconform",
        timed(["-m", "tconform", "run", cases, "-b", "numpy", "-b", "torch", "-b", "mindspore"], folder)[0],
    )
    yield "tuned script", timed(tuned, folder)[0]
    seconds, printed = timed([*tuned, "--as-worker"], folder, worker_environment(threads=1))
    yield "tuned script, set up as a worker", seconds
    yield f"floor: forward passes / {len(CORES)} cores", float(printed.split()[-1]) / len(CORES)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=7, help="of the quick contestants")
    parser.add_argument(
        "--sample", type=int, help="time the two slow scripts on this many cases and scale up; 0 skips them"
    )
    options = parser.parse_args()
    slow = [] if options.sample == 0 else ["plain", "polygraphy"]
    times = defaultdict(list)

    def note(contestant, seconds):
        times[contestant].append(seconds)
        print(f"{contestant}: {seconds:.1f} s", file=sys.stderr)

    with tempfile.TemporaryDirectory() as folder:
        (cases := Path(folder, "cases")).mkdir()
        write_cases(cases, options.cases, options.seed)
        for round_number in range(options.rounds):
            for contestant, seconds in quick_round(cases, folder):
                note(contestant, seconds)
            if round_number == (options.rounds - 1) // 2:  # A machine's speed drifts, so these run in the middle.
                for name in slow:
                    script = HERE / f"{name}_script.py"
                    seconds = scaled(script, folder, options) if options.sample else timed([script, cases], folder)[0]
                    note(f"{name} script", seconds)
    print(f"{f'{options.cases} cases':<36}seconds  times tconform's")
    for name, runs in times.items():
        median, each = statistics.median(runs), ", ".join(f"{run:.1f}" for run in runs)
        print(f"{name:<36}{median:7.1f}  {median / statistics.median(times['tconform']):6.2f}   (runs: {each})")


if __name__ == "__main__":
    main()
