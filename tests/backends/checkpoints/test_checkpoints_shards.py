"""An index, a folder or any one shard opens the whole model."""

import json

import pytest
import torch
from safetensors.torch import save_file
from tconform.backends.checkpoints import convert, find_model, read_tensors
from tconform.spec.errors import InputError
from torch import nn

FIRST, SECOND = (f"model-0000{number}-of-00002.safetensors" for number in (1, 2))
INDEX = "model.safetensors.index.json"


@pytest.fixture
def folder(tmp_path):
    state = nn.TransformerEncoder(nn.TransformerEncoderLayer(8, 2, 8, batch_first=True), 4).state_dict()
    places = {name: FIRST if name.split(".")[1] in "01" else SECOND for name in state}
    for shard in (FIRST, SECOND):
        save_file({name: tensor for name, tensor in state.items() if places[name] == shard}, tmp_path / shard)
    (tmp_path / INDEX).write_text(json.dumps({"weight_map": places}), "utf-8-sig")
    return tmp_path


@pytest.mark.parametrize(
    ("name", "indexed"), [(INDEX, True), *((n, i) for n in ("", FIRST, SECOND) for i in (True, False))]
)
def test_each_way_in(folder, name, indexed):
    if not indexed:
        (folder / INDEX).unlink()
    assert find_model(folder / name).sizes["num_encoder_layers"] == 4
    (folder / (FIRST if name == SECOND else SECOND)).unlink()
    with pytest.raises(InputError, match=r"in 2 shards, but model-0000.-of-00002\.safetensors cannot be found"):
        find_model(folder / name)


def test_a_shard_of_any_name_is_known_by_its_index(folder):
    (folder / FIRST).rename(folder / "a.safetensors")
    (folder / INDEX).write_text((folder / INDEX).read_text("utf-8-sig").replace(FIRST, "a.safetensors"))
    assert len(read_tensors(folder / "a.safetensors")) == 48


@pytest.mark.parametrize(
    ("index", "cause"),
    [
        ({"weight_map": {"lost": FIRST}}, "lists lost, which no shard holds"),
        ({"weight_map": {"a": "../model.safetensors"}}, "outside its folder"),
        ({"weight_map": {}}, "holds no tensors"),
        ([], "is not an index"),
    ],
)
def test_a_bad_index(folder, index, cause):
    (folder / INDEX).write_text(json.dumps(index))
    with pytest.raises(InputError, match=cause):
        read_tensors(folder / INDEX)


def test_no_shard_is_written_over(folder):
    with pytest.raises(InputError, match="is one of the inputs"):
        convert(folder / FIRST, folder / SECOND, force=True)


def test_a_folder_of_several_checkpoints(tmp_path):
    for name in ("best.pt", "last.pt"):
        torch.save({"weight": torch.ones(1)}, tmp_path / name)
    with pytest.raises(InputError, match=r"name one: best\.pt, last\.pt"):
        read_tensors(tmp_path)
