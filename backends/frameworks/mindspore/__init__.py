"""MindSpore."""

from ..framework import Conventions, Framework, Mode, Quirks
from .deviations import DEVIATIONS

FRAMEWORK = Framework(
    name="mindspore",
    title="MindSpore",
    home=__name__,
    module="mindspore",
    modes={
        "mindspore": Mode("adapter:MindSporeAdapter", "MindSpore in PyNative mode, its default.", default=True),
        "mindspore:graph": Mode("adapter:GraphAdapter", "MindSpore in graph mode.", compiled=True),
        "mindspore:fixed": Mode("fixed:FixedAdapter", "MindSpore with the file that `tconform fix mindspore` writes."),
        "mindspore:fixed-graph": Mode("fixed:FixedGraphAdapter", "The same in graph mode.", compiled=True),
    },
    companions=lambda version: ("numpy<2",) if version < (2, 10) else (),
    measured=("2.7.0", "2.10.0"),
    deviations=DEVIATIONS,
    documented_errors={
        ("transformer", "reject.batch"): "ValueError",
        ("transformer", "reject.features"): "ValueError",
        ("attention", "reject.heads"): "ValueError",
        ("attention", "reject.mask-dtype", "key_padding_mask"): "TypeError",
        ("encoder", "reject.mask-dtype", "src_key_padding_mask"): "AssertionError",
        ("encoder_layer", "reject.activation"): "ValueError",
        ("decoder_layer", "reject.activation"): "ValueError",
    },
    conventions=Conventions(
        true_in_mask="blocks",
        layout="(L, N, E); (N, L, E) with batch_first",
        weights="(out, in); Q, K and V packed",
        layer_norm_eps="1e-5 in the Transformer; 1e-7 in nn.LayerNorm",
        gelu='exact for "gelu"; tanh in nn.GELU',
        norm_order="post-norm",
        causal_alignment="no fused operator on the CPU",
    ),
    quirks=Quirks(spins=True, keeps_first_gradient=True),
    # Without this, small cases spend most of their time waiting between MindSpore's threads.
    environment={"MS_DEV_LAUNCH_BLOCKING": "1"},
)
