"""A checked model's constructor arguments, and where each came from."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ....backends.checkpoints import FoundModel
from ....backends.checkpoints.messages import some
from ....spec.components import COMPONENTS
from ....spec.config import Config
from ....spec.errors import InputError
from ....spec.rules import config_violations
from ...cases.documents import read_document, validated

_OF_LAYERS = ("activation", "norm_first", "layer_norm_eps")


def model_settings(
    path: Path, found: FoundModel, file: str | Path | None, flags: dict[str, Any], dtype: str
) -> tuple[list[Config], list[str]]:
    """The config in each layout that the model may have, and the lines that say where each part came from."""
    stated = _stated(path, found, file, flags)
    if "nhead" not in stated | found.settings:
        raise InputError(f"{path}: the number of heads cannot be read off the weights; give --nhead")
    config = Config.model_validate(found.settings | stated | found.sizes)
    shared = {name: getattr(config, name) for name in ("nhead", *_OF_LAYERS)}
    given = {name: value for name, value in stated.items() if name in shared}
    stacks = {
        f"custom_{side}": shared | own | given | (stated.get(f"custom_{side}") or {})
        for side, own in found.stacks.items()
    }
    form = {} if config.activation != "gelu_tanh" or "activation_form" in stated else {"activation_form": "module"}
    config = Config.model_validate(config.given() | stacks | form)
    for broken in config_violations(found.component, config):
        raise InputError(f"{path}: {broken.message}")
    known = "batch_first" in config.model_fields_set
    layouts = [config] if known else [config.but(batch_first=first) for first in (False, True)]
    return layouts, _provenance(path, found, config, stated, dtype)


def _stated(path: Path, found: FoundModel, file: str | Path | None, flags: dict[str, Any]) -> dict[str, Any]:
    stated: dict[str, Any] = {}
    if file:
        document = read_document(Path(file))
        stated = validated(Config, document.get("config", document), Path(file)).model_dump(exclude_unset=True)
    stated |= validated(Config, flags, "the options").model_dump(exclude_unset=True)
    # A missing bias is run as zeros, which every target can do.
    read_off = found.sizes | {"bias": not found.zero_biases}
    for name in stated.keys() & read_off.keys():
        if stated[name] != read_off[name]:
            raise InputError(f"{file}: {name}: is {stated[name]}, but the weights in {path} have {read_off[name]}")
    if not COMPONENTS[found.component].sides and (idle := [name for name in _OF_LAYERS if name in stated]):
        raise InputError(f"{path}: holds only an attention module, which has no {idle[0]}")
    return {name: value for name, value in stated.items() if name != "bias"}


def _provenance(path: Path, found: FoundModel, config: Config, stated: dict[str, Any], dtype: str) -> list[str]:
    def listed(names: Iterable[str]) -> str:
        return ", ".join(f"{name}={getattr(config, name)}" for name in names)

    hidden = _OF_LAYERS if COMPONENTS[found.component].sides else ()
    assumed = [name for name in hidden if name not in stated and name not in found.settings]
    given = [name for name in ("nhead", *hidden, "batch_first") if name in stated]
    from_config = [name for name in found.settings if name not in stated]
    place = found.prefix.rstrip(".") or "the top level"
    stored = {weight.dtype.name for weight in found.weights.values()} - {dtype}
    lines = [
        assumed and f"Assumed, since weights cannot show it: {listed(assumed)}.",
        given and f"As given: {listed(given)}.",
        from_config and f"From config.json and the model's type: {listed(from_config)}.",
        f"Read off {path.name or path}: {found.component} at {place}, with {listed(found.sizes)}.",
        found.settings and "Its blocks were run as each target's own Transformer, not by the model's own code.",
        found.zero_biases and f"Run as zeros, since the model lacks them wholly or in part: {some(found.zero_biases)}.",
        stored and f"The weights are stored as {', '.join(sorted(stored))}, and run as {dtype}.",
        found.unchecked and f"Not checked, being outside it: {some(found.unchecked)}.",
    ]
    return [line for line in lines if line]
