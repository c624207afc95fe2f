"""Correct MindSpore ports of the fresh originals, with other names, borders and layouts."""

import mindspore as ms
import numpy as np
from mindspore import nn, ops


class Rms(nn.Cell):
    def __init__(self, eps=1e-5):
        super().__init__()
        self.scale, self.eps = ms.Parameter(ops.ones(32)), eps

    def construct(self, x):
        return self.scale * x * ops.rsqrt((x * x).mean(-1, True) + self.eps)


class LmLayer(nn.Cell):
    def __init__(self):
        super().__init__()
        self.ln_1, self.qkv, self.proj = Rms(), nn.Dense(32, 64, has_bias=False), nn.Dense(32, 32, has_bias=False)
        self.ln_2, self.gate_up, self.down = Rms(), nn.Dense(32, 96, has_bias=False), nn.Dense(48, 32, has_bias=False)

    def construct(self, x, cos, sin):
        n, length, _ = x.shape
        q, k, v = (
            p.reshape(n, length, -1, 8).swapaxes(1, 2) for p in ops.split(self.qkv(self.ln_1(x)), [32, 16, 16], -1)
        )
        q, k = (p * cos + ops.cat([-p[..., 4:], p[..., :4]], -1) * sin for p in (q, k))
        k, v = (ops.repeat_interleave(p, 2, 1) for p in (k, v))
        scores = ops.matmul(q, k.swapaxes(2, 3)) / 8**0.5 + ms.Tensor(-1e9 * (1 - np.tri(length)), ms.float32)
        x = x + self.proj(ops.matmul(ops.softmax(scores), v).swapaxes(1, 2).reshape(n, length, 32))
        gate, up = ops.split(self.gate_up(self.ln_2(x)), 48, -1)
        return x + self.down(ops.silu(gate) * up)


class Lm(nn.Cell):
    def __init__(self):
        super().__init__()
        self.wte, self.h, self.ln_f = nn.Embedding(60, 32), nn.CellList([LmLayer(), LmLayer()]), Rms(1e-5)

    def construct(self, input_ids):
        angles = np.tile(np.outer(np.arange(input_ids.shape[1]), 10000.0 ** -(np.arange(4) / 4)), 2)
        x = self.wte(input_ids)
        for layer in self.h:
            x = layer(x, ms.Tensor(np.cos(angles), ms.float32), ms.Tensor(np.sin(angles), ms.float32))
        x = self.ln_f(x)
        return {"hidden": x, "logits": ops.matmul(x, self.wte.embedding_table.T)}


class Recogniser(nn.Cell):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv1d(10, 24, 3, 2, pad_mode="pad", padding=1, has_bias=True)
        self.bn, self.act = nn.BatchNorm1d(24), nn.GELU(False)
        self.ln, self.mha = nn.LayerNorm([24], epsilon=1e-5), nn.MultiheadAttention(24, 4)
        self.pw, self.dw = nn.Dense(24, 48), nn.Conv1d(24, 24, 5, pad_mode="same", group=24, has_bias=True)
        self.out = nn.Dense(24, 12)

    def construct(self, feats, feat_lens):
        x = self.act(self.bn(self.conv(feats.swapaxes(1, 2)))).transpose(2, 0, 1)
        lens = (feat_lens + 1) // 2
        pad = ops.arange(x.shape[0]) >= lens.expand_dims(1)
        y = self.ln(x)
        x = x + self.mha(y, y, y, key_padding_mask=pad)[0]
        a, b = ops.split(self.pw(x), 24, -1)
        y = a * ops.sigmoid(b) * (~pad).astype(ms.float32).T.expand_dims(-1)
        x = x + 0.5 * self.dw(y.transpose(1, 2, 0)).transpose(2, 0, 1)
        return ops.log_softmax(self.out(x).swapaxes(0, 1), -1), lens


class SelfAttention(nn.Cell):
    def __init__(self):
        super().__init__()
        self.to_q, self.to_k, self.to_v, self.to_out = (nn.Dense(32, 32) for _ in range(4))

    def construct(self, x, keep):
        q, k, v = (f(x).reshape(*x.shape[:2], 4, -1).transpose(1, 2, 0, 3) for f in (self.to_q, self.to_k, self.to_v))
        scores = ops.matmul(q * q.shape[-1] ** -0.5, k.swapaxes(2, 3)) + (1.0 - keep[:, None, None, :]) * -10000.0
        return self.to_out(ops.matmul(ops.softmax(scores), v).transpose(2, 0, 1, 3).reshape(x.shape))


class AddAndNorm(nn.Cell):
    def __init__(self):
        super().__init__()
        self.drop, self.ln = nn.Dropout(p=0.1), nn.LayerNorm((32,), epsilon=1e-5)

    def construct(self, new, old):
        return self.ln(self.drop(new) + old)


class ReaderBlock(nn.Cell):
    def __init__(self):
        super().__init__()
        self.mix, self.after_mix = SelfAttention(), AddAndNorm()
        self.mlp = nn.SequentialCell(nn.Dense(32, 64), nn.GELU(approximate=False), nn.Dense(64, 32))
        self.after_mlp = AddAndNorm()

    def construct(self, x, keep):
        mixed = self.after_mix(self.mix(x, keep), x)
        return self.after_mlp(self.mlp(mixed), mixed)


class Reader(nn.Cell):
    def __init__(self):
        super().__init__()
        self.segment, self.token = nn.Embedding(2, 32), nn.Embedding(50, 32)
        self.position, self.first_ln = ms.Parameter(ops.zeros((40, 32))), nn.LayerNorm((32,), epsilon=1e-12)
        self.body = nn.CellList([ReaderBlock(), ReaderBlock()])
        self.qa, self.summary = nn.Dense(32, 2), nn.Dense(32, 32, activation="tanh")

    def construct(self, ids, types, mask):
        x = self.token(ids.T) * 32**0.5 + self.segment(types.T) + self.position[: ids.shape[1], None]
        x = self.first_ln(x)
        for block in self.body:
            x = block(x, mask.astype(ms.float32))
        return {"spans": self.qa(x).swapaxes(0, 1), "pooled": self.summary(x[0])}
