"""Runs the fixed targets on many seeds of the suite and on fuzzed cases, in one set of workers."""

import argparse
from collections import Counter

from tconform.backends.targets import Settings
from tconform.conformance.cases.selection import select
from tconform.conformance.commands.generator import random_case
from tconform.conformance.running.judge import Judge
from tconform.conformance.running.session import session
from tconform.conformance.running.stream import judged

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("targets", nargs="*", default=["torch:fixed", "mindspore:fixed"])
parser.add_argument("--seeds", type=int, default=20)
parser.add_argument("--fuzzed", type=int, default=5000)
parser.add_argument("--all", action="store_true", help="every case, not just the default set")
options = parser.parse_args()


def run(title, cases, count):
    for _, judgements in judged(cases, count, judges):
        for result in (judgement.result for judgement in judgements):
            tally[result.target, result.verdict, result.cause or ""] += 1
            if result.verdict in ("fail", "crash"):
                print(f"{title}: {result.target} {result.case}: {result.cause}: {result.message[:150]}")
    print(f"{title}: done", flush=True)


tally = Counter()
with session(options.targets, Settings(jobs=1)) as started:
    judges = [Judge(target, strict=True, workarounds=1) for target in started.ready()]
    for seed in range(options.seeds):
        suite = select([], "*" if options.all else None, seed)
        run(f"seed {seed}", suite, len(suite))
    run("fuzzed", (random_case(0, index) for index in range(options.fuzzed)), options.fuzzed)
for (target, verdict, cause), count in sorted(tally.items()):
    print(f"{target:22} {count:6} {verdict} {cause}")
raise SystemExit(any(verdict in ("fail", "crash") for _, verdict, _ in tally))
