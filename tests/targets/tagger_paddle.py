"""The model of tagger_torch.py in Paddle: once right, and once with three slips."""

from paddle import nn

WIDTH = 16


class Tagger(nn.Layer):
    def __init__(self):
        super().__init__()
        self.embedding = nn.Embedding(WIDTH, WIDTH)
        self.conv = nn.Conv1D(WIDTH, WIDTH, 3, padding=1)
        self.batch_norm = nn.BatchNorm1D(WIDTH)
        layer = nn.TransformerEncoderLayer(WIDTH, 2, 24, activation="gelu")
        self.encoder = nn.TransformerEncoder(layer, 2, nn.LayerNorm(WIDTH))
        self.head = nn.Linear(WIDTH, WIDTH)

    def forward(self, tokens, padding):
        x = self.embedding(tokens) * WIDTH**0.5
        x = nn.functional.relu(self.batch_norm(self.conv(x.transpose([0, 2, 1])))).transpose([0, 2, 1])
        return self.head(self.encoder(x, ~padding[:, None, None, :]))


class Slipped(Tagger):
    """No factor on the embedding, torch's mask polarity, and another eps in the last norm."""

    def __init__(self):
        super().__init__()
        self.encoder.norm = nn.LayerNorm(WIDTH, 1e-3)

    def forward(self, tokens, padding):
        x = self.embedding(tokens)
        x = nn.functional.relu(self.batch_norm(self.conv(x.transpose([0, 2, 1])))).transpose([0, 2, 1])
        return self.head(self.encoder(x, padding[:, None, None, :]))
