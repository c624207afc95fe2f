"""The arguments of each component's forward call, and their layout."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .dtypes import Array

Component = Literal["transformer", "encoder", "decoder", "encoder_layer", "decoder_layer", "attention", "translation"]


class Site(NamedTuple):
    """One use of attention: the arguments that give its queries, its keys and its two masks."""

    queries: str
    keys: str
    mask: str
    padding: str


class Signature(NamedTuple):
    sequences: tuple[str, ...]
    sites: tuple[Site, ...]

    @property
    def masks(self) -> tuple[str, ...]:
        return (*(site.mask for site in self.sites), *(site.padding for site in self.sites))

    @property
    def arguments(self) -> tuple[str, ...]:
        return self.sequences + self.masks

    def site_in(self, module: str) -> Site:
        """The attention that a module, such as "decoder.layers.0.self_attn", uses or takes its queries from."""
        if "multihead_attn" in module:
            return self.sites[-1]
        on_source_side = "encoder." in module or module.startswith("src")
        return self.sites[1 if len(self.sites) == 3 and not on_source_side else 0]


_SOURCE = Site("src", "src", "src_mask", "src_key_padding_mask")
_TARGET = Site("tgt", "tgt", "tgt_mask", "tgt_key_padding_mask")
_MEMORY = Site("tgt", "memory", "memory_mask", "memory_key_padding_mask")
_WHOLE = Signature(("src", "tgt"), (_SOURCE, _TARGET, _MEMORY._replace(keys="src")))
_ENCODER = Signature(("src",), (_SOURCE,))
_DECODER = Signature(("tgt", "memory"), (_TARGET, _MEMORY))

SIGNATURES: dict[Component, Signature] = {
    "transformer": _WHOLE,
    "encoder": _ENCODER,
    "decoder": _DECODER,
    "encoder_layer": _ENCODER,
    "decoder_layer": _DECODER,
    "attention": Signature(("query", "key", "value"), (Site("query", "key", "attn_mask", "key_padding_mask"),)),
    "translation": _WHOLE,
}


def has_stack(component: Component, side: str) -> bool:
    """Whether the component is, or holds, an encoder or a decoder."""
    return component in (side, "transformer", "translation")


def to_batch_major(x: Array, batch_first: bool) -> Array:
    """(L, E), (L, N, E) or (N, L, E) as (N, L, E)."""
    if x.ndim == 2:
        return x[None]
    return x if batch_first else x.swapaxes(0, 1)


def from_batch_major(x: Array, batch_first: bool, batched: bool) -> Array:
    if not batched:
        return x[0]
    return x if batch_first else x.swapaxes(0, 1)


def with_features(component: Component, sequence: Array) -> Array:
    """Tokens have no feature axis; giving them one lets them share the layout rules."""
    return sequence[..., None] if component == "translation" else sequence
