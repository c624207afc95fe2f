"""The known mistakes and correct rewrites, and the selftest that runs them."""

from tconform.conformance.commands.selftest import selftest
from tconform.conformance.mistakes import MISTAKES
from tconform.conformance.mistakes.rewrites import REWRITES


def test_released_cause_ids_stay(root):
    assert set((root / "tests" / "conformance" / "released-mistakes.txt").read_text().split()) <= MISTAKES.keys()


def test_selftest_catches_every_mistake_and_fails_no_rewrite():
    harmful = [name for name, mistake in MISTAKES.items() if not mistake.harmless]
    assert [found.name for found in selftest(seed=11, enough=1) if found.ok] == [*harmful, *REWRITES]
