"""tconform run -b examples/separate_qkv_adapter.py:SeparateQkv"""

import tconform
from separate_qkv import Transformer


class SeparateQkv(tconform.ModuleAdapter):
    weights = {
        "in_proj": ("q", "k", "v"),
        "self_attn": "attend",
        "multihead_attn": "cross",
        "out_proj": "out",
        "linear1": "up",
        "linear2": "down",
    }

    def build(self, component, config, dtype):
        return Transformer(config)
