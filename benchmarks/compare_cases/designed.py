"""The cases that `compare` was developed against."""
# ruff: noqa: E501

from .planting import Edit, case

CLASSIFIER = "originals:Classifier", "same_shape:Classifier"
TRANSLATOR = "originals:Translator", "same_shape:Translator"
SPEECH = "originals:Speech", "same_shape:Speech"
OWN_CLASSIFIER = "originals:Classifier", "rewritten:Classifier"
BERT = "originals:bert", "rewritten:Bert"
BUILT_IN_BERT = "originals:bert", "rewritten:BuiltInBert"
LLAMA = "originals:llama", "rewritten:Llama"
BARE_SPEECH = "originals:Speech", "in_torch:Speech"

SCALE = Edit(" * math.sqrt(WIDTH)", "", "encoder", "0.177 times")
NO_MASK = Edit("self.encoder(x, src_key_padding_mask=padding)", "self.encoder(x)", "encoder", "is missing")
POOLING = Edit("(x * real).sum(1) / real.sum(1)", "x.mean(1)", "norm", "padding included")
EPS = Edit(
    "self.norm = nn.LayerNorm((WIDTH,), epsilon=1e-5)", "self.norm = nn.LayerNorm((WIDTH,))", "norm", "1e-7, not 1e-5"
)
GELU = Edit(
    "nn.GELU(approximate=False)",
    "nn.GELU()",
    "act",
    "the tanh GELU, not the exact GELU; MindSpore's `nn.GELU` defaults",
)
MOVED_SCALE = Edit("self.generator(x).swapaxes(0, 1)", "self.generator(x / 4).swapaxes(0, 1) * 4")
ENCODER_LAYER = "TransformerEncoderLayer(WIDTH, HEADS, HIDDEN, batch_first=True)"
ATTENTION, LAYER, DECODER = "encoder.layers.0.self_attn", "bert.encoder.layer.0", "model.layers.0"

