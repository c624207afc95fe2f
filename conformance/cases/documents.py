"""Reading the YAML, JSON and TOML files that users write, within limits, with one-line errors."""

import difflib
import json
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from ...spec.errors import InputError

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

SUFFIXES = (".yaml", ".yml", ".json", ".toml")
MAX_BYTES = 8 << 20
MAX_DEPTH = 32
MAX_VALUES = 4_000_000  # Counted with YAML aliases expanded.

_OMISSIBLE = re.compile("mask$|^custom_|^(config|weights|description|norm)$")

Model = TypeVar("Model", bound=BaseModel)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe or a device has no size, so it is read up to the limit.
            data = file.read(min(path.stat().st_size or limit, limit) + 1)
    except OSError as error:
        raise InputError(f"{path}: {str(error.strerror).lower()}") from error
    if len(data) > limit:
        raise InputError(f"{path}: is larger than the limit of {limit >> 20} MiB")
    if not data.strip():
        raise InputError(f"{path}: is empty")
    return data


def read_document(path: Path, limit: int = MAX_BYTES, suffix: str | None = None) -> dict[str, Any]:
    """YAML scalars come back as text, for the schema to interpret: YAML's own guesses misread 1e-5, 010 and no."""
    suffix, data = suffix or path.suffix.lower(), read_bytes(path, limit)
    if suffix not in SUFFIXES:
        raise InputError(f"{path}: is not a {', '.join(SUFFIXES[:-1])} or {SUFFIXES[-1]} file")
    try:
        if suffix == ".json":
            document = json.loads(data, object_pairs_hook=unique_keys)
        elif suffix == ".toml":
            document = tomllib.loads(data.decode("utf-8-sig"))
        else:
            document = _read_yaml(data)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        tabs = " (YAML is indented with spaces, not tabs)" if b"\t" in data else ""
        raise InputError(f"{path}: line {line}: {error.problem}{tabs}{_quoted(data, line)}") from error
    except (json.JSONDecodeError, tomllib.TOMLDecodeError) as error:
        line = re.search(r"line (\d+)", str(error))
        raise InputError(
            f"{path}: is not valid {suffix[1:].upper()}: {error}{_quoted(data, int(line[1])) if line else ''}"
        ) from error
    except (UnicodeDecodeError, yaml.YAMLError) as error:
        raise InputError(f"{path}: is not plain UTF-8 text; save it as UTF-8 ({error.reason})") from error  # type: ignore
    except RecursionError as error:
        raise InputError(f"{path}: is nested deeper than the limit of {MAX_DEPTH} levels") from error
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error
    if not isinstance(document, dict) or not document:
        raise InputError(f"{path}: " + ("should hold keys and values" if document else "is empty"))
    return document


def _quoted(data: bytes, line: int) -> str:
    """The line as Python would write it, which shows characters that an editor hides."""
    return "".join(f", in {text.decode(errors='replace')[:60]!r}" for text in data.split(b"\n")[line - 1 : line])


def unique_keys(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    mapping = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"{key}: is given twice")
        mapping[key] = value
    return mapping


def _read_yaml(data: bytes) -> Any:
    """Built from the parser's events, since its own builder has no limit on depth or on aliases."""
    events: Iterator[Any] = yaml.parse(data, yaml.CSafeLoader)
    anchors: dict[str, tuple[Any, int]] = {}
    count = 0

    def value(event: Any, depth: int) -> Any:
        nonlocal count
        if depth > MAX_DEPTH:
            raise RecursionError
        before, kind = count, type(event)
        count += 1
        if kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise ValueError(f"*{event.anchor} refers to no finished anchor")
            built, size = anchors[event.anchor]
            if (count := count + size) > MAX_VALUES:
                raise ValueError(f"its aliases expand past the limit of {MAX_VALUES:,} values")
            return built
        if event.tag and not event.tag.endswith((":str", ":int", ":float", ":bool", ":seq", ":map", ":null")):
            raise ValueError(f"line {event.start_mark.line + 1}: the tag {event.tag} is not plain data")
        if kind is yaml.ScalarEvent:
            built = None if not event.style and event.value in ("", "~", "null", "Null", "NULL") else event.value
        else:
            built = []
            while not isinstance(item := next(events), yaml.CollectionEndEvent):
                built.append(value(item, depth + 1))
            if kind is yaml.MappingStartEvent:
                built = _mapping(built)
        if event.anchor:
            anchors[event.anchor] = built, count - before
        return built

    documents = [value(event, 0) for event in events if isinstance(event, yaml.NodeEvent)]
    documents = [document for document in documents if document is not None]
    if len(documents) > 1:
        raise ValueError("holds several YAML documents; give each its own file")
    return documents[0] if documents else None


def _mapping(items: list[Any]) -> dict[str, Any]:
    if not all(isinstance(key, str) for key in items[::2]):
        raise ValueError("has a key that is not text")
    mapping = unique_keys(zip(items[::2], items[1::2], strict=True))
    merged = mapping.pop("<<", [])
    for inherited in merged if isinstance(merged, list) else [merged]:
        if not isinstance(inherited, dict):
            raise ValueError("<< should merge keys and values")
        mapping = inherited | mapping
    return mapping


def tidy_keys(document: Any) -> Any:
    """Keys as the schema spells them, whatever their letter case and separators. A mask of None is dropped."""
    if not isinstance(document, dict):
        return document
    pairs = ((key.strip().lower().replace("-", "_").replace(" ", "_"), value) for key, value in document.items())
    return unique_keys(
        (key, tidy_keys(value)) for key, value in pairs if not (value in (None, "None") and _OMISSIBLE.search(key))
    )


def validated(model: type[Model], document: Any, where: object, tidy: bool = True, **context: Any) -> Model:
    """The document as a `model`; else an InputError that names `where` it came from and the field."""
    try:
        return model.model_validate(tidy_keys(document) if tidy else document, context=context)
    except ValidationError as error:
        raise InputError(f"{where}: {first_problem(error, model)}") from error
    except RecursionError as error:
        raise InputError(f"{where}: is nested deeper than the limit of {MAX_DEPTH} levels") from error
    except ValueError as error:
        raise InputError(f"{where}: {error}") from error


def first_problem(error: ValidationError, model: type[BaseModel]) -> str:
    # A misspelt key also leaves the right one missing, and is the more helpful of the two.
    problem = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
    field = ".".join(str(part) for part in problem["loc"] if not str(part).startswith("<"))
    if problem["type"] == "extra_forbidden":
        schema = model.model_json_schema()
        keys = [key for part in (schema, *schema.get("$defs", {}).values()) for key in part.get("properties", ())]
        message = "unknown key" + suggestion(str(problem["loc"][-1]), keys)
    elif problem["type"] == "missing":
        message = "is missing"
    elif problem["input"] is None:
        message = "has no value"
    elif problem["type"] == "value_error":
        message = problem["msg"].removeprefix("Value error, ")
    else:
        wanted = "should hold keys and values" if "dictionary" in problem["msg"] else problem["msg"]
        message = f"{wanted.removeprefix('Input ').partition(', unable')[0]}, not {str(problem['input'])[:40]!r}"
    return f"{field}: {message}" if field else message


def suggestion(typed: str, choices: Iterable[str]) -> str:
    close = difflib.get_close_matches(typed, [choice for choice in choices if choice != typed], 1)
    return f"; did you mean {close[0]}?" if close else ""


class _Dumper(yaml.SafeDumper):
    """Repeated values are written out, not aliased."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


def yaml_text(document: Any, inline_rows: bool = True) -> str:
    style = None if inline_rows else False
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, default_flow_style=style, allow_unicode=True, width=116)
