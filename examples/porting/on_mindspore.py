"""The same translator as an ordinary MindSpore model.

`on_mindspore.py blank FILE` saves it untrained, for `convert --like`. `on_mindspore.py run FILE` loads and decodes.
"""

import sys

import mindspore as ms
from mindspore import nn
from task import LENGTH, SETTINGS, VOCABULARY, masks, translate


class Translator(nn.Cell):
    def __init__(self):
        super().__init__()
        width = SETTINGS["d_model"]
        self.tokens, self.positions = nn.Embedding(VOCABULARY, width), nn.Embedding(LENGTH, width)
        self.transformer = nn.Transformer(**SETTINGS)
        self.generator = nn.Dense(width, VOCABULARY)

    def construct(self, source, target, **blocked):
        src, tgt = (self.tokens(x) + self.positions.embedding_table[: x.shape[1]] for x in (source, target))
        return self.generator(self.transformer(src, tgt, **blocked))


def logits_of(source, target):
    blocked = {name: ms.Tensor(mask) for name, mask in masks(source, target).items()}
    return model(ms.Tensor(source), ms.Tensor(target), **blocked).asnumpy()


model, (action, file) = Translator(), sys.argv[1:]
if action == "blank":
    ms.save_checkpoint(model, file)
else:
    missing, unused = ms.load_param_into_net(model, ms.load_checkpoint(file))
    print(f"missing: {missing}, unused: {unused}")
    translate(logits_of, "mindspore.txt")
