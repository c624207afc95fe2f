"""A bad file gets one line that names it and the cause, and never runs code."""

import io
import pickle
import zipfile
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from tconform.backends.checkpoints import read_tensors, write_tensors
from tconform.backends.checkpoints.formats import contents, inert_pickle
from tconform.spec.errors import InputError

TENSORS = {"fc.weight": np.arange(6, dtype=np.float32).reshape(2, 3), "fc.bias": np.ones(2, np.float16)}


def refusal(path):
    with pytest.raises(InputError) as caught:
        read_tensors(path)
    message = str(caught.value)
    assert message.startswith(f"{path}: ") and message.isprintable()
    return message.removeprefix(f"{path}: ")


def zipped(path, members, compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.pt"


@pytest.fixture(scope="module", params=[".pt", ".safetensors", ".npz", ".ckpt", ".legacy"])
def sound_file(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / f"model{request.param}"
    if request.param == ".legacy":
        tensors = {name: torch.from_numpy(array) for name, array in TENSORS.items()}
        torch.save(tensors, path, _use_new_zipfile_serialization=False)
    else:
        write_tensors(path, TENSORS)
    return path


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"<html>Not found</html>", "is not a torch"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        (pickle.dumps({"a": 1}), "plain pickle"),
    ],
)
def test_other_files(path, data, cause):
    path.write_bytes(data)
    assert cause in refusal(path)


def test_missing_file_and_folder(path):
    assert "No such file" in refusal(path)
    assert "is a folder" in refusal(path.parent)


