"""Carries a page's requests and sockets to the app over ASGI, as a server would from the network."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope

from bunco.service.auth.keys import ONE_DEVICE_KEY
from bunco.service.background import spawn
from bunco.web.callers import DEVICE_COOKIE

_HEADERS = {"host": "localhost", "origin": "http://localhost", "cookie": f"{DEVICE_COOKIE}={ONE_DEVICE_KEY}"}

_log = logging.getLogger("bunco")


class Response(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


# A server would drop the connection. Half a file must not be saved as if it were whole.
_BROKEN_OFF = Response(
    500,
    [("content-type", "application/problem+json")],
    b'{"detail": "That file could not be finished. Save a copy of everything, which skips what is damaged."}',
)


class Transport:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def request(
        self,
        method: str,
        target: str,
        headers: Iterable[Sequence[str]] = (),
        body: bytes = b"",
        on_part: Callable[[bytes], object] | None = None,
    ) -> Response:
        """`on_part` takes each part of a long body but the last, so that Python never holds it whole."""
        incoming: asyncio.Queue[Message] = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": body})
        sent: list[Message] = []

        async def send(message: Message) -> None:
            if on_part and message.get("more_body"):
                on_part(message["body"])
            else:
                sent.append(message)

        try:
            await self._app({**_scope("http", target, headers), "method": method}, incoming.get, send)
        except Exception:  # Starlette has answered with 500, and raises only to have it logged
            _log.exception("%s %s failed.", method, target)
        start, *parts = sent
        if not parts or parts[-1].get("more_body"):
            return _BROKEN_OFF
        return Response(
            start["status"],
            [(name.decode(), value.decode()) for name, value in start["headers"]],
            b"".join(part["body"] for part in parts),
        )

    def open_socket(self, target: str, on_event: Callable[[str, str], object]) -> "Socket":
        return Socket(self._app, _scope("websocket", target, ()), on_event)


class Socket:
    """One WebSocket to the app. `on_event` is told "open", then "message" with each text, then "close"."""

    def __init__(self, app: ASGIApp, scope: Scope, on_event: Callable[[str, str], object]) -> None:
        self._on_event = on_event
        self._incoming: asyncio.Queue[Message] = asyncio.Queue()
        self._incoming.put_nowait({"type": "websocket.connect"})
        spawn(self._run(app, {**scope, "extensions": {"websocket.http.response": {}}}))

    def send(self, text: str) -> None:
        self._incoming.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self._incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})

    async def _run(self, app: ASGIApp, scope: Scope) -> None:
        try:
            await app(scope, self._incoming.get, self._forward)
        finally:
            self._on_event("close", "")

    async def _forward(self, message: Message) -> None:
        if message["type"] == "websocket.accept":
            self._on_event("open", "")
        elif message["type"] == "websocket.send":
            self._on_event("message", message["text"])


def _scope(kind: str, target: str, headers: Iterable[Sequence[str]]) -> Scope:
    path, _, query = target.partition("?")
    named = {name.lower(): value for name, value in headers} | _HEADERS
    return {
        "type": kind,
        "asgi": {"version": "3.0"},
        "scheme": "http" if kind == "http" else "ws",
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(name.encode(), value.encode()) for name, value in named.items()],
        "client": ("127.0.0.1", 0),
        "server": ("localhost", 80),
    }
