"""The model of tagger_torch.py in MLX: once right, and once with two slips."""

from mlx import nn

WIDTH = 16


def encoder(**options):
    stack = nn.TransformerEncoder(2, WIDTH, 2, 24, dropout=0.1, activation=nn.gelu, **options)
    for layer in stack.layers:
        layer.attention = nn.MultiHeadAttention(WIDTH, 2, bias=True)  # A layer's own has no biases.
    return stack


class Tagger(nn.Module):
    def __init__(self):
        super().__init__()
        self.embedding = nn.Embedding(WIDTH, WIDTH)
        self.conv = nn.Conv1d(WIDTH, WIDTH, 3, padding=1)
        self.batch_norm = nn.BatchNorm(WIDTH)
        self.encoder = encoder(norm_first=False)
        self.head = nn.Linear(WIDTH, WIDTH)

    def __call__(self, tokens, padding):
        x = nn.relu(self.batch_norm(self.conv(self.embedding(tokens) * WIDTH**0.5)))
        return self.head(self.encoder(x, ~padding[:, None, None, :]))


class Slipped(Tagger):
    """No factor on the embedding, and the layers are left at MLX's default of pre-norm."""

    def __init__(self):
        super().__init__()
        self.encoder = encoder()

    def __call__(self, tokens, padding):
        x = nn.relu(self.batch_norm(self.conv(self.embedding(tokens))))
        return self.head(self.encoder(x, ~padding[:, None, None, :]))
