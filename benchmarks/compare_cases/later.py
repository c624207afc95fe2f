"""A fourth set, written as the fresh one was, after that one's misses had been looked into."""
# ruff: noqa: E501

from .planting import Edit, case

MT = "later_originals:Translator", "later_ports:Translator"
SERIES = "later_originals:Forecaster", "later_ports:Forecaster"
T5 = "later_originals:t5", "later_ports:T5"
ATTENTION = "encoder.block.0.layer.0.SelfAttention"

NO_MEMORY_MASK = Edit(", memory_key_padding_mask=src == 0", "", "transformer.decoder", "missing")
FINAL_EPS = Edit(
    "nn.LayerNorm((16,), epsilon=1e-5)", "nn.LayerNorm((16,))", "transformer.decoder.norm", "1e-7, not 1e-5"
)
ENCODER_HEADS = Edit(
    "EncoderLayer(16, 4,", "EncoderLayer(16, 2,", "transformer.encoder.layers.0.self_attn", "2 heads, not 4"
)
BIASED = Edit("(x.shape[1] - 1)", "x.shape[1]", "embed", "times")
SLOPE = Edit("nn.LeakyReLU(0.01)", "nn.LeakyReLU()", "head.2", "0.2")
RELU = Edit('activation="gelu", ', "", "layers.0.dropout", "ReLU, not the exact GELU")
SCALED = Edit("k.swapaxes(2, 3)) + bias", "k.swapaxes(2, 3)) / 2 + bias", f"{ATTENTION}.o")

CASES = [
    case("translator from two stacks", MT),
    case("forecaster", SERIES),
    case("T5 encoder", T5),
    case("translator: three at once", MT, NO_MEMORY_MASK, FINAL_EPS, ENCODER_HEADS),
    case("translator: sines, then cosines", MT, "np.stack([np.sin(angles), np.cos(angles)], -1)", "np.concatenate([np.sin(angles), np.cos(angles)], -1)", "pos"),
    case("translator: heads in another layout", MT, ENCODER_HEADS),  # Added after the first run.
    case("translator: not causal", MT, "memory, future, ", "memory, ", "transformer.decoder", "missing"),
    case("translator: no scale", MT, "self.table(ids) * 4", "self.table(ids)", "pos", "0.25"),
    case("forecaster: three at once", SERIES, BIASED, SLOPE, RELU),
    case("forecaster: post-norm", SERIES, ", norm_first=True", "", "layers.0.norm1", "norm_first"),
    case("forecaster: mean not added back", SERIES, " * std[:, 0] + mean[:, 0]", " * std[:, 0]", "output"),
    case("T5: scaled scores", T5, SCALED),
    case("T5: buckets mirrored", T5, "16 * (ahead > 0)", "16 * (ahead < 0)", f"{ATTENTION}.relative_attention_bias"),
    case("T5: no padding mask", T5, "bias - 1e9 *", "bias - 0 *", f"{ATTENTION}.o"),
]  # fmt: skip
