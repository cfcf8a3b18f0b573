"""Keeps other sites away from the server, and the page away from other sites."""

import re
from collections.abc import Mapping

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from storyproof.server.replies import Fault, Refusal

# Any port will do, so that a tunnel may forward another.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def refusal(status: int, fault: Fault, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse(Refusal(error=fault).model_dump(), status, headers)


class OwnOriginOnly:
    """Any page can make a browser call this port, and can point a name of its own at this address."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        reason = _foreign(Headers(scope=scope), scope["path"]) if scope["type"] == "http" else ""
        remedy = "Use the address that `storyproof serve` printed, from its own page or from a program."
        app = refusal(403, Fault(kind="refused", message=reason, remedy=remedy)) if reason else self._app
        await app(scope, receive, guarded)


def _foreign(headers: Headers, path: str) -> str:
    """Why the request is refused, or "". A link on another site may lead to the page itself."""
    host = headers.get("host", "")
    if not _OWN_HOST.fullmatch(host):
        return "this request is for another host"
    own_site = path == "/" or headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    own_origin = headers.get("origin") in (None, f"http://{host}")
    return "" if own_site and own_origin else "this request is from another origin"