def test_truncated(sound_file, path):
    data = sound_file.read_bytes()
    for length in (12, len(data) // 3, len(data) - 1):
        path.write_bytes(data[:length])
        assert "truncated" in refusal(path)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(edits=st.lists(st.tuples(st.integers(0, 2000), st.integers(0, 255)), min_size=1, max_size=4))
def test_corrupted_bytes_are_read_or_refused(sound_file, edits):
    data = bytearray(sound_file.read_bytes())
    for position, byte in edits:
        data[position % len(data)] = byte
    path = sound_file.with_stem("corrupted")
    path.write_bytes(data)
    try:
        tensors = read_tensors(path)
    except InputError as error:
        assert str(error).startswith(str(path)) and str(error).isprintable()
    else:
        assert all(len(tensor.tobytes()) <= len(data) for tensor in tensors.values())


@pytest.mark.parametrize("suffix", [".pt", ".npz", ".ckpt"])
def test_checksums_are_checked(path, suffix):
    path = path.with_suffix(suffix)
    write_tensors(path, TENSORS)
    trailer = b"crc_num" + bytes(10) if suffix == ".ckpt" else b""
    path.write_bytes(path.read_bytes().replace(TENSORS["fc.weight"].tobytes(), bytes(24)) + trailer)
    assert "checksum" in refusal(path)


def test_no_code_runs(path):
    marker = path.with_name("ran")

    class LeavesAMarker:
        def __reduce__(self):
            return Path.touch, (marker,)

    torch.save({"weight": torch.ones(2), "extra": LeavesAMarker()}, path)
    assert list(read_tensors(path)) == ["weight"]
    np.savez(path.with_suffix(".npz"), extra=np.array([LeavesAMarker()]))
    assert "extra holds pickled Python objects" in refusal(path.with_suffix(".npz"))
    assert not marker.exists()


@pytest.mark.parametrize("zipfile_format", [True, False])
@pytest.mark.parametrize("wrap", [lambda model: model, lambda model: {"model": model, "loss": torch.ones(())}])
def test_whole_model(path, wrap, zipfile_format):
    torch.save(wrap(torch.nn.Linear(2, 2)), path, _use_new_zipfile_serialization=zipfile_format)
    assert "whole pickled model" in refusal(path) and "torch.save(model.state_dict()" in refusal(path)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_torchscript(path):
    torch.jit.trace(torch.nn.Linear(2, 2), torch.ones(2)).save(path)
    assert "TorchScript" in refusal(path) and "state_dict" in refusal(path)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ({"epoch": 3}, "holds no tensors"),
        ({"a\nb": torch.eye(2).to_sparse()}, r"a\nb is not a plain dense tensor"),
        ({"w": torch.ones(2, device="meta")}, "w is not a plain dense tensor"),
        ({"w": torch.ones(2, dtype=torch.complex64).conj()}, "conjugated"),
        ({"w": torch.ones(2).to(torch.float8_e5m2)}, "unsupported element type float8_e5m2"),
        ({"w": torch.ones(1).expand(10**6, 10**6)}, "expands to 4,000,000,000,000 bytes"),
        ({"a.b": torch.ones(1), "a": {"b": torch.ones(1)}}, "two tensors named a.b"),
        ({"w" * 2000: torch.ones(1)}, "limit of 1,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unusable_contents(path, saved, cause):
    torch.save(saved, path)
    assert cause in refusal(path)


def test_strides_outside_the_storage(path):
    write_tensors(path, TENSORS)
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["archive/data/0"] = bytes(20)
    assert "tensor fc.weight reach outside its storage" in refusal(zipped(path, members))


def test_self_reference(path):
    loop = {"weight": torch.ones(1)}
    loop["again"] = loop
    torch.save(loop, path)
    assert "contains itself" in refusal(path)


def test_one_list_named_exponentially_often(path):
    tree = [0] * 1000
    for _ in range(20):
        tree = [tree] * 4
    torch.save(tree, path)
    assert "nested entries" in refusal(path)


@pytest.mark.parametrize(
    ("instructions", "cause"),
    [
        (pickle.NONE + pickle.TUPLE1 * 100_000, "nests deeper"),
        (pickle.EMPTY_DICT + pickle.NONE + pickle.TUPLE1 * 100_000 + pickle.NONE + pickle.SETITEM, "no tensors"),
        (pickle.NONE + pickle.LONG_BINPUT + b"\xff" * 4, "no tensors"),
        (pickle.BINBYTES8 + (2**50).to_bytes(8, "little"), "truncated"),
    ],
    ids=["deep value", "deep key", "huge memo", "huge bytes"],
)
def test_pickles_that_would_exhaust_an_unpickler(path, instructions, cause):
    assert cause in refusal(zipped(path, {"archive/data.pkl": b"\x80\x02" + instructions + pickle.STOP}))


def test_zip_bomb(path, monkeypatch):
    monkeypatch.setattr(contents, "FREE_EXPANSION_BYTES", 1000)
    assert "expands to 1,000,000 bytes" in refusal(zipped(path, {"a.npy": bytes(10**6)}, zipfile.ZIP_DEFLATED))
    assert "other than deflate" in refusal(zipped(path, {"a.npy": bytes(10)}, zipfile.ZIP_BZIP2))


def test_npy_header_that_claims_a_terabyte(path):
    header = io.BytesIO()
    np.lib.format.write_array_header_1_0(header, {"descr": "<f4", "fortran_order": False, "shape": (10**12,)})
    assert "tensor src has 0 bytes" in refusal(zipped(path, {"src.npy": header.getvalue()}))


def test_too_many_tensors(sound_file, monkeypatch):
    monkeypatch.setattr(contents, "MAX_TENSORS", 1)
    assert "limit of 1 tensors" in refusal(sound_file)


def test_too_many_instructions(path, monkeypatch):
    monkeypatch.setattr(inert_pickle, "MAX_INSTRUCTIONS", 10)
    write_tensors(path, TENSORS)
    assert "limit of 10 pickle instructions" in refusal(path)


@pytest.mark.parametrize(
    ("name", "tensor", "cause"),
    [
        ("a.h5", np.ones(1), "suffix must be"),
        ("a.ckpt", np.ones(1, complex), "complex"),
        ("a.pt", np.array("x"), "type"),
    ],
)
def test_a_refused_write_keeps_the_earlier_file(tmp_path, name, tensor, cause):
    (tmp_path / name).write_text("earlier")
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        write_tensors(tmp_path / name, {"first": np.ones(1), "second": tensor})
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]
