"""The options that several command modules share."""

from pathlib import Path
from typing import Annotated

from typer import Option

BundleOption = Annotated[
    Path | None,
    Option("--bundle", metavar="NAME|DIR", help="Models to use. [default: see `models list`]"),
]
BundleOutputOption = Annotated[Path, Option("--out", metavar="DIR", help="The bundle to write.")]
DataOption = Annotated[Path, Option("--data", metavar="DIR", help="The server's data folder.")]
DimensionsOption = Annotated[
    Path | None,
    Option("--dimensions", metavar="TOML", help="Your own dimensions, with their scales."),
]
JsonOption = Annotated[bool, Option("--json", help="Print JSON.")]
PublicUrlOption = Annotated[
    str | None,
    Option("--url", metavar="https://HOST", help="The address at which others reach the server."),
]
SchedulerOption = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
]
