"""A third set, whose expected places were written down before `compare` first ran on it."""
# ruff: noqa: E501

from .planting import Edit, case

LM = "fresh_originals:Lm", "fresh_ports:Lm"
SPEECH = "fresh_originals:Recogniser", "fresh_ports:Recogniser"
READER = "fresh_originals:Reader", "fresh_ports:Reader"
LAYER = "encoder.layers.0"

# The ports have no module for the rotation, so its slips can show only at the next projection.
BASE = Edit("10000.0 **", "500000.0 **", "blocks.0.attn.wo")
GATE = Edit("ops.silu(gate) * up", "ops.gelu(gate) * up", "blocks.0.w2", "GELU")
LAST_EPS = Edit("Rms(1e-5)", "Rms(1e-6)", "norm", "1e-6, not 1e-5")
SAME = Edit('pad_mode="pad", padding=1', 'pad_mode="same"', "front.0", "defaults to it")
TANH = Edit("nn.GELU(False)", "nn.GELU()", "front.2", "tanh GELU")
HALF = Edit("x + 0.5 * self.dw", "x + self.dw", "ctc", "2 times")
NO_MASK = Edit(", key_padding_mask=pad", "", "attention", "mask")
NO_SCALE = Edit(" * 32**0.5 + self.segment", " + self.segment", "norm", "0.177")
EPS = Edit("(32,), epsilon=1e-5", "(32,)", f"{LAYER}.norm1", "1e-7, not 1e-5")
INVERTED = Edit("(1.0 - keep[:, None, None, :])", "keep[:, None, None, :]", f"{LAYER}.self_attn", "inverted")
LAST = Edit("self.summary(x[0])", "self.summary(x[-1])", "pooler", "last position")

CASES = [
    case("rotary LM", LM),
    case("recogniser", SPEECH),
    case("reader", READER),
    case("rotary LM: base", LM, BASE),
    case("rotary LM: groups tiled", LM, "ops.repeat_interleave(p, 2, 1)", "ops.tile(p, (1, 2, 1, 1))", "blocks.0.attn.wo"),
    case("rotary LM: three at once", LM, BASE, GATE, LAST_EPS),
    case("rotary LM: hidden before the norm", LM, Edit("x = self.ln_f(x)", "raw, x = x, self.ln_f(x)"), Edit('"hidden": x', '"hidden": raw', "output", "just")),
    case("recogniser: same padding", SPEECH, SAME),
    case("recogniser: three at once", SPEECH, TANH, NO_MASK, HALF),
    case("recogniser: padding reaches the convolution", SPEECH, " * (~pad).astype(ms.float32).T.expand_dims(-1)", "", "depthwise", "padded"),
    case("recogniser: lengths not halved", SPEECH, "-1), lens", "-1), feat_lens", "output"),
    case("recogniser: softmax over time", SPEECH, "swapaxes(0, 1), -1)", "swapaxes(0, 1), 1)", "output", "axis 1"),
    case("recogniser: batch norm's eps", SPEECH, "nn.BatchNorm1d(24)", "nn.BatchNorm1d(24, 1e-3)", "front.1", "1e-3, not 1e-5"),
    case("reader: four at once", READER, NO_SCALE, EPS, INVERTED, LAST),
    case("reader: faint slips that add up", READER, EPS),  # Added after the first run.
    case("reader: heads", READER, "4, -1).transpose", "2, -1).transpose", f"{LAYER}.self_attn", "2 heads, not 4"),
    case("reader: wrong residual", READER, "self.mlp(mixed), mixed)", "self.mlp(mixed), x)", f"{LAYER}.norm2", "where the original adds"),
    case("reader: positions from 1", READER, "self.position[: ids.shape[1], None]", "self.position[1 : ids.shape[1] + 1, None]", "norm"),
    case("reader: no tanh", READER, ', activation="tanh"', "", "pooler.1", "tanh"),
]  # fmt: skip
