"""Cases that were written after `compare` passed the designed ones, in styles that it was not built for."""
# ruff: noqa: E501

from .planting import Edit, case

GPT = "other_originals:gpt2", "other_ports:Gpt"
VIT = "other_originals:vit", "other_ports:Vit"
TAGGER = "other_originals:Tagger", "other_ports:Tagger"
TOWERS = "other_originals:Towers", "other_ports:Towers"
EXPERTS = "other_originals:Experts", "other_ports:Experts"
BLOCK = "transformer.h.0"

EXACT = Edit("nn.GELU()", "nn.GELU(False)", f"{BLOCK}.mlp.act", "the exact GELU, not the tanh")
NO_PLACES = Edit(
    " + self.pos_emb[:, : idx.shape[1]]",
    " + 0 * self.pos_emb[:, : idx.shape[1]]",
    BLOCK,
    "just the output of `transformer.wte`",
)
PEEKS = Edit("np.tri(40)", "np.tri(40, k=1)", f"{BLOCK}.attn.c_proj", "one key too many")

CASES = [
    case("flat GPT-2", GPT),
    case("ViT on built-in layers", VIT),
    case("tagger", TAGGER),
    case("towers in the other order", TOWERS),
    case("experts", EXPERTS),
    case("GPT-2: exact GELU", GPT, EXACT),
    case("GPT-2: no positions", GPT, NO_PLACES),
    case("GPT-2: sees the next token", GPT, PEEKS),
    case("GPT-2: three at once", GPT, EXACT, NO_PLACES, PEEKS),
    case("GPT-2: unscaled", GPT, " * (1.0 / math.sqrt(k.shape[-1]))", "", f"{BLOCK}.attn.c_proj", "scaled by 1,"),
    case("GPT-2: two heads", GPT, "nn.Dense(24, 24), 3", "nn.Dense(24, 24), 2", f"{BLOCK}.attn.c_proj", "2 heads, not 3"),
    case("GPT-2: one layer's residual", GPT, "x = x + self.downs[i]", "x = x * (i != 1) + self.downs[i]", "transformer.h.1", "just the output of"),
    case("GPT-2: scaled logits", GPT, "embedding_table.T)", "embedding_table.T) / 24**0.5", "lm_head", "0.204 times"),
    case("ViT: class token last", VIT, "[self.first.broadcast_to((len(grid), 1, 16)), grid]", "[grid, self.first.broadcast_to((len(grid), 1, 16))]", "vit.embeddings"),
    case("ViT: patches by column", VIT, "self.patches(images).flatten", "self.patches(images).swapaxes(2, 3).flatten", "vit.embeddings"),
    case("ViT: post-norm", VIT, '"norm_first": True', '"norm_first": False', "vit.layers.0.layernorm_before", "pre-norm"),
    case("ViT: sequence first", VIT, '"batch_first": True', '"batch_first": False', "vit.layers.0.attention.o_proj", "batch"),
    case("ViT: last eps", VIT, "nn.LayerNorm([16], epsilon=1e-12)", "nn.LayerNorm([16])", "vit.layernorm", "1e-7, not 1e-12"),
    case("ViT: BGR", VIT, "self.patches(images)", "self.patches(images.flip((1,)))", "vit", "reversed along axis 1"),
    case("tagger: LSTM along the batch", TAGGER, "bidirectional=True", "bidirectional=True, batch_first=True", "rnn"),
    case("tagger: pools padding", TAGGER, "e - 1e9 * pad.expand_dims(-1)", "e", "topic"),
    case("tagger: joined the other way", TAGGER, "[h, s.broadcast_to(h.shape)]", "[s.broadcast_to(h.shape), h]", "tags", "halves"),
    case("towers: ReLU", TOWERS, "ops.elu(", "ops.relu(", "left.net.1", "ReLU, not ELU"),
    case("towers: groups", TOWERS, "nn.GroupNorm(2, 8)", "nn.GroupNorm(1, 8)", "left.net.4", "groups is 1, not 2"),
    case("towers: no exp", TOWERS, "ops.exp(self.log_scale)", "self.log_scale", "output", "0.335 times"),
    case("experts: slopes", EXPERTS, "np.arange(1, 5)", "np.arange(4)", "to_out"),
    case("experts: eps outside", EXPERTS, "ops.sqrt(x.pow(2).mean(-1, True) + 1e-6)", "(ops.sqrt(x.pow(2).mean(-1, True)) + 1e-6)", "norm1", "outside"),
    case("experts: all four", EXPERTS, "logits.masked_fill(logits < logits.topk(2)[0][..., 1:], -1e9)", "logits", "output"),
    case("experts: not transposed back", EXPERTS, "[0].swapaxes(0, 1)\n        y", "[0]\n        y", "norm2"),
]  # fmt: skip
