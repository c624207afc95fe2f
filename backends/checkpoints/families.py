"""Hugging Face models whose blocks are this Transformer: a table of names for each, and what config.json says."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ...spec.components import Side
from ...spec.errors import InputError
from ..weight_map import Stored, WeightMap


@dataclass(frozen=True)
class Naming:
    """What one kind of layer calls its modules."""

    side: Side
    weights: WeightMap
    container: str = "layers"  # Its stack's name for the list of layers.
    final_norm: str = "norm"
    norm_outside: bool = False  # The final norm stands beside the stack, not in it.


def _naming(attentions: list[tuple[str, ...]], feed_forward: tuple[str, str], norms: list[str], **stack: Any) -> Naming:
    """Each attention is its Q, K, V and output projection."""
    modules = {f"linear{n}": name for n, name in enumerate(feed_forward, 1)}
    modules |= {f"norm{n}": name for n, name in enumerate(norms, 1)}
    rules: dict[str | tuple[str, ...], str | Stored] = {}
    for role in ("weight", "bias"):
        for ours, (*packed, output) in zip(("self_attn", "multihead_attn"), attentions, strict=False):
            rules[f"{ours}.in_proj_{role}"] = Stored(*(f"{name}.{role}" for name in packed))
            rules[f"{ours}.out_proj.{role}"] = f"{output}.{role}"
        rules |= {f"{ours}.{role}": f"{theirs}.{role}" for ours, theirs in modules.items()}
    return Naming("decoder" if len(attentions) == 2 else "encoder", WeightMap(rules), **stack)


def _under(module: str, names: str) -> tuple[str, ...]:
    return tuple(f"{module}.{name}" for name in names.split())


_BERT_ATTENTION = "self.query self.key self.value output.dense"
_BERT_FEED_FORWARD = ("intermediate.dense", "output.dense")
_BART_ATTENTION = "q_proj k_proj v_proj out_proj"
_VIT_NORMS = ["layernorm_before", "layernorm_after"]
NAMINGS = (
    _naming(
        [_under("attention", _BERT_ATTENTION)],
        _BERT_FEED_FORWARD,
        ["attention.output.LayerNorm", "output.LayerNorm"],
        container="layer",
    ),
    _naming(
        [_under("attention", _BERT_ATTENTION), _under("crossattention", _BERT_ATTENTION)],
        _BERT_FEED_FORWARD,
        ["attention.output.LayerNorm", "crossattention.output.LayerNorm", "output.LayerNorm"],
        container="layer",
    ),
    _naming(  # DistilBERT
        [_under("attention", "q_lin k_lin v_lin out_lin")],
        ("ffn.lin1", "ffn.lin2"),
        ["sa_layer_norm", "output_layer_norm"],
        container="layer",
    ),
    _naming(  # ViT, as its files have it
        [_under("attention", "attention.query attention.key attention.value output.dense")],
        _BERT_FEED_FORWARD,
        _VIT_NORMS,
        container="layer",
        final_norm="layernorm",
        norm_outside=True,
    ),
    _naming(  # ViT, as a live model of transformers 5 has it
        [_under("attention", "q_proj k_proj v_proj o_proj")], ("mlp.fc1", "mlp.fc2"), _VIT_NORMS, final_norm="layernorm"
    ),
    _naming(  # BART and Whisper
        [_under("self_attn", _BART_ATTENTION)],
        ("fc1", "fc2"),
        ["self_attn_layer_norm", "final_layer_norm"],
        final_norm="layer_norm",
    ),
    _naming(
        [_under("self_attn", _BART_ATTENTION), _under("encoder_attn", _BART_ATTENTION)],
        ("fc1", "fc2"),
        ["self_attn_layer_norm", "encoder_attn_layer_norm", "final_layer_norm"],
        final_norm="layer_norm",
    ),
)


class _Family(NamedTuple):
    """The keys of config.json, in which {side} is encoder or decoder; and what the model's code fixes."""

    nhead: str
    layers: str
    activation: str
    eps: float  # Unless `eps_key` is in the file.
    norm_first: bool
    eps_key: str = ""


