"""The Jinja environment that all pages and reports share."""

from importlib.resources import files
from pathlib import Path

import jinja2
from markupsafe import Markup

from .formatting import format_count, format_value

_BASE_TEMPLATES_DIRECTORY = Path(__file__).parent / "templates"
_LEAFLET_DIRECTORY = Path(str(files("xstatic.pkg.leaflet"))) / "data"


def create_template_environment(*directories: Path) -> jinja2.Environment:
    """Return an environment that searches `directories`, then the base templates and Leaflet.

    In a template, `read_asset(name)` returns the unescaped source of a script or style sheet.
    """
    loader = jinja2.FileSystemLoader([*directories, _BASE_TEMPLATES_DIRECTORY, _LEAFLET_DIRECTORY])
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.globals["read_asset"] = lambda name: Markup(loader.get_source(environment, name)[0])
    environment.filters |= {"format_value": format_value, "format_count": format_count}
    return environment
