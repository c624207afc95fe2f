"""What ONNX Runtime, and the exporters that feed it, are known to get wrong."""

from functools import partial

from ....spec.components import COMPONENTS
from ..framework import Deviation

_default = partial(Deviation, targets=("onnxruntime",))
_opset23 = partial(Deviation, targets=("onnxruntime:opset23",))
_legacy = partial(Deviation, targets=("onnxruntime:legacy",))
_legacy_dynamic = partial(Deviation, targets=("onnxruntime:legacy-dynamic",))

_PADDINGS = dict.fromkeys(site.padding for component in COMPONENTS.values() for site in component.sites if site.padding)
_NO_BROADCAST = "The Attention kernel wants a mask's last two sizes to be L and S, though its schema broadcasts them."
_EXPORTED_PADDING = f"A padding mask without an attention mask is exported as (N, H, 1, S). {_NO_BROADCAST}"
_UNCAST = "torch does not cast the mask to the model's dtype, so the export fails."

# fmt: off
DEVIATIONS = (
    Deviation("padding.empty-rows", "nan-on-empty-row",
        reason="torch turns a bool mask into -inf before attention, and for a float mask the exporters write a plain "
        "Softmax. That gives NaN on a row that is all -inf, and the next layer spreads it."),
    Deviation("padding.nan", "nan-in-padding",
        reason="A mask is added to the scores, which leaves NaN as it is, and a weight of 0 times NaN is NaN."),
    Deviation("precision.half", "rejects-bfloat16",
        reason="The CPU provider lacks kernels for bfloat16."),
    Deviation("precision.half", "worker-died",
        targets=("onnxruntime", "onnxruntime:opset23", "onnxruntime:legacy-dynamic"),
        reason="Two of the runtime's graph optimisers together crash on some float16 graphs. Put either in the "
        "session's disabled_optimizers: MatmulTransposeFusion or FuseFp16InitializerToFp32NodeTransformer."),
    Deviation("precision.float64", "float64-as-float32",
        reason="The default exporter stores attention's scale as a float32 constant. The Attention operator's schema "
        "computes it in float32, and LayerNormalization's holds eps as one."),
    _default("sdpa.broadcast", "rejects-attn_mask",
        reason=_NO_BROADCAST),
    _default("sdpa.scale", "raises-Fail",
        reason="The Attention kernel wants a scale above 0, though its schema is well defined for 0."),
    Deviation("layout.empty", "rejects-empty-input", targets=("onnxruntime", "onnxruntime:opset23"),
        reason="The Attention kernel wants a batch size above 0."),
    *(_opset23("mask.padding", f"rejects-{padding}", reason=_EXPORTED_PADDING) for padding in _PADDINGS),
    _legacy("layout.empty", "worker-died",
        reason="The exporter's shape inference divides by 0 in a Reshape of an empty tensor, which raises SIGFPE."),
    _legacy("precision.float64", "rejects-float64",
        reason="The exporter's scaled_dot_product_attention (symbolic_opset14) takes no float64 mask."),
    _legacy_dynamic("output.values", "raises-Fail",
        reason="The tracer takes the example's length as a constant in the Reshape that splits the heads."),
    _legacy_dynamic("mask.other-float", "raises-RuntimeError",
        reason=_UNCAST),

    # These lie in torch's Python code, which the exporters trace.
    Deviation("activation.form", "decoder-module-becomes-relu",
        reason="Copying a decoder layer into a stack runs __setstate__, which sets F.relu over an activation module."),
    Deviation("mask.other-float", "rejects-other-float-mask",
        reason=_UNCAST),
    Deviation("hint.causal", "hint-hides-extra-keys",
        reason="With is_causal, no padding and no returned weights, torch drops the mask after keys were appended."),
    Deviation("hint.false", "false-hint-trusted",
        reason="In torch, the hint replaces the mask where neither weights nor padding are asked for."),
)
# fmt: on
