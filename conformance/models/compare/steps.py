"""The steps of a comparison, from the original's own consistency to the probes."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ....backends.checkpoints.links import Link
from ....backends.checkpoints.messages import some
from ....backends.frameworks import frameworks
from ....backends.models.records import Mode, Point, Run
from ....backends.models.remote import read_saved
from ....spec.dtypes import Arrays, is_float
from ....spec.errors import InputError
from ...results.records import UNKNOWN
from .budget import Gap
from .causes.scene import Finding, number
from .examination import Examination
from .gradients import compare_gradients
from .locating.slips import Slip
from .locating.survey import Survey
from .locating.trace import END
from .masks import only_at_padding
from .probes import Probe, arrays_in, input_probes, shake, size_probes
from .recording import Outcome
from .referee import worst
from .side_checks import dropout_slips, fused_slip, random_place
from .weights.files import differing_weights


class Comparison:
    def __init__(self, examination: Examination, trained: bool) -> None:
        """`trained` says that the original's weights came from a file."""
        self.exam, self.trained = examination, trained
        self.outcome = Outcome(slips=examination.slips)
        self.differs, self.gap = False, Gap(0.0, 1.0)  # Of the output, on the batch and with the same weights.
        self.say = self.outcome.notices.append

    def run(self, links: Sequence[Link], own_weights: bool, gradients: bool) -> Outcome:
        exam = self.exam
        if not self._original_is_sound():
            return self.outcome
        as_loaded = exam.run_port(exam.inputs, fused=True) if own_weights else None
        if exam.port.anatomy.exported:
            self._check_exported_weights()
        elif not self._give_weights(links, as_loaded):
            return self.outcome
        survey = self._judge_the_batch(as_loaded)
        if not survey.error:
            if gradients:
                self._judge_gradients()
            exam.probe_modules(survey if exam.probe_inputs is exam.inputs else None)
            del survey
            self._probe()
        self._conclude()
        return self.outcome

    def _original_is_sound(self) -> bool:
        exam, referee = self.exam, self.exam.referee
        if referee.error:
            raise InputError(f"the original raises on these inputs; do they fit its forward? {referee.error}")
        if not referee.expected:
            raise InputError("the original returns no tensor, nor a tuple, dict or dataclass of them")
        again = exam.original.run(exam.inputs, Mode()).outputs
        problem = None
        if any(
            path not in again or expected.gap(again[path]).ratio > 10 for path, expected in referee.expected.items()
        ):
            problem = (
                f"the original is random in eval mode, first in {random_place(exam)}; turn that off, and compare again"
            )
        referee.measure_noise()
        if not (problem or any(expected.judgeable for expected in referee.expected.values())):
            problem = (
                "on this batch the original's own output is mostly NaN, empty, or ruled by rounding; try another batch"
            )
        if problem:
            self.outcome.others["output"] = ("inconclusive", problem, None)
        elif referee.fused is not None:
            title, gaps = frameworks()[exam.original.anatomy.framework].title, referee.own_gaps(referee.fused)
            self.say(
                f"The original disagrees with itself{self._where(gaps)}: in eval mode without gradients {title} "
                f"takes a fused path, whose output is off by {number(worst(gaps).error)}. The port may match either "
                "path, and slips are sought on the plain one. To get that one always, call "
                f"{exam.original.anatomy.fused_path_off}."
            )
        return not problem

    def _where(self, gaps: dict[str, Gap]) -> str:
        rows = [gap.rows for gap in gaps.values() if not gap.ok]
        padded = all(
            found is not None and only_at_padding(found, {"": np.zeros(0)} | arrays_in(self.exam.inputs))
            for found in rows
        )
        return " at padded positions" * padded

    def _give_weights(self, links: Sequence[Link], as_loaded: Run | None) -> bool:
        """Returns whether there is more to do."""
        exam = self.exam
        own: Arrays = read_saved(exam.port) if as_loaded else {}
        exam.pair_weights(links).copy()
        if not self._agrees() and not exam.lone_matrices(1):
            exam.guess_again(exam.trace(exam.referee))
        if as_loaded and exam.agrees(exam.referee, as_loaded) and not self._agrees():
            self.say("The port stores its weights in a way of its own, so only its output on this batch was judged.")
            self.outcome.agreeing[END] = exam.referee.nearest(as_loaded.outputs, exam.outputs)
            return False
        if (unfilled := exam.lone_matrices(1)) and not self._agrees():
            raise self._unpaired(unfilled, exam.lone_matrices(0))
        assert exam.pairing is not None
        if as_loaded:
            wanted = exam.pairing.for_the_port()
            self._note_weights(
                differing_weights(wanted, own), {theirs.name: ours.name for ours, theirs in exam.pairing.pairs}
            )
        return True

    def _agrees(self) -> bool:
        return self.exam.agrees(self.exam.referee, self.exam.run_port(self.exam.inputs))

    def _unpaired(self, ports: list[str], originals: list[str]) -> InputError:
        sides = [f"the {whose}'s {some(names)}" for whose, names in (("port", ports), ("original", originals)) if names]
        return InputError(
            f"the weights cannot be paired: nothing fits {', nor '.join(sides)}. Give both models the same sizes and "
            "layers, or name the pairs with --map ORIGINAL=PORT"
        )

    def _check_exported_weights(self) -> None:
        exam = self.exam
        if (run := exam.run_port(exam.inputs)).refused:
            raise InputError(f"{run.error}; give inputs of that size, or export it with dynamic axes")
        shared = [name for name in exam.original.anatomy.tensors if name in exam.port.anatomy.tensors]
        found = (
            {}
            if self._agrees()
            else differing_weights(*({name: side.read(name) for name in shared} for side in (exam.original, exam.port)))
        )
        if found and not self.trained and 4 * len(found) > len(shared):
            raise InputError(
                f"the export has other weights than the original, such as {some(found, 2)}; "
                "give the exported ones with --weights"
            )
        self._note_weights(found, {})

    def _note_weights(self, found: dict[str, str], originals: dict[str, str]) -> None:
        tensors = self.exam.original.anatomy.tensors
        if found:
            then = "" if self.exam.port.anatomy.exported else " For all further steps the port got the original's."
            self.say(f"Of the port's weights, {len(found)} differ from the original's: {some(found)}.{then}")
        by_place: dict[str, list[str]] = {}
        for name, how in found.items():
            info = tensors.get(originals.get(name, name))
            by_place.setdefault(info.owner if info else "", []).append(f"`{name}` {how}")
        for place, lines in by_place.items():
            finding = Finding("weights", f"the port's weight {', and '.join(lines)}")
            self.exam.slips.append(Slip(Point(place, 0, "output"), finding, None, key=("weights", place)))

    def _judge_the_batch(self, as_loaded: Run | None) -> Survey:
        exam, referee = self.exam, self.exam.referee
        plain, usual = exam.run_port(exam.inputs), exam.run_port(exam.inputs, fused=True)
        again = exam.run_port(exam.inputs).outputs
        agrees = exam.agrees(referee, plain)
        exam.is_random = not agrees and any(
            not np.array_equal(again.get(p, 0), a, is_float(a)) for p, a in plain.outputs.items()
        )
        self._check_outputs(plain)
        self.differs, self.gap = not agrees, referee.nearest(plain.outputs, exam.outputs)
        survey = (
            exam.search(exam.trace(referee), agrees)
            if not (exam.slips and exam.pairing is None)
            else Survey(exam.bench(exam.trace(referee)), exam.repairs)
        )
        self._refuse_missing_modules(survey)
        exam.settle_batch(survey)
        self.outcome.positions = exam.positions
        self.outcome.agreeing = {
            f.link.originals[0]: f.gap for f in survey.order if f.state == "agrees" and f.matches and f.link.port != END
        }
        exam.slips += dropout_slips(exam, survey)
        if agrees and not exam.agrees(referee, usual):
            if usual.error is None and self._where(referee.gaps(usual.outputs, exam.outputs)):
                self.say(
                    f"On its fused path the port differs at padded positions; "
                    f"{exam.port.anatomy.fused_path_off} avoids that."
                )
            else:
                exam.slips.append(fused_slip(exam, survey, usual))
        judged = as_loaded or usual
        if exam.agrees(referee, judged) or (agrees and not exam.slips):
            self.outcome.agreeing[END] = self.gap
        elif judged.error is None:
            self.say(self._how_far(judged))
        return survey

    def _check_outputs(self, run: Run) -> None:
        exam = self.exam
        missing = [f"`{path}`" for path in exam.referee.expected if path not in exam.outputs.values()]
        if run.error or not missing:
            return
        if list(run.outputs) == [""]:  # Such as only the logits of a Hugging Face output.
            self.say(f"The port returns one tensor, so the original's {some(missing)} was not compared.")
        else:
            finding = Finding("shape", f"the port returns nothing for the original's output {some(missing)}")
            exam.slips.append(Slip(END, finding, exam.source_of(END), key=("outputs",)))

    def _refuse_missing_modules(self, survey: Survey) -> None:
        """The original's matrices without a counterpart do no harm, unless a slip lies where they are used."""
        exam = self.exam
        lone = exam.lone_matrices(0)
        places = [slip.point.module for slip in exam.slips]
        if exam.pairing and any(
            name.startswith(place.rpartition(".")[0] or place) for name in lone for place in places
        ):
            raise self._unpaired([], lone)

    def _how_far(self, run: Run) -> str:
        exam = self.exam
        gaps = exam.referee.gaps(run.outputs, exam.outputs)
        gap = worst(gaps)
        if not math.isfinite(gap.error):
            return "On this batch the output differs in shape, or is not finite."
        path, ours = next(item for item in exam.outputs.items() if gaps[item[1]] is gap)
        expected, changed = exam.referee.expected[ours].value, ""
        if is_float(expected) and expected.ndim == 2 and expected.shape[1] > 1:
            count = (expected.argmax(-1) != run.outputs[path].argmax(-1)).sum()
            changed = f" The largest entry changes in {count} of {len(expected)} rows." if count else ""
        extent = f"{number(gap.error)}{self._where(gaps)}; the budget is {number(gap.budget)}"
        return f"On this batch the output differs by {extent}.{changed}"

    def _judge_gradients(self) -> None:
        if self.exam.pairing is None:
            raise InputError("--gradients: an export has none")
        if self.differs:
            self.outcome.others["gradients"] = (
                "unsupported",
                "gradients were not compared, since the outputs differ",
                None,
            )
        elif isinstance(found := compare_gradients(self.exam), Slip):
            self.exam.slips.append(found)
        else:
            self.outcome.others["gradients"] = ("pass", "the gradients of all weights and float inputs agree", found)

    def _probe(self) -> None:
        exam = self.exam
        settings = (module.settings.get("padding_idx") for module in exam.original.anatomy.modules.values())
        pad_token = next((token for token in settings if isinstance(token, int)), 0)
        refused = {}
        # At another size, a known slip may surface in another place, and would be counted twice.
        sizes = () if exam.slips else size_probes(exam.probe_inputs)
        for probe in (*input_probes(exam.probe_inputs, pad_token), *sizes):
            if reason := exam.probe(probe):
                refused[probe.trigger] = reason
        if refused:
            self.say(f"Not judged {' or '.join(refused)}, where only the port raises: {next(iter(refused.values()))}")
        if pairing := exam.pairing:  # Last, as it changes the original.
            tensors, name = exam.original.anatomy.tensors, pairing.pairer.stored_name
            weights = [*(pair.source for pair in pairing.pairs), *(() if self.trained else pairing.lone(0))]
            if shake(exam.original, list(dict.fromkeys(tensors[name(w, 0)].same_as or name(w, 0) for w in weights))):
                pairing.copy()
                exam.probe(Probe("with weights that training has changed", exam.probe_inputs), may_guess=True)

    def _conclude(self) -> None:
        exam = self.exam
        if self.differs and not any(slip.trigger is None and slip.finding.cause != "weights" for slip in exam.slips):
            # Each is too faint to show alone, but together they do.
            exam.slips[:] = [
                replace(slip, trigger=None) if slip.finding.cause != "dropout" else slip for slip in exam.slips
            ]
            if not any(slip.trigger is None for slip in exam.slips):
                finding = Finding(UNKNOWN, "the output differs, though no single module is to blame", vague=True)
                exam.slips.append(Slip(END, finding, exam.source_of(END), self.gap))
        if exam.pairing and (count := len({pair.destination.name for pair in exam.pairing.guessed})):
            confirmed = ", and the run confirms it; --save-map FILE keeps that for `convert --map`" * (not exam.slips)
            self.say(
                f"Names do not settle {count} of the port's weights; they were paired by order and shape{confirmed}."
            )
        if renamed := [f"{ours} as {theirs}" for ours, theirs in exam.arguments.items() if ours != theirs]:
            self.say(f"The port got {some(renamed)}.")
