"""Routers that check a request's token, origin and length before they read its body."""

from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer

from ...core.errors import ParksightError
from ..accounts import Role, authenticate_token
from ..errors import AuthorizationError
from .dependencies import get_store

SESSION_COOKIE = "parksight_staff"

_DEFAULT_MAX_BODY_BYTES = 256_000
_BEARER_TOKEN_ROLES = ("rig", "staff", "rater")


class LengthRequiredError(ParksightError):
    """The request has a chunked body, whose size cannot be checked in advance."""


class RequestTooLargeError(ParksightError):
    """The request's Content-Length exceeds the route's limit."""


def create_guarded_router(
    role: Role | None, *, prefix: str = "", max_body_bytes: int = _DEFAULT_MAX_BODY_BYTES
) -> APIRouter:
    """Return a router whose routes require a token for `role`, or no token if it is None.

    The checks wrap each route's handler, because FastAPI reads and parses the body before it runs
    dependencies.
    """

    class GuardedRoute(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Any]:
            handle_request: Callable[[Request], Awaitable[Response]] = super().get_route_handler()

            async def check_and_handle_request(request: Request) -> Response:
                if role:
                    store = await get_store(request)
                    request.state.caller_key = await run_in_threadpool(
                        authenticate_token, store, get_request_token(request), role
                    )
                _check_origin(request)
                _check_body_length(request, max_body_bytes)
                return await handle_request(request)

            return check_and_handle_request

    dependencies = []
    if role in _BEARER_TOKEN_ROLES:
        # This only declares the security scheme in the OpenAPI document.
        dependencies.append(Depends(HTTPBearer(scheme_name=role, auto_error=False)))
    return APIRouter(
        prefix=prefix,
        route_class=GuardedRoute,
        tags=[role or "anyone"],
        dependencies=dependencies,
        responses={"4XX": {"description": "Refused. `detail` says why."}},
    )


def get_request_token(request: Request) -> str:
    """Return the invitation in the path, or else the bearer token, or else the session cookie."""
    invitation = request.path_params.get("invitation")
    bearer_token = request.headers.get("authorization", "").removeprefix("Bearer ")
    return invitation or bearer_token or request.cookies.get(SESSION_COOKIE, "")


def _check_origin(request: Request) -> None:
    """Reject cross-site request forgery, which browsers reveal in the Sec-Fetch-Site header."""
    is_same_origin = request.headers.get("sec-fetch-site", "same-origin") == "same-origin"
    if request.method != "GET" and not is_same_origin:
        raise AuthorizationError("Only the server's own pages may do this.")


def _check_body_length(request: Request, max_body_bytes: int) -> None:
    if "transfer-encoding" in request.headers:
        raise LengthRequiredError("A request must state its length.")
    if int(request.headers.get("content-length", 0)) > max_body_bytes:
        raise RequestTooLargeError(f"This request may have at most {max_body_bytes:,} bytes.")