CASES = [
    case("classifier", CLASSIFIER),
    case("translator", TRANSLATOR),
    case("speech", SPEECH),
    case("classifier with its own attention", OWN_CLASSIFIER),
    case("BERT with packed Q, K and V", BERT),
    case("BERT on the built-in encoder", BUILT_IN_BERT),
    case("Llama with fused matrices", LLAMA),
    case("speech with bare parameters", BARE_SPEECH),
    case("a scale moved across a module", TRANSLATOR, MOVED_SCALE),
    case("a shift that the norm removes", CLASSIFIER, "self.norm(pooled)", "self.norm(pooled - pooled.mean(-1, True))"),
    case("a scale before the head, not after", LLAMA, "self.unembed(self.last(self.blocks(self.emb(input_ids))))", "self.unembed(self.last(self.blocks(self.emb(input_ids))) * 2) / 2"),
    case("five slips at once", CLASSIFIER, SCALE, NO_MASK, POOLING, EPS, GELU),
    *(case(name, CLASSIFIER, edit) for name, edit in {"scale": SCALE, "no mask": NO_MASK, "pooling": POOLING, "eps": EPS, "gelu": GELU}.items()),
    case("inverted mask", CLASSIFIER, "(x, src_key_padding_mask=padding)", "(x, src_key_padding_mask=~padding)", "encoder", "is inverted"),
    case("heads", CLASSIFIER, ENCODER_LAYER, ENCODER_LAYER.replace("HEADS", "8"), ATTENTION, "8 heads, not 4"),
    case("pre-norm", CLASSIFIER, ENCODER_LAYER, ENCODER_LAYER.replace(")", ", norm_first=True)"), ATTENTION, "norm_first is True"),
    case("layers' eps", CLASSIFIER, ENCODER_LAYER, ENCODER_LAYER.replace(")", ", layer_norm_eps=1e-6)"), "encoder.layers.0.norm1", "1e-6, not 1e-5"),
    case("layers' activation", CLASSIFIER, ENCODER_LAYER, ENCODER_LAYER.replace(")", ', activation="gelu")'), "encoder.layers.0.dropout", "the exact GELU, not ReLU"),
    case("positions off by one", CLASSIFIER, "self.table[: ids.shape[1]]", "self.table[1 : ids.shape[1] + 1]", "encoder", "table of positions"),
    case("norm skipped", CLASSIFIER, "self.hidden(self.norm(pooled))", "self.hidden(pooled)", "norm", "skipped"),
    case("no causal mask", TRANSLATOR, '"tgt_mask": causal, ', "", "core", "`tgt_mask` of `core` is missing"),
    case("transposed causal mask", TRANSLATOR, "~np.tri(target.shape[1], dtype=bool)", "~np.tri(target.shape[1], dtype=bool).T", "core", "is transposed"),
    case("no memory mask", TRANSLATOR, ', "memory_key_padding_mask": blank', "", "core", "`memory_key_padding_mask`"),
    case("lengths off by one", TRANSLATOR, ">= lengths", "> lengths", "core", "is not the original's"),
    case("softmax for log-softmax", TRANSLATOR, "ops.log_softmax(", "ops.softmax(", "output", "softmax over axis 2, not log-softmax"),
    case("positions from 1", TRANSLATOR, "ops.arange(ids.shape[1]))", "ops.arange(ids.shape[1]) + 1)", "places", "plus 1"),
    case("a slip beside a moved scale", TRANSLATOR, MOVED_SCALE, Edit('activation="gelu", norm_first', "norm_first", "core.encoder.layers.0.dropout", "ReLU, not the exact GELU")),
    case("convolution without bias", SPEECH, ", has_bias=True)", ")", "conv", "bias"),
    case("batch norm's eps", SPEECH, "nn.BatchNorm1d(WIDTH)", "nn.BatchNorm1d(WIDTH, eps=1e-3)", "bn", "1e-3, not 1e-5"),
    case("reshape for transposition", SPEECH, "features.swapaxes(1, 2)", "features.reshape(features.shape[0], 6, -1)", "conv", "another order"),
    case("half step", SPEECH, "0.5 * self.feed(x)", "self.feed(x)", "blocks.0", "2 times"),
    case("residual of the normed value", SPEECH, "x = x + self.attention", "x = y + self.attention", "blocks.0.feed", ""),
    case("dropout's argument", SPEECH, "nn.Dropout(p=0.1)", "nn.Dropout(0.1)", "drop", "drops 90%"),
    case("dropout left on", SPEECH, "x = self.final(x)", "x = self.final(ops.dropout(x, 0.25))", "final", "random"),
    case("last frame", SPEECH, "x[:, 0]", "x[:, -1]", "speaker", "the last position"),
    case("own attention's scale", OWN_CLASSIFIER, "/ DEPTH**0.5\n", "/ WIDTH**0.5\n", ATTENTION, "1/√32, not 1/√8"),
    case("own attention ignores padding", OWN_CLASSIFIER, "ops.where(keep[:, None, None, :], scores, -1e9)", "scores", ATTENTION, "ignores the padding mask"),
    case("no residual", OWN_CLASSIFIER, "self.second(x + self.down", "self.second(self.down", "encoder.layers.0.norm2", "linear2"),
    case("no segments", BERT, " + self.seg(ops.zeros_like(input_ids)))", " + 0 * self.seg(ops.zeros_like(input_ids)))", "bert.embeddings.LayerNorm", "lacks"),
    case("functional tanh GELU", BERT, "ops.gelu(self.fc1(x))", 'ops.gelu(self.fc1(x), "tanh")', f"{LAYER}.intermediate.intermediate_act_fn", "the tanh GELU"),
    case("softmax over queries", BERT, "+ bias, axis=-1)", "+ bias, axis=-2)", f"{LAYER}.attention.self", "over the queries"),
    case("pooler without tanh", BERT, ', activation="tanh")', ")", "bert.pooler.activation", "tanh"),
    case("BERT's mask as it is", BUILT_IN_BERT, "attention_mask == 0", "attention_mask == 1", "bert.encoder", "inverted"),
    case("default eps in BERT", BUILT_IN_BERT, ', activation="gelu", layer_norm_eps=1e-12', ', activation="gelu"', f"{LAYER}.attention.output.LayerNorm", "1e-5, not 1e-12"),
    case("rotary base", LLAMA, "10000.0 **", "500000.0 **", f"{DECODER}.self_attn.o_proj", ""),
    case("grouped heads tiled", LLAMA, "ops.repeat_interleave(part, 2, 1)", "ops.tile(part, (1, 2, 1, 1))", f"{DECODER}.self_attn.o_proj", ""),
    case("RMS eps", LLAMA, "+ 1e-6)", "+ 1e-5)", f"{DECODER}.input_layernorm", "1e-5, not 1e-6"),
    case("gate", LLAMA, "ops.silu(gate) * up", "ops.sigmoid(gate) * up", f"{DECODER}.mlp.down_proj", "the sigmoid on the gate"),
    case("a clamp", LLAMA, "ops.silu(gate) * up", "ops.silu(gate) * up.clamp(-20, 20)", f"{DECODER}.mlp.down_proj", ""),
    case("bare block's activation", BARE_SPEECH, "F.silu(", "F.gelu(", "blocks.0", ""),
    case("two heads at once", BARE_SPEECH, Edit("self.who(x)[:, 0]", "self.who(x).mean(1)", "output"), Edit("nn.ReLU(inplace=True)", "nn.LeakyReLU()", "blocks.0", "leaky")),
]  # fmt: skip
