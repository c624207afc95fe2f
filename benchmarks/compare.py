"""How well `compare` places planted slips, and whether it leaves correct ports alone.

python benchmarks/compare.py [--verbose] [SET or part of a case's name]...
"""

import importlib
import os
import sys
import traceback
import warnings

from compare_cases.planting import Score, run, score

SETS = ("designed", "unseen", "fresh", "later")

# On models this small, the frameworks' threads would spend most of the time waiting for each other.
os.environ.update(MS_DEV_LAUNCH_BLOCKING="1", OMP_NUM_THREADS="1")
warnings.filterwarnings("ignore", "enable_nested_tensor")
verbose, wanted = "--verbose" in sys.argv, [word for word in sys.argv[1:] if word != "--verbose"]
for name in SETS:
    cases = importlib.import_module(f"compare_cases.{name}").CASES
    cases = [case for case in cases if not wanted or name in wanted or any(word in case.name for word in wanted)]
    scores = []
    for case in cases:
        try:
            results = run(case)
        except Exception:
            print(f"ERROR {case.name}\n{traceback.format_exc(-4)}")
            scores.append(Score(0, 0, not case.slips))
            continue
        scores.append(score(case, results))
        if (short := scores[-1] != (len(case.slips), len(case.slips), 0)) or verbose:
            print(f"{'SHORT' if short else 'ok'} {case.name}: wanted {[edit[2:] for edit in case.slips]}")
            for result in results.failures:
                print(f"    {result.place} ({result.source}): {result.message} [{result.trigger or 'on the batch'}]")
    if cases:
        placed, explained, false_alarms = map(sum, zip(*scores, strict=True))
        slips, correct = sum(len(case.slips) for case in cases), sum(not case.slips for case in cases)
        print(
            f"{name}: of {slips} slips, {placed} placed and {explained} explained; "
            f"{false_alarms} false alarms, with {correct} correct ports"
        )
