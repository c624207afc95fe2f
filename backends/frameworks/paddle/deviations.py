"""What Paddle is known to get wrong."""

from ..framework import Deviation

_EMPTY = "Attention calls reshape([0, 0, ...]) to keep two axes, but on an empty tensor that makes the length 0."

# fmt: off
DEVIATIONS = (
    Deviation("padding.empty-rows", "nan-on-empty-row",
        reason="Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it."),
    Deviation("attention.no-visible-key", "uniform-on-empty-row", devices=None,
        reason="_convert_attention_mask turns a bool mask into -1e9, which rounds every score of the row to that."),
    Deviation("attention.no-visible-key", "empty-row-convention", devices=None,
        reason="A bool mask only adds -1e9, so a query whose keys are all blocked still attends to them."),
    Deviation("mask.bool", "blocking-too-weak", devices=None,
        reason="_convert_attention_mask turns a bool mask into -1e9, which a larger score overcomes."),
    Deviation("sdpa.causal", "causal-too-weak",
        reason="is_causal adds only -1e4 to the scores of later keys (get_triangle_upper_mask)."),
    Deviation("sdpa.causal-with-mask", "causal-drops-mask", documented=True,
        reason="With is_causal, _math_attention puts its own mask in place of the given one, as the docs warn."),
    Deviation("sdpa.scale", "zero-scale-means-default",
        reason="_math_attention uses `scale or head_dim ** -0.5`, though the docs give the default only for None."),
    Deviation("norm.eps", "rejects-eps", devices=None,
        reason="The layer_norm operator's shape inference refuses an epsilon above 0.001, which no doc mentions."),
    Deviation("stack.copies", "stack-drops-weights", devices=None,
        reason="A stack keeps the given layer as its first, and builds the others anew from that layer's arguments."),
    Deviation("precision.half", "rejects-float16",
        reason="matmul and layer_norm have no CPU kernel for float16."),
    Deviation("precision.half", "rejects-bfloat16",
        reason="matmul and layer_norm have no CPU kernel for bfloat16."),
    Deviation("layout.empty", "wrong-shape", devices=None,
        reason=_EMPTY),
    Deviation("layout.empty", "rejects-empty-input", devices=None,
        reason=f"{_EMPTY} Adding the mask or the residual then fails."),
    Deviation("activation.nan", "swallows-nan",
        reason="relu(NaN) is 0."),
    Deviation("padding.nan", "nan-in-padding", devices=None,
        reason="A mask is added to the scores, which leaves NaN as it is; a bool mask adds only -1e9."),
    Deviation("precision.float64", "float64-as-float32",
        reason="layer_norm rounds its epsilon to float32, which shows where the variance is small."),
    Deviation("mask.other-float", "rejects-other-float-mask",
        reason="The operator adds its mask to the scores without casting it."),
    Deviation("reject.broadcast", "accepts-broadcast",
        reason="The operator does not check its mask: is_causal drops it, and a larger one broadcasts the scores."),
    Deviation("reject.rank", "accepts-rank", devices=None,
        reason="Nothing checks the rank, and the reshape into heads absorbs an extra axis of length 1."),
    Deviation("reject.degenerate", "accepts-degenerate", devices=None,
        reason="The constructors do not check these arguments."),
)
# fmt: on
