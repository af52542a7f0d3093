"""Reading and writing TOML configuration files as validated, frozen pydantic models."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import tomli
import tomli_w
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from .atomic_files import write_file
from .errors import InvalidInputError

T = TypeVar("T")

_MAX_REPORTED_ERRORS = 10


class ConfigModel(BaseModel):
    """Base class that rejects unknown keys, so that a misspelt key cannot be silently ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


def read_toml(path: Path) -> dict[str, Any]:
    """Parse a TOML file, which may have a byte order mark. Raises `InvalidInputError`."""
    try:
        return tomli.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise InvalidInputError(f"Cannot read {path}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise InvalidInputError(f"{path} is not UTF-8 TOML: {error}.") from error


def validate_config(config_type: type[T], values: object, *, source: object) -> T:
    """Validate `values` as `config_type`, accepting stored keys but not Python field names.

    Raises `InvalidInputError` with a message that names `source` and each invalid key.
    """
    try:
        return TypeAdapter(config_type).validate_python(values, by_alias=True, by_name=False)
    except ValidationError as error:
        raise InvalidInputError(f"{source}: {format_validation_errors(error.errors())}.") from error


def format_validation_errors(errors: Iterable[Any]) -> str:
    """Join pydantic's errors on one line, without the input values, which can be long or secret."""
    messages = []
    for error in islice(errors, _MAX_REPORTED_ERRORS):
        location = ".".join(map(str, error["loc"]))
        messages.append(f"{location}: {error['msg']}".lstrip(": "))
    return "; ".join(messages)


def read_config(config_type: type[T], path: Path) -> T:
    return validate_config(config_type, read_toml(path), source=path)


def write_config(config: ConfigModel, path: Path) -> None:
    write_file(path, tomli_w.dumps(config.model_dump()).encode())
