"""Responses that several routers return: rendered pages and downloads."""

from pathlib import Path

from fastapi import Response
from fastapi.responses import HTMLResponse

from ...analysis.layout.outputs import LAYOUT_TEMPLATES_DIRECTORY
from ...core.templating import create_template_environment
from ...survey.report import SURVEY_TEMPLATES_DIRECTORY

_TEMPLATE_ENVIRONMENT = create_template_environment(
    Path(__file__).parent / "templates",
    Path(__file__).parents[1] / "templates",
    SURVEY_TEMPLATES_DIRECTORY,
    LAYOUT_TEMPLATES_DIRECTORY,
)


def create_download_response(content: str | bytes, file_name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(content, headers=headers, media_type=media_type)


def render_page(template_name: str, *, status_code: int = 200, **context: object) -> HTMLResponse:
    template = _TEMPLATE_ENVIRONMENT.get_template(template_name)
    return HTMLResponse(template.render(context), status_code)
