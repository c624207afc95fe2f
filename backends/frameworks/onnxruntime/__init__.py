"""ONNX Runtime, on what torch's exporters write and on the Attention operator."""

from functools import partial

from ..framework import Conventions, Framework, Mode
from .deviations import DEVIATIONS

_exported = partial(Mode, compiled=True)
_LEFT_PADDED = "masks/left-padded-causal-post-norm"  # Only through several layers does a row of NaN spread.

FRAMEWORK = Framework(
    name="onnxruntime",
    title="ONNX Runtime",
    home=__name__,
    module="onnxruntime",
    modes={
        "onnxruntime": _exported(
            "adapter:DefaultAdapter",
            "PyTorch's model through torch.onnx.export, run at another batch size and other lengths than it was "
            "exported with. sdpa is ONNX's Attention operator.",
            always=("sdpa/*", "errors/sdpa-*", _LEFT_PADDED, "precision/float16-encoder_layer-pre-norm-gelu"),
        ),
        "onnxruntime:opset23": _exported(
            "adapter:Opset23Adapter",
            "The same export with opset_version=23, which uses the Attention operator.",
            always=("components/encoder_layer-padded-masks",),
        ),
        "onnxruntime:legacy": _exported(
            "adapter:LegacyAdapter",
            "PyTorch's model exported with dynamo=False, anew for each call and at its sizes.",
            always=(_LEFT_PADDED, "layouts/empty-batch-in-attention"),
        ),
        "onnxruntime:legacy-dynamic": _exported(
            "adapter:LegacyDynamicAdapter",
            "An encoder layer exported with dynamo=False and dynamic_axes, and run at other sizes.",
        ),
    },
    companions=lambda version: ("onnx", "onnxscript", "torch>=2.9"),  # Since 2.9, the default exporter is the new one.
    measured=("1.32.0", "1.32.0"),
    deviations=DEVIATIONS,
    conventions=Conventions(
        true_in_mask="keeps",
        layout="(N, H, L, D) in the operator; an exported model keeps PyTorch's layout and masks",
        weights="PyTorch's, in an exported model",
        layer_norm_eps="1e-5",
        gelu="exact",
        norm_order="that of the exported model",
        causal_alignment="top-left; shifted by the length of past_key",
    ),
)
