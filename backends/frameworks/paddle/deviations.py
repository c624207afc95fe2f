"""What Paddle is known to get wrong."""

from ..framework import Deviation

# fmt: off
DEVIATIONS = (
    Deviation("padding.empty-rows", "nan-on-empty-row",
        reason="Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it."),
    Deviation("attention.no-visible-key", "uniform-on-empty-row", devices=None,
        reason="_convert_attention_mask turns a bool mask into -1e9, which rounds every score of the row to that."),
    Deviation("norm.eps", "rejects-eps", devices=None,
        reason="The layer_norm operator's shape inference refuses an epsilon above 0.001, which no doc mentions."),
    Deviation("stack.copies", "stack-drops-weights", devices=None,
        reason="A stack keeps the given layer as its first, and builds the others anew from that layer's arguments."),
    Deviation("precision.half", "rejects-float16",
        reason="matmul and layer_norm have no CPU kernel for float16."),
    Deviation("precision.half", "rejects-bfloat16",
        reason="matmul and layer_norm have no CPU kernel for bfloat16."),
    Deviation("layout.empty", "rejects-empty-input", devices=None,
        reason="Attention splits its heads by reshape([0, 0, ...]), and on an empty tensor 0 no longer means 'as it "
        "is', so the length becomes 0."),
    Deviation("activation.nan", "swallows-nan",
        reason="relu(NaN) is 0."),
    Deviation("padding.nan", "nan-in-padding", devices=None,
        reason="A mask is added to the scores, which leaves NaN as it is; a bool mask adds only -1e9."),
    Deviation("reject.degenerate", "accepts-degenerate", devices=None,
        reason="The constructors do not check these arguments."),
)
# fmt: on