_BERT = _Family("num_attention_heads", "num_hidden_layers", "hidden_act", 1e-12, False, "layer_norm_eps")
_BART = _Family("{side}_attention_heads", "{side}_layers", "activation_function", 1e-5, False)
_FAMILIES = {
    **dict.fromkeys(("bert", "roberta", "xlm-roberta", "camembert", "electra"), _BERT),
    "distilbert": _Family("n_heads", "n_layers", "activation", 1e-12, False),
    **dict.fromkeys(("vit", "deit"), _BERT._replace(norm_first=True)),
    **dict.fromkeys(("bart", "marian"), _BART),
    **dict.fromkeys(("mbart", "whisper"), _BART._replace(norm_first=True)),
}
_ACTIVATIONS = {
    "relu": "relu",
    **dict.fromkeys(("gelu", "gelu_python"), "gelu"),
    **dict.fromkeys(("gelu_new", "gelu_fast", "gelu_pytorch_tanh", "gelu_python_tanh"), "gelu_tanh"),
}
_OUTSIDE = {
    **dict.fromkeys(("t5", "mt5", "umt5"), "a relative position bias, RMS norms and unscaled attention scores"),
    **dict.fromkeys(
        ("llama", "mistral", "qwen2", "qwen3", "gemma", "gemma2", "phi3"),
        "rotary position embeddings, RMS norms and a gated feed-forward block",
    ),
    **dict.fromkeys(("roformer", "gpt_neox", "modernbert"), "rotary position embeddings"),
    **dict.fromkeys(("mpnet", "swin"), "a relative position bias"),
    **dict.fromkeys(("deberta", "deberta-v2"), "disentangled attention with relative positions"),
    "dinov2": "a learned scale on each residual branch",
}


@dataclass(frozen=True)
class ModelConfig:
    """A config.json that names a model type."""

    model_type: str
    entries: dict[str, Any]

    @property
    def has_table(self) -> bool:
        return self.model_type in _FAMILIES

    def refusal(self) -> InputError:
        """Why a model without a table is not taken."""
        if self.model_type in _OUTSIDE:
            reason = f"is outside the spec: it has {_OUTSIDE[self.model_type]}"
        else:
            reason = f"is none of the types whose blocks are known to be this Transformer ({', '.join(_FAMILIES)})"
        return InputError(f"a {self.model_type} model {reason}; `tconform compare` holds a port of it to the original")

    def settings(self, side: Side) -> dict[str, Any]:
        """Arguments of a stack's constructor."""
        if not self.has_table:
            raise self.refusal()
        family = _FAMILIES[self.model_type]
        positions = self.entries.get("position_embedding_type") or "absolute"
        if positions != "absolute":
            raise InputError(f"config.json: position_embedding_type is {positions}, which is outside the spec")
        activation = self._entry(family.activation, str)
        if activation not in _ACTIVATIONS:
            raise InputError(f"config.json: {family.activation} is {activation}, but the spec has only ReLU and GELU")
        return {
            "nhead": self._entry(family.nhead.format(side=side), int),
            "num_layers": self._entry(family.layers.format(side=side), int),
            "activation": _ACTIVATIONS[activation],
            "layer_norm_eps": self._entry(family.eps_key, float) if family.eps_key in self.entries else family.eps,
            "norm_first": family.norm_first,
        }

    def _entry(self, key: str, kind: type) -> Any:
        if type(self.entries.get(key)) is not kind:
            raise InputError(f"config.json: {key} is missing, or not of type {kind.__name__}")
        return self.entries[key]


def config_beside(checkpoint: Path) -> ModelConfig | None:
    path = checkpoint.with_name("config.json")
    if not path.is_file():
        return None
    try:
        entries = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"config.json cannot be read: {error}") from error
    if not isinstance(entries, dict) or not isinstance(entries.get("model_type"), str):
        return None
    return ModelConfig(entries["model_type"].lower(), entries)
