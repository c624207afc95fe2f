"""Giving the port the original's weights, and what to say if that cannot be done or its own differ."""

from collections.abc import Sequence

from .....backends.checkpoints.links import Link
from .....backends.checkpoints.messages import some
from .....backends.models.records import ROOT, Point, Run
from .....backends.models.remote import read_saved
from .....spec.errors import InputError
from ..causes.scene import Finding
from ..examination import Examination
from ..locating.slips import Slip
from .by_order import is_matrix
from .files import differing_weights
from .guessing import guess_again


def give_weights(exam: Examination, links: Sequence[Link], as_loaded: Run | None) -> bool:
    """`as_loaded` is the port's run with a file of its own. Returns False if only those weights make it right."""
    own = read_saved(exam.port) if as_loaded else {}
    exam.pair_weights(links).copy()
    if not _agrees(exam):
        if not _lone_matrices(exam, 1):
            guess_again(exam, exam.trace(exam.referee))
        if not _agrees(exam) and as_loaded and exam.agrees(exam.referee, as_loaded):
            return False
        if unfilled := _lone_matrices(exam, 1):
            raise _unpaired(unfilled, _lone_matrices(exam, 0))
    if as_loaded and exam.pairing:
        originals = {theirs.name: ours.name for ours, theirs in exam.pairing.pairs}
        _note(exam, differing_weights(dict(exam.pairing.for_the_port()), own), originals)
    return True


def check_exported_weights(exam: Examination, trained: bool) -> None:
    if (run := exam.run_port(exam.inputs)).refused:
        raise InputError(f"{run.error}; give inputs of that size, or export it with dynamic axes")
    if exam.agrees(exam.referee, run):  # An exporter may fold one weight into another.
        return
    shared = [name for name in exam.original.anatomy.tensors if name in exam.port.anatomy.tensors]
    found = differing_weights(*({name: side.read(name) for name in shared} for side in (exam.original, exam.port)))
    if not trained and 4 * len(found) > len(shared):  # Even between two fresh models, norms and some biases are equal.
        raise InputError(
            f"the export has other weights than the original, such as {some(found, 2)}; "
            "give the exported ones with --weights"
        )
    _note(exam, found, {})


def refuse_missing_modules(exam: Examination) -> None:
    """The original's matrices without a counterpart do no harm, unless a slip lies where they are used."""
    lone = _lone_matrices(exam, 0)
    around = tuple(slip.point.module.rpartition(".")[0] or slip.point.module for slip in exam.slips)
    if any(name.startswith(around) for name in lone):
        raise _unpaired([], lone)


def _agrees(exam: Examination) -> bool:
    return exam.agrees(exam.referee, exam.run_port(exam.inputs))


def _lone_matrices(exam: Examination, side: int) -> list[str]:
    weights = exam.pairing.lone(side) if exam.pairing else []
    return list(dict.fromkeys(f"{weight.name} {weight.tensor.shape}" for weight in weights if is_matrix(weight)))


def _unpaired(ports: list[str], originals: list[str]) -> InputError:
    sides = [f"the {whose}'s {some(names)}" for whose, names in (("port", ports), ("original", originals)) if names]
    return InputError(
        f"the weights cannot be paired: nothing fits {', nor '.join(sides)}. Give both models the same sizes and "
        "layers, or name the pairs with --map ORIGINAL=PORT"
    )


def _note(exam: Examination, differing: dict[str, str], originals: dict[str, str]) -> None:
    """One slip for each of the original's modules."""
    if differing:
        then = " For all further steps the port got the original's." * (exam.pairing is not None)
        exam.notices.append(f"These of the port's weights differ from the original's: {some(differing)}.{then}")
    by_place: dict[str, list[str]] = {}
    for name, how in differing.items():
        info = exam.original.anatomy.tensors.get(originals.get(name, name))
        by_place.setdefault(info.owner if info else ROOT, []).append(f"`{name}` {how}")
    for place, lines in by_place.items():
        finding = Finding("weights", f"the port's weight {', and '.join(lines)}")
        exam.slips.append(Slip(Point(place, 0, "output"), finding, None, key=("weights", place)))
