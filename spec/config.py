"""The constructor's arguments. Values out of range are allowed here: they make an error case (see rules.py)."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from .components import CAUSAL_EXTRAS, CAUSAL_WITH_MASK, COMPONENTS, Component, ComponentName
from .components import SIDES as SIDES
from .components import Side as Side
from .formulas import Alignment


@dataclass(frozen=True)
class Option:
    """Marks an argument that not every component or target takes. All else about it is derived from this.

    A call that moves it off its default cites `clause`. Unless it is `universal`, such a call goes only to a target
    that lists the argument's name, or `extra` if that is given, among its extras.
    """

    clause: str | None
    only_for: tuple[ComponentName, ...] = ()
    universal: bool = False
    extra: str | None = None


def _no_bool(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a number, not true or false")
    return value


Whole = Annotated[int, BeforeValidator(_no_bool)]
Real = Annotated[float, BeforeValidator(_no_bool), Field(allow_inf_nan=False)]
AnyCase = BeforeValidator(
    lambda value: unicodedata.normalize("NFKC", value).strip(" .").lower() if isinstance(value, str) else value
)


class Schema(BaseModel):
    """Immutable, and a misspelt key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class CustomStack(Schema):
    """A stack with settings of its own. It shares d_model, dropout, bias and batch_first with the model."""

    num_layers: Whole = 1
    nhead: Whole = 8
    dim_feedforward: Whole = 2048
    activation: Annotated[str, AnyCase] = "relu"
    layer_norm_eps: Real = 1e-5
    norm_first: bool = False
    final_norm: bool = False


def _where(applies: Callable[[Component], object]) -> tuple[ComponentName, ...]:
    return tuple(name for name, component in COMPONENTS.items() if applies(component))


_CUSTOM = Option("stack.custom", ("transformer",), extra="custom_stacks")
_RETURNED = Option(None, ("attention",), universal=True)
_BIAS = Option("config.no-bias", _where(lambda c: not (c.bare or c.takes_tokens)))
_ATTENTION_BIAS = Option("config.no-attention-bias", _where(lambda c: c.sides))
_CHUNKS = Option(None, _where(lambda c: c.decodes))
_TRUTH = TypeAdapter(bool)
_LAYER_OPTIONS = ("dim_feedforward", "activation", "activation_form", "layer_norm_eps", "norm_first")


def _alignment(value: Any) -> Any:
    """True means what is_causal means on most operators."""
    try:
        return "top-left" if _TRUTH.validate_python(value) else None
    except ValidationError:
        return value


def _hint(name: str) -> Option:
    return Option("hint.causal", _where(lambda c: name in (site.hint for site in c.sites)), extra="causal_hints")


class TransformerConfig(Schema):
    """The arguments that torch.nn.Transformer and mindspore.nn.Transformer share."""

    d_model: Whole = Field(
        default=512, validation_alias=AliasChoices("d_model", "embed_dim"), description="Features at each position."
    )
    nhead: Whole = Field(
        default=8, validation_alias=AliasChoices("nhead", "num_heads"), description="Heads; must divide d_model."
    )
    num_encoder_layers: Whole = Field(default=6, description="Layers in the encoder.")
    num_decoder_layers: Whole = Field(default=6, description="Layers in the decoder.")
    dim_feedforward: Whole = Field(default=2048, description="Hidden width of the feed-forward block.")
    dropout: Real = Field(default=0.1, description="Probability of zeroing, in training only. 0 without layers.")
    activation: Annotated[str, AnyCase] = Field(
        default="relu", description="`relu`, `gelu`, or as a module only, `gelu_tanh`."
    )
    custom_encoder: Annotated[CustomStack | None, _CUSTOM] = Field(
        default=None, description="A stack that replaces the encoder."
    )
    custom_decoder: Annotated[CustomStack | None, _CUSTOM] = Field(
        default=None, description="A stack that replaces the decoder."
    )
    layer_norm_eps: Real = Field(default=1e-5, description="Added to the variance in every layer norm.")
    batch_first: bool = Field(default=False, description="Sequences are (N, L, E), not (L, N, E).")
    norm_first: bool = Field(default=False, description="Normalise each block's input, not its residual sum.")
    activation_form: Annotated[Literal["name", "function", "module"], AnyCase] = Field(
        default="name", description="How the activation is handed to the constructor."
    )


