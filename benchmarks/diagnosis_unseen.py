"""How often a fault outside the catalogue gets a true cause or trigger.

Each faulty module is a drop-in target for the whole suite, in this one process. The script prints all that is said of
each, and counts the modules for which one of those lines matches the module's own `truth`. Whether any line is false
takes reading.
"""

import argparse
import re
import runpy
import time
from collections import Counter
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tconform.backends.adapters.drop_in import drop_in_adapter
from tconform.backends.frameworks import frameworks
from tconform.backends.target_spec import TargetSpec
from tconform.backends.targets import LocalTarget
from tconform.conformance.cases.selection import Demand, select
from tconform.conformance.running.judge import Judge
from tconform.conformance.running.stream import trial_for
from threadpoolctl import threadpool_limits


class InProcess(LocalTarget):
    """Running the file again gives a module with no history, as a new worker would."""

    def __init__(self, file, name):
        self.file, self.calls = file, 0
        adapter = drop_in_adapter(frameworks()["torch"], runpy.run_path(file)[name])
        adapter.start(1)
        super().__init__(TargetSpec(name, "object", name), adapter)

    def submit(self, calls, urgent=False):
        self.calls += len(calls) * urgent
        return super().submit(calls)

    @contextmanager
    def fresh(self):
        yield InProcess(self.file, self.name)


@cache
def suite(component, seed):
    return select([], None, seed, [Demand([component], in_full=True)])


def diagnoses(target, seed, trials):
    """How many failures got each cause and trigger, and the commonest place of each."""
    judge, (component,) = Judge(target), [name for kind, name in target.features if kind == "component"]
    results, limits = [], target.limits.get(component)
    for case in suite(component, seed):
        if (case.id, limits) not in trials:
            trials[case.id, limits] = trial_for(target, case)
        trial = trials[case.id, limits]
        results.append(judge.judge(trial).result)
    judge.finish()
    failures = [result for result in results if result.unexpected]
    for (cause, trigger), count in Counter((result.cause, result.trigger) for result in failures).most_common():
        group = [result for result in failures if (result.cause, result.trigger) == (cause, trigger)]
        places = Counter(result.place for result in group if result.place).most_common(1)
        candidates = sorted({name for result in group for name in result.candidates})
        yield f"{count:4} {cause}; {trigger}; at {places[0][0] if places else None}" + f"; like {candidates}" * bool(
            candidates
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", default=str(Path(__file__).with_name("diagnosis_faults.py")))
    parser.add_argument("-k", default="", help="only modules whose names match")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    classes = {name: kind for name, kind in runpy.run_path(options.file).items() if hasattr(kind, "truth")}
    grades, trials = Counter(), {}
    for name, kind in classes.items():
        if re.search(options.k, name):
            began, target = time.process_time(), InProcess(options.file, name)
            lines = list(diagnoses(target, options.seed, trials))
            said = (line.partition("; like")[0] for line in lines)
            grade = "not caught" if not lines else "told" if any(re.search(kind.truth, s) for s in said) else "not told"
            grades[grade] += 1
            cost = f"{target.calls} follow-up calls, {time.process_time() - began:.1f} s of CPU"
            print(f"{name} ({kind.__doc__}): {grade}; {cost}", *lines, sep="\n", flush=True)
    print(dict(grades))


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
