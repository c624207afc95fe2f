"""The components: for each, its inputs, outputs and layout, and what it is built of. Workers import this."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from .dtypes import Array

ComponentName = Literal[
    "transformer", "encoder", "decoder", "encoder_layer", "decoder_layer", "attention", "translation"
]
Side = Literal["encoder", "decoder"]
SIDES: tuple[Side, Side] = ("encoder", "decoder")


class Site(NamedTuple):
    """One use of attention: the arguments that give its queries, its keys and its two masks."""

    queries: str
    keys: str
    mask: str
    padding: str

    @property
    def side(self) -> Side:
        return "encoder" if self.queries == "src" else "decoder"


@dataclass(frozen=True)
class Component:
    """Other code asks this record, and never compares names. `modules.py` lists its modules for a config."""

    name: ComponentName
    sequences: tuple[str, ...]
    sites: tuple[Site, ...]  # In the order of the computation.
    sides: tuple[Side, ...] = ()  # The kinds of layer that it has; none for bare attention.
    stacked: bool = False  # Those layers stand in stacks.
    takes_tokens: bool = False  # Its sequences are whole numbers without a feature axis, and it returns logits.
    outputs: tuple[str, ...] = ("output",)
    call_options: tuple[str, ...] = ()  # The options that go to each call, not to the constructor.

    @property
    def masks(self) -> tuple[str, ...]:
        return (*(site.mask for site in self.sites), *(site.padding for site in self.sites))

    @property
    def arguments(self) -> tuple[str, ...]:
        return self.sequences + self.masks

    @property
    def stacks(self) -> tuple[Side, ...]:
        return self.sides if self.stacked else ()

    @property
    def whole(self) -> bool:
        """Whether it holds both stacks, each of which may have settings of its own."""
        return len(self.sides) == 2

    def sites_of(self, side: Side) -> tuple[Site, ...]:
        return tuple(site for site in self.sites if site.side == side)

    def attended(self, site: Site) -> tuple[str, ...]:
        """The sequences that give an attention its keys and values."""
        return (site.keys,) if self.sides else self.sequences[1:]

    def site_in(self, module: str) -> Site:
        """The attention that a module, such as "decoder.layers.0.self_attn", uses or takes its queries from."""
        if "multihead_attn" in module:
            return self.sites[-1]
        on_source_side = "encoder." in module or module.startswith("src")
        return self.sites[1 if self.whole and not on_source_side else 0]

    def with_features(self, sequence: Array) -> Array:
        """Tokens have no feature axis; giving them one lets them share the layout rules."""
        return sequence[..., None] if self.takes_tokens else sequence


_SOURCE = Site("src", "src", "src_mask", "src_key_padding_mask")
_TARGET = Site("tgt", "tgt", "tgt_mask", "tgt_key_padding_mask")
_MEMORY = Site("tgt", "memory", "memory_mask", "memory_key_padding_mask")
_WHOLE = ("src", "tgt"), (_SOURCE, _TARGET, _MEMORY._replace(keys="src")), SIDES
_ENCODER = ("src",), (_SOURCE,), SIDES[:1]
_DECODER = ("tgt", "memory"), (_TARGET, _MEMORY), SIDES[1:]

COMPONENTS: dict[ComponentName, Component] = {
    component.name: component
    for component in (
        Component("transformer", *_WHOLE, stacked=True),
        Component("encoder", *_ENCODER, stacked=True),
        Component("decoder", *_DECODER, stacked=True),
        Component("encoder_layer", *_ENCODER),
        Component("decoder_layer", *_DECODER),
        Component(
            "attention",
            ("query", "key", "value"),
            (Site("query", "key", "attn_mask", "key_padding_mask"),),
            outputs=("output", "weights"),
            call_options=("need_weights", "average_attn_weights"),
        ),
        Component("translation", *_WHOLE, stacked=True, takes_tokens=True),
    )
}


def to_batch_major(x: Array, batch_first: bool) -> Array:
    """(L, E), (L, N, E) or (N, L, E) as (N, L, E)."""
    if x.ndim == 2:
        return x[None]
    return x if batch_first else x.swapaxes(0, 1)


def from_batch_major(x: Array, batch_first: bool, batched: bool) -> Array:
    if not batched:
        return x[0]
    return x if batch_first else x.swapaxes(0, 1)
