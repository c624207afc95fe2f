"""The pairs of weights of two live models: by `convert`'s matching where names settle them, and else by order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from .....backends.checkpoints.links import TRANSPOSED, Link
from .....backends.checkpoints.matching import Pair, Weight, match
from .....backends.checkpoints.matching.fixed_tables import table_kind
from .....backends.frameworks import frameworks
from .....backends.models.records import ROOT, Anatomy, ModuleCall, Point, Run
from .....backends.models.runner import Runner
from .....spec.dtypes import Array, Arrays, dtype_named, is_float
from ..locating.links import Share, user_of
from .by_order import Guess, Side, is_matrix, laid, other_orders, pair_by_order, pattern

_LARGE = 1 << 16  # Elements. Of a larger learned tensor, matching needs only the shape.
_NEAR = 5  # Modules with weights: a wrong Q shows only after K, V and the output projection.


class Pairer:
    """Each tuple is (the original's, the port's)."""

    def __init__(self, runners: tuple[Runner, Runner], runs: tuple[Run, Run], given: Sequence[Link]) -> None:
        self.runners, self.runs, self.given = runners, runs, list(given)
        self.anatomies = runners[0].anatomy, runners[1].anatomy
        homes = [frameworks()[anatomy.framework] for anatomy in self.anatomies]
        self.matching = match(_outline(runners[0]), homes[0], _outline(runners[1]), homes[1], given)
        leftovers, misfits = self.matching.leftovers, self.matching.misfits
        self.open = (
            self._to_pair([*leftovers.offered, *leftovers.unused, *(misfit.source for misfit in misfits)], 0),
            self._to_pair([*leftovers.wanted, *leftovers.constants, *(misfit.destination for misfit in misfits)], 1),
        )

    def stored_name(self, weight: Weight, side: int) -> str:
        """A weight under weight norm is stored as parts, of which the first stands for it."""
        derived = (self.matching.source_derived, self.matching.destination_derived)[side].get(weight.name)
        return derived.parts[0] if derived else weight.name

    def _to_pair(self, weights: list[Weight], side: int) -> list[Weight]:
        """Those that a run uses, first to last, and then the rest. Tables and counters are each model's own."""
        anatomy, run = self.anatomies[side], self.runs[side]
        called = {call.module: at + 1 for at, call in reversed(list(enumerate(run.calls)))}
        places = {name: at for at, name in enumerate(dict.fromkeys([*run.reads, *anatomy.tensors]))}

        def when(weight: Weight) -> tuple[float, int, int]:
            name = self.stored_name(weight, side)
            began = called.get(anatomy.tensors[name].owner, np.inf if run.error is None else len(run.calls) + 1)
            return run.reads.get(name, began), places[name], weight.part

        def wanted(weight: Weight) -> bool:
            learned = anatomy.tensors[self.stored_name(weight, side)].keeping == "learned"
            return learned or (is_float(weight.tensor) and not table_kind(weight.tensor))

        return sorted(filter(wanted, weights), key=when)

    def sides(self, guess: Guess) -> tuple[Side, Side]:
        sides = []
        for side, (weights, anatomy) in enumerate(zip(self.open, self.anatomies, strict=True)):
            in_order = {name: anatomy.tensors[name] for name in (*self.runs[side].reads, *anatomy.tensors)}
            if guess.as_declared:
                declared = {name: at for at, name in enumerate(anatomy.tensors)}
                weights = sorted(weights, key=lambda weight: declared[self.stored_name(weight, side)])
            sides.append(Side(weights, replace(anatomy, tensors=in_order), guess, self.open[1 - side]))
        return sides[0], sides[1]


