"""A quick part of benchmarks/compare.py, and the command itself on the manual's walk-through."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from compare_cases import designed, fresh, later, unseen
from compare_cases.planting import run, score

QUICK = (
    "five slips at once",
    "pre-norm",
    "heads",
    "no memory mask",
    "dropout's argument",
    "dropout left on",
    "a scale moved across a module",
    "own attention's scale",
    "speech with bare parameters",
    "Llama with fused matrices",
    "functional tanh GELU",
    "BERT's mask as it is",
    "GPT-2: three at once",
    "ViT: patches by column",
    "tagger",
    "towers in the other order",
    "rotary LM: hidden before the norm",
    "recogniser: same padding",
    "reader: wrong residual",
    "reader: faint slips that add up",
    "translator: no scale",
)
CASES = {case.name: case for case in (*designed.CASES, *unseen.CASES, *fresh.CASES, *later.CASES)}


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", QUICK)
def test_every_slip_is_placed_and_explained_and_nothing_else_is_blamed(name):
    case = CASES[name]
    results = run(case)
    assert score(case, results) == (len(case.slips), len(case.slips), 0), results


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_batch_first_is_not_blamed_where_the_port_transposes_its_input():
    (slip,) = run(CASES["translator: heads in another layout"]).failures
    assert "2 heads, not 4" in slip.message
    assert "batch_first" not in slip.message


def test_the_walk_through_in_the_manual(tmp_path, root):
    """Runs each `$` line of the page, and looks for the lines shown under it, where … stands for anything."""
    shutil.copytree(root / "examples" / "porting", tmp_path, dirs_exist_ok=True)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    blocks = "".join(re.findall(r"```console\n(.*?)```", (root / "docs" / "porting.md").read_text(), re.S))
    steps = [step.splitlines() for step in re.split(r"^\$ ", blocks, flags=re.M)[1:]]
    assert len(steps) >= 6
    for command, *shown in steps:
        done = subprocess.run(command, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == any("The port differs" in line for line in shown), done.stdout + done.stderr
        for line in shown:
            parts = (r"\s+".join(map(re.escape, part.split())) for part in line.split("…"))
            assert re.search(".*".join(parts), done.stdout), done.stdout
    assert (tmp_path / "torch.txt").read_text() == (tmp_path / "mindspore.txt").read_text()
