"""ASGI middleware that checks each request's token, origin and length before its body is read."""

import secrets

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

MAX_BODY_BYTES = 16_000
_COOKIE_NAME = "parksight_rig"
_COOKIE_MAX_AGE_S = 365 * 86_400


class TokenGuard:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app = app
        self._token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = self._intercept_request(Request(scope)) if scope["type"] == "http" else None
        await (response or self._app)(scope, receive, send)

    def _intercept_request(self, request: Request) -> Response | None:
        """Return a login redirect or an error response, or None to pass `request` to the app."""
        if self._is_login(request):
            # The token moves to an HttpOnly cookie, hidden from the address bar and from scripts.
            redirect = RedirectResponse("/", 303)
            redirect.set_cookie(_COOKIE_NAME, self._token, max_age=_COOKIE_MAX_AGE_S, httponly=True)
            return redirect
        if not self._is_authenticated(request):
            return PlainTextResponse("Scan the rig's QR code to open this page.", 401)
        headers = request.headers
        expected_origin = f"http://{headers.get('host')}"
        if headers.get("origin", expected_origin) != expected_origin:
            return PlainTextResponse("Only the rig's own page may do this.", 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return PlainTextResponse(
                f"A request must state a length of at most {MAX_BODY_BYTES} bytes.", 413
            )
        return None

    def _is_login(self, request: Request) -> bool:
        is_page_request = request.method == "GET" and request.url.path == "/"
        return is_page_request and self._is_valid_token(request.query_params.get("token", ""))

    def _is_authenticated(self, request: Request) -> bool:
        cookie_token = request.cookies.get(_COOKIE_NAME, "")
        bearer_token = request.headers.get("authorization", "").removeprefix("Bearer ")
        return self._is_valid_token(cookie_token) or self._is_valid_token(bearer_token)

    def _is_valid_token(self, candidate: str) -> bool:
        return secrets.compare_digest(candidate.encode(), self._token.encode())
