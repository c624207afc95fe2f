"""Reading a pickle as a description of objects: nothing in it is imported, called or hashed.

A restricted pickle.Unpickler would stop code from running, but a few damaged bytes still make it allocate gigabytes
for its memo, or overflow the C stack while it hashes a deeply nested key.
"""

import pickletools
from dataclasses import dataclass, field
from typing import IO, Any

from ....spec.errors import InputError

MAX_INSTRUCTIONS = 4_000_000

_CONSTANTS = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False, "EMPTY_TUPLE": ()}
_TUPLE_LENGTHS = {"TUPLE1": 1, "TUPLE2": 2, "TUPLE3": 3}


@dataclass(eq=False, repr=False, slots=True)
class Described:
    """An object that unpickling would have made: a dict, a list, a class, or the result of calling `maker`."""

    maker: str
    arguments: Any = ()
    # A dict's keys and values, or a list's indices and elements.
    entries: list[tuple[Any, Any]] = field(default_factory=list)
    state: Any = None

    def append(self, elements: list[Any]) -> None:
        self.entries += enumerate(elements, len(self.entries))

    def update(self, keys_and_values: list[Any]) -> None:
        self.entries += zip(keys_and_values[::2], keys_and_values[1::2], strict=True)


def describe(stream: IO[bytes]) -> tuple[Any, list[Any]]:
    """The stream's next pickle as numbers, strings, tuples and `Described`; and its persistent IDs."""
    stack: list[Any] = []
    below_marks: list[list[Any]] = []
    marked: list[Any] = []
    memo: dict[Any, Any] = {}
    persistent_ids: list[Any] = []
    for count, (opcode, argument, _) in enumerate(pickletools.genops(stream)):
        if count > MAX_INSTRUCTIONS:
            raise InputError(f"is over the limit of {MAX_INSTRUCTIONS:,} pickle instructions")
        if pickletools.markobject in opcode.stack_before:
            marked, stack = stack, below_marks.pop()
        match opcode.name:
            case "PROTO" | "FRAME" | "STOP" | "POP_MARK":
                pass
            case "MARK":
                below_marks.append(stack)
                stack = []
            case "POP":
                stack.pop()
            case "BINPUT" | "LONG_BINPUT":
                memo[argument] = stack[-1]
            case "MEMOIZE":
                memo[len(memo)] = stack[-1]
            case "BINGET" | "LONG_BINGET":
                stack.append(memo[argument])
            case "TUPLE" | "FROZENSET":
                stack.append(tuple(marked))
            case name if name in _TUPLE_LENGTHS:
                stack[-_TUPLE_LENGTHS[name] :] = [tuple(stack[-_TUPLE_LENGTHS[name] :])]
            case name if name in _CONSTANTS:
                stack.append(_CONSTANTS[name])
            case "EMPTY_DICT" | "EMPTY_LIST" | "EMPTY_SET":
                stack.append(Described(opcode.name))
            case "APPEND":
                stack[-2].append([stack.pop()])
            case "APPENDS" | "ADDITEMS":
                stack[-1].append(marked)
            case "SETITEM":
                stack[-3].update([stack.pop(-2), stack.pop()])
            case "SETITEMS":
                stack[-1].update(marked)
            case "GLOBAL":
                stack.append(Described(str(argument).replace(" ", ".")))
            case "STACK_GLOBAL":
                stack[-2:] = [Described(".".join(part[:200] for part in stack[-2:]))]
            case "REDUCE" | "NEWOBJ":
                stack[-2:] = [Described(stack[-2].maker, stack[-1])]
            case "NEWOBJ_EX":
                stack[-3:] = [Described(stack[-3].maker, stack[-2])]
            case "BUILD":
                state = stack.pop()
                stack[-1].state = state
            case "BINPERSID":
                persistent_ids.append(stack[-1])
                if stack[-1][0] == "module":  # The legacy format's reference to a model's class and its source.
                    stack[-1] = stack[-1][1]
            case _ if opcode.stack_after and opcode.stack_after != [pickletools.anyobject] and argument is not None:
                stack.append(argument)  # A number, a string or bytes.
            case name:
                raise InputError(f"uses the pickle instruction {name}, which torch.save does not write")
    return stack.pop(), persistent_ids
