"""Limits that uvicorn lacks: on the size of a request's headers, and on a request that never ends."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEADER_BYTES = 64_000
REQUEST_TIMEOUT = 10 * 60
"""Less than a night takes to leave memory, so that no request is still holding one that has left."""


class Connection(HttpToolsProtocol):
    _header_bytes = 0
    """Since the last of any body, because headers can also follow one that comes in chunks."""
    _begun_at: float | None = None
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait(self.timeout_keep_alive)

    def connection_lost(self, exc: Exception | None) -> None:
        self._wait(None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        while data and self._is_ours():
            self._begun_at = self._begun_at or self.loop.time()
            room = MAX_HEADER_BYTES - self._header_bytes
            piece, data = data[:room], data[room:]
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self._header_bytes == MAX_HEADER_BYTES:
                self.send_400_response(f"A request's headers can be {MAX_HEADER_BYTES // 1000} KB at most.")
        self._wait(self._seconds_left() if self._is_ours() else None)

    def on_message_begin(self) -> None:
        self._begun_at = self._begun_at or self.loop.time()
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        self._begun_at = None
        super().on_message_complete()

    def _is_ours(self) -> bool:
        return self.transport.get_protocol() is self and not self.transport.is_closing()

    def _seconds_left(self) -> float | None:
        """None while it is the server's turn; uvicorn starts its own timer when it has answered."""
        if self._begun_at is not None:
            return min(self.timeout_keep_alive, self._begun_at + REQUEST_TIMEOUT - self.loop.time())
        return self.timeout_keep_alive if self.cycle.response_complete else None

    def _wait(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if seconds is None else self.loop.call_later(seconds, self.transport.close)
