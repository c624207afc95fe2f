"""Files written by the real frameworks are read here, and the reverse."""

import argparse
import pickle
import subprocess
import sys
import tracemalloc
from collections import defaultdict

import mindspore as ms
import numpy as np
import pytest
import safetensors.torch
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from mindspore.train import serialization
from tconform.backends.checkpoints import read_tensors, write_tensors
from tconform.backends.checkpoints.formats import ckpt, pickled_arrays
from tconform.backends.checkpoints.formats.contents import DTYPES
from tconform.spec.dtypes import dtype_named
from tconform.spec.errors import InputError

SUFFIXES = [".pt", ".safetensors", ".npz", ".ckpt"]
REAL_DTYPES = [name for name in DTYPES if "complex" not in name]


def bits(tensors):
    return {name: (array.dtype.name, array.shape, array.tobytes()) for name, array in tensors.items()}


def torch_bits(tensors):
    return {
        name: (
            str(tensor.dtype).removeprefix("torch."),
            tuple(tensor.shape),
            bytes(tensor.detach().clone(memory_format=torch.contiguous_format).untyped_storage().tolist()),
        )
        for name, tensor in tensors.items()
    }


def arrays(dtypes=REAL_DTYPES):
    grid = np.arange(6).reshape(2, 3)
    odd = {"scalar": np.array(2.5), "empty": np.zeros((0, 3)), "transposed": grid.T, "file": grid[0, ::2]}
    return {name: grid.astype(dtype_named(name)) for name in dtypes} | odd


@pytest.mark.parametrize(
    "options", [{}, {"pickle_protocol": 5}, {"_use_new_zipfile_serialization": False}], ids=["zip", "five", "legacy"]
)
def test_reads_what_torch_saves(tmp_path, options):
    grid = torch.arange(12.0).reshape(3, 4)
    tagged = grid.clone()
    tagged.note = "a Python attribute changes how the tensor is pickled"
    tensors = {name: grid.to(getattr(torch, name)) for name in DTYPES} | {
        "scalar": torch.tensor(3),
        "empty": torch.zeros(0, 3),
        "transposed": grid.T,
        "shared": grid[1:, ::2],
        "expanded": grid[0].expand(5, 4),
        "parameter": torch.nn.Parameter(grid + 1),
        "tagged": tagged,
    }
    torch.save(tensors, tmp_path / "model.pt", **options)
    assert bits(read_tensors(tmp_path / "model.pt")) == torch_bits(tensors)


@pytest.mark.parametrize("name", ["model.pt", "lightning.ckpt", "MODEL.PTH", "no-suffix"])
def test_nested_containers_give_dotted_names(tmp_path, name):
    one = torch.ones(1)
    settings = {"args": argparse.Namespace(lr=0.1), "activation": torch.nn.GELU(), "rng": np.random.get_state()}
    nested = {"state_dict": {"module.fc.weight": one}, "more": [(one, 2), defaultdict(list, {3: one})], "seen": {1}}
    torch.save(nested | settings, tmp_path / name)
    assert list(read_tensors(tmp_path / name)) == ["state_dict.module.fc.weight", "more.0.0", "more.1.3"]


def test_a_lone_tensor_has_the_empty_name(tmp_path):
    np.save(tmp_path / "x.npy", np.float32([1, 2]))
    torch.save(torch.tensor([1.0, 2.0]), tmp_path / "x.pt")
    assert (
        bits(read_tensors(tmp_path / "x.npy"))
        == bits(read_tensors(tmp_path / "x.pt"))
        == bits({"": np.float32([1, 2])})
    )


@pytest.mark.parametrize("mmap", [False, True])
def test_torch_loads_what_is_written(tmp_path, mmap):
    write_tensors(tmp_path / "model.PT", arrays(DTYPES))
    assert torch_bits(torch.load(tmp_path / "model.PT", weights_only=True, mmap=mmap)) == bits(arrays(DTYPES))


def test_safetensors_both_ways(tmp_path):
    write_tensors(tmp_path / "ours.safetensors", arrays())
    loaded = safetensors.torch.load_file(tmp_path / "ours.safetensors")
    safetensors.torch.save_file(loaded, tmp_path / "theirs.safetensors", metadata={"format": "pt"})
    assert torch_bits(loaded) == bits(arrays()) == bits(read_tensors(tmp_path / "theirs.safetensors"))


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_reads_what_numpy_saves(tmp_path, save):
    tensors = {name: array for name, array in arrays(DTYPES).items() if name != "file"}
    save(tmp_path / "a.npz", **tensors, big_endian=np.array([1, 2], ">f4"), note="text")
    assert bits(read_tensors(tmp_path / "a.npz")) == bits(tensors | {"big_endian": np.float32([1, 2])})


