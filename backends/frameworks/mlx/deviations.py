"""What MLX is known to get wrong."""

from ..framework import Deviation

# fmt: off
DEVIATIONS = (
    Deviation("padding.empty-rows", "nan-on-empty-row",
        reason="Attention uses a plain softmax, which gives NaN on a row that is all -inf; the next layer spreads it."),
    Deviation("attention.no-visible-key", "uniform-on-empty-row",
        reason="A key that a bool mask blocks gets the dtype's lowest finite score, so in such a row all keys tie."),
    Deviation("training.dropout", "wrong-dropout", devices=None, documented=True,
        reason="As nn.Transformer's docs say, dropout follows each attention and the activation. There is none on the "
        "attention weights, or on the feed-forward block's output."),
    Deviation("training.drop-all", "rejects-dropout-of-1", devices=None,
        reason="nn.Dropout takes p below 1 only."),
    Deviation("precision.float64", "float64-as-float32",
        reason="mx.fast.layer_norm casts its input to float32, and the attention operator takes its scale as one."),
    Deviation("mask.other-float", "rejects-other-float-mask", devices=None,
        reason="The operator takes only a mask whose dtype promotes to that of its output."),
    Deviation("padding.nan", "nan-in-padding",
        reason="A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN."),
    Deviation("reject.input-dtype", "accepts-input-dtype", devices=None,
        reason="Every operator promotes its arguments to a common dtype."),
    Deviation("reject.degenerate", "accepts-degenerate", devices=None,
        reason="The constructors do not check these arguments."),
)
# fmt: on
