"""What the adapters share of frameworks that are batch first, and take one broadcast mask for each attention.

Their defaults are not the spec's, so each argument is passed. In their masks True keeps a key.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from ...spec.components import COMPONENTS, SIDES, Component, Side
from ...spec.dtypes import ROUNDOFF, Array, dtype_named
from ...spec.formulas import positional_encoding
from ..adapters.helpers import merged_mask
from ..adapters.module import ModuleAdapter

# The rules that follow from the mathematics or are mere conventions. The others are torch's and MindSpore's own:
# here masks broadcast and may be integers, and an activation may be any function.
ENFORCED = (
    "reject.heads", "reject.size", "reject.groups", "reject.dropout", "reject.degenerate", "reject.rank",
    "reject.features", "reject.value-length", "reject.broadcast", "reject.input-dtype",
)  # fmt: skip


@dataclass(frozen=True)
class Options:
    """The part of the spec's Config that these frameworks take, for workers, which may have no pydantic."""

    d_model: int = 512
    nhead: int = 8
    num_encoder_layers: int = 6
    num_decoder_layers: int = 6
    dim_feedforward: int = 2048
    dropout: float = 0.1
    activation: str = "relu"
    activation_form: str = "name"
    layer_norm_eps: float = 1e-5
    norm_first: bool = False
    final_norm: bool = False
    custom_encoder: Mapping[str, Any] | None = None
    custom_decoder: Mapping[str, Any] | None = None
    copies: int = 0
    need_weights: bool = True
    vocab_size: int = 32
    bias: bool = True
    attention_bias: bool = True
    kdim: int | None = None
    vdim: int | None = None

    @classmethod
    def of(cls, component: Component, given: Mapping[str, Any]) -> Options:
        taken = {field.name: given[field.name] for field in fields(cls) if field.name in given}
        return cls(**taken if component.sides else {"dropout": 0.0, **taken})

    def depth(self, side: Side) -> int:
        return getattr(self, f"num_{side}_layers")

    def custom(self, side: Side) -> Options | None:
        """The settings of that side's custom stack, if it has one."""
        if not (own := dict(getattr(self, f"custom_{side}") or {})):
            return None
        own[f"num_{side}_layers"] = own.pop("num_layers")
        return replace(self, **own)

    def single_masks(self, component: Component, inputs: Mapping[str, Array]) -> dict[str, Array | None]:
        """For each attention of the component, its attention mask and its padding mask as one."""
        heads = {side: (self.custom(side) or self).nhead for side in SIDES}
        return {
            site.mask: merged_mask(inputs.get(site.mask), inputs.get(site.padding), heads[site.side], true_keeps=True)
            for site in component.sites
        }


@dataclass
class Built:
    component: Component
    options: Options
    net: Any
    stack: Any = None  # With `copies`, the stack made of the loaded layer.


class OneMaskAdapter(ModuleAdapter):
    """Its home has construction.py, whose `construct(nn, component, options)` makes a component that has weights."""

    components = tuple(COMPONENTS)
    dtypes = tuple(ROUNDOFF)
    reusable = True
    nn: Any

    def container(self) -> Any:
        """A module that holds nothing yet."""
        raise NotImplementedError

    def operator(self, model: Built, inputs: dict[str, Any]) -> Any:
        """Call the bare operator."""
        raise NotImplementedError

    def read_config(self, given: dict[str, Any]) -> Any:
        return given

    def build(self, component: Any, config: Any, dtype: str) -> Built:
        definition, construct = COMPONENTS[component], self.home.part("construction").construct
        options = Options.of(definition, config)
        if not (definition.bare or definition.takes_tokens):
            return Built(definition, options, construct(self.nn, definition, options))
        net = self.container()
        if definition.takes_tokens:
            net.src_embedding = self.nn.Embedding(options.vocab_size, options.d_model)
            net.tgt_embedding = self.nn.Embedding(options.vocab_size, options.d_model)
            net.transformer = construct(self.nn, definition, options)
            net.generator = self.nn.Linear(options.d_model, options.vocab_size)
        return Built(definition, options, net)

    def adopt(self, model: Built) -> None:
        super().adopt(model.net)

    def network(self, model: Built) -> Any:
        return model.net if model.stack is None else model.stack

    def parameters(self, model: Built) -> dict[str, Any]:
        return super().parameters(model.net)

    def call(self, model: Built, inputs: dict[str, Any]) -> Any:
        if model.component.bare:
            return self.operator(model, inputs)
        net, sequences = self.network(model), [inputs[name] for name in model.component.sequences]
        masks = self.masks(model, self.given_masks(model, inputs))
        if not model.component.takes_tokens:
            return net(*sequences, *masks)
        src, tgt = map(self._embed, (net.src_embedding, net.tgt_embedding), sequences)
        return net.generator(net.transformer(src, tgt, *masks))

    def given_masks(self, model: Built, inputs: dict[str, Any]) -> dict[str, Array]:
        return {name: self.read_back(inputs[name]) for name in model.component.masks if name in inputs}

    def masks(self, model: Built, given: Mapping[str, Array]) -> list[Any]:
        merged = model.options.single_masks(model.component, given).values()
        return [None if mask is None else self.convert(mask) for mask in merged]

    def _embed(self, embedding: Any, tokens: Any) -> Any:
        width = embedding.weight.shape[1]
        positions = positional_encoding(tokens.shape[1], width).astype(dtype_named(self.request.dtype))
        return embedding(tokens) * math.sqrt(width) + self.convert(positions)
