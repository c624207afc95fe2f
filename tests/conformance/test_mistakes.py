"""The known mistakes and correct rewrites, and the selftest that runs them."""

import pytest
from tconform.conformance.cases.selection import find_case
from tconform.conformance.commands.selftest import model_target, selftest
from tconform.conformance.mistakes import MISTAKES
from tconform.conformance.mistakes.rewrites import BUNDLES, REWRITES
from tconform.conformance.running.judge import Judge
from tconform.conformance.trials import prepare
from tconform.spec.components import COMPONENTS


def test_released_cause_ids_stay(root):
    assert set((root / "tests" / "stored" / "released-mistakes.txt").read_text().split()) <= MISTAKES.keys()


def test_selftest_catches_every_mistake_and_fails_no_rewrite():
    measured = {found.name: found for found in selftest(seed=11)}
    assert {name: found.surprises for name, found in measured.items() if not found.ok} == {}
    assert list(measured) == [
        *(name for name, mistake in MISTAKES.items() if not mistake.harmless),
        *REWRITES,
        *BUNDLES,
    ]
    assert list(measured["scale-missing"].cases) == list(COMPONENTS)
    assert list(measured["memory-mask-dropped"].cases) == ["transformer", "decoder", "decoder_layer", "translation"]


def test_selftest_refuses_an_unknown_component(cli):
    done = cli("selftest", "-c", "atention")
    assert (done.returncode, "'atention' is not one of" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("name", "case"),
    [
        ("keys-and-values-from-query", "components/attention-batch-first"),
        ("padding-ignored", "components/attention-padded-masks"),
        ("positions-along-batch", "translation/logits-batch-first"),
        ("cache-causal-flag", "masks/attention-target-attn_mask-causal"),
        ("step-causal-flag", "cache/attention-tokens"),
        ("penalty-overflows-in-half", "precision/decoder-float16-left-padded-causal"),
        ("masks-cancel", "masks/encoder_layer-src_mask-holes-with-holes"),
        ("causal-too-weak", "sdpa/causal-large-scores"),
        ("causal-drops-mask", "sdpa/causal-with-padding"),
        ("causal-other-corner", "sdpa/causal-top-left"),
        ("zero-scale-means-default", "sdpa/scale-of-0"),
        ("groups-interleaved", "sdpa/grouped-heads"),
    ],
)
def test_the_case_made_for_a_mistake_fails_it_and_names_it(name, case):
    result = Judge(model_target(name, MISTAKES[name])).judge(prepare(find_case(case, 2))).result
    assert (result.verdict, result.cause) == ("fail", name)
