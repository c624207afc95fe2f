"""Where in the model a target first diverges."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ...backends.call import Call
from ...backends.targets import Target
from ...spec.dtypes import Array, Arrays
from ...spec.modules import is_gain
from ...spec.reference import Reference
from ..cases.drawing import standard, stream
from ..oracle.steps import record_steps
from .probing import attempt


@dataclass
class Place:
    module: str  # Such as "decoder.layers.0.multihead_attn".
    step: str
    caveat: str = ""

    def __str__(self) -> str:
        return f"{self.module or 'attention'}, step: {self.step}" + (f" ({self.caveat})" if self.caveat else "")


def place_of_formula(call: Call, model: type[Reference]) -> Place | None:
    """The first step at which the mistaken model, which reproduces the target, leaves the reference."""
    right, wrong = (record_steps(m, call.component, call.config, call.weights, call.inputs) for m in (Reference, model))
    modules = {module for module, _ in wrong}
    for (module, step), expected in right.items():
        if module not in modules:
            return Place(module, "never runs")
        if (module, step) in wrong and not _same(expected, wrong[module, step]):
            return Place(module, "the residual sum that it receives" if step == "input" else step)
    return None


def _same(first: Array, second: Array) -> bool:
    try:
        return np.allclose(first, second, rtol=1e-9, atol=0, equal_nan=True)
    except ValueError:
        return False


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

    With its last matrix and bias zero a branch adds nothing, and with weight 1 and bias 0 a norm has no say of its own.
    All modules are made neutral in this way, and then given their weights back in order, until the target goes wrong.
    """

    def __init__(self, target: Target, call: Call) -> None:
        self.target, self.call = target, call
        self.modules = _modules_in_order(call)

    def fails(self, call: Call) -> bool:
        return attempt(self.target, call).verdict == "fail"

    def only(self, live: list[str], call: Call | None = None) -> Call:
        call = call or self.call
        neutral: Arrays = {}
        for module in self.modules:
            for name in _last_weights(module) if module not in live else ():
                neutral[name] = np.full_like(call.weights[name], is_gain(name))
        return call.loaded(neutral)

    def find(self) -> Place | None:
        hidden = [module for module in self.modules if "encoder." in module]  # Seen only through cross-attention.
        visible = [module for module in self.modules if module not in hidden]
        unseen = "the encoder cannot be observed apart from this, and may diverge earlier" if hidden else ""
        if self.fails(self.only([])):
            return self._among_norms(visible, unseen)
        if hidden and (window := self._window(visible)):
            unseen = ""
            if place := self._first_failing(hidden, *window):
                return place
        place = self._first_failing(visible, self.call, hidden if not unseen else [])
        if place and unseen:
            place.caveat = "; ".join(filter(None, (place.caveat, unseen)))
        return place

    def _window(self, visible: list[str]) -> tuple[Call, list[str]] | None:
        """A way to see the memory that the target gets right: as given, else without scores, else without masks."""
        module = next(module for module in visible if module.endswith("multihead_attn."))
        uniform = _without_scores(self.call, module)
        for call in (self.call, uniform, _without_masks(self.call, module), _without_masks(uniform, module)):
            if not self.fails(self.only([module], call)):
                return call, [module]
        return None

    def _first_failing(self, modules: list[str], call: Call, live: list[str]) -> Place | None:
        counts = range(1, len(modules) + 1)
        if not self.fails(self.only(live + modules, call)):
            return None
        first = bisect_left(counts, True, key=lambda count: self.fails(self.only(live + modules[:count], call)))
        if first == len(modules):
            return None
        return self._step_in(modules[first], self.only(live + modules[: first + 1], call))

    def _step_in(self, module: str, call: Call) -> Place:
        name = module.rstrip(".")
        if borrower := self._borrower(module, call):
            return Place(borrower.rstrip("."), f"uses the weights of {name}")
        if "norm" in module:
            return Place(name, "layer norm")
        before = "or the norm before it" if call.config.norm_first else ""
        if module.endswith("feed_forward."):
            bias = module.removesuffix("feed_forward.") + "linear1.bias"
            weight = bias.replace("bias", "weight")
            for shift in (5.3, 30):  # There, the activations are all the identity.
                linear = {bias: np.full_like(call.weights[bias], shift), weight: call.weights[weight] / 10}
                if not self.fails(call.loaded(linear)):
                    return Place(name, "activation")
            return Place(name, "the linear maps or their input", before)
        unmasked = _without_masks(call, module)
        if len(unmasked.inputs) < len(call.inputs) and not self.fails(unmasked):
            return Place(name, "mask")
        if not self.fails(_without_scores(call, module)):
            return Place(name, "Q, K, scores or softmax")
        return Place(name, "mixing the values, joining the heads, or the output projection", before)

    def _borrower(self, module: str, call: Call) -> str | None:
        """The first later module that runs on this one's weights: the target is right if they really are the same."""
        later = [other for other in self.modules[self.modules.index(module) + 1 :] if _kind(other) == _kind(module)]
        same_place = [other for other in later if other.split(".")[-2] == module.split(".")[-2]]
        for others in (
            *([other] for other in later[:2]),
            same_place[:1],
            [o for o in same_place if o[:8] == module[:8]],
        ):
            pairs = [zip(self._names(other), self._names(module), strict=True) for other in others]
            shared = {theirs: call.weights[ours] for pair in pairs for theirs, ours in pair}
            fitting = all(weight.shape == call.weights[name].shape for name, weight in shared.items())
            if shared and fitting and not self.fails(call.loaded(shared)):
                return others[0]
        return None

    def _names(self, module: str) -> list[str]:
        return [name for name in self.call.weights if name.startswith(module.replace("feed_forward.", "linear"))]

    def _among_norms(self, visible: list[str], unseen: str) -> Place | None:
        """Only norms and residuals are left. A norm with weight 0 hides all before it."""
        norms = [module for module in visible if "norm" in module]
        bare, rng = self.only([]), stream(0, "neutral")
        for norm in norms:
            bias = bare.weights[norm + "bias"]
            cut = {norm + "weight": np.zeros_like(bias), norm + "bias": standard(rng, bias.shape).astype(bias.dtype)}
            if not self.fails(bare.loaded(cut)) or norm == norms[-1]:
                earlier = "earlier norms may share the fault" if norm != norms[0] or unseen else ""
                return Place(norm.rstrip("."), "layer norm, or the residual that it receives", earlier)
        return None


