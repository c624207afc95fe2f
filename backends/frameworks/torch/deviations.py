"""What PyTorch is known to get wrong."""

from functools import partial

from ..framework import Deviation

_fast = partial(Deviation, targets=("torch:fast",))
_unfixed = partial(Deviation, targets=("torch", "torch:fast", "torch:compile"))
_flash = partial(Deviation, targets=("torch", "torch:fast", "torch:compile", "torch:flash"))

# fmt: off
DEVIATIONS = (
    _fast("mask.float", "float-mask-as-bool",
        reason="The fused encoder layer casts its mask to bool."),
    _fast("mask.padding", "padded-source-zeroed", devices=None,
        reason="The encoder drops padded positions into a nested tensor, and fills them with zeros afterwards."),
    _fast("activation.form", "tanh-module-runs-exact", devices=None,
        reason="The fused encoder layer knows only ReLU and the exact GELU, and takes any nn.GELU for the latter."),
    _fast("padding.empty-rows", "rejects-empty-rows",
        reason="A nested tensor cannot be made of a batch that is all padding."),
    _fast("mask.float", "rejects-src_key_padding_mask",
        reason="A float padding mask without a 0 is read as all padding, of which no nested tensor can be made."),
    _fast("attention.no-visible-key", "empty-row-convention",
        reason="The fused kernels give NaN, also where a mask blocks every key with a large finite number."),
    _fast("reject.mask-shape", "accepts-mask-shape",
        reason="The fused layer reshapes a 3-D mask, so any shape with the right number of elements gets through."),
    Deviation("reject.mask-shape", "accepts-mask-shape", targets=("torch", "torch:compile"), devices=None,
        reason="With is_causal, no padding and need_weights=False, the mask is dropped before its shape is checked."),
    _fast("reject.padding-shape", "accepts-padding-shape",
        reason="The fused layer reshapes a padding mask, so any shape with the right number of elements gets through."),
    _fast("reject.hint", "accepts-hint", devices=None,
        reason="The fused layers never look at the hint."),
    _fast("layout.empty", "wrong-type",
        reason="The fused attention returns no weights for an empty batch."),
    _unfixed("padding.empty-rows", "nan-on-empty-row",
        reason="The fused kernels, and attention with need_weights=True, use a plain softmax."),
    _unfixed("activation.form", "decoder-module-becomes-relu", devices=None,
        reason="Copying a decoder layer into a stack runs __setstate__, which sets F.relu over an activation module."),
    Deviation("padding.nan", "nan-in-padding", devices=None,
        reason="A blocked key still has its value multiplied by a weight of 0, and 0 times NaN is NaN."),
    Deviation("mask.other-float", "rejects-other-float-mask",
        reason="The mask is not cast to the model's dtype."),
    Deviation("reject.degenerate", "accepts-degenerate", devices=None,
        reason="The constructors do not check these arguments."),
    _unfixed("hint.causal", "hint-hides-extra-keys", devices=None,
        reason="With is_causal, no padding and no returned weights, the mask is dropped after keys were appended."),
    Deviation("hint.false", "false-hint-trusted", devices=None,
        reason="The hint replaces the mask where neither weights nor padding are asked for."),
    _flash("sdpa.scale", "causal-before-scale",
        reason="The CPU flash kernel writes -inf over later keys before it multiplies by the scale."),
    _flash("reject.value-length", "accepts-value-length",
        reason="The CPU flash kernel does not compare the lengths of key and value."),
    _flash("sdpa.broadcast", "rejects-attn_mask", devices=None,
        reason="The choice of a kernel reads the mask's last two sizes, which a mask of one dimension lacks."),
)
# fmt: on
