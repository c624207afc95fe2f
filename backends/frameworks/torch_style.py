"""What the torch and MindSpore adapters share: their classes have the same names and arguments."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar

from ...spec.components import COMPONENTS, ComponentName
from ...spec.dtypes import Array, Arrays, dtype_named
from ...spec.positions import positional_encoding
from ..adapter import CompleteAdapter

_LAYER = ("d_model", "nhead", "dim_feedforward", "dropout", "activation", "layer_norm_eps", "batch_first", "norm_first")
_MODEL = (*_LAYER, "num_encoder_layers", "num_decoder_layers")


@dataclass
class Built:
    component: ComponentName
    given: dict[str, Any]
    dtype: str
    net: Any
    around: dict[str, Any]  # A translation model's embeddings and generator.
    parameters: dict[str, Any]  # By canonical name.
    stack: Any = None  # With `copies`, the stack made of the loaded layer.


class FrameworkAdapter(CompleteAdapter):
    """Works on the arguments that the case gave, as a plain dict, so that it needs no pydantic."""

    nn: ClassVar[Any]
    linear: ClassVar[Any]
    activations: ClassVar[dict[tuple[str, str], Callable[[], Any]]]

    def placement(self, dtype: str) -> dict[str, Any]:
        """The constructors' keywords for dtype and device."""
        raise NotImplementedError

    def layer_norm(self, width: int, eps: float, dtype: str) -> Any:
        raise NotImplementedError

    def named_parameters(self, module: Any, prefix: str) -> Iterable[tuple[str, Any]]:
        raise NotImplementedError

    def assign(self, parameter: Any, weight: Array) -> None:
        raise NotImplementedError

    def to_numpy(self, tensor: Any) -> Array:
        raise NotImplementedError

    def read_config(self, given: dict[str, Any]) -> Any:
        return given

    def build(self, component: Any, config: Any, dtype: str) -> Built:
        net = self._construct(component, config, dtype)
        around, parts = {}, {"": net}
        if component == "translation":
            vocabulary, width, place = config["vocab_size"], config["d_model"], self.placement(dtype)
            around = {f"{side}_embedding": self.nn.Embedding(vocabulary, width, **place) for side in ("src", "tgt")}
            around["generator"] = self.linear(width, vocabulary, **place)
            parts = {"transformer.": net, **{f"{name}.": part for name, part in around.items()}}
        parameters = {name: p for prefix, part in parts.items() for name, p in self.named_parameters(part, prefix)}
        return Built(component, config, dtype, net, around, parameters)

    def _construct(self, component: str, given: dict[str, Any], dtype: str) -> Any:
        if component == "attention":
            options = {name: given[name] for name in ("dropout", "batch_first") if name in given}
            return self.nn.MultiheadAttention(given["d_model"], given["nhead"], **options, **self.placement(dtype))
        if component in ("encoder_layer", "decoder_layer"):
            layer = getattr(self.nn, f"Transformer{component[:7].title()}Layer")
            return layer(**self._keywords(given, _LAYER, dtype))
        if component in ("encoder", "decoder"):
            layer = self._construct(f"{component}_layer", given, dtype)
            eps = given.get("layer_norm_eps", 1e-5)
            norm = self.layer_norm(given["d_model"], eps, dtype) if given.get("final_norm") else None
            return self._stack(component, layer, given[f"num_{component}_layers"], norm)
        keywords = self._keywords(given, _MODEL, dtype)
        for side in ("encoder", "decoder"):
            if custom := given.get(f"custom_{side}"):
                settings = {**given, **custom, f"num_{side}_layers": custom["num_layers"]}
                keywords[f"custom_{side}"] = self._construct(side, settings, dtype)
        return self.nn.Transformer(**keywords)

    def _stack(self, side: str, layer: Any, count: int, norm: Any = None) -> Any:
        return getattr(self.nn, f"Transformer{side.title()}")(layer, count, norm)

    def _keywords(self, given: dict[str, Any], names: tuple[str, ...], dtype: str) -> dict[str, Any]:
        keywords = {name: given[name] for name in names if name in given} | self.placement(dtype)
        if (form := given.get("activation_form", "name")) != "name":
            keywords["activation"] = self.activations[given.get("activation", "relu"), form]()
        return keywords

    def load(self, model: Built, weights: Arrays) -> None:
        if differing := model.parameters.keys() ^ weights.keys():
            raise ValueError(f"the model and the spec disagree on these weights: {', '.join(sorted(differing))}")
        for name, parameter in model.parameters.items():
            if parameter.shape != weights[name].shape:
                raise ValueError(f"{name} has shape {tuple(parameter.shape)}, not {weights[name].shape}")
            self.assign(parameter, weights[name])
        if copies := model.given.get("copies"):
            model.stack = self._stack(model.component[:7], model.net, copies)

    def invoke(self, model: Built, net: Any, inputs: dict[str, Any]) -> Any:
        """Call `net`, which is the model's network or a compiled form of it."""
        if model.component == "translation":
            return self._translate(model, net, dict(inputs))
        if model.given.get("keyword_call"):
            return net(**inputs)
        definition, keywords = COMPONENTS[model.component], dict(inputs)
        positional = [keywords.pop(name) for name in definition.sequences]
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

    def read_back(self, returned: Any) -> Any:
        if isinstance(returned, tuple):
            return tuple(None if tensor is None else self.to_numpy(tensor) for tensor in returned)
        return self.to_numpy(returned)


def network(model: Built) -> Any:
    return model.net if model.stack is None else model.stack


def first(returned: Any) -> Any:
    return returned[0] if isinstance(returned, tuple) else returned
