"""ONNX Runtime on real exports. A trace takes seconds, so what the exporters share is tested on the legacy one."""

import runpy
import signal
import subprocess
import sys
from fnmatch import fnmatchcase

import pytest
import tconform
from tconform.backends.frameworks.onnxruntime import FRAMEWORK
from tconform.backends.frameworks.onnxruntime.signature import BATCH, KEYS, QUERIES, signature_of
from tconform.backends.targets import Settings
from tconform.conformance.cases.builder import make_case
from tconform.conformance.cases.selection import find_case
from tconform.conformance.diagnosis.repro import write_repro
from tconform.conformance.running.judge import Judge
from tconform.conformance.running.session import session
from tconform.conformance.suite import default_set
from tconform.conformance.trials import prepare
from tconform.spec.errors import InputError

DEFAULT, OPSET23, LEGACY, LEGACY_DYNAMIC = FRAMEWORK.modes
# The last of each is how its script ends: with wrong numbers (None), an exception's words, or a signal.
FAULTS = [
    (DEFAULT, "sdpa/padding-as-mask", "rejects-attn_mask", "inconsistent q_sequence_length"),
    (DEFAULT, "sdpa/scale-of-0", "raises-Fail", "scale must be greater than 0"),
    (DEFAULT, "sdpa/bfloat16", "rejects-bfloat16", "NOT_IMPLEMENTED"),
    (DEFAULT, "layouts/sdpa-self-empty-batch", "rejects-empty-input", "Batch size must be greater than 0"),
    (DEFAULT, "precision/float64-attention", "float64-as-float32", None),
    (OPSET23, "components/encoder_layer-padded-masks", "rejects-src_key_padding_mask", "inconsistent q_sequence"),
    (LEGACY, "masks/left-padded-causal-post-norm", "nan-on-empty-row", None),
    (LEGACY, "masks/huge-values-in-padded-slots", "nan-in-padding", None),
    (LEGACY, "components/decoder-gelu-module", "decoder-module-becomes-relu", None),
    (LEGACY, "options/attention-hint-with-bias-kv", "hint-hides-extra-keys", None),
    (LEGACY, "options/attention-false-hint", "false-hint-trusted", None),
    (LEGACY, "precision/float64-mask-attention", "rejects-other-float-mask", "dtypes must be the same"),
    (LEGACY, "precision/float64-post-norm", "rejects-float64", "Unsupported type for attn_mask"),
    (LEGACY, "layouts/empty-batch-in-attention", "worker-died", signal.SIGFPE),
    (LEGACY_DYNAMIC, "components/encoder_layer-batch-first", "raises-Fail", f"requested shape:{{{QUERIES},"),
    (LEGACY_DYNAMIC, "precision/float16-encoder_layer", "worker-died", signal.SIGSEGV),
]


@pytest.fixture(scope="module")
def judges():
    with session(list(FRAMEWORK.modes), Settings(jobs=1)) as started:
        yield {target.name: Judge(target, workarounds=1) for target in started.ready()}


def judged(judge, case, folder):
    """The result, and the path of a script that makes the same call."""
    trial = prepare(case)
    judgement = judge.judge(trial)
    script = write_repro(folder / "repro.yaml", judge.target, trial, judgement.finding, judgement.result.cause, "Title")
    assert "import onnxruntime" in script.read_text() and "import tconform" not in script.read_text()
    return judgement.result, script


def exit_code(script):
    with pytest.raises(SystemExit) as stop:
        runpy.run_path(str(script))
    return stop.value.code


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("target", "case"),
    [
        (DEFAULT, "sdpa/causal-with-mask"),
        (DEFAULT, "sdpa/grouped-heads"),
        (DEFAULT, "sdpa/scale"),
        (DEFAULT, "components/attention-key-is-value"),
        (LEGACY, "components/attention-self-masked"),
        (LEGACY, "components/encoder-from-layer"),
        (LEGACY, "options/target-hint"),
    ],
)
def test_a_right_call_passes_and_so_does_its_script(tmp_path, judges, target, case):
    result, script = judged(judges[target], find_case(case, 0), tmp_path)
    assert (result.verdict, exit_code(script)) == ("pass", 0)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("target", "case", "cause", "ending"), FAULTS)
def test_a_known_deviation_is_found_and_its_script_shows_it(tmp_path, judges, target, case, cause, ending):
    result, script = judged(judges[target], find_case(case, 0), tmp_path)
    assert (result.cause, bool(result.known)) == (cause, True)
    if ending is None:
        assert exit_code(script) == 1
    elif isinstance(ending, str):
        with pytest.raises(Exception, match=ending):
            runpy.run_path(str(script))
    else:
        assert subprocess.run([sys.executable, script], capture_output=True).returncode == -ending


def test_every_known_deviation_is_among_those_faults():
    shown = {
        entry.reason
        for entry in FRAMEWORK.deviations
        for target, _, cause, _ in FAULTS
        if entry.cause == cause and target in (entry.targets or FRAMEWORK.modes)
    }
    assert shown == {entry.reason for entry in FRAMEWORK.deviations}


def test_the_cases_that_a_mode_always_gets_exist():
    patterns = [pattern for mode in FRAMEWORK.modes.values() for pattern in mode.always]
    assert [pattern for pattern in patterns if not any(fnmatchcase(case, pattern) for case in default_set())] == []


def test_one_trace_serves_other_sizes_and_other_weights(judges):
    signatures, masks = set(), {"attn_mask": "bias:3d", "key_padding_mask": "right:float"}
    for seed, (batch, keys, queries) in enumerate([(3, 7, 5), (1, 1, 1), (2, 40, 1)]):
        case = make_case("sizes", "attention", batch=batch, source=keys, target=queries, **masks).reseeded(seed)
        trial = prepare(case)
        assert judges[DEFAULT].judge(trial).result.verdict == "pass"
        signatures.add(signature_of(trial.call.definition, trial.call.config.given(), trial.call.inputs))
    (signature,) = signatures
    assert signature.inputs[3].shape == (BATCH * case.config.nhead, QUERIES, KEYS)


def test_a_negative_scale_is_unsupported(judges):
    result = judges[DEFAULT].judge(prepare(find_case("sdpa/causal-negative-scale", 0))).result
    assert result.verdict == "unsupported"


def test_another_device_is_refused_since_the_runtime_would_fall_back_to_the_cpu():
    with pytest.raises(InputError, match="CPU execution provider"):
        tconform.run(LEGACY, pattern="components/attention-self", device="cuda")
