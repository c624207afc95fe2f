"""How often the right cause and place are named.

Each known mistake plays a black-box target: the harness sees only its outputs. With --held-out the mistake is taken
out of the catalogue first, so the right answer is "unknown", and the place has to be found by neutralising weights.
"""

import argparse
import random
from collections import Counter

from tconform.conformance.cases.selection import select
from tconform.conformance.commands.selftest import model_target
from tconform.conformance.diagnosis.place import place_from_outside, place_of_formula
from tconform.conformance.mistakes import MISTAKES
from tconform.conformance.results.records import UNKNOWN
from tconform.conformance.running.judge import Judge
from tconform.conformance.trials import prepare
from threadpoolctl import threadpool_limits


def silent_failures(mistake, trials, count):
    """Trials on which the mistake gives wrong numbers. An exception is reported as such, and needs no diagnosis."""
    target, found = model_target(mistake.id, mistake), []
    for trial in trials:
        if len(found) < count and mistake.clause in trial.clauses and trial.needs <= target.features:
            finding = trial.assess(target.submit(trial.calls).result())
            if finding.verdict == "fail" and not finding.outcome.error:
                found.append(trial)
    return found


def grade_cause(judgement, right):
    causes = judgement.diagnosis.causes
    if judgement.result.cause == right:
        return "right"
    if judgement.result.cause == UNKNOWN:
        return "unknown"
    return "wrong" if any(cause.kind == "formula" for cause in causes.values()) else "symptom"


def locate(judge, trial, judgement):
    return place_from_outside(judge.diagnoser.prober, judgement.finding, trial.case.large)


def grade_place(judge, trial, judgement, mistake):
    found, true = locate(judge, trial, judgement), place_of_formula(judgement.finding.call, mistake)
    if found is None or true is None:
        return "undetermined"
    if found.module == true.module:
        return "exact"
    # A fault in every layer also hides the encoder. The place must then be one that is at fault, and say so.
    return "later, flagged" if found.caveat else "other"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=8, help="failing cases for each mistake")
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("names", nargs="*")
    options = parser.parse_args()
    trials = [trial for trial in map(prepare, select([], None, options.seed)) if not trial.violation]
    by_case, by_mistake, places = Counter(), Counter(), Counter()
    for name in options.names or [name for name, mistake in MISTAKES.items() if not mistake.harmless]:
        mistake = MISTAKES[name]
        if options.held_out and mistake.symptom:
            continue
        random.Random(f"{options.seed} {name}").shuffle(trials)
        judge, grades = Judge(model_target(name, mistake)), Counter()
        if options.held_out:
            del MISTAKES[name]
        for trial in silent_failures(mistake, trials, options.cases):
            judgement = judge.judge(trial)
            grade = grade_cause(judgement, UNKNOWN if options.held_out else mistake.symptom or name)
            grades[grade] += 1
            if grade != "right":
                print(f"  {name} on {trial.case.id}: {judgement.result.cause} {judgement.result.candidates or ''}")
            elif options.held_out and grades[grade] <= 2:
                places[place := grade_place(judge, trial, judgement, mistake)] += 1
                if place == "other":
                    print(f"  {name} on {trial.case.id}: placed at {locate(judge, trial, judgement)}")
        MISTAKES[name] = mistake
        by_case += grades
        by_mistake["wrong" if grades["wrong"] else "right" if grades["right"] else "not named"] += 1
    print(f"mistakes: {dict(by_mistake)}\ncases: {dict(by_case)}" + (f"\nplaces: {dict(places)}" if places else ""))


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
