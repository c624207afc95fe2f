"""The clauses. MUST is what the frameworks document or both implement, or the mathematics forces.

SHOULD is a convention. The bases were read in torch 2.13 and MindSpore 2.10.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from .components import COMPONENTS, Component, ComponentName
from .config import OPTIONS
from .errors import Category

Level = Literal["MUST", "SHOULD"]


class Clause(NamedTuple):
    id: str
    level: Level
    text: str
    basis: str
    category: Category | None = None  # Set on the clauses that say what to reject.

    @property
    def components(self) -> tuple[ComponentName, ...]:
        """Those that the clause applies to."""
        if options := [option for option in OPTIONS.values() if option.clause == self.id]:
            return tuple(name for name in COMPONENTS if any(name in option.only_for for option in options))
        applies = _SCOPES.get(self.id) or _SCOPES.get(self.id.partition(".")[0], bool)
        return tuple(name for name, component in COMPONENTS.items() if applies(component))


_MODEL = "Both frameworks' docs of `nn.Transformer`"
_LAYER = "Both frameworks' docs of the layers"
_HEADS = "Both frameworks' docs of `nn.MultiheadAttention`"
_DROPOUT = "Both frameworks' docs of `nn.Dropout`"
_SDPA = "torch's docs of `scaled_dot_product_attention`"
_PAPER = "Vaswani et al. 2017, which both frameworks' docs cite, section "
_SOURCE = "Only both frameworks' source"
_FOLLOWS = "Follows from the formulas"
_SILENT = "Convention; the docs are silent"


def _partly(basis: str, rest: str) -> str:
    return f"{basis}; only their source for {rest}"


# fmt: off
_TABLE: list[tuple] = [
    ("output.values", "MUST", "The output equals the reference, within the budget, wherever no convention applies.",
     _FOLLOWS),
    ("output.form", "MUST", "The output is an array with the target sequence's shape and the model's dtype.",
     _MODEL + " for the shape; MindSpore's docs of the layers, and torch's source, for the dtype"),
    ("config.defaults", "MUST", "An argument that is left out takes its documented default.",
     _MODEL + ". MindSpore's give two default activations: `gelu` in their introduction, and `relu` in their list of "
     "arguments, which its source follows"),
    ("config.no-bias", "MUST", "With bias=False, no linear map and no layer norm has a bias.",
     "torch's docs of `nn.Transformer`; both frameworks' docs of `nn.MultiheadAttention`"),
    ("config.no-attention-bias", "MUST", "With attention_bias=False, only attention's projections have no bias.",
     "Describes layers that are built so; torch and MindSpore have no such argument"),

    ("layout.sequence-first", "MUST", "By default, batched sequences are (L, N, E).", _MODEL),
    ("layout.batch-first", "MUST", "With batch_first, sequences are (N, L, E); masks keep their shapes.", _MODEL),
    ("layout.unbatched", "MUST", "A sequence of shape (L, E) is one sample, whatever batch_first says.", _MODEL),
    ("layout.empty", "SHOULD", "An empty batch gives an empty output.", _SILENT),

    ("attention.projection", "MUST", "Q, K and V are x·Wᵀ + b, with W and b packed in that order; the output "
     "projection has the same form.", _partly(_HEADS, "the packing and the transposition")),
    ("attention.heads", "MUST", "Head h takes the h-th run of d_model / nhead features, and heads are joined in "
     "the same order.", _partly(_HEADS, "which features a head takes")),
    ("attention.scale", "MUST", "Scores are Q·Kᵀ / √(d_model / nhead), at any size.", _PAPER + "3.2.1"),
    ("attention.softmax", "MUST", "Weights are the softmax of the scores over all keys, and mix the values, at any "
     "length and for scores of any size.", _PAPER + "3.2.1"),
    ("attention.weights", "MUST", "The returned weights are (N, L, S), the mean over heads, or (N, H, L, S) without "
     "average_attn_weights.", _HEADS),
    ("attention.keywords", "MUST", "query, key and value can be passed by keyword.",
     "The signatures in both frameworks' source; their docs name the arguments, and do not say how to pass them"),
    ("attention.widths", "MUST", "key has kdim features and value has vdim. If either is not d_model, Q, K and V have "
     "a matrix each, and their biases stay packed.", _partly(_HEADS, "the weights")),
    ("attention.bias-kv", "MUST", "With add_bias_kv, bias_k and bias_v are appended to the projected keys and values, "
     "as one more position that no mask blocks.", _SOURCE + "; their docs say only that a bias is added"),
    ("attention.zero-key", "MUST", "With add_zero_attn, a last key and value of zeros are appended after the "
     "projection, and no mask blocks them.", _SOURCE + "; their docs say only that zeros are added"),
    ("attention.no-visible-key", "SHOULD", "A query with no visible key attends to nothing: its weights are 0.",
     _SILENT),

    ("mask.bool", "MUST", "True in a bool mask blocks that key, whatever its score.", _HEADS),
    ("mask.float", "MUST", "A float mask is added, as it is, to the scaled scores.",
     _partly(_HEADS + " say that it is added", "where")),
    ("mask.attention", "MUST", "An (L, S) mask applies as given to every sample, head and layer of its own "
     "attention, and to no other.", _partly(_MODEL + " and `nn.MultiheadAttention`", "every layer")),
    ("mask.per-head", "MUST", "In an (N·H, L, S) mask, entry n·H + h belongs to head h of sample n.",
     _partly(_HEADS + " for the shape", "the order, and for a 3-D memory_mask")),
    ("mask.padding", "MUST", "An (N, S) padding mask applies to the keys of each sample, in every head and layer "
     "of its own attention, wherever the padding lies.", _partly(_HEADS, "every layer")),
    ("mask.combined", "MUST", "An attention mask and a padding mask both apply, each by the rule of its own type.",
     _HEADS + ", which give each mask's rule with no exception for the other"),
    ("mask.mixed", "SHOULD", "A bool mask is accepted beside a float one.",
     "MindSpore's docs allow either type for each; torch's say that the types should match"),
    ("mask.other-float", "SHOULD", "A float mask is accepted at another precision than the model's.",
     "MindSpore's docs allow float16, float32 and float64 masks, without tying them to the model; torch's are silent, "
     "but ask for the query's dtype in the bare operator"),

    ("hint.causal", "MUST", "An is_causal hint that is true of its mask changes no result.",
     "torch's docs of `nn.Transformer` and `nn.MultiheadAttention`"),
    ("hint.false", "SHOULD", "If a hint is false of its mask, the mask applies.",
     "Convention; torch's docs warn that the result may be wrong"),

    ("sdpa.broadcast", "MUST", "The operator's mask broadcasts to (N, H, L, S), so a 3-D mask has one entry for each "
     "head.", _SDPA),
    ("sdpa.causal", "MUST", "With causal=top-left, query i sees keys 0 to i. With bottom-right, it sees keys 0 to "
     "i + S − L.", _SDPA + " for top-left. Operators differ, so a target declares its alignment"),
    ("sdpa.causal-with-mask", "MUST", "A mask and causal both apply, on a target that declares that it takes both.",
     "Each argument's own rule; torch's docs say that giving both is an error"),
    ("sdpa.scale", "MUST", "Given a scale, scores are Q·Kᵀ · scale, whatever its sign.", _SDPA),
    ("sdpa.groups", "MUST", "Each of the kv_heads heads of key and value serves nhead / kv_heads consecutive heads of "
     "query.", _SDPA),

    ("cache.steps", "MUST", "Decoding a position or a chunk at a time with a KV cache equals the full causal pass.",
     _FOLLOWS),
    ("cache.clean", "MUST", "A sequence that starts with an empty cache does not depend on earlier ones.", _FOLLOWS),

    ("padding.visible-memory", "MUST", "A padded source position that the decoder can see holds the encoder's "
     "output for it.", _FOLLOWS),
    ("padding.empty-rows", "MUST", "A query with no visible key does not disturb positions that cannot see it.",
     _FOLLOWS),
    ("padding.output", "SHOULD", "A padded position is computed like any other.", _SILENT),
    ("padding.nan", "SHOULD", "NaN, infinity or a huge value in a padded slot stays there.", _SILENT),

    ("norm.formula", "MUST", "Layer norm is (x − mean) / √(variance + eps) · weight + bias over the features, with "
     "the biased variance.", "Both frameworks' docs of `nn.LayerNorm`; only torch's say which variance"),
    ("norm.eps", "MUST", "Every layer norm uses layer_norm_eps.", _MODEL),
    ("block.post-norm", "MUST", "By default a block is norm(x + branch(x)), with a norm of its own.",
     _LAYER + " for the order; " + _PAPER + "3.1"),
    ("block.pre-norm", "MUST", "With norm_first a block is x + branch(norm(x)), with a norm of its own.",
     _partly(_LAYER + " for the order", "the residual")),
    ("block.cross-attention", "MUST", "A decoder layer's second block takes its queries from the first block's "
     "result, and its keys and values from the memory as it is.", _PAPER + "3.2.3"),
    ("block.feed-forward", "MUST", "The last block is linear2(activation(linear1(x))).", _PAPER + "3.3"),

    ("activation.relu", "MUST", "`relu` is max(x, 0), in every layer.", _LAYER),
    ("activation.gelu", "MUST", "`gelu` is x·Φ(x), with the exact normal distribution Φ, in every layer.",
     _partly("Both frameworks' docs of the function `gelu`", "the name meaning that function")),
    ("activation.form", "MUST", "An activation given as a function or a module is used as given, in every layer.",
     _LAYER + ": torch's allow any callable, and MindSpore's list its ReLU and GELU in both forms"),
    ("activation.nan", "SHOULD", "An activation passes NaN on, so that a broken weight shows.", _SILENT),

    ("stack.layers", "MUST", "A stack runs each of its layers once, in order, with that layer's weights.",
     "torch's docs of the stacks; MindSpore's say only that the layers are stacked"),
    ("stack.final-norm", "MUST", "A stack ends with its norm if it has one. Both stacks of a Transformer have one.",
     _SOURCE + "; their docs list a stack's `norm`, and do not say where it applies"),
    ("stack.custom", "MUST", "custom_encoder and custom_decoder replace the default stacks.",
     _SOURCE + "; their docs only list the arguments"),
    ("stack.copies", "SHOULD", "A stack built from a layer starts with that layer's weights.",
     "torch's docs say that all layers start with the same parameters; MindSpore's are silent"),

    ("translation.logits", "MUST", "Embeddings times √d_model plus sinusoidal positions, then the encoder, the "
     "decoder and a generator, give the reference's logits.", _PAPER + "3.4 and 3.5"),
    ("translation.greedy", "MUST", "Step-by-step logits equal the teacher-forced ones, so greedy decoding gives the "
     "reference's tokens, except at ties within the budget.", _FOLLOWS),

    ("property.causality", "MUST", "Under a causal mask, later tokens never change earlier outputs.", _FOLLOWS),
    ("property.padding", "MUST", "Ordinary values in padded slots never reach other positions.", _FOLLOWS),
    ("property.batch", "MUST", "The samples of a batch are independent.", _FOLLOWS),
    ("property.layout", "MUST", "Both layouts give the same numbers.", _FOLLOWS),
    ("property.mask-form", "MUST", "A bool mask equals its float form of 0 and −∞.", _FOLLOWS),
    ("property.repeat", "MUST", "In eval mode a call repeats, whatever was called in between.", _FOLLOWS),
    ("property.inputs-unchanged", "MUST", "A call does not modify its inputs.", _FOLLOWS),

    ("training.gradients", "MUST", "The gradients of the inputs and of every weight are the derivatives of the "
     "output.", _FOLLOWS),
    ("training.single-position", "MUST", "That holds too for a sequence of one position in a batch of one.", _FOLLOWS),
    ("training.single-key", "MUST", "That holds too where an attention has a single key.", _FOLLOWS),
    ("training.eval", "MUST", "Dropout is off in eval mode.", _DROPOUT),
    ("training.dropout", "MUST", "In training, the attention weights, the feed-forward block's hidden units and each "
     "branch's output are zeroed independently with probability p, and the rest divided by 1 − p.",
     _partly(_DROPOUT + " and `nn.MultiheadAttention`", "the sites in a layer")),
    ("training.drop-all", "SHOULD", "dropout=1 is accepted.",
     "torch's source accepts it; MindSpore's docs of `nn.Dropout` exclude it"),

    ("precision.float32", "MUST", "A float32 model keeps float32's accuracy through every step.", _FOLLOWS),
    ("precision.float64", "SHOULD", "A float64 model runs, and is accurate far beyond float32.",
     "MindSpore's docs list float64, and promise no accuracy; torch's docs of these classes are silent"),
    ("precision.half", "SHOULD", "float16 and bfloat16 models run.",
     "MindSpore's docs list float16 and not bfloat16; torch's docs of these classes are silent"),

    ("reject.heads", "MUST", "d_model is divisible by nhead.",
     "MindSpore's docs of `nn.MultiheadAttention`; torch's source", "constructor"),
    ("reject.size", "MUST", "d_model and nhead are positive, and dim_feedforward, kdim and vdim are not negative.",
     _FOLLOWS, "constructor"),
    ("reject.groups", "MUST", "nhead is divisible by kv_heads.", _SDPA, "constructor"),
    ("reject.activation", "MUST", "An activation's name is `relu` or `gelu`.", _LAYER, "constructor"),
    ("reject.dropout", "MUST", "A layer's dropout lies between 0 and 1.",
     "MindSpore's docs of `nn.Dropout`; torch's source, as its docs say only that it is a probability", "constructor"),
    ("reject.degenerate", "SHOULD", "A stack has a layer, a feed-forward block has a unit, kdim and vdim are not 0, "
     "eps is not negative, and attention's own dropout lies between 0 and 1.", _SILENT, "constructor"),
    ("reject.rank", "MUST", "The sequences are all batched (3-D) or all unbatched (2-D).", _MODEL, "shape"),
    ("reject.batch", "MUST", "The sequences have one batch size.", _MODEL, "shape"),
    ("reject.features", "MUST", "Every sequence has d_model features, or those that kdim, vdim or kv_heads give it.",
     _MODEL + " and `nn.MultiheadAttention`", "shape"),
    ("reject.value-length", "MUST", "key and value have one length.", _HEADS, "shape"),
    ("reject.mask-shape", "MUST", "An attention mask is (L, S) or (N·H, L, S); it does not broadcast.", _HEADS,
     "shape"),
    ("reject.padding-shape", "MUST", "A padding mask is (N, S), or (S,) if unbatched; it does not broadcast.", _HEADS,
     "shape"),
    ("reject.broadcast", "MUST", "The operator's mask broadcasts to the shape of the scores.", _SDPA, "shape"),
    ("reject.hint", "SHOULD", "An is_causal hint comes with its mask.",
     "torch's source; its docs call it a hint, but also say that it applies a causal mask", "shape"),
    ("reject.mask-dtype", "MUST", "A mask is bool or float.", _HEADS, "dtype"),
    ("reject.byte-mask", "SHOULD", "An attention mask is not uint8.",
     "Both frameworks' docs list only bool and float, but MindSpore's source takes uint8 on purpose", "dtype"),
    ("reject.input-dtype", "SHOULD", "A sequence has the model's dtype.",
     "Convention; MindSpore's docs list the float types, without tying them to the model, and torch's are silent",
     "dtype"),
]
# fmt: on

_NOT_OF_THE_OPERATOR = (
    "config.defaults layout attention.projection attention.heads mask.per-head mask.padding mask.combined mask.mixed "
    "padding.output padding.nan property.layout training.eval training.drop-all reject.heads reject.size "
    "reject.degenerate reject.rank reject.mask-shape reject.padding-shape property.padding"
)
# By clause, or else by area. An option's clause applies where the option does, and the others to every component.
_SCOPES: dict[str, Callable[[Component], object]] = {
    **dict.fromkeys(_NOT_OF_THE_OPERATOR.split(), lambda c: not c.bare),
    **dict.fromkeys(("sdpa", "reject.groups", "reject.broadcast"), lambda c: c.bare),
    **dict.fromkeys(("norm", "block", "activation", "reject.activation", "reject.dropout"), lambda c: c.sides),
    **dict.fromkeys(("reject.features", "reject.input-dtype"), lambda c: not c.takes_tokens),
    **dict.fromkeys(("hint", "reject.hint"), lambda c: c.sites[0].hint),
    "layout.empty": bool,
    "attention.weights": lambda c: "weights" in c.outputs,
    "cache": lambda c: c.decodes,
    "block.cross-attention": lambda c: "decoder" in c.sides,
    "padding.visible-memory": lambda c: c.whole,
    "stack": lambda c: c.stacked,
    "translation": lambda c: c.takes_tokens,
    "reject.batch": lambda c: len(c.sequences) > 1 and not c.bare,
    "reject.value-length": lambda c: "value" in c.sequences,
}

CLAUSES: dict[str, Clause] = {row[0]: Clause(*row) for row in _TABLE}

# A target may refuse a valid call that cites one of these. If it accepts, the result MUST be right.
OPTIONAL = (
    "mask.mixed",
    "mask.other-float",
    "layout.empty",
    "training.drop-all",
    "precision.float64",
    "precision.half",
)