class Config(TransformerConfig):
    """The shared arguments, and those that only some components take."""

    final_norm: Annotated[bool, Option(None, SIDES, universal=True)] = Field(
        default=False, validation_alias=AliasChoices("final_norm", "norm"), description="End the stack with a norm."
    )
    copies: Annotated[Whole, Option("stack.copies", ("encoder_layer", "decoder_layer"))] = Field(
        default=0, ge=0, description="Stack this many copies of the loaded layer; 0 for none."
    )
    need_weights: Annotated[bool, _RETURNED] = Field(default=True, description="Return the attention weights too.")
    average_attn_weights: Annotated[bool, _RETURNED] = Field(
        default=True, description="Average the returned weights over heads."
    )
    keyword_call: Annotated[bool, Option("attention.keywords", ("attention",))] = Field(
        default=False, description="Pass query, key and value by keyword."
    )
    vocab_size: Annotated[Whole, Option(None, ("translation",), universal=True)] = Field(
        default=32, gt=1, description="Tokens in each language."
    )
    bias: Annotated[bool, _BIAS] = Field(
        default=True, validation_alias=AliasChoices("bias", "has_bias"), description="Linear maps and norms add a bias."
    )
    attention_bias: Annotated[bool, _ATTENTION_BIAS] = Field(
        default=True, description="If false, attention has no biases, while the rest of a layer keeps its own."
    )
    kdim: Annotated[Whole | None, Option("attention.widths", ("attention",))] = Field(
        default=None, description="Features of `key`, if not d_model."
    )
    vdim: Annotated[Whole | None, Option("attention.widths", ("attention", "sdpa"))] = Field(
        default=None, description="Features of `value`, if not d_model; for `sdpa`, if not those of `key`."
    )
    add_bias_kv: Annotated[bool, Option("attention.bias-kv", ("attention",))] = Field(
        default=False, description="Append a learnt key and value."
    )
    add_zero_attn: Annotated[bool, Option("attention.zero-key", ("attention",))] = Field(
        default=False, description="Append a key and a value of zeros."
    )
    is_causal: Annotated[bool, _hint("is_causal")] = Field(default=False, description="Hint: the mask is causal.")
    src_is_causal: Annotated[bool, _hint("src_is_causal")] = Field(default=False, description="Likewise, src_mask.")
    tgt_is_causal: Annotated[bool, _hint("tgt_is_causal")] = Field(default=False, description="Likewise, tgt_mask.")
    memory_is_causal: Annotated[bool, _hint("memory_is_causal")] = Field(
        default=False, description="Likewise, memory_mask."
    )
    causal: Annotated[Alignment | None, BeforeValidator(_alignment), AnyCase, Option("sdpa.causal", ("sdpa",))] = Field(
        default=None, description="Block later keys: `top-left` (also `is_causal: true`) or `bottom-right`."
    )
    scale: Annotated[Real | None, Option("sdpa.scale", ("sdpa",))] = Field(
        default=None, description="Multiplies the scores, in place of 1 / √(d_model / nhead)."
    )
    kv_heads: Annotated[Whole | None, Option("sdpa.groups", ("sdpa",))] = Field(
        default=None, gt=0, description="Heads of `key` and `value`, if not nhead."
    )
    chunks: Annotated[tuple[Annotated[Whole, Field(gt=0)], ...], _CHUNKS] = Field(
        default=(1,), min_length=1, description="For `check: step`, the positions in each step. The last one repeats."
    )

    if TYPE_CHECKING:  # Frozen models are hashable, which type checkers do not see.

        def __hash__(self) -> int: ...

    def given(self) -> dict[str, Any]:
        """The arguments that were set. Adapters pass only these, so that a framework's defaults are tested too."""
        values = {name: value for name, value in self.__dict__.items() if name in self.model_fields_set}
        return {name: value.model_dump() if isinstance(value, Schema) else value for name, value in values.items()}

    def options_in_use(self) -> dict[str, Option]:
        given = sorted(self.model_fields_set & OPTIONS.keys())
        return {name: OPTIONS[name] for name in given if getattr(self, name) != _DEFAULTS[name]}

    @property
    def has_custom_stack(self) -> bool:
        return bool(self.custom_encoder or self.custom_decoder)

    @property
    def extra_keys(self) -> int:
        """How many keys attention appends. Every query sees them."""
        return self.add_bias_kv + self.add_zero_attn

    @property
    def key_heads(self) -> int:
        return self.kv_heads or self.nhead

    def features(self, sequence: str) -> int:
        """The size of the last axis of that input."""
        if sequence not in ("key", "value"):
            return self.d_model
        own = self.kdim if sequence == "key" else self.vdim
        usual = self.d_model * self.kv_heads // max(self.nhead, 1) if self.kv_heads else self.d_model
        return usual if own is None else own

    def but(self, **changes: Any) -> "Config":
        return self.model_copy(update=changes)

    def depth(self, side: Side) -> int:
        return self.num_encoder_layers if side == "encoder" else self.num_decoder_layers

    def stack(self, side: Side) -> "Config":
        """The settings of one half of a whole Transformer."""
        return _stack(self, side)


@lru_cache(maxsize=1024)
def _stack(config: Config, side: Side) -> Config:
    custom = config.custom_encoder if side == "encoder" else config.custom_decoder
    if custom is None:
        return config.but(final_norm=True)
    settings = custom.model_dump()
    settings[f"num_{side}_layers"] = settings.pop("num_layers")
    return config.but(**settings)


OPTIONS: dict[str, Option] = {
    name: mark for name, field in Config.model_fields.items() for mark in field.metadata if isinstance(mark, Option)
}
_DEFAULTS = {name: Config.model_fields[name].default for name in OPTIONS}
ONLY_FOR = {name: option.only_for for name, option in OPTIONS.items() if option.only_for}
EXTRAS = (
    *dict.fromkeys(option.extra or name for name, option in OPTIONS.items() if not option.universal),
    *CAUSAL_EXTRAS.values(),
    CAUSAL_WITH_MASK,
)


def takes(component: Component, option: str) -> bool:
    """Whether the option has a say in that component."""
    if option in _LAYER_OPTIONS:
        return bool(component.sides)
    depths = {f"num_{side}_layers": side in component.stacks for side in SIDES}
    return depths.get(option, component.name in ONLY_FOR.get(option, COMPONENTS))
