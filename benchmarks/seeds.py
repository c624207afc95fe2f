"""Runs the built-in suite on the default targets, or the selftest, for many seeds, and prints any surprise."""

import argparse

from tconform.backends.targets import Settings
from tconform.conformance.cases.selection import select
from tconform.conformance.commands.selftest import selftest
from tconform.conformance.running.judge import Judge
from tconform.conformance.running.session import session
from tconform.conformance.running.stream import judged

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("what", choices=["suite", "selftest"])
parser.add_argument("--seeds", type=int, default=20)
parser.add_argument("--turns", type=int, default=5, help="seeds that share the cases for the bundles of rewrites")
options = parser.parse_args()

if options.what == "selftest":
    measured = []
    for seed in range(options.seeds):
        measured = selftest(seed, turns=options.turns, leads=measured)
        print(
            f"seed {seed}: wrong:",
            [(m.name, {name: m.cases[name] for name in m.surprises}) for m in measured if not m.ok],
            flush=True,
        )
else:
    with session([], Settings()) as started:
        for seed in range(options.seeds):
            cases, judges = select([], None, seed), [Judge(target, workarounds=1) for target in started.ready()]
            results = [
                judgement.result for _, judgements in judged(cases, len(cases), judges) for judgement in judgements
            ]
            odd = [r for r in results if r.unexpected or r.verdict == "inconclusive" or (r.cause and not r.known)]
            print(f"seed {seed}: not known:", [(r.case, r.target, r.cause, r.message) for r in odd], flush=True)
