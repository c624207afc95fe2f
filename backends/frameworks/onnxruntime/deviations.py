"""What ONNX Runtime, and the exporters that feed it, are known to get wrong."""

from functools import partial

from ..framework import Deviation

_operator = partial(Deviation, targets=("onnxruntime",))

# fmt: off
DEVIATIONS = (
    Deviation("padding.empty-rows", "nan-on-empty-row",
        reason="torch turns a bool mask into -inf before attention, and for a float mask the exporters write a plain "
        "Softmax. That gives NaN on a row that is all -inf, and the next layer spreads it."),
    Deviation("padding.nan", "nan-in-padding",
        reason="A mask is added to the scores, which leaves NaN as it is, and a weight of 0 times NaN is NaN."),
    _operator("sdpa.broadcast", "rejects-attn_mask",
        reason="The Attention kernel needs a mask's last two sizes to be L and S; the schema lets them broadcast."),
    _operator("sdpa.scale", "raises-Fail",
        reason="The Attention kernel demands a scale above 0, which the schema does not."),
    Deviation("precision.half", "rejects-bfloat16",
        reason="The CPU provider lacks bfloat16 kernels."),
)
# fmt: on
