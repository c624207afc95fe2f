"""PaddlePaddle."""

from ..framework import Conventions, Framework, Mode
from .deviations import DEVIATIONS

FRAMEWORK = Framework(
    name="paddle",
    title="Paddle",
    home=__name__,
    module="paddle",
    modes={"paddle": Mode("adapter:PaddleAdapter", "PaddlePaddle in dynamic graph mode, its default.")},
    package="paddlepaddle",
    companions=lambda version: ("setuptools",),  # It imports that without requiring it.
    measured=("3.3.1", "3.3.1"),
    deviations=DEVIATIONS,
    conventions=Conventions(
        true_in_mask="keeps",
        layout="(N, L, E); (N, L, H, D) in the operator",
        weights="(in, out); Q, K and V apart",
        layer_norm_eps="1e-5; nn.Transformer takes no other",
        gelu="exact",
        norm_order="post-norm",
        causal_alignment="top-left",
    ),
)
