"""What MindSpore is known to get wrong."""

from functools import partial

from ..framework import Deviation

_unfixed = partial(Deviation, targets=("mindspore", "mindspore:graph"))

# fmt: off
DEVIATIONS = (
    _unfixed("mask.mixed", "bool-padding-added-to-float-mask", devices=None,
        reason="multi_head_attention_forward adds the padding mask to a float attention mask without converting it."),
    _unfixed("mask.mixed", "float-padding-cast-to-bool", devices=None,
        reason="multi_head_attention_forward joins a bool attention mask and the padding mask with logical_or."),
    _unfixed("mask.mixed", "mixed-masks-garbage",
        reason="A float padding mask is cast to bool; where that blocks a whole row, softmax leaves output unwritten."),
    _unfixed("padding.empty-rows", "empty-row-garbage", unstable=True,
        reason="On a row that is all -inf, the CPU softmax leaves output unwritten, in that row and in others."),
    _unfixed("activation.form", "rejects-activation-module", devices=None,
        reason="The layers' check of callables also runs on a Cell, and lets only ops.relu and ops.gelu through."),
    _unfixed("attention.keywords", "rejects-keywords", devices=None,
        reason="MultiheadAttention.__call__ reads args[0] even when query is given by keyword."),
    _unfixed("training.single-position", "rejects-single-position",
        reason="The gradient of a (1, 1, E) input gets an extra axis, which the transpose before it then refuses."),
    _unfixed("training.single-position", "wrong-shape",
        reason="The gradient of a (1, 1, E) input gets an extra axis."),
    _unfixed("training.single-key", "wrong-gradient",
        reason="If a process's first softmax gradient is over an axis of length 1, all its later ones are wrong."),
    Deviation("stack.copies", "stack-drops-weights", devices=None,
        reason="A stack builds new layers from the given layer's settings."),
    Deviation("precision.float64", "float64-as-float32",
        reason="A float64 model on the CPU is accurate to about 1e-7."),
    Deviation("precision.half", "rejects-bfloat16",
        reason="The CPU kernels do not take bfloat16."),
    Deviation("precision.half", "rejects-float16", devices=None,
        reason="nn.Embedding(dtype=float16) still makes a float32 table."),
    Deviation("layout.empty", "rejects-empty-input",
        reason="The CPU kernels refuse empty tensors."),
    Deviation("training.drop-all", "rejects-dropout-of-1", devices=None,
        reason="nn.Dropout takes p below 1 only."),
    Deviation("activation.nan", "swallows-nan",
        reason="relu(NaN) is 0."),
    Deviation("reject.byte-mask", "accepts-byte-mask", devices=None,
        reason="A uint8 attention mask is cast to bool."),
    Deviation("padding.nan", "nan-in-padding", devices=None,
        reason="A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN."),
    _unfixed("mask.other-float", "rejects-other-float-mask",
        reason="The mask is not cast to the model's dtype."),
    Deviation("reject.degenerate", "accepts-degenerate", devices=None,
        reason="The constructors do not check these arguments."),
)
# fmt: on