def _modules_in_order(call: Call) -> list[str]:
    """Prefixes such as "encoder.layers.0.self_attn.", layer by layer. Even a pre-norm shows only after its branch."""
    if call.component == "attention":
        return [""]
    modules = []
    for name in call.weights:
        if name.endswith("self_attn.in_proj_weight"):
            layer = name.removesuffix("self_attn.in_proj_weight")
            cross = ["multihead_attn."] if layer + "norm3.bias" in call.weights else []
            for number, branch in enumerate(["self_attn.", *cross, "feed_forward."], 1):
                modules += [layer + branch, f"{layer}norm{number}."]
        elif name.endswith("norm.weight"):
            modules.append(name.removesuffix("weight"))
    return modules


def _kind(module: str) -> str:
    return next((kind for kind in ("norm", "feed_forward") if kind in module), "attention")


def _last_weights(module: str) -> list[str]:
    if module.endswith("feed_forward."):
        module = module.replace("feed_forward.", "linear2.")
    elif "norm" not in module:
        module += "out_proj."
    return [module + "weight", module + "bias"]


def _without_scores(call: Call, module: str) -> Call:
    zeroed = {name: call.weights[name].copy() for name in (module + "in_proj_weight", module + "in_proj_bias")}
    for weight in zeroed.values():
        weight[: 2 * call.config.d_model] = 0
    return call.loaded(zeroed)


def _without_masks(call: Call, module: str) -> Call:
    site = call.definition.site_in(module)
    return call.fed(**{site.mask: None, site.padding: None})
