"""PyTorch."""

from ..framework import Conventions, Framework, Mode
from .deviations import DEVIATIONS

FRAMEWORK = Framework(
    name="torch",
    title="PyTorch",
    home=__name__,
    module="torch",
    modes={
        "torch": Mode(
            "adapter:TorchAdapter",
            "PyTorch's ordinary path, which a model takes in training and whenever gradients are on.",
            default=True,
        ),
        "torch:fast": Mode(
            "adapter:FastAdapter",
            "PyTorch in eval mode under no_grad or inference_mode. There an encoder or self-attention switches to "
            "fused kernels by itself, if it has batch_first=True, an even number of heads and no hooks.",
            default=True,
        ),
        "torch:compile": Mode("adapter:CompileAdapter", "PyTorch under torch.compile, as one graph.", compiled=True),
        "torch:math": Mode("adapter:MathAdapter", "scaled_dot_product_attention, held to its plain kernel."),
        "torch:flash": Mode("adapter:FlashAdapter", "scaled_dot_product_attention, held to its flash kernel."),
        "torch:fixed": Mode("fixed:FixedAdapter", "torch:fast with the module that `tconform fix torch` writes."),
        "torch:fixed-compile": Mode("fixed:FixedCompileAdapter", "torch:compile with that module.", compiled=True),
    },
    measured=("2.5.1", "2.13.0"),
    deviations=DEVIATIONS,
    conventions=Conventions(
        true_in_mask="blocks",
        layout="(L, N, E); (N, L, E) with batch_first",
        weights="(out, in); Q, K and V packed",
        layer_norm_eps="1e-5",
        gelu="exact",
        norm_order="post-norm",
        causal_alignment="top-left",
    ),
    fast_path_advice="Turn the fast path off: torch.backends.mha.set_fastpath_enabled(False).",
)
