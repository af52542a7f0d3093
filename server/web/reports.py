"""The report's pages. Each imports the report package lazily, because that takes seconds."""

from fastapi import Response
from fastapi.responses import HTMLResponse

from .dependencies import InjectedStore
from .guard import create_guarded_router
from .responses import create_download_response

router = create_guarded_router("staff")


@router.get("/report")
def show_report(store: InjectedStore, park: str = "") -> Response:
    """The work list, maps, change, and how good the models are."""
    from ..report.documents import render_park_report

    return HTMLResponse(render_park_report(store, park=park or None, standalone=False))


@router.get("/report.html")
def download_report(store: InjectedStore, park: str = "") -> Response:
    """The whole report, as one file that prints."""
    from ..report.documents import render_park_report

    html = render_park_report(store, park=park or None)
    return create_download_response(html, "report.html", "text/html")


@router.get("/report/models/{score}")
def show_model_report(score: str, store: InjectedStore) -> Response:
    """One model: its accuracy, SHAP figures and thresholds."""
    from ..report.documents import render_model_page

    return HTMLResponse(render_model_page(store, score))


@router.get("/report/nodes/{survey}/{node}")
def show_node_report(survey: str, node: str, store: InjectedStore) -> Response:
    """A waterfall for each of a node's scores."""
    from ..report.documents import render_node_page

    return HTMLResponse(render_node_page(store, survey, node))
