"""A framework from outside the package: one file gives it pinned versions and known deviations."""

import os
import subprocess
import sys
import zipfile

import pytest
import tconform

LIBRARY = """
import numpy as np
__version__ = "{version}"

def attention(query, key, value, keep, heads, weights):
    def project(x, name):
        y = x @ weights[name + ".weight"] + weights[name + ".bias"]
        return y.reshape(*y.shape[:2], heads, -1).swapaxes(1, 2)
    q, k, v = project(query, "q"), project(key, "k"), project(value, "v")
    scores = q @ k.swapaxes(-1, -2) / np.float32({divisor})
    exps = np.exp(scores - scores.max(-1, keepdims=True)) * (True if keep is None else keep)
    mixed = (exps / exps.sum(-1, keepdims=True)) @ v
    return mixed.swapaxes(1, 2).reshape(query.shape) @ weights["o.weight"] + weights["o.bias"]
"""
DIVISORS = {"1.0": "1", "2.0": "q.shape[-1] ** 0.5"}
CASES = ("-k", "components/attention-b*")


def write_wheel(folder, version):
    info = f"toylib-{version}.dist-info"
    with zipfile.ZipFile(folder / f"toylib-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("toylib.py", LIBRARY.format(version=version, divisor=DIVISORS[version]))
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: toylib\nVersion: {version}\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture(scope="module")
def environment(tmp_path_factory, root):
    folder = tmp_path_factory.mktemp("plugin")
    for version in DIVISORS:
        write_wheel(folder, version)
    (info := folder / "toy_plugin-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: toy-plugin\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[tconform.frameworks]\ntoy = toy_framework:FRAMEWORK\n")
    paths = [str(folder), str(root / "tests" / "targets"), *filter(None, [os.environ.get("PYTHONPATH")])]
    settings = {"PYTHONPATH": os.pathsep.join(paths), "UV_FIND_LINKS": str(folder), "TCONFORM_CACHE": str(folder)}
    return os.environ | settings


def test_pinned_versions_hold_whatever_the_working_folder_says_and_get_their_own_deviations(cli, tmp_path, environment):
    (tmp_path / "pyproject.toml").write_text('[tool.uv]\noverride-dependencies = ["toylib==2.0"]\n')
    done = cli("run", "-b", "toy==1.0", "-b", "toy==2.0", *CASES, env=environment)
    assert done.returncode == 0, done.stdout + done.stderr
    results = tconform.read_results(tmp_path / "tconform-out")
    assert {name: target.version for name, target in results.targets.items()} == {"toy==1.0": "1.0", "toy==2.0": "2.0"}
    assert {(r.target, r.verdict, r.cause, r.known) for r in results.results} == {
        ("toy==1.0", "fail", "scale-missing", "Scores are not divided."),
        ("toy==2.0", "pass", None, None),
    }


def test_a_pinned_version_that_is_shadowed_is_refused(cli, tmp_path, environment):
    (tmp_path / "toylib.py").write_text(LIBRARY.format(version="2.0", divisor=DIVISORS["2.0"]))
    shadowed = environment | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{environment['PYTHONPATH']}"}
    done = cli("run", "-b", "toy==1.0", *CASES, env=shadowed)
    assert done.returncode == 2
    assert "version 2.0, not 1.0" in done.stderr


def test_its_template_gives_a_reproduction_that_needs_only_the_library(cli, tmp_path, environment):
    assert cli("explain", "components/attention-self", "-b", "toy==1.0", env=environment).returncode == 1
    script = tmp_path / "tconform-out" / "repro.py"
    assert "subprocess" not in script.read_text()
    for version, code in (("1.0", 1), ("2.0", 0)):
        script.with_name("toylib.py").write_text(LIBRARY.format(version=version, divisor=DIVISORS[version]))
        done = subprocess.run([sys.executable, "-B", script], capture_output=True, text=True)
        assert (done.returncode, "actual:" in done.stdout) == (code, True)


def test_an_absent_framework_says_how_to_get_it(cli, environment):
    done = cli("run", "-b", "toy", env=environment)
    assert done.returncode == 2
    assert "pip install toylib" in done.stderr
    assert "-b toy==2.0" in done.stderr
