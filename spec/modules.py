"""A component's modules and their weights, named and shaped as in torch's state_dict: matrices are (out, in)."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from .components import COMPONENTS, Component, ComponentName, Side, Site
from .config import Config

Shapes = dict[str, tuple[int, ...]]


class Module(NamedTuple):
    kind: Literal["attention", "feed_forward", "norm", "embedding", "generator"]
    name: str  # Such as "decoder.layers.0.feed_forward"; empty for attention on its own.
    at: str  # The prefix of its weights' names.
    shapes: Shapes  # By whole name.
    last: tuple[str, ...]  # The weights of its last step. With those at zero, it gives zero. `sdpa` has none.
    site: Site  # The attention that it is, or whose queries' positions it works on.
    side: Side | None = None
    layer: str | None = None  # The prefix of the layer that holds it.


def settings_of(component: ComponentName, config: Config, side: Side) -> Config:
    """The settings that one side's layers run with."""
    return config.stack(side) if COMPONENTS[component].whole else config


def _affine(at: str, bias: bool, outputs: int, *inputs: int) -> Shapes:
    return {at + "weight": (outputs, *inputs)} | ({at + "bias": (outputs,)} if bias else {})


def _attention(at: str, config: Config, site: Site) -> Module:
    width, bias = config.d_model, config.bias and config.attention_bias
    shapes, last = _affine(at + "in_proj_", bias, 3 * width, width), _affine(at + "out_proj.", bias, width, width)
    apart = {f"{at}{name[0]}_proj_weight": (width, config.features(name)) for name in ("query", "key", "value")}
    if set(apart.values()) != {(width, width)}:
        del shapes[at + "in_proj_weight"]
        shapes = apart | shapes
    if config.add_bias_kv:
        shapes |= dict.fromkeys((at + "bias_k", at + "bias_v"), (1, 1, width))
    return Module("attention", at.rstrip("."), at, shapes | last, (*last,), site)


def _single(kind: Literal["norm", "embedding", "generator"], at: str, shapes: Shapes, site: Site) -> Module:
    return Module(kind, at.rstrip("."), at, shapes, (*shapes,), site)


def _layer(at: str, config: Config, sites: tuple[Site, ...]) -> Iterator[Module]:
    """Each branch comes before its norm: even a pre-norm shows only through its branch."""
    width, hidden = config.d_model, config.dim_feedforward
    names = zip(("self_attn.", "multihead_attn."), sites, strict=False)
    branches = [_attention(at + name, config, site) for name, site in names]
    last = _affine(at + "linear2.", config.bias, width, hidden)
    shapes = _affine(at + "linear1.", config.bias, hidden, width) | last
    branches.append(Module("feed_forward", at + "feed_forward", at, shapes, (*last,), sites[0]))
    for number, branch in enumerate(branches, 1):
        norm = _single("norm", f"{at}norm{number}.", _affine(f"{at}norm{number}.", config.bias, width), sites[0])
        yield from (branch._replace(layer=at), norm._replace(layer=at))


def _side(component: Component, config: Config, side: Side) -> Iterator[Module]:
    sites, at = component.sites_of(side), "transformer." * component.takes_tokens + f"{side}." * component.whole
    if not component.stacked:
        yield from _layer("", config, sites)
        return
    config = settings_of(component.name, config, side)
    for index in range(config.depth(side)):
        yield from _layer(f"{at}layers.{index}.", config, sites)
    if config.final_norm:
        yield _single("norm", at + "norm.", _affine(at + "norm.", config.bias, config.d_model), sites[0])


@lru_cache(maxsize=256)
def modules_of(name: ComponentName, config: Config) -> list[Module]:
    """In the order of the computation."""
    component = COMPONENTS[name]
    if component.bare:
        return [Module("attention", "", "", {}, (), component.sites[0])]
    if not component.sides:
        return [_attention("", config, component.sites[0])]
    modules = [module._replace(side=side) for side in component.sides for module in _side(component, config, side)]
    if not component.takes_tokens:
        return modules
    table = (config.vocab_size, config.d_model)
    embeddings = [
        _single("embedding", f"{site.queries}_embedding.", {f"{site.queries}_embedding.weight": table}, site)
        for site in component.sites[:2]
    ]
    return [
        *embeddings,
        *modules,
        _single("generator", "generator.", _affine("generator.", True, *table), component.sites[1]),
    ]


@lru_cache(maxsize=256)
def weight_shapes(component: ComponentName, config: Config) -> Shapes:
    """Every weight, in the order in which the frameworks list them: a layer's norms come after its branches."""
    shapes: Shapes = {}
    for layer, modules in groupby(modules_of(component, config), lambda module: module.layer):
        for module in sorted(modules, key=lambda module: layer is not None and module.kind == "norm"):
            shapes |= module.shapes
    return shapes


@lru_cache(maxsize=256)
def parameter_count(component: ComponentName, config: Config) -> int:
    return sum(abs(math.prod(shape)) for shape in weight_shapes(component, config).values())


def is_gain(name: str) -> bool:
    """Whether this weight is a layer norm's multiplier."""
    return name.endswith("weight") and "norm" in name
