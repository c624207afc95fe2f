"""The ways in which a case gives an array: written out, drawn at random, or read from a file."""

import math
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import (
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    GetPydanticSchema,
    Tag,
    ValidationInfo,
    WithJsonSchema,
    WrapValidator,
    model_validator,
)

from ...spec.config import AnyCase, Real, Schema, Whole
from ...spec.dtypes import Array, dtype_named

MAX_RANK = 6
MAX_ELEMENTS = 1 << 27

DtypeName = Annotated[
    Literal["float32", "float64", "float16", "bfloat16", "bool", "uint8", "int8", "int16", "int32", "int64"], AnyCase
]
_TRUTH = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
_NUMBERS = str.maketrans({"−": "-", "–": "-", "∞": "inf"})


def parse_array(data: Any) -> Array:
    """A nested list as a bool or float64 array."""
    if isinstance(data, np.ndarray):
        return data
    shape, level = [], [data]
    while level and all(isinstance(item, list) for item in level):
        lengths = sorted({len(item) for item in level})
        if len(lengths) > 1:
            raise ValueError(f"is a ragged list: it has rows of {lengths[0]} and of {lengths[-1]} items")
        if len(shape) == MAX_RANK:
            raise ValueError(f"has more than {MAX_RANK} dimensions")
        shape.append(lengths[0])
        level = [child for item in level for child in item]
    if not shape:
        raise ValueError("should be a nested list, {shape, scale}, {data, dtype} or {file, key}")
    values = [_scalar(item) for item in level]
    kinds = {type(value) for value in values}
    if len(kinds) > 1:
        raise ValueError("mixes true and false with numbers; a mask is one or the other")
    return np.array(values, bool if kinds == {bool} else np.float64).reshape(shape)


def _scalar(item: Any) -> bool | float:
    if isinstance(item, bool):
        return item
    if isinstance(item, list):
        raise ValueError("is a ragged list: it has values and lists side by side")
    text = str(item).strip().lower()
    if text in _TRUTH:
        return _TRUTH[text]
    try:
        return float(text.translate(_NUMBERS).replace(".inf", "inf").replace(".nan", "nan"))
    except ValueError:
        raise ValueError(f"holds {str(item)[:40]!r}, which is neither a number nor true or false") from None


_LIST_SCHEMA = {"type": "array", "items": {"type": ["array", "number", "boolean", "string"]}}
NestedList = Annotated[
    Array,
    GetPydanticSchema(lambda _, handler: handler(Any)),
    BeforeValidator(parse_array),
    WithJsonSchema(_LIST_SCHEMA),
]


class Drawn(Schema):
    """Random values with this standard deviation and mean. Bool is true one time in four; tokens are uniform."""

    shape: Annotated[tuple[Annotated[Whole, Field(ge=0)], ...], Field(max_length=MAX_RANK)]
    scale: Real = 1.0
    offset: Real = 0.0
    dtype: DtypeName | None = None

    @model_validator(mode="after")
    def _within_limit(self) -> "Drawn":
        if math.prod(max(size, 1) for size in self.shape) > MAX_ELEMENTS:
            raise ValueError(f"shape {list(self.shape)} is past the limit of {MAX_ELEMENTS:,} elements")
        return self


class Given(Schema):
    """These values. Without a dtype, true and false make a bool array, and numbers take the case's dtype."""

    model_config = ConfigDict(json_schema_extra={"type": ["object", "array"]})

    data: NestedList
    dtype: DtypeName | None = None

    @property
    def shape(self) -> tuple[int, ...]:
        return self.data.shape

    @classmethod
    def exactly(cls, array: Array) -> "Given":
        return cls.model_validate({"data": array, "dtype": array.dtype.name})

    @model_validator(mode="before")
    @classmethod
    def _bare_list(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"data": parse_array(value)}

    @model_validator(mode="after")
    def _fits_dtype(self) -> "Given":
        if self.dtype and "float" not in self.dtype:
            with np.errstate(invalid="ignore"):
                if not np.array_equal(self.data.astype(dtype_named(self.dtype)), self.data):
                    raise ValueError(f"data has values that {self.dtype} cannot hold")
        return self


class Stored(Schema):
    """An array in a .npz, .npy, .safetensors, .pt or .ckpt file, with its stored dtype."""

    file: Path = Field(description="Relative to the case file.")
    key: str | None = Field(default=None, description="May be left out if the file holds one array.")

    def load(self, folder: Path) -> Given:
        from ...backends.checkpoints import read_tensors

        tensors = read_tensors(folder / self.file)
        if self.key is None and len(tensors) == 1:
            return Given.exactly(*tensors.values())
        if self.key not in tensors:
            raise ValueError(f"key should be one of those in {self.file}: {', '.join(list(tensors)[:20])}")
        return Given.exactly(tensors[self.key])


def _form(value: Any) -> str:
    if isinstance(value, dict):
        return "<stored>" if value.keys() & {"file", "key"} else "<given>" if "data" in value else "<drawn>"
    return "<drawn>" if isinstance(value, Drawn) else "<given>"


def _loaded(value: Any, handler: Any, info: ValidationInfo) -> Any:
    spec = handler(value)
    return spec.load((info.context or {}).get("folder", Path())) if isinstance(spec, Stored) else spec


_Forms = Annotated[Drawn, Tag("<drawn>")] | Annotated[Given, Tag("<given>")] | Annotated[Stored, Tag("<stored>")]
# A stored array is read during validation, so only two forms remain afterwards.
ArraySpec = Annotated[
    Drawn | Given,
    GetPydanticSchema(lambda _, handler: handler(Annotated[_Forms, Discriminator(_form)])),
    WrapValidator(_loaded),
]
