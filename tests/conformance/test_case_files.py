"""Case files as people write them, and as they should not."""

import json
import resource

import jsonschema
import numpy as np
import pytest
import tconform
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from tconform.conformance.cases.case_files import read_case, read_cases, write_case
from tconform.conformance.cases.drawing import draw_call
from tconform.conformance.commands.generator import random_case
from tconform.conformance.trials import prepare

CLEAN = """\
config:
  d_model: 8
  nhead: 2
  num_encoder_layers: 1
  num_decoder_layers: 1
  dim_feedforward: 10
  activation: gelu
  batch_first: true
  layer_norm_eps: 0.00001
inputs:
  src: {shape: [1, 2, 8]}
  tgt: {shape: [1, 2, 8]}
  src_mask: [[0, -.inf], [0.5, 0]]
  tgt_mask: [[false, true], [false, false]]
"""
TOML = """\
[config]
d_model = 8
nhead = 2
num_encoder_layers = 1
num_decoder_layers = 1
dim_feedforward = 10
activation = "gelu"
batch_first = true
layer_norm_eps = 1e-5
[inputs]
src = {shape = [1, 2, 8]}
tgt = {shape = [1, 2, 8]}
src_mask = [[0, -inf], [0.5, 0]]
tgt_mask = [[false, true], [false, false]]
"""
JSON = json.dumps(yaml.safe_load(CLEAN))
SAME = {
    "bom.yaml": b"\xef\xbb\xbf" + CLEAN.encode(),
    "utf16.yaml": CLEAN.encode("utf-16"),
    "crlf.YML": CLEAN.replace("\n", "\r\n"),
    "exponent.yaml": CLEAN.replace("0.00001", "1e-5"),
    "zero-padded.yaml": CLEAN.replace("10", "010"),
    "case.yaml": CLEAN.replace("gelu", "GELU").replace("true", "True").replace("config", "Config"),
    "infinity.yaml": CLEAN.replace("-.inf", "−Infinity"),
    "null.yaml": "---\n" + CLEAN + "  memory_mask: null\n  src_key_padding_mask: None\n",
    "alias.yaml": CLEAN.replace("src: {", "src: &x {").replace("tgt: {shape: [1, 2, 8]}", "tgt: *x"),
    "plain.json": JSON,
    "quoted.json": b"\xef\xbb\xbf" + JSON.replace("-Infinity", '"-inf"').encode(),
    "bom.toml": b"\xef\xbb\xbf" + TOML.encode(),
}
BAD = {
    "": "is empty",
    "# nothing\n": "is empty",
    "- 1\n": "should hold keys and values",
    CLEAN.replace("nhead", "nheads"): "config.nheads: unknown key; did you mean nhead?",
    CLEAN.replace("tgt_mask", "tgt_msak"): "inputs.tgt_msak: is no argument of transformer; did you mean tgt_mask?",
    CLEAN.replace("shape", "shap", 1): "inputs.src.shap: unknown key; did you mean shape?",
    CLEAN.replace("[0.5, 0]", "[0.5]"): "inputs.src_mask: is a ragged list",
    CLEAN.replace("[0.5, 0]", "[true, 0]"): "inputs.src_mask: mixes true and false with numbers",
    CLEAN.replace("[0.5, 0]", "[half, 0]"): "inputs.src_mask: holds 'half'",
    CLEAN.replace("  tgt: {shape: [1, 2, 8]}\n", ""): "inputs.tgt: is missing",
    CLEAN.replace("nhead: 2", "nhead: two"): "config.nhead: should be a valid integer",
    CLEAN.replace("nhead: 2", "nhead: 2\n  nhead: 4"): "nhead: is given twice",
    CLEAN.replace("nhead: 2", "nhead: 2\n  final_norm: true"): "config.final_norm: is only for encoder and decoder",
    CLEAN.replace("  nhead", "\tnhead"): "spaces, not tabs",
    CLEAN.replace("batch_first: true", "batch_first:"): "config.batch_first: has no value",
    "```yaml\n" + CLEAN: "line 1: found character that cannot start any token, in '```yaml'",
    CLEAN + "---\n" + CLEAN: "several YAML documents",
    CLEAN + "dtype: float8\n": "dtype: should be",
    CLEAN.replace("[[0, -.inf], [0.5, 0]]", "{file: gone.npz}"): "gone.npz",
    "seed: !!python/object/apply:os.getpid []\n": "is not plain data",
}
BOMBS = {
    "terabyte": CLEAN.replace("[1, 2, 8]", "[100000, 100000, 100]"),
    "parameters": CLEAN.replace("d_model: 8", "d_model: 1000000"),
    "layers": CLEAN.replace("num_encoder_layers: 1", "num_encoder_layers: 1000000000"),
    "scores": CLEAN.replace("[1, 2, 8]", "[1, 1000000, 8]"),
    "nesting": "inputs: " + "[" * 100_000,
    "aliases": "a0: &a0 [0, 0]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)),
    "size": "#" * (9 << 20),
}