class Pairing:
    def __init__(self, pairer: Pairer, guess: Guess = Guess()) -> None:  # noqa: B008
        self.pairer, self.guess = pairer, guess
        self.sides = ours, theirs = pairer.sides(guess)
        self._rows = [row for side in self.sides for row, _ in side.rows_of_like()]
        guessed = pair_by_order(ours, theirs)
        guessed += self._shared_tables([*pairer.matching.pairs, *guessed])
        named = [pair for pair in pairer.matching.pairs if not self._keeps_its_own(pair)]
        # A class that stores its other matrices the other way round does so with its square ones too.
        turned = {self._classes(pair) for pair in guessed if not _is_square(pair) and _is_transposed(pair)}
        self._flippable = [
            pair
            for pair in (*named, *guessed)
            if _is_square(pair) and (ours.is_users(pair.source) or theirs.is_users(pair.destination))
            if pair in guessed or self._classes(pair) in turned
        ]
        flips = {
            pair: self._flipped(pair)
            for pair in self._flippable
            if (self._classes(pair) in turned and not _is_transposed(pair)) != (pattern(pair.source) in guess.flipped)
        }
        self.guessed = [flips.get(pair, pair) for pair in (*guessed, *(pair for pair in named if pair in flips))]
        self.pairs = [*(pair for pair in named if pair not in flips), *self.guessed]

    def _classes(self, pair: Pair) -> tuple[str, ...]:
        return tuple(
            anatomy.modules[anatomy.tensors[self.pairer.stored_name(weight, side)].owner].kind
            for side, (weight, anatomy) in enumerate(zip(pair, self.pairer.anatomies, strict=True))
        )

    def _flipped(self, pair: Pair) -> Pair:
        side = int(self.sides[1].is_users(pair.destination) and pair.destination.parts == 1)
        turned = laid(pair[side], tuple(None if axis is None else 1 - axis for axis in pair[side].axes))
        return Pair(pair.source, turned) if side else Pair(turned, pair.destination)

    def _keeps_its_own(self, pair: Pair) -> bool:
        """A table or a scale that the port computes is part of its code, and copying would hide a slip in it."""
        ours, theirs = pair.source.tensor, pair.destination.tensor
        learned = self.pairer.anatomies[0].tensors[self.pairer.stored_name(pair.source, 0)].keeping == "learned"
        blank = (theirs == 0).all() or (theirs == 1).all()
        return not (learned or blank) and (ours.size == 1 or table_kind(ours) is not None)

    def _shared_tables(self, pairs: list[Pair]) -> list[Pair]:
        """The original may use one matrix twice, as an embedding and as the head, where the port has two."""
        found, (ours, theirs) = [], self.sides
        for weight in [weight for weight in theirs.weights if is_matrix(weight) and weight.parts == 1]:
            fitting = {
                source.name: Pair(source, laid(weight, axes))
                for source, _ in pairs
                for axes in theirs.forms(weight)[::-1]
                if source.parts == 1
                and source.read(source.tensor, source.axes).shape == weight.read(weight.tensor, axes).shape
            }
            if len(fitting) == 1 and not any(map(is_matrix, ours.weights)) and not _is_square(*fitting.values()):
                found += fitting.values()
                theirs.weights.remove(weight)
        return found

    @cached_property
    def shares(self) -> list[Share]:
        name = self.pairer.stored_name
        return [
            Share(
                name(ours, 0),
                name(theirs, 1),
                is_matrix(ours),
                ours.parts > 1 or theirs.parts > 1,
                ours.part if ours.parts > 1 else None,
            )
            for ours, theirs in self.pairs
        ]

    def lone(self, side: int) -> list[Weight]:
        """The learned weights without a counterpart, as far as the run uses them."""
        pairer = self.pairer
        anatomy, run = pairer.anatomies[side], pairer.runs[side]

        def first(weight: Weight) -> str:
            name = pairer.stored_name(weight, side)
            return anatomy.tensors[name].same_as or name

        def used(weight: Weight) -> bool:
            name, called = pairer.stored_name(weight, side), {call.module for call in run.calls}
            owner = anatomy.tensors[name].owner
            return name in run.reads or run.error is not None or user_of(anatomy, name, called) == owner

        paired = {
            (first(pair[side]), pair[side].part * weight.parts // pair[side].parts)
            for pair in self.pairs
            for weight in pairer.open[side]
            if weight.name == pair[side].name
        }
        whole = {first(pair[side]) for pair in self.pairs if pair[side].parts == 1}
        return [
            weight
            for weight in pairer.open[side]
            if anatomy.tensors[pairer.stored_name(weight, side)].keeping == "learned" and used(weight)
            if first(weight) not in whole and (first(weight), weight.part) not in paired
        ]

    def for_the_port(self) -> Iterator[tuple[str, Array]]:
        """The original's present weights under the port's names and in its layouts; a module at a time, for memory."""
        matching, original = self.pairer.matching, self.pairer.runners[0]
        spare = (weight for weight in self.sides[1].weights if weight.role == "bias")
        constants = {w: np.zeros_like(w.read(w.tensor, w.axes)) for w in spare} | matching.leftovers.constants
        modules: dict[str, tuple[list[Pair], dict[Weight, Array]]] = defaultdict(lambda: ([], {}))
        for pair in self.pairs:
            modules[pair.destination.name.rpartition(".")[0]][0].append(pair)
        for weight, value in constants.items():
            modules[weight.name.rpartition(".")[0]][1][weight] = value
        for pairs, own in modules.values():
            derived = ((ours.name, matching.source_derived.get(ours.name)) for ours, _ in pairs)
            names = {part for name, found in derived for part in (found.parts if found else [name])}
            part = replace(matching, pairs=pairs, leftovers=replace(matching.leftovers, constants=own))
            yield from part.to_destination({name: original.read(name) for name in names}).items()

    def copy(self) -> None:
        port, written = self.pairer.runners[1], set()
        for name, array in self.for_the_port():
            tensor = port.anatomy.tensors[name].same_as or name
            if tensor not in written:
                written.add(tensor)
                port.write(name, array)

    def rivals(self) -> Iterator[tuple[set[str], Guess]]:
        """The other guesses, each with the patterns of the names that it concerns; none if it concerns all."""
        guess, orders = self.guess, dict(self.guess.orders)
        squares = {pattern(pair.source) for pair in self._flippable}
        if self.guessed and guess == Guess():
            yield set(), Guess(as_declared=True)
        for names in (squares, *({name} for name in sorted(squares) if len(squares) > 1)) if squares else ():
            yield names, replace(guess, flipped=guess.flipped ^ names)
        for row in dict.fromkeys(self._rows):
            for order in other_orders(len(row)) if row not in orders else ():
                yield set(row), replace(guess, orders=(*guess.orders, (row, order)))

    def near(self, point: Point, calls: list[ModuleCall]) -> set[str]:
        """The patterns of the weights, on both sides, that the original uses at a point or shortly before."""
        anatomy, called = self.pairer.anatomies[0], {call.module for call in calls}
        users = [user_of(anatomy, self.pairer.stored_name(pair.source, 0), called) for pair in self.pairs]
        until = len(calls) if point.module == ROOT else [call.module for call in calls].index(point.module) + 1
        recent = {
            *[call.module for call in calls[:until] if call.module in users][-_NEAR:],
            point.module.rpartition(".")[0],
        }
        inside = (user in recent or user.startswith(f"{point.module}.") for user in users)
        return {pattern(weight) for pair, near in zip(self.pairs, inside, strict=True) if near for weight in pair}

    def links(self) -> list[Link]:
        """What `convert --map` needs beyond the names."""
        groups: list[tuple[dict[str, None], dict[str, None]]] = []
        for pair in self.guessed:
            marked = int(_is_turned(pair.destination)) if _is_transposed(pair) else None
            names = [weight.name + TRANSPOSED * (side == marked) for side, weight in enumerate(pair)]
            packed = pair.source.parts > 1 or pair.destination.parts > 1
            joined = next(
                (group for group in groups if packed and (names[0] in group[0] or names[1] in group[1])), None
            )
            if joined is None:
                groups.append(joined := ({}, {}))
            joined[0][names[0]] = joined[1][names[1]] = None
        return [*self.pairer.given, *(Link(tuple(ours), tuple(theirs)) for ours, theirs in groups)]


def _is_square(pair: Pair) -> bool:
    shape = pair.source.read(pair.source.tensor, pair.source.axes).shape
    return len(shape) == 2 and shape[0] == shape[1] > 1


def _is_transposed(pair: Pair) -> bool:
    return _is_turned(pair.source) != _is_turned(pair.destination)


def _is_turned(weight: Weight) -> bool:
    return [axis for axis in weight.axes if axis is not None] == [1, 0]


def _outline(runner: Runner) -> Arrays:
    """Its tensors, with stand-ins that take no memory for the large ones. A module with two names comes once."""
    anatomy: Anatomy = runner.anatomy
    arrays: Arrays = {}
    for at, (name, info) in enumerate(anatomy.tensors.items()):
        twin = anatomy.tensors.get(info.same_as or "")
        if info.keeping == "constant" or (twin and twin.owner == info.owner):
            continue
        if info.same_as in arrays:
            arrays[name] = arrays[info.same_as]
        elif info.keeping == "learned" and np.prod(info.shape) > _LARGE:
            arrays[name] = np.broadcast_to(np.array(at + 2, dtype_named(info.dtype)), info.shape)
        else:
            arrays[name] = runner.read(name)
    return arrays
