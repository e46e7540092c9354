"""Keeps other web sites, and oversized requests, away from the table."""

import socket
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

LARGEST_BODY = 32_768  # room for a pasted rule file, comments and all
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
# What home networks put after a computer's name. Nobody outside can own such a name.
_HOME_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Referrer-Policy": "same-origin",  # a page's address holds its key
}


def home_name(host: str) -> str | None:
    """What devices on a home network can call a server on `host`, if they can reach it."""
    return None if host.lower() in _LOOPBACK else f"{_computer_name()}.local"


def _computer_name() -> str:
    return socket.gethostname().lower().partition(".")[0]


class Guard:
    """Middleware for a server that was told to listen on `host`."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        at_home = (_computer_name() + domain for domain in _HOME_DOMAINS)
        self._names = (*_LOOPBACK, host.lower(), socket.gethostname().lower(), *at_home)
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer = self._app
        if scope["type"] != "lifespan" and (refusal := self._refusal(HTTPConnection(scope))):
            answer = refusal if scope["type"] == "http" else WebSocketClose()
        await answer(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> Response | None:
        host = request.headers.get("host", "")
        # A site that points its own name at this machine still sends that name as the Host.
        own_address = (request.scope.get("server") or [""])[0]
        if _name_in(host) not in (*self._names, own_address):
            return _refuse(400, "This table does not answer to that host name.")
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return _refuse(403, "Other web sites may not use this table.")
        if "transfer-encoding" in request.headers:
            return _refuse(411, "A request must state its length.")
        if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
            return _refuse(413, f"A request may hold at most {LARGEST_BODY} bytes.")
        return None


def _name_in(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None


def _refuse(status: int, message: str) -> Response:
    return JSONResponse({"message": message}, status)
