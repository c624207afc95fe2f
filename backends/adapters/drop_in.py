"""A user's class that stands in for one of a framework's own, with no adapter written for it.

The framework's adapter runs it in place of that class. What the class cannot be asked for becomes a limit: an argument
that its constructor or forward method lacks, and what a first small call shows, such as that it returns no weights.
"""

from __future__ import annotations

import inspect
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from ...spec.components import CLASSES, COMPONENTS, Component, ComponentName
from ...spec.errors import InputError
from ..features import Feature
from ..frameworks.framework import Framework
from ..frameworks.torch_style import Built, FrameworkAdapter
from ..limits import Limits
from .base import Adapter
from .declarations import declarations_of

Parameters = dict[str, inspect.Parameter]

_REST = "**"  # Stands among the parameters for **kwargs.
_IN_EVAL = ("dropout", "device", "dtype")  # A class may lack these and still take every case in eval mode.
_SMALL = {"d_model": 8, "nhead": 2, "dim_feedforward": 4, "num_encoder_layers": 1, "num_decoder_layers": 1}


def drop_in_adapter(home: Framework, kind: type) -> Adapter:
    base = home.adapter(home.name) if home.name in home.modes else object
    if not issubclass(base, FrameworkAdapter):
        raise InputError(f"a {home.title} class needs an adapter: subclass tconform.ModuleAdapter, and write build()")
    return type(kind.__name__, (DropIn, base), {})(kind)


