"""The classifier in MindSpore, with four slips."""

from mindspore import nn


class Net(nn.Cell):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(100, 32)
        self.encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(32, 4, 64, batch_first=True), 2)
        self.norm, self.act, self.head = nn.LayerNorm([32]), nn.GELU(), nn.Dense(32, 5)

    def construct(self, ids):
        x = self.encoder(self.embed(ids), src_key_padding_mask=ids != 0)
        return self.head(self.act(self.norm(x[:, 0])))
