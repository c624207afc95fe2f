"""The same translator in MindSpore. As a script, it loads the checkpoint that it is given, and decodes."""

import sys

import mindspore as ms
from mindspore import nn
from task import DISTANCE_BIAS, LENGTH, PAD, SETTINGS, VOCABULARY, causal_mask, distance_bias, translate


class Translator(nn.Cell):
    def __init__(self):
        super().__init__()
        width = SETTINGS["d_model"]
        self.tokens, self.positions = nn.Embedding(VOCABULARY, width), nn.Embedding(LENGTH, width)
        self.transformer = nn.Transformer(**SETTINGS)
        self.generator = nn.Dense(width, VOCABULARY)

    def construct(self, source, target):
        src, tgt = (self.tokens(x) + self.positions.embedding_table[: x.shape[1]] for x in (source, target))
        hidden = self.transformer(
            src,
            tgt,
            src_mask=ms.Tensor(distance_bias(source.shape[1])) if DISTANCE_BIAS else None,
            tgt_mask=ms.Tensor(causal_mask(target.shape[1])),
            src_key_padding_mask=source == PAD,
            memory_key_padding_mask=source == PAD,
        )
        return self.generator(hidden)


if __name__ == "__main__":
    model = Translator()
    missing, unused = ms.load_param_into_net(model, ms.load_checkpoint(sys.argv[-1]))
    print(f"missing: {missing}, unused: {unused}")
    translate(lambda *tokens: model(*map(ms.Tensor, tokens)).asnumpy(), "mindspore.txt")