class DropIn(FrameworkAdapter):
    errors = False  # Most modules leave the checking of their input to the operators under them.
    reusable = False

    def __init__(self, kind: type) -> None:
        self.kind, self.drop_in = kind, self.home.name
        self.constructor, self.forward_method = (_parameters(kind, name) for name in ("__init__", self.tensors.FORWARD))
        declared = declarations_of(kind).get("components")
        self.component = COMPONENTS[next(iter(declared)) if isinstance(declared, tuple | list) else self._recognised()]
        self.original = _parameters(getattr(self.nn, CLASSES[self.component.name]), "__init__")
        self.found: list[str | Mapping[str, Any]] = list(self._lacks())
        options = {name: keyword for name, keyword in self.options.items() if keyword in self.constructor}
        vars(self).update(components=(self.component.name,), extras=tuple(self._extras()), options=options)

    def _recognised(self) -> ComponentName:
        for component, name in CLASSES.items():
            if issubclass(self.kind, getattr(self.nn, name)):
                return component
        made_of, takes = self.constructor.keys(), self.forward_method.keys()
        decodes = any(name.startswith("memory") for name in takes)
        signs: dict[ComponentName, object] = {
            "transformer": made_of & {"num_encoder_layers", "num_decoder_layers"} or takes >= {"src", "tgt"},
            "decoder": "decoder_layer" in made_of or ("num_layers" in made_of and decodes),
            "encoder": made_of & {"encoder_layer", "num_layers"},
            "decoder_layer": decodes,
            "encoder_layer": "dim_feedforward" in made_of or "src" in takes,
            "attention": made_of & {"embed_dim", "num_heads"} or "query" in takes,
        }
        for component, sign in signs.items():
            if sign:
                return component
        raise self._stranger("its arguments are not those of any of them")

    def _stranger(self, reason: str) -> InputError:
        return InputError(
            f"{self.kind.__name__} is no drop-in for a class of {self.home.title}: {reason}. For a module with "
            "arguments of its own, subclass tconform.ModuleAdapter; see docs/your-implementation.md"
        )

    def _lacks(self) -> Iterator[str | Mapping[str, Any]]:
        missing = self.original.keys() - {*self.constructor, *_IN_EVAL} if _REST not in self.constructor else set()
        for name in missing & {"layer_norm_eps", "norm_first", "dim_feedforward"}:
            yield {name: self.original[name].default}
        if "activation" in missing:
            yield {"activation": "relu"}
        if "norm" in missing:
            yield {"final_norm": False}
        takes = {*self.forward_method, *(["src_mask"] if "mask" in self.forward_method else [])}
        if _REST not in takes:
            if takes.isdisjoint(site.mask for site in self.component.sites):
                yield "no_masks"
            if takes.isdisjoint(site.padding for site in self.component.sites):
                yield "no_padding"
            if "weights" in self.component.outputs and "average_attn_weights" not in takes:
                yield {"average_attn_weights": True}

    def _extras(self) -> Iterator[str]:
        """Only those that it names: **kwargs may swallow an option."""
        if "custom_encoder" in self.constructor:
            yield "custom_stacks"
        if "query" in self.forward_method:
            yield "keyword_call"
        if all(site.hint in self.forward_method for site in self.component.sites):
            yield "causal_hints"

    def start(self, threads: int) -> None:
        super().start(threads)
        self.home.prepare()
        forms, outcomes = self.activation_forms if self.component.sides else ["name"], {}
        for form in forms if _REST in self.constructor or "activation" in self.constructor else ["name"]:
            try:
                outcomes[form] = self._first_calls(form)
            except Exception as error:
                outcomes[form] = error
        working = {form: calls for form, calls in outcomes.items() if not isinstance(calls, Exception)}
        if not working:  # Then the cases show what it raises.
            return
        if "activation_forms" not in declarations_of(self.kind):
            vars(self)["activation_forms"] = tuple(working)
        form, (returned, moved) = next(iter(working.items()))
        if form != "name":
            self.found.append({"activation_form": form})
        if "weights" in self.component.outputs and (*returned, None)[1] is None:
            self.found.append("no_weights")
        if "batch_first" in self.original.keys() - self.constructor.keys() and _REST not in self.constructor:
            # What a change at [0, 0] reaches shows which axis is the sequence's.
            change = np.abs(moved[0] - returned[0])
            self.found.append("batch_first" if change[0, 1:].max() > change[1:, 0].max() else "sequence_first")

    def _first_calls(self, form: str) -> list[tuple[Any, ...]]:
        """What it returns for some input, and for the same with its first vector changed."""
        fixed = Limits.of(self.limits).fixed
        given: dict[str, Any] = _SMALL | {"activation_form": form} | fixed
        model = self.build(self.component.name, given, "float32")
        self.tensors.set_training(model.net, False)
        first = np.random.default_rng(0).random((3, 3, given["d_model"]), np.float32)
        second = first.copy()
        second[0, 0] **= 4
        options = dict.fromkeys(self.component.call_options, True)
        inputs = (dict.fromkeys(self.component.sequences, self.convert(x)) | options for x in (first, second))
        returned = [self.read_back(self.call(model, arguments)) for arguments in inputs]
        return [each if isinstance(each, tuple) else (each,) for each in returned]

    def limits_for(self, component: str) -> Limits:
        return Limits.of([*self.found, *self.limits])

    def features(self) -> set[Feature]:
        takes_dropout = not {"dropout", _REST}.isdisjoint(self.constructor) or "dropout" not in self.original
        return super().features() - (set() if takes_dropout else {Feature("action", "training")})

    def own_packages(self) -> set[str]:
        return {*super().own_packages(), self.kind.__module__.partition(".")[0]}

    def make(self, component: str, *args: Any, **keywords: Any) -> Any:
        if component != self.component.name:
            return super().make(component, *args, **keywords)
        # The leading arguments go by position, so they may have other names.
        leading = [*args] or [keywords.pop(name, self.original[name].default) for name in ("d_model", "nhead")]
        if len(leading) == 3 and "norm" not in self.constructor and leading[2] is None:
            leading.pop()
        own = list(self.constructor.values())[len(leading) :]
        required = {p.name for p in own if p.default is p.empty} & self.original.keys() - {_REST}
        keywords = {name: self.original[name].default for name in required} | keywords
        taken = {name: value for name, value in keywords.items() if name in self.constructor or self._passes_on(name)}
        try:
            inspect.signature(self.kind).bind(*leading, **taken)
        except TypeError as error:
            raise self._stranger(f"its constructor is {error}") from None
        return self.kind(*leading, **taken)

    def _passes_on(self, name: str) -> bool:
        return _REST in self.constructor and name not in ("device", "dtype")

    def build(self, component: Any, config: Any, dtype: str) -> Built:
        built = super().build(component, config, dtype)
        self.tensors.place(built.net, dtype, self.device)
        return built

    def call(self, model: Built, inputs: dict[str, Any]) -> Any:
        returned = super().call(model, self._taken(model.component, inputs))
        return returned[0] if isinstance(returned, tuple) and inputs.get("need_weights") is False else returned

    def _taken(self, component: Component, inputs: dict[str, Any]) -> dict[str, Any]:
        if _REST in self.forward_method:
            return inputs
        causal = {site.mask for site in component.sites[:1] if self.limits_for(component.name).causal}
        renamed = {"src_mask"} if "mask" in self.forward_method else set()
        lacking = inputs.keys() - {*self.forward_method, *component.sequences, *renamed}
        for name in lacking - {*component.call_options, *causal}:
            raise NotImplementedError(f"the module takes no {name}")
        return {name: value for name, value in inputs.items() if name not in lacking}


def _parameters(kind: type, method: str) -> Parameters:
    """Those of a method and, while it takes **kwargs, those of the methods that it overrides."""
    found: Parameters = {}
    for owner in (owner for owner in kind.__mro__ if method in vars(owner) and owner is not object):
        parameters = list(inspect.signature(getattr(owner, method)).parameters.values())[1:]
        named = {p.name: p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)}
        rest = {_REST: parameters[-1]} if parameters and parameters[-1].kind is parameters[-1].VAR_KEYWORD else {}
        if found and owner.__name__ not in CLASSES.values() and owner.__module__ != kind.__module__:
            break  # The base class of all modules says nothing about this one.
        found = {name: p for name, p in found.items() if name != _REST}
        found |= {name: p for name, p in named.items() if name not in found} | rest
        if not rest:
            break
    return found
