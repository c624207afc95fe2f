"""What a live module was built to compute, in a framework with torch's class names."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np

from ...spec.components import CLASSES

_STEPS = ("_sa_block", "_mha_block", "_ff_block", "merge_masks")
_OWN_TO_A_STACK = ("nhead", "dim_feedforward", "activation", "layer_norm_eps", "norm_first", "final_norm")


class OutsideSpec(Exception):
    """The message says why."""

    def __init__(self, reason: str, cause: str | None = None) -> None:
        super().__init__(reason)
        self.cause = cause  # A known mistake, if the module shows one all the same.


@dataclass
class LiveModel:
    """What a module is. Its weights are still the framework's tensors, so reading this is cheap."""

    component: Any
    config: dict[str, Any] = field(default_factory=dict)
    tensors: dict[str, Any] = field(default_factory=dict)  # By the spec's names. An array stands in for an absent one.
    doubt: str | None = None  # A hook or patch, which may or may not change the mathematics.


class StructureReader:
    nn: ClassVar[Any]
    method: ClassVar[str]  # The one that computes, such as "forward".
    linear: ClassVar[Any]
    linear_names: ClassVar[tuple[str, str]]  # Those of a layer's feed-forward block.

    def activation(self, layer: Any) -> tuple[str, str]:
        """The activation that the layer was given, and its form."""
        raise NotImplementedError

    def norm_parts(self, norm: Any) -> tuple[float, Any, Any]:
        """A layer norm's eps, gain and bias."""
        raise NotImplementedError

    def has_hooks(self, module: Any) -> bool:
        raise NotImplementedError

    def component(self, module: Any) -> Any:
        """The component whose class this is an instance of, or None."""
        return next((name for name, kind in CLASSES.items() if isinstance(module, getattr(self.nn, kind))), None)

    def read_model(self, module: Any, inherited: bool = False) -> LiveModel:
        """With `inherited`, the call is to the framework's own method, even if a subclass has another."""
        model = LiveModel(self.component(module))
        if model.component is None:
            raise OutsideSpec(f"{type(module).__name__} is no Transformer, stack, layer or attention")
        model.config = self._part(model, module, model.component, "", inherited)
        biases = [name for name in model.tensors if name.endswith("bias")]
        if all(isinstance(model.tensors[name], np.ndarray) for name in biases):
            model.config["bias"] = False
            model.tensors = {name: tensor for name, tensor in model.tensors.items() if name not in biases}
        return model

    # Each of these checks one part, adds its weights to the model, and returns its settings.

    def _part(self, model: LiveModel, module: Any, component: str, at: str, inherited: bool = False) -> dict[str, Any]:
        self.expect(model, module, getattr(self.nn, CLASSES[component]), at, inherited)
        if component == "transformer":
            return self._transformer(model, module)
        if component == "attention":
            return self._attention(model, module, at)
        side, _, layer = component.partition("_")
        return (self._layer if layer else self._stack)(model, module, side, at)

    def expect(self, model: LiveModel, module: Any, kind: Any, at: str, inherited: bool = False) -> None:
        """That the module computes as the framework's own class does."""
        name, own = f"its {at.rstrip('.')}" if at else "it", type(module)
        if not isinstance(module, kind):
            raise OutsideSpec(f"{name} is a {own.__module__}.{own.__name__}, not nn.{kind.__name__}")
        package = kind.__module__.partition(".")[0]
        for step in _STEPS if inherited else (self.method, *_STEPS):
            if (function := getattr(kind, step, None)) is None:
                continue
            if getattr(own, step) is not function:
                raise OutsideSpec(f"{name} is a {own.__name__}, which has a {step} of its own")
            if step in vars(module) or not getattr(function, "__globals__", {}).get("__name__", "").startswith(package):
                model.doubt = f"{name} has a patched {step}"
        if not inherited and self.has_hooks(module):
            model.doubt = f"{name} has a hook"

    def _transformer(self, model: LiveModel, module: Any) -> dict[str, Any]:
        stacks = {side: self._part(model, getattr(module, side), side, f"{side}.") for side in ("encoder", "decoder")}
        _same(({name: stack[name] for name in ("d_model", "batch_first")} for stack in stacks.values()), "its stacks")
        config: dict[str, Any] = stacks["decoder"] | stacks["encoder"] | {"final_norm": True}
        for side, stack in stacks.items():
            if any(stack[name] != config[name] for name in _OWN_TO_A_STACK):
                own = {name: stack[name] for name in _OWN_TO_A_STACK}
                config[f"custom_{side}"] = own | {"num_layers": stack[f"num_{side}_layers"]}
        if "activation_form" in stacks["decoder"]:
            config["activation_form"] = stacks["decoder"]["activation_form"]
        del config["final_norm"]
        return config

    def _stack(self, model: LiveModel, module: Any, side: str, at: str) -> dict[str, Any]:
        layers = [self._part(model, x, f"{side}_layer", f"{at}layers.{n}.") for n, x in enumerate(module.layers)]
        if not layers:
            raise OutsideSpec("it has no layers")
        _same(layers, "its layers")
        config = layers[0] | {f"num_{side}_layers": len(layers), "final_norm": module.norm is not None}
        if module.norm is not None:
            final = self._norm(model, module.norm, config["d_model"], f"{at}norm.")
            _same([final, config], "its layers and its final norm")
        return config

    def _layer(self, model: LiveModel, module: Any, side: str, at: str) -> dict[str, Any]:
        names = ("self_attn",) if side == "encoder" else ("self_attn", "multihead_attn")
        attentions = [self._part(model, getattr(module, name), "attention", f"{at}{name}.") for name in names]
        _same(attentions, "its attentions")
        for number, name in enumerate(self.linear_names, 1):
            self._linear(model, getattr(module, name), f"{at}linear{number}.")
        numbers, width = range(1, len(names) + 2), attentions[0]["d_model"]
        norms = [self._norm(model, getattr(module, f"norm{n}"), width, f"{at}norm{n}.") for n in numbers]
        _same(norms, "its norms")
        for name in ("dropout", *(f"dropout{number}" for number in numbers)):
            dropout = getattr(module, name)
            kind = self.nn.Identity if isinstance(dropout, self.nn.Identity) else self.nn.Dropout
            self.expect(model, dropout, kind, at + name)
        activation, form = self.activation(module)
        hidden = model.tensors[f"{at}linear1.weight"].shape[0]
        config = {"dim_feedforward": hidden, "activation": activation, "norm_first": bool(module.norm_first)}
        return attentions[0] | norms[0] | config | ({} if form == "name" else {"activation_form": form})

    def _attention(self, model: LiveModel, module: Any, at: str) -> dict[str, Any]:
        width = int(module.embed_dim)
        options: dict[str, Any] = {name: int(getattr(module, name)) for name in ("kdim", "vdim")}
        options = {name: size for name, size in options.items() if size != width}
        names = [f"{part}_proj_weight" for part in ("qkv" if options else ["in"])]
        if module.bias_k is not None:
            options["add_bias_kv"], names = True, [*names, "bias_k", "bias_v"]
        if module.add_zero_attn:
            options["add_zero_attn"] = True
        if options and at:
            raise OutsideSpec(f"its {at.rstrip('.')} uses {min(options)}")
        model.tensors |= {at + name: getattr(module, name) for name in names}
        model.tensors[f"{at}in_proj_bias"] = _or(module.in_proj_bias, 3 * width, 0)
        self._linear(model, module.out_proj, f"{at}out_proj.")
        options |= {"dropout": float(module.dropout), "batch_first": bool(module.batch_first)}
        return {"d_model": width, "nhead": int(module.num_heads), **options}

    def _linear(self, model: LiveModel, module: Any, at: str) -> None:
        self.expect(model, module, self.linear, at)
        model.tensors[f"{at}weight"] = module.weight
        model.tensors[f"{at}bias"] = _or(module.bias, module.weight.shape[0], 0)

    def _norm(self, model: LiveModel, module: Any, width: int, at: str) -> dict[str, Any]:
        self.expect(model, module, self.nn.LayerNorm, at)
        if tuple(module.normalized_shape) != (width,):
            raise OutsideSpec(f"its {at.rstrip('.')} is not over the features alone")
        eps, gain, bias = self.norm_parts(module)
        model.tensors |= {f"{at}weight": _or(gain, width, 1), f"{at}bias": _or(bias, width, 0)}
        return {"layer_norm_eps": float(eps)}


def _same(parts: Iterable[dict[str, Any]], what: str) -> None:
    """The spec has one value of each setting. Dropout may vary, as it is off in every call that is judged."""
    first, *others = parts
    for name in first.keys() - {"dropout", "activation_form"}:
        if any(other[name] != first[name] for other in others):
            raise OutsideSpec(f"{what} differ in {name}")


def _or(tensor: Any, size: int, neutral: float) -> Any:
    return np.full(size, neutral, np.float32) if tensor is None else tensor
