"""A case: a component, its settings and inputs, and what to check."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, PrivateAttr, ValidationInfo, field_validator, model_validator

from ...spec.clauses import CLAUSES
from ...spec.components import COMPONENTS, ComponentName
from ...spec.config import ONLY_FOR, SIDES, AnyCase, Config, Real, Schema, Whole
from ...spec.dtypes import FloatName
from ...spec.formulas import ACTIVATION_FORMS
from ...spec.modules import parameter_count, weight_shapes
from ...spec.rules import outside_operator
from .array_specs import ArraySpec
from .documents import suggestion

MAX_LAYERS = 256
MAX_PARAMETERS = 500_000_000
MAX_OPERATIONS = 2e13
MAX_ACTIVATIONS = 1 << 28
LARGE_OPERATIONS = 1e9

Check = Literal[
    "output",
    "causality",
    "padding",
    "batch",
    "layout",
    "mask_form",
    "repeat",
    "gradients",
    "dropout",
    "greedy",
    "nan",
    "step",
]
_SAME_AS = {"key": "query", "value": "key"}


class WeightSpec(Schema):
    """How the weights are drawn, or the checkpoint that holds them."""

    scale: Real = Field(default=1.0, description="Matrices have this standard deviation over √fan_in.")
    bias: Real = Field(default=0.5, description="Biases are uniform within ± this.")
    gain: Real = Field(default=1.0, description="Norm weights are centred on this.")
    spread: Real = Field(default=0.5, description="Norm weights are gain · (1 ± spread).")
    zeros: Real = Field(default=0.0, ge=0, le=1, description="This share of each weight's values is exactly 0.")
    ones: Real = Field(default=0.0, ge=0, le=1, description="This share of each weight's values is exactly 1.")
    zeroed: tuple[str, ...] = Field(default=(), description="Weights whose names end in one of these are all 0.")
    file: Path | None = Field(default=None, description="A checkpoint, relative to the case file.")
    prefix: str | None = Field(default=None, description="Which model in the checkpoint.")

    if TYPE_CHECKING:  # Frozen models are hashable, which type checkers do not see.

        def __hash__(self) -> int: ...

    @property
    def uniform(self) -> bool:
        """Whether every weight is a plain uniform draw."""
        return not (self.file or self.zeros or self.ones or self.zeroed)

    @model_validator(mode="after")
    def _shares_fit(self) -> "WeightSpec":
        if self.zeros + self.ones > 1:
            raise ValueError("zeros and ones are shares, and add up to more than 1")
        return self

    @field_validator("file")
    @classmethod
    def _beside_case(cls, file: Path | None, info: ValidationInfo) -> Path | None:
        return file and ((info.context or {}).get("folder", Path()) / file).absolute()


class Case(Schema):
    """A tconform case file."""

    description: str = ""
    component: Annotated[ComponentName, AnyCase] = "transformer"
    config: Config = Field(default_factory=Config, validate_default=True)
    dtype: Annotated[FloatName, AnyCase] = "float32"
    seed: Annotated[Whole, Field(ge=0)] = 0
    weights: WeightSpec = WeightSpec()
    inputs: dict[str, ArraySpec]
    check: Annotated[Check, AnyCase] = "output"
    clauses: tuple[str, ...] = Field(default=(), description="What the case is about; more are worked out.")

    _id: str = PrivateAttr("case")
    _origin: str = PrivateAttr("")

    @property
    def id(self) -> str:
        return self._id

    @property
    def origin(self) -> str:
        """The file that the user wrote; empty for a case that tconform made."""
        return self._origin

    def named(self, case_id: str, origin: str = "") -> "Case":
        self._id, self._origin = case_id, origin
        return self

    def but(self, **changes: Any) -> "Case":
        return self.model_copy(update=changes)

    def reseeded(self, seed: int) -> "Case":
        return self.but(seed=self.seed + seed) if seed else self

    def argument(self, name: str) -> str:
        """The input that supplies a sequence: attention's key defaults to its query, and its value to its key."""
        return name if name in self.inputs or name not in _SAME_AS else self.argument(_SAME_AS[name])

    @field_validator("config", mode="before")
    @classmethod
    def _for_component(cls, config: Any, info: ValidationInfo) -> Any:
        """Accept each component's own argument names, and fill in what its constructor has no default for."""
        component = COMPONENTS[info.data.get("component", "transformer")]
        if isinstance(config, Config):
            config = config.given()
        if not isinstance(config, dict) or (component.whole and not component.takes_tokens):
            return config
        config = dict(config)
        if len(component.stacks) == 1:
            depth = f"num_{component.stacks[0]}_layers"
            if "num_layers" in config and depth in config:
                raise ValueError(f"give num_layers or {depth}, not both")
            config.setdefault(depth, config.pop("num_layers", Config.model_fields[depth].default))
        for name, alias in (("d_model", "embed_dim"), ("nhead", "num_heads"), ("vocab_size", None)):
            if alias not in config and component.name in ONLY_FOR.get(name, COMPONENTS):
                config.setdefault(name, Config.model_fields[name].default)
        if component.bare:
            if "is_causal" in config and "causal" in config:
                raise ValueError("give is_causal or causal, not both")
            config = {"batch_first": True} | {"causal" if key == "is_causal" else key: config[key] for key in config}
        return config if component.sides else {"dropout": 0.0, **config}

    @field_validator("inputs", mode="before")
    @classmethod
    def _torch_encoder_mask(cls, inputs: Any, info: ValidationInfo) -> Any:
        stacks = COMPONENTS[info.data.get("component", "transformer")].stacks
        if isinstance(inputs, dict) and stacks == ("encoder",) and "src_mask" not in inputs:
            return {"src_mask" if name == "mask" else name: spec for name, spec in inputs.items()}
        return inputs

    @model_validator(mode="after")
    def _consistent(self) -> "Case":
        definition, config = COMPONENTS[self.component], self.config
        for name in self.inputs.keys() - definition.arguments:
            hint = suggestion(name, definition.arguments) or f"; it takes {', '.join(definition.arguments)}"
            raise ValueError(f"inputs.{name}: is no argument of {self.component}{hint}")
        for name in definition.sequences:
            if self.argument(name) not in self.inputs:
                raise ValueError(f"inputs.{name}: is missing")
        for name, option in config.options_in_use().items():
            if option.only_for and self.component not in option.only_for:
                raise ValueError(f"config.{name}: is only for {' and '.join(option.only_for)}")
        for settings in (config, *filter(None, (config.custom_encoder, config.custom_decoder))):
            form = config.activation_form  # A wrong name makes an error case instead.
            if form != "name" and settings.activation not in ACTIVATION_FORMS[form]:
                raise ValueError(f"config.activation: there is no {settings.activation!r} {form}")
        for clause in set(self.clauses) - CLAUSES.keys():
            raise ValueError(f"clauses: there is no clause {clause}{suggestion(clause, CLAUSES)}")
        if definition.bare and (reason := outside_operator(config, self._shapes())):
            raise ValueError(f"inputs: {reason}")
        self._within_limits()
        for ending in self.weights.zeroed:
            if not any(name.endswith(ending) for name in weight_shapes(self.component, config)):
                raise ValueError(f"weights.zeroed: no weight's name ends in {ending!r}")
        return self

    def _within_limits(self) -> None:
        definition, config = COMPONENTS[self.component], self.config
        if max(config.copies, *(config.stack(side).depth(side) for side in SIDES)) > MAX_LAYERS:
            raise ValueError(f"config: is past the limit of {MAX_LAYERS} layers in a stack")
        if config.nhead > MAX_PARAMETERS or self.parameters > MAX_PARAMETERS:
            raise ValueError(f"config: {self.parameters:,} parameters is past the limit of {MAX_PARAMETERS:,}")
        positions, scores = self._extent()
        hidden = (config.stack(side).dim_feedforward for side in definition.sides)
        widest = max(
            config.d_model, config.kdim or 0, config.vdim or 0, config.vocab_size * definition.takes_tokens, *hidden
        )
        if positions * widest > MAX_ACTIVATIONS or scores > 4 * MAX_ACTIVATIONS:
            raise ValueError(
                f"inputs: are past the limits of {MAX_ACTIVATIONS:,} values in a layer's activations "
                f"and {4 * MAX_ACTIVATIONS:,} in its scores; use a smaller batch or length"
            )
        if self.operations > MAX_OPERATIONS:
            raise ValueError(f"inputs: {self.operations:.1e} operations is past the limit of {MAX_OPERATIONS:.0e}")

    def _extent(self) -> tuple[int, int]:
        """The most positions in one sequence, and the most scores in one attention."""
        definition, shapes = COMPONENTS[self.component], self._shapes()
        shapes = {name: shape if definition.takes_tokens else shape[:-1] for name, shape in shapes.items()}
        lengths = {name: shape[-1 if self.config.batch_first else 0] if shape else 1 for name, shape in shapes.items()}
        scores = max(math.prod(shapes[site.queries]) * lengths[site.keys] for site in definition.sites)
        return max(map(math.prod, shapes.values())), scores * max(self.config.nhead, 1)

    def _shapes(self) -> dict[str, tuple[int, ...]]:
        return {name: self.inputs[self.argument(name)].shape for name in COMPONENTS[self.component].sequences}

    @property
    def parameters(self) -> int:
        return parameter_count(self.component, self.config)

    @property
    def operations(self) -> float:
        """Roughly, the multiplications and additions of one forward pass."""
        positions, scores = self._extent()
        return 2.0 * self.parameters * positions + 4.0 * scores * self.config.d_model / max(self.config.nhead, 1)

    @property
    def large(self) -> bool:
        return self.operations > LARGE_OPERATIONS
