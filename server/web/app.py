"""Assembling the server's ASGI application from its routers, error handlers and middleware."""

from importlib.metadata import version

from fastapi import FastAPI
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..image_checker import ImageChecker
from ..storage.store import ServerStore
from . import images, layouts, pages, posts, rating, reports, staff, studies, syncing
from .error_handlers import add_error_handlers

_ROUTERS = (
    syncing.records_router,
    syncing.files_router,
    staff.sign_in_router,
    staff.router,
    images.router,
    studies.router,
    rating.invitation_router,
    rating.rater_router,
    pages.router,
    reports.router,
    layouts.router,
    posts.router,
)
_DEFAULT_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline'; frame-ancestors 'none'; "
    "img-src 'self' data: blob: https://tile.openstreetmap.org",
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_server_app(store: ServerStore, checker: ImageChecker) -> FastAPI:
    app = FastAPI(
        title="parksight",
        version=version("parksight"),
        description="Sync, surveys and rating studies. A route's tag is the role that may call it.",
        docs_url=None,  # FastAPI's documentation pages load scripts from a CDN.
        redoc_url=None,
    )
    app.state.store = store
    app.state.checker = checker
    for router in _ROUTERS:
        app.include_router(router)
    add_error_handlers(app)
    app.add_middleware(_DefaultHeadersMiddleware)
    return app


class _DefaultHeadersMiddleware:
    """Adds each of `_DEFAULT_HEADERS` that a response does not already have."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _DEFAULT_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, send_with_headers)
