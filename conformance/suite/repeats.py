"""Repeating the whole Transformer's cases on another component.

A Transformer has three attentions: over the source, over the target, and from the target to the source. Another
component can play some of them, often in more than one way: an encoder layer can take the source's masks and length, or
the target's. Each way is a role. A recipe is renamed into each role that it says something about, and what the
component does not take is left out. Of the recipes that come out the same, the first is kept.
"""

import re
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from ...spec.clauses import CLAUSES
from ...spec.components import COMPONENTS, Component, Site
from ...spec.config import takes
from ..cases.builder import SOURCE
from ..cases.limits import ABOUT_MASKS
from .recipes import Recipe
from .shared import SELF, slug

_WHOLE = COMPONENTS["transformer"]
_LENGTH = {"src": "source", "tgt": "target"}
_NOT_OF_THE_OPERATOR = ("", "weights", "batch_first")  # A padding mask is renamed to "".
_BY_SITE = {*_WHOLE.arguments, *_LENGTH.values()}
# Modules often take another path when they need not return weights.
_RETURNED: tuple[dict[str, Any], ...] = ({}, {"need_weights": False}, {"average_attn_weights": False})


class _Role(NamedTuple):
    label: str
    sites: tuple[Site, ...]  # For each of the component's attentions, the Transformer's that it plays.


def _roles(component: Component) -> list[_Role]:
    source, target, memory = _WHOLE.sites
    if len(component.sites) > 1:
        return [_Role("", _WHOLE.sites[-len(component.sites) :])]
    if component.sides:
        return [_Role("", (source,)), _Role("target", (target,))]
    return [_Role("self", (source,)), _Role("target", (target,)), _Role("cross", (memory,))]


def repeats(recipes: Iterable[Recipe], component: Component) -> Iterator[Recipe]:
    seen = set()
    for recipe in recipes:
        for role in _roles(component):
            if repeat := _repeat(recipe, component, role):
                content = repr(sorted((name, _key(value)) for name, value in repeat.options.items() if name != "about"))
                if content not in seen:
                    seen.add(content)
                    yield repeat


def _key(value: Any) -> object:
    return value if isinstance(value, str | int | float | dict | None) else id(value)


def _repeat(recipe: Recipe, component: Component, role: _Role) -> Recipe | None:
    about = recipe.options.get("about", "").split()
    names = _names(component, role)
    if not _concerns(recipe.options, about, role, names) or not _suits(recipe.options, about, component):
        return None
    options = {  # In a recipe, `scale` is that of the inputs, not the bare operator's option.
        names.get(name, name): value
        for name, value in recipe.options.items()
        if value is not None and (name in names if name in _BY_SITE else name == "scale" or takes(component, name))
    }
    if component.bare:
        options = {name: value for name, value in options.items() if name not in _NOT_OF_THE_OPERATOR}
    options["about"] = " ".join(clause for clause in about if component.name in CLAUSES[clause].components)
    area, _, name = recipe.id.partition("/")
    name = re.sub(r"\w+_mask", lambda found: names.get(found[0], found[0]), name)
    if not component.sides:
        name = re.sub(r"-(post-norm|relu|shallow)", "", name)
        options = _for_attention(options, component, role)
    elif len(component.stacks) == 1:  # With one layer and no norm, a stack would show nothing that a layer does not.
        options = {f"num_{component.stacks[0]}_layers": 2, "final_norm": options.get("norm_first", False), **options}
    return Recipe(f"{area}/{slug(component.name, role.label, name)}", component.name, options)


def _names(component: Component, role: _Role) -> dict[str, str]:
    """From the Transformer's masks, sequences and lengths to the component's."""
    names = {}
    for theirs, own in zip(role.sites, component.sites, strict=True):
        names |= {
            theirs.keys: own.keys,
            theirs.queries: own.queries,
            theirs.mask: own.mask,
            theirs.padding: own.padding,
        }
    lengths = {length: length for sequence, length in _LENGTH.items() if sequence in names}
    return names | (lengths if len(lengths) > 1 else dict.fromkeys(lengths, "source" if component.sides else "target"))


def _concerns(options: dict[str, Any], about: list[str], role: _Role, names: dict[str, str]) -> bool:
    """Whether the role gets a part of what sets the recipe apart."""
    given = {name for name in options.keys() & _BY_SITE if options[name] is not None}
    rests_on_masks = "check" in options or any(clause.startswith(ABOUT_MASKS) for clause in about)
    if not rests_on_masks or given.isdisjoint(_WHOLE.masks):
        return not given or not given.isdisjoint(names)
    if any(names.get(name) == "" for name in given):
        return False
    with_both = [site for site in _WHOLE.sites if {site.mask, site.padding} <= given]
    if with_both:
        return any(site in with_both for site in role.sites)
    return any({site.mask, site.padding} & given for site in role.sites)


def _suits(options: dict[str, Any], about: list[str], component: Component) -> bool:
    if component.takes_tokens and options.keys() & {"scale", "offset", *_WHOLE.sequences}:
        return False
    if component.bare and options.get("batch", 1) is None:
        return False
    subjects = [*about[:1], f"property.{options.get('check')}"]
    return all(component.name in CLAUSES[clause].components for clause in subjects if clause in CLAUSES)


def _for_attention(options: dict[str, Any], component: Component, role: _Role) -> dict[str, Any]:
    if "key" in options:
        options = options | {"value": None}
    if component.bare:  # Its queries and keys are never one array, as they come from two projections.
        length = options.get("target", SOURCE)
        return options if role.label == "cross" else options | {"target": length, "source": length}
    if role.label == "cross":
        plain = sorted((name, value) for name, value in options.items() if isinstance(value, str | int | float))
        return options | _RETURNED[zlib.crc32(repr(plain).encode()) % len(_RETURNED)]
    return {"target": SOURCE, **options, **SELF, **_RETURNED[role.label == "target"]}