def written(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def contents(case):
    call = draw_call(case)
    arrays = {name: (x.dtype, x.shape, x.tobytes()) for name, x in (call.weights | call.inputs).items()}
    return call.component, call.config.given(), call.dtype, case.check, arrays


@pytest.mark.parametrize("name", SAME)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, name):
    clean = read_case(written(tmp_path / "clean.yaml", CLEAN))
    assert draw_call(clean).inputs["src_mask"].tolist() == [[0, -np.inf], [0.5, 0]]
    assert contents(read_case(written(tmp_path / name, SAME[name]))) == contents(clean)


@pytest.mark.parametrize("text", BAD, ids=list(BAD.values()))
def test_bad_input_gets_one_line_with_file_and_field(tmp_path, text):
    with pytest.raises(tconform.InputError) as raised:
        read_case(written(tmp_path / "bad.yaml", text))
    assert str(raised.value).startswith(str(tmp_path / "bad.yaml"))
    assert BAD[text] in str(raised.value)
    assert "\n" not in str(raised.value)


@pytest.mark.parametrize("name", BOMBS)
def test_limits_refuse_under_a_memory_cap(cli, tmp_path, name):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))

    done = cli("run", written(tmp_path / "bomb.yaml", BOMBS[name]), "-b", "numpy", preexec_fn=cap, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "limit" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.yaml", "-b", "numpy"], "missing.yaml: no such file"),
        ([".", "-b", "numpy"], "holds no .yaml"),
        (["-b", "toch"], "did you mean torch?"),
        (["-b", "gone.py:forward"], "gone.py: no such file"),
        (["-b", "numpy", "-k", "no-such-case"], "no case's ID matches"),
        (["-b", "numpy", "--shard", "3/2"], "--shard"),
        (["-b", "torch", "--device", "abacus"], "cannot compute on device 'abacus'"),
    ],
)
def test_bad_usage_exits_2_with_one_line(cli, arguments, message):
    done = cli("run", *arguments)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr


def test_two_files_cannot_share_an_id(tmp_path):
    written(tmp_path / "a.yaml", CLEAN), written(tmp_path / "a.json", JSON)
    with pytest.raises(tconform.InputError, match="same case ID"):
        read_cases([tmp_path])


def test_arrays_from_a_file_and_a_component_with_its_own_names(tmp_path):
    query = np.arange(24, dtype=np.float32).reshape(3, 8)
    np.savez(tmp_path / "arrays.npz", q=query)
    text = "component: attention\nconfig: {embed_dim: 8, num_heads: 2}\ninputs: {query: {file: arrays.npz, key: q}}"
    call = draw_call(read_case(written(tmp_path / "case.yaml", text)))
    assert (call.config.d_model, call.config.nhead, call.config.dropout) == (8, 2, 0)
    assert call.inputs["value"].tolist() == query.tolist()


def test_written_cases_read_back_the_same_and_fit_the_json_schema(tmp_path, root):
    schema = jsonschema.Draft202012Validator(json.loads((root / "docs" / "case.schema.json").read_text()))
    for index in range(0, 3000, 29):
        write_case(case := random_case(1, index), path := tmp_path / "case.yaml")
        assert contents(read_case(path)) == contents(case), index
        schema.validate(yaml.safe_load(path.read_text()))
    assert not schema.is_valid(yaml.safe_load(CLEAN.replace("nhead", "nheads")))


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 12) | st.floats() | st.sampled_from(["gelu", "attention", "bool", ""]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["shape", "data", "dtype", "nhead"]), inner)
    ),
    max_leaves=6,
)
PLACES = ["component", "dtype", "seed", "weights", "check", "config", "inputs", "config.nhead", "config.d_model"]
PLACES += ["config.custom_encoder", "config.dim_feedforward", "inputs.src", "inputs.tgt_mask", "inputs.src_mask"]


@settings(derandomize=True, max_examples=400, deadline=None, suppress_health_check=list(HealthCheck), database=None)
@given(st.sampled_from(PLACES), VALUES)
def test_any_value_anywhere_gives_a_trial_or_an_input_error(tmp_path, place, value):
    document = yaml.safe_load(CLEAN)
    section, _, key = place.rpartition(".")
    document.get(section, document)[key] = value
    try:
        assert prepare(read_case(written(tmp_path / "case.yaml", yaml.safe_dump(document)))).calls
    except tconform.InputError as error:
        assert "case.yaml" in str(error)
