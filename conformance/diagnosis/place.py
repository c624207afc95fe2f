"""Where in the model a target first diverges."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ...backends.call import Call, Weights
from ...spec.components import Site
from ...spec.dtypes import Array, Arrays
from ...spec.modules import Module, is_gain, modules_of, settings_of, weight_shapes
from ...spec.reference import Reference
from ..cases.changes import CHANGE
from ..cases.drawing import standard, stream
from ..cases.slicing import with_samples
from ..oracle.steps import record_steps
from ..oracle.tolerance import Oracle
from ..trials.base import Finding, assess_output
from .probing import RIGHT, Prober, without_weights, wrong_output_alone
from .remaking import scaled, scores_scaled

_LINEAR_FROM = (5.3, 30)  # Inputs around these find ReLU and GELU, and then any other activation, to be the identity.
# Steps at which a change cured the fault. Any other is only what is left.
_MASK, _SCORES, _BOTH, _ACTIVATION, _CACHE = _PINNED = (
    "mask",
    "Q, K, scores or softmax",
    "the scores and their mask",
    "activation",
    "the KV cache and its mask",
)


@dataclass(frozen=True)
class Place:
    module: str  # Such as "decoder.layers.0.multihead_attn"; empty for bare attention.
    step: str
    caveat: str = ""

    def __str__(self) -> str:
        return f"{self.module or 'attention'}, step: {self.step}" + (f" ({self.caveat})" if self.caveat else "")


def worst_part(finding: Finding, large: bool) -> Call:
    """The failing call; of a large one, only the worst sample."""
    assert finding.call
    cut = large and finding.call.batched and finding.rows is not None
    return with_samples(finding.call, [finding.worst_sample]) if cut else finding.call


def place_of_formula(call: Call, model: type[Reference]) -> Place | None:
    """The first step at which the mistaken model, which reproduces the target, leaves the reference."""
    right, wrong = (record_steps(m, call.component, call.config, call.weights, call.inputs) for m in (Reference, model))
    modules = {module for module, _ in wrong}
    for (module, step), expected in right.items():
        if module not in modules:
            return Place(module, "never runs")
        if (module, step) in wrong and not _same(expected, wrong[module, step]):
            return Place(module, "the residual sum that it receives" if step == "input" else step)
    first = modules_of(call.component, call.config)[:1]
    return Place(first[0].name, _CACHE) if call.action == "step" else None


def _same(first: Array, second: Array) -> bool:
    """To within float64's rounding, since a mistake may do a right step in another order."""
    try:
        return np.array_equal(first, second) or np.allclose(first, second, rtol=1e-9, atol=0, equal_nan=True)
    except ValueError:
        return False


def place_from_outside(prober: Prober, finding: Finding, large: bool) -> Place | None:
    """For a fault that no formula names."""
    if alone := wrong_output_alone(finding):
        prober, finding = Prober(prober.target, drops_weights=True), alone
    elif (call := finding.call) and finding.outcome and "weights" in finding.outcome.arrays:
        output = assess_output(Oracle(call.configured(need_weights=False)), without_weights(finding.outcome))
        return Place("", "returned weights") if output.verdict in RIGHT else None
    if finding.verdict != "fail" or finding.rows is None:
        return None
    return Neutraliser(prober, worst_part(finding, large)).find()


def positions(wrong: Array) -> str:
    """An (N, L) array of wrong positions, in words."""
    if wrong.all():
        return "every position of every sample"

    def ranges(row: Array) -> str:
        runs = [[at for _, at in run] for _, run in groupby(enumerate(np.flatnonzero(row)), lambda x: x[1] - x[0])]
        spans = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
        return "all" if row.all() else ", ".join(spans[:8]) + "…" * (len(spans) > 8)

    samples = [f"sample {index}: {ranges(row)}" for index, row in enumerate(wrong) if row.any()]
    return "; ".join(samples[:6]) + (f"; and {len(samples) - 6} more samples" if len(samples) > 6 else "")


