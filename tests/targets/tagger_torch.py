"""A whole model, ported in tagger_paddle.py and tagger_mlx.py. Its square weights hide a wrong transposition."""

import torch
from torch import nn

WIDTH = 16


class Tagger(nn.Module):
    def __init__(self):
        super().__init__()
        self.embedding = nn.Embedding(WIDTH, WIDTH)
        self.conv = nn.Conv1d(WIDTH, WIDTH, 3, padding=1)
        self.batch_norm = nn.BatchNorm1d(WIDTH)
        layer = nn.TransformerEncoderLayer(WIDTH, 2, 24, activation="gelu", batch_first=True)
        self.encoder = nn.TransformerEncoder(layer, 2, nn.LayerNorm(WIDTH), enable_nested_tensor=False)
        self.head = nn.Linear(WIDTH, WIDTH)

    def forward(self, tokens, padding):
        x = self.embedding(tokens) * WIDTH**0.5
        x = torch.relu(self.batch_norm(self.conv(x.transpose(1, 2)))).transpose(1, 2)
        return self.head(self.encoder(x, src_key_padding_mask=padding))


def trained():
    torch.manual_seed(0)
    model = Tagger()
    for tensor in model.state_dict().values():
        if tensor.is_floating_point():
            tensor += 0.4 * (torch.rand_like(tensor) - 0.5)
    return model.eval()
