"""Recognising encoder and decoder stacks among a checkpoint's names, in either framework's naming."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from ...spec.config import Side
from ..frameworks.mindspore.weights import from_mindspore

# Attributes under which torch.compile, FSDP and activation checkpointing hold the real module.
PRIVATE_WRAPPERS = frozenset({"_orig_mod", "_fsdp_wrapped_module", "_checkpoint_wrapped_module"})
# DataParallel's attribute, which a user's own model may have too.
PARALLEL_WRAPPER = "module"
WRAPPERS = PRIVATE_WRAPPERS | {PARALLEL_WRAPPER}
ANY_WRAPPERS = rf"(?:(?:{'|'.join(WRAPPERS)})\.)*"

# Only MultiheadAttention has these, so they tell the frameworks' layers from look-alikes.
_ATTENTION = re.compile(r"(?:^|(?<=\.))self_attn\.(?:in_proj_weight|in_proj_bias|q_proj_weight)\Z")
_LAYER = re.compile(rf"(.*\.|)layers\.[0-9]+\.{ANY_WRAPPERS}", re.DOTALL)
_IN_STACK = re.compile(r"layers\.[0-9]+\.|norm\.")
_IN_LAYER = re.compile(r"(?:self_attn|multihead_attn|linear[12]|norm[123])\.")
_DECODER_ONLY = re.compile(r"(?:layers\.[0-9]+\.)?(?:multihead_attn|norm3)\.")


@dataclass
class Stack:
    """A stack, or a layer that is not in one."""

    prefix: str
    lone_layer: bool
    # From each canonical name, relative to the stack, to the name in the file.
    stored_names: dict[str, str] = field(default_factory=dict)

    @property
    def side(self) -> Side:
        return "decoder" if any(map(_DECODER_ONLY.match, self.stored_names)) else "encoder"

    @property
    def has_mindspore_names(self) -> bool:
        return any(from_mindspore(name) != name for name in self.stored_names.values())


def without(parts: Collection[str], name: str) -> str:
    *modules, leaf = name.split(".")
    return ".".join([*(module for module in modules if module not in parts), leaf])


def prefixes(name: str) -> list[str]:
    """The prefixes of `a.b.c` are the empty one, `a.` and `a.b.`."""
    return ["", *(name[: dot.end()] for dot in re.finditer(r"\.", name))]


def find_stacks(names: Collection[str]) -> list[Stack]:
    stacks: dict[str, Stack] = {}
    for name in names:
        if attention := _ATTENTION.search(name):
            layer = name[: attention.start()]
            in_stack = _LAYER.fullmatch(layer)
            prefix = in_stack[1] if in_stack else layer
            stacks.setdefault(prefix, Stack(prefix, lone_layer=not in_stack))
    for name in names:
        for stack in (stacks[prefix] for prefix in prefixes(name) if prefix in stacks):
            canonical = from_mindspore(without(WRAPPERS, name.removeprefix(stack.prefix)))
            if (_IN_LAYER if stack.lone_layer else _IN_STACK).match(canonical):
                # A second spelling of one weight stays outside, unless it is the more direct one.
                earlier = stack.stored_names.get(canonical, name)
                stack.stored_names[canonical] = min(earlier, name, key=len)
    return list(stacks.values())


def names_inside(stacks: list[Stack]) -> set[str]:
    return {name for stack in stacks for name in stack.stored_names.values()}
