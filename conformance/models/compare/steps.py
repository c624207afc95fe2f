"""The steps of a comparison, from the original's own consistency to the probes."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ....backends.checkpoints.links import Link
from ....backends.checkpoints.messages import some
from ....backends.frameworks import frameworks
from ....backends.models.records import Mode, Run
from ....spec.dtypes import is_float
from ....spec.errors import InputError
from .budget import Gap
from .causes.scene import Finding, number
from .examination import Examination
from .gradients import compare_gradients
from .locating.echoes import without_echoes
from .locating.slips import Slip
from .locating.survey import Survey
from .locating.trace import END
from .masks import only_at_padding
from .probes import Probe, arrays_in, input_probes, shake, size_probes
from .recording import Outcome
from .referee import worst
from .side_checks import dropout_slips, fused_slip, random_place
from .weights.giving import check_exported_weights, give_weights, refuse_missing_modules
from .weights.guessing import guess_again


class Comparison:
    def __init__(self, examination: Examination, trained: bool) -> None:
        """`trained` says that the original's weights came from a file."""
        self.exam, self.trained = examination, trained
        self.outcome = Outcome(examination.notices, examination.slips)
        self.differs, self.gap = False, Gap(0.0, 1.0)  # Of the output, on the batch and with the same weights.
        self.say = self.outcome.notices.append

    def run(self, links: Sequence[Link], own_weights: bool, gradients: bool) -> Outcome:
        exam = self.exam
        if not self._original_is_sound():
            return self.outcome
        as_loaded = exam.run_port(exam.inputs, fused=True) if own_weights else None
        if exam.port.anatomy.exported:
            if gradients:
                raise InputError("--gradients: an export has none")
            check_exported_weights(exam, self.trained)
        elif not give_weights(exam, links, as_loaded) and as_loaded:
            self.say("The port stores its weights in a way of its own, so only its output on this batch was judged.")
            self.outcome.agreeing[END] = exam.referee.nearest(as_loaded.outputs, exam.outputs)
            return self.outcome
        survey = self._judge_the_batch(as_loaded)
        if not survey.error and not (exam.pairing is None and exam.slips):
            if gradients:
                self._judge_gradients()
            survey = survey if exam.probe_inputs is exam.inputs else None  # A large one's memory is needed.
            exam.probe_modules(survey)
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
            error = worst(gaps).error
            effect = f"off by {number(error)}" if math.isfinite(error) else "not finite, or of another shape"
            self.say(
                f"The original disagrees with itself{self._where(gaps)}: in eval mode without gradients {title} "
                f"takes a fused path, whose output is {effect}. The port may match either "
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
        # An export with other weights keeps them, and they explain its output.
        survey = exam.search(exam.trace(referee), agrees or (exam.pairing is None and bool(exam.slips)))
        refuse_missing_modules(exam)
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
                exam.probe(
                    Probe("with weights that training has changed", exam.probe_inputs), partial(guess_again, exam)
                )

    def _conclude(self) -> None:
        exam = self.exam
        exam.slips[:] = without_echoes(exam.slips, exam.positions)
        if (
            self.differs
            and exam.pairing
            and not any(slip.trigger is None and slip.finding.cause != "weights" for slip in exam.slips)
        ):
            # Each is too faint to show alone, but together they do.
            exam.slips[:] = [
                replace(slip, trigger=None) if slip.finding.cause != "dropout" else slip for slip in exam.slips
            ]
            if not any(slip.trigger is None for slip in exam.slips):
                exam.slips.append(exam.unplaced(self.gap))
        elif self.differs and not exam.slips:
            exam.slips.append(exam.unplaced(self.gap))
        if exam.pairing and (count := len({pair.destination.name for pair in exam.pairing.guessed})):
            confirmed = ", and the run confirms it; --save-map FILE keeps that for `convert --map`" * (not exam.slips)
            self.say(
                f"Names do not settle {count} of the port's weights; they were paired by order and shape{confirmed}."
            )
        if renamed := [f"{ours} as {theirs}" for ours, theirs in exam.arguments.items() if ours != theirs]:
            self.say(f"The port got {some(renamed)}.")
