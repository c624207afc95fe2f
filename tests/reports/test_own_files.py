"""Nothing of the user's is replaced, and no absolute path gets into a report."""

import json
import sys
from xml.etree import ElementTree

import pytest
import tconform
from tconform.conformance.results.records import Cause
from tconform.reports.paths import without_paths
from tconform.spec.files import SIGNATURE, check_replaceable, is_ours, remove_ours

PORT = """
def forward(config, weights, inputs):
    open(__file__ + ".missing")
"""


@pytest.fixture
def stored(root):
    return tconform.read_results(root / "tests/stored/results-1.json")


@pytest.mark.parametrize(
    "name", ["index.html", "report.md", "results.json", "junit.xml", "badges/overall.svg", "badges/numpy.svg"]
)
def test_a_users_file_is_not_replaced_by_a_report(tmp_path, stored, name):
    (tmp_path / "badges").mkdir()
    (tmp_path / name).write_text("## nn.Transformer conformance\n\nMy notes on tconform.")
    with pytest.raises(tconform.InputError, match=f"{name}: was not written by tconform"):
        tconform.write_reports(stored, str(tmp_path))
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [tmp_path / name]
    assert "My notes" in (tmp_path / name).read_text()


def test_the_refusal_comes_before_any_target_starts(cli, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = cli("run", "-b", "no-such-target", "--out", ".")
    assert (done.returncode, "index.html: was not written by tconform" in done.stderr) == (2, True)


def test_every_report_knows_itself(tmp_path, stored):
    tconform.write_reports(stored, tmp_path)
    assert all(is_ours(path) for path in tmp_path.rglob("*.*"))


def test_the_files_of_release_0_1_are_recognised(root, tmp_path):
    heads = json.loads((root / "tests/stored/file-heads-0.1.json").read_text())
    for name, head in heads.items():
        (tmp_path / name).write_bytes(head.encode("latin-1"))
    assert [name for name in heads if is_ours(tmp_path / name)] == list(heads) != []


def test_arrays_are_ours_only_if_our_file_names_them(tmp_path):
    script, arrays, case = (tmp_path / f"repro.{suffix}" for suffix in ("py", "npz", "yaml"))
    arrays.write_bytes(b"PK")
    case.write_text("component: encoder\n")
    script.write_text(f"# {SIGNATURE}\n")
    for mine in (arrays, case):
        with pytest.raises(tconform.InputError):
            check_replaceable(script, mine)
    script.write_text(f"# {SIGNATURE}\nload('repro.npz')\n")
    remove_ours(script, arrays, case)
    assert list(tmp_path.iterdir()) == [case]


@pytest.mark.parametrize("name", ["manifest.json", "masks/src_mask-causal.safetensors"])
def test_export_replaces_only_an_export(tmp_path, name):
    for _ in range(2):
        assert tconform.export(str(tmp_path), pattern="masks/src_mask-causal")
    (tmp_path / name).write_text('{"format": 1, "name": "mine"}')
    with pytest.raises(tconform.InputError, match="was not written by tconform"):
        tconform.export(str(tmp_path), pattern="masks/src_mask-causal")
    assert "mine" in (tmp_path / name).read_text()


@pytest.mark.parametrize("command", [("run", "-b", "no-such-target"), ("report", "missing.json")])
def test_a_run_that_ends_early_leaves_no_green_junit(cli, tmp_path, stored, command):
    stored.results = [result for result in stored.results if result.verdict == "pass"]
    tconform.write_reports(stored, tmp_path / "out")
    assert ElementTree.parse(tmp_path / "out/junit.xml").getroot().get("errors") == "0"
    assert cli(*command, "--out", "out").returncode == 2
    assert ElementTree.parse(tmp_path / "out/junit.xml").getroot().get("errors") == "1"
    assert tconform.read_results(tmp_path / "out").results == stored.results


def test_no_report_holds_an_absolute_path(tmp_path, root, cases):
    port = tmp_path / "secret name" / "my project" / "port.py"
    port.parent.mkdir(parents=True)
    port.write_text(PORT)
    results = tconform.run(f"{port}:forward@{sys.executable}", cases / "distance-bias.yaml")
    assert str(port) in results.results[0].message
    tconform.write_reports(results, tmp_path / "out")
    for path in (tmp_path / "out").rglob("*.*"):
        text = path.name + path.read_text(encoding="utf-8")
        assert [leak for leak in ("secret", str(tmp_path), str(root), sys.executable) if leak in text] == []
    assert next(iter(tconform.read_results(tmp_path / "out").targets)).startswith("…/my project/port.py:forward@")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('File "/srv/an a/venv/lib/python3.11/site-packages/torch/nn.py", line 2', 'File "torch/nn.py", line 2'),
        ("wrote\n/srv/ann/runs/7/model.pt.", "wrote\n…/7/model.pt."),
        ("--inputs={here}/data/batch.npz", "--inputs=data/batch.npz"),
        ("{home}/port.py:forward", "~/port.py:forward"),
        ("torch@/usr/envs/old/bin/python", "torch@…/old/bin/python"),
        ("/srv/a/src/p.py and /srv/b/src/p.py", "…/a/src/p.py and …/b/src/p.py"),
        ("/encoder/layers.0/MatMul, masks/a/b, 1/2, Q / √d, https://example.org/usr/a.html", None),
    ],
)
def test_paths_are_shortened_and_other_text_is_not(stored, tmp_path, monkeypatch, text, shown):
    (tmp_path / "at work").mkdir()
    monkeypatch.chdir(tmp_path / "at work")
    monkeypatch.setenv("HOME", str(tmp_path / "ann"))
    text = text.format(here=tmp_path / "at work", home=tmp_path / "ann")
    stored.causes["any"] = Cause(kind="symptom", title=text)
    assert without_paths(stored)[0].causes["any"].title == (shown or text)
