"""Explanations from the modules' own attributes."""

from dataclasses import replace
from typing import Any

from .....backends.models.records import ModuleInfo
from .scene import Finding, Scene, eps_text

_SPELLINGS = {
    "eps": ("epsilon", "variance_epsilon"),
    "heads": ("num_heads", "nhead", "n_head", "n_heads", "num_attention_heads"),
    "groups": ("group", "num_groups"),
    "slope": ("negative_slope", "alpha"),
    "axis": ("dim",),
    "bias": ("has_bias",),
}
_NAMES = {spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings}
# These mean the same in every framework. Other attributes are quoted only where nothing else explains a slip.
_TELLING = ("eps", "heads", "batch_first", "groups", "slope", "stride", "dilation", "add_zero_attn")
_IN_TRAINING = ("drop", "momentum", "keep_prob", "inplace")


def settings_of(module: ModuleInfo) -> dict[str, Any]:
    settings = {_NAMES.get(name, name): _plain(value) for name, value in module.settings.items()}
    return settings | {"padding": "same"} if settings.get("pad_mode") == "same" else settings


def _plain(value: Any) -> Any:
    """A stride of 2 may be stored as 2, (2,) or (1, 2)."""
    if isinstance(value, (tuple, list)) and value and set(value[:-1]) <= {1, value[-1]}:
        return value[-1]
    return tuple(value) if isinstance(value, list) else value


def differing(ours: ModuleInfo, theirs: ModuleInfo) -> dict[str, tuple[Any, Any]]:
    original, port = settings_of(ours), settings_of(theirs)
    return {
        name: (value, port[name])
        for name, value in original.items()
        if isinstance(value, (int, float)) and isinstance(port.get(name), (int, float))
        if abs(port[name] - value) > 1e-6 * abs(value)
        and name != "p"
        and not any(word in name for word in _IN_TRAINING)
    }


def suspect_settings(scene: Scene, depth: int) -> dict[str, tuple[Any, Any]]:
    """Those that differ in the modules at this depth. Another batch_first is right for a transposed input."""
    found = differing(*scene.modules[depth]) if depth < len(scene.modules) else {}
    return {name: values for name, values in found.items() if not (name == "batch_first" and scene.transposed)}


def in_words(name: str, original: Any, port: Any) -> str:
    if name == "heads":
        return f"{port} head{'s' * (port != 1)}, not {original}"
    return (
        f"eps is {eps_text(port)}, not {eps_text(original)}" if name == "eps" else f"{name} is {port}, not {original}"
    )


def by_settings(scene: Scene) -> Finding | None:
    if scene.inside and scene.lacking and sum(weight.ndim > 1 for weight in scene.maker_weights().values()) < 2:
        return Finding(
            "setting", f"in {scene.doer}, the port has nothing for `{'` and `'.join(scene.lacking)}`", setting="bias"
        )
    found = suspect_settings(scene, 0) if scene.inside else {}
    found = {name: values for name, values in found.items() if name in _TELLING}
    if not found:
        ours, theirs = (settings_of(module).get("padding") for module in scene.modules[0])
        if scene.inside and theirs == "same" and isinstance(ours, int):
            return Finding("setting", f'in {scene.doer}, the padding is "same", not {ours}', setting="pad_mode")
        return None
    first = next(iter(found))
    text = "; ".join(in_words(name, *values) for name, values in found.items())
    cause = {"eps": "wrong-eps", "heads": "heads"}.get(first, "setting")
    return Finding(cause, f"{scene.doer} has {text}" if first == "heads" else f"in {scene.doer}, {text}", setting=first)


def with_default(finding: Finding, scene: Scene) -> Finding:
    port = scene.modules[0][1]
    if scene.inside and finding.setting in [_NAMES.get(name, name) for name in port.defaults]:
        return replace(finding, text=f"{finding.text}; {scene.framework}'s `nn.{port.kind}` defaults to it")
    return finding
