"""Settings that several areas use."""

from typing import Any

from ...spec.components import COMPONENTS, ComponentName

Table = dict[str, dict[str, Any]]

LAYOUTS: Table = {
    "batch-first": {},
    "sequence-first": {"batch_first": False},
    "unbatched": {"batch": None, "batch_first": False},
}
ORDERS: Table = {"post-norm": {}, "pre-norm": {"norm_first": True}}
DEEP: dict[str, Any] = {"num_encoder_layers": 2, "num_decoder_layers": 3}
USUAL: dict[str, Any] = {
    "tgt_mask": "causal",
    "src_key_padding_mask": "right",
    "tgt_key_padding_mask": "right",
    "memory_key_padding_mask": "right",
}
NARROW: dict[str, Any] = {"d_model": 8, "dim_feedforward": 12}  # Keeps long cases quick.
SELF: dict[str, Any] = {"key": None, "value": None}
PARTS: tuple[ComponentName, ...] = ("encoder", "decoder", "encoder_layer", "decoder_layer", "attention")


def every_mask(
    component: ComponentName, attention: str | None = "holes", padding: str | None = "holes"
) -> dict[str, Any]:
    sites = COMPONENTS[component].sites
    return {**{site.mask: attention for site in sites}, **{site.padding: padding for site in sites if site.padding}}


def slug(*parts: object) -> str:
    return "-".join(str(part) for part in parts if part).replace(":", "-")