def test_pickled_arrays_both_ways(tmp_path):
    tensors = arrays([name for name in DTYPES if name not in ("bfloat16", "uint16")])
    (tmp_path / "theirs").write_bytes(pickle.dumps(tensors | {"names": {"a": "b"}}, protocol=4))
    pickled_arrays.write(tmp_path / "ours", tensors, None)
    assert (
        bits(read_tensors(tmp_path / "theirs")) == bits(tensors) == bits(pickle.loads((tmp_path / "ours").read_bytes()))
    )


def test_mindspore_safetensors_checksum(tmp_path):
    path = tmp_path / "model.safetensors"
    ms.save_checkpoint(ms.nn.Dense(2, 3), str(path), format="safetensors", crc_check=True, append_dict={"epoch": 3})
    weight = read_tensors(path)["weight"].tobytes()
    path.write_bytes(path.read_bytes().replace(weight, weight[::-1]))
    with pytest.raises(InputError, match="checksum is wrong"):
        read_tensors(path)


def test_numpy_loads_what_is_written(tmp_path):
    tensors = arrays(["float32", "bool"])
    write_tensors(tmp_path / "a.npz", tensors)
    assert bits(dict(np.load(tmp_path / "a.npz", allow_pickle=False))) == bits(tensors)


@pytest.mark.parametrize("crc_check", [False, True])
def test_mindspore_both_ways_with_slices(tmp_path, monkeypatch, crc_check):
    monkeypatch.setattr(serialization, "SLICE_SIZE", 1)
    monkeypatch.setattr(ckpt, "SLICE_BYTES", 1024)
    tensors = arrays() | {"sliced": np.arange(1000.0).reshape(10, 100)}
    write_tensors(tmp_path / "ours.ckpt", tensors)
    loaded = ms.load_checkpoint(str(tmp_path / "ours.ckpt"))
    assert loaded.pop("empty").shape == tensors.pop("empty").shape  # MindSpore would not save it again.
    ms.save_checkpoint(loaded, str(tmp_path / "theirs.ckpt"), crc_check=crc_check, append_dict={"epoch": 3, "by": "mé"})
    assert bits(read_tensors(tmp_path / "theirs.ckpt")) == bits(tensors | {"epoch": np.array(3)})


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_reading_makes_no_copy(tmp_path, suffix):
    write_tensors(tmp_path / f"large{suffix}", {"weight": np.ones(2**21, np.float32)})
    tracemalloc.start()
    weight = read_tensors(tmp_path / f"large{suffix}")["weight"]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < weight.nbytes / 8


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_written_files_have_ordinary_permissions(tmp_path, suffix):
    (tmp_path / "plain").touch()
    write_tensors(tmp_path / f"a{suffix}", arrays())
    assert (tmp_path / f"a{suffix}").stat().st_mode == (tmp_path / "plain").stat().st_mode


def test_no_framework_is_imported(tmp_path):
    script = f"""
import pathlib, sys, numpy
from tconform.backends.checkpoints import read_tensors, write_tensors
for suffix in {SUFFIXES}:
    write_tensors(path := pathlib.Path("a" + suffix), {{"a": numpy.ones(2)}})
    read_tensors(path)
sys.exit("torch" in sys.modules or "mindspore" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == 0


@st.composite
def any_bits(draw):
    dtype = dtype_named(draw(st.sampled_from(REAL_DTYPES)))
    shape = draw(st.lists(st.integers(0, 3), max_size=4))
    size = int(np.prod(shape)) * dtype.itemsize
    array = np.frombuffer(draw(st.binary(min_size=size, max_size=size)), dtype).reshape(shape)
    return array.T if draw(st.booleans()) else array


@pytest.mark.parametrize("suffix", SUFFIXES)
@settings(derandomize=True, deadline=None, max_examples=30)
@given(tensors=st.dictionaries(st.text("ab.0/ ấ\n", max_size=8), any_bits(), min_size=1, max_size=4))
def test_round_trip_is_bit_for_bit(tmp_path_factory, suffix, tensors):
    path = tmp_path_factory.getbasetemp() / f"round-trip{suffix}"
    write_tensors(path, tensors)
    assert bits(read_tensors(path)) == bits(tensors)
