"""The rig's configuration: a TOML file, and command-line options that override it."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from ..core.config import ConfigModel, read_toml, validate_config
from ..core.errors import InvalidInputError
from ..core.stored_keys import StoredKeys
from ..survey.records import ADULT_EYE_HEIGHT_M, NODE_SPACING_M
from .gps.fixes import DEFAULT_MAX_ERROR_M
from .protocols import CaptureProtocol

_PATH_KEYS = ("out", "plan", "bundle", "lens", "child_lens")
_REQUIRED_KEYS = ("camera", "out")
_DEFAULT_GPSD_PORT = 2947


def _parse_gpsd_address(value: object) -> object:
    """Convert "HOST", "HOST:PORT" or ":PORT" to a (host, port) pair."""
    if not isinstance(value, str):
        return value
    address = value.strip()
    if ":" not in address:
        return address, _DEFAULT_GPSD_PORT
    host, _, port = address.rpartition(":")
    return host.strip("[]") or "localhost", port


def _normalize_keyword(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _normalize_height(value: object) -> object:
    """Accept a decimal comma, and "both" in any case."""
    return _normalize_keyword(value.replace(",", ".")) if isinstance(value, str) else value


Uri = Annotated[str, Field(coerce_numbers_to_str=True)]
Port = Annotated[int, Field(ge=0, le=65535)]
GpsdAddress = Annotated[tuple[str, Port], BeforeValidator(_parse_gpsd_address)]


class CaptureOptions(ConfigModel):
    """The options that the crew can change on the page."""

    model_config = StoredKeys("protocol", "height", "zone").model_config

    protocol: Annotated[CaptureProtocol, BeforeValidator(_normalize_keyword)] = "auto"
    height: Annotated[
        Annotated[float, Field(ge=0.3, le=3)] | Literal["both"], BeforeValidator(_normalize_height)
    ] = ADULT_EYE_HEIGHT_M
    zone: str | None = None


class RigConfig(CaptureOptions):
    model_config = StoredKeys(
        "protocol",
        "height",
        "zone",
        "camera",
        "child_camera",
        "lens",
        "child_lens",
        "gpsd",
        "plan",
        "bundle",
        "host",
        "port",
        "preview_fps",
        survey_directory="out",
        is_panorama="panorama",
        max_gps_error_m="worst_accuracy",
        spacing_m="every",
        min_free_mb="least_free_mb",
    ).model_config

    camera: Uri
    survey_directory: Path
    child_camera: Uri | None = None
    is_panorama: bool = False
    lens: Path | None = None
    child_lens: Path | None = None
    gpsd: GpsdAddress = ("localhost", _DEFAULT_GPSD_PORT)
    max_gps_error_m: float = Field(DEFAULT_MAX_ERROR_M, gt=0)
    spacing_m: float = Field(NODE_SPACING_M, ge=1, le=1000)
    plan: Path | None = None
    bundle: Path | None = None
    host: str = "0.0.0.0"
    port: Port = 8080
    min_free_mb: float = Field(500, ge=0)
    preview_fps: float = Field(20, gt=0)


def load_rig_config(
    config_path: Path | None = None, *, require_complete: bool = True, **overrides: Any
) -> RigConfig:
    """Read the TOML file `config`, if any, and apply each of `overrides` that is not None.

    `overrides` are named by their TOML keys. Paths in the file are relative to its directory.
    If `require_complete` is false, `camera` defaults to "" and `out` to the working directory.
    """
    values = _read_config_values(config_path) if config_path else {}
    values |= {key: value for key, value in overrides.items() if value is not None}
    if not require_complete:
        values = {"camera": "", "out": Path()} | values
    elif missing_keys := [key for key in _REQUIRED_KEYS if values.get(key, "") == ""]:
        raise InvalidInputError(
            f"Give --{' and --'.join(missing_keys)}, or a --config file with these settings."
        )
    return validate_config(RigConfig, values, source=config_path or "The rig's options")


def _read_config_values(path: Path) -> dict[str, Any]:
    values = {key.lower().replace("-", "_"): value for key, value in read_toml(path).items()}
    for key in _PATH_KEYS:
        if isinstance(values.get(key), str):
            values[key] = _resolve_path(values[key], path.parent, may_be_name=key == "bundle")
    return values


def _resolve_path(text: str, base_directory: Path, *, may_be_name: bool) -> Path:
    """With `may_be_name`, a bare word that names no existing path stays a segmenter's name."""
    path = base_directory / Path(text).expanduser()
    if may_be_name and Path(text).name == text and not path.exists():
        return Path(text)
    return path
