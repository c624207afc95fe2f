"""What JAX and Flax are known to get wrong."""

from ..framework import Deviation

# fmt: off
DEVIATIONS = (
    Deviation("attention.no-visible-key", "uniform-on-empty-row", devices=None,
        reason="A key that a bool mask blocks gets a large finite negative score, so in such a row all keys tie."),
    Deviation("attention.no-visible-key", "nan-on-empty-row", devices=None,
        reason="The operator adds a bias to the scores, and its plain softmax gives NaN on a row that is all -inf."),
    Deviation("attention.softmax", "nan-on-large-scores",
        reason="Under jit, softmax(scores * scale) gives NaN for scores of about 1e10, where the eager call is finite. "
        "That fits a fused multiply-add in `score * scale - max`, whose leftover rounding overflows exp."),
    Deviation("padding.nan", "nan-in-padding", devices=None,
        reason="A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN."),
    Deviation("precision.half", "rejects-float16",
        reason="The operator asks for the precision F16_F16_F32, which the CPU lacks. Under jit, the error comes too "
        "late for its own fallback."),
    Deviation("precision.float64", "float64-as-float32", devices=None,
        reason="The operator casts the scores to float32 before its softmax."),
    Deviation("reject.input-dtype", "accepts-input-dtype", devices=None,
        reason="Flax promotes inputs and weights to a common dtype, and JAX makes float64 arrays float32."),
    Deviation("reject.degenerate", "accepts-degenerate", devices=None,
        reason="The constructor does not check these arguments."),
)
# fmt: on
