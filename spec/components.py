"""The components: for each, its inputs, outputs and layout, and what it is built of. Workers import this."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:  # The frameworks' records read this table for --help, which must not load NumPy.
    from .dtypes import Array

ComponentName = Literal[
    "transformer", "encoder", "decoder", "encoder_layer", "decoder_layer", "attention", "sdpa", "translation"
]
Side = Literal["encoder", "decoder"]
SIDES: tuple[Side, Side] = ("encoder", "decoder")

# Bare operators disagree on these uses of the option `causal`, so a target lists those that it offers as extras.
CAUSAL_EXTRAS = {"top-left": "causal_top_left", "bottom-right": "causal_bottom_right"}
CAUSAL_WITH_MASK = "causal_with_mask"


class Site(NamedTuple):
    """One use of attention: the arguments that give its queries, its keys and its two masks."""

    queries: str
    keys: str
    mask: str
    padding: str  # Empty if it takes no padding mask.
    hint: str = ""  # The option that declares its mask causal, if it has one.

    @property
    def side(self) -> Side:
        return "encoder" if self.queries == "src" else "decoder"


@dataclass(frozen=True)
class Component:
    """Other code asks this record, and never compares names. `modules.py` lists its modules for a config."""

    name: ComponentName
    sequences: tuple[str, ...]
    sites: tuple[Site, ...]  # In the order of the computation.
    sides: tuple[Side, ...] = ()  # The kinds of layer that it has; none for attention on its own.
    stacked: bool = False  # Those layers stand in stacks.
    takes_tokens: bool = False  # Its sequences are whole numbers without a feature axis, and it returns logits.
    outputs: tuple[str, ...] = ("output",)
    call_options: tuple[str, ...] = ()  # Options that are true by default, and go to each call.
    bare: bool = False  # The attention operator alone: it has no weights, and its mask broadcasts.

    @property
    def masks(self) -> tuple[str, ...]:
        return (*(site.mask for site in self.sites), *(site.padding for site in self.sites if site.padding))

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

    @property
    def causal_site(self) -> Site:
        """The attention that a model which generates text masks causally."""
        return self.sites[1 if self.whole else 0]

    @property
    def decodes(self) -> bool:
        """Whether it can be fed a few positions at a time, with a KV cache."""
        return not (self.whole or self.bare)

    @property
    def differentiable(self) -> tuple[str, ...]:
        """The sequences that have a gradient."""
        return () if self.takes_tokens else self.sequences

    def keywords(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """A call's arguments that are no arrays, by torch's names. `given` holds the options that were set."""
        if self.bare:
            grouped = given.get("kv_heads") not in (None, given["nhead"])
            flags = {"is_causal": given.get("causal"), "enable_gqa": grouped}
            scale = {} if given.get("scale") is None else {"scale": given["scale"]}
            return {name: True for name, used in flags.items() if used} | scale
        hints = {site.hint: True for site in self.sites if given.get(site.hint)}
        return {name: given.get(name, True) for name in self.call_options} | hints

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


_SOURCE = Site("src", "src", "src_mask", "src_key_padding_mask", "is_causal")
_TARGET = Site("tgt", "tgt", "tgt_mask", "tgt_key_padding_mask", "tgt_is_causal")
_MEMORY = Site("tgt", "memory", "memory_mask", "memory_key_padding_mask", "memory_is_causal")
_WHOLE = (_SOURCE._replace(hint="src_is_causal"), _TARGET, _MEMORY._replace(keys="src"))
_UNHINTED = tuple(site._replace(hint="") for site in _WHOLE)
_ENCODER = ("src",), (_SOURCE,), SIDES[:1]
_DECODER = ("tgt", "memory"), (_TARGET, _MEMORY), SIDES[1:]

COMPONENTS: dict[ComponentName, Component] = {
    component.name: component
    for component in (
        Component("transformer", ("src", "tgt"), _WHOLE, SIDES, stacked=True),
        Component("encoder", *_ENCODER, stacked=True),
        Component("decoder", *_DECODER, stacked=True),
        Component("encoder_layer", *_ENCODER),
        Component("decoder_layer", *_DECODER),
        Component(
            "attention",
            ("query", "key", "value"),
            (Site("query", "key", "attn_mask", "key_padding_mask", "is_causal"),),
            outputs=("output", "weights"),
            call_options=("need_weights", "average_attn_weights"),
        ),
        Component("sdpa", ("query", "key", "value"), (Site("query", "key", "attn_mask", ""),), bare=True),
        Component("translation", ("src", "tgt"), _UNHINTED, SIDES, stacked=True, takes_tokens=True),
    )
}
# What the components are called in the API that the spec describes.
CLASSES: dict[Any, str] = {
    "transformer": "Transformer",
    "encoder": "TransformerEncoder",
    "decoder": "TransformerDecoder",
    "encoder_layer": "TransformerEncoderLayer",
    "decoder_layer": "TransformerDecoderLayer",
    "attention": "MultiheadAttention",
}


def to_batch_major(x: Array, batch_first: bool) -> Array:
    """(L, E), (L, N, E) or (N, L, E) as (N, L, E)."""
    if x.ndim == 2:
        return x[None]
    return x if batch_first else x.swapaxes(0, 1)


def from_batch_major(x: Array, batch_first: bool, batched: bool) -> Array:
    """(N, L, E) in a call's layout: the inverse of `to_batch_major`."""
    if not batched:
        return x[0]
    return x if batch_first else x.swapaxes(0, 1)


def to_heads(x: Array, heads: int) -> Array:
    """(N, L, H·D) as (N, H, L, D)."""
    batch, length, width = x.shape
    return x.reshape(batch, length, heads, width // heads).swapaxes(1, 2)


def from_heads(x: Array) -> Array:
    batch, heads, length, depth = x.shape
    return x.swapaxes(1, 2).reshape(batch, length, heads * depth)
