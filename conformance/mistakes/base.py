"""What a known mistake is, and how it is narrowed to one part of the model or combined with another.

A mistake is the reference with a step or two overridden, so it can be run: as a wrong target that the suite must catch,
and as a prediction of what a wrong target returns. Each override goes on through `super()`, which lets Python's
inheritance do the rest. A class with two mistakes as its bases makes both, and a class that skips a mistake's overrides
outside the encoder makes it in the encoder only.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar, cast

from ...spec.components import Component, ComponentName, Side
from ...spec.dtypes import Array
from ...spec.reference import Masks, Reference

MISTAKES: dict[str, type["Mistake"]] = {}

SCOPES: dict[str, Callable[["Mistake"], bool]] = {
    "the encoder": lambda model: model.side == "encoder",
    "the decoder": lambda model: model.side == "decoder",
    "self-attention": lambda model: model.site == "self",
    "cross-attention": lambda model: model.site == "cross",
    "the decoder's self-attention": lambda model: model.site == "self" and model.side != "encoder",
}


class Mistake(Reference):
    """A subclass that names a `clause` is registered, and its docstring is the title of its cause.

    Stored baselines hold its `id`, so that never changes. It is tried only on calls that cite its clause and have more
    than `keys` keys.
    """

    id: ClassVar[str] = ""
    title: ClassVar[str]
    clause: ClassVar[str]
    keys: ClassVar[int] = 0
    only_for: ClassVar[tuple[ComponentName, ...]] = ()  # If set, it can exist in these components alone.
    values: ClassVar[tuple[Any, ...]] = ()  # The constants or forms that people use; each is tried in turn.
    symptom: ClassVar[str | None] = None  # If no rerun can reproduce it exactly, the cause that it is given.
    convention: ClassVar[bool] = False  # It also explains departures from a SHOULD clause.
    harmless: ClassVar[bool] = False  # It departs from SHOULD clauses only.

    parts: ClassVar[tuple[type["Mistake"], ...]] = ()
    chosen: ClassVar[dict[str, Any]] = {}
    details: ClassVar[tuple[str, ...]] = ()
    side: Side | None = None
    site: str | None = None

    def __init_subclass__(cls, id: str = "", clause: str = "") -> None:
        if id or clause:
            if not (id and clause) or id in MISTAKES:
                raise TypeError(f"{cls.__name__} needs a clause, and an id of its own")
            cls.id, cls.title, cls.clause, cls.parts = id, " ".join(str(cls.__doc__).split()), clause, (cls,)
            MISTAKES[id] = cls

    def value(self, mistake: type["Mistake"]) -> Any:
        """Which of a mistake's `values` this model uses. A combination has one for each of its parts."""
        return self.chosen.get(mistake.id, mistake.values[0])

    def half(self, side: Side) -> Reference:
        model: Any = super().half(side)
        model.side = side
        return model

    def attention(
        self, query: Array, key: Array, value: Array, masks: Masks, at: str, need_weights: bool = False
    ) -> tuple[Array, Array | None]:
        self.site = "cross" if "multihead_attn" in at else "self"
        try:
            return super().attention(query, key, value, masks, at, need_weights)
        finally:
            self.site = None

    def mix(self, weights: Array, v: Array) -> Array:
        return weights @ v  # As in real code, where a weight of 0 does not stop NaN.


@cache
def variants(mistake: type[Mistake]) -> list[type[Mistake]]:
    """One model for each of the mistake's constants."""
    settings = [{"chosen": {mistake.id: value}, "details": (f"with {value}",)} for value in mistake.values]
    return [type(mistake.__name__, (mistake,), setting) for setting in settings] or [mistake]


def scopes_in(component: Component) -> list[str]:
    """Those that are a part of it, and not all of it."""
    attentions = ["self-attention", "cross-attention"] * (len(component.sites) > 1)
    return list(SCOPES) if component.whole else attentions


@cache
def scoped(model: type[Mistake], scope: str) -> type[Mistake]:
    """A single mistake, made only in one part of the Transformer."""
    mistake, inside = model.parts[0], SCOPES[scope]

    def step(name: str) -> Callable[..., Any]:
        return lambda self, *args: getattr(super(cast(Any, narrowed if inside(self) else mistake), self), name)(*args)

    steps = {
        name: step(name) for name, member in vars(mistake).items() if callable(member) and hasattr(Reference, name)
    }
    narrowed: Any = type(model.__name__, (model,), {**steps, "details": (*model.details, f"in {scope} only")})
    return narrowed


@cache
def combined(first: type[Mistake], second: type[Mistake], incidental: bool = False) -> type[Mistake]:
    """Both mistakes at once. An `incidental` second one is only a consequence, and is not named."""
    parts = first.parts if incidental else tuple(sorted({*first.parts, *second.parts}, key=lambda part: part.id))
    details = first.details if incidental else first.details + second.details
    named = {"parts": parts, "details": details, "id": "+".join(part.id for part in parts)}
    return type(first.__name__, (first, second), {**named, "chosen": first.chosen | second.chosen})
