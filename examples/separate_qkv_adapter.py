"""tconform run -b examples/separate_qkv_adapter.py:SeparateQkv"""

import tconform
import torch
from separate_qkv import Transformer

OURS = {"self_attn": "attend", "multihead_attn": "cross", "out_proj": "out", "linear1": "up", "linear2": "down"}


class SeparateQkv(tconform.Adapter):
    def build(self, component, config, dtype):
        return Transformer(config)

    def load(self, model, weights):
        state = {}
        for name, weight in weights.items():
            name = ".".join(OURS.get(part, part) for part in name.split("."))
            parts = [name.replace("in_proj_", f"{x}.") for x in "qkv"] if "in_proj_" in name else [name]
            state |= zip(parts, torch.tensor(weight).chunk(len(parts)), strict=True)
        model.load_state_dict(state)

    def convert(self, array):
        return torch.from_numpy(array)

    def forward(self, model, inputs):
        return model.eval()(**inputs).detach().numpy()

    def training(self, model, inputs):
        return model.train()(**inputs).detach().numpy()
