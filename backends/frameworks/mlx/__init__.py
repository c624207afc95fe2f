"""Apple's MLX."""

import sys

from ..framework import Conventions, Framework, Mode
from .deviations import DEVIATIONS

FRAMEWORK = Framework(
    name="mlx",
    title="MLX",
    home=__name__,
    module="mlx",
    modes={"mlx": Mode("adapter:MlxAdapter", "MLX, evaluated lazily and without mx.compile around the model.")},
    package="mlx" if sys.platform == "darwin" else "mlx[cpu]",
    measured=("0.32.5", "0.32.5"),
    deviations=DEVIATIONS,
    conventions=Conventions(
        true_in_mask="keeps",
        layout="(N, L, E); (N, H, L, D) in the operator",
        weights="(out, in); Q, K and V apart; no biases in a layer's attention",
        layer_norm_eps="1e-5; the layers take no other",
        gelu="exact",
        norm_order="pre-norm",
        causal_alignment="bottom-right",
    ),
)
