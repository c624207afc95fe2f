"""JAX, with the modules of Flax's NNX."""

from ..framework import Conventions, Framework, Mode
from .deviations import DEVIATIONS

FRAMEWORK = Framework(
    name="jax",
    title="JAX",
    home=__name__,
    module="jax",
    libraries=("flax",),
    modes={"jax": Mode("adapter:JaxAdapter", "Flax's nnx.MultiHeadAttention, and jax.nn.dot_product_attention.")},
    # Each Flax takes only the JAX of its time, so the installer chooses one for a version that was not measured.
    companions=lambda version: ("flax==0.12.8" if version == (0, 10, 2) else "flax",),
    measured=("0.10.2", "0.10.2"),
    deviations=DEVIATIONS,
    conventions=Conventions(
        true_in_mask="keeps",
        layout="(N, L, E); (N, L, H, D) in the operator",
        weights="(in, out); Q, K and V apart, each (E, H, D)",
        layer_norm_eps="1e-6",
        gelu="tanh",
        norm_order="no Transformer layer",
        causal_alignment="top-left",
        float_mask="the operator's `bias`; Flax's attention casts it to bool, so 0 and -inf act as their inverse",
    ),
)
