"""Peak memory of converting a 1 GB model between each pair of formats, and of one with a single 1 GB tensor."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from tconform.backends.checkpoints import write_tensors
from tconform.spec.config import Config
from tconform.spec.modules import weight_shapes

MODELS = {
    "encoder": weight_shapes("encoder", Config(d_model=1024, dim_feedforward=4096, num_encoder_layers=20)),
    "one tensor": {"table": (250_000, 1024)},
}

for title, shapes in MODELS.items():
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "first.pt")
        values = {name: np.float32(at) for at, name in enumerate(shapes)}
        write_tensors(source, {name: np.broadcast_to(values[name], shape) for name, shape in shapes.items()})
        for name in ("a.ckpt", "b.safetensors", "c.npz", "d.pt"):
            command = [sys.executable, "-m", "tconform", "convert", source, destination := source.with_name(name)]
            _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
            assert status == 0
            size, peak = source.stat().st_size / 1e9, usage.ru_maxrss * 1024 / 1e9
            print(f"{title}, {size:.2f} GB, {source.suffix} to {destination.suffix}: peak {peak:.2f} GB")
            source.unlink()
            source = destination
