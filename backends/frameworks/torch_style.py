"""What the adapters share of frameworks whose classes have torch's names and arguments."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from ...spec.components import CLASSES, COMPONENTS, Component, Side
from ...spec.dtypes import Arrays, dtype_named
from ...spec.formulas import positional_encoding
from ..adapters.base import CompleteAdapter
from ..adapters.module import ModuleAdapter
from ..features import Feature, features_of

_LAYER = ("d_model", "nhead", "dim_feedforward", "dropout", "activation", "layer_norm_eps", "batch_first", "norm_first")
_MODEL = (*_LAYER, "num_encoder_layers", "num_decoder_layers")


@dataclass
class Built:
    component: Component
    given: dict[str, Any]
    dtype: str
    net: Any
    around: dict[str, Any]  # A translation model's embeddings and generator.
    parameters: dict[str, Any]
    stack: Any = None  # With `copies`, the stack made of the loaded layer.


class FrameworkAdapter(CompleteAdapter, ModuleAdapter):
    """Works on the arguments that the case gave, as a plain dict, so that it needs no pydantic."""

    nn: Any
    linear: ClassVar[Any]
    activations: ClassVar[dict[tuple[str, str], Callable[[], Any]]]
    options: ClassVar[dict[str, str]]  # The further options that its constructors take, with its keyword for each.

    def placement(self, dtype: str) -> dict[str, Any]:
        """The constructors' keywords for dtype and device."""
        raise NotImplementedError

    def layer_norm(self, width: int, eps: float, dtype: str, **options: Any) -> Any:
        raise NotImplementedError

    def operator(self, given: dict[str, Any]) -> Any:
        """The bare attention operator, as a module."""
        raise NotImplementedError

    def features(self) -> set[Feature]:
        return super().features() | features_of("extra", self.options)

    def named_parameters(self, module: Any, prefix: str) -> list[tuple[str, Any]]:
        return [(prefix + name, parameter) for name, parameter in self.tensors.parameters(module).items()]

    def read_config(self, given: dict[str, Any]) -> Any:
        return given

    def build(self, component: Any, config: Any, dtype: str) -> Built:
        definition = COMPONENTS[component]
        net = self._construct(definition, config, dtype)
        around, parts = {}, {"": net}
        if definition.takes_tokens:
            vocabulary, width, place = config["vocab_size"], config["d_model"], self.placement(dtype)
            around = {f"{side}_embedding": self.nn.Embedding(vocabulary, width, **place) for side in ("src", "tgt")}
            around["generator"] = self.linear(width, vocabulary, **place)
            parts = {"transformer.": net, **{f"{name}.": part for name, part in around.items()}}
        parameters = {name: p for prefix, part in parts.items() for name, p in self.named_parameters(part, prefix)}
        return Built(definition, config, dtype, net, around, parameters)

    def make(self, component: Any, *args: Any, **keywords: Any) -> Any:
        return getattr(self.nn, CLASSES[component])(*args, **keywords)

    def _construct(self, component: Component, given: dict[str, Any], dtype: str) -> Any:
        if component.bare:
            return self.operator(given)
        if not component.sides:
            keywords = self._keywords(given, ("dropout", "batch_first"), dtype)
            return self.make(component.name, given["d_model"], given["nhead"], **keywords)
        if not component.stacked:
            return self.make(component.name, **self._keywords(given, _LAYER, dtype))
        if not component.whole:
            return self._stack(component.sides[0], given, dtype)
        keywords = self._keywords(given, _MODEL, dtype)
        for side in component.sides:
            if custom := given.get(f"custom_{side}"):
                settings = {**given, **custom, f"num_{side}_layers": custom["num_layers"]}
                keywords[f"custom_{side}"] = self._stack(side, settings, dtype)
        return self.make("transformer", **keywords)

    def _stack(self, side: Side, given: dict[str, Any], dtype: str) -> Any:
        layer = self.make(f"{side}_layer", **self._keywords(given, _LAYER, dtype))
        eps = given.get("layer_norm_eps", 1e-5)
        norm = (
            self.layer_norm(given["d_model"], eps, dtype, **self._options(given)) if given.get("final_norm") else None
        )
        return self.make(side, layer, given[f"num_{side}_layers"], norm)

    def _keywords(self, given: dict[str, Any], names: tuple[str, ...], dtype: str) -> dict[str, Any]:
        keywords = {name: given[name] for name in names if name in given} | self._options(given) | self.placement(dtype)
        if "activation" in names and (form := given.get("activation_form", "name")) != "name":
            keywords["activation"] = self.activations[given.get("activation", "relu"), form]()
        return keywords

    def _options(self, given: dict[str, Any]) -> dict[str, Any]:
        """Those that are off their defaults, since not every class takes every one."""
        used = (name for name in self.options if given.get(name) is not None and given[name] is not (name == "bias"))
        return {self.options[name]: given[name] for name in used}

    def adopt(self, model: Built) -> None:
        """The constructors were given the dtype and the device."""

    def network(self, model: Built) -> Any:
        return model.net if model.stack is None else model.stack

    def parameters(self, model: Built) -> dict[str, Any]:
        return model.parameters

    def load(self, model: Built, weights: Arrays) -> None:
        super().load(model, weights)
        if copies := model.given.get("copies"):
            model.stack = self.make(model.component.sides[0], model.net, copies, None)

    def call(self, model: Built, inputs: dict[str, Any]) -> Any:
        return self.invoke(model, self.network(model), inputs)

    def invoke(self, model: Built, net: Any, inputs: dict[str, Any]) -> Any:
        """Call `net`, which is the model's network or a compiled form of it."""
        if model.component.takes_tokens:
            return self._translate(model, net, dict(inputs))
        if model.given.get("keyword_call"):
            return net(**inputs)
        keywords = dict(inputs)
        positional = [keywords.pop(name) for name in model.component.sequences]
        if "src_mask" in keywords and len(positional) == 1:  # torch's encoder calls it `mask`.
            positional.append(keywords.pop("src_mask"))
        return net(*positional, **keywords)

    def _translate(self, model: Built, net: Any, inputs: dict[str, Any]) -> Any:
        src, tgt = (self._embed(model, side, inputs.pop(side)) for side in ("src", "tgt"))
        memory = net.encoder(src, inputs.pop("src_mask", None), inputs.pop("src_key_padding_mask", None))
        return model.around["generator"](net.decoder(tgt, memory, **inputs))

    def _embed(self, model: Built, side: str, tokens: Any) -> Any:
        width = model.given["d_model"]
        if tokens.ndim == 2 and not model.given.get("batch_first"):
            positions = positional_encoding(tokens.shape[0], width)[:, None]
        else:
            positions = positional_encoding(tokens.shape[-1], width)
        scaled = model.around[f"{side}_embedding"](tokens) * math.sqrt(width)
        return scaled + self.convert(positions.astype(dtype_named(model.dtype)))