class Neutraliser:
    """Finds the place from outside, with no hooks.

    With its weights zero a branch adds nothing, and with weight 1 and bias 0 a norm has no say of its own.
    All modules are made neutral in this way, and then given their weights back in order, until the target goes wrong.
    """

    def __init__(self, prober: Prober, call: Call) -> None:
        self.prober, self.call, self.passes = prober, call, prober.passes
        every = modules_of(call.component, call.config)
        self.modules = [module for module in every if module.kind in ("attention", "feed_forward", "norm")]

    def only(self, live: list[Module], call: Call | None = None) -> Call:
        call = call or self.call
        idle = (name for module in self.modules if module not in live for name in module.shapes)
        return call.loaded({name: np.full_like(call.weights[name], is_gain(name)) for name in idle})

    def find(self) -> Place | None:
        if not self.call.definition.sides:
            return Place("", self._step_in_attention(self.call.definition.sites[0], self.modules, self.call))
        # A whole Transformer's encoder is seen only through cross-attention.
        hidden = [module for module in self.modules if module.side != self.call.definition.sides[-1]]
        visible = self.modules[len(hidden) :]
        unseen = "the encoder cannot be observed apart from this, and may diverge earlier" if hidden else ""
        if (bare := self.prober.attempt(self.only([]))).verdict == "fail":
            finite = bare.comparison and bare.comparison.worst < np.inf
            return self._among_norms(visible, unseen) if finite else self._source_of_nan()
        if hidden and (window := self._window(visible)):
            unseen = ""
            if place := self._first_failing(hidden, *window):
                return place
        place = self._first_failing(visible, self.call, hidden if not unseen else [])
        return place and Place(place.module, place.step, "; ".join(filter(None, (place.caveat, unseen))))

    def _source_of_nan(self) -> Place | None:
        """Zero times NaN is NaN, so no weight hides it. With all scores zero, it can still come of a mask."""
        attentions = (module for module in self.modules if module.kind == "attention")
        cured = (module for module in attentions if self.passes(_without_masks(self.only([]), module.site)))
        return next((Place(module.name, _MASK) for module in cured), None)

    def _window(self, visible: list[Module]) -> tuple[Call, list[Module]] | None:
        """A way to see the memory that the target gets right: as given, else without scores, else without masks."""
        module = next(module for module in visible if module.site == self.call.definition.sites[-1])
        uniform = scores_scaled(self.call, 0, [module])
        for call in (self.call, uniform, _without_masks(self.call, module.site), _without_masks(uniform, module.site)):
            if self.passes(self.only([module], call)):
                return call, [module]
        return None

    def _first_failing(self, modules: list[Module], call: Call, live: list[Module]) -> Place | None:
        def up_to(count: int) -> Call:
            return self.only(live + modules[:count], call)

        if not (modules and self.prober.fails(up_to(len(modules)))):
            return None
        count = 1 + bisect_left(range(1, len(modules)), True, key=lambda count: self.prober.fails(up_to(count)))
        module, failing = modules[count - 1], up_to(count)
        if module.kind == "norm" and (shorter := _ending_with(failing, module)) and self.passes(shorter):
            # A neutral norm still normalises, so one that is skipped shows as soon as an earlier one has weights.
            return self._first_failing([later for later in modules[count:] if later.kind != "norm"], call, live)
        if assess_output(Oracle(up_to(count - 1)), self.prober.run(failing)).verdict in RIGHT:
            return Place(module.name, "has no effect")
        if borrower := self._borrower(module, failing):
            return Place(borrower.name, f"uses the weights of {module.name}")
        if module.kind == "norm":
            return Place(module.name, "layer norm")
        if module.kind == "attention":
            step = self._step_in_attention(module.site, [module], failing)
        else:
            step = self._step_in_feed_forward(module, failing)
        # Zeroing a branch also hides its residual, and a pre-norm.
        outside = "the norm before it" if self._norm_first(module) else "the residual sum after it"
        return Place(module.name, step, "" if step in _PINNED else f"or {outside}")

    def _norm_first(self, module: Module) -> bool:
        return module.side is not None and settings_of(self.call.component, self.call.config, module.side).norm_first

    def _step_in_feed_forward(self, module: Module, call: Call) -> str:
        weight, *biases = (name for name in module.shapes if name not in module.last)
        for shift in _LINEAR_FROM if biases else ():
            linear = {biases[0]: np.full_like(call.weights[biases[0]], shift), weight: call.weights[weight] / 10}
            if self.passes(call.loaded(linear)):
                return _ACTIVATION
        other = CHANGE["relu"].apply(call) or CHANGE["gelu"].apply(call)
        return _ACTIVATION if other and self.passes(other) else "its input, the linear maps or the activation"

    def _step_in_attention(self, site: Site, modules: list[Module], call: Call) -> str:
        """`modules` holds the attention, or nothing for the bare operator."""
        if call.action == "step" and self.passes(call.but(action="forward")):
            return _CACHE
        unmasked = _without_masks(call, site)
        needs_mask = len(unmasked.inputs) < len(call.inputs) and self.passes(unmasked)
        if self.passes(scores_scaled(call, 0, modules)):
            return _BOTH if needs_mask else _SCORES
        if needs_mask:
            return _MASK
        # With its projections' matrices zero, every key has the same value, so it matters not which are mixed.
        matrices = [name for m in modules for name, shape in m.shapes.items() if len(shape) == 2 and name not in m.last]
        if matrices and self.prober.fails(scaled(call, 0, matrices)):
            return "the sum of the attention weights, V's bias, joining the heads, or the output projection"
        return "its input, V, how keys are weighted, or joining the heads"

    def _borrower(self, module: Module, call: Call) -> Module | None:
        """The first later module that runs on this one's weights: the target is right if they really are the same."""
        later = [other for other in self.modules[self.modules.index(module) + 1 :] if other.kind == module.kind]
        same_role = [other for other in later if _role(other) == _role(module)]
        same_stack = [other for other in same_role if other.side == module.side]
        for others in (*([other] for other in later[:2]), same_role[:1], same_stack):
            pairs = [zip(other.shapes, module.shapes, strict=False) for other in others]
            shared = {theirs: call.weights[ours] for pair in pairs for theirs, ours in pair}
            fitting = all(weight.shape == call.weights[name].shape for name, weight in shared.items())
            if shared and fitting and self.passes(call.loaded(shared)):
                return others[0]
        return None

    def _among_norms(self, visible: list[Module], unseen: str) -> Place | None:
        """Only the residual path is left, and the norms on it. A norm with weight 0 hides all before it."""
        norms = [m for m in visible if m.kind == "norm" and (m.layer is None or not self._norm_first(m))]
        bare, rng = self.only([]), stream(0, "neutral")
        for norm in norms:
            cut: Arrays = {name: standard(rng, shape) * (not is_gain(name)) for name, shape in norm.shapes.items()}
            if self.passes(bare.loaded({name: x.astype(bare.weights[name].dtype) for name, x in cut.items()})):
                earlier = "earlier steps may share the fault" if norm != norms[0] or unseen else ""
                return Place(norm.name, "layer norm, or what it receives", earlier)
        if norms:
            return Place(norms[-1].name, "layer norm, or what follows it", unseen)
        return Place(self.call.component, "the residual path")


def _ending_with(call: Call, module: Module) -> Call | None:
    """The call without the layers of the module's stack that come after its own, if there are any."""
    layers = [
        *dict.fromkeys(m.layer for m in modules_of(call.component, call.config) if m.layer and m.side == module.side)
    ]
    if module.layer not in layers[:-1] or call.config.has_custom_stack:
        return None
    config = call.config.but(**{f"num_{module.side}_layers": layers.index(module.layer) + 1})
    return call.but(config=config, weights=Weights({n: call.weights[n] for n in weight_shapes(call.component, config)}))


def _role(module: Module) -> str:
    return module.name.removeprefix(module.layer or "")


def _without_masks(call: Call, site: Site) -> Call:
    return call.fed(**{site.mask: None, site.padding: None})
